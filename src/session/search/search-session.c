#include "session/search/search-session.h"

#include "io/trace-file.h"
#include "search/open-list.h"
#include "session/search/cursor.h"
#include "session/search/narration.h"

#include <glib/gi18n.h>

#define DEFAULT_SPEED 100
#define FRAME_MS 25
#define LESSON_SECONDS 12

/* Steps to go to, once a search is known. */
#define THE_END G_MAXUINT
#define THE_WRONG_STEP (G_MAXUINT - 1)

struct _WaylaySearchSession {
  WaylayModel parent_instance;
  WaylayMessages *messages;
  WaylayPanes *panes;
  WaylayRanking *ranking;

  WaylayCursor cursor;
  guint wanted_step;  /* while the panes are busy */
  gboolean is_paused; /* by the user: a search that has ended is not */
  guint speed;
  gboolean fits_speed; /* to the length of a lesson, until the user sets one */

  WaylaySearchTool tool;
  WaylayGuesses guesses;
  guint focus;
  gboolean is_presenting;
};

G_DEFINE_FINAL_TYPE(WaylaySearchSession, waylay_search_session, WAYLAY_TYPE_MODEL)

static const WaylayPanesQuestion *
get_question(WaylaySearchSession *self)
{
  return waylay_panes_get_question(self->panes);
}

static gboolean
is_at_end(WaylaySearchSession *self)
{
  return self->cursor.step >= waylay_panes_get_n_steps(self->panes);
}

/* The answer to a guess is about one place in one search. */
static void
note_move(WaylaySearchSession *self)
{
  g_clear_pointer(&self->guesses.answer, g_free);
  waylay_model_changed(self);
}

static void
ask(WaylaySearchSession *self, const WaylayPanesQuestion *question, guint step,
    gboolean keep_showing)
{
  self->wanted_step = question->student != NULL ? THE_WRONG_STEP : step;
  if (!keep_showing)
    self->cursor.step = 0;
  waylay_panes_ask(self->panes, question, keep_showing);
  note_move(self);
}

static void
on_answered(WaylaySearchSession *self)
{
  const WaylayPanesQuestion *question = get_question(self);
  guint step = self->wanted_step;

  if (step == THE_WRONG_STEP)
    step = waylay_search_result_n_steps(waylay_panes_get_result(self->panes, 1));
  waylay_cursor_seek(&self->cursor, self->panes, step);
  waylay_ranking_ask(self->ranking, waylay_panes_get_result(self->panes, 0)->graph,
                     question->scenario, question->choices[0]);
}

static void
waylay_search_session_finalize(GObject *object)
{
  WaylaySearchSession *self = WAYLAY_SEARCH_SESSION(object);

  g_object_unref(self->ranking);
  g_object_unref(self->panes);
  g_object_unref(self->messages);
  g_free(self->guesses.answer);
  G_OBJECT_CLASS(waylay_search_session_parent_class)->finalize(object);
}

static void
waylay_search_session_class_init(WaylaySearchSessionClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_search_session_finalize;
}

static void
waylay_search_session_init(WaylaySearchSession *self)
{
  self->speed = DEFAULT_SPEED;
  self->panes = g_object_new(WAYLAY_TYPE_PANES, NULL);
  self->ranking = g_object_new(WAYLAY_TYPE_RANKING, NULL);
  g_signal_connect_swapped(self->panes, "answered", G_CALLBACK(on_answered), self);
  waylay_model_observe(self->panes, self, G_CALLBACK(waylay_model_changed));
  waylay_model_observe(self->ranking, self, G_CALLBACK(waylay_model_changed));
}

WaylaySearchSession *
waylay_search_session_new(WaylayMessages *messages)
{
  WaylaySearchSession *self = g_object_new(WAYLAY_TYPE_SEARCH_SESSION, NULL);

  self->messages = g_object_ref(messages);
  return self;
}

