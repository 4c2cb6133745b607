#include "session/session.h"

#include "session/document/origin.h"
#include "session/edit/pieces.h"
#include "session/run-start.h"

#include <glib/gi18n.h>

/* A larger map is not solved again until a stroke ends: each dab would have to copy it. */
#define MAX_LIVE_CELLS (1100 * 1100)

struct _WaylaySession {
  WaylayModel parent_instance;
  GPtrArray *parts;
  WaylayMessages *messages;
  WaylayDocument *document;
  WaylayReader *reader;
  WaylayWriter *writer;
  WaylayEditor *editor;
  WaylayAnalysis *analysis;
  WaylaySurvey *survey;
  WaylayExplanation *explanation;
  WaylayClock *clock;
  WaylayChase *chase;
  WaylaySearchSession *search;

  WaylayRunStart *start; /* NULL while the run begins as the document has it */
  gboolean awaits_release;
  WaylayId enemy;

  WaylayMode mode;
  gboolean shows_backdrop;
  gboolean held;
  gboolean is_pointing;
  WaylaySpot pointed;
};

enum {
  PROP_PRESENTING = 1,
  PROP_BACKDROP_SHOWN,
};

G_DEFINE_FINAL_TYPE(WaylaySession, waylay_session, WAYLAY_TYPE_MODEL)

static WaylayChaseKind
kind_of_chase(WaylaySession *self)
{
  if (self->mode == WAYLAY_MODE_EDIT)
    return WAYLAY_CHASE_ROUNDS;
  return waylay_session_is_steered(self) ? WAYLAY_CHASE_STEERED : WAYLAY_CHASE_STRATEGY;
}

/* Starts the present mode's work on @scenario, which may be NULL, and drops the others'. */
static void
begin(WaylaySession *self, const WaylayScenario *scenario, gboolean afresh)
{
  const gboolean searches = self->mode == WAYLAY_MODE_SEARCH;

  waylay_chase_start(self->chase, searches ? NULL : scenario, kind_of_chase(self));
  waylay_clock_set_looping(self->clock, FALSE);
  if (searches)
    waylay_search_session_start(self->search, scenario, afresh);
}

static void
restart(WaylaySession *self)
{
  self->awaits_release =
      waylay_editor_is_dragging(self->editor) &&
      waylay_grid_n_indices(waylay_session_get_level(self)->grid) > MAX_LIVE_CELLS;
  begin(self, self->awaits_release ? NULL : waylay_session_get_start(self), FALSE);
}

static void
announce_enemy(WaylaySession *self)
{
  self->enemy = waylay_session_get_enemy(self);
  waylay_chase_select_enemy(self->chase, self->enemy);
  g_signal_emit_by_name(self, "enemy-set");
}

static void
on_selection_changed(WaylaySession *self)
{
  if (waylay_session_get_enemy(self) != self->enemy)
    announce_enemy(self);
}

static void
on_edited(WaylaySession *self)
{
  const WaylayScenario *edited = waylay_session_get_scenario(self);
  WaylayRunStart *earlier = self->start;

  if (earlier != NULL && !waylay_run_start_follow(earlier, edited)) {
    /* Someone who repaints the map in another program, or draws a wall in a search's way, has not
     * asked for their pieces back. */
    const gboolean stays_placed =
        waylay_reader_is_reloading(self->reader) || self->mode == WAYLAY_MODE_SEARCH;

    self->start = stays_placed ? waylay_run_start_carry_over(earlier, edited) : NULL;
    waylay_run_start_free(earlier);
  }
  restart(self);
  announce_enemy(self);
}

static void
on_released(WaylaySession *self)
{
  if (self->awaits_release)
    restart(self);
}

static void
on_replaced(WaylaySession *self)
{
  const WaylayScenario *scenario = waylay_session_get_scenario(self);
  const WaylayOrigin *origin = waylay_document_get_origin(self->document);

  g_clear_pointer(&self->start, waylay_run_start_free);
  begin(self, NULL, TRUE);
  g_object_set(self, "backdrop-shown", origin != NULL && origin->has_art, NULL);
  if (scenario->lesson != NULL)
    self->mode = scenario->lesson->mode;
  begin(self, scenario, TRUE);
  if (scenario->lesson != NULL && self->mode == WAYLAY_MODE_SEARCH)
    waylay_search_session_set_lesson(self->search, scenario->lesson);
  announce_enemy(self);
}

static void
on_analysis_changed(WaylaySession *self)
{
  const WaylayScenario *start = waylay_analysis_get_scenario(self->analysis);
  WaylayRules *rules = waylay_analysis_get_rules(self->analysis);
  const WaylaySolution *solution;

  if (rules == NULL || waylay_session_is_steered(self) ||
      waylay_explanation_get_solution(self->explanation) != NULL)
    return;
  solution = waylay_analysis_get_solution(self->analysis, start->policy.aim);
  if (solution != NULL && waylay_analysis_is_settled(self->analysis, start->policy.aim))
    waylay_explanation_start(self->explanation, rules, start, solution);
}

