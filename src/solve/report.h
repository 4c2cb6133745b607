/* Outcomes and verdicts in plain, translated words, the same in the window and on a terminal. */
#pragma once

#include "sim/tick.h"
#include "solve/ambush.h"
#include "solve/solver.h"

/* Such as "The hero arrived". */
const char *waylay_report_outcome(WaylayOutcome outcome);

/* The same with the tick at which it happened, or just the tick while running. */
char *waylay_report_moment(WaylayOutcome outcome, guint tick);

/* Who ended a run, such as "Seen by Enemy 7". NULL unless the hero was caught or seen. @by is as in
 * a WaylayMoment. */
char *waylay_report_culprit(WaylayOutcome outcome, const WaylayLevel *level, guint by);

/* Such as "Escapes in 171 ticks, never closer than 20 cells". */
char *waylay_report_verdict(const WaylaySolution *solution, const WaylayLevel *level);

/* Such as "A player may be 3 ticks early or late." NULL unless @solution has a margin. */
char *waylay_report_margin(const WaylaySolution *solution);

/* A sentence or two on how far that verdict can be trusted. */
char *waylay_report_caveat(const WaylaySolution *solution, const WaylayLevel *level);

char *waylay_report_ticks(guint ticks);

/* How far a solve has got. */
char *waylay_report_progress(guint states);

/* How far an ambush map has got, or what it found. */
char *waylay_report_ambush(WaylayAmbushTally tally);
