#include "app/preferences.h"

#include "config.h"

#define SETTINGS_KEY "waylay-settings"

static GSettings *
get_settings(void)
{
  return g_object_get_data(G_OBJECT(g_application_get_default()), SETTINGS_KEY);
}

void
waylay_preferences_install(GApplication *application)
{
  static const char *const toggled[] = {"map-theme", "colour-blind"};
  GSettings *settings = g_settings_new(WAYLAY_APP_ID);

  g_object_set_data_full(G_OBJECT(application), SETTINGS_KEY, settings, g_object_unref);
  for (guint i = 0; i < G_N_ELEMENTS(toggled); i++) {
    g_autoptr(GAction) action = g_settings_create_action(settings, toggled[i]);

    g_action_map_add_action(G_ACTION_MAP(application), action);
  }
}

void
waylay_preferences_restore(GtkWindow *window, WaylaySession *session)
{
  GSettings *settings = get_settings();
  int width;
  int height;

  g_settings_get(settings, "window-size", "(ii)", &width, &height);
  if (width > 0 && height > 0)
    gtk_window_set_default_size(window, width, height);
  if (g_settings_get_boolean(settings, "window-maximized"))
    gtk_window_maximize(window);
  waylay_clock_set_interval(waylay_session_get_clock(session),
                            g_settings_get_uint(settings, "tick-interval"));
  waylay_search_session_set_speed(waylay_session_get_search(session),
                                  g_settings_get_uint(settings, "search-speed"));
  g_signal_connect_object(settings, "changed", G_CALLBACK(gtk_widget_queue_draw), window,
                          G_CONNECT_SWAPPED);
}

void
waylay_preferences_store(GtkWindow *window, WaylaySession *session)
{
  GSettings *settings = get_settings();
  const gboolean maximized = gtk_window_is_maximized(window);
  int width;
  int height;

  gtk_window_get_size(window, &width, &height);
  if (!maximized && !waylay_session_is_presenting(session))
    g_settings_set(settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean(settings, "window-maximized", maximized);
  g_settings_set_uint(settings, "tick-interval",
                      waylay_clock_get_interval(waylay_session_get_clock(session)));
  g_settings_set_uint(settings, "search-speed",
                      waylay_search_session_get_chosen_speed(waylay_session_get_search(session)));
}

/* GTK 3 does not say whether a theme is dark, but light text gives it away. */
static gboolean
has_dark_theme(GtkWidget *widget)
{
  GtkStyleContext *style = gtk_widget_get_style_context(gtk_widget_get_toplevel(widget));
  GdkRGBA text;

  gtk_style_context_get_color(style, gtk_style_context_get_state(style), &text);
  return text.red + text.green + text.blue > 1.5;
}

WaylayPalette
waylay_preferences_get_palette(GtkWidget *widget)
{
  g_autofree char *theme = g_settings_get_string(get_settings(), "map-theme");
  const gboolean dark =
      g_str_equal(theme, "auto") ? has_dark_theme(widget) : g_str_equal(theme, "dark");

  return waylay_palette_get(dark, g_settings_get_boolean(get_settings(), "colour-blind"));
}
