#include "app/import/original-view.h"

#define KEY_STEP 0.02
#define FINE_KEY_STEP 0.002
#define SIGHT_RADIUS 6

struct _WaylayOriginalView {
  GtkDrawingArea parent_instance;
  WaylayDraft *draft;
  GtkGesture *click;
  WaylayPoint sight; /* from 0 to 1 across the picture */
};

G_DEFINE_FINAL_TYPE(WaylayOriginalView, waylay_original_view, GTK_TYPE_DRAWING_AREA)

WaylayViewport
waylay_import_viewport(GtkWidget *widget, WaylayDraft *draft)
{
  return waylay_viewport_fit(waylay_loaded_get_grid(waylay_draft_get_loaded(draft)),
                             gtk_widget_get_allocated_width(widget),
                             gtk_widget_get_allocated_height(widget),
                             gtk_widget_get_scale_factor(widget));
}

static gboolean
has_picture(WaylayOriginalView *self)
{
  const WaylayLoaded *loaded = waylay_draft_get_loaded(self->draft);

  return loaded != NULL && loaded->picture != NULL;
}

static cairo_rectangle_t
get_frame(WaylayOriginalView *self)
{
  const WaylayGrid *grid = waylay_loaded_get_grid(waylay_draft_get_loaded(self->draft));
  const WaylayViewport viewport = waylay_import_viewport(GTK_WIDGET(self), self->draft);

  return (cairo_rectangle_t){viewport.origin.x, viewport.origin.y, viewport.cell_size * grid->width,
                             viewport.cell_size * grid->height};
}

/* Black inside white, so that it shows on any colour. */
static void
draw_sight(WaylayOriginalView *self, cairo_t *cr)
{
  const cairo_rectangle_t frame = get_frame(self);

  cairo_new_path(cr);
  cairo_arc(cr, frame.x + self->sight.x * frame.width, frame.y + self->sight.y * frame.height,
            SIGHT_RADIUS, 0, 2 * G_PI);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_set_line_width(cr, 4);
  cairo_stroke_preserve(cr);
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_set_line_width(cr, 2);
  cairo_stroke(cr);
}

static gboolean
waylay_original_view_draw(GtkWidget *widget, cairo_t *cr)
{
  WaylayOriginalView *self = WAYLAY_ORIGINAL_VIEW(widget);
  const WaylayBackdrop *backdrop =
      self->draft != NULL ? waylay_draft_get_backdrop(self->draft) : NULL;

  if (backdrop != NULL) {
    const WaylayViewport viewport = waylay_import_viewport(widget, self->draft);

    waylay_backdrop_draw(backdrop, cr, &viewport);
    if (gtk_widget_has_visible_focus(widget))
      draw_sight(self, cr);
  }
  return GDK_EVENT_STOP;
}

static void
pick(WaylayOriginalView *self)
{
  g_autofree char *symbol = waylay_draft_pick_colour(self->draft, self->sight.x, self->sight.y);

  if (symbol != NULL)
    g_signal_emit_by_name(self, "picked", symbol);
}

static void
on_pressed(WaylayOriginalView *self, G_GNUC_UNUSED int n_presses, double x, double y)
{
  cairo_rectangle_t frame;

  if (!has_picture(self))
    return;
  frame = get_frame(self);
  x = (x - frame.x) / frame.width;
  y = (y - frame.y) / frame.height;
  if (x >= 0 && x < 1 && y >= 0 && y < 1) {
    self->sight = (WaylayPoint){x, y};
    pick(self);
  }
}

static gboolean
waylay_original_view_key_press(GtkWidget *widget, GdkEventKey *event)
{
  WaylayOriginalView *self = WAYLAY_ORIGINAL_VIEW(widget);
  const guint key = event->keyval;
  const double step = event->state & GDK_SHIFT_MASK ? FINE_KEY_STEP : KEY_STEP;
  const int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    pick(self);
  else if (across == 0 && down == 0)
    return GTK_WIDGET_CLASS(waylay_original_view_parent_class)->key_press_event(widget, event);
  self->sight.x = CLAMP(self->sight.x + across * step, 0, 1);
  self->sight.y = CLAMP(self->sight.y + down * step, 0, 1);
  gtk_widget_queue_draw(widget);
  return GDK_EVENT_STOP;
}

static void
refresh(WaylayOriginalView *self)
{
  GtkWidget *widget = GTK_WIDGET(self);

  gtk_widget_set_can_focus(widget, has_picture(self));
  if (has_picture(self) && gtk_widget_get_realized(widget)) {
    g_autoptr(GdkCursor) cursor =
        gdk_cursor_new_from_name(gtk_widget_get_display(widget), "crosshair");

    gdk_window_set_cursor(gtk_widget_get_window(widget), cursor);
  }
  gtk_widget_queue_draw(widget);
}

static void
waylay_original_view_dispose(GObject *object)
{
  WaylayOriginalView *self = WAYLAY_ORIGINAL_VIEW(object);

  g_clear_object(&self->click);
  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data(self->draft, self);
  g_clear_object(&self->draft);
  G_OBJECT_CLASS(waylay_original_view_parent_class)->dispose(object);
}

static void
waylay_original_view_class_init(WaylayOriginalViewClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = waylay_original_view_dispose;
  GTK_WIDGET_CLASS(klass)->draw = waylay_original_view_draw;
  GTK_WIDGET_CLASS(klass)->key_press_event = waylay_original_view_key_press;
  g_signal_new("picked", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
waylay_original_view_init(WaylayOriginalView *self)
{
  self->sight = (WaylayPoint){0.5, 0.5};
  self->click = gtk_gesture_multi_press_new(GTK_WIDGET(self));
  gtk_widget_add_events(GTK_WIDGET(self), GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK);
  g_signal_connect_swapped(self->click, "pressed", G_CALLBACK(on_pressed), self);
  g_signal_connect(self, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
}

void
waylay_original_view_attach(WaylayOriginalView *self, WaylayDraft *draft)
{
  self->draft = g_object_ref(draft);
  waylay_model_observe(draft, self, G_CALLBACK(refresh));
}
