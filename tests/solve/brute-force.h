/* Verdicts by trying everything, with the referee's rules, and the routine of asking the solver. */
#pragma once

#include "solve/solver.h"

/* Whether it has so few states that trying them all takes no time. */
gboolean brute_force_is_quick(const WaylayScenario *scenario);

/* The fewest ticks of an escape that keeps at least @berth, or G_MAXUINT. */
guint brute_force_ticks(const WaylayScenario *scenario, guint berth);

/* Where margin applies: the fewest ticks of an escape with at least @margin, or G_MAXUINT; and the
 * margin of one escape. */
guint brute_force_margin_ticks(const WaylayScenario *scenario, guint margin);
int brute_force_margin(const WaylayScenario *scenario, const GArray *schedule);

/* As waylay_safe_cells(). */
guint8 *brute_force_safe_cells(const WaylayScenario *scenario);

/* Whether one route is safe from enemies that may step, wait and turn as they like, at their pace.
 */
gboolean brute_force_outruns(const WaylayScenario *scenario);

/* The solver's answer from the start. Any escape is first played through the ordinary tick, and
 * must arrive with the ticks and the berth that it claims. */
WaylaySolution *solve_and_replay(const WaylayScenario *scenario, WaylayAim aim);
WaylaySolution *solve_with_and_replay(const WaylayScenario *scenario,
                                      const WaylaySolveOptions *options);
