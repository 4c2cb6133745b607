#include "session/search/panes.h"

#include "session/worker.h"

/* A question and, once it has been worked on, its answer. */
typedef struct {
  WaylayPanesQuestion question;
  WaylayGraph *graph;
  WaylayCensus census;
  WaylaySearchResult *results[WAYLAY_MAX_PANES];
} Job;

struct _WaylayPanes {
  WaylayModel parent_instance;
  WaylayWorker *worker;
  WaylayPanesQuestion question;
  Job *answer; /* the last to be finished, or NULL */
  gboolean shows_answer;
};

G_DEFINE_FINAL_TYPE(WaylayPanes, waylay_panes, WAYLAY_TYPE_MODEL)

static WaylayPanesQuestion
question_copy(const WaylayPanesQuestion *question)
{
  WaylayPanesQuestion copy = *question;

  copy.scenario = question->scenario != NULL ? waylay_scenario_copy(question->scenario) : NULL;
  copy.student = question->student != NULL ? g_array_ref(question->student) : NULL;
  return copy;
}

static void
question_clear(WaylayPanesQuestion *question)
{
  g_clear_pointer(&question->scenario, waylay_scenario_free);
  g_clear_pointer(&question->student, g_array_unref);
}

static void
job_free(gpointer data)
{
  Job *job = data;

  for (guint pane = 0; pane < WAYLAY_MAX_PANES; pane++)
    g_clear_pointer(&job->results[pane], waylay_search_result_free);
  g_clear_pointer(&job->graph, waylay_graph_unref);
  question_clear(&job->question);
  g_free(job);
}

static void
search(gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const WaylayPanesQuestion *question = &job->question;
  const WaylayLevel *level = question->scenario->level;

  if (job->graph == NULL) {
    job->graph = waylay_graph_new(level->grid, level->diagonal);
    job->census = waylay_grid_census(level->grid);
  }
  for (guint pane = 0; pane < question->n_panes; pane++)
    job->results[pane] = pane > 0 && question->student != NULL
                             ? waylay_search_run_marked(job->graph, question->scenario,
                                                        question->choices[0], question->student)
                             : waylay_search_run_traced(job->graph, question->scenario,
                                                        question->choices[pane], cancellable);
}

static void
on_searched(gpointer owner, gpointer job)
{
  WaylayPanes *self = owner;

  waylay_discard(&self->answer, job_free);
  self->answer = g_memdup2(job, sizeof(Job));
  *(Job *)job = (Job){0};
  self->shows_answer = TRUE;
  g_signal_emit_by_name(self, "answered");
  waylay_model_changed(self);
}

static void
submit(WaylayPanes *self)
{
  static const WaylayJobType type = {search, on_searched, job_free};
  const WaylayLevel *level = self->question.scenario->level;
  const WaylayLevel *last = self->answer != NULL ? self->answer->question.scenario->level : NULL;
  Job *job = g_new0(Job, 1);

  job->question = question_copy(&self->question);
  if (last != NULL && last->grid == level->grid && last->diagonal == level->diagonal) {
    job->graph = waylay_graph_ref(self->answer->graph);
    job->census = self->answer->census;
  }
  waylay_worker_submit(self->worker, &type, job);
}

static gboolean
answer_fits(WaylayPanes *self)
{
  const WaylayGrid *grid = self->question.scenario->level->grid;

  return self->answer != NULL && self->answer->graph->grid->width == grid->width &&
         self->answer->graph->grid->height == grid->height;
}

void
waylay_panes_ask(WaylayPanes *self, const WaylayPanesQuestion *question, gboolean keep_showing)
{
  const WaylayPanesQuestion copy = question_copy(question);

  question_clear(&self->question);
  self->question = copy;
  waylay_worker_cancel(self->worker);
  if (copy.scenario != NULL)
    submit(self);
  else
    waylay_discard(&self->answer, job_free);
  self->shows_answer &= keep_showing && copy.scenario != NULL && answer_fits(self);
  waylay_model_changed(self);
}

static void
waylay_panes_finalize(GObject *object)
{
  WaylayPanes *self = WAYLAY_PANES(object);

  waylay_worker_free(self->worker);
  waylay_discard(&self->answer, job_free);
  question_clear(&self->question);
  G_OBJECT_CLASS(waylay_panes_parent_class)->finalize(object);
}

static void
waylay_panes_class_init(WaylayPanesClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_panes_finalize;
  waylay_model_class_add_signal(klass, "answered");
}

static void
waylay_panes_init(WaylayPanes *self)
{
  const WaylayLesson lesson = waylay_lesson_default();

  self->worker = waylay_worker_new(self);
  self->question.n_panes = lesson.n_panes;
  memcpy(self->question.choices, lesson.panes, sizeof lesson.panes);
}

const WaylayPanesQuestion *
waylay_panes_get_question(WaylayPanes *self)
{
  return &self->question;
}

const WaylaySearchResult *
waylay_panes_get_result(WaylayPanes *self, guint pane)
{
  return self->shows_answer ? self->answer->results[pane] : NULL;
}

guint
waylay_panes_get_n_steps(WaylayPanes *self)
{
  guint n_steps = 0;

  for (guint pane = 0; pane < WAYLAY_MAX_PANES; pane++)
    if (waylay_panes_get_result(self, pane) != NULL)
      n_steps = MAX(n_steps, waylay_search_result_n_steps(self->answer->results[pane]));
  return n_steps;
}

WaylayCensus
waylay_panes_get_census(WaylayPanes *self)
{
  return self->answer != NULL ? self->answer->census : (WaylayCensus){0};
}

gboolean
waylay_panes_is_busy(WaylayPanes *self)
{
  return waylay_worker_is_busy(self->worker);
}
