#include "session/explain/folder-check.h"

#include "check/check.h"
#include "session/worker.h"

#include <glib/gi18n.h>

#define POLL_MS 200

/* Shared between the two threads. */
typedef struct {
  char *folder;
  GAsyncQueue *arrivals;
  WaylayCheckProgress progress;
  GError *error;
} Job;

struct _WaylayFolderCheck {
  WaylayModel parent_instance;
  char *folder;
  GPtrArray *results;
  WaylayWorker *worker;
  Job *job; /* NULL once it is done */
  guint poll;
  GError *error;
};

G_DEFINE_FINAL_TYPE(WaylayFolderCheck, waylay_folder_check, WAYLAY_TYPE_MODEL)

static void
job_clear(gpointer data)
{
  Job *job = data;

  g_free(job->folder);
  g_clear_error(&job->error);
  g_async_queue_unref(job->arrivals);
}

static void
job_unref(gpointer job)
{
  g_atomic_rc_box_release_full(job, job_clear);
}

static void
post(WaylayCheckResult *result, gpointer arrivals)
{
  g_async_queue_push(arrivals, waylay_check_result_ref(result));
}

static void
check(gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const char *const paths[] = {job->folder, NULL};
  const WaylayCheckOptions options = {
      .criteria = WAYLAY_CRITERIA_INIT, .found = post, .data = job->arrivals};
  GPtrArray *results = waylay_check(paths, &options, &job->progress, cancellable, &job->error);

  g_clear_pointer(&results, g_ptr_array_unref);
}

static void
take_arrivals(WaylayFolderCheck *self)
{
  WaylayCheckResult *result;

  while ((result = g_async_queue_try_pop(self->job->arrivals)) != NULL)
    g_ptr_array_add(self->results, result);
  waylay_check_results_sort(self->results);
}

static gboolean
on_poll(gpointer self)
{
  take_arrivals(self);
  waylay_model_changed(self);
  return G_SOURCE_CONTINUE;
}

static void
stop_polling(WaylayFolderCheck *self)
{
  g_clear_handle_id(&self->poll, g_source_remove);
  g_clear_pointer(&self->job, job_unref);
}

static void
on_checked(gpointer owner, G_GNUC_UNUSED gpointer job)
{
  WaylayFolderCheck *self = owner;

  self->error = g_steal_pointer(&self->job->error);
  take_arrivals(self);
  stop_polling(self);
  waylay_model_changed(self);
}

static const WaylayJobType check_job = {check, on_checked, job_unref};

void
waylay_folder_check_restart(WaylayFolderCheck *self)
{
  stop_polling(self);
  g_clear_error(&self->error);
  g_ptr_array_set_size(self->results, 0);
  self->job = g_atomic_rc_box_new0(Job);
  self->job->folder = g_strdup(self->folder);
  self->job->arrivals = g_async_queue_new_full((GDestroyNotify)waylay_check_result_unref);
  self->poll = g_timeout_add(POLL_MS, on_poll, self);
  waylay_worker_submit(self->worker, &check_job, g_atomic_rc_box_acquire(self->job));
  waylay_model_changed(self);
}

const char *
waylay_folder_check_get_folder(WaylayFolderCheck *self)
{
  return self->folder;
}

const GPtrArray *
waylay_folder_check_get_results(WaylayFolderCheck *self)
{
  return self->results;
}

char *
waylay_folder_check_describe(WaylayFolderCheck *self)
{
  const WaylayTally tally = waylay_check_results_tally(self->results);

  if (self->job != NULL)
    return waylay_check_progress_describe(&self->job->progress);
  if (self->error != NULL)
    return g_strdup(self->error->message);
  return tally.total > 0 ? waylay_tally_describe(&tally)
                         : g_strdup(_("There are no levels in this folder."));
}

gboolean
waylay_folder_check_is_busy(WaylayFolderCheck *self)
{
  return self->job != NULL;
}

static void
waylay_folder_check_finalize(GObject *object)
{
  WaylayFolderCheck *self = WAYLAY_FOLDER_CHECK(object);

  stop_polling(self);
  waylay_worker_free(self->worker);
  g_ptr_array_unref(self->results);
  g_free(self->folder);
  g_clear_error(&self->error);
  G_OBJECT_CLASS(waylay_folder_check_parent_class)->finalize(object);
}

static void
waylay_folder_check_class_init(WaylayFolderCheckClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_folder_check_finalize;
}

static void
waylay_folder_check_init(WaylayFolderCheck *self)
{
  self->results = waylay_check_results_new();
  self->worker = waylay_worker_new(self);
}

WaylayFolderCheck *
waylay_folder_check_new(const char *folder)
{
  WaylayFolderCheck *self = g_object_new(WAYLAY_TYPE_FOLDER_CHECK, NULL);

  self->folder = g_strdup(folder);
  waylay_folder_check_restart(self);
  return self;
}
