#include "session/chase/chase.h"

#include "session/chase/run-job.h"
#include "session/worker.h"
#include "solve/allowance.h"

#include <glib/gi18n.h>

#define MAX_QUEUED_STEPS 32

struct _WaylayChase {
  WaylayModel parent_instance;
  WaylayAnalysis *analysis;
  WaylayMessages *messages;
  WaylayScenario *scenario;
  WaylayChaseKind kind;

  WaylayWorker *runner;
  WaylayRules *rules;
  WaylayRun *run; /* NULL while a job has it */
  GArray *escape; /* the one that it follows, if any */
  WaylayHistory *history;
  WaylayMoment moment;
  WaylayOverlays *overlays;
  WaylayCensus census;
  WaylayOverlay overlay;
  WaylayId selected_enemy;

  WaylayWorker *recorder;
  WaylayRecording *recording;
  gboolean needs_recording;
  gboolean needs_rounds;

  guint ticks_owed;
  GQueue steps;         /* the user's, of WaylayDirection */
  gboolean awaits_step; /* one was sent from the moment on show */
};

G_DEFINE_FINAL_TYPE(WaylayChase, waylay_chase, WAYLAY_TYPE_MODEL)

static void proceed(WaylayChase *self);

static void
show_tick(WaylayChase *self, guint tick)
{
  waylay_history_get(self->history, tick, &self->moment);
  if (self->kind != WAYLAY_CHASE_STEERED)
    return;
  /* Where a strategy went round in circles, the user may still play on. */
  if (self->moment.outcome == WAYLAY_OUTCOME_STALEMATE)
    self->moment.outcome = WAYLAY_OUTCOME_RUNNING;
  waylay_analysis_probe(self->analysis, &self->moment.world);
}

static void
take_start(WaylayChase *self, const WaylayRunJob *job)
{
  self->rules = waylay_rules_ref(job->rules);
  self->census = job->census;
  self->history = waylay_history_new(self->rules, (gsize)WAYLAY_HISTORY_MEMORY_MIB << 20);
  waylay_history_record(self->history, &job->moment);
  show_tick(self, 0);
  waylay_analysis_start(self->analysis, self->rules);
}

static void
take_tick(WaylayChase *self, const WaylayRunJob *job)
{
  if (job->kind == WAYLAY_RUN_JOB_STEER) {
    waylay_history_record(self->history, &job->moment);
    show_tick(self, job->moment.tick);
    g_signal_emit_by_name(self, "ticked");
  } else if (job->moment.tick > waylay_history_last(self->history)) {
    waylay_history_record(self->history, &job->moment);
    if (self->moment.tick < waylay_history_first(self->history))
      show_tick(self, waylay_history_first(self->history));
  }
}

static void
on_played(gpointer owner, gpointer data)
{
  WaylayChase *self = owner;
  WaylayRunJob *job = data;

  waylay_discard(&self->overlays, waylay_overlays_unref);
  self->overlays = g_steal_pointer(&job->overlays);
  if (self->rules == NULL)
    take_start(self, job);
  else if (job->kind == WAYLAY_RUN_JOB_ADVANCE ||
           (job->kind == WAYLAY_RUN_JOB_STEER && self->awaits_step))
    take_tick(self, job);
  /* The run comes back last, so that no observer sends a job too early. */
  self->run = g_steal_pointer(&job->run);
  proceed(self);
}

static void
on_recorded(gpointer owner, gpointer data)
{
  WaylayChase *self = owner;
  WaylayRunJob *job = data;
  WaylayHistory *whole = g_steal_pointer(&job->rounds);

  self->recording = g_steal_pointer(&job->recording);
  if (self->recording != NULL && self->kind == WAYLAY_CHASE_STRATEGY)
    whole = g_steal_pointer(&self->recording->history);
  if (whole != NULL) {
    waylay_discard(&self->history, waylay_history_free);
    self->history = whole;
  }
  proceed(self);
}