static void
on_chase_changed(WaylaySession *self)
{
  waylay_survey_want_ambush(self->survey,
                            waylay_chase_get_overlay(self->chase) == WAYLAY_OVERLAY_AMBUSH);
}

static void
waylay_session_get_property(GObject *object, guint id, GValue *value,
                            G_GNUC_UNUSED GParamSpec *spec)
{
  WaylaySession *self = WAYLAY_SESSION(object);

  g_value_set_boolean(value, id == PROP_PRESENTING ? waylay_session_is_presenting(self)
                                                   : self->shows_backdrop);
}

static void
waylay_session_set_property(GObject *object, guint id, const GValue *value,
                            G_GNUC_UNUSED GParamSpec *spec)
{
  WaylaySession *self = WAYLAY_SESSION(object);

  if (id == PROP_PRESENTING)
    waylay_search_session_set_presenting(self->search, g_value_get_boolean(value));
  else
    self->shows_backdrop = g_value_get_boolean(value);
  waylay_model_changed(self);
}

static void
waylay_session_finalize(GObject *object)
{
  WaylaySession *self = WAYLAY_SESSION(object);

  g_clear_pointer(&self->start, waylay_run_start_free);
  g_ptr_array_unref(self->parts);
  G_OBJECT_CLASS(waylay_session_parent_class)->finalize(object);
}

static void
waylay_session_class_init(WaylaySessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = waylay_session_get_property;
  object_class->set_property = waylay_session_set_property;
  object_class->finalize = waylay_session_finalize;
  g_object_class_install_property(object_class, PROP_PRESENTING,
                                  g_param_spec_boolean("presenting", NULL, NULL, FALSE, flags));
  g_object_class_install_property(object_class, PROP_BACKDROP_SHOWN,
                                  g_param_spec_boolean("backdrop-shown", NULL, NULL, FALSE, flags));
  waylay_model_class_add_signal(klass, "enemy-set");
}

static gpointer
adopt(WaylaySession *self, gpointer part)
{
  g_ptr_array_insert(self->parts, 0, part);
  if (WAYLAY_IS_MODEL(part))
    waylay_model_observe(part, self, G_CALLBACK(waylay_model_changed));
  return part;
}

static void
hear(WaylaySession *self, gpointer part, const char *signal, void (*handler)(WaylaySession *))
{
  g_signal_connect_object(part, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED);
}

static void
waylay_session_init(WaylaySession *self)
{
  self->parts = g_ptr_array_new_with_free_func(g_object_unref);
  self->messages = adopt(self, g_object_new(WAYLAY_TYPE_MESSAGES, NULL));
  self->document = adopt(self, waylay_document_new());
  /* Before any other part hears of a change, so that none of them reports a run that is stale. */
  hear(self, self->document, "replaced", on_replaced);
  hear(self, self->document, "edited", on_edited);

  self->reader = adopt(self, waylay_reader_new(self->document, self->messages));
  self->writer = adopt(self, waylay_writer_new(self->document, self->messages));
  self->editor = adopt(self, waylay_editor_new(self->document, self->messages));
  self->analysis = adopt(self, g_object_new(WAYLAY_TYPE_ANALYSIS, NULL));
  self->survey = adopt(self, waylay_survey_new(self->analysis));
  self->explanation = adopt(self, waylay_explanation_new(self->document));
  self->clock = adopt(self, g_object_new(WAYLAY_TYPE_CLOCK, NULL));
  self->chase = adopt(self, waylay_chase_new(self->analysis, self->messages));
  self->search = adopt(self, waylay_search_session_new(self->messages));

  hear(self, self->editor, "released", on_released);
  hear(self, waylay_editor_get_selection(self->editor), "changed", on_selection_changed);
  hear(self, self->analysis, "changed", on_analysis_changed);
  g_signal_connect_object(self->analysis, "restarted", G_CALLBACK(waylay_explanation_clear),
                          self->explanation, G_CONNECT_SWAPPED);
  hear(self, self->chase, "changed", on_chase_changed);
  on_replaced(self);
}

WaylaySession *
waylay_session_new(void)
{
  return g_object_new(WAYLAY_TYPE_SESSION, NULL);
}

WaylayMessages *
waylay_session_get_messages(WaylaySession *self)
{
  return self->messages;
}

WaylayDocument *
waylay_session_get_document(WaylaySession *self)
{
  return self->document;
}

WaylayReader *
waylay_session_get_reader(WaylaySession *self)
{
  return self->reader;
}

WaylayWriter *
waylay_session_get_writer(WaylaySession *self)
{
  return self->writer;
}

