/* A position on the map. X is the column and Y the row, both from 0 at the top left. */
#pragma once

#include <glib.h>

typedef struct {
  int x;
  int y;
} WaylayCell;

static inline gboolean
waylay_cell_equal(WaylayCell a, WaylayCell b)
{
  return a.x == b.x && a.y == b.y;
}

/* The square of the straight-line distance, which compares exactly. */
static inline int
waylay_cell_distance_squared(WaylayCell a, WaylayCell b)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* An empty GArray of WaylayCell: the form of every route and trail. */
GArray *waylay_cells_new(void);
