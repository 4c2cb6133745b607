/* The run itself: which errand to send next, and what to do with its result. */
#include "session/chase-private.h"
#include "session/errand.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(WaylayChase, waylay_chase, WAYLAY_TYPE_MODEL)

gboolean
waylay_chase_is_running(WaylayChase *self)
{
  return self->history != NULL && self->moment.outcome == WAYLAY_OUTCOME_RUNNING;
}

void
waylay_chase_show_tick(WaylayChase *self, guint tick)
{
  waylay_history_get(self->history, tick, &self->moment);
  if (!self->options.steered)
    return;
  /* Where a strategy went round in circles, the user may still play on. */
  if (self->moment.outcome == WAYLAY_OUTCOME_STALEMATE)
    self->moment.outcome = WAYLAY_OUTCOME_RUNNING;
  waylay_analysis_probe(self->analysis, &self->moment.world);
}

static void
show_next_tick(WaylayChase *self)
{
  waylay_chase_show_tick(self, self->moment.tick + 1);
  g_signal_emit_by_name(self, "ticked");
}

static void
take_result(WaylayChase *self, WaylayErrand *errand)
{
  const gboolean is_first = self->rules == NULL;

  if (is_first) {
    self->rules = waylay_rules_ref(errand->rules);
    self->history = waylay_history_new(self->rules, (gsize)WAYLAY_HISTORY_MEMORY_MIB << 20);
  }
  if (errand->kind != WAYLAY_ERRAND_LOOK)
    waylay_history_record(self->history, &errand->moment);
  waylay_discard(&self->outlook, waylay_outlook_free);
  self->outlook = g_steal_pointer(&errand->outlook);

  if (errand->kind == WAYLAY_ERRAND_BUILD || errand->kind == WAYLAY_ERRAND_STEER)
    waylay_chase_show_tick(self, errand->moment.tick);
  else if (self->moment.tick < waylay_history_first(self->history))
    waylay_chase_show_tick(self, waylay_history_first(self->history));
  if (errand->kind == WAYLAY_ERRAND_STEER)
    g_signal_emit_by_name(self, "ticked");
  if (is_first)
    waylay_analysis_start(self->analysis, self->rules);
}

static void
on_errand_done(gpointer owner, gpointer data)
{
  WaylayChase *self = owner;
  WaylayErrand *errand = data;

  if (errand->kind != WAYLAY_ERRAND_STEER || self->awaits_step)
    take_result(self, errand);
  /* The run comes back last, so that no observer sends an errand too early. */
  self->run = g_steal_pointer(&errand->run);
  waylay_chase_proceed(self);
}

static void
send_errand(WaylayChase *self, WaylayErrandKind kind, GArray *escape, WaylayDirection step)
{
  static const WaylayJobType type = {waylay_errand_run, on_errand_done, waylay_errand_free};
  WaylayErrand *errand = g_new(WaylayErrand, 1);

  *errand = (WaylayErrand){
      .kind = kind,
      .scene = self->rules == NULL ? waylay_scenario_copy(self->scene) : NULL,
      .rules = self->rules != NULL ? waylay_rules_ref(self->rules) : NULL,
      .escape = escape != NULL ? g_array_ref(escape) : NULL,
      .run = g_steal_pointer(&self->run),
      .step = step,
      .options = self->options,
      .moment = self->moment,
  };
  if (kind == WAYLAY_ERRAND_BUILD)
    self->follows_escape = escape != NULL;
  waylay_worker_submit(self->runner, &type, errand);
}

static gboolean
needs_plan(WaylayChase *self)
{
  return self->scene->strategy == WAYLAY_STRATEGY_OUTWIT && !self->options.steered;
}

static GArray *
find_escape(WaylayChase *self)
{
  const WaylaySolution *solution = waylay_analysis_get_solution(self->analysis, self->scene->aim);

  return needs_plan(self) && solution != NULL ? solution->schedule : NULL;
}

static gboolean
awaits_plan(WaylayChase *self)
{
  return needs_plan(self) &&
         waylay_analysis_get_solution(self->analysis, self->scene->aim) == NULL &&
         !waylay_analysis_was_stopped(self->analysis);
}

static gboolean
outlook_is_current(WaylayChase *self)
{
  const WaylayOutlook *outlook = self->outlook;

  return outlook->tick == self->moment.tick && outlook->options.overlay == self->options.overlay &&
         outlook->options.selected_enemy == self->options.selected_enemy &&
         outlook->options.steered == self->options.steered;
}

