/* The shape of an object, measured in cells, and which cells it covers. */
#pragma once

#include "core/art.h"

typedef enum {
  WAYLAY_SHAPE_BOX, /* a point is one with no size */
  WAYLAY_SHAPE_ELLIPSE,
  WAYLAY_SHAPE_CAPSULE,
  WAYLAY_SHAPE_POLYGON,
  WAYLAY_SHAPE_POLYLINE,
} WaylayShapeKind;

typedef struct {
  WaylayShapeKind kind;
  WaylayFrame frame; /* of the first three */
  GArray *points;    /* of the last two: at least one WaylayVector. Otherwise NULL. */
} WaylayShape;

/* The cells of row @y from @left up to, but not including, @right. */
typedef struct {
  int y;
  int left;
  int right;
} WaylayStrip;

/* A point far off any map gives a cell that is too. */
WaylayCell waylay_cell_under(WaylayVector point);

/* The first of @count cells in a line whose centre is at @edge or beyond; or @count. */
int waylay_first_cell_from(double edge, int count);

WaylayVector waylay_shape_centre(const WaylayShape *shape);

/* The cells of a @width × @height map whose centres lie in @shape, once it has been widened to a
 * cell: a GArray of WaylayStrip in reading order, none overlapping. The work is taken from
 * *@budget, and the result is incomplete if that falls below 0. */
GArray *waylay_shape_cover(const WaylayShape *shape, int width, int height, gint64 *budget);
