#include "render/legend.h"

#include "render/marks.h"
#include "render/terrain.h"

#include <glib/gi18n.h>

#define ITEM(name) WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_##name)
#define SAMPLE_CELL 4

static const struct {
  const char *label;
  WaylayTint tint;
} items[WAYLAY_N_LEGEND_ITEMS] = {
    [WAYLAY_LEGEND_HERO] = {.label = N_("Hero")},
    [WAYLAY_LEGEND_HERO_ROUTE] = {.label = N_("Hero route")},
    [WAYLAY_LEGEND_HERO_TRAIL] = {.label = N_("Hero trail")},
    [WAYLAY_LEGEND_ENEMY] = {.label = N_("Enemy")},
    [WAYLAY_LEGEND_ENEMY_ROUTE] = {.label = N_("Enemy route")},
    [WAYLAY_LEGEND_ENEMY_TRAIL] = {.label = N_("Enemy trail")},
    [WAYLAY_LEGEND_TARGET] = {.label = N_("Target")},
    [WAYLAY_LEGEND_FLOOR] = {.label = N_("Floor")},
    [WAYLAY_LEGEND_WALL] = {.label = N_("Wall")},
    [WAYLAY_LEGEND_SLOW] = {.label = N_("Cost 2–9")},
    [WAYLAY_LEGEND_WATCHED] = {N_("Guard’s view"), WAYLAY_TINT_WATCHED},
    [WAYLAY_LEGEND_HERO_FIRST] = {N_("Hero first"), WAYLAY_TINT_HERO_FIRST},
    [WAYLAY_LEGEND_ENEMY_FIRST] = {N_("Enemy first"), WAYLAY_TINT_ENEMY_FIRST},
    [WAYLAY_LEGEND_TIE] = {N_("Dead heat"), WAYLAY_TINT_TIE},
    [WAYLAY_LEGEND_DANGER] = {.label = N_("Extra cost")},
    [WAYLAY_LEGEND_AMBUSH] = {N_("Ambush cell"), WAYLAY_TINT_AMBUSH},
    [WAYLAY_LEGEND_UNSETTLED] = {N_("Unsettled"), WAYLAY_TINT_UNSETTLED},
    [WAYLAY_LEGEND_OPEN] = {N_("Open set"), WAYLAY_TINT_OPEN},
    [WAYLAY_LEGEND_CLOSED] = {N_("Closed set"), WAYLAY_TINT_CLOSED},
    [WAYLAY_LEGEND_CURRENT] = {N_("Current cell"), WAYLAY_TINT_CLOSED},
    [WAYLAY_LEGEND_JUMP] = {.label = N_("Jump")},
};

static WaylayLegend
legend_for_map(gboolean has_slow_ground)
{
  return ITEM(HERO) | ITEM(HERO_ROUTE) | ITEM(TARGET) | ITEM(FLOOR) | ITEM(WALL) |
         (has_slow_ground ? ITEM(SLOW) : 0);
}

static gboolean
has_guards(const WaylayScenario *scenario)
{
  for (guint i = 0; i < scenario->n_enemies; i++)
    if (waylay_kind_of(&scenario->enemies[i])->has_sight)
      return TRUE;
  return FALSE;
}

WaylayLegend
waylay_legend_for_chase(const WaylayScenario *scenario, gboolean has_slow_ground,
                        WaylayOverlay overlay)
{
  const WaylayLegend overlays[WAYLAY_N_OVERLAYS] = {
      [WAYLAY_OVERLAY_NONE] = has_guards(scenario) ? ITEM(WATCHED) : 0,
      [WAYLAY_OVERLAY_TERRITORY] = ITEM(HERO_FIRST) | ITEM(ENEMY_FIRST) | ITEM(TIE),
      [WAYLAY_OVERLAY_DANGER] = ITEM(DANGER),
      [WAYLAY_OVERLAY_AMBUSH] = ITEM(AMBUSH) | ITEM(UNSETTLED),
  };

  return legend_for_map(has_slow_ground) | ITEM(HERO_TRAIL) | ITEM(ENEMY) | ITEM(ENEMY_ROUTE) |
         ITEM(ENEMY_TRAIL) | overlays[overlay];
}

WaylayLegend
waylay_legend_for_search(gboolean has_slow_ground, gboolean shows_enemies)
{
  return legend_for_map(has_slow_ground) | ITEM(OPEN) | ITEM(CLOSED) | ITEM(CURRENT) |
         (shows_enemies ? ITEM(ENEMY) : 0);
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

  if (item == WAYLAY_LEGEND_WALL)
    return waylay_ground_colour(palette, WAYLAY_WALL);
  if (item == WAYLAY_LEGEND_SLOW)
    return waylay_ground_colour(palette,
                                (guint8)(2 + cell.x * (WAYLAY_MAX_GROUND_COST - 2) / last));
  if (item == WAYLAY_LEGEND_DANGER)
    return waylay_danger_colour(palette, palette->floor,
                                (guint8)(1 + cell.x * (WAYLAY_MAX_DANGER_SHADE - 1) / last));
  return waylay_tint_colour(palette, waylay_ground_colour(palette, WAYLAY_FLOOR), items[item].tint,
                            cell);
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
draw_mark(const WaylayPen *pen, WaylayLegendItem item)
{
  const WaylayPoint centre = {WAYLAY_SAMPLE_WIDTH / 2.0, WAYLAY_SAMPLE_HEIGHT / 2.0};

  switch (item) {
  case WAYLAY_LEGEND_HERO:
    waylay_mark_hero(pen, centre);
    break;
  case WAYLAY_LEGEND_ENEMY:
    waylay_mark_enemy(pen, centre);
    break;
  case WAYLAY_LEGEND_TARGET:
    waylay_mark_target(pen, centre);
    break;
  case WAYLAY_LEGEND_CURRENT:
    waylay_mark_frame(pen, centre, 10, pen->palette->ink);
    break;
  case WAYLAY_LEGEND_JUMP:
    draw_line(pen, WAYLAY_LINE_JUMP);
    waylay_mark_jump_point(pen, centre, TRUE);
    break;
  case WAYLAY_LEGEND_HERO_ROUTE:
    draw_line(pen, WAYLAY_LINE_HERO_ROUTE);
    break;
  case WAYLAY_LEGEND_HERO_TRAIL:
    draw_line(pen, WAYLAY_LINE_HERO_TRAIL);
    break;
  case WAYLAY_LEGEND_ENEMY_ROUTE:
    draw_line(pen, WAYLAY_LINE_ENEMY_ROUTE);
    break;
  case WAYLAY_LEGEND_ENEMY_TRAIL:
    draw_line(pen, WAYLAY_LINE_ENEMY_TRAIL);
    break;
  default:
    break;
  }
}

void
waylay_legend_draw_sample(cairo_t *cr, const WaylayPalette *palette, WaylayLegendItem item)
{
  WaylayPen pen = waylay_pen_for(cr, palette, SAMPLE_CELL);

  pen.radius = 5.5;
  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, WAYLAY_SAMPLE_WIDTH, WAYLAY_SAMPLE_HEIGHT);
  cairo_clip(cr);
  draw_background(cr, palette, item);
  draw_mark(&pen, item);
  cairo_restore(cr);
}
