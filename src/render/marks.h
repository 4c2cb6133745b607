/* The shapes that stand for things, drawn alike on the map and in the legend. Each differs from
 * the others in form as well as colour, and is outlined to stand out on any cell. */
#pragma once

#include "core/entity.h"
#include "render/palette.h"
#include "render/viewport.h"

typedef enum {
  WAYLAY_LINE_HERO_ROUTE,    /* solid */
  WAYLAY_LINE_HERO_TRAIL,    /* broad squares */
  WAYLAY_LINE_ENEMY_ROUTE,   /* dashes */
  WAYLAY_LINE_ENEMY_TRAIL,   /* fine dots */
  WAYLAY_LINE_JUMP,          /* a hairline */
  WAYLAY_LINE_SCAN,          /* a dotted one */
  WAYLAY_LINE_ROUND,         /* thin dashes */
  WAYLAY_LINE_FAILING_ROUTE, /* short dashes, in the colour of ink */
  WAYLAY_LINE_SIGHT,
} WaylayLine;

/* A pen for marks of one size. */
typedef struct {
  cairo_t *cr;
  const WaylayPalette *palette;
  double radius;     /* of a piece */
  double line_width; /* of a route */
} WaylayPen;

/* Pieces stay large enough to see when cells are tiny. */
WaylayPen waylay_pen_for(cairo_t *cr, const WaylayPalette *palette, double cell_size);
double waylay_piece_radius(double cell_size);

void waylay_mark_hero(const WaylayPen *pen, WaylayPoint at);
void waylay_mark_target(const WaylayPen *pen, WaylayPoint at);
void waylay_mark_enemy(const WaylayPen *pen, WaylayPoint at, WaylayKind kind,
                       WaylayDirection facing);
void waylay_mark_culprit(const WaylayPen *pen, WaylayPoint at);
void waylay_mark_failure(const WaylayPen *pen, WaylayPoint at);
void waylay_mark_tightest(const WaylayPen *pen, WaylayPoint at);
void waylay_mark_forced(const WaylayPen *pen, WaylayPoint at);
void waylay_mark_selection(const WaylayPen *pen, WaylayPoint at);
void waylay_mark_capture(const WaylayPen *pen, WaylayPoint at);
void waylay_mark_wait(const WaylayPen *pen, WaylayPoint at);
void waylay_mark_jump_point(const WaylayPen *pen, WaylayPoint at, gboolean is_closed);

/* A square outline with sides of @size, for the cell that is being expanded or pointed at. */
void waylay_mark_frame(const WaylayPen *pen, WaylayPoint at, double size, WaylayColour colour);

/* Adds to the path a triangle of @size that points along @direction, which need not be a unit. */
void waylay_path_arrowhead(cairo_t *cr, WaylayPoint at, WaylayPoint direction, double size);

/* A star, or with a large enough inner radius a polygon. */
typedef struct {
  int n_points;
  double outer; /* as shares of the radius */
  double inner;
  double degrees; /* of the first point, clockwise from north */
} WaylayStar;

void waylay_path_star(cairo_t *cr, WaylayPoint at, double radius, WaylayStar star);

/* Fills the path, with a dark and a light edge: one of the two shows against any background. */
void waylay_fill_outlined(const WaylayPen *pen, WaylayColour colour);

/* Sets the colour, width and dashes of @line. */
void waylay_pen_set_line(const WaylayPen *pen, WaylayLine line);
