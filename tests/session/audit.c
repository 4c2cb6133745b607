#include "session/audit.h"

#include "session/harness.h"

#define VIEW_SIDE 48

static void
draw(const WaylayScene *scene)
{
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, VIEW_SIDE, VIEW_SIDE);
  cairo_t *cr = cairo_create(image);
  const WaylayViewport view = waylay_viewport_fit(scene->scenario->grid, VIEW_SIDE, VIEW_SIDE, 1);
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);

  waylay_scene_draw(&(WaylayCanvas){cr, scene, &view, &palette});
  g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  cairo_surface_destroy(image);
}

void
audit_glance(WaylaySession *session)
{
  g_autofree char *corner = waylay_session_describe_spot(session, (WaylaySpot){0});

  assert_holds(corner, "(0, 0)");
  g_assert_true(waylay_scenario_check_pieces(waylay_session_get_level(session), NULL));
  g_assert_cmphex(waylay_session_get_legend(session), !=, 0);
  for (guint pane = 0; pane < waylay_session_get_n_panes(session); pane++) {
    const WaylayScene scene = waylay_session_get_scene(session, pane);
    g_autofree char *caption = waylay_session_dup_caption(session, pane);

    g_assert_nonnull(caption);
    for (WaylayPiece piece = 0; piece < waylay_scenario_n_pieces(scene.scenario); piece++)
      g_assert_true(waylay_grid_check_cell(scene.scenario->grid,
                                           waylay_scene_get_piece(&scene, piece), NULL));
  }
}

static void
audit_solution(const WaylaySolution *shown, WaylayRules *rules, const WaylayWorld *world,
               WaylayAim aim)
{
  g_autoptr(WaylaySolution) fresh =
      shown != NULL ? waylay_solve(rules, world, aim, NULL, NULL) : NULL;

  if (shown == NULL)
    return;
  g_assert_cmpint(shown->verdict, ==, fresh->verdict);
  g_assert_cmpuint(shown->states, ==, fresh->states);
  if (fresh->schedule != NULL)
    assert_same_route(shown->schedule, fresh->schedule);
}

