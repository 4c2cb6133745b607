/* The moment at which an escape most nearly fails. */
#include "explain/topics.h"
#include "sim/run.h"

/* The first moment that keeps the escape's margin from being any wider. */
static WaylayEncounter
find_by_margin(WaylayInquiry *inquiry)
{
  const WaylaySolution *escape = inquiry->subject.solution;
  g_autoptr(WaylayTimeline) timeline = waylay_inquiry_new_timeline(inquiry);
  const guint wider = (guint)escape->margin + 1;

  for (guint tick = 0; tick <= escape->ticks; tick++) {
    const WaylayCell hero = g_array_index(escape->schedule, WaylayCell, tick);
    const guint earliest = tick - MIN(tick, wider + 1);
    const guint latest = tick + wider - (tick == escape->ticks);

    for (guint i = 0; i < inquiry->level->n_enemies; i++)
      if (waylay_timeline_threatens(timeline, i, earliest, hero) ||
          waylay_timeline_threatens(timeline, i, latest, hero))
        return (WaylayEncounter){tick, hero, inquiry->level->enemies[i].id};
  }
  return (WaylayEncounter){0};
}

static guint
find_nearest_enemy(const WaylayLevel *level, WaylayDistanceCache *distances,
                   const WaylayMoment *moment)
{
  /* An enemy may have stepped away since it was nearest. */
  guint least = moment->nearest + 2;
  guint nearest = 0;

  for (guint i = 0; i < level->n_enemies; i++) {
    const guint distance = waylay_distance_cache_distance(distances, moment->world.hero,
                                                          moment->world.enemies[i].cell, least);

    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

/* The first moment at which an enemy is as near as any comes. */
static WaylayEncounter
find_by_distance(WaylayInquiry *inquiry)
{
  const WaylaySubject *subject = &inquiry->subject;
  WaylayPolicy policy = subject->scenario->policy;
  g_autoptr(WaylayDistanceCache) distances =
      waylay_distance_cache_new_for_run(subject->rules->graph, 0, inquiry->cancellable);
  g_autofree WaylayMoment *closest = g_new0(WaylayMoment, 1);
  g_autoptr(WaylayRun) run = NULL;
  const WaylayMoment *moment;
  guint enemy;

  policy.strategy = WAYLAY_STRATEGY_OUTWIT;
  run = waylay_run_new(subject->rules, policy, subject->solution->schedule, inquiry->cancellable);
  moment = waylay_run_get_moment(run);
  *closest = *moment;
  while (!g_cancellable_is_cancelled(inquiry->cancellable) && waylay_run_advance(run))
    if (moment->nearest < closest->nearest)
      *closest = *moment;
  if (closest->nearest >= waylay_run_horizon(inquiry->level, policy))
    return (WaylayEncounter){0};
  enemy = find_nearest_enemy(inquiry->level, distances, closest);
  return (WaylayEncounter){closest->tick, closest->world.hero, inquiry->level->enemies[enemy].id};
}

void
waylay_find_tightest(WaylayInquiry *inquiry)
{
  const int margin = inquiry->subject.solution->margin;

  inquiry->diagnosis->tightest = margin != WAYLAY_NO_MARGIN && margin < WAYLAY_MAX_MARGIN
                                     ? find_by_margin(inquiry)
                                     : find_by_distance(inquiry);
}
