#include "render/legend.h"

#include "render/items.h"
#include "render/lines.h"
#include "render/shading.h"
#include "render/terrain.h"

#include <glib/gi18n.h>

#define ITEM(name) WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_##name)
#define ITEM_IF(condition, name) ((condition) ? ITEM(name) : 0)
#define SAMPLE_CELL 4
#define SAMPLE_RADIUS 5.5
#define SAMPLE_DOOR 14
#define CENTRE ((WaylayPoint){WAYLAY_SAMPLE_WIDTH / 2.0, WAYLAY_SAMPLE_HEIGHT / 2.0})

G_STATIC_ASSERT(WAYLAY_LEGEND_CHASER + WAYLAY_N_KINDS == WAYLAY_LEGEND_ENEMY_ROUTE);

#define LINE(name) .has_line = TRUE, .line = WAYLAY_LINE_##name

static const struct {
  const char *label;
  WaylayTint tint;
  void (*mark)(const WaylayPen *pen, WaylayPoint at);
  gboolean has_line;
  WaylayLine line;
} items[WAYLAY_N_LEGEND_ITEMS] = {
    [WAYLAY_LEGEND_HERO] = {N_("Hero"), .mark = waylay_mark_hero},
    [WAYLAY_LEGEND_HERO_ROUTE] = {N_("Hero route"), LINE(HERO_ROUTE)},
    [WAYLAY_LEGEND_FAILING_ROUTE] = {N_("Failing route"), LINE(FAILING_ROUTE)},
    [WAYLAY_LEGEND_HERO_TRAIL] = {N_("Hero trail"), LINE(HERO_TRAIL)},
    [WAYLAY_LEGEND_ENEMY] = {.label = N_("Enemy")},
    [WAYLAY_LEGEND_CHASER] = {.label = N_("Chaser")},
    [WAYLAY_LEGEND_PATROL] = {.label = N_("Patrol")},
    [WAYLAY_LEGEND_GUARD] = {.label = N_("Guard")},
    [WAYLAY_LEGEND_CHARGER] = {.label = N_("Charger")},
    [WAYLAY_LEGEND_ENEMY_ROUTE] = {N_("Enemy route"), LINE(ENEMY_ROUTE)},
    [WAYLAY_LEGEND_ENEMY_TRAIL] = {N_("Enemy trail"), LINE(ENEMY_TRAIL)},
    [WAYLAY_LEGEND_TARGET] = {N_("Target"), .mark = waylay_mark_target},
    [WAYLAY_LEGEND_KEY] = {.label = N_("Key")},
    [WAYLAY_LEGEND_DOOR] = {.label = N_("Door")},
    [WAYLAY_LEGEND_LOOT] = {N_("Loot"), .mark = waylay_mark_loot},
    [WAYLAY_LEGEND_FLOOR] = {.label = N_("Floor")},
    [WAYLAY_LEGEND_WALL] = {.label = N_("Wall")},
    [WAYLAY_LEGEND_SLOW] = {.label = N_("Cost 2–9")},
    [WAYLAY_LEGEND_COVER] = {.label = N_("Cover")},
    [WAYLAY_LEGEND_WATER] = {.label = N_("Water")},
    [WAYLAY_LEGEND_CONE] = {N_("Guard’s view"), .tint = WAYLAY_TINT_CONE},
    [WAYLAY_LEGEND_WATCHED] = {.label = N_("Time in view")},
    [WAYLAY_LEGEND_SAFE] = {N_("Safe to reach"), .tint = WAYLAY_TINT_SAFE},
    [WAYLAY_LEGEND_TIGHTEST] = {N_("Tightest spot"), .mark = waylay_mark_tightest},
    [WAYLAY_LEGEND_HERO_FIRST] = {N_("Hero first"), .tint = WAYLAY_TINT_HERO_FIRST},
    [WAYLAY_LEGEND_ENEMY_FIRST] = {N_("Enemy first"), .tint = WAYLAY_TINT_ENEMY_FIRST},
    [WAYLAY_LEGEND_TIE] = {N_("Dead heat"), .tint = WAYLAY_TINT_TIE},
    [WAYLAY_LEGEND_DANGER] = {.label = N_("Extra cost")},
    [WAYLAY_LEGEND_AMBUSH] = {N_("Ambush cell"), .tint = WAYLAY_TINT_AMBUSH},
    [WAYLAY_LEGEND_UNSETTLED] = {N_("Unsettled"), .tint = WAYLAY_TINT_UNSETTLED},
    [WAYLAY_LEGEND_OPEN] = {N_("Open list"), .tint = WAYLAY_TINT_OPEN},
    [WAYLAY_LEGEND_CLOSED] = {N_("Closed list"), .tint = WAYLAY_TINT_CLOSED},
    [WAYLAY_LEGEND_CURRENT] = {N_("Current cell"), .tint = WAYLAY_TINT_CLOSED},
    [WAYLAY_LEGEND_JUMP] = {N_("Jump"), LINE(JUMP)},
    [WAYLAY_LEGEND_SCAN] = {N_("Scan"), LINE(SCAN)},
    [WAYLAY_LEGEND_FORCED] = {N_("Forced neighbour"), .mark = waylay_mark_forced},
};

