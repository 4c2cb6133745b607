#include "session/study.h"

#include "session/worker.h"

#define DEFAULT_SPEED 100

struct _WaylayStudy {
  WaylayModel parent_instance;
  WaylayWorker *worker;
  WaylayScenario *scene;
  WaylayStudyChoice choice;
  gboolean replay;

  WaylayGraph *graph;
  WaylayTrial *trials[WAYLAY_MAX_PANES];
  guint step;
  gboolean playing;
  guint speed;
  guint64 owed; /* thousandths of a step */

  gboolean wants_table;
  WaylayTrial *rows[WAYLAY_N_ALGORITHMS];
  guint n_rows;
};

G_DEFINE_FINAL_TYPE(WaylayStudy, waylay_study, WAYLAY_TYPE_MODEL)

typedef struct {
  WaylayScenario *scene;
  WaylayStudyChoice choice;
  WaylayGraph *graph;
  WaylayTrial *trials[WAYLAY_MAX_PANES];
} Job;

static Job *
job_new(WaylayStudy *self)
{
  Job *job = g_new0(Job, 1);

  job->scene = waylay_scenario_copy(self->scene);
  job->choice = self->choice;
  job->graph = self->graph != NULL ? waylay_graph_ref(self->graph) : NULL;
  return job;
}

static void
job_free(gpointer data)
{
  Job *job = data;

  for (guint pane = 0; pane < WAYLAY_MAX_PANES; pane++)
    g_clear_pointer(&job->trials[pane], waylay_trial_free);
  g_clear_pointer(&job->graph, waylay_graph_unref);
  waylay_scenario_free(job->scene);
  g_free(job);
}

static void
time_row(gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->trials[0] = waylay_trial_time(job->graph, job->scene, job->choice.algorithms[0],
                                     job->choice.tuning, cancellable);
}

static void proceed(WaylayStudy *self);

static void
on_row_timed(gpointer owner, gpointer data)
{
  WaylayStudy *self = owner;

  self->rows[self->n_rows++] = g_steal_pointer(&((Job *)data)->trials[0]);
  proceed(self);
}

/* Starts on the table's next row if there is nothing else to do, and tells observers. */
static void
proceed(WaylayStudy *self)
{
  static const WaylayJobType type = {time_row, on_row_timed, job_free};

  if (self->wants_table && self->graph != NULL && self->n_rows < WAYLAY_N_ALGORITHMS &&
      !waylay_study_is_busy(self)) {
    Job *job = job_new(self);

    job->choice.algorithms[0] = (WaylayAlgorithm)self->n_rows;
    waylay_worker_submit(self->worker, &type, job);
  }
  waylay_model_changed(self);
}

static void
watch(gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  if (job->graph == NULL)
    job->graph = waylay_graph_new(job->scene->grid, job->scene->diagonal);
  for (guint pane = 0; pane < WAYLAY_MAX_PANES; pane++)
    if (job->choice.algorithms[pane] != WAYLAY_NO_ALGORITHM)
      job->trials[pane] = waylay_trial_watch(job->graph, job->scene, job->choice.algorithms[pane],
                                             job->choice.tuning, cancellable);
}

static void
drop_trials(WaylayStudy *self)
{
  for (guint pane = 0; pane < WAYLAY_MAX_PANES; pane++)
    waylay_discard(&self->trials[pane], waylay_trial_free);
  self->step = 0;
}

static void
drop_rows(WaylayStudy *self)
{
  while (self->n_rows > 0)
    g_clear_pointer(&self->rows[--self->n_rows], waylay_trial_free);
}

static void
on_watched(gpointer owner, gpointer data)
{
  WaylayStudy *self = owner;
  Job *job = data;

  drop_trials(self);
  for (guint pane = 0; pane < WAYLAY_MAX_PANES; pane++)
    self->trials[pane] = g_steal_pointer(&job->trials[pane]);
  if (self->graph == NULL)
    self->graph = waylay_graph_ref(job->graph);
  self->step = self->replay ? 0 : waylay_study_get_n_steps(self);
  self->playing = self->step < waylay_study_get_n_steps(self);
  proceed(self);
}

static void
search_again(WaylayStudy *self, gboolean replay)
{
  static const WaylayJobType type = {watch, on_watched, job_free};

  /* While a piece is dragged, the last result stays up until the next, so nothing flickers. */
  if (replay || self->graph == NULL)
    drop_trials(self);
  self->replay = replay;
  self->playing = FALSE;
  waylay_worker_cancel(self->worker);
  if (self->scene != NULL)
    waylay_worker_submit(self->worker, &type, job_new(self));
  waylay_model_changed(self);
}

void
waylay_study_start(WaylayStudy *self, const WaylayScenario *scene, gboolean replay)
{
  if (self->graph != NULL && (scene == NULL || scene->grid != self->graph->grid ||
                              scene->diagonal != self->graph->diagonal))
    waylay_discard(&self->graph, waylay_graph_unref);
  g_clear_pointer(&self->scene, waylay_scenario_free);
  self->scene = scene != NULL ? waylay_scenario_copy(scene) : NULL;
  drop_rows(self);
  search_again(self, replay);
}

