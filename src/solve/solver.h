/* The verdict on a level: can the hero get through, and how narrowly? The solver has several
 * methods, and tries those that apply. docs/rules.md says why each is exact. */
#pragma once

#include "sim/world.h"
#include "solve/solution.h"

/* For following a solve from another thread. */
typedef struct {
  gint states; /* how many so far; read it atomically */

  /* Called on the solving thread with the first escape and each better one, unless it is already
   * the last word. @solution is only lent. May be NULL. */
  void (*found)(const WaylaySolution *solution, gpointer data);
  gpointer data;
} WaylaySolveMonitor;

/* Solves from @world, or from the level's start if that is NULL. The same input always gives the
 * same solution, however fast the machine. @monitor may be NULL. Returns NULL if cancelled. */
WaylaySolution *waylay_solve(WaylayRules *rules, const WaylayWorld *world,
                             const WaylaySolveOptions *options, WaylaySolveMonitor *monitor,
                             GCancellable *cancellable);
