/* The rules of docs/rules.md written a second time, slowly and with none of the simulation's code,
 * for small scenes. */
#pragma once

#include "field/flood.h"
#include "sim/tick.h"

#define REFEREE_MAX_ENEMIES 4
#define REFEREE_UNREACHED G_MAXINT64

typedef struct Referee Referee;

typedef enum {
  REFEREE_PATROLLING,
  REFEREE_CHASING,
  REFEREE_RETURNING,
} RefereeMood;

typedef struct {
  WaylayCell cell;
  int rest;
  WaylayHeading heading;
  RefereeMood mood;
  WaylayCell post;
  int blind_ticks;
} RefereeEnemy;

/* It has no padding, so it can be hashed and compared as bytes. */
typedef struct {
  WaylayCell hero;
  int rest;
  RefereeEnemy enemies[REFEREE_MAX_ENEMIES];
} RefereeState;

/* @scenario must outlive it. */
Referee *referee_new(const WaylayScenario *scenario);
void referee_free(Referee *referee);

gboolean referee_allows(Referee *referee, WaylayCell from, WaylayCell to);

/* What @metric measures between @root and @cell, or REFEREE_UNREACHED. */
gint64 referee_measure(Referee *referee, WaylayMetric metric, WaylayCell root, WaylayCell cell);

/* The steps from @cell that lie on a best route between it and @root. */
WaylayMoves referee_best_moves(Referee *referee, WaylayMetric metric, WaylayCell root,
                               WaylayCell cell);

/* The chaser's choice among them. */
WaylayDirection referee_step_toward(Referee *referee, WaylayCell from, WaylayCell goal);

gboolean referee_sees(const WaylayGrid *grid, WaylayCell from, WaylayCell to, int range);

RefereeState referee_start(Referee *referee);

/* The hero's choices, with a bit for WAYLAY_WAIT. */
guint referee_choices(Referee *referee, const RefereeState *state);

/* Distances are not capped: with no enemy in the hero's region, the nearest is G_MAXUINT. */
WaylayTickResult referee_assess(Referee *referee, const RefereeState *state);
WaylayTickResult referee_tick(Referee *referee, RefereeState *state, WaylayDirection step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Referee, referee_free)
