/* The run on show: going on, going back and steering. Ticks are worked out in the background and
 * wait for their plan, so the speed of the machine never changes a run.
 *
 * Signal "ticked": the moment on show went one tick forward. */
#pragma once

#include "session/chase/analysis.h"
#include "session/chase/recording.h"
#include "session/messages.h"
#include "solve/overlays.h"

#define WAYLAY_TYPE_CHASE (waylay_chase_get_type())
G_DECLARE_FINAL_TYPE(WaylayChase, waylay_chase, WAYLAY, CHASE, WaylayModel)

/* What the ticks after the first one show. */
typedef enum {
  WAYLAY_CHASE_STRATEGY, /* the hero as its strategy plays it */
  WAYLAY_CHASE_STEERED,  /* the hero as the user does */
  WAYLAY_CHASE_ROUNDS,   /* only the enemies, as they move with no hero */
} WaylayChaseKind;

WaylayChase *waylay_chase_new(WaylayAnalysis *analysis, WaylayMessages *messages);

/* Begins a new run of @scenario or, with NULL, lets go of everything. So it does, and says so,
 * if the computer has too little memory for the level. */
void waylay_chase_start(WaylayChase *self, const WaylayScenario *scenario, WaylayChaseKind kind);

/* What that was given. */
const WaylayScenario *waylay_chase_get_scenario(WaylayChase *self);
WaylayChaseKind waylay_chase_get_kind(WaylayChase *self);

/* These are NULL until the run is ready. */
const WaylayRules *waylay_chase_get_rules(WaylayChase *self);
const WaylayMoment *waylay_chase_get_moment(WaylayChase *self);
const WaylayHistory *waylay_chase_get_history(WaylayChase *self);

/* NULL until the strategy has its plan, and while the user steers. */
const WaylayRecording *waylay_chase_get_recording(WaylayChase *self);

/* So that the map never flickers, these lag behind the moment, and even behind a new start. */
const WaylayOverlays *waylay_chase_get_overlays(WaylayChase *self);
WaylayCensus waylay_chase_get_census(WaylayChase *self);

WaylayOverlay waylay_chase_get_overlay(WaylayChase *self);
void waylay_chase_set_overlay(WaylayChase *self, WaylayOverlay overlay);
void waylay_chase_select_enemy(WaylayChase *self, WaylayId enemy);

/* Whether there is a moment on show, and the run goes on from it. */
gboolean waylay_chase_is_running(WaylayChase *self);

/* Whether the hero is held up until the solver has had its last word. */
gboolean waylay_chase_awaits_plan(WaylayChase *self);

/* Goes on by @ticks as soon as it can, in place of those that it still owes. */
void waylay_chase_advance(WaylayChase *self, guint ticks);
guint waylay_chase_get_ticks_owed(WaylayChase *self);

/* Shows the kept tick nearest to @tick. The user's steps that are yet to be played are dropped. */
void waylay_chase_seek(WaylayChase *self, guint tick);

/* Hands the hero to the user from the moment on show. A new run is needed to hand it back. */
void waylay_chase_hand_over(WaylayChase *self);

/* Plays one tick with the user's @step. */
void waylay_chase_steer(WaylayChase *self, WaylayDirection step);

gboolean waylay_chase_is_busy(WaylayChase *self);