static WaylayOverlayOptions
overlay_options(WaylayChase *self)
{
  return (WaylayOverlayOptions){.overlay = self->overlay,
                                .policy = self->scenario->policy,
                                .selected_enemy = self->selected_enemy,
                                .steered = self->kind == WAYLAY_CHASE_STEERED ||
                                           (self->kind == WAYLAY_CHASE_ROUNDS &&
                                            self->history != NULL && self->moment.tick > 0)};
}

static WaylayRunJob *
create_job(WaylayChase *self, WaylayRunJobKind kind)
{
  WaylayRunJob *job = g_new(WaylayRunJob, 1);

  *job = (WaylayRunJob){
      .kind = kind,
      .level = waylay_level_ref(self->scenario->level),
      .rules = self->rules != NULL ? waylay_rules_ref(self->rules) : NULL,
      .escape = self->escape != NULL ? g_array_ref(self->escape) : NULL,
      .options = overlay_options(self),
      .moment = self->moment,
      .census = self->census,
  };
  return job;
}

static void
send_run(WaylayChase *self, WaylayRunJobKind kind, WaylayDirection step)
{
  static const WaylayJobType type = {waylay_run_job_work, on_played, waylay_run_job_free};
  WaylayRunJob *job = create_job(self, kind);

  job->step = step;
  job->run = g_steal_pointer(&self->run);
  job->overlays = self->overlays != NULL ? waylay_overlays_ref(self->overlays) : NULL;
  waylay_worker_submit(self->runner, &type, job);
}

static gboolean
needs_plan(WaylayChase *self)
{
  return self->scenario != NULL && self->scenario->policy.strategy == WAYLAY_STRATEGY_OUTWIT &&
         self->kind != WAYLAY_CHASE_STEERED;
}

static GArray *
find_escape(WaylayChase *self)
{
  const WaylaySolution *solution =
      waylay_analysis_get_solution(self->analysis, self->scenario->policy.aim);

  return needs_plan(self) && solution != NULL ? solution->schedule : NULL;
}

static void
build_run(WaylayChase *self)
{
  GArray *escape = find_escape(self);

  g_clear_pointer(&self->escape, g_array_unref);
  self->escape = escape != NULL ? g_array_ref(escape) : NULL;
  send_run(self, WAYLAY_RUN_JOB_BUILD, WAYLAY_WAIT);
}

static gboolean
overlays_are_current(WaylayChase *self)
{
  const WaylayOverlayOptions wanted = overlay_options(self);
  const WaylayOverlayOptions *shown = &self->overlays->options;

  return self->overlays->tick == self->moment.tick && shown->overlay == wanted.overlay &&
         shown->selected_enemy == wanted.selected_enemy && shown->steered == wanted.steered;
}

/* Sends the user's next step, unless it is illegal. A resting hero takes any as a wait. */
static void
send_step(WaylayChase *self)
{
  const WaylayDirection step = GPOINTER_TO_UINT(g_queue_pop_head(&self->steps));
  const WaylayWorld *world = &self->moment.world;
  const WaylayCell to = waylay_cell_step(world->hero, step);

  if (step == WAYLAY_WAIT || world->hero_rest > 0 ||
      (waylay_rules_hero_moves(self->rules, world->hero, world->held) & WAYLAY_MOVE(step)) != 0) {
    waylay_messages_clear(self->messages);
    self->awaits_step = TRUE;
    send_run(self, WAYLAY_RUN_JOB_STEER, step);
  } else {
    waylay_messages_refuse(self->messages, to, _("The hero cannot step to (%d, %d)."), to.x, to.y);
  }
}

static void
keep_runner_busy(WaylayChase *self)
{
  while (self->run != NULL && waylay_chase_is_running(self) && !g_queue_is_empty(&self->steps))
    send_step(self);

  if (self->run == NULL)
    return;
  if (needs_plan(self) && find_escape(self) != self->escape)
    build_run(self);
  else if (self->ticks_owed > 0 && !waylay_chase_awaits_plan(self))
    send_run(self, WAYLAY_RUN_JOB_ADVANCE, WAYLAY_WAIT);
  else if (!overlays_are_current(self))
    send_run(self, WAYLAY_RUN_JOB_LOOK, WAYLAY_WAIT);
}

