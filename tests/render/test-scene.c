/* What lands on the pixels. */
#include "core/opening.h"
#include "render/film.h"
#include "render/items.h"
#include "render/recorded-run.h"
#include "render/shading.h"
#include "search/search.h"
#include "sim/agent.h"
#include "support/fixtures.h"

#include <math.h>

#define FLOOR 0xF5F5F5
#define WALL 0x1E1E1E

/* A direct run, stopped at some tick, with all that the window would have for it. */
typedef struct {
  WaylayRecordedRun *run;
  WaylayScene scene;
} Still;

static Still
still_of(const WaylayScenario *scenario, guint tick, WaylayOverlay overlay)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  WaylayRun *run = waylay_run_new(rules, fixture_policy(WAYLAY_STRATEGY_DIRECT), NULL, NULL);
  const WaylayOverlayOptions options = {.overlay = overlay, .policy = scenario->policy};
  Still still = {waylay_recorded_run_new(rules, run, tick, options, NULL),
                 {.radius = scenario->policy.radius}};

  waylay_recorded_run_show(still.run, tick, &still.scene);
  return still;
}

static void
still_clear(Still *still)
{
  waylay_recorded_run_free(still->run);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Still, still_clear)

static WaylayColour
colour_at(const Film *film, const WaylayViewport *viewport, int x, int y)
{
  return film_at(film, waylay_viewport_centre(viewport, (WaylayCell){x, y}));
}

static void
test_opening_colours(void)
{
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);
  g_autoptr(WaylayScenario) scenario = waylay_opening_new();
  g_auto(Still) still = still_of(scenario, 15, WAYLAY_OVERLAY_NONE);
  const WaylayWorld *world = &still.scene.moment->world;
  const WaylayCell enemy = world->enemies[0].cell;
  const WaylayViewport view = waylay_viewport_fit(scenario->level->grid, 600, 600, 2);
  g_autoptr(Film) film = film_of(&still.scene, &view);
  WaylayPoint ring = waylay_viewport_centre(&view, scenario->level->target->cell);

  g_assert_cmphex(colour_at(film, &view, 90, 10), ==, FLOOR);
  g_assert_cmphex(colour_at(film, &view, 0, 50), ==, WALL);
  g_assert_cmphex(colour_at(film, &view, world->hero.x, world->hero.y), ==, palette.hero);
  g_assert_cmphex(colour_at(film, &view, enemy.x, enemy.y), ==, palette.enemy);
  ring.x += 0.9 * waylay_piece_radius(view.cell_size);
  g_assert_cmphex(film_at(film, ring), ==, palette.target);

  g_assert_cmpuint(film_count(film, palette.hero_route), >, 1000);
  g_assert_cmpuint(film_count(film, palette.hero_trail), >, 200);
  g_assert_cmpuint(film_count(film, palette.enemy_route), >, 200);
  g_assert_cmpuint(film_count(film, palette.enemy_trail), >, 100);

  /* The avoidance tint ends at the radius. */
  g_assert_cmphex(colour_at(film, &view, enemy.x - 19, enemy.y), !=, FLOOR);
  g_assert_cmphex(colour_at(film, &view, enemy.x - 21, enemy.y), ==, FLOOR);
}

/* Every device pixel has the colour of the cell that it lies in or, on its first row or column, of
 * a grid line. Round the map, nothing is touched. */
static void
assert_crisp(const WaylayScenario *scenario, const WaylayViewport *view)
{
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);
  g_autoptr(Film) film =
      film_of(&(WaylayScene){.level = scenario->level, .hide_pieces = TRUE}, view);
  const int side = (int)lround(view->cell_size * film->scale);
  const int left = (int)lround(view->origin.x * film->scale);
  const int top = (int)lround(view->origin.y * film->scale);

  for (int y = 0; y < film->height; y++) {
    for (int x = 0; x < film->width; x++) {
      const WaylayCell cell = {(x - left) / side, (y - top) / side};
      const gboolean on_map =
          x >= left && y >= top && waylay_grid_contains(scenario->level->grid, cell);
      const gboolean on_line = (x - left) % side == 0 || (y - top) % side == 0;
      const WaylayColour ground =
          waylay_ground_colour(&palette, waylay_grid_get(scenario->level->grid, cell));
      const WaylayColour colour = film_pixel(film, x, y);

      if (on_map && on_line && view->cell_size >= 6)
        g_assert_cmpint(abs((int)(colour & 0xFF) - (int)(ground & 0xFF)), <, 16);
      else
        g_assert_cmphex(colour, ==, on_map ? ground : FILM_BLANK);
    }
  }
}

