/* Search mode: one or two searches watched on one scrubber. A search runs to its end in the
 * background, and playing it only moves a cursor through its trace. */
#pragma once

#include "core/lesson.h"
#include "render/legend.h"
#include "render/scene.h"
#include "session/messages.h"
#include "session/search/panes.h"
#include "session/search/ranking.h"

#define WAYLAY_MAX_SEARCH_SPEED 100000 /* steps a second */

#define WAYLAY_TYPE_SEARCH_SESSION (waylay_search_session_get_type())
G_DECLARE_FINAL_TYPE(WaylaySearchSession, waylay_search_session, WAYLAY, SEARCH_SESSION,
                     WaylayModel)

/* What a click on the map does. */
typedef enum {
  WAYLAY_SEARCH_TOOL_PLACE,   /* moves the hero */
  WAYLAY_SEARCH_TOOL_WALLS,   /* draws walls, or rubs them out if it begins on one */
  WAYLAY_SEARCH_TOOL_PREDICT, /* guesses the cell that is expanded next */
} WaylaySearchTool;

/* How the guesses have gone since the Predict tool was taken up. */
typedef struct {
  guint n_guesses;
  guint n_right;
  guint pane; /* of the latest */
  WaylayCell cell;
  gboolean is_right;
  char *answer; /* translated: why it is right or wrong; NULL once the search has moved on */
} WaylayGuesses;

WaylaySearchSession *waylay_search_session_new(WaylayMessages *messages);

/* Searches @scenario. With @afresh it begins at step 0, and plays unless the user has paused.
 * Otherwise it follows an edit, and shows its result at once, or the same step if it was paused
 * partway. With NULL, lets go of everything. */
void waylay_search_session_start(WaylaySearchSession *self, const WaylayScenario *scenario,
                                 gboolean afresh);

/* The searches on show and the step. Its mode is WAYLAY_MODE_SEARCH. */
WaylayLesson waylay_search_session_get_lesson(WaylaySearchSession *self);

/* Pauses at the step of @lesson, as soon as the search that was last started is known. */
void waylay_search_session_set_lesson(WaylaySearchSession *self, const WaylayLesson *lesson);

/* Changes the searches on show, and begins again at step 0. A student's trace stays beside a
 * single search, and is marked against it. */
void waylay_search_session_choose(WaylaySearchSession *self, const WaylaySearchChoice *panes,
                                  guint n_panes);

/* Marks the student's trace in the file at @path against the first pane's search, and shows it in
 * the second pane, at its first wrong step. Says so if it cannot be read. */
void waylay_search_session_open_trace(WaylaySearchSession *self, const char *path);

void waylay_search_session_close_trace(WaylaySearchSession *self);
gboolean waylay_search_session_has_trace(WaylaySearchSession *self);

/* For reading only. */
WaylayPanes *waylay_search_session_get_panes(WaylaySearchSession *self);

/* Every algorithm on the first pane's question. */
WaylayRanking *waylay_search_session_get_ranking(WaylaySearchSession *self);

gboolean waylay_search_session_is_busy(WaylaySearchSession *self);

/* Playing. Seeking and stepping pause. */

guint waylay_search_session_get_step(WaylaySearchSession *self);
guint waylay_search_session_get_n_steps(WaylaySearchSession *self);
void waylay_search_session_seek(WaylaySearchSession *self, guint step);

/* By one cell, or by one neighbour if that was asked for. */
void waylay_search_session_step(WaylaySearchSession *self, gboolean forward);

gboolean waylay_search_session_get_by_neighbour(WaylaySearchSession *self);
void waylay_search_session_set_by_neighbour(WaylaySearchSession *self, gboolean by_neighbour);

/* Playing from the end starts over. */
gboolean waylay_search_session_is_playing(WaylaySearchSession *self);
void waylay_search_session_set_playing(WaylaySearchSession *self, gboolean playing);

/* A short lesson plays more slowly than the user chose, until they choose again. */
guint waylay_search_session_get_speed(WaylaySearchSession *self);
guint waylay_search_session_get_chosen_speed(WaylaySearchSession *self);
void waylay_search_session_set_speed(WaylaySearchSession *self, guint speed);

/* How many milliseconds apart it wants to be handed the time, or 0 while nothing moves. */
guint waylay_search_session_get_period(WaylaySearchSession *self);
void waylay_search_session_elapse(WaylaySearchSession *self, guint milliseconds);

/* Pointing. */

WaylaySearchTool waylay_search_session_get_tool(WaylaySearchSession *self);
void waylay_search_session_set_tool(WaylaySearchSession *self, WaylaySearchTool tool);

/* Choosing @cell: a guess under the Predict tool, and otherwise as below. */
void waylay_search_session_activate(WaylaySearchSession *self, guint pane, WaylayCell cell);

const WaylayGuesses *waylay_search_session_get_guesses(WaylaySearchSession *self);

/* Goes to the step at which @pane expands @cell, or says why there is none. */
void waylay_search_session_seek_cell(WaylaySearchSession *self, guint pane, WaylayCell cell);

/* What to show. */

guint waylay_search_session_get_n_panes(WaylaySearchSession *self);

/* The pane that the words and the open list are about: the last to be pointed at. */
guint waylay_search_session_get_focus(WaylaySearchSession *self);
void waylay_search_session_set_focus(WaylaySearchSession *self, guint pane);

/* NULL until it is known. */
const WaylaySearchResult *waylay_search_session_get_result(WaylaySearchSession *self, guint pane);

/* It has no trace until the result is known. */
WaylaySearchView waylay_search_session_get_view(WaylaySearchSession *self, guint pane);

/* Large type and no clutter, for a projector. */
gboolean waylay_search_session_is_presenting(WaylaySearchSession *self);
void waylay_search_session_set_presenting(WaylaySearchSession *self, gboolean presenting);

/* Sets the search of @scene, which has its level, and whether it hides enemies. @pointed is the
 * cell that the user points at in either pane, or NULL. */
void waylay_search_session_fill_scene(WaylaySearchSession *self, guint pane,
                                      const WaylayCell *pointed, WaylayScene *scene);

WaylayLegend waylay_search_session_get_legend(WaylaySearchSession *self);

/* These are translated: a few words on how play stands, a line on how @pane stands, and what @pane
 * knows of @cell, which is NULL for a wall or while there is no search. */
const char *waylay_search_session_get_status(WaylaySearchSession *self);
char *waylay_search_session_dup_caption(WaylaySearchSession *self, guint pane);
char *waylay_search_session_describe_cell(WaylaySearchSession *self, guint pane, WaylayCell cell);
