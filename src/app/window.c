#include "app/window.h"

#include "app/actions.h"
#include "app/files/file-actions.h"
#include "app/files/recent.h"
#include "app/menus.h"
#include "app/panels/panels.h"
#include "app/preferences.h"
#include "app/scrolling.h"
#include "app/ticker.h"

struct _WaylayWindow {
  GtkApplicationWindow parent_instance;
  WaylayMapView *map;
  GtkScrolledWindow *scroller;
  GtkContainer *modes;
  GtkWidget *spinner;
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

static void
refresh_header(WaylayWindow *self)
{
  WaylayDocument *document = waylay_window_get_document(self);
  g_autofree char *title = g_strconcat(waylay_document_is_modified(document) ? "*" : "",
                                       waylay_document_get_title(document), " – Waylay", NULL);

  if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
    gtk_window_set_title(GTK_WINDOW(self), title);
  gtk_widget_set_visible(self->spinner, waylay_document_is_busy(document));
  waylay_show_radio(self, self->modes, waylay_session_get_mode(self->session));
}

/* Accelerators would otherwise come first, and take keys that an entry has a use for. */
static gboolean
waylay_window_key_press_event(GtkWidget *widget, GdkEventKey *event)
{
  GtkWindow *window = GTK_WINDOW(widget);

  if (GTK_IS_EDITABLE(gtk_window_get_focus(window)) &&
      gtk_window_propagate_key_event(window, event))
    return GDK_EVENT_STOP;
  return GTK_WIDGET_CLASS(waylay_window_parent_class)->key_press_event(widget, event);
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
  g_signal_handlers_disconnect_by_data(waylay_window_get_document(self), self);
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
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, recent_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, examples_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayWindow, menu_button);
  gtk_widget_class_bind_template_callback(widget_class, on_mode_toggled);
}

static void
waylay_window_init(WaylayWindow *self)
{
  self->session = waylay_session_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  waylay_preferences_restore(GTK_WINDOW(self), self->session);

  waylay_actions_install(self);
  waylay_file_actions_install(self);
  waylay_recent_install(self, self->recent_button);
  waylay_menus_install(self, self->menu_button, self->examples_button);
  waylay_scrolling_install(self->scroller);

  waylay_map_view_attach(self->map, self->session);
  waylay_panels_attach(GTK_WIDGET(self), self->session);
  waylay_model_observe(self->session, self, G_CALLBACK(refresh_header));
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

WaylayDocument *
waylay_window_get_document(WaylayWindow *self)
{
  return waylay_session_get_document(self->session);
}

WaylayMapView *
waylay_window_get_map(WaylayWindow *self)
{
  return self->map;
}

void
waylay_window_discard(WaylayWindow *self)
{
  waylay_preferences_store(GTK_WINDOW(self), self->session);
  gtk_widget_destroy(GTK_WIDGET(self));
}