/* Sends the user's next step, unless it is illegal. A resting hero takes any as a wait. */
static void
send_step(WaylayChase *self)
{
  const WaylayDirection step = GPOINTER_TO_UINT(g_queue_pop_head(&self->steps));
  const WaylayWorld *world = &self->moment.world;
  const WaylayCell to = waylay_cell_step(world->hero, step);

  if (step == WAYLAY_WAIT || world->hero_rest > 0 ||
      (waylay_rules_moves(self->rules, world->hero) & WAYLAY_MOVE(step)) != 0) {
    waylay_messages_clear(self->messages);
    self->awaits_step = TRUE;
    send_errand(self, WAYLAY_ERRAND_STEER, NULL, step);
  } else {
    waylay_messages_refuse(self->messages, to, _("The hero cannot step to (%d, %d)."), to.x, to.y);
  }
}

static void
send_most_urgent_errand(WaylayChase *self)
{
  while (self->run != NULL && waylay_chase_is_running(self) && !g_queue_is_empty(&self->steps))
    send_step(self);

  if (self->run == NULL)
    return;
  if (!self->follows_escape && find_escape(self) != NULL)
    send_errand(self, WAYLAY_ERRAND_BUILD, find_escape(self), WAYLAY_WAIT);
  else if (self->ticks_owed > 0 && !awaits_plan(self))
    send_errand(self, WAYLAY_ERRAND_ADVANCE, NULL, WAYLAY_WAIT);
  else if (!outlook_is_current(self))
    send_errand(self, WAYLAY_ERRAND_LOOK, NULL, WAYLAY_WAIT);
}

void
waylay_chase_proceed(WaylayChase *self)
{
  while (self->ticks_owed > 0 && waylay_chase_is_running(self) &&
         self->moment.tick < waylay_history_last(self->history)) {
    self->ticks_owed--;
    show_next_tick(self);
  }
  if (self->history != NULL && !waylay_chase_is_running(self)) {
    self->ticks_owed = 0;
    g_queue_clear(&self->steps);
  }
  send_most_urgent_errand(self);
  waylay_model_changed(self);
}

static void
let_go(WaylayChase *self)
{
  waylay_worker_cancel(self->runner);
  waylay_discard(&self->outlook, waylay_outlook_free);
  waylay_discard(&self->history, waylay_history_free);
  waylay_discard(&self->run, waylay_run_free);
  waylay_discard(&self->rules, waylay_rules_unref);
  g_clear_pointer(&self->scene, waylay_scenario_free);
  g_queue_clear(&self->steps);
  self->ticks_owed = 0;
  self->elapsed = 0;
}

void
waylay_chase_start(WaylayChase *self, const WaylayScenario *scene)
{
  WaylayScenario *copy = scene != NULL ? waylay_scenario_copy(scene) : NULL;

  let_go(self);
  self->scene = copy;
  if (copy != NULL)
    self->options.selected_enemy = MIN(self->options.selected_enemy, MAX(copy->n_enemies, 1) - 1);
  waylay_analysis_expect(self->analysis, copy);
  if (copy != NULL)
    send_errand(self, WAYLAY_ERRAND_BUILD, find_escape(self), WAYLAY_WAIT);
  waylay_model_changed(self);
}

static void
waylay_chase_finalize(GObject *object)
{
  WaylayChase *self = WAYLAY_CHASE(object);

  let_go(self);
  waylay_worker_free(self->runner);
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
  self->interval = WAYLAY_DEFAULT_INTERVAL;
}

static void
on_analysis_changed(WaylayChase *self)
{
  /* Only a plan can make a difference here, and a steered hero has none. */
  if (self->run != NULL && needs_plan(self))
    waylay_chase_proceed(self);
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
waylay_chase_get_scene(WaylayChase *self)
{
  return self->scene;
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

const WaylayOutlook *
waylay_chase_get_outlook(WaylayChase *self)
{
  return self->outlook;
}

WaylayOutlookOptions
waylay_chase_get_options(WaylayChase *self)
{
  return self->options;
}

void
waylay_chase_set_overlay(WaylayChase *self, WaylayOverlay overlay)
{
  self->options.overlay = overlay;
  waylay_analysis_want_ambush(self->analysis, overlay == WAYLAY_OVERLAY_AMBUSH);
  waylay_chase_proceed(self);
}

void
waylay_chase_select_enemy(WaylayChase *self, guint enemy)
{
  self->options.selected_enemy = enemy;
  waylay_chase_proceed(self);
}

gboolean
waylay_chase_is_busy(WaylayChase *self)
{
  return waylay_worker_is_busy(self->runner);
}
