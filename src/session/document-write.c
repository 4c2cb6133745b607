/* Saving and exporting. Writes are never cancelled, and happen in the order they were asked for. */
#include "core/notices.h"
#include "io/save.h"
#include "session/document-private.h"

#include <glib/gi18n.h>

typedef struct {
  char *path;
  WaylayScenario *level;
  guint generation;
  GPtrArray *notices;
} Writing;

static void
writing_free(gpointer data)
{
  Writing *writing = data;

  g_free(writing->path);
  waylay_scenario_free(writing->level);
  g_ptr_array_unref(writing->notices);
  g_free(writing);
}

static void
write_file(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
           G_GNUC_UNUSED GCancellable *cancellable)
{
  Writing *writing = data;
  GError *error = NULL;

  if (waylay_save(writing->path, writing->level->grid, writing->level, writing->notices, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

/* @grid as it would be read back from @format. */
static WaylayGrid *
as_held_by(WaylayFormat format, WaylayGrid *grid)
{
  WaylayGrid *held;

  if (waylay_format_info(format)->holds_costs)
    return waylay_grid_ref(grid);
  held = waylay_grid_copy(grid);
  for (gsize index = 0; index < waylay_grid_n_indices(held); index++)
    held->ground[index] = MIN(held->ground[index], WAYLAY_FLOOR);
  return held;
}

static void
note_success(WaylayDocument *self, const Writing *writing)
{
  g_autofree char *name = g_filename_display_basename(writing->path);
  WaylayFormat format = WAYLAY_FORMAT_SCENARIO;

  waylay_format_from_path(writing->path, &format, NULL);
  g_ptr_array_insert(
      writing->notices, 0,
      g_strdup_printf(format == WAYLAY_FORMAT_SCENARIO ? _("Saved %s.") : _("Exported %s."), name));
  waylay_messages_say_all(self->messages, WAYLAY_MESSAGE_NOTICE, writing->notices);

  /* Another level may have been opened meanwhile, and the file is not that one's. */
  if (writing->generation != self->generation)
    return;
  if (format == WAYLAY_FORMAT_SCENARIO) {
    self->n_saves++;
    self->format = format;
    waylay_document_set_origin(self, writing->path, NULL);
    waylay_scenario_free(self->saved);
    self->saved = waylay_scenario_copy(writing->level);
  } else if (waylay_document_is_at(self, writing->path)) {
    g_autoptr(WaylayGrid) held = as_held_by(format, writing->level->grid);

    self->n_saves++;
    waylay_scenario_set_grid(self->saved, held);
    self->image_options =
        (WaylayImageOptions){.threshold = WAYLAY_DEFAULT_THRESHOLD, .native = TRUE};
  }
}

static void start_next_write(WaylayDocument *self);

static void
on_written(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
  WaylayDocument *self = WAYLAY_DOCUMENT(source);
  g_autoptr(GTask) request = g_queue_pop_head(&self->writes);
  g_autoptr(GError) error = NULL;
  const gboolean written = g_task_propagate_boolean(G_TASK(result), &error);

  if (written)
    note_success(self, g_task_get_task_data(request));
  else
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR, _("Nothing was saved. %s"),
                        error->message);
  start_next_write(self);
  waylay_document_review(self);
  g_task_return_boolean(request, written);
}

static void
start_next_write(WaylayDocument *self)
{
  GTask *request = g_queue_peek_head(&self->writes);
  g_autoptr(GTask) task = NULL;

  if (request == NULL)
    return;
  task = g_task_new(self, NULL, on_written, NULL);
  g_task_set_task_data(task, g_task_get_task_data(request), NULL);
  g_task_run_in_thread(task, write_file);
}

void
waylay_document_save_async(WaylayDocument *self, const char *path, GAsyncReadyCallback callback,
                           gpointer data)
{
  GTask *request = g_task_new(self, NULL, callback, data);
  Writing *writing = g_new(Writing, 1);

  *writing = (Writing){g_strdup(path), waylay_scenario_copy(self->level), self->generation,
                       waylay_notices_new()};
  g_task_set_task_data(request, writing, writing_free);
  g_queue_push_tail(&self->writes, request);
  if (self->writes.length == 1)
    start_next_write(self);
  waylay_model_changed(self);
}

gboolean
waylay_document_save_finish(WaylayDocument *self, GAsyncResult *result)
{
  g_return_val_if_fail(g_task_is_valid(result, self), FALSE);

  return g_task_propagate_boolean(G_TASK(result), NULL);
}
