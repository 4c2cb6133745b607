/* Which job of an analysis runs next, and the jobs themselves. */
#include "session/analysis-private.h"

#define REPORT_MS 100

typedef struct {
  WaylayRules *rules;
  WaylayWorld world;
  WaylayAim aim;
  gboolean is_probe;
  gint *states;
  WaylaySolution *solution;
} Solving;

static void
solving_free(gpointer data)
{
  Solving *job = data;

  g_clear_pointer(&job->solution, waylay_solution_free);
  g_atomic_rc_box_release(job->states);
  waylay_rules_unref(job->rules);
  g_free(job);
}

static void
solve(gpointer data, GCancellable *cancellable)
{
  Solving *job = data;

  job->solution = waylay_solve(job->rules, &job->world, job->aim, job->states, cancellable);
}

static void
on_solved(gpointer owner, gpointer data)
{
  WaylayAnalysis *self = owner;
  Solving *job = data;

  if (job->is_probe)
    self->prospect = g_steal_pointer(&job->solution);
  else
    self->solutions[job->aim] = g_steal_pointer(&job->solution);
  waylay_analysis_proceed(self);
}

static void
start_solving(WaylayAnalysis *self, WaylayAim aim, gboolean is_probe)
{
  static const WaylayJobType type = {solve, on_solved, solving_free};
  Solving *job = g_new0(Solving, 1);

  job->rules = waylay_rules_ref(self->rules);
  if (is_probe)
    job->world = *self->probed;
  else
    waylay_world_init(&job->world, self->rules);
  g_clear_pointer(&self->states, g_atomic_rc_box_release);
  self->states = g_atomic_rc_box_new0(gint);
  self->solve_began = g_get_monotonic_time();
  job->aim = aim;
  job->is_probe = is_probe;
  job->states = g_atomic_rc_box_acquire(self->states);
  waylay_worker_submit(self->solver, &type, job);
}

/* The scene's own aim comes first. The other is worth solving only if there is an escape. During
 * a probe, only the comparison has any use for the scene's verdict. */
static void
proceed_solving(WaylayAnalysis *self)
{
  const WaylayAim aim = self->scene->aim;
  const WaylayAim other = aim == WAYLAY_AIM_SAFEST ? WAYLAY_AIM_QUICKEST : WAYLAY_AIM_SAFEST;

  if (self->probed != NULL) {
    if (self->prospect == NULL)
      start_solving(self, WAYLAY_AIM_QUICKEST, TRUE);
    else if (self->wants_scores && self->solutions[aim] == NULL)
      start_solving(self, aim, FALSE);
  } else if (self->solutions[aim] == NULL) {
    start_solving(self, aim, FALSE);
  } else if (self->solutions[other] == NULL &&
             self->solutions[aim]->verdict == WAYLAY_VERDICT_ESCAPE) {
    start_solving(self, other, FALSE);
  }
}

typedef struct {
  WaylayRules *rules;
  WaylayStrategy strategy;
  GArray *escape;
  WaylayScore score;
} Scoring;

static void
scoring_free(gpointer data)
{
  Scoring *job = data;

  g_clear_pointer(&job->escape, g_array_unref);
  waylay_rules_unref(job->rules);
  g_free(job);
}

static void
score(gpointer data, GCancellable *cancellable)
{
  Scoring *job = data;

  job->score = waylay_score_strategy(job->rules, job->strategy, job->escape, cancellable);
}

static void
on_scored(gpointer owner, gpointer data)
{
  WaylayAnalysis *self = owner;

  self->scores[self->n_scores++] = ((Scoring *)data)->score;
  waylay_analysis_proceed(self);
}

static void
proceed_scoring(WaylayAnalysis *self)
{
  static const WaylayJobType type = {score, on_scored, scoring_free};
  const WaylaySolution *solution = self->solutions[self->scene->aim];
  Scoring *job;

  if (self->n_scores == WAYLAY_STRATEGY_OUTWIT && solution == NULL)
    return;
  job = g_new0(Scoring, 1);
  job->rules = waylay_rules_ref(self->rules);
  job->strategy = (WaylayStrategy)self->n_scores;
  job->escape =
      solution != NULL && solution->schedule != NULL ? g_array_ref(solution->schedule) : NULL;
  waylay_worker_submit(self->scorer, &type, job);
}

static void
fill_ambush(gpointer ambush, GCancellable *cancellable)
{
  waylay_ambush_fill(ambush, cancellable);
}

static void
on_ambush_filled(gpointer owner, G_GNUC_UNUSED gpointer ambush)
{
  waylay_analysis_proceed(owner);
}

static gboolean
report_progress(gpointer data)
{
  waylay_model_changed(data);
  return G_SOURCE_CONTINUE;
}

void
waylay_analysis_proceed(WaylayAnalysis *self)
{
  static const WaylayJobType ambush_type = {fill_ambush, on_ambush_filled,
                                            (GDestroyNotify)waylay_ambush_unref};

  if (self->rules != NULL) {
    if (!self->stopped && !waylay_worker_is_busy(self->solver))
      proceed_solving(self);
    if (self->wants_scores && self->n_scores < WAYLAY_N_STRATEGIES &&
        !waylay_worker_is_busy(self->scorer))
      proceed_scoring(self);
    /* It waits for the verdict, since each of the two may take all of the memory allowed. */
    if (self->wants_ambush && self->ambush == NULL && !waylay_worker_is_busy(self->solver)) {
      self->ambush = waylay_ambush_new(self->scene);
      waylay_worker_submit(self->ambusher, &ambush_type, waylay_ambush_ref(self->ambush));
    }
  }

  if (!waylay_analysis_is_busy(self))
    g_clear_handle_id(&self->report_timeout, g_source_remove);
  else if (self->report_timeout == 0)
    self->report_timeout =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, REPORT_MS, report_progress, self, NULL);
  waylay_model_changed(self);
}
