#include "session/trial.h"

#include "render/text.h"

#include <glib/gi18n.h>

/* A quick search is repeated for this long, to time it finer than the clock ticks. */
#define TIMING_WINDOW 2000

typedef struct {
  WaylayTrial *trial;
  WaylaySearch *search;
  WaylayQuery query;
  WaylayCell enemies[WAYLAY_MAX_ENEMIES];
} Bench;

static gboolean
set_up(Bench *bench, WaylayGraph *graph, const WaylayScenario *scene, WaylayAlgorithm algorithm,
       WaylayTuning tuning)
{
  g_autoptr(GError) error = NULL;

  bench->trial = g_new0(WaylayTrial, 1);
  bench->trial->algorithm = algorithm;
  bench->search = waylay_search_new(graph, algorithm, &error);
  if (bench->search == NULL) {
    bench->trial->refusal = g_strdup(error->message);
    return FALSE;
  }
  bench->trial->optimal = waylay_algorithm_is_optimal(algorithm, tuning.heuristic, graph);

  bench->query = (WaylayQuery){scene->hero, scene->target, tuning.heuristic, tuning.weight,
                               waylay_avoidance_of(scene, bench->enemies)};
  return TRUE;
}

static gboolean
search_once(Bench *bench, GCancellable *cancellable)
{
  waylay_search_start(bench->search, &bench->query, bench->trial->trace);
  return waylay_search_finish(bench->search, cancellable);
}

static void
tear_down(Bench *bench, gboolean finished)
{
  WaylayTrial *trial = bench->trial;

  trial->found = finished && waylay_search_found(bench->search);
  trial->expanded = waylay_search_expanded(bench->search);
  if (trial->found) {
    trial->cost = waylay_search_cost(bench->search);
    trial->route = waylay_search_dup_route(bench->search);
  }
  waylay_search_free(bench->search);
}

WaylayTrial *
waylay_trial_watch(WaylayGraph *graph, const WaylayScenario *scene, WaylayAlgorithm algorithm,
                   WaylayTuning tuning, GCancellable *cancellable)
{
  Bench bench;

  if (!set_up(&bench, graph, scene, algorithm, tuning))
    return bench.trial;
  bench.trial->trace = waylay_trace_new(scene->grid, (gsize)WAYLAY_TRACE_MEMORY_MIB << 20);
  tear_down(&bench, search_once(&bench, cancellable));
  if (!bench.trial->found)
    bench.trial->route =
        waylay_search_route_to_nearest(graph, scene->hero, scene->target, cancellable);
  return bench.trial;
}

WaylayTrial *
waylay_trial_time(WaylayGraph *graph, const WaylayScenario *scene, WaylayAlgorithm algorithm,
                  WaylayTuning tuning, GCancellable *cancellable)
{
  gboolean finished;
  guint repeats = 0;
  gint64 start;
  Bench bench;

  if (!set_up(&bench, graph, scene, algorithm, tuning))
    return bench.trial;

  /* The first search pays for fresh memory, which is no fault of the algorithm. */
  search_once(&bench, cancellable);
  start = g_get_monotonic_time();
  do {
    finished = search_once(&bench, cancellable);
    repeats++;
  } while (finished && g_get_monotonic_time() - start < TIMING_WINDOW);
  bench.trial->microseconds = (double)(g_get_monotonic_time() - start) / repeats;
  tear_down(&bench, finished);
  return bench.trial;
}

void
waylay_trial_free(WaylayTrial *trial)
{
  g_clear_pointer(&trial->trace, waylay_trace_free);
  g_clear_pointer(&trial->route, g_array_unref);
  g_free(trial->refusal);
  g_free(trial);
}

gboolean
waylay_trial_is_over(const WaylayTrial *trial, guint step)
{
  return trial->trace == NULL || step >= waylay_trace_n_steps(trial->trace);
}

