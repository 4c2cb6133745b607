/* What the things on the map mean. The samples are drawn by the code that draws the map. */
#pragma once

#include "render/scene.h"

#define WAYLAY_SAMPLE_WIDTH 22
#define WAYLAY_SAMPLE_HEIGHT 18

typedef enum {
  WAYLAY_LEGEND_HERO,
  WAYLAY_LEGEND_HERO_ROUTE,
  WAYLAY_LEGEND_FAILING_ROUTE,
  WAYLAY_LEGEND_HERO_TRAIL,
  WAYLAY_LEGEND_ENEMY,  /* a chaser, where there is no other kind */
  WAYLAY_LEGEND_CHASER, /* these four are in the order of WaylayKind */
  WAYLAY_LEGEND_PATROL,
  WAYLAY_LEGEND_GUARD,
  WAYLAY_LEGEND_CHARGER,
  WAYLAY_LEGEND_ENEMY_ROUTE,
  WAYLAY_LEGEND_ENEMY_TRAIL,
  WAYLAY_LEGEND_TARGET,
  WAYLAY_LEGEND_KEY,
  WAYLAY_LEGEND_DOOR,
  WAYLAY_LEGEND_LOOT,
  WAYLAY_LEGEND_FLOOR,
  WAYLAY_LEGEND_WALL,
  WAYLAY_LEGEND_SLOW,
  WAYLAY_LEGEND_COVER,
  WAYLAY_LEGEND_WATER,
  WAYLAY_LEGEND_CONE,
  WAYLAY_LEGEND_WATCHED,
  WAYLAY_LEGEND_SAFE,
  WAYLAY_LEGEND_TIGHTEST,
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
  WAYLAY_LEGEND_SCAN,
  WAYLAY_LEGEND_FORCED,
  WAYLAY_N_LEGEND_ITEMS,
} WaylayLegendItem;

/* A set of items, one bit each. */
typedef guint64 WaylayLegend;
#define WAYLAY_LEGEND_BIT(item) ((WaylayLegend)1 << (item))

/* What a jump point search adds. */
#define WAYLAY_LEGEND_OF_JUMPS                                                                     \
  (WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_JUMP) | WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_SCAN) |                 \
   WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_FORCED))

/* Only what the scene's level has. @census is that of its grid, which takes a while to count on a
 * large one. */
WaylayLegend waylay_legend_for_chase(const WaylayScene *scene, WaylayCensus census);
WaylayLegend waylay_legend_for_search(WaylayCensus census, gboolean shows_enemies);

/* Translated. */
const char *waylay_legend_label(WaylayLegendItem item);

/* Draws from (0, 0) to (WAYLAY_SAMPLE_WIDTH, WAYLAY_SAMPLE_HEIGHT). */
void waylay_legend_draw_sample(cairo_t *cr, const WaylayPalette *palette, WaylayLegendItem item);

/* The same for one key, door or piece of loot of @level, with the emblem of its lock. */
void waylay_legend_draw_item(cairo_t *cr, const WaylayPalette *palette, const WaylayLevel *level,
                             const WaylayEntity *item);
