#include "session/explain/explanation.h"

#include "explain/explain.h"
#include "explain/words.h"
#include "session/worker.h"

struct _WaylayExplanation {
  WaylayModel parent_instance;
  WaylayDocument *document;
  gboolean is_unfolded;
  WaylayTopics tuning;

  WaylayRules *rules; /* NULL while there is nothing to explain, as are the next three */
  WaylayScenario *scenario;
  WaylaySolution *solution;
  WaylayDiagnosis *diagnosis;
  gboolean can_apply;
  WaylayWorker *explainer;
  WaylayTopics under_way;

  WaylaySuggestion *previewed;
  WaylayCell previewed_cell;
  WaylayOverlays *previewed_overlays; /* its cones and rounds, once they are ready */
  WaylayWorker *previewer;
};

G_DEFINE_FINAL_TYPE(WaylayExplanation, waylay_explanation, WAYLAY_TYPE_MODEL)

typedef struct {
  WaylayExplanation *owner; /* only to be handed back to the main thread */
  GCancellable *cancellable;
  WaylayRules *rules;
  WaylayScenario *scenario;
  WaylaySolution *solution;
  WaylayDiagnosis *diagnosis;
  WaylayTopics topics;
} ExplainJob;

/* A diagnosis on its way to the main thread. The owner cancels before it dies. */
typedef struct {
  WaylayExplanation *owner;
  GCancellable *cancellable;
  WaylayDiagnosis *diagnosis;
} Delivery;

static gboolean
deliver(gpointer data)
{
  Delivery *delivery = data;

  if (!g_cancellable_is_cancelled(delivery->cancellable)) {
    waylay_diagnosis_free(delivery->owner->diagnosis);
    delivery->owner->diagnosis = waylay_diagnosis_copy(delivery->diagnosis);
    waylay_model_changed(delivery->owner);
  }
  return G_SOURCE_REMOVE;
}

static void
delivery_free(gpointer data)
{
  Delivery *delivery = data;

  g_object_unref(delivery->cancellable);
  waylay_diagnosis_free(delivery->diagnosis);
  g_free(delivery);
}

/* It goes ahead of the worker's own word that the job is done. */
static void
post(const WaylayDiagnosis *diagnosis, gpointer data)
{
  const ExplainJob *job = data;
  const Delivery delivery = {job->owner, g_object_ref(job->cancellable),
                             waylay_diagnosis_copy(diagnosis)};

  g_idle_add_full(G_PRIORITY_DEFAULT_IDLE - 1, deliver, g_memdup2(&delivery, sizeof delivery),
                  delivery_free);
}

static void
explain(gpointer data, GCancellable *cancellable)
{
  ExplainJob *job = data;
  WaylayExplainMonitor monitor = {.found = post, .data = job};

  job->cancellable = cancellable;
  waylay_explain(&(WaylaySubject){job->rules, job->scenario, job->solution}, job->topics,
                 job->diagnosis, &monitor, cancellable);
}

static void
explain_job_free(gpointer data)
{
  ExplainJob *job = data;

  waylay_rules_unref(job->rules);
  waylay_scenario_free(job->scenario);
  waylay_solution_free(job->solution);
  waylay_diagnosis_free(job->diagnosis);
  g_free(job);
}

static void update(WaylayExplanation *self);

static void
on_explained(gpointer owner, G_GNUC_UNUSED gpointer job)
{
  update(owner);
}

static const WaylayJobType explain_job = {explain, on_explained, explain_job_free};

/* What the user asked for last comes first. */
static WaylayTopics
choose_topics(WaylayExplanation *self)
{
  const WaylayTopics open = waylay_topics_for(self->solution->verdict) & ~self->diagnosis->finished;

  if (!self->is_unfolded || (open & WAYLAY_TOPIC_CAUSE))
    return open & WAYLAY_TOPIC_CAUSE;
  if (open & self->tuning)
    return self->tuning;
  return open & ~(WAYLAY_TOPIC_HARDER | WAYLAY_TOPIC_EASIER);
}

static void
update(WaylayExplanation *self)
{
  const WaylayTopics topics = self->rules != NULL ? choose_topics(self) : 0;

  if (topics == 0) {
    waylay_worker_cancel(self->explainer);
  } else if (!waylay_worker_is_busy(self->explainer) || (topics & ~self->under_way) != 0) {
    const ExplainJob job = {
        .owner = self,
        .rules = waylay_rules_ref(self->rules),
        .scenario = waylay_scenario_copy(self->scenario),
        .solution = waylay_solution_copy(self->solution),
        .diagnosis = waylay_diagnosis_copy(self->diagnosis),
        .topics = topics,
    };

    self->under_way = topics;
    waylay_worker_submit(self->explainer, &explain_job, g_memdup2(&job, sizeof job));
  }
  waylay_model_changed(self);
}

