/* Which part of the map is shown, and how large. Lengths are in the user units of the Cairo
 * context, but cells are kept to whole device pixels, so that they stay square and crisp. */
#pragma once

#include "core/grid.h"

typedef struct {
  double x;
  double y;
} WaylayPoint;

typedef struct {
  int width;
  int height;
  int device_scale;
  double cell_size;
  WaylayPoint origin; /* the top left corner of cell (0, 0) */
} WaylayViewport;

/* The whole of @grid, centred and as large as fits. */
WaylayViewport waylay_viewport_fit(const WaylayGrid *grid, int width, int height, int device_scale);

/* One notch in or out, keeping what is under @pivot in place. Returns FALSE once that is back to
 * the whole map. */
gboolean waylay_viewport_zoom(WaylayViewport *viewport, const WaylayGrid *grid, gboolean in,
                              WaylayPoint pivot);

/* Moves the map by @offset, as far as it can go without leaving the view. */
void waylay_viewport_pan(WaylayViewport *viewport, const WaylayGrid *grid, WaylayPoint offset);

/* Pans as little as will bring @cell into view. */
void waylay_viewport_reveal(WaylayViewport *viewport, const WaylayGrid *grid, WaylayCell cell);

/* The result may be off the map. */
WaylayCell waylay_viewport_cell_at(const WaylayViewport *viewport, WaylayPoint point);

/* The first and last cells of @grid that show. */
void waylay_viewport_visible(const WaylayViewport *viewport, const WaylayGrid *grid,
                             WaylayCell *first, WaylayCell *last);

static inline WaylayPoint
waylay_viewport_centre(const WaylayViewport *viewport, WaylayCell cell)
{
  return (WaylayPoint){viewport->origin.x + (cell.x + 0.5) * viewport->cell_size,
                       viewport->origin.y + (cell.y + 0.5) * viewport->cell_size};
}

/* Whether @point is in view, or within @margin of it. */
static inline gboolean
waylay_viewport_shows(const WaylayViewport *viewport, WaylayPoint point, double margin)
{
  return point.x >= -margin && point.y >= -margin && point.x <= viewport->width + margin &&
         point.y <= viewport->height + margin;
}