static void
keep_recorder_busy(WaylayChase *self)
{
  static const WaylayJobType type = {waylay_run_job_work, on_recorded, waylay_run_job_free};

  if (self->rules == NULL || waylay_worker_is_busy(self->recorder))
    return;
  if (self->needs_rounds) {
    self->needs_rounds = FALSE;
    waylay_worker_submit(self->recorder, &type, create_job(self, WAYLAY_RUN_JOB_ROUNDS));
  } else if (self->needs_recording && !waylay_chase_awaits_plan(self) &&
             find_escape(self) == self->escape) {
    self->needs_recording = FALSE;
    waylay_worker_submit(self->recorder, &type, create_job(self, WAYLAY_RUN_JOB_RECORD));
  }
}

/* Pays the ticks owed out of the history, sends for what is missing, and tells observers. */
static void
proceed(WaylayChase *self)
{
  while (self->ticks_owed > 0 && waylay_chase_is_running(self) &&
         self->moment.tick < waylay_history_last(self->history)) {
    self->ticks_owed--;
    show_tick(self, self->moment.tick + 1);
    g_signal_emit_by_name(self, "ticked");
  }
  if (self->kind == WAYLAY_CHASE_ROUNDS ||
      (self->history != NULL && !waylay_chase_is_running(self))) {
    self->ticks_owed = 0;
    g_queue_clear(&self->steps);
  }
  keep_runner_busy(self);
  keep_recorder_busy(self);
  waylay_model_changed(self);
}

static void
drop_recording(WaylayChase *self)
{
  waylay_worker_cancel(self->recorder);
  waylay_discard(&self->recording, waylay_recording_free);
  self->needs_recording = FALSE;
}

static void
drop_run(WaylayChase *self)
{
  drop_recording(self);
  waylay_worker_cancel(self->runner);
  waylay_discard(&self->history, waylay_history_free);
  waylay_discard(&self->run, waylay_run_free);
  waylay_discard(&self->rules, waylay_rules_unref);
  g_clear_pointer(&self->escape, g_array_unref);
  g_clear_pointer(&self->scenario, waylay_scenario_free);
  g_queue_clear(&self->steps);
  self->ticks_owed = 0;
}

void
waylay_chase_start(WaylayChase *self, const WaylayScenario *scenario, WaylayChaseKind kind)
{
  g_autoptr(GError) error = NULL;
  WaylayScenario *copy = scenario != NULL && waylay_check_memory(scenario->level, &error)
                             ? waylay_scenario_copy(scenario)
                             : NULL;

  drop_run(self);
  if (copy == NULL)
    waylay_discard(&self->overlays, waylay_overlays_unref);
  self->scenario = copy;
  self->kind = kind;
  self->needs_recording = kind != WAYLAY_CHASE_STEERED;
  self->needs_rounds = kind == WAYLAY_CHASE_ROUNDS;
  waylay_analysis_expect(self->analysis, copy);
  if (copy != NULL)
    build_run(self);
  if (error != NULL) {
    waylay_analysis_stop(self->analysis);
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR, _("The level cannot be played: %s."),
                        error->message);
  }
  waylay_model_changed(self);
}

static void
waylay_chase_finalize(GObject *object)
{
  WaylayChase *self = WAYLAY_CHASE(object);

  drop_run(self);
  g_clear_pointer(&self->overlays, waylay_overlays_unref);
  waylay_worker_free(self->runner);
  waylay_worker_free(self->recorder);
  g_object_unref(self->analysis);
  g_object_unref(self->messages);
  G_OBJECT_CLASS(waylay_chase_parent_class)->finalize(object);
}

static void
waylay_chase_class_init(WaylayChaseClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_chase_finalize;
  waylay_model_class_add_signal(klass, "ticked");
}

