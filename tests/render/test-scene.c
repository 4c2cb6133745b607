/* What lands on the pixels. */
#include "core/opening.h"
#include "render/film.h"
#include "render/marks.h"
#include "render/terrain.h"
#include "search/search.h"
#include "support/fixtures.h"

#include <math.h>

#define FLOOR 0xF5F5F5
#define WALL 0x1E1E1E

/* A direct run, stopped at some tick, with all that the window would have for it. */
typedef struct {
  WaylayRun *run;
  WaylayHistory *history;
  WaylayOutlook *outlook;
  WaylayScene scene;
} Still;

static Still
still_of(const WaylayScenario *scenario, guint tick, WaylayOverlay overlay)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario, NULL);
  WaylayRun *run = waylay_run_new(rules, WAYLAY_STRATEGY_DIRECT, NULL, NULL);
  WaylayHistory *history = waylay_history_new(rules, 1 << 24);
  const WaylayMoment *now = waylay_run_get_moment(run);
  WaylayOutlook *outlook;

  do
    waylay_history_record(history, now);
  while (now->tick < tick && waylay_run_advance(run));
  outlook = waylay_outlook_new(run, now, (WaylayOutlookOptions){.overlay = overlay}, NULL);
  return (Still){run,
                 history,
                 outlook,
                 {.scenario = scenario, .moment = now, .history = history, .outlook = outlook}};
}

static void
still_clear(Still *still)
{
  waylay_outlook_free(still->outlook);
  waylay_history_free(still->history);
  waylay_run_free(still->run);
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
  const WaylayViewport view = waylay_viewport_fit(scenario->grid, 600, 600, 2);
  g_autoptr(Film) film = film_of(&still.scene, &view);
  WaylayPoint ring = waylay_viewport_centre(&view, scenario->target);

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
  g_autoptr(Film) film = film_of(&(WaylayScene){.scenario = scenario, .hide_pieces = TRUE}, view);
  const int side = (int)lround(view->cell_size * film->scale);
  const int left = (int)lround(view->origin.x * film->scale);
  const int top = (int)lround(view->origin.y * film->scale);

  for (int y = 0; y < film->height; y++) {
    for (int x = 0; x < film->width; x++) {
      const WaylayCell cell = {(x - left) / side, (y - top) / side};
      const gboolean on_map = x >= left && y >= top && waylay_grid_contains(scenario->grid, cell);
      const gboolean on_line = (x - left) % side == 0 || (y - top) % side == 0;
      const WaylayColour ground =
          waylay_ground_colour(&palette, waylay_grid_get(scenario->grid, cell));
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
    WaylayViewport view =
        waylay_viewport_fit(scenario->grid, width, g_rand_int_range(rand, 60, 130), 1 + round % 3);

    for (int notch = 0; notch < round % 5; notch++)
      waylay_viewport_zoom(&view, scenario->grid, TRUE, (WaylayPoint){round, 37});
    assert_crisp(scenario, &view);
  }
}

static void
test_grid_lines_need_room(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H.../...T");
  const WaylayScene scene = {.scenario = scenario, .hide_pieces = TRUE};
  const WaylayViewport roomy = waylay_viewport_fit(scenario->grid, 24, 12, 1);
  const WaylayViewport tight = waylay_viewport_fit(scenario->grid, 20, 10, 1);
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
      film = film_of(&(WaylayScene){.scenario = scenario, .hide_pieces = TRUE}, &view);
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
                  waylay_tint_colour(&palette, FLOOR, tint, (WaylayCell){x, y}));
}

static void
test_overlays(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("T.H.....c/........./.........");
  const WaylayViewport view = waylay_viewport_fit(scenario->grid, 360, 120, 1);
  g_auto(Still) still = still_of(scenario, 0, WAYLAY_OVERLAY_TERRITORY);
  g_autoptr(WaylayAmbush) ambush = waylay_ambush_new(scenario);
  const WaylayScene ambushed = {.scenario = scenario, .ambush = ambush};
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
  g_autoptr(WaylayGraph) graph = waylay_graph_new(scenario->grid, scenario->diagonal);
  g_autoptr(WaylaySearch) search = waylay_search_new(graph, WAYLAY_ALGORITHM_BFS, NULL);
  g_autoptr(WaylayTrace) trace = waylay_trace_new(scenario->grid, 1 << 24);
  const WaylayQuery query = waylay_query_between(scenario->hero, scenario->target);
  const WaylayViewport small = waylay_viewport_fit(scenario->grid, 120, 60, 1);
  const WaylayViewport large = waylay_viewport_fit(scenario->grid, 800, 400, 1);
  WaylayScene scene = {.scenario = scenario, .trace = trace, .step = 1, .hide_pieces = TRUE};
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
  const WaylayViewport view = waylay_viewport_fit(scenario->grid, 480, 180, 1);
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
  scenario->target = (WaylayCell){100, 198};
  scenario->radius = WAYLAY_MAX_RANGE;
  waylay_scenario_add_enemy(scenario, (WaylayCell){150, 198}, NULL);
  still = still_of(scenario, 0, WAYLAY_OVERLAY_NONE);
  whole = film_of(&still.scene, &view);
  g_assert_cmpuint(film_count(whole, palette.hero_route), >, 20000);

  for (int notch = 0; notch < 30; notch++)
    waylay_viewport_zoom(&view, grid, TRUE, (WaylayPoint){300, 300});
  close = film_of(&still.scene, &view);
  g_assert_cmpuint(film_count(close, palette.hero_route), >, 1000);
  g_assert_cmpuint(film_count(close, FLOOR), ==, 0);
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
  g_test_add_func("/scene/extremes", test_extremes);
  return g_test_run();
}
