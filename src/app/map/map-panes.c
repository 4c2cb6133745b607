#include "app/map/map-panes.h"

#include "render/rulers.h"

#define CAPTION_HEIGHT 24
#define LARGE_CAPTION_HEIGHT 36

static const WaylayGrid *
grid_of(WaylayMapPanes *self)
{
  return waylay_session_get_level(self->session)->grid;
}

int
waylay_map_panes_get_caption_height(WaylayMapPanes *self)
{
  if (waylay_session_get_n_panes(self->session) == 1)
    return 0;
  return waylay_session_is_presenting(self->session) ? LARGE_CAPTION_HEIGHT : CAPTION_HEIGHT;
}

WaylayPoint
waylay_map_panes_get_inset(WaylayMapPanes *self)
{
  WaylayPoint inset = {0, 0};

  if (waylay_map_panes_is_in(self, WAYLAY_MODE_SEARCH))
    inset = waylay_rulers_measure(grid_of(self), waylay_session_is_presenting(self->session));
  inset.y += waylay_map_panes_get_caption_height(self);
  return inset;
}

static WaylayViewport
fit_pane(WaylayMapPanes *self, int n_columns, int n_rows)
{
  const WaylayPoint inset = waylay_map_panes_get_inset(self);
  const int width = gtk_widget_get_allocated_width(self->widget) / n_columns - (int)inset.x;
  const int height = gtk_widget_get_allocated_height(self->widget) / n_rows - (int)inset.y;

  return waylay_viewport_fit(grid_of(self), MAX(width, 1), MAX(height, 1),
                             gtk_widget_get_scale_factor(self->widget));
}

WaylayViewport *
waylay_map_panes_get_viewport(WaylayMapPanes *self)
{
  const int n_panes = (int)waylay_session_get_n_panes(self->session);
  const WaylayViewport beside = fit_pane(self, n_panes, 1);
  const WaylayViewport stacked = fit_pane(self, 1, n_panes);
  WaylayViewport *viewport = &self->viewport;
  WaylayViewport whole;
  WaylayPoint recentre;

  self->is_stacked = stacked.cell_size > beside.cell_size;
  whole = self->is_stacked ? stacked : beside;
  self->is_zoomed = self->is_zoomed && viewport->cell_size > whole.cell_size &&
                    viewport->device_scale == whole.device_scale;
  if (!self->is_zoomed) {
    *viewport = whole;
    return viewport;
  }
  recentre =
      (WaylayPoint){(whole.width - viewport->width) / 2.0, (whole.height - viewport->height) / 2.0};
  viewport->width = whole.width;
  viewport->height = whole.height;
  waylay_viewport_pan(viewport, grid_of(self), recentre);
  return viewport;
}

WaylayPoint
waylay_map_panes_get_origin(WaylayMapPanes *self, guint pane)
{
  const WaylayViewport *viewport = waylay_map_panes_get_viewport(self);
  const WaylayPoint inset = waylay_map_panes_get_inset(self);

  if (self->is_stacked)
    return (WaylayPoint){inset.x, inset.y + pane * (inset.y + viewport->height)};
  return (WaylayPoint){inset.x + pane * (inset.x + viewport->width), inset.y};
}

WaylayPoint
waylay_map_panes_within(WaylayMapPanes *self, guint pane, WaylayPoint point)
{
  const WaylayPoint origin = waylay_map_panes_get_origin(self, pane);

  return (WaylayPoint){point.x - origin.x, point.y - origin.y};
}

guint
waylay_map_panes_find(WaylayMapPanes *self, WaylayPoint point)
{
  const guint last = waylay_session_get_n_panes(self->session) - 1;
  const WaylayPoint within = waylay_map_panes_within(self, last, point);

  return within.x >= 0 && within.y >= 0 ? last : 0;
}

void
waylay_map_panes_zoom(WaylayMapPanes *self, gboolean in, WaylayPoint pivot)
{
  self->is_zoomed =
      waylay_viewport_zoom(waylay_map_panes_get_viewport(self), grid_of(self), in, pivot);
  gtk_widget_queue_draw(self->widget);
}

void
waylay_map_panes_pan(WaylayMapPanes *self, WaylayPoint offset)
{
  waylay_viewport_pan(waylay_map_panes_get_viewport(self), grid_of(self), offset);
  gtk_widget_queue_draw(self->widget);
}

void
waylay_map_panes_reveal(WaylayMapPanes *self, WaylayCell cell)
{
  waylay_viewport_reveal(waylay_map_panes_get_viewport(self), grid_of(self), cell);
  gtk_widget_queue_draw(self->widget);
}

void
waylay_map_panes_fit(WaylayMapPanes *self)
{
  self->is_zoomed = FALSE;
  gtk_widget_queue_draw(self->widget);
}
