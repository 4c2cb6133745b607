/* What the things on the map mean. The samples are drawn by the code that draws the map. */
#pragma once

#include "render/scene.h"

#define WAYLAY_SAMPLE_WIDTH 22
#define WAYLAY_SAMPLE_HEIGHT 18

typedef enum {
  WAYLAY_LEGEND_HERO,
  WAYLAY_LEGEND_HERO_ROUTE,
  WAYLAY_LEGEND_HERO_TRAIL,
  WAYLAY_LEGEND_ENEMY,
  WAYLAY_LEGEND_ENEMY_ROUTE,
  WAYLAY_LEGEND_ENEMY_TRAIL,
  WAYLAY_LEGEND_TARGET,
  WAYLAY_LEGEND_FLOOR,
  WAYLAY_LEGEND_WALL,
  WAYLAY_LEGEND_SLOW,
  WAYLAY_LEGEND_WATCHED,
  WAYLAY_LEGEND_HERO_FIRST,
  WAYLAY_LEGEND_ENEMY_FIRST,
  WAYLAY_LEGEND_TIE,
  WAYLAY_LEGEND_DANGER,
  WAYLAY_LEGEND_AMBUSH,
  WAYLAY_LEGEND_UNSETTLED,
  WAYLAY_LEGEND_OPEN,
  WAYLAY_LEGEND_CLOSED,
  WAYLAY_LEGEND_CURRENT,
  WAYLAY_LEGEND_JUMP,
  WAYLAY_N_LEGEND_ITEMS,
} WaylayLegendItem;

/* A set of items, one bit each. */
typedef guint32 WaylayLegend;
#define WAYLAY_LEGEND_BIT(item) (1U << (item))

/* The items that explain a map, and then a chase or a search on it. */
WaylayLegend waylay_legend_for_chase(const WaylayScenario *scenario, gboolean has_slow_ground,
                                     WaylayOverlay overlay);
WaylayLegend waylay_legend_for_search(gboolean has_slow_ground, gboolean shows_enemies);

/* Translated. */
const char *waylay_legend_label(WaylayLegendItem item);

/* Draws from (0, 0) to (WAYLAY_SAMPLE_WIDTH, WAYLAY_SAMPLE_HEIGHT). */
void waylay_legend_draw_sample(cairo_t *cr, const WaylayPalette *palette, WaylayLegendItem item);