static void
waylay_study_dispose(GObject *object)
{
  waylay_study_start(WAYLAY_STUDY(object), NULL, FALSE);
  G_OBJECT_CLASS(waylay_study_parent_class)->dispose(object);
}

static void
waylay_study_finalize(GObject *object)
{
  waylay_worker_free(WAYLAY_STUDY(object)->worker);
  G_OBJECT_CLASS(waylay_study_parent_class)->finalize(object);
}

static void
waylay_study_class_init(WaylayStudyClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = waylay_study_dispose;
  G_OBJECT_CLASS(klass)->finalize = waylay_study_finalize;
}

static void
waylay_study_init(WaylayStudy *self)
{
  self->worker = waylay_worker_new(self);
  self->speed = DEFAULT_SPEED;
  self->choice = (WaylayStudyChoice){{WAYLAY_ALGORITHM_ASTAR, WAYLAY_NO_ALGORITHM},
                                     {WAYLAY_HEURISTIC_DEFAULT, WAYLAY_DEFAULT_HEURISTIC_WEIGHT}};
}

WaylayStudyChoice
waylay_study_get_choice(WaylayStudy *self)
{
  return self->choice;
}

void
waylay_study_set_choice(WaylayStudy *self, WaylayStudyChoice choice)
{
  g_return_if_fail(choice.algorithms[0] != WAYLAY_NO_ALGORITHM);

  if (choice.tuning.heuristic != self->choice.tuning.heuristic ||
      choice.tuning.weight != self->choice.tuning.weight)
    drop_rows(self);
  self->choice = choice;
  search_again(self, TRUE);
}

guint
waylay_study_get_n_panes(WaylayStudy *self)
{
  return self->choice.algorithms[1] == WAYLAY_NO_ALGORITHM ? 1 : 2;
}

const WaylayGraph *
waylay_study_get_graph(WaylayStudy *self)
{
  return self->graph;
}

const WaylayTrial *
waylay_study_get_trial(WaylayStudy *self, guint pane)
{
  return self->trials[pane];
}

guint
waylay_study_get_step(WaylayStudy *self)
{
  return self->step;
}

guint
waylay_study_get_n_steps(WaylayStudy *self)
{
  guint n_steps = 0;

  for (guint pane = 0; pane < WAYLAY_MAX_PANES; pane++)
    if (self->trials[pane] != NULL && self->trials[pane]->trace != NULL)
      n_steps = MAX(n_steps, waylay_trace_n_steps(self->trials[pane]->trace));
  return n_steps;
}

void
waylay_study_seek(WaylayStudy *self, guint step)
{
  self->step = MIN(step, waylay_study_get_n_steps(self));
  self->playing = FALSE;
  waylay_model_changed(self);
}

gboolean
waylay_study_seek_cell(WaylayStudy *self, guint pane, WaylayCell cell)
{
  const WaylayTrial *trial = self->trials[pane];
  const guint step =
      trial != NULL && trial->trace != NULL ? waylay_trace_find_expansion(trial->trace, cell) : 0;

  if (step > 0)
    waylay_study_seek(self, step);
  return step > 0;
}

gboolean
waylay_study_is_playing(WaylayStudy *self)
{
  return self->playing;
}

void
waylay_study_set_playing(WaylayStudy *self, gboolean playing)
{
  if (playing && self->step == waylay_study_get_n_steps(self))
    self->step = 0;
  self->playing = playing && self->step < waylay_study_get_n_steps(self);
  waylay_model_changed(self);
}

guint
waylay_study_get_speed(WaylayStudy *self)
{
  return self->speed;
}

void
waylay_study_set_speed(WaylayStudy *self, guint speed)
{
  self->speed = CLAMP(speed, 1, WAYLAY_MAX_STUDY_SPEED);
  waylay_model_changed(self);
}

void
waylay_study_elapse(WaylayStudy *self, guint milliseconds)
{
  if (!self->playing)
    return;
  self->owed += (guint64)milliseconds * self->speed;
  self->step = (guint)MIN(self->step + self->owed / 1000, waylay_study_get_n_steps(self));
  self->owed %= 1000;
  self->playing = self->step < waylay_study_get_n_steps(self);
  waylay_model_changed(self);
}

void
waylay_study_want_table(WaylayStudy *self, gboolean wanted)
{
  self->wants_table = wanted;
  proceed(self);
}

const WaylayTrial *
waylay_study_get_row(WaylayStudy *self, WaylayAlgorithm algorithm)
{
  return self->rows[algorithm];
}

gboolean
waylay_study_is_busy(WaylayStudy *self)
{
  return waylay_worker_is_busy(self->worker);
}
