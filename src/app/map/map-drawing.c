#include "app/map/map-drawing.h"

#include "app/preferences.h"
#include "render/draw.h"
#include "render/marks.h"
#include "render/rulers.h"
#include "render/text.h"
#include "session/edit/aiming.h"
#include "session/view.h"

#include <math.h>

#define MAX_GLIDE_MS 200
#define FLASH_MS 700
#define CAPTION_TYPE_SHARE 0.55 /* of the caption's height */

struct WaylayMapDrawing {
  WaylayMapPanes *panes;
  guint flash_timeout;
  guint glide_callback;
  guint glide_tick;
  gint64 glide_end;
  gint64 glide_length;
};

static double
glide_left(const WaylayMapDrawing *self, const WaylayScene *scene)
{
  if (self->glide_callback == 0 || scene->moment == NULL || scene->moment->tick != self->glide_tick)
    return 0;
  return CLAMP((double)(self->glide_end - g_get_monotonic_time()) / (double)self->glide_length, 0,
               1);
}

static gboolean
on_frame(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock, gpointer data)
{
  WaylayMapDrawing *self = data;

  gtk_widget_queue_draw(widget);
  if (g_get_monotonic_time() < self->glide_end)
    return G_SOURCE_CONTINUE;
  self->glide_callback = 0;
  return G_SOURCE_REMOVE;
}

static void
start_glide(WaylayMapDrawing *self, WaylayChase *chase)
{
  GtkWidget *widget = self->panes->widget;
  const guint interval = waylay_clock_get_interval(waylay_session_get_clock(self->panes->session));
  gboolean animates;

  g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &animates, NULL);
  if (!animates)
    return;
  self->glide_tick = waylay_chase_get_moment(chase)->tick;
  self->glide_length = MIN(interval, MAX_GLIDE_MS) * G_TIME_SPAN_MILLISECOND;
  self->glide_end = g_get_monotonic_time() + self->glide_length;
  if (self->glide_callback == 0)
    self->glide_callback = gtk_widget_add_tick_callback(widget, on_frame, self, NULL);
}

static gboolean
end_flash(gpointer data)
{
  WaylayMapDrawing *self = data;

  self->flash_timeout = 0;
  gtk_widget_queue_draw(self->panes->widget);
  return G_SOURCE_REMOVE;
}

static void
start_flash(WaylayMapDrawing *self)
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

/* In Edit it outlines what the brush would cover. */
static void
draw_cursor(WaylayMapPanes *panes, const WaylayCanvas *canvas, const WaylayPen *pen,
            WaylayCell cell)
{
  const WaylayBrush brush = waylay_editor_get_brush(waylay_session_get_editor(panes->session));
  const gboolean is_broad =
      waylay_map_panes_is_in(panes, WAYLAY_MODE_EDIT) && waylay_tool_has_size(brush.tool);
  const int cells = is_broad ? brush.size : 1;
  const double size = canvas->viewport->cell_size;
  const double off_centre = cells % 2 == 0 ? size / 2 : 0;
  const WaylayPoint at = waylay_viewport_centre(canvas->viewport, cell);

  waylay_mark_frame(pen, (WaylayPoint){at.x + off_centre, at.y + off_centre}, cells * size + 4,
                    canvas->palette->enemy_route);
}

static void
draw_band(const WaylayCanvas *canvas, const WaylayDrag *drag)
{
  const WaylayPoint from = waylay_viewport_centre(canvas->viewport, drag->anchor);
  const WaylayPoint to = waylay_viewport_centre(canvas->viewport, drag->cell);
  const double size = canvas->viewport->cell_size;
  cairo_t *cr = canvas->cr;

  cairo_rectangle(cr, MIN(from.x, to.x) - size / 2, MIN(from.y, to.y) - size / 2,
                  fabs(to.x - from.x) + size, fabs(to.y - from.y) + size);
  waylay_set_colour(cr, canvas->palette->hero_route, 0.18);
  cairo_fill_preserve(cr);
  waylay_set_colour(cr, canvas->palette->hero_route, 1);
  cairo_set_line_width(cr, 2);
  cairo_stroke(cr);
}

static void
draw_editing(WaylayEditor *editor, const WaylayCanvas *canvas)
{
  const WaylayOverlays *overlays = canvas->scene->overlays;
  const WaylayHandles handles = waylay_editor_get_handles(editor, overlays);
  const WaylayLevel *level = waylay_editor_get_level(editor);
  const WaylayDrag *drag = waylay_editor_get_drag(editor);

  waylay_draw_handles(canvas, &handles);
  for (guint i = 0; i < level->n_enemies; i++) {
    const int unreached = waylay_find_unreached_stop(&level->enemies[i], overlays);

    if (unreached != WAYLAY_NO_STOP)
      waylay_draw_warning(canvas, level->enemies[i].route->stops[unreached].cell);
  }
  if (drag != NULL && drag->frames)
    draw_band(canvas, drag);
}

static void
draw_feedback(WaylayMapDrawing *self, const WaylayCanvas *canvas)
{
  WaylayMapPanes *panes = self->panes;
  const WaylayPen pen = waylay_pen_for(canvas->cr, canvas->palette, canvas->viewport->cell_size);
  const WaylaySpot *pointed = waylay_session_get_pointed(panes->session);
  const gboolean edits = waylay_map_panes_is_in(panes, WAYLAY_MODE_EDIT);

  /* A search marks the cell itself. */
  if (pointed != NULL && (panes->by_keyboard || edits) && canvas->scene->search.trace == NULL)
    draw_cursor(panes, canvas, &pen, pointed->cell);
  if (edits)
    draw_editing(waylay_session_get_editor(panes->session), canvas);
  if (self->flash_timeout != 0)
    draw_flash(canvas, &pen,
               waylay_messages_get_refused(waylay_session_get_messages(panes->session)));
}

