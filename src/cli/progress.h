/* A line on the terminal that shows how long work is getting on. Off a terminal it shows nothing.
 */
#pragma once

#include "solve/ambush.h"
#include "solve/solver.h"

typedef struct WaylayProgress WaylayProgress;

/* Called on another thread. */
typedef char *(*WaylayProgressFunc)(gpointer data);

WaylayProgress *waylay_progress_start(WaylayProgressFunc describe, gpointer data);

/* Wipes the line. */
void waylay_progress_stop(WaylayProgress *progress);

/* Solves @rules from their start. */
WaylaySolution *waylay_solve_with_progress(WaylayRules *rules, const WaylaySolveOptions *options);

/* The whole ambush map of @scenario. */
WaylayAmbush *waylay_ambush_with_progress(const WaylayScenario *scenario);