static void
audit_ambush(const WaylayAmbush *shown, const WaylayScenario *scene)
{
  g_autoptr(WaylayAmbush) fresh = waylay_ambush_new(scene);

  waylay_ambush_fill(fresh, NULL);
  for (WaylayCell cell = {0, 0}; cell.y < scene->grid->height; cell.y++) {
    for (cell.x = 0; cell.x < scene->grid->width; cell.x++) {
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
  WaylayAnalysis *analysis = waylay_session_get_analysis(session);
  WaylayWorld start;

  waylay_world_init(&start, rules);
  for (WaylayAim aim = 0; aim < WAYLAY_N_AIMS; aim++)
    audit_solution(waylay_analysis_get_solution(analysis, aim), rules, &start, aim);
  if (moment_of(session) != NULL)
    audit_solution(waylay_analysis_get_prospect(analysis), rules, &moment_of(session)->world,
                   WAYLAY_AIM_QUICKEST);
  if (waylay_analysis_get_ambush(analysis) != NULL)
    audit_ambush(waylay_analysis_get_ambush(analysis), rules->scenario);

  for (WaylayStrategy strategy = 0; strategy < WAYLAY_N_STRATEGIES; strategy++) {
    const WaylayScore *shown = waylay_analysis_get_score(analysis, strategy);
    WaylayScore fresh;

    if (shown == NULL)
      continue;
    fresh = waylay_score_strategy(rules, strategy, escape_of(session), NULL);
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
      waylay_run_new(rules, rules->scenario->strategy, escape_of(session), NULL);
  const WaylayMoment *fresh = waylay_run_get_moment(run);
  WaylayMoment kept;

  for (guint tick = 0; tick <= waylay_history_last(history); tick++) {
    waylay_history_get(history, tick, &kept);
    if (tick > 0 && waylay_chase_get_options(chase).steered)
      waylay_run_steer(run, fresh, waylay_direction_between(fresh->world.hero, kept.world.hero));
    else if (tick > 0)
      g_assert_true(waylay_run_advance(run));
    g_assert_cmpmem(&kept.world.hero, sizeof(WaylayCell), &fresh->world.hero, sizeof(WaylayCell));
    for (guint i = 0; i < rules->scenario->n_enemies; i++)
      g_assert_true(waylay_cell_equal(kept.world.enemies[i].cell, fresh->world.enemies[i].cell));
  }
}

static void
audit_chase(WaylaySession *session)
{
  const WaylayScenario *scene = waylay_chase_get_scene(waylay_session_get_chase(session));
  g_autoptr(WaylayScenario) settings = waylay_scenario_copy(scene);
  g_autoptr(WaylayRules) rules = waylay_rules_new(scene, NULL);
  const WaylayScenario *level = waylay_session_get_level(session);

  /* A run may begin with the pieces elsewhere, but never on another map or by other rules. */
  settings->hero = level->hero;
  settings->target = level->target;
  for (guint i = 0; i < settings->n_enemies; i++) {
    settings->enemies[i].cell = level->enemies[i].cell;
    settings->enemies[i].heading = level->enemies[i].heading;
  }
  g_assert_true(waylay_scenario_equal(settings, level));

  audit_analysis(session, rules);
  if (moment_of(session) != NULL)
    audit_history(session, rules);
}

static void
audit_trial(WaylaySession *session, const WaylayTrial *shown, WaylayAlgorithm algorithm)
{
  const WaylayScenario *level = waylay_session_get_level(session);
  const WaylayTuning tuning = waylay_study_get_choice(waylay_session_get_study(session)).tuning;
  g_autoptr(WaylayGraph) graph = waylay_graph_new(level->grid, level->diagonal);
  WaylayTrial *fresh = waylay_trial_watch(graph, level, algorithm, tuning, NULL);

  g_assert_cmpstr(shown->refusal, ==, fresh->refusal);
  g_assert_cmpint(shown->found, ==, fresh->found);
  if (fresh->found)
    assert_same_route(shown->route, fresh->route);
  waylay_trial_free(fresh);
}

void
audit_results(WaylaySession *session)
{
  WaylayStudy *study = waylay_session_get_study(session);

  for (guint pane = 0; pane < waylay_session_get_n_panes(session); pane++) {
    const WaylayScene scene = waylay_session_get_scene(session, pane);

    draw(&scene);
  }
  if (waylay_chase_get_scene(waylay_session_get_chase(session)) != NULL)
    audit_chase(session);
  for (WaylayAlgorithm algorithm = 0; algorithm < WAYLAY_N_ALGORITHMS; algorithm++)
    if (waylay_study_get_row(study, algorithm) != NULL)
      audit_trial(session, waylay_study_get_row(study, algorithm), algorithm);
}

void
audit_completeness(WaylaySession *session)
{
  WaylayAnalysis *analysis = waylay_session_get_analysis(session);
  WaylayStudy *study = waylay_session_get_study(session);
  const WaylayOutlookOptions options = waylay_chase_get_options(waylay_session_get_chase(session));
  const WaylayScene scene = waylay_session_get_scene(session, 0);

  if (waylay_session_get_mode(session) == WAYLAY_MODE_SEARCH) {
    for (guint pane = 0; pane < waylay_study_get_n_panes(study); pane++)
      audit_trial(session, waylay_study_get_trial(study, pane),
                  waylay_study_get_choice(study).algorithms[pane]);
    return;
  }
  g_assert_cmpuint(scene.outlook->tick, ==, scene.moment->tick);
  g_assert_cmpint(waylay_scene_get_overlay(&scene), ==, options.overlay);
  if (scene.outlook->hero_route->len > 0)
    g_assert_true(waylay_cell_equal(g_array_index(scene.outlook->hero_route, WaylayCell, 0),
                                    scene.moment->world.hero));
  if (scene.ambush != NULL)
    g_assert_cmpuint(waylay_ambush_tally(scene.ambush).tried, ==,
                     waylay_grid_census(scene.scenario->grid).free);
  if (!waylay_analysis_was_stopped(analysis))
    g_assert_nonnull(options.steered ? waylay_analysis_get_prospect(analysis)
                                     : solution_of(session));
}