/* The preview of a fix is another level than the one that is being edited. */
static void
draw_map(WaylayMapDrawing *self, const WaylayCanvas *canvas, gboolean is_preview)
{
  cairo_save(canvas->cr);
  cairo_rectangle(canvas->cr, 0, 0, canvas->viewport->width, canvas->viewport->height);
  cairo_clip(canvas->cr);
  waylay_scene_draw_edge(canvas);
  waylay_scene_draw(canvas);
  if (!is_preview)
    draw_feedback(self, canvas);
  cairo_restore(canvas->cr);
}

/* It sits on the rulers, which sit on the map. */
static void
draw_caption(WaylayMapPanes *panes, const WaylayCanvas *canvas, guint pane)
{
  const WaylayPoint inset = waylay_map_panes_get_inset(panes);
  const double height = waylay_map_panes_get_caption_height(panes);
  const double width = inset.x + canvas->viewport->width;
  const double top = MAX(canvas->viewport->origin.y, 0) - inset.y;
  g_autofree char *caption = waylay_view_dup_caption(panes->session, pane);
  g_autoptr(PangoLayout) layout = waylay_text_layout_new(canvas->cr, CAPTION_TYPE_SHARE * height);

  cairo_rectangle(canvas->cr, -inset.x, top, width - 1, height);
  waylay_set_colour(canvas->cr, canvas->palette->paper, 1);
  cairo_fill(canvas->cr);
  pango_layout_set_width(layout, (int)(width - height / 2) * PANGO_SCALE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  waylay_set_colour(canvas->cr, canvas->palette->ink, 1);
  waylay_text_draw(canvas->cr, layout, caption,
                   (WaylayPoint){height / 4 - inset.x, top + height / 2}, (WaylayPoint){0, 0.5});
}

static WaylayColour
text_colour(GtkWidget *widget)
{
  GtkStyleContext *style = gtk_widget_get_style_context(widget);
  GdkRGBA colour;

  gtk_style_context_get_color(style, gtk_style_context_get_state(style), &colour);
  return (WaylayColour)(255 * colour.red) << 16 | (WaylayColour)(255 * colour.green) << 8 |
         (WaylayColour)(255 * colour.blue);
}

static void
draw_pane(WaylayMapDrawing *self, cairo_t *cr, guint pane, const WaylayPalette *palette)
{
  WaylayMapPanes *panes = self->panes;
  const WaylayPoint origin = waylay_map_panes_get_origin(panes, pane);
  WaylayScene scene = waylay_view_get_scene(panes->session, pane);
  const WaylayCanvas canvas = {cr, &scene, waylay_map_panes_get_viewport(panes), palette};

  scene.glide = glide_left(self, &scene);
  cairo_save(cr);
  cairo_translate(cr, origin.x, origin.y);
  draw_map(self, &canvas,
           waylay_explanation_show_preview(waylay_session_get_explanation(panes->session), &scene));
  if (waylay_map_panes_is_in(panes, WAYLAY_MODE_SEARCH))
    waylay_draw_rulers(&canvas, waylay_session_is_presenting(panes->session),
                       text_colour(panes->widget));
  if (waylay_session_get_n_panes(panes->session) > 1)
    draw_caption(panes, &canvas, pane);
  cairo_restore(cr);
}

static gboolean
on_draw(WaylayMapDrawing *self, cairo_t *cr, GtkWidget *widget)
{
  GtkStyleContext *style = gtk_widget_get_style_context(widget);
  const WaylayPalette palette = waylay_preferences_get_palette(widget);
  const int width = gtk_widget_get_allocated_width(widget);
  const int height = gtk_widget_get_allocated_height(widget);

  gtk_render_background(style, cr, 0, 0, width, height);
  for (guint pane = 0; pane < waylay_session_get_n_panes(self->panes->session); pane++)
    draw_pane(self, cr, pane, &palette);
  if (gtk_widget_has_visible_focus(widget))
    gtk_render_focus(style, cr, 0, 0, width, height);
  return GDK_EVENT_STOP;
}

WaylayMapDrawing *
waylay_map_drawing_new(WaylayMapPanes *panes)
{
  WaylayMapDrawing *self = g_new0(WaylayMapDrawing, 1);

  self->panes = panes;
  g_signal_connect_swapped(panes->widget, "draw", G_CALLBACK(on_draw), self);
  g_signal_connect_swapped(waylay_session_get_chase(panes->session), "ticked",
                           G_CALLBACK(start_glide), self);
  g_signal_connect_swapped(waylay_session_get_messages(panes->session), "refused",
                           G_CALLBACK(start_flash), self);
  return self;
}

void
waylay_map_drawing_free(WaylayMapDrawing *self)
{
  WaylayMapPanes *panes = self->panes;

  g_signal_handlers_disconnect_by_data(panes->widget, self);
  g_signal_handlers_disconnect_by_data(waylay_session_get_chase(panes->session), self);
  g_signal_handlers_disconnect_by_data(waylay_session_get_messages(panes->session), self);
  g_clear_handle_id(&self->flash_timeout, g_source_remove);
  if (self->glide_callback != 0)
    gtk_widget_remove_tick_callback(panes->widget, self->glide_callback);
  g_free(self);
}
