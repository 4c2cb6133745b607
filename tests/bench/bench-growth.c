/* How the time and memory of loading, searching and playing grow with the map, which is a generated
 * one of rooms. Each job starts from nothing, so its preparation counts. */
#include "bench/measure.h"
#include "bench/scenes.h"
#include "io/load.h"
#include "io/save.h"
#include "search/search.h"
#include "sim/run.h"

#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>

#define N_ROUNDS 3
#define N_TICKS 5
#define PLAN_NAME "plan.png"
#define PLAN_ROOMS 8

typedef struct {
  WaylayScenario *scenario;
  const char *folder;
  double cost; /* of the cheapest route, once some search has found it */
} Stage;

/* Returns the milliseconds that count, or a negative number for a wrong answer. */
typedef double (*JobFunc)(Stage *stage, int variant);

static const char *const file_names[] = {"growth.map", "growth.png", "growth.csv"};

static double
load(Stage *stage, int file)
{
  g_autofree char *path = g_build_filename(stage->folder, file_names[file], NULL);
  const double began = measure_cpu_ms();
  g_autoptr(WaylayLoaded) loaded = waylay_load(path, NULL, NULL);
  const double ms = measure_cpu_ms() - began;

  return loaded != NULL &&
                 waylay_grid_equal(waylay_loaded_get_grid(loaded), stage->scenario->level->grid)
             ? ms
             : -1;
}

/* A plan of PLAN_ROOMS rooms a side with thin grey walls and narrow doors, which all need repair.
 */
static gboolean
write_plan(const char *path, int side)
{
  g_autoptr(GdkPixbuf) plan = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, side, side);
  const int pitch = side / PLAN_ROOMS;

  gdk_pixbuf_fill(plan, 0xFFFFFFFF);
  for (int y = 0; y < side; y++) {
    guint8 *row = gdk_pixbuf_get_pixels(plan) + (gsize)y * (gsize)gdk_pixbuf_get_rowstride(plan);

    for (int x = 0; x < side; x++)
      if ((x % pitch == pitch - 1 && y % pitch != pitch / 2) ||
          (y % pitch == pitch - 1 && x % pitch != pitch / 2))
        memset(row + (gsize)x * 3, 150, 3);
  }
  return gdk_pixbuf_save(plan, path, "png", NULL, NULL);
}

/* The least that any loader must do. */
static double
decode_plan(Stage *stage, G_GNUC_UNUSED int variant)
{
  g_autofree char *path = g_build_filename(stage->folder, PLAN_NAME, NULL);
  const double began = measure_cpu_ms();
  g_autoptr(GdkPixbuf) plan = gdk_pixbuf_new_from_file(path, NULL);

  return plan != NULL ? measure_cpu_ms() - began : -1;
}

static double
fit_plan(Stage *stage, int threshold)
{
  g_autofree char *path = g_build_filename(stage->folder, PLAN_NAME, NULL);
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_autoptr(WaylayLoaded) loaded = NULL;
  const double began = measure_cpu_ms();

  options->threshold = threshold;
  loaded = waylay_load(path, options, NULL);
  return loaded != NULL && waylay_loaded_get_grid(loaded)->width == WAYLAY_FITTED_SIDE &&
                 waylay_grid_census(waylay_loaded_get_grid(loaded)).walls > 0
             ? measure_cpu_ms() - began
             : -1;
}

static double
build_graph(Stage *stage, int diagonal)
{
  const WaylayScenario *scenario = stage->scenario;
  const double began = measure_cpu_ms();
  g_autoptr(WaylayGraph) graph = waylay_graph_new(scenario->level->grid, diagonal);
  const double ms = measure_cpu_ms() - began;
  const WaylayIndex hero = waylay_grid_index(scenario->level->grid, scenario->level->hero->cell);

  return graph->moves[hero] == waylay_moves_from(scenario->level->grid, diagonal, hero) ? ms : -1;
}

static double
search(Stage *stage, int algorithm)
{
  const WaylayQuery query = waylay_query_between(stage->scenario->level->hero->cell,
                                                 stage->scenario->level->target->cell);
  const double began = measure_cpu_ms();
  g_autoptr(WaylayGraph) graph =
      waylay_graph_new(stage->scenario->level->grid, WAYLAY_DIAGONAL_NO_CORNERS);
  g_autoptr(WaylaySearch) finder = waylay_search_new(graph, algorithm, NULL);
  double ms;

  waylay_search_start(finder, &query, NULL);
  waylay_search_finish(finder, NULL);
  ms = measure_cpu_ms() - began;
  if (!waylay_search_found(finder))
    return -1;
  if (!waylay_algorithm_is_optimal(algorithm, query.heuristic, graph))
    return ms;
  if (stage->cost == 0)
    stage->cost = waylay_search_cost(finder);
  return fabs(waylay_search_cost(finder) - stage->cost) < 1e-6 ? ms : -1;
}