static void
test_crisp(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 150; round++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_scenario(rand, 30, 1);
    const int width = g_rand_int_range(rand, 60, 130);
    WaylayViewport view = waylay_viewport_fit(scenario->level->grid, width,
                                              g_rand_int_range(rand, 60, 130), 1 + round % 3);

    for (int notch = 0; notch < round % 5; notch++)
      waylay_viewport_zoom(&view, scenario->level->grid, TRUE, (WaylayPoint){round, 37});
    assert_crisp(scenario, &view);
  }
}

static void
test_grid_lines_need_room(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H.../...T");
  const WaylayScene scene = {.level = scenario->level, .hide_pieces = TRUE};
  const WaylayViewport roomy = waylay_viewport_fit(scenario->level->grid, 24, 12, 1);
  const WaylayViewport tight = waylay_viewport_fit(scenario->level->grid, 20, 10, 1);
  g_autoptr(Film) lined = film_of(&scene, &roomy);
  g_autoptr(Film) plain = film_of(&scene, &tight);

  g_assert_cmphex(film_pixel(lined, 6, 3), <, FLOOR);
  g_assert_cmphex(film_pixel(lined, 3, 6), <, FLOOR);
  g_assert_cmpuint(film_count(plain, FLOOR), ==, 20 * 10);
}

/* With several cells to a pixel, a wall one cell thick still shows, wherever it lies. */
static void
test_thin_walls_survive(void)
{
  static const int sides[] = {70, 130, 333, 1000, 2500};

  for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
    g_autoptr(WaylayGrid) grid = waylay_grid_new(sides[i], 100);
    g_autoptr(WaylayScenario) scenario = waylay_scenario_new(grid);
    const WaylayViewport view = waylay_viewport_fit(grid, 100, 100, 1);

    for (int x = sides[i] - 40; x < sides[i]; x++) {
      g_autoptr(Film) film = NULL;

      for (int y = 0; y < grid->height; y++)
        waylay_grid_row(grid, y)[x] = WAYLAY_WALL;
      film = film_of(&(WaylayScene){.level = scenario->level, .hide_pieces = TRUE}, &view);
      g_assert_cmpuint(film_count(film, FLOOR) + film_count(film, FILM_BLANK), <, 100 * 100);
      for (int y = 0; y < grid->height; y++)
        waylay_grid_row(grid, y)[x] = WAYLAY_FLOOR;
    }
  }
}

static void
assert_tint(const Film *film, const WaylayViewport *view, int x, int y, WaylayTint tint)
{
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);

  g_assert_cmphex(colour_at(film, view, x, y), ==,
                  waylay_tint_colour(&palette, FLOOR, tint, (WaylayCell){x, y}) & ~WAYLAY_OPAQUE);
}

static void
test_overlays(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("T.H.....c/........./.........");
  const WaylayViewport view = waylay_viewport_fit(scenario->level->grid, 360, 120, 1);
  g_auto(Still) still = still_of(scenario, 0, WAYLAY_OVERLAY_TERRITORY);
  g_autoptr(WaylayAmbush) ambush = waylay_ambush_new(scenario);
  const WaylayScene ambushed = {.level = scenario->level, .ambush = ambush};
  g_autoptr(Film) territory = film_of(&still.scene, &view);
  g_autoptr(Film) pending = film_of(&ambushed, &view);
  g_autoptr(Film) filled = NULL;

  assert_tint(territory, &view, 4, 2, WAYLAY_TINT_HERO_FIRST);
  assert_tint(territory, &view, 5, 2, WAYLAY_TINT_TIE);
  assert_tint(territory, &view, 6, 2, WAYLAY_TINT_ENEMY_FIRST);

  waylay_ambush_fill(ambush, NULL);
  filled = film_of(&ambushed, &view);
  assert_tint(pending, &view, 2, 1, WAYLAY_TINT_UNSETTLED);
  assert_tint(filled, &view, 2, 1, WAYLAY_TINT_AMBUSH);
  assert_tint(filled, &view, 6, 2, WAYLAY_TINT_NONE);
}

static void
test_search(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario(".......T/...H..../......../........");
  g_autoptr(WaylayGraph) graph = waylay_graph_new(scenario->level->grid, scenario->level->diagonal);
  g_autoptr(WaylaySearch) search = waylay_search_new(graph, WAYLAY_ALGORITHM_BFS, NULL);
  g_autoptr(WaylayTrace) trace = waylay_trace_new(scenario->level->grid, 1 << 24);
  const WaylayQuery query =
      waylay_query_between(scenario->level->hero->cell, scenario->level->target->cell);
  const WaylayViewport small = waylay_viewport_fit(scenario->level->grid, 120, 60, 1);
  const WaylayViewport large = waylay_viewport_fit(scenario->level->grid, 800, 400, 1);
  WaylayScene scene = {
      .level = scenario->level, .search = {.trace = trace, .step = 1}, .hide_pieces = TRUE};
  g_autoptr(Film) marks = NULL;
  g_autoptr(Film) arrows = NULL;

  waylay_search_start(search, &query, trace);
  waylay_search_finish(search, NULL);
  marks = film_of(&scene, &small);
  assert_tint(marks, &small, 3, 1, WAYLAY_TINT_CLOSED);
  assert_tint(marks, &small, 3, 2, WAYLAY_TINT_OPEN);
  assert_tint(marks, &small, 3, 3, WAYLAY_TINT_NONE);

  arrows = film_of(&scene, &large);
  g_assert_cmphex(colour_at(arrows, &large, 3, 2), !=, colour_at(marks, &small, 3, 2));
}

