#include "cli/progress.h"

#include "solve/report.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define INTERVAL (G_USEC_PER_SEC / 4)
#define WIPE_LINE "\r\033[K"

struct WaylayProgress {
  WaylayProgressFunc describe;
  gpointer data;
  GAsyncQueue *stop;
  GThread *thread;
};

static gpointer
keep_printing(gpointer data)
{
  WaylayProgress *progress = data;
  gboolean shown = FALSE;

  while (g_async_queue_timeout_pop(progress->stop, INTERVAL) == NULL) {
    g_autofree char *line = progress->describe(progress->data);

    g_printerr(WIPE_LINE "%s", line);
    shown = TRUE;
  }
  if (shown)
    g_printerr(WIPE_LINE);
  return NULL;
}

WaylayProgress *
waylay_progress_start(WaylayProgressFunc describe, gpointer data)
{
  WaylayProgress *progress = g_new(WaylayProgress, 1);

  *progress = (WaylayProgress){.describe = describe, .data = data, .stop = g_async_queue_new()};
  if (isatty(STDERR_FILENO))
    progress->thread = g_thread_try_new("progress", keep_printing, progress, NULL);
  return progress;
}

void
waylay_progress_stop(WaylayProgress *progress)
{
  g_async_queue_push(progress->stop, progress);
  if (progress->thread != NULL)
    g_thread_join(progress->thread);
  g_async_queue_unref(progress->stop);
  g_free(progress);
}

typedef struct {
  WaylaySolveMonitor monitor;
  const WaylayLevel *level;
  GMutex lock;
  char *witness; /* the best escape so far, in words */
} SolveWatch;

static void
note_witness(const WaylaySolution *solution, gpointer data)
{
  SolveWatch *watch = data;

  g_mutex_lock(&watch->lock);
  g_free(watch->witness);
  watch->witness = waylay_report_verdict(solution, watch->level);
  g_mutex_unlock(&watch->lock);
}

static char *
describe_solve(gpointer data)
{
  SolveWatch *watch = data;
  char *line;

  g_mutex_lock(&watch->lock);
  if (watch->witness != NULL)
    /* Translators: %s is a verdict such as "Escapes in 171 ticks". */
    line = g_strdup_printf(_("%s; improving…"), watch->witness);
  else
    line = waylay_report_progress((guint)g_atomic_int_get(&watch->monitor.states));
  g_mutex_unlock(&watch->lock);
  return line;
}

WaylaySolution *
waylay_solve_with_progress(WaylayRules *rules, const WaylaySolveOptions *options)
{
  SolveWatch watch = {{0, note_witness, &watch}, .level = rules->level};
  WaylayProgress *progress;
  WaylaySolution *solution;

  g_mutex_init(&watch.lock);
  progress = waylay_progress_start(describe_solve, &watch);
  solution = waylay_solve(rules, NULL, options, &watch.monitor, NULL);
  waylay_progress_stop(progress);
  g_mutex_clear(&watch.lock);
  g_free(watch.witness);
  return solution;
}

static char *
describe_ambush(gpointer ambush)
{
  return waylay_report_ambush(waylay_ambush_tally(ambush));
}

WaylayAmbush *
waylay_ambush_with_progress(const WaylayScenario *scenario)
{
  WaylayAmbush *ambush = waylay_ambush_new(scenario);
  WaylayProgress *progress = waylay_progress_start(describe_ambush, ambush);

  waylay_ambush_fill(ambush, NULL);
  waylay_progress_stop(progress);
  return ambush;
}
