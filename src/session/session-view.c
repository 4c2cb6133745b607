/* What a session shows: its scenes, their legend, and words for them. */
#include "render/text.h"
#include "session/session-private.h"
#include "solve/report.h"

#include <glib/gi18n.h>

guint
waylay_session_get_n_panes(WaylaySession *self)
{
  return self->mode == WAYLAY_MODE_SEARCH ? waylay_study_get_n_panes(self->study) : 1;
}

static gboolean
pane_shows_enemies(WaylaySession *self, guint pane)
{
  const WaylayAlgorithm algorithm = waylay_study_get_choice(self->study).algorithms[pane];

  return algorithm != WAYLAY_NO_ALGORITHM && waylay_algorithm_info(algorithm)->avoids_enemies;
}

static void
add_search(WaylaySession *self, guint pane, WaylayScene *scene)
{
  const WaylayTrial *trial = waylay_study_get_trial(self->study, pane);
  const guint step = waylay_study_get_step(self->study);

  scene->hide_enemies = !pane_shows_enemies(self, pane);
  if (trial == NULL || trial->trace == NULL ||
      waylay_study_get_graph(self->study)->grid != scene->scenario->grid)
    return;
  scene->trace = trial->trace;
  scene->step = MIN(step, waylay_trace_n_steps(trial->trace));
  scene->route = waylay_trial_is_over(trial, step) ? trial->route : NULL;
}

static void
add_chase(WaylaySession *self, WaylayScene *scene)
{
  const WaylayScenario *start = waylay_chase_get_scene(self->chase);

  if (start == NULL)
    return;
  scene->scenario = start;
  scene->moment = waylay_chase_get_moment(self->chase);
  scene->history = waylay_chase_get_history(self->chase);
  scene->outlook = waylay_chase_get_outlook(self->chase);
  scene->ambush = waylay_analysis_get_ambush(self->analysis);
}

WaylayScene
waylay_session_get_scene(WaylaySession *self, guint pane)
{
  WaylayScene scene = {.scenario = waylay_session_get_level(self),
                       .selected_enemy = waylay_session_get_selected(self)};

  if (self->mode == WAYLAY_MODE_SEARCH)
    add_search(self, pane, &scene);
  else
    add_chase(self, &scene);
  return scene;
}

WaylayLegend
waylay_session_get_legend(WaylaySession *self)
{
  const WaylayStudyChoice choice = waylay_study_get_choice(self->study);
  const gboolean jumps =
      choice.algorithms[0] == WAYLAY_ALGORITHM_JPS || choice.algorithms[1] == WAYLAY_ALGORITHM_JPS;

  if (self->mode == WAYLAY_MODE_SEARCH)
    return waylay_legend_for_search(self->has_slow_ground,
                                    pane_shows_enemies(self, 0) || pane_shows_enemies(self, 1)) |
           (jumps ? WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_JUMP) : 0);
  return waylay_legend_for_chase(waylay_session_get_level(self), self->has_slow_ground,
                                 waylay_chase_get_options(self->chase).overlay);
}

static char *
caption_search(WaylaySession *self, guint pane)
{
  const WaylayTrial *trial = waylay_study_get_trial(self->study, pane);
  const char *title =
      _(waylay_algorithm_info(waylay_study_get_choice(self->study).algorithms[pane])->title);
  const guint step = waylay_study_get_step(self->study);
  g_autofree char *cost = NULL;

  if (trial == NULL || trial->refusal != NULL)
    return g_strdup(title);
  if (!waylay_trial_is_over(trial, step))
    return g_strdup_printf(_("%s: step %u"), title, step);
  if (!trial->found)
    return g_strdup_printf(_("%s: no route"), title);
  cost = waylay_text_format_cost(trial->cost, 2);
  return g_strdup_printf(_("%s: cost %s, %u expanded"), title, cost, trial->expanded);
}

char *
waylay_session_dup_caption(WaylaySession *self, guint pane)
{
  const WaylayScene scene = waylay_session_get_scene(self, pane);
  const WaylaySolution *solution =
      waylay_analysis_get_solution(self->analysis, scene.scenario->aim);

  if (self->mode == WAYLAY_MODE_SEARCH)
    return caption_search(self, pane);
  if (scene.moment != NULL && scene.moment->tick > 0)
    return waylay_report_moment(scene.moment->outcome, scene.moment->tick);
  return solution != NULL ? waylay_report_verdict(solution, scene.scenario) : g_strdup("");
}

static char *
describe_place(const WaylayScene *scene, WaylayCell cell)
{
  const guint8 ground = waylay_grid_get(scene->scenario->grid, cell);

  for (WaylayPiece piece = 0; piece < waylay_scene_n_pieces(scene); piece++) {
    if (waylay_cell_equal(waylay_scene_get_piece(scene, piece), cell)) {
      g_autofree char *name = waylay_scenario_name_piece(scene->scenario, piece);

      return g_strdup_printf("(%d, %d) %s", cell.x, cell.y, name);
    }
  }
  if (ground > WAYLAY_FLOOR)
    return g_strdup_printf(_("(%d, %d) Cost %d"), cell.x, cell.y, ground);
  return g_strdup_printf("(%d, %d) %s", cell.x, cell.y,
                         ground == WAYLAY_WALL ? _("Wall") : _("Floor"));
}

char *
waylay_session_describe_spot(WaylaySession *self, WaylaySpot spot)
{
  const WaylayScene scene = waylay_session_get_scene(self, spot.pane);

  return describe_place(&scene, spot.cell);
}

void
waylay_session_point_at(WaylaySession *self, const WaylaySpot *spot)
{
  if (spot == NULL ? !self->is_pointing
                   : self->is_pointing && spot->pane == self->pointed.pane &&
                         waylay_cell_equal(spot->cell, self->pointed.cell))
    return;
  self->is_pointing = spot != NULL;
  if (spot != NULL)
    self->pointed = *spot;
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

char *
waylay_session_inspect(WaylaySession *self, WaylaySpot spot)
{
  const WaylayScene scene = waylay_session_get_scene(self, spot.pane);
  g_autofree char *place = describe_place(&scene, spot.cell);
  g_autofree char *numbers = NULL;

  if (scene.trace == NULL || waylay_grid_get(scene.scenario->grid, spot.cell) == WAYLAY_WALL)
    return g_steal_pointer(&place);
  numbers = waylay_trial_describe_cell(waylay_study_get_trial(self->study, spot.pane), scene.step,
                                       spot.cell);
  return g_strdup_printf(_("%s: %s"), place, numbers);
}
