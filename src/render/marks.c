#include "render/marks.h"

#include <math.h>

double
waylay_piece_radius(double cell_size)
{
  /* In a large cell it leaves the corners free for a search's numbers. */
  return MAX(6.5, MIN(0.42 * cell_size, 10 + 0.1 * cell_size));
}

WaylayPen
waylay_pen_for(cairo_t *cr, const WaylayPalette *palette, double cell_size)
{
  return (WaylayPen){cr, palette, waylay_piece_radius(cell_size), cell_size < 14 ? 2 : 4};
}

static void
path_circle(cairo_t *cr, WaylayPoint at, double radius)
{
  cairo_new_sub_path(cr);
  cairo_arc(cr, at.x, at.y, radius, 0, 2 * G_PI);
}

static void
stroke_keeping_path(cairo_t *cr, WaylayColour colour, double width)
{
  waylay_set_colour(cr, colour, 1);
  cairo_set_line_width(cr, width);
  cairo_stroke_preserve(cr);
}

static void
fill(cairo_t *cr, WaylayColour colour)
{
  waylay_set_colour(cr, colour, 1);
  cairo_fill(cr);
}

void
waylay_fill_outlined(const WaylayPen *pen, WaylayColour colour)
{
  stroke_keeping_path(pen->cr, pen->palette->paper, 4);
  stroke_keeping_path(pen->cr, pen->palette->ink, 2);
  fill(pen->cr, colour);
}

void
waylay_mark_hero(const WaylayPen *pen, WaylayPoint at)
{
  path_circle(pen->cr, at, pen->radius);
  waylay_fill_outlined(pen, pen->palette->hero);
  path_circle(pen->cr, at, 0.68 * pen->radius);
  stroke_keeping_path(pen->cr, 0xFFFFFF, 0.17 * pen->radius);
  cairo_new_path(pen->cr);
}

void
waylay_mark_target(const WaylayPen *pen, WaylayPoint at)
{
  const double thickness = 0.5 * pen->radius;

  path_circle(pen->cr, at, 0.9 * pen->radius);
  stroke_keeping_path(pen->cr, pen->palette->paper, thickness + 4);
  stroke_keeping_path(pen->cr, pen->palette->ink, thickness + 2);
  stroke_keeping_path(pen->cr, pen->palette->target, thickness);
  cairo_new_path(pen->cr);
}

void
waylay_path_star(cairo_t *cr, WaylayPoint at, double radius, WaylayStar star)
{
  cairo_new_sub_path(cr);
  for (int i = 0; i < 2 * star.n_points; i++) {
    const double reach = radius * (i % 2 == 0 ? star.outer : star.inner);
    const double angle = G_PI * (star.degrees / 180 + (double)i / star.n_points);

    cairo_line_to(cr, at.x + reach * sin(angle), at.y - reach * cos(angle));
  }
  cairo_close_path(cr);
}

/* A shield, pointed the way that it looks, with an eye. */
static void
mark_guard(const WaylayPen *pen, WaylayPoint at, WaylayPoint ahead)
{
  static const WaylayPoint outline[] = {
      {1.25, 0}, {0.3, 0.85}, {-0.8, 0.75}, {-0.8, -0.75}, {0.3, -0.85}};
  const double scale = pen->radius / hypot(ahead.x, ahead.y);

  for (guint i = 0; i < G_N_ELEMENTS(outline); i++)
    cairo_line_to(pen->cr, at.x + scale * (outline[i].x * ahead.x - outline[i].y * ahead.y),
                  at.y + scale * (outline[i].x * ahead.y + outline[i].y * ahead.x));
  cairo_close_path(pen->cr);
  waylay_fill_outlined(pen, pen->palette->enemy);
  path_circle(pen->cr, (WaylayPoint){at.x + 0.2 * scale * ahead.x, at.y + 0.2 * scale * ahead.y},
              0.33 * pen->radius);
  fill(pen->cr, 0xFFFFFF);
}

void
waylay_mark_enemy(const WaylayPen *pen, WaylayPoint at, WaylayKind kind, WaylayDirection facing)
{
  const WaylayCell step = waylay_cell_step((WaylayCell){0, 0}, facing);
  const WaylayPoint ahead = {step.x, step.y};
  const WaylayStar diamond = {2, 1.1, 1.1, 0};
  const WaylayStar spiked = {4, 1.35, 0.62, 45};

  if (waylay_kind_traits[kind] & WAYLAY_TRAIT_SEES) {
    mark_guard(pen, at, ahead);
    return;
  }
  waylay_path_star(pen->cr, at, pen->radius, kind == WAYLAY_KIND_CHARGER ? spiked : diamond);
  waylay_fill_outlined(pen, pen->palette->enemy);
  if (waylay_kind_traits[kind] & WAYLAY_TRAIT_WALKS) {
    waylay_path_arrowhead(pen->cr, at, ahead, 0.55 * pen->radius);
    fill(pen->cr, 0xFFFFFF);
  }
}

void
waylay_path_arrowhead(cairo_t *cr, WaylayPoint at, WaylayPoint direction, double size)
{
  const double scale = size / hypot(direction.x, direction.y);
  const WaylayPoint along = {direction.x * scale, direction.y * scale};

  cairo_move_to(cr, at.x + along.x, at.y + along.y);
  cairo_line_to(cr, at.x - 0.6 * along.x - along.y, at.y - 0.6 * along.y + along.x);
  cairo_line_to(cr, at.x - 0.6 * along.x + along.y, at.y - 0.6 * along.y - along.x);
  cairo_close_path(cr);
}

