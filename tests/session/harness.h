/* A session driven as a window would drive it, with the test supplying the time. */
#pragma once

#include "io/scratch.h"
#include "session/playback.h"
#include "session/view.h"
#include "support/fixtures.h"

#define ENEMY(number) WAYLAY_ID(WAYLAY_ENTITY_ENEMY, number)

/* Runs the main loop until no background work is left. */
void harness_settle(WaylaySession *session);

/* A settled session that has opened fixture_scenario(@rows) from the file "level.waylay". */
WaylaySession *harness_new(const char *rows);
WaylaySession *harness_new_from(const WaylayScenario *scenario);

/* Opens the scratch file @name, and settles. */
void harness_open(WaylaySession *session, const char *name);

/* Saves or exports to the scratch file @name, and settles. Returns whether it was written. */
gboolean harness_save(WaylaySession *session, const char *name);

/* Hands over the time for @ticks ticks, or fewer if time stops first. */
void harness_play(WaylaySession *session, guint ticks);

/* One whole stroke. */
void harness_stroke(WaylaySession *session, WaylayBrush brush, WaylayCell from, WaylayCell to);

/* One edit, as for fixture_set(); and settles. */
void harness_set(WaylaySession *session, WaylayId id, const char *name, const char *text);

/* Counts into @count each time that @object emits @signal. */
void harness_count(gpointer object, const char *signal, guint *count);

const WaylayMoment *moment_of(WaylaySession *session);
const WaylaySolution *solution_of(WaylaySession *session);
const char *message_of(WaylaySession *session);
const WaylayGrid *grid_of(WaylaySession *session);
