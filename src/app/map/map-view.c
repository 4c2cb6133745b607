/* The widget itself, and which part of the map it shows. */
#include "app/map/map-view-private.h"

#define MIN_SIDE 300
#define NATURAL_SIDE 600

G_DEFINE_FINAL_TYPE(WaylayMapView, waylay_map_view, GTK_TYPE_DRAWING_AREA)

const WaylayGrid *
waylay_map_view_get_grid(WaylayMapView *self)
{
  return waylay_session_get_level(self->session)->grid;
}

static int
caption_height(WaylayMapView *self)
{
  return waylay_session_get_n_panes(self->session) > 1 ? WAYLAY_CAPTION_HEIGHT : 0;
}

/* Panes stand side by side, unless one above the other gives larger cells. */
static WaylayViewport
fit_pane(WaylayMapView *self)
{
  const WaylayGrid *grid = waylay_map_view_get_grid(self);
  const int n_panes = (int)waylay_session_get_n_panes(self->session);
  const int width = gtk_widget_get_allocated_width(GTK_WIDGET(self));
  const int height = gtk_widget_get_allocated_height(GTK_WIDGET(self));
  const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  const WaylayViewport beside =
      waylay_viewport_fit(grid, width / n_panes, MAX(height - caption_height(self), 1), scale);
  const WaylayViewport above =
      waylay_viewport_fit(grid, width, MAX(height / n_panes - caption_height(self), 1), scale);

  return above.cell_size > beside.cell_size ? above : beside;
}

WaylayPoint
waylay_map_view_get_pane_origin(WaylayMapView *self, guint pane)
{
  const WaylayViewport *viewport = waylay_map_view_get_viewport(self);
  const int caption = caption_height(self);

  if (viewport->width == gtk_widget_get_allocated_width(GTK_WIDGET(self)))
    return (WaylayPoint){0, caption + pane * (caption + viewport->height)};
  return (WaylayPoint){pane * viewport->width, caption};
}

WaylayViewport *
waylay_map_view_get_viewport(WaylayMapView *self)
{
  const WaylayGrid *grid = waylay_map_view_get_grid(self);
  const WaylayViewport whole = fit_pane(self);
  WaylayViewport *viewport = &self->viewport;
  const WaylayPoint recentre = {(whole.width - viewport->width) / 2.0,
                                (whole.height - viewport->height) / 2.0};

  self->zoomed = self->zoomed && viewport->cell_size > whole.cell_size &&
                 viewport->device_scale == whole.device_scale;
  if (self->zoomed) {
    viewport->width = whole.width;
    viewport->height = whole.height;
    waylay_viewport_pan(viewport, grid, recentre);
  } else {
    *viewport = whole;
  }
  return viewport;
}

void
waylay_map_view_zoom_at(WaylayMapView *self, gboolean in, WaylayPoint pivot)
{
  self->zoomed = waylay_viewport_zoom(waylay_map_view_get_viewport(self),
                                      waylay_map_view_get_grid(self), in, pivot);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
waylay_map_view_zoom(WaylayMapView *self, gboolean in)
{
  const WaylayViewport *viewport = waylay_map_view_get_viewport(self);
  const WaylaySpot *spot = waylay_session_get_pointed(self->session);

  waylay_map_view_zoom_at(self, in,
                          spot != NULL
                              ? waylay_viewport_centre(viewport, spot->cell)
                              : (WaylayPoint){viewport->width / 2.0, viewport->height / 2.0});
}

void
waylay_map_view_fit(WaylayMapView *self)
{
  self->zoomed = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
waylay_map_view_attach(WaylayMapView *self, WaylaySession *session)
{
  self->session = g_object_ref(session);
  waylay_model_observe(session, self, G_CALLBACK(gtk_widget_queue_draw));
  g_signal_connect_object(waylay_session_get_document(session), "replaced",
                          G_CALLBACK(waylay_map_view_fit), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(waylay_session_get_chase(session), "ticked",
                          G_CALLBACK(waylay_map_view_start_glide), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(waylay_session_get_messages(session), "refused",
                          G_CALLBACK(waylay_map_view_start_flash), self, G_CONNECT_SWAPPED);
}

static void
get_preferred_side(G_GNUC_UNUSED GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = MIN_SIDE;
  *natural = NATURAL_SIDE;
}

static void
waylay_map_view_finalize(GObject *object)
{
  WaylayMapView *self = WAYLAY_MAP_VIEW(object);

  g_clear_handle_id(&self->flash_timeout, g_source_remove);
  g_clear_object(&self->session);
  G_OBJECT_CLASS(waylay_map_view_parent_class)->finalize(object);
}

static void
waylay_map_view_class_init(WaylayMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = waylay_map_view_finalize;
  widget_class->get_preferred_width = get_preferred_side;
  widget_class->get_preferred_height = get_preferred_side;
  gtk_widget_class_set_css_name(widget_class, "mapview");
  waylay_map_view_class_init_drawing(widget_class);
  waylay_map_view_class_init_pointer(widget_class);
  waylay_map_view_class_init_keys(widget_class);
}

static void
waylay_map_view_init(WaylayMapView *self)
{
  gtk_widget_add_events(GTK_WIDGET(self), GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                              GDK_POINTER_MOTION_MASK | GDK_ENTER_NOTIFY_MASK |
                                              GDK_LEAVE_NOTIFY_MASK | GDK_SCROLL_MASK |
                                              GDK_SMOOTH_SCROLL_MASK);
}
