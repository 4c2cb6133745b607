/* Turns the time that it is handed into ticks.
 *
 * Property "interval": the milliseconds from one tick to the next. */
#pragma once

#include "session/model.h"

#define WAYLAY_MIN_INTERVAL 10
#define WAYLAY_MAX_INTERVAL 2000
#define WAYLAY_DEFAULT_INTERVAL 500

#define WAYLAY_TYPE_CLOCK (waylay_clock_get_type())
G_DECLARE_FINAL_TYPE(WaylayClock, waylay_clock, WAYLAY, CLOCK, WaylayModel)

guint waylay_clock_get_interval(WaylayClock *self);
void waylay_clock_set_interval(WaylayClock *self, guint interval);

/* Either way, the next tick is a whole interval off. */
gboolean waylay_clock_is_paused(WaylayClock *self);
void waylay_clock_set_paused(WaylayClock *self, gboolean paused);

/* Whether the enemies' rounds are playing in Edit mode, which has no bearing on the pause. */
gboolean waylay_clock_is_looping(WaylayClock *self);
void waylay_clock_set_looping(WaylayClock *self, gboolean looping);

/* Whether a tick is due. Time that was lost is not made up: the pieces would jump. */
gboolean waylay_clock_elapse(WaylayClock *self, guint milliseconds);
