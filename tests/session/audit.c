#include "session/audit.h"

#include "render/draw.h"
#include "session/harness.h"

#define VIEW_SIDE 48

static void
draw(const WaylayScene *scene)
{
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, VIEW_SIDE, VIEW_SIDE);
  cairo_t *cr = cairo_create(image);
  const WaylayViewport view = waylay_viewport_fit(scene->level->grid, VIEW_SIDE, VIEW_SIDE, 1);
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);

  waylay_scene_draw(&(WaylayCanvas){cr, scene, &view, &palette});
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_destroy(image);
}

void
audit_glance(WaylaySession *session)
{
  g_autofree char *line = waylay_view_narrate(session);
  g_autofree char *corner = waylay_view_describe(session, (WaylaySpot){0});

  g_assert_true(line == NULL || line[0] != '\0');
  assert_holds(corner, "(0, 0)");
  g_assert_true(waylay_level_check(waylay_session_get_level(session), NULL));
  g_assert_cmphex(waylay_view_get_legend(session), !=, 0);
  for (guint pane = 0; pane < waylay_session_get_n_panes(session); pane++) {
    const WaylayScene scene = waylay_view_get_scene(session, pane);
    g_autofree char *caption = waylay_view_dup_caption(session, pane);

    g_assert_nonnull(caption);
    for (guint i = 0; i < scene.level->n_entities; i++)
      g_assert_true(waylay_grid_check_cell(
          scene.level->grid, waylay_scene_locate(&scene, scene.level->entities[i].id), NULL));
  }
}

/* One that is not final may be any escape on the way to it. */
static void
audit_solution(const WaylaySolution *shown, gboolean is_final, WaylayRules *rules,
               const WaylayWorld *world, WaylaySolveOptions options)
{
  g_autoptr(WaylaySolution) fresh =
      shown != NULL ? waylay_solve(rules, world, &options, NULL, NULL) : NULL;

  if (shown == NULL)
    return;
  g_assert_cmpint(shown->verdict, ==, fresh->verdict);
  if (!is_final)
    return;
  g_assert_cmpuint(shown->states, ==, fresh->states);
  if (fresh->schedule != NULL)
    assert_same_route(shown->schedule, fresh->schedule);
}

static void
audit_ambush(const WaylayAmbush *shown, const WaylayScenario *start)
{
  g_autoptr(WaylayAmbush) fresh = waylay_ambush_new(start);

  waylay_ambush_fill(fresh, NULL);
  for (WaylayCell cell = {0, 0}; cell.y < start->level->grid->height; cell.y++) {
    for (cell.x = 0; cell.x < start->level->grid->width; cell.x++) {
      const WaylayAmbushMark mark = waylay_ambush_get(shown, cell);

      g_assert_true(mark == WAYLAY_AMBUSH_PENDING || mark == waylay_ambush_get(fresh, cell));
    }
  }
}

static GArray *
escape_of(WaylaySession *session)
{
  return solution_of(session) != NULL ? solution_of(session)->schedule : NULL;
}

static void
audit_analysis(WaylaySession *session, WaylayRules *rules)
{
  const WaylayScenario *start = waylay_session_get_start(session);
  WaylayAnalysis *analysis = waylay_session_get_analysis(session);
  WaylaySurvey *survey = waylay_session_get_survey(session);
  const gboolean stopped = waylay_analysis_was_stopped(analysis);
  WaylaySolveOptions options = waylay_solve_options(start);
  WaylayPolicy policy = start->policy;

  for (options.aim = 0; options.aim < WAYLAY_N_AIMS; options.aim++)
    audit_solution(waylay_analysis_get_solution(analysis, options.aim),
                   !stopped && waylay_analysis_is_settled(analysis, options.aim), rules, NULL,
                   options);
  options.aim = WAYLAY_AIM_QUICKEST;
  if (moment_of(session) != NULL)
    audit_solution(waylay_analysis_get_probe(analysis),
                   !stopped && !waylay_analysis_is_busy(analysis), rules,
                   &moment_of(session)->world, options);
  if (waylay_survey_get_ambush(survey) != NULL)
    audit_ambush(waylay_survey_get_ambush(survey), start);

  for (policy.strategy = 0; policy.strategy < WAYLAY_N_STRATEGIES; policy.strategy++) {
    const WaylayScore *shown = waylay_survey_get_score(survey, policy.strategy);
    WaylayScore fresh;

    if (shown == NULL)
      continue;
    fresh = waylay_score_strategy(rules, policy, escape_of(session), NULL);
    g_assert_cmpmem(shown, sizeof *shown, &fresh, sizeof fresh);
  }
}

/* The whole history must be what the strategy plays or, if it was steered, what its steps lead to.
 */
