#include "check/judge.h"

#include "explain/explain.h"
#include "explain/words.h"
#include "solve/report.h"

#include <glib/gi18n.h>

typedef struct {
  WaylayCheckResult *result;
  const WaylayCriteria *criteria;
  WaylayInquiry *inquiry;
} Hearing;

static void
leave_unsettled(const Hearing *hearing, const char *flag)
{
  waylay_check_result_worsen(
      hearing->result, WAYLAY_STATUS_UNKNOWN,
      g_strdup_printf(_("There is an escape, but the budget ran out before %s was settled."),
                      flag));
}

static void
judge_margin(const Hearing *hearing)
{
  const int least = hearing->criteria->min_margin;
  g_autoptr(WaylaySolution) safest = NULL;

  if (least == 0 || hearing->result->solution->margin >= least)
    return;
  if (!waylay_margin_applies(hearing->inquiry->level)) {
    /* In a game of both sorts, the berth speaks for such levels. */
    if (hearing->criteria->min_berth == 0)
      waylay_check_result_worsen(
          hearing->result, WAYLAY_STATUS_FAIL,
          g_strdup(_("It has no margin, which needs stealth and no chaser or charger. Add "
                     "--min-berth to judge such levels by their berth.")));
    return;
  }
  safest = waylay_inquiry_solve_level(hearing->inquiry, WAYLAY_ASK_SAFEST);
  if (safest->margin < least && safest->optimal)
    waylay_check_result_worsen(
        hearing->result, WAYLAY_STATUS_FAIL,
        g_strdup_printf(_("The widest margin is %d, less than %d."), safest->margin, least));
  else if (safest->margin < least)
    leave_unsettled(hearing, "--min-margin");
}

/* Asked outright, since the safest escape cares nothing for a berth beyond the radius, or for any
 * where it has a margin. */
static void
judge_berth(const Hearing *hearing)
{
  const int least = hearing->criteria->min_berth;
  g_autoptr(WaylaySolution) solution = NULL;

  if ((int)hearing->result->solution->berth >= least)
    return;
  solution = waylay_inquiry_solve_for_berth(hearing->inquiry, hearing->inquiry->level, least);
  if (solution->verdict == WAYLAY_VERDICT_NO_ESCAPE)
    waylay_check_result_worsen(hearing->result, WAYLAY_STATUS_FAIL,
                               g_strdup_printf(_("No escape has a berth of %d or more."), least));
  else if (solution->verdict == WAYLAY_VERDICT_UNKNOWN)
    leave_unsettled(hearing, "--min-berth");
}

static void
judge_ticks(const Hearing *hearing)
{
  const WaylayRules *rules = hearing->inquiry->subject.rules;
  const guint least = (guint)hearing->criteria->min_ticks;
  const guint most = (guint)hearing->criteria->max_ticks;

  /* The quickest escape lies between these. */
  guint lower = rules->tour->is_exact ? rules->quickest : 0;
  guint upper = hearing->result->solution->ticks;
  g_autoptr(WaylaySolution) quickest = NULL;

  if (lower >= least && upper <= most)
    return;
  quickest = waylay_inquiry_solve_level(hearing->inquiry, WAYLAY_ASK_QUICKEST);
  if (quickest->verdict == WAYLAY_VERDICT_ESCAPE)
    upper = MIN(upper, quickest->ticks);
  if (quickest->optimal)
    lower = upper;

  if (upper < least)
    waylay_check_result_worsen(
        hearing->result, WAYLAY_STATUS_FAIL,
        g_strdup_printf(ngettext("An escape takes only %u tick, fewer than %u.",
                                 "An escape takes only %u ticks, fewer than %u.", upper),
                        upper, least));
  else if (lower > most)
    waylay_check_result_worsen(
        hearing->result, WAYLAY_STATUS_FAIL,
        g_strdup_printf(ngettext("Every escape takes at least %u tick, more than %u.",
                                 "Every escape takes at least %u ticks, more than %u.", lower),
                        lower, most));
  else if (lower < least || upper > most)
    leave_unsettled(hearing, lower < least ? "--min-ticks" : "--max-ticks");
}

static void
judge_escape(WaylayCheckResult *result, const WaylayCriteria *criteria,
             const WaylaySubject *subject, GCancellable *cancellable)
{
  g_auto(WaylayInquiry) inquiry = waylay_inquiry_new(subject, NULL, NULL, cancellable);
  const Hearing hearing = {result, criteria, &inquiry};

  waylay_inquiry_begin_topic(&inquiry);
  judge_margin(&hearing);
  judge_berth(&hearing);
  judge_ticks(&hearing);
}

void
waylay_judge(WaylayCheckResult *result, const WaylayCriteria *criteria, WaylayTopics topics,
             GCancellable *cancellable)
{
  const WaylayLevel *level = result->scenario->level;
  const WaylaySolveOptions options = waylay_solve_options(result->scenario);
  g_autoptr(WaylayRules) rules = waylay_rules_new(level, cancellable);
  WaylaySubject subject = {rules, result->scenario, NULL};

  if (rules != NULL)
    subject.solution = result->solution = waylay_solve(rules, NULL, &options, NULL, cancellable);
  result->diagnosis = waylay_diagnosis_new();
  if (result->solution == NULL ||
      !waylay_explain(&subject, topics | WAYLAY_TOPIC_CAUSE, result->diagnosis, NULL, cancellable))
    return;

  switch (result->solution->verdict) {
  case WAYLAY_VERDICT_ESCAPE:
    judge_escape(result, criteria, &subject, cancellable);
    break;
  case WAYLAY_VERDICT_NO_ESCAPE:
    waylay_check_result_worsen(result, WAYLAY_STATUS_FAIL,
                               waylay_describe_loss(result->diagnosis, result->solution, level));
    break;
  case WAYLAY_VERDICT_UNKNOWN:
    waylay_check_result_worsen(result, WAYLAY_STATUS_UNKNOWN,
                               waylay_report_caveat(result->solution, level));
    break;
  }
}
