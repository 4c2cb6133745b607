/* How play stands, and the buttons and slider that drive it. */
#include "app/panels/panels.h"

#include <glib/gi18n.h>
#include <math.h>

struct _WaylayPlayPanel {
  WaylayPanel parent_instance;
  GtkLabel *status;
  GtkLabel *tick;
  GtkLabel *speed;
  GtkButton *pause_button;
  GtkButton *reset_button;
  GtkRange *interval_scale;
  GtkRange *rate_scale;
};

G_DEFINE_FINAL_TYPE(WaylayPlayPanel, waylay_play_panel, WAYLAY_TYPE_PANEL)

static void
on_interval_changed(WaylayPlayPanel *self)
{
  waylay_chase_set_interval(waylay_session_get_chase(waylay_panel_get_session(self)),
                            (guint)lround(gtk_range_get_value(self->interval_scale)));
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
  waylay_study_set_speed(waylay_session_get_study(waylay_panel_get_session(self)), read_rate(self));
}

static void
refresh_speed(WaylayPlayPanel *self, WaylaySession *session, gboolean is_search)
{
  const guint interval = waylay_chase_get_interval(waylay_session_get_chase(session));
  const guint rate = waylay_study_get_speed(waylay_session_get_study(session));

  gtk_widget_set_visible(GTK_WIDGET(self->interval_scale), !is_search);
  gtk_widget_set_visible(GTK_WIDGET(self->rate_scale), is_search);
  waylay_show_position(self, self->interval_scale, interval);
  if (read_rate(self) != rate)
    waylay_show_position(self, self->rate_scale, log10(rate));
  waylay_take_text(self->speed, is_search ? g_strdup_printf(_("%u/s"), rate)
                                          : g_strdup_printf(_("%u ms"), interval));
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayPlayPanel *self = panel;
  const gboolean is_search = waylay_session_get_mode(session) == WAYLAY_MODE_SEARCH;
  const WaylaySpan span = waylay_session_get_span(session);
  const char *status = waylay_session_get_status(session);
  const char *resume = is_search && span.position == span.last ? _("Replay") : _("Resume");

  if (waylay_show_text(self->status, status))
    waylay_announce(self->status, status);
  waylay_take_text(self->tick, is_search
                                   ? g_strdup_printf(_("Step %u of %u"), span.position, span.last)
                                   : g_strdup_printf(_("Tick %u"), span.position));
  waylay_show_label(self->pause_button, waylay_session_is_paused(session) ? resume : _("Pause"));
  waylay_show_tooltip(
      self->reset_button,
      is_search ? _("Go back to the first step (Ctrl+R)")
                : _("Put the pieces back where they were when the map was opened (Ctrl+R)"));
  refresh_speed(self, session, is_search);
}

static void
waylay_play_panel_class_init(WaylayPlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "play-panel", WAYLAY_IN(CHASE) | WAYLAY_IN(SEARCH), refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, status);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, tick);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, speed);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, pause_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, reset_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, interval_scale);
  gtk_widget_class_bind_template_child(widget_class, WaylayPlayPanel, rate_scale);
  gtk_widget_class_bind_template_callback(widget_class, on_interval_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_rate_changed);
}

static void
waylay_play_panel_init(WaylayPlayPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
