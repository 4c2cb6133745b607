#include "search/result.h"

#include "search/route.h"
#include "search/stopwatch.h"

#include <glib/gi18n.h>

/* A search is timed in batches, of which the quickest counts: whatever else the machine does can
 * only add time. The figure is steady once many batches in a row have barely bettered it. */
#define BATCH_US 1000.0
#define STEADY_BATCHES 40
#define STEADY_RATIO 0.98
#define PATIENCE_US 300000.0

typedef struct {
  WaylaySearch *search;
  WaylayQuery query;
  WaylayCell enemies[WAYLAY_MAX_ENEMIES];
} Question;

static WaylaySearchResult *
result_new(WaylayGraph *graph, const WaylayScenario *scenario, WaylaySearchChoice choice)
{
  WaylaySearchResult *result = g_new0(WaylaySearchResult, 1);

  result->choice = choice;
  result->graph = waylay_graph_ref(graph);
  result->to = scenario->level->target->cell;
  return result;
}

static WaylayQuery
query_of(const WaylayScenario *scenario, WaylaySearchChoice choice)
{
  return waylay_query_tuned(scenario->level->hero->cell, scenario->level->target->cell, choice);
}

static WaylayTrace *
trace_new(const WaylayGraph *graph)
{
  return waylay_trace_new(graph->grid, (gsize)WAYLAY_TRACE_MEMORY_MIB << 20);
}

/* Returns FALSE, with the refusal in @result, if the algorithm cannot serve. */
static gboolean
pose(Question *question, const WaylayScenario *scenario, WaylaySearchResult *result)
{
  g_autoptr(GError) error = NULL;

  question->query = query_of(scenario, result->choice);
  question->query.avoidance = waylay_avoidance_of(scenario, question->enemies);
  question->search = waylay_search_new(result->graph, result->choice.algorithm, &error);
  if (question->search == NULL)
    result->refusal = g_strdup(error->message);
  return question->search != NULL;
}

static void
ask(Question *question, WaylayTrace *trace, GCancellable *cancellable)
{
  waylay_search_start(question->search, &question->query, trace);
  waylay_search_finish(question->search, cancellable);
}

static void
take_answer(Question *question, WaylaySearchResult *result)
{
  result->found = waylay_search_found(question->search);
  result->expanded = waylay_search_expanded(question->search);
  if (result->found) {
    result->cost = waylay_search_cost(question->search);
    result->route = waylay_search_dup_route(question->search);
  }
  waylay_search_free(question->search);
}

WaylaySearchResult *
waylay_search_run_traced(WaylayGraph *graph, const WaylayScenario *scenario,
                         WaylaySearchChoice choice, GCancellable *cancellable)
{
  WaylaySearchResult *result = result_new(graph, scenario, choice);
  Question question;

  if (!pose(&question, scenario, result))
    return result;
  result->trace = trace_new(graph);
  ask(&question, result->trace, cancellable);
  take_answer(&question, result);
  if (!result->found)
    result->route =
        waylay_search_route_to_nearest(graph, question.query.from, result->to, cancellable);
  return result;
}

static double
time_batch(Question *question, guint repeats, GCancellable *cancellable)
{
  const double start = waylay_stopwatch_microseconds();

  for (guint i = 0; i < repeats; i++)
    ask(question, NULL, cancellable);
  return (waylay_stopwatch_microseconds() - start) / repeats;
}

static double
time_steadily(Question *question, GCancellable *cancellable)
{
  /* The first search pays for fresh memory, which is no fault of the algorithm. */
  double best = time_batch(question, 1, cancellable);
  const double deadline = waylay_stopwatch_microseconds() + PATIENCE_US;
  guint n_steady = 0;

  do {
    const double time = time_batch(question, (guint)(BATCH_US / MAX(best, 0.01)) + 1, cancellable);

    n_steady = time < STEADY_RATIO * best ? 0 : n_steady + 1;
    best = MIN(best, time);
  } while (n_steady < STEADY_BATCHES && waylay_stopwatch_microseconds() < deadline &&
           !g_cancellable_is_cancelled(cancellable));
  return best;
}

WaylaySearchResult *
waylay_search_run_timed(WaylayGraph *graph, const WaylayScenario *scenario,
                        WaylaySearchChoice choice, GCancellable *cancellable)
{
  WaylaySearchResult *result = result_new(graph, scenario, choice);
  Question question;

  if (!pose(&question, scenario, result))
    return result;
  result->microseconds = time_steadily(&question, cancellable);
  take_answer(&question, result);
  return result;
}

WaylaySearchResult *
waylay_search_run_marked(WaylayGraph *graph, const WaylayScenario *scenario,
                         WaylaySearchChoice choice, const GArray *cells)
{
  WaylaySearchResult *result = result_new(graph, scenario, choice);
  const WaylayQuery query = query_of(scenario, choice);
  g_autoptr(GError) error = NULL;

  if (!waylay_marking_check(choice.algorithm, &error)) {
    result->refusal = g_strdup(error->message);
    return result;
  }
  result->trace = trace_new(graph);
  result->marking = g_new(WaylayMarking, 1);
  *result->marking = waylay_mark_trace(graph, choice.algorithm, &query, cells, result->trace);
  result->found = result->marking->found;
  result->cost = result->marking->cost;
  result->expanded = cells->len;
  if (result->found && !waylay_trace_is_cut(result->trace))
    result->route = waylay_trace_dup_route(result->trace, waylay_trace_n_steps(result->trace));
  return result;
}

void
waylay_search_result_free(WaylaySearchResult *result)
{
  g_clear_pointer(&result->trace, waylay_trace_free);
  g_clear_pointer(&result->route, g_array_unref);
  waylay_graph_unref(result->graph);
  g_free(result->marking);
  g_free(result->refusal);
  g_free(result);
}

guint
waylay_search_result_n_steps(const WaylaySearchResult *result)
{
  const gboolean goes_wrong = result->marking != NULL && result->marking->first_wrong > 0;

  return result->trace != NULL ? waylay_trace_n_steps(result->trace) + (goes_wrong ? 1 : 0) : 0;
}

char *
waylay_search_result_dup_title(const WaylaySearchResult *result)
{
  return result->marking != NULL ? g_strdup(_("Student’s trace"))
                                 : waylay_search_choice_dup_title(result->choice);
}

char *
waylay_search_result_dup_caption(const WaylaySearchResult *result, guint step)
{
  const WaylayMarking *marking = result->marking;
  g_autofree char *cost = waylay_format_cost(result->cost, 2);
  g_autofree char *title = waylay_search_result_dup_title(result);

  if (result->refusal != NULL)
    return g_steal_pointer(&title);
  if (step < waylay_search_result_n_steps(result))
    return g_strdup_printf(_("%s: step %u"), title, step);
  if (marking != NULL && marking->first_wrong > 0)
    return g_strdup_printf(_("%s: wrong at step %u"), title, marking->first_wrong);
  if (!result->found)
    return g_strdup_printf(_("%s: no route"), title);
  return g_strdup_printf(_("%s: cost %s, %u expanded"), title, cost, result->expanded);
}
