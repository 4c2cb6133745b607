/* Under the map: the scrubber, the plot of close calls, and the cell that is pointed at. */
#include "app/panels/panels.h"
#include "app/preferences.h"
#include "render/plot.h"

#include <glib/gi18n.h>
#include <math.h>

struct _WaylayTimeline {
  WaylayPanel parent_instance;
  GtkRange *scrubber;
  GtkLabel *nearest;
  GtkLabel *pointed;
  GtkWidget *plot;
};

G_DEFINE_FINAL_TYPE(WaylayTimeline, waylay_timeline, WAYLAY_TYPE_PANEL)

static void
on_scrubbed(WaylayTimeline *self)
{
  waylay_session_seek(waylay_panel_get_session(self),
                      (guint)lround(gtk_range_get_value(self->scrubber)));
}

static gboolean
has_distances(WaylaySession *session, const WaylayScene *scene)
{
  return waylay_session_get_mode(session) == WAYLAY_MODE_CHASE && scene->history != NULL &&
         scene->scenario->n_enemies > 0;
}

static gboolean
draw_plot(WaylayTimeline *self, cairo_t *cr)
{
  WaylaySession *session = waylay_panel_get_session(self);
  const WaylayScene scene = waylay_session_get_scene(session, 0);
  const WaylayPalette palette = waylay_preferences_get_palette(self->plot);

  if (has_distances(session, &scene))
    waylay_plot_draw(cr, &scene, &palette,
                     waylay_run_horizon(waylay_chase_get_rules(waylay_session_get_chase(session))),
                     gtk_widget_get_allocated_width(self->plot),
                     gtk_widget_get_allocated_height(self->plot));
  return GDK_EVENT_STOP;
}

static char *
describe_nearest(WaylaySession *session)
{
  const WaylayScene scene = waylay_session_get_scene(session, 0);
  const WaylayRules *rules = waylay_chase_get_rules(waylay_session_get_chase(session));

  if (!has_distances(session, &scene))
    return g_strdup("");
  return g_strdup_printf(scene.moment->nearest < waylay_run_horizon(rules) ? _("Distance %u")
                                                                           : _("Distance ≥ %u"),
                         scene.moment->nearest);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayTimeline *self = panel;
  const WaylaySpan span = waylay_session_get_span(session);
  const WaylaySpot *spot = waylay_session_get_pointed(session);

  g_signal_handlers_block_by_func(self->scrubber, on_scrubbed, self);
  gtk_adjustment_configure(gtk_range_get_adjustment(self->scrubber), span.position, span.first,
                           MAX(span.last, span.first + 1), 1, MAX((span.last - span.first) / 10, 1),
                           0);
  g_signal_handlers_unblock_by_func(self->scrubber, on_scrubbed, self);
  gtk_widget_set_sensitive(GTK_WIDGET(self->scrubber),
                           waylay_session_get_mode(session) != WAYLAY_MODE_EDIT);

  waylay_take_text(self->nearest, describe_nearest(session));
  waylay_take_text(self->pointed,
                   spot != NULL ? waylay_session_describe_spot(session, *spot) : g_strdup(""));
  gtk_widget_queue_draw(self->plot);
}

static void
waylay_timeline_class_init(WaylayTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "timeline", WAYLAY_IN_EVERY_MODE, refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayTimeline, scrubber);
  gtk_widget_class_bind_template_child(widget_class, WaylayTimeline, nearest);
  gtk_widget_class_bind_template_child(widget_class, WaylayTimeline, pointed);
  gtk_widget_class_bind_template_child(widget_class, WaylayTimeline, plot);
  gtk_widget_class_bind_template_callback(widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback(widget_class, draw_plot);
}

static void
waylay_timeline_init(WaylayTimeline *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
