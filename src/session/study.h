/* Search mode: one or two algorithms watched on one scrubber, and a table of them all. A search
 * runs to its end in the background, and playing it only moves a cursor through its trace. */
#pragma once

#include "session/model.h"
#include "session/trial.h"

#define WAYLAY_MAX_PANES 2
#define WAYLAY_NO_ALGORITHM WAYLAY_N_ALGORITHMS
#define WAYLAY_MAX_STUDY_SPEED 100000 /* steps a second */

#define WAYLAY_TYPE_STUDY (waylay_study_get_type())
G_DECLARE_FINAL_TYPE(WaylayStudy, waylay_study, WAYLAY, STUDY, WaylayModel)

typedef struct {
  WaylayAlgorithm algorithms[WAYLAY_MAX_PANES]; /* the second may be WAYLAY_NO_ALGORITHM */
  WaylayTuning tuning;
} WaylayStudyChoice;

/* Searches @scene, and then plays from the start or, unless @replay, shows the result at once. With
 * NULL, lets go of everything. */
void waylay_study_start(WaylayStudy *self, const WaylayScenario *scene, gboolean replay);

WaylayStudyChoice waylay_study_get_choice(WaylayStudy *self);
void waylay_study_set_choice(WaylayStudy *self, WaylayStudyChoice choice);
guint waylay_study_get_n_panes(WaylayStudy *self);

/* These are NULL until they are known. */
const WaylayGraph *waylay_study_get_graph(WaylayStudy *self);
const WaylayTrial *waylay_study_get_trial(WaylayStudy *self, guint pane);

guint waylay_study_get_step(WaylayStudy *self);
guint waylay_study_get_n_steps(WaylayStudy *self);

/* Pauses at the nearest step to @step. */
void waylay_study_seek(WaylayStudy *self, guint step);

/* Pauses at the step in which @pane expands @cell. Returns FALSE if it never does. */
gboolean waylay_study_seek_cell(WaylayStudy *self, guint pane, WaylayCell cell);

gboolean waylay_study_is_playing(WaylayStudy *self);

/* Playing from the end starts over. */
void waylay_study_set_playing(WaylayStudy *self, gboolean playing);

guint waylay_study_get_speed(WaylayStudy *self);
void waylay_study_set_speed(WaylayStudy *self, guint speed);
void waylay_study_elapse(WaylayStudy *self, guint milliseconds);

/* The table is worked out only while it is wanted, a row at a time. */
void waylay_study_want_table(WaylayStudy *self, gboolean wanted);
const WaylayTrial *waylay_study_get_row(WaylayStudy *self, WaylayAlgorithm algorithm);

gboolean waylay_study_is_busy(WaylayStudy *self);