WaylayEditor *
waylay_session_get_editor(WaylaySession *self)
{
  return self->editor;
}

WaylayAnalysis *
waylay_session_get_analysis(WaylaySession *self)
{
  return self->analysis;
}

WaylaySurvey *
waylay_session_get_survey(WaylaySession *self)
{
  return self->survey;
}

WaylayExplanation *
waylay_session_get_explanation(WaylaySession *self)
{
  return self->explanation;
}

WaylayClock *
waylay_session_get_clock(WaylaySession *self)
{
  return self->clock;
}

WaylayChase *
waylay_session_get_chase(WaylaySession *self)
{
  return self->chase;
}

WaylaySearchSession *
waylay_session_get_search(WaylaySession *self)
{
  return self->search;
}

const WaylayScenario *
waylay_session_get_scenario(WaylaySession *self)
{
  return waylay_document_get_scenario(self->document);
}

const WaylayLevel *
waylay_session_get_level(WaylaySession *self)
{
  return waylay_document_get_level(self->document);
}

const WaylayScenario *
waylay_session_get_start(WaylaySession *self)
{
  return self->start != NULL ? self->start->scenario : waylay_session_get_scenario(self);
}

WaylayMode
waylay_session_get_mode(WaylaySession *self)
{
  return self->mode;
}

void
waylay_session_set_mode(WaylaySession *self, WaylayMode mode)
{
  if (mode == self->mode)
    return;
  waylay_editor_release(self->editor);
  waylay_session_set_steered(self, FALSE);
  waylay_messages_clear(self->messages);
  self->mode = mode;

  /* The editor shows the level. A run that Search mode left alone is picked up again. */
  if (mode == WAYLAY_MODE_EDIT && waylay_session_run_differs(self))
    waylay_session_reset(self);
  else if (mode != WAYLAY_MODE_SEARCH &&
           (waylay_chase_get_scenario(self->chase) == NULL ||
            waylay_chase_get_kind(self->chase) != kind_of_chase(self)))
    restart(self);
  waylay_search_session_start(
      self->search, mode == WAYLAY_MODE_SEARCH ? waylay_session_get_start(self) : NULL, TRUE);
  waylay_model_changed(self);
}

gboolean
waylay_session_is_presenting(WaylaySession *self)
{
  return waylay_search_session_is_presenting(self->search);
}

gboolean
waylay_session_shows_backdrop(WaylaySession *self)
{
  return self->shows_backdrop;
}

void
waylay_session_open_example(WaylaySession *self, const WaylayExample *example)
{
  waylay_session_set_mode(self, example->for_search ? WAYLAY_MODE_SEARCH : WAYLAY_MODE_CHASE);
  waylay_reader_open_example(self->reader, example);
  waylay_clock_set_paused(self->clock, FALSE);
  waylay_search_session_set_playing(self->search, TRUE);
}

gboolean
waylay_session_is_busy(WaylaySession *self)
{
  return waylay_document_is_busy(self->document) || waylay_editor_is_busy(self->editor) ||
         waylay_analysis_is_busy(self->analysis) || waylay_survey_is_busy(self->survey) ||
         waylay_explanation_is_busy(self->explanation) || waylay_chase_is_busy(self->chase) ||
         waylay_search_session_is_busy(self->search);
}

static WaylayRunStart *
part_from_level(WaylaySession *self)
{
  if (self->start == NULL)
    self->start = waylay_run_start_new(waylay_session_get_scenario(self));
  return self->start;
}

/* Makes the moment on show the start, if the run goes on from it or has ended with @ending. */
static void
start_from_present(WaylaySession *self, WaylayOutcome ending)
{
  const WaylayMoment *moment = waylay_chase_get_moment(self->chase);
  g_autoptr(WaylayLevel) present = NULL;

  if (self->mode != WAYLAY_MODE_CHASE || moment == NULL || moment->tick == 0 ||
      (moment->outcome != WAYLAY_OUTCOME_RUNNING && moment->outcome != ending))
    return;
  present = waylay_world_dup_level(&moment->world, waylay_chase_get_rules(self->chase));
  waylay_scenario_set_level(part_from_level(self)->scenario, present);
}

gboolean
waylay_session_check_cell(WaylaySession *self, WaylayCell cell)
{
  g_autoptr(GError) error = NULL;

  if (waylay_grid_check_cell(waylay_session_get_level(self)->grid, cell, &error))
    return TRUE;
  waylay_messages_refuse(self->messages, cell, _("Nothing moved: %s."), error->message);
  return FALSE;
}

