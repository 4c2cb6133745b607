/* Whether the hero can escape, in plain words, and what can be done about it. */
#include "app/panels/panels.h"
#include "solve/report.h"

#include <glib/gi18n.h>

struct _WaylayVerdictPanel {
  WaylayPanel parent_instance;
  GtkImage *icon;
  GtkLabel *verdict;
  GtkLabel *caveat;
  GtkContainer *aims;
  GtkWidget *stop_button;
  GtkWidget *longer_button;
};

G_DEFINE_FINAL_TYPE(WaylayVerdictPanel, waylay_verdict_panel, WAYLAY_TYPE_PANEL)

static void
on_aim_toggled(WaylayVerdictPanel *self)
{
  g_autoptr(WaylayScenario) level = waylay_panel_dup_level(self);

  level->aim = waylay_read_radio(self->aims);
  waylay_session_configure(waylay_panel_get_session(self), level);
}

static void
on_stop_clicked(WaylayVerdictPanel *self)
{
  waylay_session_stop_solving(waylay_panel_get_session(self));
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
  const char *shown = NULL;

  for (WaylayVerdict verdict = 0; verdict < G_N_ELEMENTS(moods); verdict++)
    waylay_show_class(self, moods[verdict].style_class,
                      solution != NULL && solution->verdict == verdict);
  gtk_image_get_icon_name(self->icon, &shown, NULL);
  if (g_strcmp0(shown, icon) != 0)
    gtk_image_set_from_icon_name(self->icon, icon, GTK_ICON_SIZE_BUTTON);
}

static void
show_aims(WaylayVerdictPanel *self, WaylayAnalysis *analysis, WaylayAim chosen)
{
  const char *const titles[WAYLAY_N_AIMS] = {_("Safest"), _("Quickest")};
  g_autoptr(GList) buttons = gtk_container_get_children(self->aims);

  for (WaylayAim aim = 0; aim < WAYLAY_N_AIMS; aim++) {
    const WaylaySolution *solution = waylay_analysis_get_solution(analysis, aim);
    g_autofree char *ticks = solution != NULL && solution->verdict == WAYLAY_VERDICT_ESCAPE
                                 ? waylay_report_ticks(solution->ticks)
                                 : NULL;
    g_autofree char *label = g_strjoin(" · ", titles[aim], ticks, NULL);

    waylay_show_label(g_list_nth_data(buttons, aim), label);
  }
  waylay_show_radio(self, self->aims, chosen);
}

static char *
describe_prospect(const WaylaySolution *prospect)
{
  g_autofree char *ticks = waylay_report_ticks(prospect->ticks);

  if (prospect->verdict == WAYLAY_VERDICT_UNKNOWN)
    return g_strdup(_("Undecided"));
  if (prospect->verdict == WAYLAY_VERDICT_NO_ESCAPE)
    return g_strdup(_("No escape from here"));
  if (prospect->ticks == 0)
    return g_strdup(_("You escaped"));
  /* Translators: %s is a length of time, such as "171 ticks". */
  return g_strdup_printf(_("An escape is still open, in %s"), ticks);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayVerdictPanel *self = panel;
  WaylayAnalysis *analysis = waylay_session_get_analysis(session);
  const WaylayScenario *level = waylay_session_get_level(session);
  const gboolean steered = waylay_chase_get_options(waylay_session_get_chase(session)).steered;
  const gboolean stopped = waylay_analysis_was_stopped(analysis);
  const WaylaySolution *solution = steered ? waylay_analysis_get_prospect(analysis)
                                           : waylay_analysis_get_solution(analysis, level->aim);
  guint states = 0;
  const gboolean can_stop = waylay_analysis_get_progress(analysis, &states);
  const gboolean can_go_on =
      solution == NULL ? stopped
                       : solution->verdict == WAYLAY_VERDICT_UNKNOWN ||
                             (solution->verdict == WAYLAY_VERDICT_ESCAPE && !solution->optimal);

  if (solution == NULL) {
    waylay_take_text(self->verdict,
                     stopped ? g_strdup(_("Undecided")) : waylay_report_progress(states));
    waylay_show_text(self->caveat, stopped ? _("The search was stopped.") : "");
  } else {
    if (waylay_take_text(self->verdict, steered ? describe_prospect(solution)
                                                : waylay_report_verdict(solution, level)))
      waylay_announce(self->verdict, gtk_label_get_text(self->verdict));
    waylay_take_text(self->caveat, waylay_report_caveat(solution, level));
  }
  show_mood(self, solution);
  show_aims(self, analysis, level->aim);
  gtk_widget_set_visible(GTK_WIDGET(self->aims), !steered && solution != NULL &&
                                                     solution->verdict == WAYLAY_VERDICT_ESCAPE);
  gtk_widget_set_visible(self->stop_button, can_stop);
  gtk_widget_set_visible(self->longer_button, can_go_on && !can_stop && !steered);
}

static void
waylay_verdict_panel_class_init(WaylayVerdictPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "verdict-panel", WAYLAY_IN(CHASE) | WAYLAY_IN(EDIT), refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayVerdictPanel, icon);
  gtk_widget_class_bind_template_child(widget_class, WaylayVerdictPanel, verdict);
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
