#include "session/chase/survey.h"

#include "session/worker.h"

#define REPORT_MS 100

struct _WaylaySurvey {
  WaylayModel parent_instance;
  WaylayAnalysis *analysis;

  WaylayWorker *scorer;
  gboolean wants_scores;
  WaylayScenario *scored; /* with the first strategy, since the scores hold for any */
  WaylayScore scores[WAYLAY_N_STRATEGIES];
  guint n_scores;

  WaylayWorker *ambusher;
  gboolean wants_ambush;
  WaylayAmbush *ambush;
  guint report_timeout;
};

G_DEFINE_FINAL_TYPE(WaylaySurvey, waylay_survey, WAYLAY_TYPE_MODEL)

typedef struct {
  WaylayRules *rules;
  WaylayPolicy policy;
  GArray *escape;
  WaylayScore score;
} Scoring;

static void proceed(WaylaySurvey *self);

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

  job->score = waylay_score_strategy(job->rules, job->policy, job->escape, cancellable);
}

static void
on_scored(gpointer owner, gpointer data)
{
  WaylaySurvey *self = owner;

  self->scores[self->n_scores++] = ((Scoring *)data)->score;
  proceed(self);
  waylay_model_changed(self);
}

static void
score_next(WaylaySurvey *self, WaylayRules *rules)
{
  static const WaylayJobType type = {score, on_scored, scoring_free};
  const WaylayAim aim = self->scored->policy.aim;
  const WaylaySolution *solution = waylay_analysis_get_solution(self->analysis, aim);
  Scoring *job;

  if (self->n_scores == WAYLAY_STRATEGY_OUTWIT &&
      (solution == NULL || !waylay_analysis_is_settled(self->analysis, aim)))
    return;
  job = g_new0(Scoring, 1);
  job->rules = waylay_rules_ref(rules);
  job->policy = self->scored->policy;
  job->policy.strategy = (WaylayStrategy)self->n_scores;
  job->escape =
      solution != NULL && solution->schedule != NULL ? g_array_ref(solution->schedule) : NULL;
  waylay_worker_submit(self->scorer, &type, job);
}

static void
fill_ambush(gpointer ambush, GCancellable *cancellable)
{
  waylay_ambush_fill(ambush, cancellable);
}

static gboolean
report_ambush(gpointer self)
{
  waylay_model_changed(self);
  return G_SOURCE_CONTINUE;
}

static void
on_ambush_filled(gpointer owner, G_GNUC_UNUSED gpointer ambush)
{
  g_clear_handle_id(&WAYLAY_SURVEY(owner)->report_timeout, g_source_remove);
  waylay_model_changed(owner);
}

static void
start_ambush(WaylaySurvey *self)
{
  static const WaylayJobType type = {fill_ambush, on_ambush_filled,
                                     (GDestroyNotify)waylay_ambush_unref};

  self->ambush = waylay_ambush_new(waylay_analysis_get_scenario(self->analysis));
  waylay_worker_submit(self->ambusher, &type, waylay_ambush_ref(self->ambush));
  self->report_timeout =
      g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, REPORT_MS, report_ambush, self, NULL);
}

static void
drop_ambush(WaylaySurvey *self)
{
  waylay_worker_cancel(self->ambusher);
  waylay_discard(&self->ambush, waylay_ambush_unref);
  g_clear_handle_id(&self->report_timeout, g_source_remove);
}

static void
proceed(WaylaySurvey *self)
{
  WaylayRules *rules = waylay_analysis_get_rules(self->analysis);

  if (rules == NULL)
    return;
  if (self->wants_scores && self->n_scores < WAYLAY_N_STRATEGIES &&
      !waylay_worker_is_busy(self->scorer))
    score_next(self, rules);
  /* It waits for the verdict, since each of the two may take all of the memory allowed. */
  if (self->wants_ambush && self->ambush == NULL && !waylay_analysis_is_busy(self->analysis))
    start_ambush(self);
}

static void
on_restarted(WaylaySurvey *self)
{
  const WaylayScenario *scenario = waylay_analysis_get_scenario(self->analysis);
  g_autoptr(WaylayScenario) earlier = g_steal_pointer(&self->scored);

  waylay_worker_cancel(self->scorer);
  if (scenario != NULL) {
    self->scored = waylay_scenario_copy(scenario);
    self->scored->policy.strategy = 0;
  }
  if (scenario == NULL || earlier == NULL || earlier->level != scenario->level ||
      !waylay_scenario_equal(earlier, self->scored))
    self->n_scores = 0;
  /* Outwit's escape is not the last word if its solve was stopped. */
  self->n_scores = MIN(self->n_scores, WAYLAY_STRATEGY_OUTWIT);

  /* An unfinished map gives way to the new verdict, which needs the memory. */
  if (self->ambush != NULL && (scenario == NULL || waylay_worker_is_busy(self->ambusher) ||
                               !waylay_ambush_holds_for(self->ambush, scenario)))
    drop_ambush(self);
}

static void
waylay_survey_finalize(GObject *object)
{
  WaylaySurvey *self = WAYLAY_SURVEY(object);

  drop_ambush(self);
  waylay_worker_free(self->scorer);
  waylay_worker_free(self->ambusher);
  g_clear_pointer(&self->scored, waylay_scenario_free);
  g_object_unref(self->analysis);
  G_OBJECT_CLASS(waylay_survey_parent_class)->finalize(object);
}

static void
waylay_survey_class_init(WaylaySurveyClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_survey_finalize;
}

static void
waylay_survey_init(WaylaySurvey *self)
{
  self->scorer = waylay_worker_new(self);
  self->ambusher = waylay_worker_new(self);
}

WaylaySurvey *
waylay_survey_new(WaylayAnalysis *analysis)
{
  WaylaySurvey *self = g_object_new(WAYLAY_TYPE_SURVEY, NULL);

  self->analysis = g_object_ref(analysis);
  g_signal_connect_object(analysis, "restarted", G_CALLBACK(on_restarted), self, G_CONNECT_SWAPPED);
  waylay_model_observe(analysis, self, G_CALLBACK(proceed));
  return self;
}

void
waylay_survey_want_scores(WaylaySurvey *self, gboolean wanted)
{
  self->wants_scores = wanted;
  if (!wanted)
    waylay_worker_cancel(self->scorer);
  proceed(self);
}

const WaylayScore *
waylay_survey_get_score(WaylaySurvey *self, WaylayStrategy strategy)
{
  return strategy < self->n_scores ? &self->scores[strategy] : NULL;
}

void
waylay_survey_want_ambush(WaylaySurvey *self, gboolean wanted)
{
  self->wants_ambush = wanted;
  if (!wanted && waylay_worker_is_busy(self->ambusher))
    drop_ambush(self);
  proceed(self);
}

const WaylayAmbush *
waylay_survey_get_ambush(WaylaySurvey *self)
{
  return self->wants_ambush ? self->ambush : NULL;
}

gboolean
waylay_survey_is_busy(WaylaySurvey *self)
{
  return waylay_worker_is_busy(self->scorer) || waylay_worker_is_busy(self->ambusher);
}
