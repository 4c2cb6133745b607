#include "app/files/question.h"

#include <glib/gi18n.h>

static GtkDialog *
dialog_new(gpointer parent, GtkMessageType type, const char *text, const char *detail,
           const char *way_out)
{
  GtkDialog *dialog = g_object_new(GTK_TYPE_MESSAGE_DIALOG, "transient-for", parent, "modal", TRUE,
                                   "destroy-with-parent", TRUE, "message-type", type, "text", text,
                                   "secondary-text", detail, NULL);

  gtk_dialog_add_button(dialog, way_out, GTK_RESPONSE_CANCEL);
  gtk_dialog_set_default_response(dialog, GTK_RESPONSE_CANCEL);
  g_signal_connect_after(dialog, "response", G_CALLBACK(gtk_widget_destroy), NULL);
  return dialog;
}

GtkDialog *
waylay_question_new(gpointer parent, const char *question, const char *detail)
{
  return dialog_new(parent, GTK_MESSAGE_QUESTION, question, detail, _("_Cancel"));
}

void
waylay_question_add_destructive(GtkDialog *dialog, const char *label, int response)
{
  gtk_style_context_add_class(
      gtk_widget_get_style_context(gtk_dialog_add_button(dialog, label, response)),
      GTK_STYLE_CLASS_DESTRUCTIVE_ACTION);
}

void
waylay_show_refusal(gpointer parent, const char *refusal, const char *detail)
{
  gtk_window_present(GTK_WINDOW(dialog_new(parent, GTK_MESSAGE_ERROR, refusal, detail, _("_OK"))));
}
