#include "bench/search-course.h"

#include "bench/scenes.h"
#include "io/load.h"
#include "search/search.h"

#define MOST_SMALL_CELLS (128 * 128)
#define SAMPLE_SIZE 100

static Course *
course_new(const char *name, WaylayGrid *grid)
{
  Course *course = g_new(Course, 1);

  course->name = g_strdup(name);
  course->grid = waylay_grid_ref(grid);
  course->is_large = grid->width * grid->height > MOST_SMALL_CELLS;
  course->queries = g_array_new(FALSE, FALSE, sizeof(WaylayKnownQuery));
  return course;
}

static void
course_free(gpointer data)
{
  Course *course = data;

  g_free(course->name);
  waylay_grid_unref(course->grid);
  g_array_unref(course->queries);
  g_free(course);
}

static Course *
course_load(const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *queries_path = g_strconcat(path, ".scen", NULL);
  g_autoptr(WaylayLoaded) loaded = waylay_load(path, NULL, error);
  g_autoptr(GArray) queries =
      loaded != NULL ? waylay_queries_load(queries_path, waylay_loaded_get_grid(loaded), error)
                     : NULL;
  Course *course;
  guint n_taken;

  if (queries == NULL)
    return NULL;

  course = course_new(name, waylay_loaded_get_grid(loaded));
  n_taken = course->is_large ? MIN(queries->len, SAMPLE_SIZE) : queries->len;
  for (gsize i = 0; i < n_taken; i++) {
    const WaylayKnownQuery query =
        g_array_index(queries, WaylayKnownQuery, i * queries->len / n_taken);

    if (waylay_grid_is_free(course->grid, query.from) &&
        waylay_grid_is_free(course->grid, query.to))
      g_array_append_val(course->queries, query);
  }
  return course;
}

static int
compare_courses(gconstpointer a, gconstpointer b)
{
  const Course *first = *(const Course *const *)a;
  const Course *second = *(const Course *const *)b;

  if (first->is_large != second->is_large)
    return first->is_large - second->is_large;
  return g_ascii_strcasecmp(first->name, second->name);
}

GPtrArray *
courses_load(const char *folder, GError **error)
{
  g_autoptr(GPtrArray) courses = g_ptr_array_new_with_free_func(course_free);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, error);

  if (dir == NULL)
    return NULL;
  for (const char *name = g_dir_read_name(dir); name != NULL; name = g_dir_read_name(dir)) {
    Course *course;

    if (!g_str_has_suffix(name, ".map"))
      continue;
    course = course_load(folder, name, error);
    if (course == NULL)
      return NULL;
    g_ptr_array_add(courses, course);
  }
  g_ptr_array_sort(courses, compare_courses);
  return g_steal_pointer(&courses);
}

static WaylayCell
random_free_cell(const WaylayGrid *grid, GRand *rand)
{
  WaylayCell cell;

  do {
    cell.x = g_rand_int_range(rand, 0, grid->width);
    cell.y = g_rand_int_range(rand, 0, grid->height);
  } while (waylay_grid_get(grid, cell) == WAYLAY_WALL);
  return cell;
}

/* Only queries that have a route, since the region labels would make the others look free. */
static void
add_random_queries(Course *course)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(WaylayGraph) graph = waylay_graph_new(course->grid, WAYLAY_DIAGONAL_NO_CORNERS);
  g_autoptr(WaylaySearch) search = waylay_search_new(graph, WAYLAY_ALGORITHM_DIJKSTRA, NULL);

  while (course->queries->len < SAMPLE_SIZE) {
    const WaylayCell from = random_free_cell(course->grid, rand);
    const WaylayQuery query = waylay_query_between(from, random_free_cell(course->grid, rand));

    waylay_search_start(search, &query, NULL);
    waylay_search_finish(search, NULL);
    if (waylay_search_found(search)) {
      const WaylayKnownQuery known = {query.from, query.to, waylay_search_cost(search)};

      g_array_append_val(course->queries, known);
    }
  }
}

GPtrArray *
courses_generate(void)
{
  static const int sides[] = {100, 512};
  GPtrArray *courses = g_ptr_array_new_with_free_func(course_free);

  for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
    for (WaylayGenerator generator = 0; generator < WAYLAY_GENERATOR_BLANK; generator++) {
      g_autoptr(WaylayScenario) scenario = scene_generate(generator, sides[i]);
      g_autofree char *name = g_strdup_printf("%s-%d", waylay_generator_names[generator], sides[i]);
      Course *course = course_new(name, scenario->level->grid);

      add_random_queries(course);
      g_ptr_array_add(courses, course);
    }
  }
  return courses;
}
