/* How play stands, and the buttons and slider that drive it. */
#include "app/panels/panels.h"

#include <glib/gi18n.h>
#include <math.h>

struct _WaylayPlayPanel {
  WaylayPanel parent_instance;
  GtkLabel *status;
  GtkLabel *narration;
  GtkLabel *tick;
  GtkLabel *speed;
  GtkButton *pause_button;
  GtkButton *reset_button;
  GtkRange *interval_scale;
  GtkRange *rate_scale;
};

G_DEFINE_FINAL_TYPE(WaylayPlayPanel, waylay_play_panel, WAYLAY_TYPE_PANEL)

static void
attach(gpointer panel, WaylaySession *session)
{
  g_object_bind_property(waylay_session_get_clock(session), "interval",
                         gtk_range_get_adjustment(WAYLAY_PLAY_PANEL(panel)->interval_scale),
                         "value", G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

/* Searches differ by orders of magnitude, so this slider is logarithmic. */
static guint
read_rate(WaylayPlayPanel *self)
{
  return (guint)lround(pow(10, gtk_range_get_value(self->rate_scale)));
}

static void
on_rate_changed(WaylayPlayPanel *self)
{
  waylay_search_session_set_speed(waylay_session_get_search(waylay_panel_get_session(self)),
                                  read_rate(self));
}

static void
refresh_speed(WaylayPlayPanel *self, WaylaySession *session, gboolean is_search)
{
  const guint interval = waylay_clock_get_interval(waylay_session_get_clock(session));
  const guint rate = waylay_search_session_get_speed(waylay_session_get_search(session));

  gtk_widget_set_visible(GTK_WIDGET(self->interval_scale), !is_search);
  gtk_widget_set_visible(GTK_WIDGET(self->rate_scale), is_search);
  if (read_rate(self) != rate)
    waylay_show_position(self, self->rate_scale, log10(rate));
  waylay_take_text(self->speed, is_search ? g_strdup_printf(_("%u/s"), rate)
                                          : g_strdup_printf(_("%u ms"), interval));
}

static void
refresh_narration(WaylayPlayPanel *self, WaylaySession *session)
{
  g_autofree char *line = waylay_view_narrate(session);

  if (waylay_show_text(self->narration, line != NULL ? line : "") && line != NULL)
    waylay_announce(self->narration, line);
}

static const char *
name_pause_button(WaylaySession *session)
{
  if (waylay_playback_is_over(session))
    return _("Replay");
  return waylay_playback_is_paused(session) ? _("Resume") : _("Pause");
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayPlayPanel *self = panel;
  const gboolean is_search = waylay_session_get_mode(session) == WAYLAY_MODE_SEARCH;
  const WaylayPlaybackSpan span = waylay_playback_get_span(session);
  const char *status = waylay_playback_get_status(session);

  if (waylay_show_text(self->status, status))
    waylay_announce(self->status, status);
  gtk_widget_set_visible(GTK_WIDGET(self->narration), !is_search);
  refresh_narration(self, session);
  waylay_take_text(self->tick, is_search
                                   ? g_strdup_printf(_("Step %u of %u"), span.position, span.last)
                                   : g_strdup_printf(_("Tick %u"), span.position));
  waylay_show_label(self->pause_button, name_pause_button(session));
  waylay_show_tooltip(self->reset_button,
                      is_search ? _("Go back to the level, and to the first step (Ctrl+R)")
                                : _("Put the pieces back where the level has them (Ctrl+R)"));
  refresh_speed(self, session, is_search);
}

static void
waylay_play_panel_class_init(WaylayPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "play-panel",
                            WAYLAY_IN(CHASE) | WAYLAY_IN(SEARCH) | WAYLAY_ALSO_PRESENTING, refresh);
  WAYLAY_PANEL_CLASS(klass)->attach = attach;
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, status);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, narration);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, tick);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, speed);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, pause_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, reset_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, interval_scale);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, rate_scale);
  gtk_widget_class_bind_template_callback(widget_class, on_rate_changed);
}

static void
waylay_play_panel_init(WaylayPlayPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