static void
test_glide_and_capture(void)
{
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);
  g_autoptr(WaylayScenario) scenario = fixture_scenario("......../H.....cT/........");
  const WaylayViewport view = waylay_viewport_fit(scenario->level->grid, 480, 180, 1);
  g_auto(Still) early = still_of(scenario, 1, WAYLAY_OVERLAY_NONE);
  g_auto(Still) late = still_of(scenario, G_MAXUINT, WAYLAY_OVERLAY_NONE);
  g_autoptr(Film) caught = film_of(&late.scene, &view);
  g_autoptr(Film) halfway = NULL;

  early.scene.glide = 0.5;
  halfway = film_of(&early.scene, &view);
  g_assert_cmphex(film_at(halfway, (WaylayPoint){60, 90}), ==, palette.hero);
  g_assert_cmphex(film_at(halfway, (WaylayPoint){360, 90}), ==, palette.enemy);
  g_assert_cmpuint(film_count(halfway, palette.alarm), ==, 0);
  g_assert_cmpuint(film_count(caught, palette.alarm), >, 100);
}

/* A cell is tinted exactly if the rule says that some guard sees it. */
static void
test_cones_follow_the_rule(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(2);
  guint n_seen = 0;

  for (guint round = 0; round < 200; round++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_heist(rand, 14, 3);
    const WaylayLevel *level = scenario->level;
    g_auto(Still) still = still_of(scenario, round % 6, WAYLAY_OVERLAY_NONE);
    const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);
    WaylayShader shader;

    waylay_shader_init(&shader, &(WaylayCanvas){.scene = &still.scene, .palette = &palette});
    for (int i = 0; i < level->grid->width * level->grid->height; i++) {
      const WaylayCell cell = {i % level->grid->width, i / level->grid->width};
      const WaylayColour plain = waylay_ground_colour(&palette, waylay_grid_get(level->grid, cell));
      gboolean seen = FALSE;

      for (guint k = 0; k < level->n_enemies && waylay_grid_is_free(level->grid, cell); k++)
        seen |= waylay_agent_sees(still.scene.overlays->rules, k,
                                  &still.scene.moment->world.enemies[k], cell);
      g_assert_cmpint(waylay_shader_get(&shader, cell) != (plain | WAYLAY_OPAQUE), ==, seen);
      n_seen += seen;
    }
  }
  g_assert_cmpuint(n_seen, >, 300);
}

static void
test_failing_route(void)
{
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);
  g_autoptr(WaylayScenario) scenario = fixture_scenario("............/H.........cT/............");
  const WaylayViewport view = waylay_viewport_fit(scenario->level->grid, 480, 120, 1);
  g_auto(Still) still = still_of(scenario, G_MAXUINT, WAYLAY_OVERLAY_NONE);
  const WaylayCell end = still.scene.moment->world.hero;
  g_autoptr(Film) film = NULL;

  waylay_recorded_run_show(still.run, 0, &still.scene);
  film = film_of(&still.scene, &view);
  g_assert_cmpuint(film_count(film, palette.hero_route), ==, 0);
  g_assert_cmphex(colour_at(film, &view, end.x, end.y), ==, palette.alarm);
}

/* Out to the loot and back: a line on either side of the middle of the corridor. */
static void
test_doubling_back(void)
{
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);
  g_autoptr(WaylayScenario) scenario = fixture_scenario("TH.....L");
  const WaylayViewport view = waylay_viewport_fit(scenario->level->grid, 320, 40, 1);
  g_auto(Still) still = still_of(scenario, 0, WAYLAY_OVERLAY_NONE);
  g_autoptr(Film) film = film_of(&still.scene, &view);

  g_assert_cmphex(film_pixel(film, 140, 15), ==, palette.hero_route);
  g_assert_cmphex(film_pixel(film, 140, 20), ==, FLOOR);
  g_assert_cmphex(film_pixel(film, 140, 24), ==, palette.hero_route);
}