/* The step on show, or the one that is about to be. */
static guint
find_place(WaylaySearchSession *self)
{
  if (waylay_panes_is_busy(self->panes))
    return self->wanted_step;
  return is_at_end(self) ? THE_END : self->cursor.step;
}

/* Someone who has paused partway wants to see what an edit does to that step. With other ends it is
 * another search, whose steps they have not seen. */
static guint
follow_edit(WaylaySearchSession *self, const WaylayLevel *level)
{
  const WaylayScenario *before = get_question(self)->scenario;
  const gboolean has_same_ends =
      before != NULL && waylay_cell_equal(before->level->hero->cell, level->hero->cell) &&
      waylay_cell_equal(before->level->target->cell, level->target->cell);

  return self->is_paused && has_same_ends && find_place(self) > 0 ? find_place(self) : THE_END;
}

void
waylay_search_session_start(WaylaySearchSession *self, const WaylayScenario *scenario,
                            gboolean afresh)
{
  WaylayPanesQuestion question = *get_question(self);
  const gboolean follows = !afresh && scenario != NULL;

  question.scenario = (WaylayScenario *)scenario;
  self->fits_speed &= !afresh;
  if (afresh && question.student != NULL) {
    question.student = NULL;
    question.n_panes = 1;
  }
  waylay_ranking_ask(self->ranking, NULL, NULL, question.choices[0]);
  ask(self, &question, follows ? follow_edit(self, scenario->level) : 0, follows);
}

WaylayLesson
waylay_search_session_get_lesson(WaylaySearchSession *self)
{
  const WaylayPanesQuestion *question = get_question(self);
  WaylayLesson lesson = {.mode = WAYLAY_MODE_SEARCH,
                         .n_panes = question->student != NULL ? 1 : question->n_panes,
                         .step = self->cursor.step};

  if (waylay_panes_is_busy(self->panes) && self->wanted_step < THE_WRONG_STEP)
    lesson.step = self->wanted_step;
  memcpy(lesson.panes, question->choices, sizeof lesson.panes);
  return lesson;
}

void
waylay_search_session_set_lesson(WaylaySearchSession *self, const WaylayLesson *lesson)
{
  WaylayPanesQuestion question = {.scenario = get_question(self)->scenario,
                                  .n_panes = lesson->n_panes};

  memcpy(question.choices, lesson->panes, sizeof question.choices);
  self->is_paused = TRUE;
  self->fits_speed = TRUE;
  ask(self, &question, lesson->step, FALSE);
}

void
waylay_search_session_choose(WaylaySearchSession *self, const WaylaySearchChoice *panes,
                             guint n_panes)
{
  WaylayPanesQuestion question = *get_question(self);

  g_return_if_fail(n_panes >= 1 && n_panes <= WAYLAY_MAX_PANES);

  if (n_panes > 1)
    question.student = NULL;
  if (question.student == NULL)
    question.n_panes = n_panes;
  memcpy(question.choices, panes, n_panes * sizeof *panes);
  ask(self, &question, 0, FALSE);
}

void
waylay_search_session_open_trace(WaylaySearchSession *self, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GArray) cells = waylay_trace_file_load(path, &error);
  WaylayPanesQuestion question = *get_question(self);

  if (cells == NULL) {
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR, "%s", error->message);
    return;
  }
  if (!waylay_marking_check(question.choices[0].algorithm, NULL))
    question.choices[0] = waylay_search_choice_of(WAYLAY_ALGORITHM_ASTAR);
  question.n_panes = WAYLAY_MAX_PANES;
  question.student = cells;
  self->focus = 1;
  self->is_paused = TRUE;
  waylay_messages_clear(self->messages);
  ask(self, &question, THE_WRONG_STEP, FALSE);
}

void
waylay_search_session_close_trace(WaylaySearchSession *self)
{
  WaylayPanesQuestion question = *get_question(self);

  question.student = NULL;
  question.n_panes = 1;
  ask(self, &question, self->cursor.step, FALSE);
}