static void
waylay_chase_init(WaylayChase *self)
{
  self->runner = waylay_worker_new(self);
  self->recorder = waylay_worker_new(self);
}

static void
on_analysis_changed(WaylayChase *self)
{
  /* Only a plan can make a difference here, and a steered hero has none. */
  if (self->run != NULL && needs_plan(self))
    proceed(self);
}

WaylayChase *
waylay_chase_new(WaylayAnalysis *analysis, WaylayMessages *messages)
{
  WaylayChase *self = g_object_new(WAYLAY_TYPE_CHASE, NULL);

  self->analysis = g_object_ref(analysis);
  self->messages = g_object_ref(messages);
  waylay_model_observe(analysis, self, G_CALLBACK(on_analysis_changed));
  return self;
}

const WaylayScenario *
waylay_chase_get_scenario(WaylayChase *self)
{
  return self->scenario;
}

WaylayChaseKind
waylay_chase_get_kind(WaylayChase *self)
{
  return self->kind;
}

const WaylayRules *
waylay_chase_get_rules(WaylayChase *self)
{
  return self->rules;
}

const WaylayMoment *
waylay_chase_get_moment(WaylayChase *self)
{
  return self->history != NULL ? &self->moment : NULL;
}

const WaylayHistory *
waylay_chase_get_history(WaylayChase *self)
{
  return self->history;
}

const WaylayRecording *
waylay_chase_get_recording(WaylayChase *self)
{
  return self->recording;
}

const WaylayOverlays *
waylay_chase_get_overlays(WaylayChase *self)
{
  return self->overlays;
}

WaylayCensus
waylay_chase_get_census(WaylayChase *self)
{
  return self->census;
}

WaylayOverlay
waylay_chase_get_overlay(WaylayChase *self)
{
  return self->overlay;
}

void
waylay_chase_set_overlay(WaylayChase *self, WaylayOverlay overlay)
{
  self->overlay = overlay;
  proceed(self);
}

void
waylay_chase_select_enemy(WaylayChase *self, WaylayId enemy)
{
  self->selected_enemy = enemy;
  proceed(self);
}

gboolean
waylay_chase_is_running(WaylayChase *self)
{
  return self->history != NULL && self->moment.outcome == WAYLAY_OUTCOME_RUNNING;
}

gboolean
waylay_chase_awaits_plan(WaylayChase *self)
{
  return needs_plan(self) &&
         !waylay_analysis_is_settled(self->analysis, self->scenario->policy.aim);
}

void
waylay_chase_advance(WaylayChase *self, guint ticks)
{
  self->ticks_owed = ticks;
  proceed(self);
}

guint
waylay_chase_get_ticks_owed(WaylayChase *self)
{
  return self->ticks_owed;
}

void
waylay_chase_seek(WaylayChase *self, guint tick)
{
  self->ticks_owed = 0;
  g_queue_clear(&self->steps);
  self->awaits_step = FALSE;
  if (self->history != NULL)
    show_tick(self,
              CLAMP(tick, waylay_history_first(self->history), waylay_history_last(self->history)));
  proceed(self);
}

void
waylay_chase_hand_over(WaylayChase *self)
{
  g_return_if_fail(self->kind == WAYLAY_CHASE_STRATEGY);

  drop_recording(self);
  self->kind = WAYLAY_CHASE_STEERED;
  waylay_chase_seek(self, waylay_chase_is_running(self) ? self->moment.tick : 0);
}

void
waylay_chase_steer(WaylayChase *self, WaylayDirection step)
{
  g_return_if_fail(self->kind == WAYLAY_CHASE_STEERED);

  if (self->steps.length < MAX_QUEUED_STEPS)
    g_queue_push_tail(&self->steps, GUINT_TO_POINTER(step));
  proceed(self);
}

gboolean
waylay_chase_is_busy(WaylayChase *self)
{
  return waylay_worker_is_busy(self->runner) || waylay_worker_is_busy(self->recorder);
}
