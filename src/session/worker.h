/* Long work off the main thread, one job at a time. A newer job cancels the one before it, whose
 * result is then dropped, so the owner only ever hears the answer to its latest question. */
#pragma once

#include <gio/gio.h>

typedef struct WaylayWorker WaylayWorker;

typedef struct {
  void (*work)(gpointer job, GCancellable *cancellable); /* on another thread */
  void (*done)(gpointer owner, gpointer job);            /* on the main thread */
  GDestroyNotify free;                                   /* on any thread */
} WaylayJobType;

WaylayWorker *waylay_worker_new(gpointer owner);

/* Cancels, and never calls the owner again. */
void waylay_worker_free(WaylayWorker *worker);

/* Takes @job. Jobs get the same GCancellable until one is cancelled, so what a job builds with it
 * can be handed on to the next. */
void waylay_worker_submit(WaylayWorker *worker, const WaylayJobType *type, gpointer job);

void waylay_worker_cancel(WaylayWorker *worker);

/* Whether a result is still to come. */
gboolean waylay_worker_is_busy(const WaylayWorker *worker);

/* Like g_clear_pointer(), but frees on another thread: giving back the memory of a large map would
 * stall a frame. */
#define waylay_discard(pointer, free)                                                              \
  waylay_discard_in_thread(g_steal_pointer(pointer), (GDestroyNotify)(free))
void waylay_discard_in_thread(gpointer data, GDestroyNotify free);
