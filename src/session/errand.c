#include "session/errand.h"

void
waylay_errand_run(gpointer errand, GCancellable *cancellable)
{
  WaylayErrand *self = errand;

  if (self->rules == NULL)
    self->rules = waylay_rules_new(self->scene, cancellable);
  if (g_cancellable_is_cancelled(cancellable))
    return;

  if (self->kind == WAYLAY_ERRAND_BUILD) {
    g_clear_pointer(&self->run, waylay_run_free);
    self->run =
        waylay_run_new(self->rules, self->rules->scenario->strategy, self->escape, cancellable);
  } else if (self->kind == WAYLAY_ERRAND_ADVANCE) {
    waylay_run_advance(self->run);
  } else if (self->kind == WAYLAY_ERRAND_STEER) {
    waylay_run_steer(self->run, &self->moment, self->step);
  }

  if (self->kind != WAYLAY_ERRAND_LOOK)
    self->moment = *waylay_run_get_moment(self->run);
  if (!g_cancellable_is_cancelled(cancellable))
    self->outlook = waylay_outlook_new(self->run, &self->moment, self->options, cancellable);
}

void
waylay_errand_free(gpointer errand)
{
  WaylayErrand *self = errand;

  g_clear_pointer(&self->outlook, waylay_outlook_free);
  g_clear_pointer(&self->run, waylay_run_free);
  g_clear_pointer(&self->escape, g_array_unref);
  g_clear_pointer(&self->rules, waylay_rules_unref);
  g_clear_pointer(&self->scene, waylay_scenario_free);
  g_free(self);
}
