#include "session/view.h"

#include "session/document/origin.h"
#include "solve/report.h"

#include <glib/gi18n.h>

static gboolean
is_searching(WaylaySession *session)
{
  return waylay_session_get_mode(session) == WAYLAY_MODE_SEARCH;
}

static void
add_chase(WaylaySession *session, WaylayScene *scene)
{
  WaylayChase *chase = waylay_session_get_chase(session);
  const WaylayScenario *start = waylay_chase_get_scenario(chase);
  const WaylayRecording *recording = waylay_chase_get_recording(chase);
  const gboolean shows_rounds = waylay_chase_get_kind(chase) == WAYLAY_CHASE_ROUNDS;

  if (start == NULL)
    return;
  scene->level = start->level;
  scene->radius = shows_rounds ? 0 : start->policy.radius;
  scene->moment = waylay_chase_get_moment(chase);
  scene->history = waylay_chase_get_history(chase);
  scene->overlays = waylay_chase_get_overlays(chase);
  scene->ambush = waylay_survey_get_ambush(waylay_session_get_survey(session));
  scene->hide_trails = shows_rounds;
  if (recording != NULL && !(shows_rounds && scene->moment->tick > 0))
    scene->forecast = &recording->forecast;
}

const WaylayBackdrop *
waylay_view_get_backdrop(WaylaySession *session)
{
  const WaylayOrigin *origin = waylay_document_get_origin(waylay_session_get_document(session));
  const WaylayBackdrop *backdrop = origin != NULL ? origin->backdrop : NULL;

  return backdrop != NULL && waylay_backdrop_fits(backdrop, waylay_session_get_level(session)->grid)
             ? backdrop
             : NULL;
}

WaylayScene
waylay_view_get_scene(WaylaySession *session, guint pane)
{
  const WaylaySpot *pointed = waylay_session_get_pointed(session);
  WaylayScene scene = {.level = waylay_session_get_start(session)->level,
                       .selected_enemy = waylay_session_get_enemy(session)};

  if (waylay_session_shows_backdrop(session))
    scene.backdrop = waylay_view_get_backdrop(session);
  if (is_searching(session))
    waylay_search_session_fill_scene(waylay_session_get_search(session), pane,
                                     pointed != NULL ? &pointed->cell : NULL, &scene);
  else
    add_chase(session, &scene);
  if (waylay_session_get_mode(session) == WAYLAY_MODE_EDIT)
    scene.selection =
        waylay_selection_get_ids(waylay_editor_get_selection(waylay_session_get_editor(session)));
  if (!is_searching(session))
    waylay_explanation_fill_scene(waylay_session_get_explanation(session), &scene);
  return scene;
}

WaylayLegend
waylay_view_get_legend(WaylaySession *session)
{
  const WaylayScene scene = waylay_view_get_scene(session, 0);

  if (is_searching(session))
    return waylay_search_session_get_legend(waylay_session_get_search(session));
  return waylay_legend_for_chase(&scene,
                                 waylay_chase_get_census(waylay_session_get_chase(session)));
}

GArray *
waylay_view_dup_milestones(WaylaySession *session)
{
  const WaylayRecording *recording = waylay_chase_get_recording(waylay_session_get_chase(session));
  GArray *marks = g_array_new(FALSE, FALSE, sizeof(WaylayMilestone));
  guint tightest;

  if (waylay_session_get_mode(session) != WAYLAY_MODE_CHASE || recording == NULL)
    return marks;
  /* A run with one phase has no turning point. */
  for (guint i = 0; recording->phases->len > 1 && i < recording->phases->len; i++) {
    const WaylayPhase *phase = &g_array_index(recording->phases, WaylayPhase, i);

    g_array_append_vals(marks, &(WaylayMilestone){phase->tick, phase}, 1);
  }
  if (waylay_session_get_start(session)->policy.strategy == WAYLAY_STRATEGY_OUTWIT &&
      waylay_explanation_get_tightest(waylay_session_get_explanation(session), &tightest))
    g_array_append_vals(marks, &(WaylayMilestone){tightest, NULL}, 1);
  return marks;
}

char *
waylay_view_dup_caption(WaylaySession *session, guint pane)
{
  const WaylayScene scene = waylay_view_get_scene(session, pane);
  const WaylaySolution *solution = waylay_analysis_get_solution(
      waylay_session_get_analysis(session), waylay_session_get_start(session)->policy.aim);

  if (is_searching(session))
    return waylay_search_session_dup_caption(waylay_session_get_search(session), pane);
  if (scene.moment != NULL && scene.moment->tick > 0)
    return waylay_report_moment(scene.moment->outcome, scene.moment->tick);
  return solution != NULL ? waylay_report_verdict(solution, scene.level) : g_strdup("");
}

char *
waylay_view_describe(WaylaySession *session, WaylaySpot spot)
{
  const WaylayScene scene = waylay_view_get_scene(session, spot.pane);
  const WaylayCell cell = spot.cell;
  const guint8 ground = waylay_grid_get(scene.level->grid, cell);

  for (guint i = 0; i < scene.level->n_entities; i++) {
    const WaylayEntity *entity = &scene.level->entities[i];

    if (waylay_scene_shows(&scene, entity) &&
        waylay_cell_equal(waylay_scene_locate(&scene, entity->id), cell)) {
      g_autofree char *name = waylay_level_name(scene.level, entity->id);

      return entity->lock != NULL
                 ? g_strdup_printf("(%d, %d) %s · %s", cell.x, cell.y, name, entity->lock)
                 : g_strdup_printf("(%d, %d) %s", cell.x, cell.y, name);
    }
  }
  if (waylay_ground_is_slow(ground))
    return g_strdup_printf(_("(%d, %d) Cost %d"), cell.x, cell.y, waylay_grounds[ground].cost);
  return g_strdup_printf("(%d, %d) %s", cell.x, cell.y, _(waylay_grounds[ground].title));
}

char *
waylay_view_inspect(WaylaySession *session, WaylaySpot spot)
{
  g_autofree char *place = waylay_view_describe(session, spot);
  g_autofree char *numbers = is_searching(session)
                                 ? waylay_search_session_describe_cell(
                                       waylay_session_get_search(session), spot.pane, spot.cell)
                                 : NULL;

  return numbers != NULL ? g_strdup_printf(_("%s: %s"), place, numbers) : g_steal_pointer(&place);
}

char *
waylay_view_narrate(WaylaySession *session)
{
  WaylayChase *chase = waylay_session_get_chase(session);
  const WaylayMoment *moment = waylay_chase_get_moment(chase);
  const WaylayRecording *recording = waylay_chase_get_recording(chase);
  const WaylayLevel *level;

  if (waylay_session_get_mode(session) != WAYLAY_MODE_CHASE || moment == NULL)
    return NULL;
  if (waylay_explanation_get_previewed(waylay_session_get_explanation(session)) != NULL)
    return g_strdup(_("The map previews a change"));
  level = waylay_chase_get_scenario(chase)->level;
  if (moment->outcome != WAYLAY_OUTCOME_RUNNING)
    return waylay_report_culprit(moment->outcome, level, moment->by);
  return recording != NULL
             ? waylay_phase_describe(waylay_phases_find(recording->phases, moment->tick), level)
             : NULL;
}
