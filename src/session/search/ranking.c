#include "session/search/ranking.h"

#include "session/worker.h"

struct _WaylayRanking {
  WaylayModel parent_instance;
  WaylayWorker *worker;
  gboolean is_wanted;
  WaylayGraph *graph;
  WaylayScenario *scenario;
  WaylaySearchChoice choice;
  WaylaySearchResult *rows[WAYLAY_N_ALGORITHMS];
  guint n_rows;
};

G_DEFINE_FINAL_TYPE(WaylayRanking, waylay_ranking, WAYLAY_TYPE_MODEL)

typedef struct {
  WaylayGraph *graph;
  WaylayScenario *scenario;
  WaylaySearchChoice choice;
  WaylaySearchResult *row;
} Job;

static void
job_free(gpointer data)
{
  Job *job = data;

  g_clear_pointer(&job->row, waylay_search_result_free);
  waylay_graph_unref(job->graph);
  waylay_scenario_free(job->scenario);
  g_free(job);
}

static void
time_row(gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->row = waylay_search_run_timed(job->graph, job->scenario, job->choice, cancellable);
}

static void proceed(WaylayRanking *self);

static void
on_row_timed(gpointer owner, gpointer data)
{
  WaylayRanking *self = owner;

  self->rows[self->n_rows++] = g_steal_pointer(&((Job *)data)->row);
  proceed(self);
}

/* Starts on the next row if it is wanted, and tells observers. */
static void
proceed(WaylayRanking *self)
{
  static const WaylayJobType type = {time_row, on_row_timed, job_free};

  if (self->is_wanted && self->graph != NULL && self->n_rows < WAYLAY_N_ALGORITHMS &&
      !waylay_ranking_is_busy(self)) {
    Job *job = g_new(Job, 1);

    *job = (Job){waylay_graph_ref(self->graph), waylay_scenario_copy(self->scenario), self->choice,
                 NULL};
    job->choice.algorithm = (WaylayAlgorithm)self->n_rows;
    waylay_worker_submit(self->worker, &type, job);
  }
  waylay_model_changed(self);
}

static void
forget(WaylayRanking *self)
{
  waylay_worker_cancel(self->worker);
  while (self->n_rows > 0)
    g_clear_pointer(&self->rows[--self->n_rows], waylay_search_result_free);
  waylay_discard(&self->graph, waylay_graph_unref);
  g_clear_pointer(&self->scenario, waylay_scenario_free);
}

void
waylay_ranking_ask(WaylayRanking *self, WaylayGraph *graph, const WaylayScenario *scenario,
                   WaylaySearchChoice choice)
{
  if (graph != NULL && graph == self->graph && waylay_scenario_equal(scenario, self->scenario) &&
      choice.heuristic == self->choice.heuristic && choice.weight == self->choice.weight)
    return;
  forget(self);
  if (graph != NULL) {
    self->graph = waylay_graph_ref(graph);
    self->scenario = waylay_scenario_copy(scenario);
  }
  self->choice = choice;
  proceed(self);
}

static void
waylay_ranking_finalize(GObject *object)
{
  WaylayRanking *self = WAYLAY_RANKING(object);

  forget(self);
  waylay_worker_free(self->worker);
  G_OBJECT_CLASS(waylay_ranking_parent_class)->finalize(object);
}

static void
waylay_ranking_class_init(WaylayRankingClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_ranking_finalize;
}

static void
waylay_ranking_init(WaylayRanking *self)
{
  self->worker = waylay_worker_new(self);
}

void
waylay_ranking_set_wanted(WaylayRanking *self, gboolean wanted)
{
  self->is_wanted = wanted;
  proceed(self);
}

const WaylaySearchResult *
waylay_ranking_get_row(WaylayRanking *self, WaylayAlgorithm algorithm)
{
  return self->rows[algorithm];
}

gboolean
waylay_ranking_is_busy(WaylayRanking *self)
{
  return waylay_worker_is_busy(self->worker);
}
