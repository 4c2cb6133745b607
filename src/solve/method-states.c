/* The state search, of all the enemies or of some. Whatever it rules out for some, it rules out for
 * all; an escape from some has to be replayed against the rest. */
#include "solve/methods.h"
#include "solve/state-search.h"

#define MIN_SUBSET_ENEMIES 3

static WaylayGoal
goal_for(const WaylayAttempt *attempt, gboolean greedy)
{
  const guint widest = waylay_attempt_berth_of(attempt, attempt->ceiling.rank);
  const guint narrowest = waylay_attempt_berth_of(attempt, attempt->lowest_rank);

  if (!waylay_attempt_has_escape(attempt))
    return (WaylayGoal){greedy ? narrowest : widest, narrowest, G_MAXUINT, greedy};
  return (WaylayGoal){widest, waylay_attempt_berth_of(attempt, attempt->merit.rank),
                      attempt->merit.ticks, FALSE};
}

/* Notes what a search among @enemies has ruled out. */
static void
take_note(WaylayAttempt *attempt, const WaylayEnemySet *enemies, WaylayGoal goal,
          const WaylayFinding *finding, WaylayMethod method)
{
  const gboolean found_nothing = finding->finished && finding->schedule == NULL;
  const WaylayMerit ceiling = found_nothing ? (WaylayMerit){goal.narrowest, goal.ticks_to_beat}
                                            : (WaylayMerit){finding->berth, finding->ticks};

  if (found_nothing && !waylay_attempt_has_escape(attempt)) {
    waylay_attempt_refute(attempt, method, enemies, !finding->met_tick_limit);
    return;
  }
  if (goal.greedy)
    return;
  if (ceiling.rank == waylay_attempt_berth_of(attempt, attempt->lowest_rank))
    waylay_attempt_bound_ticks(attempt, ceiling.ticks);
  if (!attempt->by_margin)
    waylay_attempt_bound(attempt, ceiling);
}

static WaylayFinding
search_among(WaylayAttempt *attempt, const WaylayEnemySet *enemies, gboolean greedy,
             WaylayAllowance allowance)
{
  const gboolean is_all = enemies->length == attempt->rules->level->n_enemies;
  const WaylayGoal goal = goal_for(attempt, greedy);
  WaylayWorld start;
  g_autoptr(WaylayRules) rules =
      waylay_enemy_set_isolate(enemies, attempt->rules, attempt->start, &start);
  WaylayStateSearch *search = waylay_state_search_new(
      rules, waylay_attempt_distances(attempt), waylay_attempt_memory(attempt),
      waylay_attempt_progress(attempt), attempt->cancellable);
  const WaylayFinding finding = waylay_state_search_run(search, &start, goal, allowance);

  waylay_state_search_free(search);
  waylay_attempt_spend(attempt, finding.spent);
  if (!g_cancellable_is_cancelled(attempt->cancellable))
    take_note(attempt, enemies, goal, &finding,
              is_all ? WAYLAY_METHOD_STATE_SEARCH : WAYLAY_METHOD_SUBSET);
  return finding;
}

gboolean
waylay_method_states_applies(const WaylayAttempt *attempt)
{
  return waylay_attempt_may_use(attempt, WAYLAY_METHOD_STATE_SEARCH);
}

void
waylay_method_states(WaylayAttempt *attempt, gboolean greedy, WaylayAllowance allowance)
{
  const WaylayEnemySet all = waylay_enemy_set_all(attempt->rules->level);
  g_autoptr(GArray) schedule = search_among(attempt, &all, greedy, allowance).schedule;

  if (schedule != NULL)
    waylay_attempt_offer(attempt, schedule, WAYLAY_METHOD_STATE_SEARCH);
}

gboolean
waylay_method_subset_applies(const WaylayAttempt *attempt)
{
  return waylay_attempt_may_use(attempt, WAYLAY_METHOD_SUBSET) &&
         attempt->rules->level->n_enemies >= MIN_SUBSET_ENEMIES;
}

/* Searches among @enemies, and adds the one that spoils the escape found, until a search finds none
 * or nobody spoils it. Returns the last one added if that search ran out, and otherwise G_MAXUINT.
 */
static guint
add_offenders(WaylayAttempt *attempt, WaylayEnemySet *enemies, guint64 states_each,
              WaylayAllowance *allowance)
{
  const gboolean greedy = !waylay_attempt_has_escape(attempt);
  guint offender = G_MAXUINT;

  for (;;) {
    const WaylayAllowance cap = {MIN(states_each, allowance->states), allowance->work};
    const WaylayFinding finding = search_among(attempt, enemies, greedy, cap);
    g_autoptr(GArray) schedule = finding.schedule;

    *allowance = waylay_allowance_less(*allowance, finding.spent);
    if (schedule == NULL)
      return finding.finished ? G_MAXUINT : offender;
    offender = waylay_attempt_replay(attempt, schedule, finding.berth).offender;
    waylay_attempt_offer(attempt, schedule, WAYLAY_METHOD_SUBSET);
    if (offender == G_MAXUINT || waylay_attempt_is_over(attempt) ||
        (greedy && waylay_attempt_has_escape(attempt)))
      return G_MAXUINT;
    waylay_enemy_set_add(enemies, offender);
  }
}

/* Most offenders only spoil the timing of one escape, and each multiplies the states. The one that
 * makes a search run out is the likeliest to bar the way, so it starts again from those alone. */
void
waylay_method_subset(WaylayAttempt *attempt, guint64 states_each, WaylayAllowance allowance)
{
  while (allowance.states > 0) {
    WaylayEnemySet enemies = attempt->suspects;
    const guint last = add_offenders(attempt, &enemies, states_each, &allowance);

    if (last == G_MAXUINT || allowance.states == 0)
      return;
    waylay_enemy_set_add(&attempt->suspects, last);
  }
}

void
waylay_method_subset_better(WaylayAttempt *attempt, WaylayAllowance allowance)
{
  add_offenders(attempt, &attempt->rivals, allowance.states, &allowance);
}
