/* What one frame of the map costs: against drawing cell by cell, and as the map grows. */
#include "bench/measure.h"
#include "core/generate.h"
#include "core/language.h"
#include "core/opening.h"
#include "io/load.h"
#include "render/draw.h"
#include "render/recorded-run.h"
#include "render/shading.h"
#include "solve/solver.h"
#include "support/fixtures.h"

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
  const WaylayGrid *grid = canvas->scene->level->grid;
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

/* Sets @scene to mid-run, with routes and trails. */
static WaylayRecordedRun *
play(const WaylayScenario *scenario, WaylayScene *scene)
{
  const WaylaySolveOptions options = waylay_solve_options(scenario);
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylaySolution) solution = waylay_solve(rules, NULL, &options, NULL, NULL);
  WaylayRun *run = waylay_run_new(rules, scenario->policy, solution->schedule, NULL);
  WaylayRecordedRun *recorded =
      waylay_recorded_run_new(rules, run, SHOWN_TICK, (WaylayOverlayOptions){0}, NULL);

  *scene = (WaylayScene){.radius = scenario->policy.radius};
  waylay_recorded_run_show(recorded, SHOWN_TICK, scene);
  return recorded;
}

static double
measure_opening(void)
{
  g_autoptr(WaylayScenario) scenario = waylay_opening_new();
  const WaylayViewport viewport = waylay_viewport_fit(scenario->level->grid, SIDE, SIDE, 1);
  WaylayScene scene;
  G_GNUC_UNUSED g_autoptr(WaylayRecordedRun) recorded = play(scenario, &scene);
  const double whole = median_ms(waylay_scene_draw, &scene, &viewport);
  const double plain = median_ms(paint_cell_by_cell, &scene, &viewport);

  g_print("Opening scene, %d×%d: %.2f ms; cell by cell %.2f ms, %.1f times as long\n", SIDE, SIDE,
          whole, plain, plain / whole);
  return whole;
}

static void
measure_cones(double opening)
{
  g_autofree char *path = fixture_path("levels/heists/large-1.waylay");
  g_autoptr(WaylayLoaded) loaded = waylay_load(path, NULL, NULL);
  const WaylayLevel *level = loaded->scenario->level;
  const WaylayViewport viewport = waylay_viewport_fit(level->grid, SIDE, SIDE, 1);
  WaylayScene scene;
  g_autoptr(WaylayRecordedRun) recorded = play(loaded->scenario, &scene);
  const double frame = median_ms(waylay_scene_draw, &scene, &viewport);
  const double start = measure_cpu_ms();

  for (guint tick = 0; tick < SHOWN_TICK; tick++)
    waylay_recorded_run_show(recorded, tick, &scene);
  g_print(
      "Heist, %u cones on %d×%d: %.2f ms (%.1f× the opening scene); finding the cones %.2f ms\n",
      level->n_enemies, level->grid->width, level->grid->height, frame, frame / opening,
      (measure_cpu_ms() - start) / SHOWN_TICK);
}

static void
measure_size(int side, double opening)
{
  const WaylayRecipe recipe = {WAYLAY_GENERATOR_CAVES, side, side, 1,
                               waylay_generator_default_density(WAYLAY_GENERATOR_CAVES)};
  g_autoptr(WaylayScenario) scenario = waylay_generate(&recipe, NULL);
  const WaylayScene scene = {.level = scenario->level};
  WaylayViewport viewport = waylay_viewport_fit(scenario->level->grid, SIDE, SIDE, 1);
  const double fitted = median_ms(waylay_scene_draw, &scene, &viewport);
  double zoomed;

  while (viewport.cell_size < 6)
    waylay_viewport_zoom(&viewport, scenario->level->grid, TRUE,
                         (WaylayPoint){SIDE / 2.0, SIDE / 2.0});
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
  measure_cones(opening);
  for (guint i = 0; i < G_N_ELEMENTS(sides); i++)
    measure_size(sides[i], opening);
  return EXIT_SUCCESS;
}
