/* Draws the scene, and over it what belongs to the window alone: cursor, flash and captions. */
#include "app/map/map-view-private.h"
#include "app/preferences.h"
#include "render/marks.h"
#include "render/text.h"

#define MAX_GLIDE_MS 200
#define FLASH_MS 700
#define CAPTION_SIZE 13

static double
glide_left(WaylayMapView *self, const WaylayScene *scene)
{
  if (self->glide_callback == 0 || scene->moment == NULL || scene->moment->tick != self->glide_tick)
    return 0;
  return CLAMP((double)(self->glide_end - g_get_monotonic_time()) / (double)self->glide_length, 0,
               1);
}

static gboolean
on_frame(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, G_GNUC_UNUSED gpointer data)
{
  WaylayMapView *self = WAYLAY_MAP_VIEW(widget);

  gtk_widget_queue_draw(widget);
  if (g_get_monotonic_time() < self->glide_end)
    return G_SOURCE_CONTINUE;
  self->glide_callback = 0;
  return G_SOURCE_REMOVE;
}

void
waylay_map_view_start_glide(WaylayMapView *self)
{
  WaylayChase *chase = waylay_session_get_chase(self->session);
  gboolean animates;

  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &animates, NULL);
  if (!animates)
    return;
  self->glide_tick = waylay_chase_get_moment(chase)->tick;
  self->glide_length =
      MIN(waylay_chase_get_interval(chase), MAX_GLIDE_MS) * G_TIME_SPAN_MILLISECOND;
  self->glide_end = g_get_monotonic_time() + self->glide_length;
  if (self->glide_callback == 0)
    self->glide_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

static gboolean
end_flash(gpointer data)
{
  WaylayMapView *self = data;

  self->flash_timeout = 0;
  gtk_widget_queue_draw(data);
  return G_SOURCE_REMOVE;
}

void
waylay_map_view_start_flash(WaylayMapView *self)
{
  g_clear_handle_id(&self->flash_timeout, g_source_remove);
  self->flash_timeout = g_timeout_add(FLASH_MS, end_flash, self);
}

static void
draw_flash(const WaylayCanvas *canvas, const WaylayPen *pen, WaylayCell cell)
{
  const WaylayPoint at = waylay_viewport_centre(canvas->viewport, cell);
  const double size = canvas->viewport->cell_size;

  cairo_rectangle(canvas->cr, at.x - size / 2, at.y - size / 2, size, size);
  waylay_set_colour(canvas->cr, canvas->palette->alarm, 0.8);
  cairo_fill(canvas->cr);
  waylay_mark_frame(pen, at, size + 2 * pen->radius, canvas->palette->alarm);
}

/* In Edit mode it outlines what the brush would cover. A search's current cell has the ink. */
static void
draw_cursor(WaylayMapView *self, const WaylayCanvas *canvas, const WaylayPen *pen, WaylayCell cell)
{
  const WaylayBrush brush = waylay_editor_get_brush(waylay_session_get_editor(self->session));
  const gboolean is_broad = waylay_session_get_mode(self->session) == WAYLAY_MODE_EDIT &&
                            waylay_tool_has_size(brush.tool);
  const int cells = is_broad ? brush.size : 1;
  const double size = canvas->viewport->cell_size;
  const double off_centre = cells % 2 == 0 ? size / 2 : 0;
  const WaylayPoint at = waylay_viewport_centre(canvas->viewport, cell);

  waylay_mark_frame(pen, (WaylayPoint){at.x + off_centre, at.y + off_centre}, cells * size + 4,
                    canvas->palette->enemy_route);
}