gboolean
waylay_search_session_has_trace(WaylaySearchSession *self)
{
  return get_question(self)->student != NULL;
}

WaylayPanes *
waylay_search_session_get_panes(WaylaySearchSession *self)
{
  return self->panes;
}

WaylayRanking *
waylay_search_session_get_ranking(WaylaySearchSession *self)
{
  return self->ranking;
}

gboolean
waylay_search_session_is_busy(WaylaySearchSession *self)
{
  return waylay_panes_is_busy(self->panes) || waylay_ranking_is_busy(self->ranking);
}

/* Playing */

guint
waylay_search_session_get_step(WaylaySearchSession *self)
{
  return self->cursor.step;
}

guint
waylay_search_session_get_n_steps(WaylaySearchSession *self)
{
  return waylay_panes_get_n_steps(self->panes);
}

void
waylay_search_session_seek(WaylaySearchSession *self, guint step)
{
  self->is_paused = TRUE;
  self->wanted_step = MIN(step, G_MAXINT);
  waylay_cursor_seek(&self->cursor, self->panes, step);
  note_move(self);
}

void
waylay_search_session_step(WaylaySearchSession *self, gboolean forward)
{
  self->is_paused = TRUE;
  waylay_cursor_move(&self->cursor, self->panes, forward);
  note_move(self);
}

gboolean
waylay_search_session_get_by_neighbour(WaylaySearchSession *self)
{
  return self->cursor.by_neighbour;
}

void
waylay_search_session_set_by_neighbour(WaylaySearchSession *self, gboolean by_neighbour)
{
  self->cursor.by_neighbour = by_neighbour;
  waylay_cursor_seek(&self->cursor, self->panes, self->cursor.step);
  note_move(self);
}

gboolean
waylay_search_session_is_playing(WaylaySearchSession *self)
{
  return !self->is_paused &&
         (waylay_panes_is_busy(self->panes) ? self->wanted_step == 0 : !is_at_end(self));
}

void
waylay_search_session_set_playing(WaylaySearchSession *self, gboolean playing)
{
  if (playing && find_place(self) == THE_END)
    waylay_search_session_seek(self, 0);
  self->is_paused = !playing;
  note_move(self);
}

guint
waylay_search_session_get_speed(WaylaySearchSession *self)
{
  if (!self->fits_speed)
    return self->speed;
  return MIN(waylay_panes_get_n_steps(self->panes) / LESSON_SECONDS + 1, self->speed);
}

guint
waylay_search_session_get_chosen_speed(WaylaySearchSession *self)
{
  return self->speed;
}

void
waylay_search_session_set_speed(WaylaySearchSession *self, guint speed)
{
  self->speed = CLAMP(speed, 1, WAYLAY_MAX_SEARCH_SPEED);
  self->fits_speed = FALSE;
  waylay_model_changed(self);
}

guint
waylay_search_session_get_period(WaylaySearchSession *self)
{
  return waylay_search_session_is_playing(self) && !waylay_panes_is_busy(self->panes)
             ? MAX(1000 / waylay_search_session_get_speed(self), FRAME_MS)
             : 0;
}

void
waylay_search_session_elapse(WaylaySearchSession *self, guint milliseconds)
{
  if (waylay_search_session_get_period(self) == 0)
    return;
  waylay_cursor_elapse(&self->cursor, self->panes, milliseconds,
                       waylay_search_session_get_speed(self));
  note_move(self);
}

/* Pointing */

WaylaySearchTool
waylay_search_session_get_tool(WaylaySearchSession *self)
{
  return self->tool;
}