typedef struct {
  WaylayRules *earlier;
  WaylaySuggestion *suggestion;
  WaylayOverlays *overlays;
} PreviewJob;

static void
prepare_preview(gpointer data, GCancellable *cancellable)
{
  PreviewJob *job = data;
  g_autoptr(WaylayRules) rules =
      waylay_rules_new_from(job->earlier, job->suggestion->level, cancellable);
  WaylayMoment start = {0};

  if (rules == NULL)
    return;
  waylay_world_init(&start.world, rules);
  job->overlays = waylay_overlays_new(rules, NULL, &start, (WaylayOverlayOptions){.steered = TRUE},
                                      NULL, cancellable);
}

static void
on_preview_prepared(gpointer owner, gpointer data)
{
  WaylayExplanation *self = owner;
  PreviewJob *job = data;

  self->previewed_overlays = g_steal_pointer(&job->overlays);
  waylay_model_changed(self);
}

static void
preview_job_free(gpointer data)
{
  PreviewJob *job = data;

  waylay_rules_unref(job->earlier);
  waylay_suggestion_unref(job->suggestion);
  g_clear_pointer(&job->overlays, waylay_overlays_unref);
  g_free(job);
}

static const WaylayJobType preview_job = {prepare_preview, on_preview_prepared, preview_job_free};

static void
end_preview(WaylayExplanation *self)
{
  waylay_worker_cancel(self->previewer);
  g_clear_pointer(&self->previewed, waylay_suggestion_unref);
  waylay_discard(&self->previewed_overlays, waylay_overlays_unref);
}

void
waylay_explanation_preview(WaylayExplanation *self, WaylaySuggestion *suggestion)
{
  if (suggestion == self->previewed)
    return;
  g_return_if_fail(self->rules != NULL);

  end_preview(self);
  if (suggestion != NULL) {
    const PreviewJob job = {waylay_rules_ref(self->rules), waylay_suggestion_ref(suggestion), NULL};
    const gboolean holds_subject =
        waylay_level_find(suggestion->level, suggestion->change.id) != NULL;

    self->previewed = waylay_suggestion_ref(suggestion);
    self->previewed_cell = waylay_change_locate(
        &suggestion->change, holds_subject ? suggestion->level : self->rules->level);
    waylay_worker_submit(self->previewer, &preview_job, g_memdup2(&job, sizeof job));
  }
  waylay_model_changed(self);
}

const WaylaySuggestion *
waylay_explanation_get_previewed(WaylayExplanation *self)
{
  return self->previewed;
}

static void
forget(WaylayExplanation *self)
{
  end_preview(self);
  waylay_worker_cancel(self->explainer);
  waylay_discard(&self->rules, waylay_rules_unref);
  waylay_discard(&self->diagnosis, waylay_diagnosis_free);
  g_clear_pointer(&self->scenario, waylay_scenario_free);
  g_clear_pointer(&self->solution, waylay_solution_free);
  self->can_apply = FALSE;
}

void
waylay_explanation_start(WaylayExplanation *self, WaylayRules *rules, const WaylayScenario *start,
                         const WaylaySolution *solution)
{
  forget(self);
  self->rules = waylay_rules_ref(rules);
  self->scenario = waylay_scenario_copy(start);
  self->solution = waylay_solution_copy(solution);
  self->diagnosis = waylay_diagnosis_new();
  self->can_apply = waylay_level_equal(rules->level, waylay_document_get_level(self->document));
  update(self);
}

void
waylay_explanation_clear(WaylayExplanation *self)
{
  if (self->rules == NULL)
    return;
  forget(self);
  waylay_model_changed(self);
}

const WaylayLevel *
waylay_explanation_get_level(WaylayExplanation *self)
{
  return self->rules != NULL ? self->rules->level : NULL;
}

const WaylaySolution *
waylay_explanation_get_solution(WaylayExplanation *self)
{
  return self->solution;
}

const WaylayDiagnosis *
waylay_explanation_get_diagnosis(WaylayExplanation *self)
{
  return self->diagnosis;
}