static double
play_ticks(WaylayRun *run, guint n_ticks)
{
  const double began = measure_cpu_ms();

  for (guint i = 0; i < n_ticks; i++)
    if (!waylay_run_advance(run))
      return -1;
  return (measure_cpu_ms() - began) / n_ticks;
}

static WaylayPolicy
policy_of(const Stage *stage, int strategy)
{
  WaylayPolicy policy = stage->scenario->policy;

  policy.strategy = (WaylayStrategy)strategy;
  return policy;
}

/* Up to the end of the first tick, which floods the map for the chaser. */
static double
start_run(Stage *stage, int strategy)
{
  const double began = measure_cpu_ms();
  g_autoptr(WaylayRules) rules = waylay_rules_new(stage->scenario->level, NULL);
  g_autoptr(WaylayRun) run = waylay_run_new(rules, policy_of(stage, strategy), NULL, NULL);

  return waylay_run_advance(run) ? measure_cpu_ms() - began : -1;
}

static double
tick(Stage *stage, int strategy)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(stage->scenario->level, NULL);
  g_autoptr(WaylayRun) run = waylay_run_new(rules, policy_of(stage, strategy), NULL, NULL);

  waylay_run_advance(run);
  return play_ticks(run, N_TICKS);
}

static const struct {
  const char *name;
  JobFunc func;
  int variant;
} jobs[] = {
    {"load .map", load, 0},
    {"load .png", load, 1},
    {"load .csv", load, 2},
    {"decode a plan", decode_plan, 0},
    {"fit a plan", fit_plan, WAYLAY_UNSET},
    {"fit it as a scan", fit_plan, WAYLAY_THRESHOLD_AUTO},
    {"graph", build_graph, WAYLAY_DIAGONAL_NO_CORNERS},
    {"dijkstra", search, WAYLAY_ALGORITHM_DIJKSTRA},
    {"astar", search, WAYLAY_ALGORITHM_ASTAR},
    {"bfs", search, WAYLAY_ALGORITHM_BFS},
    {"bidirectional", search, WAYLAY_ALGORITHM_BIDIRECTIONAL},
    {"jps", search, WAYLAY_ALGORITHM_JPS},
    {"theta", search, WAYLAY_ALGORITHM_THETA},
    {"start a run", start_run, WAYLAY_STRATEGY_DIRECT},
    {"tick, direct", tick, WAYLAY_STRATEGY_DIRECT},
    {"tick, cautious", tick, WAYLAY_STRATEGY_CAUTIOUS},
};

static guint
run_jobs(Stage *stage)
{
  const int side = stage->scenario->level->grid->width;
  guint wrong = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(jobs); i++) {
    double times[N_ROUNDS];
    double megabytes[N_ROUNDS];
    double ms;
    double mb;

    for (int round = 0; round < N_ROUNDS; round++) {
      const double before_mb = measure_restart_peak();

      times[round] = jobs[i].func(stage, jobs[i].variant);
      megabytes[round] = measure_peak_mb() - before_mb;
      wrong += times[round] < 0;
    }
    ms = measure_median(times, N_ROUNDS);
    mb = measure_median(megabytes, N_ROUNDS);
    g_print("%5d %-16s %10.3f %9.3f %8.1f %10.1f\n", side, jobs[i].name, ms, ms * 1e6 / side / side,
            mb, mb * 1e6 / side / side);
  }
  return wrong;
}

static guint
bench_side(int side, const char *folder)
{
  g_autoptr(WaylayScenario) scenario = scene_generate(WAYLAY_GENERATOR_ROOMS, side);
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  guint wrong = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(file_names); i++) {
    g_ptr_array_add(paths, g_build_filename(folder, file_names[i], NULL));
    wrong += !waylay_save(paths->pdata[i], scenario, TRUE, NULL, NULL);
  }
  g_ptr_array_add(paths, g_build_filename(folder, PLAN_NAME, NULL));
  wrong += !write_plan(paths->pdata[paths->len - 1], side);
  wrong += run_jobs(&(Stage){scenario, folder, 0});
  for (guint i = 0; i < paths->len; i++)
    g_unlink(paths->pdata[i]);
  return wrong;
}

int
main(void)
{
  static const int sides[] = {100, 320, 1024, WAYLAY_MAX_SIDE};
  g_autoptr(GError) error = NULL;
  g_autofree char *folder = g_dir_make_tmp("waylay-growth-XXXXXX", &error);
  guint wrong = 0;

  if (folder == NULL) {
    g_printerr("%s\n", error->message);
    return EXIT_FAILURE;
  }
  g_print("Medians of %d rounds\n%5s %-16s %10s %9s %8s %10s\n", N_ROUNDS, "side", "", "cpu_ms",
          "ns/cell", "peak_mb", "bytes/cell");
  for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
    wrong += bench_side(sides[i], folder);
  g_rmdir(folder);
  g_print("Wrong answers: %u\n", wrong);
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
