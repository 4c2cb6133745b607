/* What one frame of the map costs: against drawing cell by cell, and as the map grows. */
#include "bench/measure.h"
#include "core/generate.h"
#include "core/language.h"
#include "core/opening.h"
#include "render/scene.h"
#include "render/terrain.h"
#include "solve/solver.h"

#define SIDE 600
#define N_FRAMES 101
#define SHOWN_TICK 60

typedef void (*Painter)(const WaylayCanvas *canvas);

static double
median_ms(Painter paint, const WaylayScene *scene, const WaylayViewport *viewport)
{
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create(surface);
  double spans[N_FRAMES];

  for (int i = 0; i < N_FRAMES; i++) {
    const double start = measure_cpu_ms();

    paint(&(WaylayCanvas){cr, scene, viewport, &palette});
    spans[i] = measure_cpu_ms() - start;
  }
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
  return measure_median(spans, N_FRAMES);
}

/* The obvious way, and only the ground at that. */
static void
paint_cell_by_cell(const WaylayCanvas *canvas)
{
  const WaylayGrid *grid = canvas->scene->scenario->grid;
  const double size = canvas->viewport->cell_size;

  cairo_set_line_width(canvas->cr, 1);
  for (WaylayCell cell = {0, 0}; cell.y < grid->height; cell.y++) {
    for (cell.x = 0; cell.x < grid->width; cell.x++) {
      cairo_rectangle(canvas->cr, cell.x * size, cell.y * size, size, size);
      waylay_set_colour(canvas->cr,
                        waylay_ground_colour(canvas->palette, waylay_grid_get(grid, cell)), 1);
      cairo_fill_preserve(canvas->cr);
      waylay_set_colour(canvas->cr, canvas->palette->wall, 0.05);
      cairo_stroke(canvas->cr);
    }
  }
}

/* In mid-run, with both routes and both trails. */
static double
measure_opening(void)
{
  g_autoptr(WaylayScenario) scenario = waylay_opening_new();
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario, NULL);
  g_autoptr(WaylayHistory) history =
      waylay_history_new(rules, (gsize)WAYLAY_HISTORY_MEMORY_MIB << 20);
  const WaylayViewport viewport = waylay_viewport_fit(scenario->grid, SIDE, SIDE, 1);
  g_autoptr(WaylaySolution) solution = NULL;
  g_autoptr(WaylayOutlook) outlook = NULL;
  g_autoptr(WaylayRun) run = NULL;
  WaylayScene scene = {.scenario = scenario, .history = history};
  WaylayWorld world;
  double whole;
  double plain;

  waylay_world_init(&world, rules);
  solution = waylay_solve(rules, &world, WAYLAY_AIM_SAFEST, NULL, NULL);
  run = waylay_run_new(rules, WAYLAY_STRATEGY_OUTWIT, solution->schedule, NULL);
  scene.moment = waylay_run_get_moment(run);
  do
    waylay_history_record(history, scene.moment);
  while (scene.moment->tick < SHOWN_TICK && waylay_run_advance(run));
  scene.outlook = outlook = waylay_outlook_new(run, scene.moment, (WaylayOutlookOptions){0}, NULL);

  whole = median_ms(waylay_scene_draw, &scene, &viewport);
  plain = median_ms(paint_cell_by_cell, &scene, &viewport);
  g_print("Opening scene, %d×%d: %.2f ms; cell by cell %.2f ms, %.1f times as long\n", SIDE, SIDE,
          whole, plain, plain / whole);
  return whole;
}

static void
measure_size(int side, double opening)
{
  const WaylayRecipe recipe = {WAYLAY_GENERATOR_CAVES, side, side, 1,
                               waylay_generator_default_density(WAYLAY_GENERATOR_CAVES)};
  g_autoptr(WaylayScenario) scenario = waylay_generate(&recipe, NULL);
  const WaylayScene scene = {.scenario = scenario};
  WaylayViewport viewport = waylay_viewport_fit(scenario->grid, SIDE, SIDE, 1);
  const double fitted = median_ms(waylay_scene_draw, &scene, &viewport);
  double zoomed;

  while (viewport.cell_size < 6)
    waylay_viewport_zoom(&viewport, scenario->grid, TRUE, (WaylayPoint){SIDE / 2.0, SIDE / 2.0});
  zoomed = median_ms(waylay_scene_draw, &scene, &viewport);
  g_print("Caves %4d²: whole map %.2f ms (%.1f× the opening scene), zoomed in %.2f ms (%.1f×)\n",
          side, fitted, fitted / opening, zoomed, zoomed / opening);
}

int
main(void)
{
  static const int sides[] = {100, 320, 1024, 4096};
  double opening;

  waylay_language_init();
  opening = measure_opening();
  for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
    measure_size(sides[i], opening);
  return EXIT_SUCCESS;
}
