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

/* A dark and a light edge: one of the two shows against any background. */
static void
fill_outlined(const WaylayPen *pen, WaylayColour colour)
{
  stroke_keeping_path(pen->cr, pen->palette->paper, 4);
  stroke_keeping_path(pen->cr, pen->palette->ink, 2);
  fill(pen->cr, colour);
}

void
waylay_mark_hero(const WaylayPen *pen, WaylayPoint at)
{
  path_circle(pen->cr, at, pen->radius);
  fill_outlined(pen, pen->palette->hero);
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
waylay_mark_enemy(const WaylayPen *pen, WaylayPoint at)
{
  const double reach = 1.1 * pen->radius;

  cairo_move_to(pen->cr, at.x, at.y - reach);
  cairo_line_to(pen->cr, at.x + reach, at.y);
  cairo_line_to(pen->cr, at.x, at.y + reach);
  cairo_line_to(pen->cr, at.x - reach, at.y);
  cairo_close_path(pen->cr);
  fill_outlined(pen, pen->palette->enemy);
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

void
waylay_mark_heading(const WaylayPen *pen, WaylayPoint at, WaylayHeading heading)
{
  static const WaylayPoint directions[WAYLAY_N_HEADINGS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

  waylay_path_arrowhead(pen->cr, at, directions[heading], 0.55 * pen->radius);
  fill(pen->cr, 0xFFFFFF);
}

void
waylay_mark_selection(const WaylayPen *pen, WaylayPoint at)
{
  path_circle(pen->cr, at, 1.1 * pen->radius + 5);
  stroke_keeping_path(pen->cr, pen->palette->paper, 4);
  stroke_keeping_path(pen->cr, pen->palette->enemy, 2);
  cairo_new_path(pen->cr);
}

void
waylay_mark_capture(const WaylayPen *pen, WaylayPoint at)
{
  enum {
    N_CORNERS = 20
  };

  for (int i = 0; i < N_CORNERS; i++) {
    const double radius = pen->radius * (i % 2 == 0 ? 2.7 : 1.7);
    const double angle = 2 * G_PI * i / N_CORNERS;

    cairo_line_to(pen->cr, at.x + radius * cos(angle), at.y + radius * sin(angle));
  }
  cairo_close_path(pen->cr);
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
  };

  waylay_set_colour(pen->cr, styles[line].colour, 1);
  cairo_set_line_width(pen->cr, styles[line].width);
  cairo_set_dash(pen->cr, styles[line].dashes, styles[line].dashes[0] > 0 ? 2 : 0, 0);
}
