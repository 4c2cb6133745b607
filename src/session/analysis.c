/* What is wanted and what is known, and how much of it still holds when the scene changes. */
#include "session/analysis-private.h"

#define SLOW_SOLVE (G_USEC_PER_SEC / 2)

G_DEFINE_FINAL_TYPE(WaylayAnalysis, waylay_analysis, WAYLAY_TYPE_MODEL)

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
  waylay_analysis_proceed(self);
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
  waylay_analysis_proceed(self);
}

void
waylay_analysis_stop(WaylayAnalysis *self)
{
  waylay_worker_cancel(self->solver);
  self->stopped = TRUE;
  waylay_analysis_proceed(self);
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
  waylay_analysis_proceed(self);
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
  waylay_analysis_proceed(self);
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
  waylay_analysis_proceed(self);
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
