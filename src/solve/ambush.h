/* The ambush map: every cell from which one chaser, alone on the map, leaves no escape. */
#pragma once

#include "core/scenario.h"

#include <gio/gio.h>

typedef enum {
  WAYLAY_AMBUSH_PENDING, /* not tried yet, or a wall */
  WAYLAY_AMBUSH_NO,
  WAYLAY_AMBUSH_YES,
  WAYLAY_AMBUSH_UNKNOWN, /* the budget ran out for this cell */
} WaylayAmbushMark;

/* Reference counted. Any thread may read it while it is being filled. */
typedef struct WaylayAmbush WaylayAmbush;

typedef struct {
  guint cells; /* free cells on the map */
  guint tried;
  guint ambushes;
  guint unknown;
} WaylayAmbushTally;

/* The chaser takes the pace of the scenario's first enemy; its enemies are otherwise ignored. */
WaylayAmbush *waylay_ambush_new(const WaylayScenario *scenario);
WaylayAmbush *waylay_ambush_ref(WaylayAmbush *ambush);
void waylay_ambush_unref(WaylayAmbush *ambush);

/* Whether @scenario has this same map of ambushes, as it does when only its enemies have moved. */
gboolean waylay_ambush_holds_for(const WaylayAmbush *ambush, const WaylayScenario *scenario);

/* Tries every cell, on two threads, and returns when all are done or on cancellation. */
void waylay_ambush_fill(WaylayAmbush *ambush, GCancellable *cancellable);

WaylayAmbushMark waylay_ambush_get(const WaylayAmbush *ambush, WaylayCell cell);
WaylayAmbushTally waylay_ambush_tally(const WaylayAmbush *ambush);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayAmbush, waylay_ambush_unref)
