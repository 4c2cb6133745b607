/* What a view shows of one moment beyond where the pieces are: routes, fields of view and an
 * overlay. All of it can take long on a large map, so it is worked out away from drawing. */
#pragma once

#include "sim/run.h"

/* In a bigger crowd, only the selected enemy has its route and trail shown. */
#define WAYLAY_MAX_DETAILED_ENEMIES 24
#define WAYLAY_MAX_SHOWN_SIGHT 64
#define WAYLAY_MAX_DANGER_SHADE 255

typedef enum {
  WAYLAY_OVERLAY_NONE,
  WAYLAY_OVERLAY_TERRITORY,
  WAYLAY_OVERLAY_DANGER,
  WAYLAY_OVERLAY_AMBUSH, /* the same all through a run, so no part of an outlook */
  WAYLAY_N_OVERLAYS,
} WaylayOverlay;

typedef struct {
  WaylayOverlay overlay;
  guint selected_enemy;
  gboolean steered; /* the user decides, so the hero has no route */
} WaylayOutlookOptions;

typedef struct {
  guint tick;
  WaylayOutlookOptions options;
  GArray *hero_route;
  GPtrArray *enemy_routes; /* of GArray, for the enemies shown in detail */
  guint8 *watched;         /* by index: whether a guard sees the cell; NULL with no guards */
  guint8 *shades;          /* by index: a WaylayClaim, or the danger; NULL for other overlays */
} WaylayOutlook;

WaylayOutlook *waylay_outlook_new(WaylayRun *run, const WaylayMoment *moment,
                                  WaylayOutlookOptions options, GCancellable *cancellable);
void waylay_outlook_free(WaylayOutlook *outlook);

static inline gboolean
waylay_enemy_is_detailed(const WaylayScenario *scenario, guint enemy, guint selected)
{
  return scenario->n_enemies <= WAYLAY_MAX_DETAILED_ENEMIES || enemy == selected;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayOutlook, waylay_outlook_free)
