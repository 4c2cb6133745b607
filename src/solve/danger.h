/* The cells that scripted enemies deny to the hero, as a board for each tick in turn. */
#pragma once

#include "solve/enemy-set.h"
#include "solve/timeline.h"

/* What the hero must keep clear of. */
typedef struct {
  WaylayEnemySet enemies;
  gboolean cones; /* what they see */
  guint radius;   /* and cells up to so many steps from them */
  guint margin;   /* as they stand from 1 + this many ticks before to this many after */
} WaylayThreat;

typedef struct WaylayReel WaylayReel;

typedef struct {
  WaylayWord *board;
  gboolean bars_arrival; /* the target has a rule of its own: the run ends before enemies move */
  guint64 work;          /* so far, in words */

  guint period; /* the boards repeat after so many ticks; 0 if too many to count */
  guint lead;   /* from this tick on */

  WaylayTimeline *timeline; /* the rest is private */
  WaylayThreat threat;
  WaylayBoardShape shape;
  WaylayReel *reels;
  WaylayWord *scratch;
  GArray *patches;
  guint next_tick;
  gsize bytes;
  gsize max_bytes;
} WaylayDanger;

/* @timeline must outlive it. */
WaylayDanger *waylay_danger_new(WaylayTimeline *timeline, const WaylayThreat *threat,
                                gsize max_bytes);
void waylay_danger_free(WaylayDanger *danger);

/* Moves on a tick; the first call gives tick 0. Returns FALSE if that takes more memory than it
 * has, or more than @max_work in all, or is further than the timeline goes. */
gboolean waylay_danger_advance(WaylayDanger *danger, guint64 max_work);

/* The enemies that have denied any of @cells so far. */
WaylayEnemySet waylay_danger_find_culprits(const WaylayDanger *danger, const WaylayWord *cells);

/* The ticks after which all of @enemies repeat at once, or 0 if too many to count. */
guint waylay_common_period(WaylayTimeline *timeline, const WaylayEnemySet *enemies);
