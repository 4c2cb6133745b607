#include "session/analysis.h"

#include "session/worker.h"

#define REPORT_MS 100
#define SLOW_SOLVE (G_USEC_PER_SEC / 2)

struct _WaylayAnalysis {
  WaylayModel parent_instance;
  WaylayScenario *scene;
  WaylayRules *rules;
  guint report_timeout;

  WaylayWorker *solver;
  WaylaySolution *solutions[WAYLAY_N_AIMS];
  gboolean stopped;
  gint *states; /* shared with the running solve */
  gint64 solve_began;

  WaylayWorld *probed;
  WaylaySolution *prospect;

  WaylayWorker *scorer;
  gboolean wants_scores;
  WaylayScore scores[WAYLAY_N_STRATEGIES];
  guint n_scores;

  WaylayWorker *ambusher;
  gboolean wants_ambush;
  WaylayAmbush *ambush;
};

G_DEFINE_FINAL_TYPE(WaylayAnalysis, waylay_analysis, WAYLAY_TYPE_MODEL)

/* Every job of the analysis; each sort uses the fields that it needs. */
typedef struct {
  WaylayRules *rules;
  WaylayWorld world;
  WaylayAim aim;
  gboolean is_probe;
  gint *states;
  WaylaySolution *solution;
  WaylayStrategy strategy;
  GArray *escape;
  WaylayScore score;
} Job;

static void proceed(WaylayAnalysis *self);

static Job *
job_new(WaylayAnalysis *self)
{
  Job *job = g_new0(Job, 1);

  job->rules = waylay_rules_ref(self->rules);
  return job;
}

static void
job_free(gpointer data)
{
  Job *job = data;

  g_clear_pointer(&job->escape, g_array_unref);
  g_clear_pointer(&job->solution, waylay_solution_free);
  g_clear_pointer(&job->states, g_atomic_rc_box_release);
  waylay_rules_unref(job->rules);
  g_free(job);
}

static void
solve(gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->solution = waylay_solve(job->rules, &job->world, job->aim, job->states, cancellable);
}

static void
on_solved(gpointer owner, gpointer data)
{
  WaylayAnalysis *self = owner;
  Job *job = data;

  if (job->is_probe)
    self->prospect = g_steal_pointer(&job->solution);
  else
    self->solutions[job->aim] = g_steal_pointer(&job->solution);
  proceed(self);
}

