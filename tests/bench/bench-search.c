/* Times A* and jump point search beside libtcod's A*, and checks every answer.
 *
 * Usage: bench-search [FOLDER]. FOLDER holds Moving AI maps; without it, maps are generated.
 *
 * In each round every contender prepares afresh and answers each query once, so that none is timed
 * on caches that it warmed with the same queries. */
#include "bench/measure.h"
#include "bench/search-contender.h"
#include "bench/search-course.h"

#include <math.h>
#include <stdlib.h>

#define N_ROUNDS 5

/* Speed-ups are over the first. */
static const Contender *const contenders[] = {
#ifdef HAVE_LIBTCOD
    &libtcod_contender,
#endif
    &astar_contender,   &astar_route_contender, &jps_contender, &jps_route_contender,
};
#define N_OURS 4 /* the last ones */
#define N_CONTENDERS G_N_ELEMENTS(contenders)

typedef struct {
  double prepare_us[N_ROUNDS];
  double query_us[N_ROUNDS];
} Timings;

/* One contender over all the maps, small then large. */
typedef struct {
  double log_speed_ups[2];
  guint n_maps[2];
  guint wrong;
} Totals;

static double
now_us(void)
{
  return measure_cpu_ms() * 1e3;
}

static double
median(double *rounds)
{
  return measure_median(rounds, N_ROUNDS);
}

static void
time_round(const Contender *contender, const Course *course, Timings *timings, int round)
{
  const WaylayKnownQuery *queries = (const WaylayKnownQuery *)course->queries->data;
  const double began = now_us();
  gpointer state = contender->prepare(course->grid);
  const double prepared = now_us();

  for (guint i = 0; i < course->queries->len; i++)
    contender->find(state, queries[i].from, queries[i].to);
  timings->query_us[round] = (now_us() - prepared) / course->queries->len;
  timings->prepare_us[round] = prepared - began;
  contender->free(state);
}

static guint
count_wrong(const Contender *contender, const Course *course)
{
  gpointer state = contender->prepare(course->grid);
  guint wrong = 0;

  for (guint i = 0; i < course->queries->len; i++) {
    const WaylayKnownQuery *query = &g_array_index(course->queries, WaylayKnownQuery, i);
    const gboolean found = contender->find(state, query->from, query->to);

    wrong += !waylay_known_query_matches(query, found, found ? contender->cost(state) : 0);
  }
  contender->free(state);
  return wrong;
}

static void
run_course(const Course *course, Totals *totals)
{
  Timings timings[N_CONTENDERS];

  for (int round = 0; round < N_ROUNDS; round++)
    for (gsize i = 0; i < N_CONTENDERS; i++)
      time_round(contenders[i], course, &timings[i], round);

  for (gsize i = 0; i < N_CONTENDERS; i++) {
    const double speed_up = median(timings[0].query_us) / median(timings[i].query_us);
    const guint wrong = count_wrong(contenders[i], course);

    g_print("%-20s %-6s %-11s %10.1f %10.2f %9.1f %6u\n", course->name,
            course->is_large ? "large" : "small", contenders[i]->name,
            median(timings[i].prepare_us), median(timings[i].query_us), speed_up, wrong);
    totals[i].log_speed_ups[course->is_large] += log(speed_up);
    totals[i].n_maps[course->is_large]++;
    totals[i].wrong += wrong;
  }
}

static void
print_totals(const Totals *totals)
{
  g_print("\nSpeed-up over %s, geometric mean\n%-11s %8s %8s %6s\n", contenders[0]->name, "",
          "small", "large", "wrong");
  for (gsize i = 0; i < N_CONTENDERS; i++) {
    g_print("%-11s", contenders[i]->name);
    for (gsize size = 0; size < G_N_ELEMENTS(totals->n_maps); size++) {
      if (totals[i].n_maps[size] > 0)
        g_print(" %8.1f", exp(totals[i].log_speed_ups[size] / totals[i].n_maps[size]));
      else
        g_print(" %8s", "-");
    }
    g_print(" %6u\n", totals[i].wrong);
  }
}

int
main(int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) courses = argc > 1 ? courses_load(argv[1], &error) : courses_generate();
  Totals totals[N_CONTENDERS] = {0};

  if (courses == NULL || courses->len == 0) {
    g_printerr("%s\n", error != NULL ? error->message : "The folder holds no .map file");
    return EXIT_FAILURE;
  }

  g_print("Medians of %d rounds\n%-20s %-6s %-11s %10s %10s %9s %6s\n", N_ROUNDS, "map", "size", "",
          "prepare_us", "query_us", "speed-up", "wrong");
  for (guint i = 0; i < courses->len; i++)
    run_course(courses->pdata[i], totals);
  print_totals(totals);

  /* libtcod's mistakes are shown, but only Waylay's fail the run. */
  for (gsize i = N_CONTENDERS - N_OURS; i < N_CONTENDERS; i++)
    if (totals[i].wrong > 0)
      return EXIT_FAILURE;
  return EXIT_SUCCESS;
}
