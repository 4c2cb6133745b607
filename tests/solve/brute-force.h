/* Verdicts by trying everything, with the referee's rules, and the routine of asking the solver. */
#pragma once

#include "solve/solver.h"

/* The fewest ticks of an escape that keeps at least @berth, or G_MAXUINT. */
guint brute_force_ticks(const WaylayScenario *scenario, guint berth);

/* Whether one route is safe from enemies that may step or wait as they like, at their pace. */
gboolean brute_force_outruns(const WaylayScenario *scenario);

/* The solver's answer from the start. Any escape is first played through the ordinary tick, and
 * must arrive with the ticks and the berth that it claims. */
WaylaySolution *solve_and_replay(const WaylayScenario *scenario, WaylayAim aim);