static void
mark_ring(const WaylayPen *pen, WaylayPoint at, double radius, WaylayColour colour, double width)
{
  path_circle(pen->cr, at, radius);
  stroke_keeping_path(pen->cr, pen->palette->paper, width + 2);
  stroke_keeping_path(pen->cr, colour, width);
  cairo_new_path(pen->cr);
}

void
waylay_mark_selection(const WaylayPen *pen, WaylayPoint at)
{
  mark_ring(pen, at, 1.1 * pen->radius + 5, pen->palette->enemy, 2);
}

void
waylay_mark_culprit(const WaylayPen *pen, WaylayPoint at)
{
  path_circle(pen->cr, at, 1.1 * pen->radius + 9);
  waylay_set_colour(pen->cr, pen->palette->alarm, 0.3);
  cairo_fill(pen->cr);
  mark_ring(pen, at, 1.1 * pen->radius + 9, pen->palette->alarm, 2.5);
}

void
waylay_mark_failure(const WaylayPen *pen, WaylayPoint at)
{
  const double arm = 0.8 * pen->radius;

  for (int slope = -1; slope <= 1; slope += 2) {
    cairo_move_to(pen->cr, at.x - arm, at.y - slope * arm);
    cairo_line_to(pen->cr, at.x + arm, at.y + slope * arm);
  }
  stroke_keeping_path(pen->cr, pen->palette->paper, 0.5 * pen->radius + 3);
  stroke_keeping_path(pen->cr, pen->palette->alarm, 0.5 * pen->radius);
  cairo_new_path(pen->cr);
}

/* A warning sign. */
void
waylay_mark_tightest(const WaylayPen *pen, WaylayPoint at)
{
  const double unit = pen->radius;

  waylay_path_star(pen->cr, (WaylayPoint){at.x, at.y + 0.2 * unit}, unit,
                   (WaylayStar){3, 1.3, 0.65, 0});
  waylay_fill_outlined(pen, pen->palette->cone);
  cairo_rectangle(pen->cr, at.x - 0.11 * unit, at.y - 0.5 * unit, 0.22 * unit, 0.75 * unit);
  cairo_rectangle(pen->cr, at.x - 0.11 * unit, at.y + 0.43 * unit, 0.22 * unit, 0.22 * unit);
  fill(pen->cr, 0x1E1E1E);
}

void
waylay_mark_forced(const WaylayPen *pen, WaylayPoint at)
{
  waylay_path_star(pen->cr, at, pen->radius, (WaylayStar){4, 0.8, 0.3, 0});
  stroke_keeping_path(pen->cr, pen->palette->paper, 2);
  fill(pen->cr, pen->palette->alarm);
}

void
waylay_mark_capture(const WaylayPen *pen, WaylayPoint at)
{
  waylay_path_star(pen->cr, at, pen->radius, (WaylayStar){10, 2.7, 1.7, 90});
  stroke_keeping_path(pen->cr, pen->palette->paper, 2);
  fill(pen->cr, pen->palette->alarm);
}

void
waylay_mark_wait(const WaylayPen *pen, WaylayPoint at)
{
  path_circle(pen->cr, at, 1.4 * pen->line_width);
  stroke_keeping_path(pen->cr, pen->palette->hero_route, 1.6 * pen->line_width);
  fill(pen->cr, pen->palette->paper);
}

void
waylay_mark_jump_point(const WaylayPen *pen, WaylayPoint at, gboolean is_closed)
{
  path_circle(pen->cr, at, 0.45 * pen->radius);
  stroke_keeping_path(pen->cr, pen->palette->ink, 1.5);
  fill(pen->cr, is_closed ? pen->palette->closed : pen->palette->open);
}

void
waylay_mark_frame(const WaylayPen *pen, WaylayPoint at, double size, WaylayColour colour)
{
  cairo_rectangle(pen->cr, at.x - size / 2, at.y - size / 2, size, size);
  stroke_keeping_path(pen->cr, pen->palette->paper, 4);
  stroke_keeping_path(pen->cr, colour, 2);
  cairo_new_path(pen->cr);
}

void
waylay_pen_set_line(const WaylayPen *pen, WaylayLine line)
{
  const WaylayPalette *palette = pen->palette;
  const double unit = pen->line_width;
  const struct {
    WaylayColour colour;
    double width;
    double dashes[2];
  } styles[] = {
      [WAYLAY_LINE_HERO_ROUTE] = {palette->hero_route, unit, {0, 0}},
      [WAYLAY_LINE_HERO_TRAIL] = {palette->hero_trail, 2 * unit, {2 * unit, unit}},
      [WAYLAY_LINE_ENEMY_ROUTE] = {palette->enemy_route, unit, {4 * unit, 2 * unit}},
      [WAYLAY_LINE_ENEMY_TRAIL] = {palette->enemy_trail, unit, {unit, unit / 2}},
      [WAYLAY_LINE_JUMP] = {palette->closed, MAX(unit / 2, 1.5), {0, 0}},
      [WAYLAY_LINE_SCAN] = {palette->ink, 1, {1, 2}},
      [WAYLAY_LINE_ROUND] = {palette->enemy_route, unit / 2, {2 * unit, unit}},
      [WAYLAY_LINE_FAILING_ROUTE] = {waylay_colour_mix(palette->ink, palette->floor, 80),
                                     unit,
                                     {1.5 * unit, unit}},
      [WAYLAY_LINE_SIGHT] = {palette->alarm, unit, {0, 0}},
  };

  waylay_set_colour(pen->cr, styles[line].colour, 1);
  cairo_set_line_width(pen->cr, styles[line].width);
  cairo_set_dash(pen->cr, styles[line].dashes, styles[line].dashes[0] > 0 ? 2 : 0, 0);
}