static void
draw_caption(const WaylayCanvas *canvas, const char *caption)
{
  const WaylayViewport *viewport = canvas->viewport;
  const double top = MAX(viewport->origin.y, 0) - WAYLAY_CAPTION_HEIGHT;
  g_autoptr(PangoLayout) layout = waylay_text_layout_new(canvas->cr, CAPTION_SIZE);

  cairo_rectangle(canvas->cr, 0, top, viewport->width, WAYLAY_CAPTION_HEIGHT);
  waylay_set_colour(canvas->cr, canvas->palette->paper, 1);
  cairo_fill(canvas->cr);
  pango_layout_set_width(layout, (viewport->width - WAYLAY_CAPTION_HEIGHT / 2) * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  waylay_set_colour(canvas->cr, canvas->palette->ink, 1);
  waylay_text_draw(canvas->cr, layout, caption,
                   (WaylayPoint){WAYLAY_CAPTION_HEIGHT / 4.0, top + WAYLAY_CAPTION_HEIGHT / 2.0},
                   (WaylayPoint){0, 0.5});
}

static void
draw_pane(WaylayMapView *self, cairo_t *cr, guint pane, const WaylayPalette *palette)
{
  WaylayScene scene = waylay_session_get_scene(self->session, pane);
  const WaylayCanvas canvas = {cr, &scene, &self->viewport, palette};
  const WaylayPen pen = waylay_pen_for(cr, palette, self->viewport.cell_size);
  const WaylaySpot *pointed = waylay_session_get_pointed(self->session);

  scene.glide = glide_left(self, &scene);
  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, self->viewport.width, self->viewport.height);
  cairo_clip(cr);
  waylay_scene_draw_edge(&canvas);
  waylay_scene_draw(&canvas);
  if (self->flash_timeout != 0)
    draw_flash(&canvas, &pen,
               waylay_messages_get_refused(waylay_session_get_messages(self->session)));
  if (pointed != NULL &&
      (self->shows_cursor || waylay_session_get_mode(self->session) != WAYLAY_MODE_CHASE))
    draw_cursor(self, &canvas, &pen, pointed->cell);
  cairo_restore(cr);

  if (waylay_session_get_n_panes(self->session) > 1) {
    g_autofree char *caption = waylay_session_dup_caption(self->session, pane);

    draw_caption(&canvas, caption);
  }
  if (waylay_map_view_get_pane_origin(self, pane).x > 0) {
    cairo_rectangle(cr, 0, -WAYLAY_CAPTION_HEIGHT, 1,
                    WAYLAY_CAPTION_HEIGHT + self->viewport.height);
    waylay_set_colour(cr, palette->slowest, 1);
    cairo_fill(cr);
  }
}

static gboolean
draw(GtkWidget *widget, cairo_t *cr)
{
  WaylayMapView *self = WAYLAY_MAP_VIEW(widget);
  GtkStyleContext *style = gtk_widget_get_style_context(widget);
  const WaylayPalette palette = waylay_preferences_get_palette(widget);
  const int width = gtk_widget_get_allocated_width(widget);
  const int height = gtk_widget_get_allocated_height(widget);

  gtk_render_background(style, cr, 0, 0, width, height);
  for (guint pane = 0; pane < waylay_session_get_n_panes(self->session); pane++) {
    const WaylayPoint origin = waylay_map_view_get_pane_origin(self, pane);

    cairo_save(cr);
    cairo_translate(cr, origin.x, origin.y);
    draw_pane(self, cr, pane, &palette);
    cairo_restore(cr);
  }
  if (gtk_widget_has_visible_focus(widget))
    gtk_render_focus(style, cr, 0, 0, width, height);
  return GDK_EVENT_STOP;
}

void
waylay_map_view_class_init_drawing(GtkWidgetClass *klass)
{
  klass->draw = draw;
}

GBytes *
waylay_map_view_encode(WaylayMapView *self, const char *path, GError **error)
{
  g_autoptr(GPtrArray) captions = g_ptr_array_new_with_free_func(g_free);
  WaylayPicture picture = {
      .n_panes = waylay_session_get_n_panes(self->session),
      .palette = waylay_preferences_get_palette(GTK_WIDGET(self)),
      .legend = waylay_session_get_legend(self->session),
  };

  for (guint pane = 0; pane < picture.n_panes; pane++) {
    g_ptr_array_add(captions, waylay_session_dup_caption(self->session, pane));
    picture.panes[pane] = (WaylayPane){waylay_session_get_scene(self->session, pane),
                                       *waylay_map_view_get_viewport(self), captions->pdata[pane]};
  }
  return waylay_picture_encode(&picture, path, error);
}