gboolean
waylay_explanation_is_looking(WaylayExplanation *self)
{
  return waylay_worker_is_busy(self->explainer);
}

gboolean
waylay_explanation_is_busy(WaylayExplanation *self)
{
  return waylay_worker_is_busy(self->explainer) || waylay_worker_is_busy(self->previewer);
}

void
waylay_explanation_set_unfolded(WaylayExplanation *self, gboolean unfolded)
{
  self->is_unfolded = unfolded;
  end_preview(self);
  update(self);
}

void
waylay_explanation_set_tuning(WaylayExplanation *self, WaylayTopics topic)
{
  g_return_if_fail(topic == 0 || topic == WAYLAY_TOPIC_HARDER || topic == WAYLAY_TOPIC_EASIER);

  self->tuning = topic;
  end_preview(self);
  update(self);
}

WaylayTopics
waylay_explanation_get_tuning(WaylayExplanation *self)
{
  return self->tuning;
}

WaylayTopics
waylay_explanation_get_offer(WaylayExplanation *self)
{
  if (self->solution == NULL || !self->is_unfolded)
    return 0;
  return waylay_topics_for(self->solution->verdict) & (WAYLAY_TOPIC_FIXES | self->tuning);
}

const GPtrArray *
waylay_explanation_get_suggestions(WaylayExplanation *self)
{
  const WaylayTopics offer = waylay_explanation_get_offer(self);

  return offer != 0 ? waylay_diagnosis_get_suggestions(self->diagnosis, offer) : NULL;
}

gboolean
waylay_explanation_get_tightest(WaylayExplanation *self, guint *tick)
{
  if (self->diagnosis == NULL || !self->is_unfolded ||
      self->diagnosis->tightest.enemy == WAYLAY_NO_ID)
    return FALSE;
  *tick = self->diagnosis->tightest.tick;
  return TRUE;
}

gboolean
waylay_explanation_can_apply(WaylayExplanation *self)
{
  return self->can_apply;
}

void
waylay_explanation_apply(WaylayExplanation *self, const WaylaySuggestion *suggestion)
{
  g_autoptr(WaylayScenario) changed = NULL;
  g_autofree char *label = NULL;

  g_return_if_fail(self->can_apply);

  changed = waylay_scenario_copy(waylay_document_get_scenario(self->document));
  label = waylay_describe_change(&suggestion->change, self->rules->level);
  waylay_scenario_set_level(changed, suggestion->level);
  waylay_document_apply(self->document, changed, label);
}

void
waylay_explanation_fill_scene(WaylayExplanation *self, WaylayScene *scene)
{
  const WaylayDiagnosis *diagnosis = self->diagnosis;
  guint tick;

  if (diagnosis == NULL)
    return;
  scene->findings.culprits = diagnosis->culprits;
  if (self->is_unfolded && diagnosis->safe != NULL)
    scene->findings.safe = g_bytes_get_data(diagnosis->safe, NULL);
  if (waylay_explanation_get_tightest(self, &tick))
    scene->findings.tightest = &diagnosis->tightest.hero;
}

gboolean
waylay_explanation_show_preview(WaylayExplanation *self, WaylayScene *scene)
{
  if (self->previewed == NULL)
    return FALSE;
  *scene = (WaylayScene){
      .level = self->previewed->level,
      .backdrop = scene->backdrop,
      .hide_labels = scene->hide_labels,
      .overlays = self->previewed_overlays,
      .plan = self->previewed->escape->schedule,
      .findings.changed = &self->previewed_cell,
  };
  return TRUE;
}

static void
waylay_explanation_finalize(GObject *object)
{
  WaylayExplanation *self = WAYLAY_EXPLANATION(object);

  forget(self);
  waylay_worker_free(self->explainer);
  waylay_worker_free(self->previewer);
  g_object_unref(self->document);
  G_OBJECT_CLASS(waylay_explanation_parent_class)->finalize(object);
}

static void
waylay_explanation_class_init(WaylayExplanationClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_explanation_finalize;
}

static void
waylay_explanation_init(WaylayExplanation *self)
{
  self->explainer = waylay_worker_new(self);
  self->previewer = waylay_worker_new(self);
}

WaylayExplanation *
waylay_explanation_new(WaylayDocument *document)
{
  WaylayExplanation *self = g_object_new(WAYLAY_TYPE_EXPLANATION, NULL);

  self->document = g_object_ref(document);
  return self;
}
