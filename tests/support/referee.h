/* The rules of docs/rules.md written a second time, slowly and with none of the simulation's code,
 * for small levels. */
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
  WaylayDirection facing; /* WAYLAY_NO_FACING for a kind that never looks */
  int stop;
  int stood;
} RefereeEnemy;

/* It has no padding, so it can be hashed and compared as bytes. */
typedef struct {
  WaylayCell hero;
  int rest;
  guint32 taken; /* a bit for each key of the level, then for each piece of loot */
  RefereeEnemy enemies[REFEREE_MAX_ENEMIES];
} RefereeState;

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

gboolean referee_sees(const WaylayLevel *level, WaylayEye eye, WaylayCell to);

/* The hero's fewest ticks with no enemies, or REFEREE_UNREACHED. */
gint64 referee_quickest(Referee *referee);

RefereeState referee_start(Referee *referee);

/* The hero's choices, with a bit for WAYLAY_WAIT. */
guint referee_choices(Referee *referee, const RefereeState *state);

/* Distances are not capped: with no enemy in the hero's region, the nearest is G_MAXUINT. */
WaylayTickResult referee_assess(Referee *referee, const RefereeState *state);

/* The same, leaving out the test for no route, as a tick does. */
WaylayTickResult referee_judge(Referee *referee, const RefereeState *state);

WaylayTickResult referee_tick(Referee *referee, RefereeState *state, WaylayDirection step);

/* Step 3 alone, as if there were no hero. */
void referee_move_enemies(Referee *referee, RefereeState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Referee, referee_free)