static void
start_solving(WaylayAnalysis *self, WaylayAim aim, gboolean is_probe)
{
  static const WaylayJobType type = {solve, on_solved, job_free};
  Job *job = job_new(self);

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

static void
score(gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->score = waylay_score_strategy(job->rules, job->strategy, job->escape, cancellable);
}

static void
on_scored(gpointer owner, gpointer data)
{
  WaylayAnalysis *self = owner;

  self->scores[self->n_scores++] = ((Job *)data)->score;
  proceed(self);
}

static void
proceed_scoring(WaylayAnalysis *self)
{
  static const WaylayJobType type = {score, on_scored, job_free};
  const WaylaySolution *solution = self->solutions[self->scene->aim];
  Job *job;

  if (self->n_scores == WAYLAY_STRATEGY_OUTWIT && solution == NULL)
    return;
  job = job_new(self);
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
  proceed(owner);
}

static gboolean
report_progress(gpointer data)
{
  waylay_model_changed(data);
  return G_SOURCE_CONTINUE;
}

/* Starts whatever is wanted and not yet under way, and tells observers. */
static void
proceed(WaylayAnalysis *self)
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

static void
drop_ambush(WaylayAnalysis *self)
{
  waylay_worker_cancel(self->ambusher);
  waylay_discard(&self->ambush, waylay_ambush_unref);
}

static void
drop_probe(WaylayAnalysis *self)
{
  g_clear_pointer(&self->probed, g_free);
  g_clear_pointer(&self->prospect, waylay_solution_free);
}

/* Whether two scenes differ at most in how the hero plays. */
static gboolean
have_same_verdict(const WaylayScenario *a, const WaylayScenario *b)
{
  WaylayScenario like_a;

  if (a == NULL || b == NULL)
    return FALSE;
  like_a = *b;
  like_a.strategy = a->strategy;
  like_a.aim = a->aim;
  like_a.weight = a->weight;
  return waylay_scenario_equal(a, &like_a);
}

void
waylay_analysis_expect(WaylayAnalysis *self, const WaylayScenario *scene)
{
  const gboolean same = have_same_verdict(self->scene, scene);

  waylay_worker_cancel(self->solver);
  waylay_worker_cancel(self->scorer);
  drop_probe(self);
  if (!same || scene->aim != self->scene->aim || scene->weight != self->scene->weight)
    self->n_scores = 0;
  for (WaylayAim aim = 0; !same && aim < WAYLAY_N_AIMS; aim++)
    g_clear_pointer(&self->solutions[aim], waylay_solution_free);
  /* An unfinished map gives way to the new verdict, which needs the memory. */
  if (!same && self->ambush != NULL &&
      (scene == NULL || waylay_worker_is_busy(self->ambusher) ||
       !waylay_ambush_holds_for(self->ambush, scene)))
    drop_ambush(self);

  waylay_discard(&self->rules, waylay_rules_unref);
  g_clear_pointer(&self->scene, waylay_scenario_free);
  self->scene = scene != NULL ? waylay_scenario_copy(scene) : NULL;
  self->stopped = FALSE;
  proceed(self);
}

static void
waylay_analysis_finalize(GObject *object)
{
  WaylayAnalysis *self = WAYLAY_ANALYSIS(object);

  g_clear_pointer(&self->states, g_atomic_rc_box_release);
  waylay_worker_free(self->solver);
  waylay_worker_free(self->scorer);
  waylay_worker_free(self->ambusher);
  G_OBJECT_CLASS(waylay_analysis_parent_class)->finalize(object);
}

static void
waylay_analysis_dispose(GObject *object)
{
  waylay_analysis_expect(WAYLAY_ANALYSIS(object), NULL);
  G_OBJECT_CLASS(waylay_analysis_parent_class)->dispose(object);
}

static void
waylay_analysis_class_init(WaylayAnalysisClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = waylay_analysis_dispose;
  G_OBJECT_CLASS(klass)->finalize = waylay_analysis_finalize;
}

static void
waylay_analysis_init(WaylayAnalysis *self)
{
  self->solver = waylay_worker_new(self);
  self->scorer = waylay_worker_new(self);
  self->ambusher = waylay_worker_new(self);
}

void
waylay_analysis_start(WaylayAnalysis *self, WaylayRules *rules)
{
  g_return_if_fail(self->scene != NULL && self->rules == NULL);

  self->rules = waylay_rules_ref(rules);
  proceed(self);
}

void
waylay_analysis_stop(WaylayAnalysis *self)
{
  waylay_worker_cancel(self->solver);
  self->stopped = TRUE;
  proceed(self);
}

gboolean
waylay_analysis_was_stopped(WaylayAnalysis *self)
{
  return self->stopped;
}

const WaylaySolution *
waylay_analysis_get_solution(WaylayAnalysis *self, WaylayAim aim)
{
  return self->solutions[aim];
}

gboolean
waylay_analysis_get_progress(WaylayAnalysis *self, guint *states)
{
  if (!waylay_worker_is_busy(self->solver) ||
      g_get_monotonic_time() - self->solve_began < SLOW_SOLVE)
    return FALSE;
  *states = (guint)g_atomic_int_get(self->states);
  return TRUE;
}

void
waylay_analysis_probe(WaylayAnalysis *self, const WaylayWorld *world)
{
  waylay_worker_cancel(self->solver);
  drop_probe(self);
  self->probed = g_memdup2(world, sizeof *world);
  self->stopped = FALSE;
  proceed(self);
}

const WaylaySolution *
waylay_analysis_get_prospect(WaylayAnalysis *self)
{
  return self->prospect;
}

void
waylay_analysis_want_scores(WaylayAnalysis *self, gboolean wanted)
{
  self->wants_scores = wanted;
  if (!wanted)
    waylay_worker_cancel(self->scorer);
  proceed(self);
}

const WaylayScore *
waylay_analysis_get_score(WaylayAnalysis *self, WaylayStrategy strategy)
{
  return strategy < self->n_scores ? &self->scores[strategy] : NULL;
}

void
waylay_analysis_want_ambush(WaylayAnalysis *self, gboolean wanted)
{
  self->wants_ambush = wanted;
  if (!wanted && waylay_worker_is_busy(self->ambusher))
    drop_ambush(self);
  proceed(self);
}

const WaylayAmbush *
waylay_analysis_get_ambush(WaylayAnalysis *self)
{
  return self->wants_ambush ? self->ambush : NULL;
}

gboolean
waylay_analysis_is_busy(WaylayAnalysis *self)
{
  return waylay_worker_is_busy(self->solver) || waylay_worker_is_busy(self->scorer) ||
         waylay_worker_is_busy(self->ambusher);
}
