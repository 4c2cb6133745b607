#include "app/files/preview.h"

#include "app/preferences.h"
#include "session/worker.h"

typedef struct {
  char *path; /* NULL to generate from the recipe */
  WaylayImageOptions options;
  WaylayRecipe recipe;

  WaylayScenario *level;
  GError *error;
} Job;

struct _WaylayPreview {
  GtkDrawingArea parent_instance;
  WaylayWorker *worker;
  WaylayScenario *level;
  gboolean has_pieces;
  GError *error;
};

G_DEFINE_FINAL_TYPE(WaylayPreview, waylay_preview, GTK_TYPE_DRAWING_AREA)

static void
job_free(gpointer data)
{
  Job *job = data;

  g_free(job->path);
  g_clear_pointer(&job->level, waylay_scenario_free);
  g_clear_error(&job->error);
  g_free(job);
}

static void
make_level(gpointer data, G_GNUC_UNUSED GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr(WaylayLoaded) loaded = NULL;

  if (job->path == NULL) {
    job->level = waylay_generate(&job->recipe, &job->error);
    return;
  }
  loaded = waylay_load(job->path, &job->options, &job->error);
  job->level = loaded != NULL ? waylay_scenario_new(loaded->grid) : NULL;
}

static void
forget_result(WaylayPreview *self)
{
  g_clear_pointer(&self->level, waylay_scenario_free);
  g_clear_error(&self->error);
}

static void
on_level_made(gpointer owner, gpointer data)
{
  WaylayPreview *self = owner;
  Job *job = data;

  forget_result(self);
  self->level = g_steal_pointer(&job->level);
  self->error = g_steal_pointer(&job->error);
  self->has_pieces = job->path == NULL;
  gtk_widget_queue_draw(owner);
  g_signal_emit_by_name(self, "ready");
}

static void
submit(WaylayPreview *self, Job job)
{
  static const WaylayJobType type = {make_level, on_level_made, job_free};

  waylay_worker_submit(self->worker, &type, g_memdup2(&job, sizeof job));
}

void
waylay_preview_generate(WaylayPreview *self, const WaylayRecipe *recipe)
{
  submit(self, (Job){.recipe = *recipe});
}

void
waylay_preview_read_image(WaylayPreview *self, const char *path, const WaylayImageOptions *options)
{
  submit(self, (Job){.path = g_strdup(path), .options = *options});
}

const WaylayGrid *
waylay_preview_get_grid(WaylayPreview *self)
{
  return self->level != NULL ? self->level->grid : NULL;
}

const GError *
waylay_preview_get_error(WaylayPreview *self)
{
  return self->error;
}

static gboolean
waylay_preview_draw(GtkWidget *widget, cairo_t *cr)
{
  WaylayPreview *self = WAYLAY_PREVIEW(widget);
  const WaylayPalette palette = waylay_preferences_get_palette(widget);
  const WaylayScene scene = {.scenario = self->level, .hide_pieces = !self->has_pieces};
  const int width = gtk_widget_get_allocated_width(widget);
  const int height = gtk_widget_get_allocated_height(widget);

  gtk_render_background(gtk_widget_get_style_context(widget), cr, 0, 0, width, height);
  if (self->level != NULL) {
    const WaylayViewport viewport =
        waylay_viewport_fit(self->level->grid, width, height, gtk_widget_get_scale_factor(widget));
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
  forget_result(self);
  G_OBJECT_CLASS(waylay_preview_parent_class)->dispose(object);
}

static void
waylay_preview_class_init(WaylayPreviewClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = waylay_preview_dispose;
  GTK_WIDGET_CLASS(klass)->draw = waylay_preview_draw;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "mapview");
  waylay_model_class_add_signal(klass, "ready");
}

static void
waylay_preview_init(WaylayPreview *self)
{
  self->worker = waylay_worker_new(self);
}
