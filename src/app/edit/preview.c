#include "app/edit/preview.h"

#include "app/preferences.h"
#include "render/draw.h"
#include "session/worker.h"

typedef struct {
  WaylayRecipe recipe;
  WaylayScenario *scenario;
} Job;

struct _WaylayPreview {
  GtkDrawingArea parent_instance;
  WaylayWorker *worker;
  WaylayScenario *scenario;
};

G_DEFINE_FINAL_TYPE(WaylayPreview, waylay_preview, GTK_TYPE_DRAWING_AREA)

static void
job_free(gpointer data)
{
  g_clear_pointer(&((Job *)data)->scenario, waylay_scenario_free);
  g_free(data);
}

static void
generate(gpointer data, G_GNUC_UNUSED GCancellable *cancellable)
{
  Job *job = data;

  job->scenario = waylay_generate(&job->recipe, NULL);
}

static void
on_generated(gpointer owner, gpointer data)
{
  WaylayPreview *self = owner;

  g_clear_pointer(&self->scenario, waylay_scenario_free);
  self->scenario = g_steal_pointer(&((Job *)data)->scenario);
  gtk_widget_queue_draw(owner);
}

void
waylay_preview_generate(WaylayPreview *self, const WaylayRecipe *recipe)
{
  static const WaylayJobType type = {generate, on_generated, job_free};
  const Job job = {.recipe = *recipe};

  waylay_worker_submit(self->worker, &type, g_memdup2(&job, sizeof job));
}

static gboolean
waylay_preview_draw(GtkWidget *widget, cairo_t *cr)
{
  WaylayPreview *self = WAYLAY_PREVIEW(widget);
  const WaylayPalette palette = waylay_preferences_get_palette(widget);
  const int width = gtk_widget_get_allocated_width(widget);
  const int height = gtk_widget_get_allocated_height(widget);

  gtk_render_background(gtk_widget_get_style_context(widget), cr, 0, 0, width, height);
  if (self->scenario != NULL) {
    const WaylayScene scene = {.level = self->scenario->level, .hide_labels = TRUE};
    const WaylayViewport viewport =
        waylay_viewport_fit(scene.level->grid, width, height, gtk_widget_get_scale_factor(widget));
    const WaylayCanvas canvas = {cr, &scene, &viewport, &palette};

    waylay_scene_draw_edge(&canvas);
    waylay_scene_draw(&canvas);
  }
  return GDK_EVENT_STOP;
}

static void
waylay_preview_dispose(GObject *object)
{
  WaylayPreview *self = WAYLAY_PREVIEW(object);

  g_clear_pointer(&self->worker, waylay_worker_free);
  g_clear_pointer(&self->scenario, waylay_scenario_free);
  G_OBJECT_CLASS(waylay_preview_parent_class)->dispose(object);
}

static void
waylay_preview_class_init(WaylayPreviewClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = waylay_preview_dispose;
  GTK_WIDGET_CLASS(klass)->draw = waylay_preview_draw;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "mapview");
}

static void
waylay_preview_init(WaylayPreview *self)
{
  self->worker = waylay_worker_new(self);
}
