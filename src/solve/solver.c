#include "solve/solver.h"

#include "sim/pilot.h"
#include "solve/explorer.h"
#include "solve/race.h"
#include "solve/replay.h"

/* Flooded cells allowed for each state of the budget. */
#define WORK_PER_STATE 600
#define MIN_WORK 200000000

/* On a map so large that the user would otherwise wait long for little, bettering an escape that is
 * already known gets only this much of the budget. */
#define LARGE_MAP_CELLS 300000
#define POLISH_STATES_SHARE 5
#define POLISH_WORK_PER_STATE 6

#define FIRST_TRY_SHARE 16
#define PROCESS_BYTES ((gsize)24 << 20)

const char *const waylay_verdict_names[] = {"escape", "no-escape", "unknown"};

typedef struct {
  WaylayRules *rules;
  const WaylayWorld *start;
  gint *progress;
  GCancellable *cancellable;
  guint narrowest;
  guint widest;
  WaylayAllowance spent;
  WaylaySolution *best;
} Solver;

gsize
waylay_solver_memory(const WaylayRules *rules, guint n_searches)
{
  const gsize bound = (gsize)rules->scenario->memory * 1000 * 1000;
  const gsize used =
      PROCESS_BYTES + waylay_grid_n_indices(rules->graph->grid) * (2 + WAYLAY_FLOOD_BYTES);

  return (bound - MIN(used, bound)) / n_searches;
}

guint64
waylay_solver_work(const WaylayRules *rules)
{
  return MAX((guint64)rules->scenario->budget * WORK_PER_STATE, MIN_WORK);
}

/* The berth as far as the aim cares about it. */
static guint
rank(const Solver *solver, guint berth)
{
  return MIN(berth, solver->widest);
}

/* Keeps @schedule if it is an escape and the best so far. */
static void
consider(Solver *solver, GArray *schedule)
{
  WaylaySolution *best = solver->best;
  const guint berth =
      waylay_replay_berth(solver->rules, solver->start, schedule, solver->cancellable);
  const guint ticks = schedule->len - 1;

  if (berth == 0 || rank(solver, berth) < rank(solver, best->berth) ||
      (rank(solver, berth) == rank(solver, best->berth) && ticks >= best->ticks))
    return;
  g_clear_pointer(&best->schedule, g_array_unref);
  best->schedule = g_array_ref(schedule);
  best->ticks = ticks;
  best->berth = berth;
}

static gboolean
is_unbeatable(const Solver *solver)
{
  const guint quickest = waylay_rules_ticks_to_target(solver->rules, solver->start->hero);

  return rank(solver, solver->best->berth) == solver->widest &&
         solver->best->ticks <= quickest + (guint)solver->start->hero_rest;
}

static void
try_running(Solver *solver)
{
  g_autoptr(GArray) outrun = waylay_race_outrun(solver->rules, solver->start, solver->cancellable);
  g_autoptr(GArray) direct =
      waylay_pilot_schedule_direct(solver->rules, solver->start, solver->cancellable);

  solver->best->outruns = outrun != NULL;
  consider(solver, direct);
  if (outrun != NULL && !is_unbeatable(solver))
    consider(solver, outrun);
}

static WaylayGoal
goal_to_beat_best(const Solver *solver)
{
  const WaylaySolution *best = solver->best;

  if (best->schedule == NULL)
    return (WaylayGoal){solver->widest, solver->narrowest, G_MAXUINT, FALSE};
  return (WaylayGoal){solver->widest, rank(solver, best->berth), best->ticks, FALSE};
}

static gboolean
is_large(const Solver *solver)
{
  return waylay_grid_n_indices(solver->rules->graph->grid) > LARGE_MAP_CELLS;
}