static WaylayLegend
legend_for_map(WaylayCensus census)
{
  return ITEM(HERO) | ITEM(TARGET) | ITEM(FLOOR) | ITEM_IF(census.walls > 0, WALL) |
         ITEM_IF(census.slow > 0, SLOW) | ITEM_IF(census.cover > 0, COVER) |
         ITEM_IF(census.water > 0, WATER);
}

static WaylayLegend
legend_for_enemies(const WaylayScene *scene)
{
  const WaylayLevel *level = scene->level;
  WaylayLegend kinds = 0;
  WaylayLegend rest = 0;

  for (const WaylayEntity *enemy = level->enemies; enemy < level->keys; enemy++) {
    kinds |= WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_CHASER + enemy->kind);
    rest |= ITEM(ENEMY_ROUTE) |
            ITEM_IF(waylay_enemy_leaves_trail(enemy) && !scene->hide_trails, ENEMY_TRAIL) |
            ITEM_IF(waylay_entity_has_trait(enemy, WAYLAY_TRAIT_SEES) &&
                        waylay_scene_get_overlay(scene) == WAYLAY_OVERLAY_NONE,
                    CONE);
  }
  return (kinds == ITEM(CHASER) ? ITEM(ENEMY) : kinds) | rest;
}

WaylayLegend
waylay_legend_for_chase(const WaylayScene *scene, WaylayCensus census)
{
  const WaylayLevel *level = scene->level;
  const WaylayLegend overlays[WAYLAY_N_OVERLAYS] = {
      [WAYLAY_OVERLAY_NONE] = ITEM_IF(scene->findings.safe != NULL, SAFE),
      [WAYLAY_OVERLAY_TERRITORY] = ITEM(HERO_FIRST) | ITEM(ENEMY_FIRST) | ITEM(TIE),
      [WAYLAY_OVERLAY_DANGER] = ITEM(DANGER),
      [WAYLAY_OVERLAY_AMBUSH] = ITEM(AMBUSH) | ITEM(UNSETTLED),
      [WAYLAY_OVERLAY_WATCHED] = ITEM(WATCHED),
  };

  return legend_for_map(census) | legend_for_enemies(scene) |
         (waylay_scene_get_failure(scene) != NULL ? ITEM(FAILING_ROUTE) : ITEM(HERO_ROUTE)) |
         ITEM_IF(!scene->hide_trails, HERO_TRAIL) | ITEM_IF(level->n_keys > 0, KEY) |
         ITEM_IF(level->n_doors > 0, DOOR) | ITEM_IF(level->n_loot > 0, LOOT) |
         ITEM_IF(scene->findings.tightest != NULL, TIGHTEST) |
         overlays[waylay_scene_get_overlay(scene)];
}

WaylayLegend
waylay_legend_for_search(WaylayCensus census, gboolean shows_enemies)
{
  return legend_for_map(census) | ITEM(HERO_ROUTE) | ITEM(OPEN) | ITEM(CLOSED) | ITEM(CURRENT) |
         ITEM_IF(shows_enemies, ENEMY);
}

const char *
waylay_legend_label(WaylayLegendItem item)
{
  return _(items[item].label);
}

static WaylayColour
sample_colour(const WaylayPalette *palette, WaylayLegendItem item, WaylayCell cell)
{
  const int last = WAYLAY_SAMPLE_WIDTH / SAMPLE_CELL;
  const guint8 shade = (guint8)(1 + cell.x * (WAYLAY_MAX_SHADE - 1) / last);

  switch (item) {
  case WAYLAY_LEGEND_WALL:
    return palette->wall;
  case WAYLAY_LEGEND_COVER:
    return palette->cover;
  case WAYLAY_LEGEND_WATER:
    return palette->water;
  case WAYLAY_LEGEND_SLOW:
    return waylay_ground_colour(palette,
                                (guint8)(2 + cell.x * (WAYLAY_MAX_GROUND_COST - 2) / last));
  case WAYLAY_LEGEND_DANGER:
    return waylay_shade_colour(palette, palette->floor, WAYLAY_OVERLAY_DANGER, shade);
  case WAYLAY_LEGEND_WATCHED:
    return waylay_shade_colour(palette, palette->floor, WAYLAY_OVERLAY_WATCHED, shade);
  default:
    return waylay_tint_colour(palette, palette->floor, items[item].tint, cell);
  }
}

