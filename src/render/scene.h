/* What to draw. A scene only borrows, and drawing changes nothing, so the window and the exports
 * share this code. A frame costs by the pixels shown, not by the size of the map. */
#pragma once

#include "render/palette.h"
#include "render/viewport.h"
#include "search/trace.h"
#include "sim/history.h"
#include "solve/ambush.h"
#include "solve/outlook.h"

/* Only the scenario is required. */
typedef struct {
  const WaylayScenario *scenario;
  guint selected_enemy;
  gboolean hide_enemies;
  gboolean hide_pieces;

  /* A run. Without a moment, the pieces stand where the scenario has them. */
  const WaylayMoment *moment;
  const WaylayHistory *history;
  const WaylayOutlook *outlook;
  const WaylayAmbush *ambush;
  double glide; /* how much of the last tick's steps is still to go, from 1 down to 0 */

  /* A search. */
  const WaylayTrace *trace;
  guint step;
  const GArray *route; /* its result, or NULL to show the best so far */
} WaylayScene;

/* A scene with what it takes to draw it. */
typedef struct {
  cairo_t *cr;
  const WaylayScene *scene;
  const WaylayViewport *viewport;
  const WaylayPalette *palette;
} WaylayCanvas;

/* Leaves whatever lies round the map untouched. */
void waylay_scene_draw(const WaylayCanvas *canvas);

/* Hidden enemies do not count. */
guint waylay_scene_n_pieces(const WaylayScene *scene);
WaylayCell waylay_scene_get_piece(const WaylayScene *scene, WaylayPiece piece);

/* Translated: the name of the state that @enemy is in. */
const char *waylay_scene_get_state(const WaylayScene *scene, guint enemy);

/* The overlay that the scene has the data for. */
WaylayOverlay waylay_scene_get_overlay(const WaylayScene *scene);

/* Just outside the map, whose floor may be much the colour of the widget round it. */
void waylay_scene_draw_edge(const WaylayCanvas *canvas);
