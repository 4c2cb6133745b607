/* Everything behind one window, without GTK: the document, a run that starts from it, and the three
 * modes that work on them. It changes whenever any of its parts does. Parts never call it.
 *
 * An edit goes to the document, in any mode, and the run then starts again from the level. Play
 * goes to the run alone. playback.h plays it, and view.h says what to show.
 *
 * Properties: "presenting", and "backdrop-shown" for the original picture or the level's art.
 * Signal "enemy-set": the selected enemy was placed, or another one was selected. */
#pragma once

#include "session/chase/chase.h"
#include "session/chase/clock.h"
#include "session/chase/survey.h"
#include "session/document/reader.h"
#include "session/document/writer.h"
#include "session/edit/editor.h"
#include "session/explain/explanation.h"
#include "session/search/search-session.h"

#define WAYLAY_TYPE_SESSION (waylay_session_get_type())
G_DECLARE_FINAL_TYPE(WaylaySession, waylay_session, WAYLAY, SESSION, WaylayModel)

/* A cell in one of the panes on show. */
typedef struct {
  guint pane;
  WaylayCell cell;
} WaylaySpot;

/* Starts on the opening scene, playing. */
WaylaySession *waylay_session_new(void);

WaylayMessages *waylay_session_get_messages(WaylaySession *self);
WaylayDocument *waylay_session_get_document(WaylaySession *self);
WaylayReader *waylay_session_get_reader(WaylaySession *self);
WaylayWriter *waylay_session_get_writer(WaylaySession *self);
WaylayEditor *waylay_session_get_editor(WaylaySession *self);
WaylayAnalysis *waylay_session_get_analysis(WaylaySession *self);
WaylaySurvey *waylay_session_get_survey(WaylaySession *self);
WaylayExplanation *waylay_session_get_explanation(WaylaySession *self);
WaylayClock *waylay_session_get_clock(WaylaySession *self);
WaylayChase *waylay_session_get_chase(WaylaySession *self);
WaylaySearchSession *waylay_session_get_search(WaylaySession *self);

/* The document's. */
const WaylayScenario *waylay_session_get_scenario(WaylaySession *self);
const WaylayLevel *waylay_session_get_level(WaylaySession *self);

/* Where the run and the search begin: the document's scenario, unless play has changed it. */
const WaylayScenario *waylay_session_get_start(WaylaySession *self);

WaylayMode waylay_session_get_mode(WaylaySession *self);
void waylay_session_set_mode(WaylaySession *self, WaylayMode mode);

/* Whether it is being shown to a room: large type, and no clutter. */
gboolean waylay_session_is_presenting(WaylaySession *self);
gboolean waylay_session_shows_backdrop(WaylaySession *self);

/* Opens @example and plays it: in Chase, unless it holds a lesson. */
void waylay_session_open_example(WaylaySession *self, const WaylayExample *example);

/* Whether any background work is still to report. */
gboolean waylay_session_is_busy(WaylaySession *self);

/* Placing. In Chase and Search it changes only the run, which goes on from the moment on show or,
 * once it has ended, from where it began. In Edit it is an edit. */

/* Whether a piece can stand on @cell; if not, it says why. */
gboolean waylay_session_check_cell(WaylaySession *self, WaylayCell cell);

/* Puts entity @id on @cell, or says why not. An enemy becomes the selected one. */
gboolean waylay_session_place(WaylaySession *self, WaylayId id, WaylayCell cell);

/* Places the selected enemy. With none in the level it adds one, which is an edit. */
gboolean waylay_session_place_enemy(WaylaySession *self, WaylayCell cell);

/* Whether any piece begins the run elsewhere than the level has it. */
gboolean waylay_session_run_differs(WaylaySession *self);

/* Whether the user has placed any piece elsewhere than the level has it. */
gboolean waylay_session_can_keep(WaylaySession *self);

/* Writes just those pieces into the level, as one edit. */
void waylay_session_keep(WaylaySession *self);

/* Starts the run again from the level. */
void waylay_session_reset(WaylaySession *self);

/* The run. */

gboolean waylay_session_is_steered(WaylaySession *self);
void waylay_session_set_steered(WaylaySession *self, gboolean steered);

/* The enemy that is placed, and whose details are shown; WAYLAY_NO_ID if there is none. */
WaylayId waylay_session_get_enemy(WaylaySession *self);

/* Solves again from where the run began: with a larger budget, if the last one gave a verdict. */
void waylay_session_solve_longer(WaylaySession *self);

/* Keeps time still, as while a piece is being dragged. */
void waylay_session_hold(WaylaySession *self, gboolean held);
gboolean waylay_session_is_held(WaylaySession *self);

/* The cell that the user points at, with the mouse or the keyboard; NULL for none. */
void waylay_session_point_at(WaylaySession *self, const WaylaySpot *spot);
const WaylaySpot *waylay_session_get_pointed(WaylaySession *self);
guint waylay_session_get_n_panes(WaylaySession *self);
