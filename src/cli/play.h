/* Playing a scenario from the command line. */
#pragma once

#include "cli/command.h"
#include "sim/run.h"

/* Starts a run by the scenario's own strategy, solving first if that is outwit. */
WaylayRun *waylay_play_start(WaylayRules *rules, const WaylayScenario *scenario, WaylayCall *call);

/* Plays until the run ends or @last_tick is reached, and hands every moment to @visit. */
void waylay_play(WaylayRun *run, guint last_tick,
                 void (*visit)(gpointer data, const WaylayMoment *moment), gpointer data);
