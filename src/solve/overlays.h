/* What a view shows of one moment beyond where the pieces are: routes, cones and a shading of the
 * map. All of it can take long on a large map, so it is worked out away from drawing. It never
 * changes, so threads share it. */
#pragma once

#include "sim/run.h"

/* In a bigger crowd, only the selected enemy has its route and trail shown. */
#define WAYLAY_MAX_DETAILED_ENEMIES 24
#define WAYLAY_MAX_SHADE 255

typedef enum {
  WAYLAY_OVERLAY_NONE,
  WAYLAY_OVERLAY_TERRITORY,
  WAYLAY_OVERLAY_DANGER,
  WAYLAY_OVERLAY_AMBUSH, /* it fills in by degrees, so it is kept apart: see ambush.h */
  WAYLAY_OVERLAY_WATCHED,
  WAYLAY_N_OVERLAYS,
} WaylayOverlay;

/* NULL-terminated, as flags spell them. */
extern const char *const waylay_overlay_names[];

typedef struct {
  WaylayOverlay overlay;
  WaylayPolicy policy; /* for the danger */
  WaylayId selected_enemy;
  gboolean steered; /* the user decides, so the hero has no route */
} WaylayOverlayOptions;

typedef struct {
  WaylayRules *rules;
  guint tick;
  WaylayOverlayOptions options;
  GArray *hero_route;

  /* Each is by enemy, and holds an array of cells or NULL. */
  GPtrArray *enemy_routes; /* where one without a route of its own is about to go */
  GPtrArray *rounds;       /* the whole path of one with a route: see sim/round.h */

  WaylayEye *eyes; /* by enemy */
  guint8 *viewed;  /* by index: whether a guard sees the cell; NULL with no guards */
  guint8 *shades;  /* by index: a WaylayClaim, the danger or the time in view; or NULL */
} WaylayOverlays;

/* Without a @run of these @rules, there are no hero or enemy routes. What does not change from tick
 * to tick is taken from @earlier, which may be NULL or of other rules. */
WaylayOverlays *waylay_overlays_new(WaylayRules *rules, WaylayRun *run, const WaylayMoment *moment,
                                    WaylayOverlayOptions options, const WaylayOverlays *earlier,
                                    GCancellable *cancellable);
WaylayOverlays *waylay_overlays_ref(WaylayOverlays *overlays);
void waylay_overlays_unref(WaylayOverlays *overlays);

static inline gboolean
waylay_enemy_is_detailed(const WaylayLevel *level, guint enemy, WaylayId selected)
{
  return level->n_enemies <= WAYLAY_MAX_DETAILED_ENEMIES || level->enemies[enemy].id == selected;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayOverlays, waylay_overlays_unref)
