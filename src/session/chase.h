/* The run on show: playing, pausing, rewinding and steering. Ticks are worked out in the
 * background and wait for their plan, so the speed of the machine never changes a run.
 *
 * Signal "ticked": the moment on show went one tick forward. */
#pragma once

#include "session/analysis.h"
#include "session/messages.h"
#include "sim/history.h"
#include "solve/outlook.h"

#define WAYLAY_MIN_INTERVAL 10 /* milliseconds a tick */
#define WAYLAY_MAX_INTERVAL 2000
#define WAYLAY_DEFAULT_INTERVAL 500

#define WAYLAY_TYPE_CHASE (waylay_chase_get_type())
G_DECLARE_FINAL_TYPE(WaylayChase, waylay_chase, WAYLAY, CHASE, WaylayModel)

WaylayChase *waylay_chase_new(WaylayAnalysis *analysis, WaylayMessages *messages);

/* Begins a new run of @scene or, with NULL, lets go of everything. */
void waylay_chase_start(WaylayChase *self, const WaylayScenario *scene);

/* Where the run began, or NULL. */
const WaylayScenario *waylay_chase_get_scene(WaylayChase *self);

/* These are NULL until the run is ready. The outlook may lag behind the moment. */
const WaylayRules *waylay_chase_get_rules(WaylayChase *self);
const WaylayMoment *waylay_chase_get_moment(WaylayChase *self);
const WaylayHistory *waylay_chase_get_history(WaylayChase *self);
const WaylayOutlook *waylay_chase_get_outlook(WaylayChase *self);

WaylayOutlookOptions waylay_chase_get_options(WaylayChase *self);
void waylay_chase_set_overlay(WaylayChase *self, WaylayOverlay overlay);
void waylay_chase_select_enemy(WaylayChase *self, guint enemy);

gboolean waylay_chase_is_paused(WaylayChase *self);
void waylay_chase_set_paused(WaylayChase *self, gboolean paused);

guint waylay_chase_get_interval(WaylayChase *self);
void waylay_chase_set_interval(WaylayChase *self, guint interval);

/* Whether time should be handed to it. */
gboolean waylay_chase_is_playing(WaylayChase *self);
void waylay_chase_elapse(WaylayChase *self, guint milliseconds);

/* Pauses, and goes one tick on. */
void waylay_chase_step(WaylayChase *self);

/* Shows the kept tick nearest to @tick. The user's steps that are yet to be played are dropped. */
void waylay_chase_seek(WaylayChase *self, guint tick);

/* Hands the hero to the user from the moment on show. A new run is needed to hand it back. */
void waylay_chase_set_steered(WaylayChase *self, gboolean steered);

/* Plays one tick with the user's @step. */
void waylay_chase_steer(WaylayChase *self, WaylayDirection step);

gboolean waylay_chase_is_busy(WaylayChase *self);
