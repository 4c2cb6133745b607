/* Under the map: the scrubber, the moments and close calls of the run, and the cell that is pointed
 * at. */
#include "app/panels/panels.h"
#include "app/preferences.h"
#include "render/plot.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARK_RADIUS 4

struct _WaylayTimelinePanel {
  WaylayPanel parent_instance;
  GtkRange *scrubber;
  GtkLabel *nearest;
  GtkLabel *pointed;
  GtkWidget *loop_button;
  GtkImage *loop_icon;
  GtkWidget *marks;
  GtkWidget *plot;
  GtkWidget *backdrop_button;
};

G_DEFINE_FINAL_TYPE(WaylayTimelinePanel, waylay_timeline_panel, WAYLAY_TYPE_PANEL)

static void
on_scrubbed(WaylayTimelinePanel *self)
{
  waylay_playback_seek(waylay_panel_get_session(self),
                       (guint)lround(gtk_range_get_value(self->scrubber)));
}

static double
locate_mark(WaylayTimelinePanel *self, const WaylayMilestone *mark)
{
  const WaylayPlaybackSpan span = waylay_playback_get_span(waylay_panel_get_session(self));
  const int width = gtk_widget_get_allocated_width(self->marks);

  return CLAMP(round((double)width * mark->tick / MAX(span.last, 1)), MARK_RADIUS,
               width - MARK_RADIUS);
}

/* A wedge for each change of plan, and a diamond for the tightest moment. */
static gboolean
draw_marks(WaylayTimelinePanel *self, cairo_t *cr)
{
  g_autoptr(GArray) marks = waylay_view_dup_milestones(waylay_panel_get_session(self));
  GtkStyleContext *style = gtk_widget_get_style_context(self->marks);
  GdkRGBA ink;

  gtk_style_context_get_color(style, gtk_style_context_get_state(style), &ink);
  for (guint i = 0; i < marks->len; i++) {
    const WaylayMilestone *mark = &g_array_index(marks, WaylayMilestone, i);
    const int shoulder = mark->phase != NULL ? MARK_RADIUS + 2 : MARK_RADIUS;

    cairo_move_to(cr, locate_mark(self, mark), 0);
    cairo_rel_line_to(cr, MARK_RADIUS, shoulder);
    if (mark->phase != NULL) {
      cairo_rel_line_to(cr, -2 * MARK_RADIUS, 0);
      cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, 0.7);
    } else {
      cairo_rel_line_to(cr, -MARK_RADIUS, MARK_RADIUS);
      cairo_rel_line_to(cr, -MARK_RADIUS, -MARK_RADIUS);
      waylay_set_colour(cr, waylay_preferences_get_palette(self->marks).alarm, 1);
    }
    cairo_fill(cr);
  }
  return GDK_EVENT_STOP;
}

/* A line for each mark within @reach of @x. */
static char *
describe_marks(WaylayTimelinePanel *self, int x, int reach)
{
  WaylaySession *session = waylay_panel_get_session(self);
  g_autoptr(GArray) marks = waylay_view_dup_milestones(session);
  GString *lines = g_string_new(NULL);

  for (guint i = 0; i < marks->len; i++) {
    const WaylayMilestone *mark = &g_array_index(marks, WaylayMilestone, i);
    g_autofree char *text = NULL;

    if (fabs(locate_mark(self, mark) - x) > reach)
      continue;
    text = mark->phase != NULL
               ? waylay_phase_describe(mark->phase, waylay_session_get_start(session)->level)
               : g_strdup(_("The tightest moment"));
    if (lines->len > 0)
      g_string_append_c(lines, '\n');
    g_string_append_printf(lines, _("Tick %u: %s"), mark->tick, text);
  }
  return g_string_free(lines, FALSE);
}

static gboolean
explain_mark(WaylayTimelinePanel *self, int x, G_GNUC_UNUSED int y,
             G_GNUC_UNUSED gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text = describe_marks(self, x, 2 * MARK_RADIUS);

  gtk_tooltip_set_text(tooltip, text);
  return text[0] != '\0';
}

static void
refresh_marks(WaylayTimelinePanel *self)
{
  AtkObject *accessible = gtk_widget_get_accessible(self->marks);
  g_autofree char *all = describe_marks(self, 0, G_MAXINT);

  if (g_strcmp0(all, atk_object_get_description(accessible)) != 0) {
    atk_object_set_description(accessible, all);
    gtk_widget_queue_draw(self->marks);
  }
}

