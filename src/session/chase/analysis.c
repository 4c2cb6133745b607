#include "session/chase/analysis.h"

#include "session/chase/solve-job.h"
#include "session/worker.h"

#define SLOW_SOLVE (G_USEC_PER_SEC / 2)
#define WATCH_MS 20
#define REPORT_PERIOD (G_USEC_PER_SEC / 10)

typedef struct {
  WaylaySolution *solution;
  gboolean is_final;
} Answer;

struct _WaylayAnalysis {
  WaylayModel parent_instance;
  WaylayScenario *scenario;
  WaylayRules *rules;
  gboolean stopped;

  Answer verdicts[WAYLAY_N_AIMS];
  WaylayWorld *probed;
  Answer probe;

  WaylayWorker *solver;
  WaylaySolveJob *job; /* under way, or NULL */
  Answer *asked;       /* where its findings go */
  gint64 began;
  gint64 reported;
  guint watch;
};

G_DEFINE_FINAL_TYPE(WaylayAnalysis, waylay_analysis, WAYLAY_TYPE_MODEL)

static void
forget(Answer *answer)
{
  g_clear_pointer(&answer->solution, waylay_solution_free);
  answer->is_final = FALSE;
}

static gboolean
collect(WaylayAnalysis *self)
{
  WaylaySolution *latest = waylay_solve_job_take(self->job);

  if (latest == NULL)
    return FALSE;
  forget(self->asked);
  self->asked->solution = latest;
  return TRUE;
}

static gboolean
watch_job(gpointer data)
{
  WaylayAnalysis *self = data;
  const gint64 now = g_get_monotonic_time();

  if (collect(self) || now - self->reported >= REPORT_PERIOD) {
    self->reported = now;
    waylay_model_changed(self);
  }
  return G_SOURCE_CONTINUE;
}

static void
drop_job(WaylayAnalysis *self)
{
  waylay_worker_cancel(self->solver);
  waylay_discard(&self->job, waylay_solve_job_unref);
  g_clear_handle_id(&self->watch, g_source_remove);
}

static void proceed(WaylayAnalysis *self);

static void
on_solved(gpointer owner, G_GNUC_UNUSED gpointer job)
{
  WaylayAnalysis *self = owner;

  collect(self);
  self->asked->is_final = TRUE;
  drop_job(self);
  proceed(self);
}

static void
ask(WaylayAnalysis *self, Answer *answer, const WaylayWorld *world, WaylayAim aim)
{
  static const WaylayJobType type = {waylay_solve_job_run, on_solved, waylay_solve_job_unref};
  WaylaySolveOptions options = waylay_solve_options(self->scenario);

  options.aim = aim;
  self->job = waylay_solve_job_new(self->rules, world, options);
  self->asked = answer;
  self->began = self->reported = g_get_monotonic_time();
  self->watch = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, WATCH_MS, watch_job, self, NULL);
  waylay_worker_submit(self->solver, &type, waylay_solve_job_ref(self->job));
}

/* A probe comes first, then the scenario's own aim. The other aim needs an escape. */
static void
ask_next(WaylayAnalysis *self)
{
  const WaylayAim aim = self->scenario->policy.aim;
  const WaylayAim other = aim == WAYLAY_AIM_SAFEST ? WAYLAY_AIM_QUICKEST : WAYLAY_AIM_SAFEST;

  if (self->probed != NULL && !self->probe.is_final)
    ask(self, &self->probe, self->probed, WAYLAY_AIM_QUICKEST);
  else if (!self->verdicts[aim].is_final)
    ask(self, &self->verdicts[aim], NULL, aim);
  else if (self->probed == NULL && !self->verdicts[other].is_final &&
           self->verdicts[aim].solution->verdict == WAYLAY_VERDICT_ESCAPE)
    ask(self, &self->verdicts[other], NULL, other);
}

static void
proceed(WaylayAnalysis *self)
{
  if (self->rules != NULL && !self->stopped && self->job == NULL)
    ask_next(self);
  waylay_model_changed(self);
}

static gboolean
have_same_verdict(const WaylayScenario *a, const WaylayScenario *b)
{
  return a != NULL && b != NULL && a->policy.radius == b->policy.radius &&
         a->budget.states == b->budget.states && a->budget.megabytes == b->budget.megabytes &&
         a->level->grid == b->level->grid && waylay_level_equal(a->level, b->level);
}

void
waylay_analysis_expect(WaylayAnalysis *self, const WaylayScenario *scenario)
{
  WaylayScenario *copy = scenario != NULL ? waylay_scenario_copy(scenario) : NULL;

  drop_job(self);
  g_clear_pointer(&self->probed, g_free);
  forget(&self->probe);
  if (!have_same_verdict(self->scenario, copy))
    for (WaylayAim aim = 0; aim < WAYLAY_N_AIMS; aim++)
      forget(&self->verdicts[aim]);

  waylay_discard(&self->rules, waylay_rules_unref);
  g_clear_pointer(&self->scenario, waylay_scenario_free);
  self->scenario = copy;
  self->stopped = FALSE;
  g_signal_emit_by_name(self, "restarted");
  proceed(self);
}

static void
waylay_analysis_dispose(GObject *object)
{
  waylay_analysis_expect(WAYLAY_ANALYSIS(object), NULL);
  G_OBJECT_CLASS(waylay_analysis_parent_class)->dispose(object);
}

static void
waylay_analysis_finalize(GObject *object)
{
  waylay_worker_free(WAYLAY_ANALYSIS(object)->solver);
  G_OBJECT_CLASS(waylay_analysis_parent_class)->finalize(object);
}

static void
waylay_analysis_class_init(WaylayAnalysisClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = waylay_analysis_dispose;
  G_OBJECT_CLASS(klass)->finalize = waylay_analysis_finalize;
  waylay_model_class_add_signal(klass, "restarted");
}

static void
waylay_analysis_init(WaylayAnalysis *self)
{
  self->solver = waylay_worker_new(self);
}

void
waylay_analysis_start(WaylayAnalysis *self, WaylayRules *rules)
{
  g_return_if_fail(self->scenario != NULL && self->rules == NULL);

  self->rules = waylay_rules_ref(rules);
  proceed(self);
}

const WaylayScenario *
waylay_analysis_get_scenario(WaylayAnalysis *self)
{
  return self->scenario;
}

WaylayRules *
waylay_analysis_get_rules(WaylayAnalysis *self)
{
  return self->rules;
}

void
waylay_analysis_stop(WaylayAnalysis *self)
{
  if (self->job != NULL)
    collect(self);
  drop_job(self);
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
  return self->verdicts[aim].solution;
}

gboolean
waylay_analysis_is_settled(WaylayAnalysis *self, WaylayAim aim)
{
  return self->stopped || self->verdicts[aim].is_final;
}

gboolean
waylay_analysis_get_progress(WaylayAnalysis *self, guint *states)
{
  if (self->job == NULL || g_get_monotonic_time() - self->began < SLOW_SOLVE)
    return FALSE;
  *states = waylay_solve_job_get_states(self->job);
  return TRUE;
}

void
waylay_analysis_probe(WaylayAnalysis *self, const WaylayWorld *world)
{
  drop_job(self);
  forget(&self->probe);
  g_free(self->probed);
  self->probed = g_memdup2(world, sizeof *world);
  self->stopped = FALSE;
  proceed(self);
}

const WaylaySolution *
waylay_analysis_get_probe(WaylayAnalysis *self)
{
  return self->probe.solution;
}

gboolean
waylay_analysis_is_busy(WaylayAnalysis *self)
{
  return self->job != NULL;
}
