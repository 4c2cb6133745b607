/* One solve on a worker, which the main thread can watch while it goes on. */
#pragma once

#include "solve/solver.h"

typedef struct WaylaySolveJob WaylaySolveJob;

/* @world is as for waylay_solve(), and is copied. */
WaylaySolveJob *waylay_solve_job_new(WaylayRules *rules, const WaylayWorld *world,
                                     WaylaySolveOptions options);
WaylaySolveJob *waylay_solve_job_ref(WaylaySolveJob *job);
void waylay_solve_job_unref(gpointer job);

void waylay_solve_job_run(gpointer data, GCancellable *cancellable);

/* The latest escape or, once it has run, the verdict. NULL if that was taken already. */
WaylaySolution *waylay_solve_job_take(WaylaySolveJob *job);

guint waylay_solve_job_get_states(WaylaySolveJob *job);
