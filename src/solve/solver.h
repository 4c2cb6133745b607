/* The verdict on a level: can the hero get through, and how narrowly? */
#pragma once

#include "sim/world.h"

typedef enum {
  WAYLAY_VERDICT_ESCAPE,
  WAYLAY_VERDICT_NO_ESCAPE, /* proved */
  WAYLAY_VERDICT_UNKNOWN,   /* the budget ran out first */
} WaylayVerdict;

/* In the order of WaylayVerdict, as JSON spells them. */
extern const char *const waylay_verdict_names[];

typedef struct {
  WaylayVerdict verdict;
  guint states;
  gboolean no_route; /* walls alone forbid it */

  /* The rest is for an escape. */
  GArray *schedule; /* the hero's cell at every tick */
  guint ticks;
  guint berth;
  gboolean optimal;
  gboolean outruns; /* some route is safe however the enemies move */
} WaylaySolution;

/* Solves from @world. The same input always gives the same solution, however fast the machine.
 * @progress, unless NULL, follows the number of states for other threads to read atomically.
 * Returns NULL if cancelled. */
WaylaySolution *waylay_solve(WaylayRules *rules, const WaylayWorld *world, WaylayAim aim,
                             gint *progress, GCancellable *cancellable);
void waylay_solution_free(WaylaySolution *solution);

/* What is left of the scenario's memory bound, once its rules are counted, for each of @n_searches
 * that run at once. */
gsize waylay_solver_memory(const WaylayRules *rules, guint n_searches);

/* How many cells a search may flood. On a large map, that takes longer than the states do. */
guint64 waylay_solver_work(const WaylayRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylaySolution, waylay_solution_free)