void
waylay_search_session_set_tool(WaylaySearchSession *self, WaylaySearchTool tool)
{
  if (tool == WAYLAY_SEARCH_TOOL_PREDICT) {
    self->guesses.n_guesses = self->guesses.n_right = 0;
    self->cursor.by_neighbour = FALSE;
    waylay_search_session_seek(self, is_at_end(self) ? 0 : self->cursor.step);
  }
  self->tool = tool;
  note_move(self);
}

/* A right guess moves the search on, by its own choice among any ties. */
static void
guess(WaylaySearchSession *self, guint pane, WaylayCell cell)
{
  const WaylayTrace *trace = waylay_search_session_get_view(self, pane).trace;
  const guint step = self->cursor.step + 1;
  WaylayGuesses *guesses = &self->guesses;

  if (trace == NULL || step > waylay_trace_n_steps(trace))
    return;
  guesses->pane = pane;
  guesses->cell = cell;
  guesses->is_right = waylay_contest_admits(trace, step, cell);
  guesses->n_guesses++;
  guesses->n_right += guesses->is_right ? 1 : 0;
  waylay_search_session_seek(self, guesses->is_right ? step : step - 1);
  guesses->answer = waylay_narrate_guess(trace, step, cell);
  waylay_model_changed(self);
}

void
waylay_search_session_activate(WaylaySearchSession *self, guint pane, WaylayCell cell)
{
  if (self->tool == WAYLAY_SEARCH_TOOL_PREDICT)
    guess(self, pane, cell);
  else
    waylay_search_session_seek_cell(self, pane, cell);
}

const WaylayGuesses *
waylay_search_session_get_guesses(WaylaySearchSession *self)
{
  return &self->guesses;
}

void
waylay_search_session_seek_cell(WaylaySearchSession *self, guint pane, WaylayCell cell)
{
  const WaylaySearchResult *result = waylay_panes_get_result(self->panes, pane);
  g_autofree char *cut = NULL;
  guint step;

  if (result == NULL)
    return;
  step = result->trace != NULL ? waylay_trace_find_expansion(result->trace, cell) : 0;
  cut = waylay_narrate_cut(result);
  if (step > 0) {
    waylay_messages_clear(self->messages);
    waylay_search_session_seek(self, step);
  } else if (cut != NULL) {
    waylay_messages_refuse(self->messages, cell, "%s", cut);
  } else {
    waylay_messages_refuse(self->messages, cell, _("This search never expands (%d, %d)."), cell.x,
                           cell.y);
  }
}

/* What to show */

guint
waylay_search_session_get_n_panes(WaylaySearchSession *self)
{
  return get_question(self)->n_panes;
}

guint
waylay_search_session_get_focus(WaylaySearchSession *self)
{
  return MIN(self->focus, get_question(self)->n_panes - 1);
}

void
waylay_search_session_set_focus(WaylaySearchSession *self, guint pane)
{
  self->focus = pane;
  waylay_model_changed(self);
}

const WaylaySearchResult *
waylay_search_session_get_result(WaylaySearchSession *self, guint pane)
{
  return waylay_panes_get_result(self->panes, pane);
}

WaylaySearchView
waylay_search_session_get_view(WaylaySearchSession *self, guint pane)
{
  const WaylaySearchResult *result = waylay_panes_get_result(self->panes, pane);
  const WaylayGuesses *guesses = &self->guesses;
  WaylaySearchView view = {0};

  if (result != NULL)
    view = waylay_cursor_view(&self->cursor, result);
  if (guesses->answer != NULL && guesses->pane == pane)
    view.pins[guesses->is_right ? WAYLAY_PIN_RIGHT : WAYLAY_PIN_WRONG] =
        (WaylayPin){TRUE, guesses->cell};
  view.large_type = self->is_presenting;
  return view;
}

gboolean
waylay_search_session_is_presenting(WaylaySearchSession *self)
{
  return self->is_presenting;
}

void
waylay_search_session_set_presenting(WaylaySearchSession *self, gboolean presenting)
{
  self->is_presenting = presenting;
  waylay_model_changed(self);
}
