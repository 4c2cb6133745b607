#include "explain/inquiry.h"

#include "solve/allowance.h"
#include "solve/solver.h"

#define BUDGETS_FOR_A_TOPIC 4
#define TRIALS_IN_A_BUDGET 50
#define TRIAL_HEADROOM 4 /* times what the level itself took */

WaylayInquiry
waylay_inquiry_new(const WaylaySubject *subject, WaylayDiagnosis *diagnosis,
                   WaylayExplainMonitor *monitor, GCancellable *cancellable)
{
  return (WaylayInquiry){
      .subject = *subject,
      .level = subject->rules->level,
      .diagnosis = diagnosis,
      .monitor = monitor,
      .cancellable = cancellable,
      .tracks = waylay_track_cache_new(),
  };
}

void
waylay_inquiry_clear(WaylayInquiry *inquiry)
{
  waylay_track_cache_free(inquiry->tracks);
}

void
waylay_inquiry_extend(WaylayInquiry *inquiry)
{
  inquiry->states_left = (gint64)BUDGETS_FOR_A_TOPIC * inquiry->subject.scenario->budget.states;
}

void
waylay_inquiry_begin_topic(WaylayInquiry *inquiry)
{
  waylay_inquiry_extend(inquiry);
  inquiry->is_cut_short = FALSE;
}

gboolean
waylay_inquiry_is_spent(WaylayInquiry *inquiry)
{
  const gboolean is_spent =
      inquiry->states_left <= 0 || g_cancellable_is_cancelled(inquiry->cancellable);

  inquiry->is_cut_short |= is_spent;
  return is_spent;
}

WaylaySolveOptions
waylay_inquiry_get_options(const WaylayInquiry *inquiry, WaylayQuestion question,
                           WaylayEffort effort)
{
  WaylaySolveOptions options = waylay_solve_options(inquiry->subject.scenario);
  const gint64 for_a_trial = MAX(options.budget.states / TRIALS_IN_A_BUDGET,
                                 (gint64)TRIAL_HEADROOM * inquiry->subject.solution->states);
  const gint64 allowed =
      MIN(inquiry->states_left, effort == WAYLAY_EFFORT_TRIAL ? for_a_trial : G_MAXINT);

  options.aim = question == WAYLAY_ASK_SAFEST ? WAYLAY_AIM_SAFEST : WAYLAY_AIM_QUICKEST;
  options.any_escape = question == WAYLAY_ASK_ANY;
  options.budget.states = (int)CLAMP(allowed, 1, options.budget.states);
  options.tracks = inquiry->tracks;
  return options;
}

static WaylaySolution *
unknown_solution_new(void)
{
  return waylay_solution_copy(
      &(WaylaySolution){.verdict = WAYLAY_VERDICT_UNKNOWN, .margin = WAYLAY_NO_MARGIN});
}

static WaylaySolution *
solve_with(WaylayInquiry *inquiry, const WaylayLevel *variant, WaylaySolveOptions options)
{
  g_autoptr(WaylayRules) rules = NULL;
  WaylaySolution *solution = NULL;

  if (!waylay_check_memory(variant, NULL))
    inquiry->states_left = 0;
  if (!waylay_inquiry_is_spent(inquiry))
    rules = waylay_rules_new_from(inquiry->subject.rules, variant, inquiry->cancellable);
  if (rules != NULL)
    solution = waylay_solve(rules, NULL, &options, NULL, inquiry->cancellable);
  if (solution == NULL)
    return unknown_solution_new();

  /* Preparing a map is work too, and on a large one it is most of the work. */
  inquiry->states_left -= solution->states;
  if (rules->groundwork != inquiry->subject.rules->groundwork)
    inquiry->states_left -= (gint64)waylay_grid_n_indices(variant->grid) / 8;
  inquiry->is_cut_short |=
      solution->verdict == WAYLAY_VERDICT_UNKNOWN ||
      (solution->verdict == WAYLAY_VERDICT_ESCAPE && !options.any_escape && !solution->optimal);
  if (inquiry->monitor != NULL)
    g_atomic_int_inc(&inquiry->monitor->trials);
  return solution;
}

WaylaySolution *
waylay_inquiry_solve(WaylayInquiry *inquiry, const WaylayLevel *variant, WaylayQuestion question,
                     WaylayEffort effort)
{
  return solve_with(inquiry, variant, waylay_inquiry_get_options(inquiry, question, effort));
}

WaylaySolution *
waylay_inquiry_solve_level(WaylayInquiry *inquiry, WaylayQuestion question)
{
  const WaylaySolution *known = inquiry->subject.solution;

  if (waylay_inquiry_get_options(inquiry, question, WAYLAY_EFFORT_FULL).aim !=
      inquiry->subject.scenario->policy.aim)
    return waylay_inquiry_solve(inquiry, inquiry->level, question, WAYLAY_EFFORT_FULL);
  inquiry->is_cut_short |= !known->optimal;
  return waylay_solution_copy(known);
}

WaylaySolution *
waylay_inquiry_solve_for_margin(WaylayInquiry *inquiry, const WaylayLevel *variant, int margin)
{
  WaylaySolveOptions options =
      waylay_inquiry_get_options(inquiry, WAYLAY_ASK_ANY, WAYLAY_EFFORT_FULL);

  options.min_margin = margin;
  return solve_with(inquiry, variant, options);
}

/* That is any escape from enemies who catch the hero one step nearer. Reach changes no move. */
WaylaySolution *
waylay_inquiry_solve_for_berth(WaylayInquiry *inquiry, const WaylayLevel *variant, int berth)
{
  g_autoptr(WaylayLevel) stricter = waylay_level_copy(variant);

  stricter->reach = CLAMP(berth - 1, variant->reach, WAYLAY_MAX_RANGE);
  return waylay_inquiry_solve(inquiry, stricter, WAYLAY_ASK_ANY, WAYLAY_EFFORT_FULL);
}

WaylayTimeline *
waylay_inquiry_new_timeline(WaylayInquiry *inquiry)
{
  return waylay_timeline_new(inquiry->subject.rules, NULL, inquiry->tracks, inquiry->cancellable);
}

void
waylay_inquiry_publish(const WaylayInquiry *inquiry)
{
  if (inquiry->monitor != NULL && inquiry->monitor->found != NULL &&
      !g_cancellable_is_cancelled(inquiry->cancellable))
    inquiry->monitor->found(inquiry->diagnosis, inquiry->monitor->data);
}

WaylayLevel *
waylay_level_dup_without(const WaylayLevel *level, const WaylayId *ids, guint n_ids)
{
  WaylayLevel *rest = waylay_level_copy(level);

  for (guint i = 0; i < n_ids; i++)
    waylay_level_remove(rest, ids[i]);
  return rest;
}

GArray *
waylay_ids_of_enemies(const WaylayLevel *level)
{
  GArray *ids = waylay_ids_new();

  for (guint i = 0; i < level->n_enemies; i++)
    g_array_append_val(ids, level->enemies[i].id);
  return ids;
}