static char *
describe_result(const WaylayTrial *trial)
{
  const WaylayCell end = g_array_index(trial->route, WaylayCell, trial->route->len - 1);
  g_autofree char *cost = waylay_text_format_cost(trial->cost, 2);

  if (!trial->found)
    return g_strdup_printf(_("There is no route. The one shown ends at (%d, %d), the nearest cell "
                             "that can be reached."),
                           end.x, end.y);
  return g_strdup_printf(ngettext("Found a route of cost %s after expanding %u cell.",
                                  "Found a route of cost %s after expanding %u cells.",
                                  trial->expanded),
                         cost, trial->expanded);
}

char *
waylay_trial_describe_cut(const WaylayTrial *trial)
{
  if (trial->trace == NULL || !waylay_trace_is_cut(trial->trace))
    return NULL;
  return g_strdup_printf(_("The trace was cut at step %u, where it reached %d MiB."),
                         waylay_trace_n_steps(trial->trace), WAYLAY_TRACE_MEMORY_MIB);
}

static char *
describe_end(const WaylayTrial *trial)
{
  g_autofree char *result = describe_result(trial);
  g_autofree char *cut = waylay_trial_describe_cut(trial);

  return g_strjoin(" ", result, cut, NULL);
}

static char *
describe_effect(WaylayTraceStep done)
{
  if (done.opened == 0 && done.improved == 0)
    return g_strdup(_("It found nothing new."));
  if (done.improved == 0)
    return g_strdup_printf(ngettext("It opened %u cell.", "It opened %u cells.", done.opened),
                           done.opened);
  if (done.opened == 0)
    return g_strdup_printf(ngettext("It found a cheaper way to %u cell.",
                                    "It found a cheaper way to %u cells.", done.improved),
                           done.improved);
  return g_strdup_printf(ngettext("It opened %u cell, and found a cheaper way to %u more.",
                                  "It opened %u cells, and found a cheaper way to %u more.",
                                  done.opened),
                         done.opened, done.improved);
}

char *
waylay_trial_describe_step(const WaylayTrial *trial, guint step)
{
  g_autofree char *priority = NULL;
  g_autofree char *effect = NULL;
  WaylayTraceStep done;

  if (trial->refusal != NULL)
    return g_strdup(trial->refusal);
  if (waylay_trial_is_over(trial, step))
    return describe_end(trial);
  if (step == 0)
    return g_strdup(_("The search begins. No cell has been expanded yet."));

  done = waylay_trace_get_step(trial->trace, step);
  priority = waylay_text_format_cost(waylay_trace_get_cell(trial->trace, step, done.expanded).f, 2);
  effect = describe_effect(done);
  /* Translators: the last %s is a sentence such as "It opened 3 cells." */
  return g_strdup_printf(_("Step %u expanded (%d, %d), first in the open set with f = %s. %s"),
                         step, done.expanded.x, done.expanded.y, priority, effect);
}

static char *
describe_mark(const WaylayTraceCell *known)
{
  if (known->mark == WAYLAY_MARK_OPEN)
    return g_strdup(_("in the open set"));
  return g_strdup_printf(_("expanded at step %u"), known->order);
}

char *
waylay_trial_describe_cell(const WaylayTrial *trial, guint step, WaylayCell cell)
{
  const WaylayTraceCell known =
      trial->trace != NULL
          ? waylay_trace_get_cell(trial->trace, MIN(step, waylay_trace_n_steps(trial->trace)), cell)
          : (WaylayTraceCell){.mark = WAYLAY_MARK_UNSEEN};
  g_autofree char *g = waylay_text_format_cost(known.g, 2);
  g_autofree char *h = waylay_text_format_cost(known.h, 2);
  g_autofree char *f = waylay_text_format_cost(known.f, 2);
  g_autofree char *mark = describe_mark(&known);

  if (known.mark == WAYLAY_MARK_UNSEEN)
    return g_strdup(_("not reached"));
  if (waylay_cell_equal(known.parent, cell))
    return g_strdup_printf(_("g = %s, h = %s, f = %s, no parent, %s"), g, h, f, mark);
  return g_strdup_printf(_("g = %s, h = %s, f = %s, parent (%d, %d), %s"), g, h, f, known.parent.x,
                         known.parent.y, mark);
}
