/* What to draw. A scene only borrows, and drawing changes nothing, so the window and the exports
 * share this code. A frame costs by the pixels shown, not by the size of the map. */
#pragma once

#include "render/art.h"
#include "render/palette.h"
#include "render/search-view.h"
#include "render/viewport.h"
#include "sim/forecast.h"
#include "sim/history.h"
#include "solve/ambush.h"
#include "solve/overlays.h"

/* Why a level is lost, or where it is tightest. Any part may be left out. */
typedef struct {
  const GArray *culprits;     /* of WaylayId: these are lit, and other enemies dimmed */
  const guint8 *safe;         /* by index: whether the hero can get there safely */
  const WaylayCell *tightest; /* where the escape comes nearest to failing */
  const WaylayCell *changed;  /* the cell that a previewed fix is about */
} WaylayFindings;

/* Only the level is required. */
typedef struct {
  const WaylayLevel *level;
  const WaylayBackdrop *backdrop;
  int radius;              /* of the tint round an enemy that the hero avoids */
  WaylayId selected_enemy; /* its details show even in a crowd */
  const GArray
      *selection; /* of WaylayId: ringed; if NULL, the selected one of several enemies is */
  gboolean hide_enemies;
  gboolean hide_pieces;
  gboolean hide_trails;
  gboolean hide_labels;

  /* A run. Without a moment, the pieces stand where the level has them. The moment and the history
   * must have the level's enemies; overlays of a map of another size are ignored. */
  const WaylayMoment *moment;
  const WaylayHistory *history;
  const WaylayOverlays *overlays;
  const WaylayAmbush *ambush;
  const WaylayForecast *forecast; /* unless that arrives, it replaces the hero's route */
  const GArray *plan;             /* a schedule to draw in place of either */
  double glide; /* how much of the last tick's steps is still to go, from 1 down to 0 */

  WaylayFindings findings;
  WaylaySearchView search;
} WaylayScene;

/* A scene with what it takes to draw it. */
typedef struct {
  cairo_t *cr;
  const WaylayScene *scene;
  const WaylayViewport *viewport;
  const WaylayPalette *palette;
} WaylayCanvas;

/* Where entity @id stands. */
WaylayCell waylay_scene_locate(const WaylayScene *scene, WaylayId id);

/* The point at which it is drawn, which is between two cells while it glides. */
WaylayPoint waylay_canvas_locate(const WaylayCanvas *canvas, WaylayId id);

/* Whether @entity is on show: it is neither hidden nor picked up. */
gboolean waylay_scene_shows(const WaylayScene *scene, const WaylayEntity *entity);

/* The enemy at position @enemy as it now is. */
WaylayEnemy waylay_scene_get_enemy(const WaylayScene *scene, guint enemy);

/* Translated: the name of the state that it is in. */
const char *waylay_scene_get_state(const WaylayScene *scene, guint enemy);

/* Whether there are culprits, and enemy @id is not one. */
gboolean waylay_scene_dims(const WaylayScene *scene, WaylayId id);

/* The backdrop, if it fits the map. */
const WaylayBackdrop *waylay_scene_get_backdrop(const WaylayScene *scene);

/* The overlays, if they fit the map; and which overlay the scene has the data for. */
const WaylayOverlays *waylay_scene_get_overlays(const WaylayScene *scene);
WaylayOverlay waylay_scene_get_overlay(const WaylayScene *scene);

/* The forecast, if it is to be drawn as a route that fails. */
const WaylayForecast *waylay_scene_get_failure(const WaylayScene *scene);
