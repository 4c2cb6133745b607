#include "core/opening.h"
#include "session/session-private.h"

#define STUDY_FRAME_MS 25

/* A larger map is not re-planned until a stroke ends: each dab would have to copy it. */
#define MAX_LIVE_CELLS (1100 * 1100)

G_DEFINE_FINAL_TYPE(WaylaySession, waylay_session, WAYLAY_TYPE_MODEL)

void
waylay_session_restart(WaylaySession *self, const WaylayScenario *scene)
{
  if (self->mode == WAYLAY_MODE_SEARCH)
    waylay_study_start(self->study, scene, FALSE);
  waylay_chase_start(self->chase, self->mode == WAYLAY_MODE_SEARCH ? NULL : scene);
}

static void
remember_homes(WaylaySession *self)
{
  g_clear_pointer(&self->homes, waylay_scenario_free);
  self->homes = waylay_scenario_copy(waylay_session_get_level(self));
}

static void
on_replaced(WaylaySession *self)
{
  remember_homes(self);
  self->has_slow_ground = FALSE;
  waylay_chase_start(self->chase,
                     self->mode == WAYLAY_MODE_SEARCH ? NULL : waylay_session_get_level(self));
  if (self->mode == WAYLAY_MODE_SEARCH)
    waylay_study_start(self->study, waylay_session_get_level(self), TRUE);
  waylay_session_select(self, 0);
}

/* A paused run keeps its pieces where they stand; otherwise the level is tried from its start. */
static void
on_reloaded(WaylaySession *self)
{
  const WaylayScenario *level = waylay_session_get_level(self);
  const gboolean same_size = level->grid->width == self->homes->grid->width &&
                             level->grid->height == self->homes->grid->height;
  g_autoptr(WaylayScenario) scene = same_size && waylay_chase_is_paused(self->chase)
                                        ? waylay_session_dup_present(self)
                                        : waylay_scenario_copy(level);

  if (!same_size)
    remember_homes(self);
  waylay_scenario_set_grid(scene, level->grid);
  waylay_rescue_pieces(scene, NULL);
  waylay_session_restart(self, scene);
  g_signal_emit_by_name(self, "enemy-set");
}

static void
on_painted(WaylaySession *self)
{
  const WaylayScenario *level = waylay_session_get_level(self);
  const gboolean too_large =
      waylay_editor_is_drawing(self->editor) && waylay_grid_n_indices(level->grid) > MAX_LIVE_CELLS;

  waylay_session_restart(self, too_large ? NULL : level);
}

static void
on_part_changed(WaylaySession *self)
{
  const WaylayRules *rules = waylay_chase_get_rules(self->chase);
  const WaylayGraph *graph = rules != NULL ? rules->graph : waylay_study_get_graph(self->study);

  if (graph != NULL)
    self->has_slow_ground = graph->has_slow_ground;
  waylay_model_changed(self);
}

static void
waylay_session_finalize(GObject *object)
{
  WaylaySession *self = WAYLAY_SESSION(object);

  waylay_scenario_free(self->homes);
  g_object_unref(self->study);
  g_object_unref(self->chase);
  g_object_unref(self->analysis);
  g_object_unref(self->editor);
  g_object_unref(self->document);
  g_object_unref(self->messages);
  G_OBJECT_CLASS(waylay_session_parent_class)->finalize(object);
}

static void
waylay_session_class_init(WaylaySessionClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_session_finalize;
  waylay_model_class_add_signal(klass, "enemy-set");
}

static gpointer
adopt_part(WaylaySession *self, gpointer part)
{
  waylay_model_observe(part, self, G_CALLBACK(on_part_changed));
  return part;
}

static void
waylay_session_init(WaylaySession *self)
{
  self->messages = adopt_part(self, g_object_new(WAYLAY_TYPE_MESSAGES, NULL));
  self->document = adopt_part(self, waylay_document_new(self->messages));
  self->editor = adopt_part(self, waylay_editor_new(self->document, self->messages));
  self->analysis = adopt_part(self, g_object_new(WAYLAY_TYPE_ANALYSIS, NULL));
  self->chase = adopt_part(self, waylay_chase_new(self->analysis, self->messages));
  self->study = adopt_part(self, g_object_new(WAYLAY_TYPE_STUDY, NULL));

  g_signal_connect_object(self->document, "replaced", G_CALLBACK(on_replaced), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->document, "reloaded", G_CALLBACK(on_reloaded), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->editor, "painted", G_CALLBACK(on_painted), self, G_CONNECT_SWAPPED);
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

WaylayChase *
waylay_session_get_chase(WaylaySession *self)
{
  return self->chase;
}

WaylayStudy *
waylay_session_get_study(WaylaySession *self)
{
  return self->study;
}

const WaylayScenario *
waylay_session_get_level(WaylaySession *self)
{
  return waylay_document_get_level(self->document);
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
  waylay_editor_end(self->editor);
  waylay_session_set_steered(self, FALSE);
  self->mode = mode;
  waylay_study_start(self->study,
                     mode == WAYLAY_MODE_SEARCH ? waylay_session_get_level(self) : NULL, TRUE);

  /* The editor shows the level's start. A run that Search mode left alone is picked up again. */
  if (mode == WAYLAY_MODE_EDIT ||
      (mode == WAYLAY_MODE_CHASE && waylay_chase_get_scene(self->chase) == NULL))
    waylay_chase_start(self->chase, waylay_session_get_level(self));
  waylay_messages_clear(self->messages);
  waylay_model_changed(self);
}

void
waylay_session_open_example(WaylaySession *self, const WaylayExample *example)
{
  if (example->for_search) {
    WaylayStudyChoice choice = waylay_study_get_choice(self->study);

    choice.algorithms[0] = WAYLAY_ALGORITHM_ASTAR;
    choice.algorithms[1] = WAYLAY_ALGORITHM_GREEDY;
    waylay_study_set_choice(self->study, choice);
  }
  waylay_session_set_mode(self, example->for_search ? WAYLAY_MODE_SEARCH : WAYLAY_MODE_CHASE);
  waylay_document_open_example(self->document, example);
  waylay_chase_set_paused(self->chase, FALSE);
}

guint
waylay_session_get_period(WaylaySession *self)
{
  if (self->held)
    return 0;
  if (self->mode == WAYLAY_MODE_CHASE && waylay_chase_is_playing(self->chase))
    return waylay_chase_get_interval(self->chase);
  if (self->mode == WAYLAY_MODE_SEARCH && waylay_study_is_playing(self->study))
    return MAX(1000 / waylay_study_get_speed(self->study), STUDY_FRAME_MS);
  return 0;
}

void
waylay_session_elapse(WaylaySession *self, guint milliseconds)
{
  if (waylay_session_get_period(self) == 0)
    return;
  if (self->mode == WAYLAY_MODE_CHASE)
    waylay_chase_elapse(self->chase, milliseconds);
  else
    waylay_study_elapse(self->study, milliseconds);
}

void
waylay_session_hold(WaylaySession *self, gboolean held)
{
  self->held = held;
  waylay_model_changed(self);
}

gboolean
waylay_session_is_busy(WaylaySession *self)
{
  return waylay_document_is_busy(self->document) || waylay_editor_is_busy(self->editor) ||
         waylay_analysis_is_busy(self->analysis) || waylay_chase_is_busy(self->chase) ||
         waylay_study_is_busy(self->study);
}