static void
draw_background(cairo_t *cr, const WaylayPalette *palette, WaylayLegendItem item)
{
  for (WaylayCell cell = {0, 0}; cell.y * SAMPLE_CELL < WAYLAY_SAMPLE_HEIGHT; cell.y++) {
    for (cell.x = 0; cell.x * SAMPLE_CELL < WAYLAY_SAMPLE_WIDTH; cell.x++) {
      cairo_rectangle(cr, cell.x * SAMPLE_CELL, cell.y * SAMPLE_CELL, SAMPLE_CELL + 1,
                      SAMPLE_CELL + 1);
      waylay_set_colour(cr, sample_colour(palette, item, cell), 1);
      cairo_fill(cr);
    }
  }
  cairo_rectangle(cr, 0, 0, WAYLAY_SAMPLE_WIDTH, WAYLAY_SAMPLE_HEIGHT);
  waylay_set_colour(cr, palette->ink, 0.2);
  cairo_set_line_width(cr, 2);
  cairo_stroke(cr);
}

static void
draw_line(const WaylayPen *pen, WaylayLine line)
{
  waylay_pen_set_line(pen, line);
  cairo_move_to(pen->cr, 1, WAYLAY_SAMPLE_HEIGHT / 2.0);
  cairo_rel_line_to(pen->cr, WAYLAY_SAMPLE_WIDTH - 2, 0);
  cairo_stroke(pen->cr);
}

static void
draw_mark(const WaylayPen *pen, WaylayLegendItem item, WaylayLockStyle style)
{
  if (items[item].has_line)
    draw_line(pen, items[item].line);

  if (items[item].mark != NULL)
    items[item].mark(pen, CENTRE);
  else if (item >= WAYLAY_LEGEND_ENEMY && item < WAYLAY_LEGEND_ENEMY_ROUTE)
    waylay_mark_enemy(pen, CENTRE, MAX((int)item - WAYLAY_LEGEND_CHASER, 0), WAYLAY_EAST);
  else if (item == WAYLAY_LEGEND_KEY)
    waylay_mark_key(pen, CENTRE, style);
  else if (item == WAYLAY_LEGEND_DOOR)
    waylay_mark_door(pen, CENTRE, SAMPLE_DOOR, style, FALSE);
  else if (item == WAYLAY_LEGEND_COVER || item == WAYLAY_LEGEND_WATER)
    waylay_mark_texture(pen->cr, pen->palette,
                        item == WAYLAY_LEGEND_COVER ? WAYLAY_COVER : WAYLAY_WATER, CENTRE,
                        WAYLAY_SAMPLE_HEIGHT);
  else if (item == WAYLAY_LEGEND_CURRENT)
    waylay_mark_frame(pen, CENTRE, 10, pen->palette->ink);
  else if (item == WAYLAY_LEGEND_JUMP)
    waylay_mark_jump_point(pen, CENTRE, TRUE);
}

static void
draw_sample(cairo_t *cr, const WaylayPalette *palette, WaylayLegendItem item, WaylayLockStyle style)
{
  WaylayPen pen = waylay_pen_for(cr, palette, SAMPLE_CELL);

  pen.radius = SAMPLE_RADIUS;
  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, WAYLAY_SAMPLE_WIDTH, WAYLAY_SAMPLE_HEIGHT);
  cairo_clip(cr);
  draw_background(cr, palette, item);
  draw_mark(&pen, item, style);
  cairo_restore(cr);
}

void
waylay_legend_draw_sample(cairo_t *cr, const WaylayPalette *palette, WaylayLegendItem item)
{
  draw_sample(cr, palette, item, waylay_lock_style(&(WaylayLocks){0}, WAYLAY_DEFAULT_LOCK));
}

void
waylay_legend_draw_item(cairo_t *cr, const WaylayPalette *palette, const WaylayLevel *level,
                        const WaylayEntity *item)
{
  WaylayLocks locks;

  waylay_level_list_locks(level, &locks, NULL, NULL);
  draw_sample(cr, palette, WAYLAY_LEGEND_KEY + (waylay_id_type(item->id) - WAYLAY_ENTITY_KEY),
              waylay_lock_style(&locks, item->lock != NULL ? item->lock : WAYLAY_DEFAULT_LOCK));
}
