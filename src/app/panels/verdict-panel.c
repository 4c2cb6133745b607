/* Whether the hero can escape, in plain words, and what can be done about it. */
#include "app/panels/panels.h"
#include "explain/words.h"
#include "session/policy.h"
#include "solve/report.h"

#include <glib/gi18n.h>

/* For this long after a change the last verdict stays up, so that the card does not flicker under a
 * drag. Most levels have their next one by then. */
#define GRACE_MS 150

struct _WaylayVerdictPanel {
  WaylayPanel parent_instance;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *cause;
  GtkLabel *caveat;
  GtkContainer *aims;
  GtkWidget *stop_button;
  GtkWidget *longer_button;

  guint grace;
  gboolean has_verdict;
};

G_DEFINE_FINAL_TYPE(WaylayVerdictPanel, waylay_verdict_panel, WAYLAY_TYPE_PANEL)

static void
on_aim_toggled(WaylayVerdictPanel *self)
{
  waylay_policy_set_aim(waylay_session_get_document(waylay_panel_get_session(self)),
                        waylay_read_radio(self->aims));
}

static void
on_stop_clicked(WaylayVerdictPanel *self)
{
  WaylaySession *session = waylay_panel_get_session(self);

  waylay_playback_set_paused(session, TRUE);
  waylay_analysis_stop(waylay_session_get_analysis(session));
}

static void
on_longer_clicked(WaylayVerdictPanel *self)
{
  waylay_session_solve_longer(waylay_panel_get_session(self));
}

/* An icon as well as a tint, for those who cannot tell the tints apart. */
static void
show_mood(WaylayVerdictPanel *self, const WaylaySolution *solution)
{
  static const struct {
    const char *style_class;
    const char *icon;
  } moods[] = {
      [WAYLAY_VERDICT_ESCAPE] = {"good", "object-select-symbolic"},
      [WAYLAY_VERDICT_NO_ESCAPE] = {"bad", "action-unavailable-symbolic"},
      [WAYLAY_VERDICT_UNKNOWN] = {"unsure", "dialog-warning-symbolic"},
  };
  const char *icon = solution != NULL ? moods[solution->verdict].icon : "content-loading-symbolic";

  for (WaylayVerdict verdict = 0; verdict < G_N_ELEMENTS(moods); verdict++)
    waylay_show_class(self, moods[verdict].style_class,
                      solution != NULL && solution->verdict == verdict);
  waylay_show_icon(self->icon, icon);
}

static void
show_aims(WaylayVerdictPanel *self, WaylayAnalysis *analysis, WaylayAim chosen)
{
  g_autoptr(GList) buttons = gtk_container_get_children(self->aims);

  for (WaylayAim aim = 0; aim < WAYLAY_N_AIMS; aim++) {
    const WaylaySolution *solution = waylay_analysis_get_solution(analysis, aim);
    g_autofree char *ticks = solution != NULL && solution->verdict == WAYLAY_VERDICT_ESCAPE
                                 ? waylay_report_ticks(solution->ticks)
                                 : NULL;
    g_autofree char *label = g_strjoin(" · ", _(waylay_aim_titles[aim]), ticks, NULL);

    waylay_show_label(g_list_nth_data(buttons, aim), label);
  }
  waylay_show_radio(self, self->aims, chosen);
}

static char *
describe_probe(const WaylaySolution *probe)
{
  g_autofree char *ticks = waylay_report_ticks(probe->ticks);

  if (probe->verdict == WAYLAY_VERDICT_UNKNOWN)
    return g_strdup(_("Undecided"));
  if (probe->verdict == WAYLAY_VERDICT_NO_ESCAPE)
    return g_strdup(_("No escape from here"));
  if (probe->ticks == 0)
    return g_strdup(_("You escaped"));
  /* Translators: %s is a length of time, such as "171 ticks". */
  return g_strdup_printf(_("An escape is still open, in %s"), ticks);
}

/* Whether the two aims are known to lead to different escapes. */
static gboolean
aims_differ(WaylayAnalysis *analysis)
{
  const WaylaySolution *safest = waylay_analysis_get_solution(analysis, WAYLAY_AIM_SAFEST);
  const WaylaySolution *quickest = waylay_analysis_get_solution(analysis, WAYLAY_AIM_QUICKEST);

  if (safest == NULL || quickest == NULL || safest->schedule == NULL || quickest->schedule == NULL)
    return FALSE;
  return safest->ticks != quickest->ticks || safest->berth != quickest->berth ||
         safest->margin != quickest->margin;
}

/* On an escape, the small print is only a tooltip. Otherwise it is part of the answer. */
static void
show_details(WaylayVerdictPanel *self, const WaylaySolution *solution, const WaylayLevel *level,
             gboolean is_settled)
{
  g_autofree char *caveat = waylay_report_caveat(solution, level);
  g_autofree char *margin = waylay_report_margin(solution);
  const char *better = NULL;

  if (solution->verdict != WAYLAY_VERDICT_ESCAPE) {
    waylay_show_text(self->caveat, caveat);
    waylay_show_tooltip(self, caveat);
    return;
  }
  if (!is_settled)
    better = _("Looking for a better one…");
  else if (!solution->optimal)
    better = _("A longer search may find a better escape.");
  waylay_take_text(self->caveat, margin != NULL ? g_strjoin(" ", margin, better, NULL)
                                                : g_strdup(better != NULL ? better : ""));
  waylay_show_tooltip(self, caveat);
}

