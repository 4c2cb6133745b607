/* The latest message, with whatever would answer it. Without one, it takes no room. */
#include "app/panels/panels.h"

struct _WaylayMessagePanel {
  WaylayPanel parent_instance;
  GtkLabel *message;
  GtkWidget *dismiss_button;
  GtkWidget *import_button;
};

G_DEFINE_FINAL_TYPE(WaylayMessagePanel, waylay_message_panel, WAYLAY_TYPE_PANEL)

static void
on_dismiss_clicked(WaylayMessagePanel *self)
{
  waylay_messages_clear(waylay_session_get_messages(waylay_panel_get_session(self)));
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayMessagePanel *self = panel;
  WaylayMessages *messages = waylay_session_get_messages(session);
  const char *text = waylay_messages_get_text(messages);
  const WaylayMessageKind kind = waylay_messages_get_kind(messages);
  const gboolean speaks = text[0] != '\0';

  if (waylay_show_text(self->message, text) && speaks) {
    /* A very long one is cut short in the label. */
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->message), text);
    waylay_announce(self->message, text);
  }
  waylay_show_class(self, "message", speaks);
  waylay_show_class(self, "bad", kind == WAYLAY_MESSAGE_ERROR || kind == WAYLAY_MESSAGE_UNREAD);
  gtk_widget_set_visible(GTK_WIDGET(self->message), speaks);
  gtk_widget_set_visible(self->dismiss_button, speaks);
  gtk_widget_set_visible(self->import_button,
                         kind == WAYLAY_MESSAGE_IMPORTED || kind == WAYLAY_MESSAGE_UNREAD);
}

static void
waylay_message_panel_class_init(WaylayMessagePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "message-panel", WAYLAY_IN_EVERY_MODE | WAYLAY_ALSO_PRESENTING,
                            refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayMessagePanel, message);
  gtk_widget_class_bind_template_child(widget_class, WaylayMessagePanel, dismiss_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayMessagePanel, import_button);
  gtk_widget_class_bind_template_callback(widget_class, on_dismiss_clicked);
}

static void
waylay_message_panel_init(WaylayMessagePanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