static void
audit_history(WaylaySession *session, WaylayRules *rules)
{
  WaylayChase *chase = waylay_session_get_chase(session);
  const WaylayHistory *history = waylay_chase_get_history(chase);
  g_autoptr(WaylayRun) run =
      waylay_run_new(rules, waylay_session_get_start(session)->policy, escape_of(session), NULL);
  const WaylayMoment *fresh = waylay_run_get_moment(run);
  WaylayMoment kept;

  for (guint tick = 0; tick <= waylay_history_last(history); tick++) {
    waylay_history_get(history, tick, &kept);
    if (tick > 0 && waylay_session_is_steered(session))
      waylay_run_steer(run, fresh, waylay_direction_between(fresh->world.hero, kept.world.hero));
    else if (tick > 0)
      g_assert_true(waylay_run_advance(run));
    g_assert_cmpmem(&kept.world.hero, sizeof(WaylayCell), &fresh->world.hero, sizeof(WaylayCell));
    for (guint i = 0; i < rules->level->n_enemies; i++)
      g_assert_true(waylay_cell_equal(kept.world.enemies[i].cell, fresh->world.enemies[i].cell));
  }
}

static void
audit_chase(WaylaySession *session)
{
  WaylayChase *chase = waylay_session_get_chase(session);
  const WaylayScenario *start = waylay_chase_get_scenario(chase);
  const WaylayLevel *level = waylay_session_get_level(session);
  g_autoptr(WaylayRules) rules = waylay_rules_new(start->level, NULL);

  /* A run may begin with the pieces elsewhere, but never on another map or by other rules. */
  g_assert_true(waylay_scenario_equal(start, waylay_session_get_start(session)));
  g_assert_true(waylay_grid_equal(start->level->grid, level->grid));
  g_assert_true(waylay_properties_equal(WAYLAY_HOLDER_LEVEL, start->level, level));
  g_assert_cmpuint(start->level->n_entities, ==, level->n_entities);
  g_assert_cmpint(waylay_session_run_differs(session), ==,
                  !waylay_level_equal(start->level, level));

  audit_analysis(session, rules);
  if (moment_of(session) != NULL && waylay_chase_get_kind(chase) != WAYLAY_CHASE_ROUNDS)
    audit_history(session, rules);
}

static void
audit_search(WaylaySession *session, const WaylaySearchResult *shown, WaylaySearchChoice choice)
{
  const WaylayScenario *start = waylay_session_get_start(session);
  g_autoptr(WaylayGraph) graph = waylay_graph_new(start->level->grid, start->level->diagonal);
  g_autoptr(WaylaySearchResult) fresh = waylay_search_run_traced(graph, start, choice, NULL);

  g_assert_cmpstr(shown->refusal, ==, fresh->refusal);
  g_assert_cmpint(shown->found, ==, fresh->found);
  g_assert_cmpfloat_with_epsilon(fresh->found ? shown->cost - fresh->cost : 0, 0, 1e-9);
  /* Jump point search scans otherwise when it is timed, and may find another route as cheap. */
  if (fresh->found && (shown->trace != NULL || choice.algorithm != WAYLAY_ALGORITHM_JPS))
    assert_same_route(shown->route, fresh->route);
}

void
audit_results(WaylaySession *session)
{
  WaylayRanking *ranking = waylay_search_session_get_ranking(waylay_session_get_search(session));

  for (guint pane = 0; pane < waylay_session_get_n_panes(session); pane++) {
    const WaylayScene scene = waylay_view_get_scene(session, pane);

    draw(&scene);
  }
  if (waylay_chase_get_scenario(waylay_session_get_chase(session)) != NULL)
    audit_chase(session);
  for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++) {
    const WaylaySearchResult *row = waylay_ranking_get_row(ranking, algorithm);

    if (row != NULL)
      audit_search(session, row, row->choice);
  }
}

void
audit_completeness(WaylaySession *session)
{
  WaylayAnalysis *analysis = waylay_session_get_analysis(session);
  WaylaySearchSession *search = waylay_session_get_search(session);
  const WaylayLesson lesson = waylay_search_session_get_lesson(search);
  const WaylayScene scene = waylay_view_get_scene(session, 0);

  if (waylay_session_get_mode(session) == WAYLAY_MODE_SEARCH) {
    for (guint pane = 0; pane < lesson.n_panes; pane++)
      audit_search(session, waylay_search_session_get_result(search, pane), lesson.panes[pane]);
    return;
  }
  g_assert_cmpuint(scene.overlays->tick, ==, scene.moment->tick);
  g_assert_true(scene.overlays->rules == waylay_chase_get_rules(waylay_session_get_chase(session)));
  g_assert_cmpint(scene.overlays->options.overlay, ==,
                  waylay_chase_get_overlay(waylay_session_get_chase(session)));
  if (scene.overlays->hero_route->len > 0)
    g_assert_true(waylay_cell_equal(g_array_index(scene.overlays->hero_route, WaylayCell, 0),
                                    scene.moment->world.hero));
  if (scene.ambush != NULL)
    g_assert_cmpuint(waylay_ambush_tally(scene.ambush).tried, ==,
                     waylay_grid_census(scene.level->grid).free);
  if (!waylay_analysis_was_stopped(analysis))
    g_assert_nonnull(waylay_session_is_steered(session) ? waylay_analysis_get_probe(analysis)
                                                        : solution_of(session));
}
