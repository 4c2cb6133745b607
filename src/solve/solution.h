/* The verdict on a level, with the evidence for it. */
#pragma once

#include "solve/options.h"

typedef enum {
  WAYLAY_VERDICT_ESCAPE,
  WAYLAY_VERDICT_NO_ESCAPE, /* proved */
  WAYLAY_VERDICT_UNKNOWN,   /* the budget ran out first */
} WaylayVerdict;

/* In the order of WaylayVerdict, as JSON spells them. */
extern const char *const waylay_verdict_names[];

#define WAYLAY_NO_MARGIN (-1)

typedef struct {
  WaylayVerdict verdict;
  WaylayMethod method; /* that found the escape or the proof */
  guint states;
  gboolean out_of_memory; /* the system had less to give than the budget allows */

  /* For no escape. */
  gboolean no_route; /* walls and locked doors alone forbid it */
  guint within;      /* the tick limit, if it was shown only that far; otherwise 0 */
  GArray *blockers;  /* of WaylayId: these suffice, though fewer may. NULL stands for all. */

  /* For unknown: it was shown that no escape takes fewer ticks than this. */
  guint at_least;

  /* For an escape, which has been replayed through the tick. */
  GArray *schedule; /* the hero's cell at every tick */
  guint ticks;
  guint berth;
  int margin;       /* of this escape; WAYLAY_NO_MARGIN where that does not apply */
  gboolean optimal; /* none is better for the aim */
  gboolean outruns; /* some route is safe however the enemies move */
} WaylaySolution;

WaylaySolution *waylay_solution_copy(const WaylaySolution *solution);
void waylay_solution_free(WaylaySolution *solution);

/* Whether escapes from @level have a margin: it has stealth, and every enemy is scripted. */
gboolean waylay_margin_applies(const WaylayLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylaySolution, waylay_solution_free)