gboolean
waylay_session_place(WaylaySession *self, WaylayId id, WaylayCell cell)
{
  g_return_val_if_fail(waylay_level_find(waylay_session_get_level(self), id) != NULL, FALSE);

  if (!waylay_session_check_cell(self, cell))
    return FALSE;
  waylay_messages_clear(self->messages);
  if (self->mode == WAYLAY_MODE_EDIT)
    return waylay_editor_move_piece(self->editor, id, cell);

  /* After an arrival, a new target sends the hero on from where it stands. */
  start_from_present(self, id == WAYLAY_TARGET ? WAYLAY_OUTCOME_ARRIVED : WAYLAY_OUTCOME_RUNNING);
  waylay_run_start_place(part_from_level(self), id, cell);
  restart(self);
  if (waylay_id_type(id) == WAYLAY_ENTITY_ENEMY) {
    waylay_selection_set(waylay_editor_get_selection(self->editor), id);
    announce_enemy(self);
  }
  return TRUE;
}

gboolean
waylay_session_place_enemy(WaylaySession *self, WaylayCell cell)
{
  if (waylay_session_get_level(self)->n_enemies > 0)
    return waylay_session_place(self, waylay_session_get_enemy(self), cell);
  return waylay_session_check_cell(self, cell) && waylay_editor_add_enemy(self->editor, &cell);
}

gboolean
waylay_session_run_differs(WaylaySession *self)
{
  return self->start != NULL && waylay_run_start_differs(self->start);
}

gboolean
waylay_session_can_keep(WaylaySession *self)
{
  return self->start != NULL && waylay_run_start_can_keep(self->start);
}

void
waylay_session_keep(WaylaySession *self)
{
  g_autoptr(WaylayScenario) kept = NULL;

  if (!waylay_session_can_keep(self))
    return;
  kept = waylay_scenario_copy(waylay_session_get_scenario(self));
  waylay_scenario_set_level(kept, self->start->kept);
  waylay_document_apply(self->document, kept, _("Keep Placed Pieces"));
}

void
waylay_session_reset(WaylaySession *self)
{
  g_clear_pointer(&self->start, waylay_run_start_free);
  waylay_messages_clear(self->messages);
  restart(self);
  announce_enemy(self);
}

gboolean
waylay_session_is_steered(WaylaySession *self)
{
  return self->mode == WAYLAY_MODE_CHASE &&
         waylay_chase_get_kind(self->chase) == WAYLAY_CHASE_STEERED;
}

void
waylay_session_set_steered(WaylaySession *self, gboolean steered)
{
  if (self->mode != WAYLAY_MODE_CHASE || steered == waylay_session_is_steered(self))
    return;
  if (steered) {
    waylay_chase_hand_over(self->chase);
    waylay_explanation_clear(self->explanation);
    waylay_messages_say(
        self->messages, WAYLAY_MESSAGE_NOTICE,
        _("Steer with the arrow keys and wait with Space. The keypad steps diagonally too."));
  } else {
    waylay_messages_clear(self->messages);
    start_from_present(self, WAYLAY_OUTCOME_RUNNING);
    waylay_chase_start(self->chase, waylay_session_get_start(self), WAYLAY_CHASE_STRATEGY);
  }
}

WaylayId
waylay_session_get_enemy(WaylaySession *self)
{
  return waylay_selection_get_enemy(waylay_editor_get_selection(self->editor));
}

void
waylay_session_solve_longer(WaylaySession *self)
{
  const WaylayAim aim = waylay_session_get_start(self)->policy.aim;

  if (waylay_analysis_get_solution(self->analysis, aim) != NULL)
    waylay_run_start_raise_budget(part_from_level(self));
  restart(self);
}

void
waylay_session_hold(WaylaySession *self, gboolean held)
{
  self->held = held;
  waylay_model_changed(self);
}

gboolean
waylay_session_is_held(WaylaySession *self)
{
  return self->held;
}

void
waylay_session_point_at(WaylaySession *self, const WaylaySpot *spot)
{
  if (spot == NULL ? !self->is_pointing
                   : self->is_pointing && spot->pane == self->pointed.pane &&
                         waylay_cell_equal(spot->cell, self->pointed.cell))
    return;
  self->is_pointing = spot != NULL;
  if (spot != NULL) {
    self->pointed = *spot;
    waylay_search_session_set_focus(self->search, spot->pane);
  }
  waylay_model_changed(self);
}

const WaylaySpot *
waylay_session_get_pointed(WaylaySession *self)
{
  /* The map or the panes may have changed under a pointer that stood still. */
  const gboolean is_shown =
      self->pointed.pane < waylay_session_get_n_panes(self) &&
      waylay_grid_contains(waylay_session_get_level(self)->grid, self->pointed.cell);

  return self->is_pointing && is_shown ? &self->pointed : NULL;
}

guint
waylay_session_get_n_panes(WaylaySession *self)
{
  return self->mode == WAYLAY_MODE_SEARCH ? waylay_search_session_get_n_panes(self->search) : 1;
}