static void
test_items_are_picked_up(void)
{
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);
  g_autoptr(WaylayScenario) scenario = fixture_scenario("HL..T");
  const WaylayViewport view = waylay_viewport_fit(scenario->level->grid, 200, 40, 1);
  g_auto(Still) before = still_of(scenario, 0, WAYLAY_OVERLAY_NONE);
  g_auto(Still) after = still_of(scenario, 2, WAYLAY_OVERLAY_NONE);
  g_autoptr(Film) lying = film_of(&before.scene, &view);
  g_autoptr(Film) taken = film_of(&after.scene, &view);

  g_assert_cmpuint(film_count(lying, palette.loot), >, 50);
  g_assert_cmpuint(film_count(taken, palette.loot), ==, 0);
}

/* In one colour, the keys and doors of all the locks can still be told apart. */
static void
test_locks_differ_in_shape(void)
{
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);
  g_autoptr(GPtrArray) films = g_ptr_array_new_with_free_func((GDestroyNotify)film_free);

  for (guint i = 0; i < 2 * WAYLAY_MAX_LOCKS; i++) {
    const WaylayLockStyle style = {0x808080, i / 2};
    Film *film = film_new(24, 24, 1);
    const WaylayPen pen = waylay_pen_for(film->cr, &palette, 16);

    if (i % 2 == 0)
      waylay_mark_key(&pen, (WaylayPoint){12, 12}, style);
    else
      waylay_mark_door(&pen, (WaylayPoint){12, 12}, 16, style, FALSE);
    for (guint earlier = 0; earlier < i; earlier++)
      g_assert_false(film_equal(film, films->pdata[earlier]));
    g_ptr_array_add(films, film);
  }
}

/* A route with too many corners to stroke, and a radius far past what Cairo can count. */
static void
test_extremes(void)
{
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);
  g_autoptr(WaylayGrid) grid = waylay_grid_new(200, 199);
  g_autoptr(WaylayScenario) scenario = waylay_scenario_new(grid);
  WaylayViewport view = waylay_viewport_fit(grid, 600, 600, 1);
  g_autoptr(Film) whole = NULL;
  g_autoptr(Film) close = NULL;
  g_auto(Still) still = {0};

  for (int y = 1; y < grid->height; y += 2)
    memset(waylay_grid_row(grid, y) + y / 2 % 2, WAYLAY_WALL, (gsize)grid->width - 1);
  fixture_target(scenario)->cell = (WaylayCell){100, 198};
  scenario->policy.radius = WAYLAY_MAX_RANGE;
  fixture_add(scenario, WAYLAY_ENTITY_ENEMY, (WaylayCell){150, 198});
  still = still_of(scenario, 0, WAYLAY_OVERLAY_NONE);
  whole = film_of(&still.scene, &view);
  g_assert_cmpuint(film_count(whole, palette.hero_route), >, 20000);

  for (int notch = 0; notch < 30; notch++)
    waylay_viewport_zoom(&view, grid, TRUE, (WaylayPoint){300, 300});
  close = film_of(&still.scene, &view);
  g_assert_cmpuint(film_count(close, palette.hero_route), >, 1000);
  g_assert_cmpuint(film_count(close, FLOOR), ==, 0);
}

static void
test_the_selection_is_never_dimmed(void)
{
  const WaylayId first = WAYLAY_ID(WAYLAY_ENTITY_ENEMY, 1);
  const WaylayId second = WAYLAY_ID(WAYLAY_ENTITY_ENEMY, 2);
  g_autoptr(GArray) culprits = waylay_ids_new();
  g_autoptr(GArray) selection = waylay_ids_new();
  const WaylayScene scene = {.selection = selection, .findings.culprits = culprits};

  g_array_append_val(culprits, first);
  g_assert_true(waylay_scene_dims(&scene, second));
  g_array_append_val(selection, second);
  g_assert_false(waylay_scene_dims(&scene, second));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scene/opening-colours", test_opening_colours);
  g_test_add_func("/scene/crisp", test_crisp);
  g_test_add_func("/scene/grid-lines-need-room", test_grid_lines_need_room);
  g_test_add_func("/scene/thin-walls-survive", test_thin_walls_survive);
  g_test_add_func("/scene/overlays", test_overlays);
  g_test_add_func("/scene/search", test_search);
  g_test_add_func("/scene/glide-and-capture", test_glide_and_capture);
  g_test_add_func("/scene/cones-follow-the-rule", test_cones_follow_the_rule);
  g_test_add_func("/scene/failing-route", test_failing_route);
  g_test_add_func("/scene/doubling-back", test_doubling_back);
  g_test_add_func("/scene/items-are-picked-up", test_items_are_picked_up);
  g_test_add_func("/scene/locks-differ-in-shape", test_locks_differ_in_shape);
  g_test_add_func("/scene/extremes", test_extremes);
  g_test_add_func("/scene/selection-is-lit", test_the_selection_is_never_dimmed);
  return g_test_run();
}
