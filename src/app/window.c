#include "app/window.h"

#include "app/edit/edit-actions.h"
#include "app/explain/check-dialog.h"
#include "app/files/file-actions.h"
#include "app/files/snapshot.h"
#include "app/latin-keys.h"
#include "app/menus.h"
#include "app/panels/panels.h"
#include "app/play-actions.h"
#include "app/preferences.h"
#include "app/scrolling.h"
#include "app/ticker.h"

#include <glib/gi18n.h>

struct _WaylayWindow {
  GtkApplicationWindow parent_instance;
  WaylayMapView *map;
  GtkScrolledWindow *scroller;
  GtkContainer *modes;
  GtkWidget *spinner;
  GtkWidget *history;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkMenuButton *recent_button;
  GtkMenuButton *examples_button;
  GtkMenuButton *menu_button;

  WaylaySession *session;
  WaylayTicker *ticker;
};

G_DEFINE_FINAL_TYPE(WaylayWindow, waylay_window, GTK_TYPE_APPLICATION_WINDOW)

static void
on_mode_toggled(WaylayWindow *self)
{
  waylay_session_set_mode(self->session, waylay_read_radio(self->modes));
}

/* The two buttons stay out of sight until there is a use for them. */
static void
refresh_history(WaylayWindow *self, WaylayDocument *document)
{
  const char *undone = waylay_document_get_undo_label(document);
  const char *redone = waylay_document_get_redo_label(document);
  /* Translators: %s names an edit, such as "Move Enemy 7". */
  g_autofree char *undo = undone != NULL ? g_strdup_printf(_("Undo: %s (Ctrl+Z)"), undone) : NULL;
  g_autofree char *redo = redone != NULL ? g_strdup_printf(_("Redo: %s (Ctrl+Y)"), redone) : NULL;

  waylay_show_tooltip(self->undo_button, undo);
  waylay_show_tooltip(self->redo_button, redo);
  gtk_widget_set_visible(self->history,
                         undo != NULL || redo != NULL ||
                             waylay_session_get_mode(self->session) == WAYLAY_MODE_EDIT);
}

static void
refresh_header(WaylayWindow *self)
{
  WaylayDocument *document = waylay_session_get_document(self->session);
  g_autofree char *title = g_strconcat(waylay_document_is_modified(document) ? "*" : "",
                                       waylay_document_get_title(document), " – Waylay", NULL);

  if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), title);
  gtk_widget_set_visible(self->spinner, waylay_document_is_busy(document));
  waylay_show_radio(self, self->modes, waylay_session_get_mode(self->session));
  refresh_history(self, document);
}

static void
on_presenting_changed(WaylayWindow *self)
{
  const gboolean presenting = waylay_session_is_presenting(self->session);

  waylay_show_class(self, "presenting", presenting);
  if (presenting) {
    gtk_window_fullscreen(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->map));
  } else {
    gtk_window_unfullscreen(GTK_WINDOW(self));
  }
}

/* Accelerators would otherwise come first, and take keys that an entry has a use for. */
static gboolean
waylay_window_key_press_event(GtkWidget *widget, GdkEventKey *event)
{
  GtkWindow *window = GTK_WINDOW(widget);
  WaylaySession *session = WAYLAY_WINDOW(widget)->session;

  if (GTK_IS_EDITABLE(gtk_window_get_focus(window)) &&
      gtk_window_propagate_key_event(window, event))
    return GDK_EVENT_STOP;
  if (event->keyval == GDK_KEY_Escape && waylay_session_is_presenting(session) &&
      !waylay_session_is_steered(session)) {
    g_object_set(session, "presenting", FALSE, NULL);
    return GDK_EVENT_STOP;
  }
  return waylay_activate_latin_accelerator(window, event) ||
         GTK_WIDGET_CLASS(waylay_window_parent_class)->key_press_event(widget, event);
}

static void
waylay_window_hide(GtkWidget *widget)
{
  waylay_preferences_store(GTK_WINDOW(widget), WAYLAY_WINDOW(widget)->session);
  GTK_WIDGET_CLASS(waylay_window_parent_class)->hide(widget);
}

static gboolean
waylay_window_delete_event(GtkWidget *widget, G_GNUC_UNUSED GdkEventAny *event)
{
  g_action_group_activate_action(G_ACTION_GROUP(widget), "close", NULL);
  return GDK_EVENT_STOP;
}

static void
waylay_window_destroy(GtkWidget *widget)
{
  WaylayWindow *self = WAYLAY_WINDOW(widget);

  g_clear_pointer(&self->ticker, waylay_ticker_free);
  g_signal_handlers_disconnect_by_data(self->session, self);
  g_signal_handlers_disconnect_by_data(waylay_session_get_document(self->session), self);
  GTK_WIDGET_CLASS(waylay_window_parent_class)->destroy(widget);
}

static void
waylay_window_finalize(GObject *object)
{
  g_object_unref(WAYLAY_WINDOW(object)->session);
  G_OBJECT_CLASS(waylay_window_parent_class)->finalize(object);
}

static void
waylay_window_class_init(WaylayWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = waylay_window_finalize;
  widget_class->hide = waylay_window_hide;
  widget_class->destroy = waylay_window_destroy;
  widget_class->key_press_event = waylay_window_key_press_event;
  widget_class->delete_event = waylay_window_delete_event;

  g_type_ensure(WAYLAY_TYPE_MAP_VIEW);
  waylay_panels_ensure_types();
  gtk_widget_class_set_template_from_resource(widget_class, "/org/waylay/Waylay/window.ui");
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, map);
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, scroller);
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, modes);
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, spinner);
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, history);
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, undo_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, redo_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, recent_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, examples_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, menu_button);
  gtk_widget_class_bind_template_callback(widget_class, on_mode_toggled);
}

static void
waylay_window_init(WaylayWindow *self)
{
  GtkApplicationWindow *window = GTK_APPLICATION_WINDOW(self);

  self->session = waylay_session_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  waylay_preferences_restore(GTK_WINDOW(self), self->session);

  waylay_play_actions_install(window, self->session, self->map);
  waylay_edit_actions_install(window, self->session);
  waylay_file_actions_install(window, self->session, self->recent_button);
  waylay_snapshot_actions_install(window, self->session, self->map);
  waylay_check_actions_install(window, self->session);
  waylay_menus_install(window, self->menu_button, self->examples_button);
  waylay_scrolling_install(self->scroller);

  waylay_map_view_attach(self->map, self->session);
  waylay_panels_attach(GTK_WIDGET(self), self->session);
  waylay_model_observe(self->session, self, G_CALLBACK(refresh_header));
  g_signal_connect_swapped(self->session, "notify::presenting", G_CALLBACK(on_presenting_changed),
                           self);
  refresh_header(self);
  gtk_widget_grab_focus(GTK_WIDGET(self->map));

  self->ticker = waylay_ticker_new(self->session);
}

WaylayWindow *
waylay_window_new(GtkApplication *application)
{
  return g_object_new(WAYLAY_TYPE_WINDOW, "application", application, NULL);
}

WaylaySession *
waylay_window_get_session(WaylayWindow *self)
{
  return self->session;
}
