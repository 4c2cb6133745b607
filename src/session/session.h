/* Everything behind one window, without GTK: the document, and the three modes that work on it.
 * It changes whenever any of its parts does.
 *
 * Signal "enemy-set": the selected enemy was placed, or another one was selected. */
#pragma once

#include "render/legend.h"
#include "session/chase.h"
#include "session/editor.h"
#include "session/study.h"

#define WAYLAY_TYPE_SESSION (waylay_session_get_type())
G_DECLARE_FINAL_TYPE(WaylaySession, waylay_session, WAYLAY, SESSION, WaylayModel)

typedef enum {
  WAYLAY_MODE_CHASE,
  WAYLAY_MODE_SEARCH,
  WAYLAY_MODE_EDIT,
  WAYLAY_N_MODES,
} WaylayMode;

/* A cell in one of the panes on show. */
typedef struct {
  guint pane;
  WaylayCell cell;
} WaylaySpot;

/* The ticks of a run, or steps of a search, that can be gone to, and the one on show. */
typedef struct {
  guint first;
  guint position;
  guint last;
} WaylaySpan;

/* Starts on the opening scene, playing. */
WaylaySession *waylay_session_new(void);

WaylayMessages *waylay_session_get_messages(WaylaySession *self);
WaylayDocument *waylay_session_get_document(WaylaySession *self);
WaylayEditor *waylay_session_get_editor(WaylaySession *self);
WaylayAnalysis *waylay_session_get_analysis(WaylaySession *self);
WaylayChase *waylay_session_get_chase(WaylaySession *self);
WaylayStudy *waylay_session_get_study(WaylaySession *self);

/* The document's level. */
const WaylayScenario *waylay_session_get_level(WaylaySession *self);

WaylayMode waylay_session_get_mode(WaylaySession *self);
void waylay_session_set_mode(WaylaySession *self, WaylayMode mode);

/* Opens @example in the mode that shows it best. */
void waylay_session_open_example(WaylaySession *self, const WaylayExample *example);

/* How many milliseconds apart it wants to be handed the time, or 0 while nothing moves. */
guint waylay_session_get_period(WaylaySession *self);
void waylay_session_elapse(WaylaySession *self, guint milliseconds);

/* Keeps time still, as while a piece is being dragged. */
void waylay_session_hold(WaylaySession *self, gboolean held);

/* Whether any background work is still to report. */
gboolean waylay_session_is_busy(WaylaySession *self);

/* Playing the run or, in Search mode, the search. Seeking and stepping pause. */

WaylaySpan waylay_session_get_span(WaylaySession *self);
gboolean waylay_session_is_paused(WaylaySession *self);
void waylay_session_set_paused(WaylaySession *self, gboolean paused);
void waylay_session_seek(WaylaySession *self, guint position);
void waylay_session_step(WaylaySession *self, gboolean forward);

/* Goes back to the start, and plays on from there unless paused. */
void waylay_session_rewind(WaylaySession *self);

/* Goes to the step at which the search expands @spot, or says why there is none. */
void waylay_session_seek_cell(WaylaySession *self, WaylaySpot spot);

/* Translated: a few words on how play stands. */
const char *waylay_session_get_status(WaylaySession *self);

/* Changing the scene. Each change starts a new run from the moment on show or, once a run has
 * ended, from where it began. */

/* Whether a piece can stand on @cell; if not, it says why. */
gboolean waylay_session_check_cell(WaylaySession *self, WaylayCell cell);

/* Puts @piece on @cell, or says why not. The pieces as they then stand become the level's. */
gboolean waylay_session_place(WaylaySession *self, WaylayPiece piece, WaylayCell cell);

/* Places the selected enemy, adding one if there is none. */
gboolean waylay_session_place_enemy(WaylaySession *self, WaylayCell cell);

/* Adds and selects an enemy like the selected one, on a free cell near it. */
void waylay_session_add_enemy(WaylaySession *self);
void waylay_session_remove_enemy(WaylaySession *self);
guint waylay_session_get_selected(WaylaySession *self);
void waylay_session_select(WaylaySession *self, guint enemy);

/* Takes the settings of @edited, a changed copy of the level; the level's pieces do not move. */
void waylay_session_configure(WaylaySession *self, const WaylayScenario *edited);

/* Puts the pieces back where they were when the map was opened, or when they were added or last
 * placed in Edit mode. */
void waylay_session_reset(WaylaySession *self);

/* Plays the run again from where it began, with @strategy. */
void waylay_session_play_strategy(WaylaySession *self, WaylayStrategy strategy);

void waylay_session_set_steered(WaylaySession *self, gboolean steered);

/* Gives up on the verdict, and pauses. */
void waylay_session_stop_solving(WaylaySession *self);

/* Solves again from where the run began: with a larger budget, if the last one gave a verdict. */
void waylay_session_solve_longer(WaylaySession *self);

/* What to show. The scene borrows from the session, so it lasts until the next change. */

guint waylay_session_get_n_panes(WaylaySession *self);
WaylayScene waylay_session_get_scene(WaylaySession *self, guint pane);
WaylayLegend waylay_session_get_legend(WaylaySession *self);

/* Translated: a line on how @pane stands, for captions. */
char *waylay_session_dup_caption(WaylaySession *self, guint pane);

/* Translated: where @spot is, what it is and who stands on it. */
char *waylay_session_describe_spot(WaylaySession *self, WaylaySpot spot);

/* The same, followed in Search mode by what the search knows of it. */
char *waylay_session_inspect(WaylaySession *self, WaylaySpot spot);

/* The cell that the user points at, with the mouse or the keyboard; NULL for none. */
void waylay_session_point_at(WaylaySession *self, const WaylaySpot *spot);
const WaylaySpot *waylay_session_get_pointed(WaylaySession *self);