static void
show_cause(WaylayVerdictPanel *self, WaylayExplanation *explanation)
{
  const WaylaySolution *solution = waylay_explanation_get_solution(explanation);
  const gboolean is_lost = solution != NULL && solution->verdict == WAYLAY_VERDICT_NO_ESCAPE;
  g_autofree char *cause =
      is_lost ? waylay_describe_cause(waylay_explanation_get_diagnosis(explanation),
                                      waylay_explanation_get_level(explanation))
              : NULL;

  if (waylay_show_text(self->cause, cause != NULL ? cause : _("Looking for the cause…")) &&
      cause != NULL)
    waylay_announce(self->cause, cause);
  waylay_show_tooltip(self->cause, cause);
  gtk_widget_set_visible(GTK_WIDGET(self->cause), is_lost);
}

static void
show_card(WaylayVerdictPanel *self, WaylaySession *session, const WaylaySolution *solution)
{
  WaylayAnalysis *analysis = waylay_session_get_analysis(session);
  const WaylayScenario *start = waylay_session_get_start(session);
  const gboolean steered = waylay_session_is_steered(session);
  const gboolean stopped = waylay_analysis_was_stopped(analysis);
  const gboolean is_settled = steered || waylay_analysis_is_settled(analysis, start->policy.aim);
  const gboolean can_improve = solution == NULL || solution->verdict == WAYLAY_VERDICT_UNKNOWN ||
                               (solution->verdict == WAYLAY_VERDICT_ESCAPE && !solution->optimal);
  guint states = 0;
  const gboolean can_stop = waylay_analysis_get_progress(analysis, &states);
  const gboolean offers_aims = waylay_session_get_mode(session) == WAYLAY_MODE_CHASE &&
                               !waylay_session_is_presenting(session) && !steered;

  if (solution == NULL) {
    waylay_take_text(self->verdict,
                     stopped ? g_strdup(_("Undecided")) : waylay_report_progress(states));
    waylay_show_text(self->caveat, stopped ? _("The search was stopped.") : "");
    waylay_show_tooltip(self, NULL);
  } else {
    if (waylay_take_text(self->verdict, steered ? describe_probe(solution)
                                                : waylay_report_verdict(solution, start->level)))
      waylay_announce(self->verdict, gtk_label_get_text(self->verdict));
    show_details(self, solution, start->level, is_settled);
  }
  show_cause(self, waylay_session_get_explanation(session));
  show_mood(self, solution);
  show_aims(self, analysis, start->policy.aim);
  gtk_widget_set_visible(GTK_WIDGET(self->caveat), gtk_label_get_text(self->caveat)[0] != '\0');
  gtk_widget_set_visible(GTK_WIDGET(self->aims), offers_aims && !can_stop && aims_differ(analysis));
  gtk_widget_set_visible(self->stop_button, can_stop);
  gtk_widget_set_visible(self->longer_button, can_improve && is_settled && !can_stop && !steered);
}

static gboolean
end_grace(gpointer panel)
{
  WaylayVerdictPanel *self = panel;

  self->grace = 0;
  self->has_verdict = FALSE;
  show_card(self, waylay_panel_get_session(self), NULL);
  return G_SOURCE_REMOVE;
}

/* Edit mode needs the room, so there the lesser lines are cut short. */
static void
set_compact(WaylayVerdictPanel *self, gboolean compact)
{
  GtkLabel *const labels[] = {self->cause, self->caveat};

  waylay_show_class(self, "compact", compact);
  for (guint i = 0; i < G_N_ELEMENTS(labels); i++) {
    gtk_label_set_line_wrap(labels[i], !compact);
    gtk_label_set_ellipsize(labels[i], compact ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  }
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayVerdictPanel *self = panel;
  WaylayAnalysis *analysis = waylay_session_get_analysis(session);
  const WaylaySolution *solution =
      waylay_session_is_steered(session)
          ? waylay_analysis_get_probe(analysis)
          : waylay_analysis_get_solution(analysis, waylay_session_get_start(session)->policy.aim);

  set_compact(self, waylay_session_get_mode(session) == WAYLAY_MODE_EDIT);
  if (solution == NULL && self->has_verdict) {
    if (self->grace == 0)
      self->grace = g_timeout_add(GRACE_MS, end_grace, self);
    return;
  }
  g_clear_handle_id(&self->grace, g_source_remove);
  self->has_verdict = solution != NULL;
  show_card(self, session, solution);
}

static void
waylay_verdict_panel_dispose(GObject *object)
{
  g_clear_handle_id(&WAYLAY_VERDICT_PANEL(object)->grace, g_source_remove);
  G_OBJECT_CLASS(waylay_verdict_panel_parent_class)->dispose(object);
}

static void
waylay_verdict_panel_class_init(WaylayVerdictPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "verdict-panel",
                            WAYLAY_IN(CHASE) | WAYLAY_IN(EDIT) | WAYLAY_ALSO_PRESENTING, refresh);
  G_OBJECT_CLASS(klass)->dispose = waylay_verdict_panel_dispose;
  gtk_widget_class_bind_template_child(widget_class, WaylayVerdictPanel, icon);
  gtk_widget_class_bind_template_child(widget_class, WaylayVerdictPanel, verdict);
  gtk_widget_class_bind_template_child(widget_class, WaylayVerdictPanel, cause);
  gtk_widget_class_bind_template_child(widget_class, WaylayVerdictPanel, caveat);
  gtk_widget_class_bind_template_child(widget_class, WaylayVerdictPanel, aims);
  gtk_widget_class_bind_template_child(widget_class, WaylayVerdictPanel, stop_button);
  gtk_widget_class_bind_template_child(widget_class, WaylayVerdictPanel, longer_button);
  gtk_widget_class_bind_template_callback(widget_class, on_aim_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_stop_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_longer_clicked);
}

static void
waylay_verdict_panel_init(WaylayVerdictPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
