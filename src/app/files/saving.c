#include "app/files/saving.h"

#include "app/files/chooser.h"
#include "app/files/question.h"
#include "app/files/recent.h"

#include <glib/gi18n.h>

/* One pass through the steps below. Until it ends, it keeps the program from exiting. */
typedef struct {
  WaylayWindow *window;
  WaylaySequel sequel; /* may be NULL */
  GVariant *argument;
} Errand;

static Errand *
errand_new(WaylayWindow *window, WaylaySequel sequel, GVariant *argument)
{
  Errand *errand = g_new(Errand, 1);

  *errand = (Errand){g_object_ref(window), sequel,
                     argument != NULL ? g_variant_ref_sink(argument) : NULL};
  g_application_hold(g_application_get_default());
  return errand;
}

static void
errand_end(Errand *errand, gboolean succeeded)
{
  /* A window that was closed meanwhile has left its application. */
  if (succeeded && errand->sequel != NULL &&
      gtk_window_get_application(GTK_WINDOW(errand->window)) != NULL)
    errand->sequel(errand->window, errand->argument);
  g_clear_pointer(&errand->argument, g_variant_unref);
  g_object_unref(errand->window);
  g_free(errand);
  g_application_release(g_application_get_default());
}

static void
on_written(GObject *document, GAsyncResult *result, gpointer errand)
{
  const gboolean written = waylay_document_save_finish(WAYLAY_DOCUMENT(document), result);

  if (written)
    waylay_recent_note(WAYLAY_DOCUMENT(document));
  errand_end(errand, written);
}

static void
on_named(GObject *window, GAsyncResult *result, gpointer errand)
{
  g_autofree char *path = waylay_choose_finish(result);

  if (path == NULL)
    errand_end(errand, FALSE);
  else
    waylay_document_save_async(waylay_window_get_document(WAYLAY_WINDOW(window)), path, on_written,
                               errand);
}

/* Offers the formats that hold pieces, or else those that do not. */
static void
ask_for_name(Errand *errand, const char *title, gboolean with_pieces)
{
  WaylayFileType types[WAYLAY_N_FORMATS];
  guint n_types = 0;

  for (WaylayFormat format = 0; format < WAYLAY_N_FORMATS; format++) {
    const WaylayFormatInfo *info = waylay_format_info(format);

    if (info->holds_pieces == with_pieces)
      types[n_types++] = (WaylayFileType){info->ending, info->title};
  }
  waylay_choose_destination_async(errand->window, title, "", types, n_types, on_named, errand);
}

static void
save(Errand *errand)
{
  WaylayDocument *document = waylay_window_get_document(errand->window);

  if (waylay_document_is_scenario(document))
    waylay_document_save_async(document, waylay_document_get_path(document), on_written, errand);
  else
    ask_for_name(errand, _("Save Scenario"), TRUE);
}

static void
on_answered(Errand *errand, int response)
{
  if (response == GTK_RESPONSE_ACCEPT)
    save(errand);
  else
    errand_end(errand, response == GTK_RESPONSE_REJECT);
}

void
waylay_guard_edits(WaylayWindow *window, WaylaySequel sequel, GVariant *argument)
{
  WaylayDocument *document = waylay_window_get_document(window);
  Errand *errand = errand_new(window, sequel, argument);
  g_autofree char *text = NULL;
  GtkDialog *question;

  if (!waylay_document_is_modified(document)) {
    errand_end(errand, TRUE);
    return;
  }
  text = g_strdup_printf(_("Save the changes to “%s”?"), waylay_document_get_title(document));
  question = waylay_question_new(window, text, _("Unsaved changes will be lost."));
  waylay_question_add_destructive(question, _("_Discard"), GTK_RESPONSE_REJECT);
  gtk_dialog_add_button(question, _("_Save"), GTK_RESPONSE_ACCEPT);
  gtk_dialog_set_default_response(question, GTK_RESPONSE_ACCEPT);
  g_signal_connect_swapped(question, "response", G_CALLBACK(on_answered), errand);
  gtk_window_present(GTK_WINDOW(question));
}

void
waylay_save_scenario(WaylayWindow *window)
{
  save(errand_new(window, NULL, NULL));
}

void
waylay_save_scenario_as(WaylayWindow *window)
{
  ask_for_name(errand_new(window, NULL, NULL), _("Save Scenario"), TRUE);
}

void
waylay_export_map(WaylayWindow *window)
{
  ask_for_name(errand_new(window, NULL, NULL), _("Export Map"), FALSE);
}