/* A plot that is flat says nothing. */
static gboolean
has_distances(WaylaySession *session)
{
  WaylayChase *chase = waylay_session_get_chase(session);
  const WaylayRecording *recording = waylay_chase_get_recording(chase);

  return waylay_session_get_mode(session) == WAYLAY_MODE_CHASE &&
         waylay_playback_get_span(session).last > 0 &&
         waylay_chase_get_scenario(chase)->level->n_enemies > 0 &&
         (recording == NULL || !recording->is_flat);
}

static guint
get_horizon(WaylaySession *session)
{
  const WaylayScenario *start = waylay_session_get_start(session);

  return waylay_run_horizon(start->level, start->policy);
}

static gboolean
draw_plot(WaylayTimelinePanel *self, cairo_t *cr)
{
  WaylaySession *session = waylay_panel_get_session(self);
  const WaylayScene scene = waylay_view_get_scene(session, 0);
  const WaylayPalette palette = waylay_preferences_get_palette(self->plot);

  if (has_distances(session))
    waylay_plot_draw(cr, &scene, &palette, get_horizon(session),
                     gtk_widget_get_allocated_width(self->plot),
                     gtk_widget_get_allocated_height(self->plot));
  return GDK_EVENT_STOP;
}

static char *
describe_nearest(WaylaySession *session)
{
  const WaylayMoment *moment = waylay_chase_get_moment(waylay_session_get_chase(session));

  if (!has_distances(session))
    return g_strdup("");
  return g_strdup_printf(moment->nearest < get_horizon(session) ? _("Distance %u")
                                                                : _("Distance ≥ %u"),
                         moment->nearest);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayTimelinePanel *self = panel;
  const WaylayPlaybackSpan span = waylay_playback_get_span(session);
  const gboolean edits = waylay_session_get_mode(session) == WAYLAY_MODE_EDIT;
  const WaylaySpot *spot = waylay_session_get_pointed(session);

  g_signal_handlers_block_by_func(self->scrubber, on_scrubbed, self);
  gtk_adjustment_configure(gtk_range_get_adjustment(self->scrubber), span.position, span.first,
                           MAX(span.last, span.first + 1), 1, MAX((span.last - span.first) / 10, 1),
                           0);
  g_signal_handlers_unblock_by_func(self->scrubber, on_scrubbed, self);
  gtk_widget_set_sensitive(GTK_WIDGET(self->scrubber), !edits || span.last > 0);

  waylay_take_text(self->nearest, edits && span.last > 0
                                      ? g_strdup_printf(_("Tick %u"), span.position)
                                      : describe_nearest(session));
  waylay_take_text(self->pointed,
                   spot != NULL ? waylay_view_describe(session, *spot) : g_strdup(""));
  gtk_widget_set_visible(self->backdrop_button, waylay_view_get_backdrop(session) != NULL);
  gtk_widget_set_visible(self->loop_button, edits);
  waylay_show_icon(self->loop_icon, waylay_playback_is_paused(session)
                                        ? "media-playback-start-symbolic"
                                        : "media-playback-pause-symbolic");
  refresh_marks(self);
  gtk_widget_set_visible(self->plot, has_distances(session));
  gtk_widget_queue_draw(self->plot);
}

static void
waylay_timeline_panel_class_init(WaylayTimelinePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "timeline-panel", WAYLAY_IN_EVERY_MODE | WAYLAY_ALSO_PRESENTING,
                            refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayTimelinePanel, scrubber);
  gtk_widget_class_bind_template_child(widget_class, WaylayTimelinePanel, nearest);
  gtk_widget_class_bind_template_child(widget_class, WaylayTimelinePanel, pointed);
  gtk_widget_class_bind_template_child(widget_class, WaylayTimelinePanel, loop_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayTimelinePanel, loop_icon);
  gtk_widget_class_bind_template_child(widget_class, WaylayTimelinePanel, marks);
  gtk_widget_class_bind_template_child(widget_class, WaylayTimelinePanel, plot);
  gtk_widget_class_bind_template_child(widget_class, WaylayTimelinePanel, backdrop_button);
  gtk_widget_class_bind_template_callback(widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback(widget_class, draw_plot);
  gtk_widget_class_bind_template_callback(widget_class, draw_marks);
  gtk_widget_class_bind_template_callback(widget_class, explain_mark);
}

static void
waylay_timeline_panel_init(WaylayTimelinePanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