static WaylayAllowance
allowance_left(const Solver *solver)
{
  const guint64 budget = (guint64)solver->rules->scenario->budget;
  const guint64 work = waylay_solver_work(solver->rules);
  const WaylayAllowance left = {budget - solver->spent.states,
                                work - MIN(solver->spent.work, work)};

  if (solver->best->schedule == NULL || !is_large(solver))
    return left;
  return (WaylayAllowance){MIN(left.states, budget / POLISH_STATES_SHARE),
                           MIN(left.work, budget * POLISH_WORK_PER_STATE)};
}

/* Searches for @goal with 1/@share of the allowance that is left. Returns whether it finished. */
static gboolean
explore(Solver *solver, WaylayGoal goal, guint share)
{
  const WaylayAllowance left = allowance_left(solver);
  const WaylayAllowance allowance = {left.states / share, left.work / share};
  WaylayExplorer *explorer = waylay_explorer_new(
      solver->rules, waylay_solver_memory(solver->rules, 1), solver->progress, solver->cancellable);
  const WaylayExploration found = waylay_explorer_search(explorer, solver->start, goal, allowance);

  /* The replay needs memory of its own. */
  waylay_explorer_free(explorer);
  solver->spent.states += found.spent.states;
  solver->spent.work += found.spent.work;
  if (found.schedule != NULL) {
    consider(solver, found.schedule);
    g_array_unref(found.schedule);
  }
  return found.finished;
}

/* Returns whether the best escape so far, or the lack of one, is proved to be the last word. */
static gboolean
settle(Solver *solver)
{
  const WaylayGoal any_escape = {solver->narrowest, solver->narrowest, G_MAXUINT, TRUE};

  try_running(solver);
  if (is_unbeatable(solver))
    return TRUE;

  /* Most small levels yield to a short exact search. For the others, make sure of some escape
   * first, so that running out of budget later still leaves one to report. */
  if (solver->best->schedule == NULL) {
    if (!is_large(solver) && explore(solver, goal_to_beat_best(solver), FIRST_TRY_SHARE))
      return TRUE;
    if (!explore(solver, any_escape, 1))
      return FALSE;
    if (solver->best->schedule == NULL)
      return TRUE;
  }
  return explore(solver, goal_to_beat_best(solver), 1);
}

static WaylayTickResult
assess(const WaylayRules *rules, const WaylayWorld *world, GCancellable *cancellable)
{
  g_autoptr(WaylayAtlas) atlas = waylay_atlas_new(rules->graph, 0, cancellable);

  return waylay_tick_assess(rules, atlas, world, rules->berth_cap);
}

WaylaySolution *
waylay_solve(WaylayRules *rules, const WaylayWorld *world, WaylayAim aim, gint *progress,
             GCancellable *cancellable)
{
  g_autoptr(WaylaySolution) best = g_new0(WaylaySolution, 1);
  const WaylayTickResult start = assess(rules, world, cancellable);
  const guint narrowest = (guint)rules->scenario->reach + 1;
  Solver solver = {
      .rules = rules,
      .start = world,
      .cancellable = cancellable,
      .narrowest = narrowest,
      .widest = aim == WAYLAY_AIM_SAFEST ? start.nearest : narrowest,
      .best = best,
  };
  const gboolean lost =
      start.outcome == WAYLAY_OUTCOME_CAUGHT || start.outcome == WAYLAY_OUTCOME_NO_ROUTE;
  gboolean settled;

  solver.progress = progress;
  settled = lost || settle(&solver);

  if (g_cancellable_is_cancelled(cancellable))
    return NULL;

  best->states = (guint)solver.spent.states;
  best->no_route = waylay_rules_ticks_to_target(rules, world->hero) == WAYLAY_UNREACHED;
  if (best->schedule != NULL) {
    best->verdict = WAYLAY_VERDICT_ESCAPE;
    best->optimal = settled;
  } else {
    best->verdict = settled ? WAYLAY_VERDICT_NO_ESCAPE : WAYLAY_VERDICT_UNKNOWN;
  }
  return g_steal_pointer(&best);
}

void
waylay_solution_free(WaylaySolution *solution)
{
  g_clear_pointer(&solution->schedule, g_array_unref);
  g_free(solution);
}
