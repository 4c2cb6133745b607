#include "session/document/writer.h"

#include "core/notices.h"
#include "io/file.h"
#include "io/save.h"
#include "io/scenario/scenario-file.h"
#include "session/document/origin.h"

#include <glib/gi18n.h>

struct _WaylayWriter {
  GObject parent_instance;
  WaylayDocument *document;
  WaylayMessages *messages;
  GQueue requests; /* of GTask; the first is under way */
};

G_DEFINE_FINAL_TYPE(WaylayWriter, waylay_writer, G_TYPE_OBJECT)

typedef struct {
  char *path;
  WaylayScenario *scenario;
  WaylayRevision revision;
  gboolean overwrite;
  WaylayOrigin *origin; /* the level's before this, or NULL */

  WaylayOrigin *saved; /* and after it, unless this is an export */
  GPtrArray *notices;
} Writing;

static void
writing_free(gpointer data)
{
  Writing *writing = data;

  g_free(writing->path);
  waylay_scenario_free(writing->scenario);
  g_clear_pointer(&writing->origin, waylay_origin_unref);
  g_clear_pointer(&writing->saved, waylay_origin_unref);
  g_ptr_array_unref(writing->notices);
  g_free(writing);
}

static gboolean
save_scenario(Writing *writing, GError **error)
{
  g_autoptr(GBytes) bytes = waylay_scenario_file_write(writing->scenario, error);

  if (bytes == NULL)
    return waylay_error_at_file(writing->path, error);
  if (!writing->overwrite && waylay_origin_is_at(writing->origin, writing->path) &&
      waylay_origin_is_outdated(writing->origin)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                        _("another program has changed the file"));
    return waylay_error_at_file(writing->path, error);
  }
  if (!waylay_save_bytes(writing->path, bytes, error))
    return FALSE;
  writing->saved =
      waylay_origin_new_saved(writing->path, writing->scenario, bytes, writing->origin);
  return TRUE;
}

static gboolean
write_file(Writing *writing, GError **error)
{
  if (!waylay_origin_check_destination(writing->origin, writing->path, error))
    return FALSE;
  if (waylay_file_has_ending(writing->path, waylay_format_scenario.ending))
    return save_scenario(writing, error);
  return waylay_save(writing->path, writing->scenario, FALSE, writing->notices, error);
}

static void
write_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer writing,
                G_GNUC_UNUSED GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_file(writing, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void
note_success(WaylayWriter *self, const Writing *writing)
{
  g_autofree char *name = g_filename_display_basename(writing->path);

  g_ptr_array_insert(
      writing->notices, 0,
      g_strdup_printf(writing->saved != NULL ? _("Saved %s.") : _("Exported %s."), name));
  waylay_messages_say_all(self->messages, WAYLAY_MESSAGE_NOTICE, writing->notices);

  /* Another level may have been opened meanwhile, and the file is not that one's. */
  if (writing->saved != NULL && waylay_document_has_had(self->document, writing->revision))
    waylay_document_set_origin(self->document, writing->saved, writing->revision);
}

/* The writes that are waiting must not take this one for another program's. */
static void
pass_on_origin(WaylayWriter *self, const Writing *done)
{
  for (const GList *link = self->requests.head; link != NULL; link = link->next) {
    Writing *writing = g_task_get_task_data(link->data);

    if (done->saved != NULL && waylay_origin_is_at(writing->origin, done->path)) {
      waylay_origin_unref(writing->origin);
      writing->origin = waylay_origin_ref(done->saved);
    }
  }
}

static void start_next_write(WaylayWriter *self);

static void
on_written(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
  WaylayWriter *self = WAYLAY_WRITER(source);
  g_autoptr(GTask) request = g_queue_pop_head(&self->requests);
  const Writing *writing = g_task_get_task_data(request);
  GError *error = NULL;

  pass_on_origin(self, writing);
  start_next_write(self);
  if (g_task_propagate_boolean(G_TASK(result), &error))
    note_success(self, writing);
  else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR, _("Nothing was saved. %s"),
                        error->message);
  waylay_document_release(self->document);

  if (error != NULL)
    g_task_return_error(request, error);
  else
    g_task_return_boolean(request, TRUE);
}

static void
start_next_write(WaylayWriter *self)
{
  GTask *request = g_queue_peek_head(&self->requests);
  g_autoptr(GTask) task = NULL;

  if (request == NULL)
    return;
  task = g_task_new(self, NULL, on_written, NULL);
  g_task_set_task_data(task, g_task_get_task_data(request), NULL);
  g_task_run_in_thread(task, write_in_thread);
}

void
waylay_writer_save_async(WaylayWriter *self, const char *path, const WaylayLesson *lesson,
                         gboolean overwrite, GAsyncReadyCallback callback, gpointer data)
{
  GTask *request = g_task_new(self, NULL, callback, data);
  WaylayOrigin *origin = waylay_document_get_origin(self->document);
  Writing *writing = g_new0(Writing, 1);

  writing->path = g_strdup(path);
  writing->revision = waylay_document_pin_revision(self->document);
  writing->scenario = waylay_scenario_copy(waylay_document_get_scenario(self->document));
  g_clear_pointer(&writing->scenario->lesson, waylay_lesson_free);
  writing->scenario->lesson = waylay_lesson_copy(lesson);
  writing->overwrite = overwrite;
  writing->origin = origin != NULL ? waylay_origin_ref(origin) : NULL;
  writing->notices = waylay_notices_new();

  g_task_set_task_data(request, writing, writing_free);
  g_queue_push_tail(&self->requests, request);
  if (self->requests.length == 1)
    start_next_write(self);
  waylay_document_hold(self->document);
}

gboolean
waylay_writer_save_finish(WaylayWriter *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail(g_task_is_valid(result, self), FALSE);

  return g_task_propagate_boolean(G_TASK(result), error);
}

static void
waylay_writer_finalize(GObject *object)
{
  WaylayWriter *self = WAYLAY_WRITER(object);

  g_object_unref(self->document);
  g_object_unref(self->messages);
  G_OBJECT_CLASS(waylay_writer_parent_class)->finalize(object);
}

static void
waylay_writer_class_init(WaylayWriterClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_writer_finalize;
}

static void
waylay_writer_init(G_GNUC_UNUSED WaylayWriter *self)
{
}

WaylayWriter *
waylay_writer_new(WaylayDocument *document, WaylayMessages *messages)
{
  WaylayWriter *self = g_object_new(WAYLAY_TYPE_WRITER, NULL);

  self->document = g_object_ref(document);
  self->messages = g_object_ref(messages);
  return self;
}
