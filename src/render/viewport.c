#include "render/viewport.h"

#include <math.h>

#define ZOOM_NOTCH 1.3
#define MAX_CELL_SIZE 120.0

/* Below two pixels a cell, rounding down would give away up to half of the view. */
static double
snap_size(double size, int device_scale)
{
  const double pixels = size * device_scale;

  return pixels >= 2 ? floor(pixels) / device_scale : size;
}

/* Centres a map that is smaller than the view, and keeps a larger one covering it. It counts in
 * device pixels, since thirds of a unit would not add up exactly. */
static double
settle(const WaylayViewport *viewport, double origin, int n_cells, int view_length)
{
  const int scale = viewport->device_scale;
  const double slack = view_length * scale - n_cells * (viewport->cell_size * scale);

  return floor(slack >= 0 ? slack / 2 : CLAMP(origin * scale, slack, 0)) / scale;
}

void
waylay_viewport_pan(WaylayViewport *viewport, const WaylayGrid *grid, WaylayPoint offset)
{
  viewport->origin.x =
      settle(viewport, viewport->origin.x + offset.x, grid->width, viewport->width);
  viewport->origin.y =
      settle(viewport, viewport->origin.y + offset.y, grid->height, viewport->height);
}

WaylayViewport
waylay_viewport_fit(const WaylayGrid *grid, int width, int height, int device_scale)
{
  const double size =
      MIN((double)MAX(width, 1) / grid->width, (double)MAX(height, 1) / grid->height);
  WaylayViewport viewport = {.width = width,
                             .height = height,
                             .device_scale = device_scale,
                             .cell_size = snap_size(size, device_scale)};

  waylay_viewport_pan(&viewport, grid, (WaylayPoint){0, 0});
  return viewport;
}

gboolean
waylay_viewport_zoom(WaylayViewport *viewport, const WaylayGrid *grid, gboolean in,
                     WaylayPoint pivot)
{
  const int scale = viewport->device_scale;
  const double smallest =
      waylay_viewport_fit(grid, viewport->width, viewport->height, scale).cell_size;
  const double before = viewport->cell_size;
  const double whole_pixel_more = before * scale >= 2 ? before + 1.0 / scale : before;
  const double wanted = in ? MAX(before * ZOOM_NOTCH, whole_pixel_more) : before / ZOOM_NOTCH;
  const double after = MAX(snap_size(MIN(wanted, MAX_CELL_SIZE), scale), smallest);
  const double shrink = 1 - after / before;

  viewport->cell_size = after;
  waylay_viewport_pan(viewport, grid,
                      (WaylayPoint){(pivot.x - viewport->origin.x) * shrink,
                                    (pivot.y - viewport->origin.y) * shrink});
  return after > smallest;
}

void
waylay_viewport_reveal(WaylayViewport *viewport, const WaylayGrid *grid, WaylayCell cell)
{
  const WaylayPoint centre = waylay_viewport_centre(viewport, cell);
  const double margin = viewport->cell_size;

  waylay_viewport_pan(viewport, grid,
                      (WaylayPoint){CLAMP(centre.x, margin, viewport->width - margin) - centre.x,
                                    CLAMP(centre.y, margin, viewport->height - margin) - centre.y});
}

WaylayCell
waylay_viewport_cell_at(const WaylayViewport *viewport, WaylayPoint point)
{
  return (WaylayCell){(int)floor((point.x - viewport->origin.x) / viewport->cell_size),
                      (int)floor((point.y - viewport->origin.y) / viewport->cell_size)};
}

void
waylay_viewport_visible(const WaylayViewport *viewport, const WaylayGrid *grid, WaylayCell *first,
                        WaylayCell *last)
{
  const WaylayCell top_left = waylay_viewport_cell_at(viewport, (WaylayPoint){0, 0});
  const WaylayCell bottom_right =
      waylay_viewport_cell_at(viewport, (WaylayPoint){viewport->width, viewport->height});

  *first = (WaylayCell){MAX(top_left.x, 0), MAX(top_left.y, 0)};
  *last = (WaylayCell){MIN(bottom_right.x, grid->width - 1), MIN(bottom_right.y, grid->height - 1)};
}
