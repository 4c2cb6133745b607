/* What time and the user ask of a chase: playing, stepping, rewinding and steering. */
#include "session/chase-private.h"

#define MAX_QUEUED_STEPS 32

gboolean
waylay_chase_is_paused(WaylayChase *self)
{
  return self->paused;
}

void
waylay_chase_set_paused(WaylayChase *self, gboolean paused)
{
  self->paused = paused;
  self->ticks_owed = 0;
  self->elapsed = 0;
  waylay_chase_proceed(self);
}

guint
waylay_chase_get_interval(WaylayChase *self)
{
  return self->interval;
}

void
waylay_chase_set_interval(WaylayChase *self, guint interval)
{
  self->interval = CLAMP(interval, WAYLAY_MIN_INTERVAL, WAYLAY_MAX_INTERVAL);
  waylay_model_changed(self);
}

gboolean
waylay_chase_is_playing(WaylayChase *self)
{
  return waylay_chase_is_running(self) && !self->paused && !self->options.steered;
}

void
waylay_chase_elapse(WaylayChase *self, guint milliseconds)
{
  if (!waylay_chase_is_playing(self))
    return;
  self->elapsed += milliseconds;
  if (self->elapsed < self->interval)
    return;
  /* Time that was lost is not made up: the pieces would jump. */
  self->elapsed %= self->interval;
  self->ticks_owed = 1;
  waylay_chase_proceed(self);
}

void
waylay_chase_step(WaylayChase *self)
{
  if (self->options.steered) {
    waylay_chase_steer(self, WAYLAY_WAIT);
    return;
  }
  self->ticks_owed = self->paused ? self->ticks_owed + 1 : 1;
  self->paused = TRUE;
  waylay_chase_proceed(self);
}

void
waylay_chase_seek(WaylayChase *self, guint tick)
{
  if (self->history == NULL)
    return;
  self->ticks_owed = 0;
  self->elapsed = 0;
  g_queue_clear(&self->steps);
  self->awaits_step = FALSE;
  waylay_chase_show_tick(
      self, CLAMP(tick, waylay_history_first(self->history), waylay_history_last(self->history)));
  waylay_chase_proceed(self);
}

void
waylay_chase_set_steered(WaylayChase *self, gboolean steered)
{
  self->options.steered = steered;
  self->ticks_owed = 0;
  if (!steered)
    waylay_chase_start(self, self->scene);
  else if (self->history != NULL)
    waylay_chase_seek(self, waylay_chase_is_running(self) ? self->moment.tick : 0);
  waylay_model_changed(self);
}

void
waylay_chase_steer(WaylayChase *self, WaylayDirection step)
{
  g_return_if_fail(self->options.steered);

  if (self->steps.length < MAX_QUEUED_STEPS)
    g_queue_push_tail(&self->steps, GUINT_TO_POINTER(step));
  waylay_chase_proceed(self);
}
