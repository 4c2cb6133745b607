#include "session/worker.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif
#include <sys/resource.h>
#include <unistd.h>

#define NICENESS 8

/* A job that took longer than this may well have used a lot of memory. */
#define LONG_JOB (G_USEC_PER_SEC / 50)

typedef struct {
  const WaylayJobType *type;
  gpointer data;
} Job;

struct WaylayWorker {
  gpointer owner;
  GCancellable *cancellable;
  Job running;
  gboolean running_is_wanted;
  Job waiting;
};

typedef struct {
  gpointer data;
  GDestroyNotify free;
} Disposal;

/* With more jobs than cores, the window would otherwise get only its share of one. Elsewhere than
 * on Linux, this would slow the whole process down. */
static void
yield_to_main_thread(void)
{
#ifdef __linux__
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, (id_t)getpid()) + NICENESS);
#endif
}

static void
free_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
               G_GNUC_UNUSED GCancellable *cancellable)
{
  const Disposal *disposal = data;

  yield_to_main_thread();
  disposal->free(disposal->data);
  g_task_return_boolean(task, TRUE);
}

void
waylay_discard_in_thread(gpointer data, GDestroyNotify free)
{
  const Disposal disposal = {data, free};
  g_autoptr(GTask) task = NULL;

  if (data == NULL)
    return;
  task = g_task_new(NULL, NULL, NULL, NULL);
  g_task_set_task_data(task, g_memdup2(&disposal, sizeof disposal), g_free);
  g_task_run_in_thread(task, free_in_thread);
}

static void
discard_job(Job *job)
{
  if (job->type != NULL)
    waylay_discard(&job->data, job->type->free);
  job->type = NULL;
}

WaylayWorker *
waylay_worker_new(gpointer owner)
{
  WaylayWorker *worker = g_rc_box_new0(WaylayWorker);

  worker->owner = owner;
  worker->cancellable = g_cancellable_new();
  return worker;
}

void
waylay_worker_cancel(WaylayWorker *worker)
{
  g_cancellable_cancel(worker->cancellable);
  g_object_unref(worker->cancellable);
  worker->cancellable = g_cancellable_new();
  worker->running_is_wanted = FALSE;
  discard_job(&worker->waiting);
}

void
waylay_worker_free(WaylayWorker *worker)
{
  waylay_worker_cancel(worker);
  g_clear_object(&worker->cancellable);
  g_rc_box_release(worker);
}

gboolean
waylay_worker_is_busy(const WaylayWorker *worker)
{
  return worker->running_is_wanted || worker->waiting.type != NULL;
}

static void
run_job(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  G_GNUC_UNUSED const gint64 start = g_get_monotonic_time();

  yield_to_main_thread();
  job->type->work(job->data, cancellable);
#ifdef __GLIBC__
  /* glibc would otherwise keep a solver's freed cache for as long as the window is open. */
  if (g_get_monotonic_time() - start > LONG_JOB)
    malloc_trim(0);
#endif
  g_task_return_boolean(task, TRUE);
}

static void start_waiting_job(WaylayWorker *worker);

static void
on_job_finished(G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result, gpointer data)
{
  WaylayWorker *worker = data;
  Job job = worker->running;

  worker->running = (Job){0};
  if (worker->running_is_wanted) {
    worker->running_is_wanted = FALSE;
    job.type->done(worker->owner, job.data);
  }
  discard_job(&job);
  start_waiting_job(worker);
  g_rc_box_release(worker);
}

/* A cancelled job is waited for, so that a stream of changes never piles up threads and memory. */
static void
start_waiting_job(WaylayWorker *worker)
{
  g_autoptr(GTask) task = NULL;

  if (worker->running.type != NULL || worker->waiting.type == NULL)
    return;
  worker->running = worker->waiting;
  worker->running_is_wanted = TRUE;
  worker->waiting = (Job){0};

  task = g_task_new(NULL, worker->cancellable, on_job_finished, g_rc_box_acquire(worker));
  /* Below redrawing, which a stream of quick results would otherwise starve. */
  g_task_set_priority(task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data(task, &worker->running, NULL);
  g_task_run_in_thread(task, run_job);
}

void
waylay_worker_submit(WaylayWorker *worker, const WaylayJobType *type, gpointer job)
{
  if (waylay_worker_is_busy(worker))
    waylay_worker_cancel(worker);
  worker->waiting = (Job){type, job};
  start_waiting_job(worker);
}
