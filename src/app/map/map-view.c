#include "app/map/map-view.h"

#include "app/map/map-drawing.h"
#include "app/map/map-keys.h"
#include "app/map/map-pointer.h"
#include "app/preferences.h"
#include "session/view.h"

#define MIN_SIDE 300
#define NATURAL_SIDE 600

struct _WaylayMapView {
  GtkDrawingArea parent_instance;
  WaylayMapPanes panes;
  WaylayMapDrawing *drawing;
  WaylayMapPointer *pointer;
  WaylayMapKeys *keys;
};

G_DEFINE_FINAL_TYPE(WaylayMapView, waylay_map_view, GTK_TYPE_DRAWING_AREA)

void
waylay_map_view_attach(WaylayMapView *self, WaylaySession *session)
{
  self->panes = (WaylayMapPanes){.widget = GTK_WIDGET(self), .session = g_object_ref(session)};
  self->drawing = waylay_map_drawing_new(&self->panes);
  self->pointer = waylay_map_pointer_new(&self->panes);
  self->keys = waylay_map_keys_new(&self->panes);
  waylay_model_observe(session, self, G_CALLBACK(gtk_widget_queue_draw));
  g_signal_connect_object(waylay_session_get_document(session), "replaced",
                          G_CALLBACK(waylay_map_view_fit), self, G_CONNECT_SWAPPED);
}

void
waylay_map_view_zoom(WaylayMapView *self, gboolean in)
{
  const WaylayViewport *viewport = waylay_map_panes_get_viewport(&self->panes);
  const WaylaySpot *spot = waylay_session_get_pointed(self->panes.session);

  waylay_map_panes_zoom(&self->panes, in,
                        spot != NULL
                            ? waylay_viewport_centre(viewport, spot->cell)
                            : (WaylayPoint){viewport->width / 2.0, viewport->height / 2.0});
}

void
waylay_map_view_fit(WaylayMapView *self)
{
  waylay_map_panes_fit(&self->panes);
}

void
waylay_map_view_pan(WaylayMapView *self, WaylayPoint offset)
{
  waylay_map_panes_pan(&self->panes, offset);
}

WaylayPicture
waylay_map_view_get_picture(WaylayMapView *self)
{
  WaylaySession *session = self->panes.session;
  WaylayPicture picture = {
      .n_panes = waylay_session_get_n_panes(session),
      .palette = waylay_preferences_get_palette(GTK_WIDGET(self)),
      .legend = waylay_view_get_legend(session),
  };

  for (guint pane = 0; pane < picture.n_panes; pane++)
    picture.panes[pane] = (WaylayPane){.scene = waylay_view_get_scene(session, pane),
                                       .viewport = *waylay_map_panes_get_viewport(&self->panes)};
  return picture;
}

static void
get_preferred_side(G_GNUC_UNUSED GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = MIN_SIDE;
  *natural = NATURAL_SIDE;
}

static void
waylay_map_view_destroy(GtkWidget *widget)
{
  WaylayMapView *self = WAYLAY_MAP_VIEW(widget);

  g_clear_pointer(&self->keys, waylay_map_keys_free);
  g_clear_pointer(&self->pointer, waylay_map_pointer_free);
  g_clear_pointer(&self->drawing, waylay_map_drawing_free);
  g_clear_object(&self->panes.session);
  GTK_WIDGET_CLASS(waylay_map_view_parent_class)->destroy(widget);
}

static void
waylay_map_view_class_init(WaylayMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->destroy = waylay_map_view_destroy;
  widget_class->get_preferred_width = get_preferred_side;
  widget_class->get_preferred_height = get_preferred_side;
  gtk_widget_class_set_css_name(widget_class, "mapview");
}

static void
waylay_map_view_init(G_GNUC_UNUSED WaylayMapView *self)
{
}
