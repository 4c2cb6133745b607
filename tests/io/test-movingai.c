#include "io/queries.h"
#include "io/scratch.h"
#include "support/fixtures.h"

#define HEADER "type octile\nheight 2\nwidth 3\nmap\n"

static void
test_map(void)
{
  g_autoptr(WaylayLoaded) loaded =
      scratch_load("a.MAP", "type octile\r\nwidth  4\r\nheight\t2\r\nmap \r\n.GS@\r\nOTW.", NULL);

  assert_grid(waylay_loaded_get_grid(loaded), "...#/##~.");
  g_assert_true(loaded->format == &waylay_format_movingai);
  g_assert_true(waylay_loaded_is_bare(loaded));
}

static void
test_bad_maps(void)
{
  static const char *const cases[][2] = {
      {"type octile\n0,1\n1,0\n", "line 2: a Moving AI map starts with"},
      {"type octile\nheight 2\nmap\n..\n", "both “height” and “width”"},
      {"type octile\nheight two\n", "line 2: “two” is not a whole number"},
      {"height 1\nwidth 5000\nmap\n", "1 to 4096 cells a side"},
      {HEADER "...\n", "ends after 1 row, but the height is 2"},
      {HEADER "...\n....\n", "line 6: this row has 4 cells, but the width is 3"},
      {HEADER "...\n.墙.\n", "line 6: “墙” at (1, 1) is not a cell"},
      {HEADER "...\n...\n\n...\n", "line 8: there are more rows"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    assert_text_refused("bad.map", cases[i][0], cases[i][1]);
}

static GArray *
load_queries(const char *text, GError **error)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(20, 10);
  g_autofree char *path = scratch_write("a.scen", text, -1);

  return waylay_queries_load(path, grid, error);
}

static void
test_queries(void)
{
  g_autoptr(GArray) queries = load_queries(
      "version 1.0\r\n0\ta.map\t20\t10\t0\t0\t1\t0\t1\r\n7 my map 20 10 1 2 19 9 20.90\r\n\r\n",
      NULL);
  const WaylayKnownQuery *last = &g_array_index(queries, WaylayKnownQuery, 1);

  g_assert_cmpuint(queries->len, ==, 2);
  assert_cell(last->from, 1, 2);
  assert_cell(last->to, 19, 9);
  g_assert_true(waylay_known_query_matches(last, TRUE, 20.8995));
  g_assert_false(waylay_known_query_matches(last, TRUE, 20.92));
  g_assert_false(waylay_known_query_matches(last, FALSE, 20.9));
}

static void
test_length_zero(void)
{
  const WaylayKnownQuery cut_off = {{0, 0}, {5, 5}, 0};
  const WaylayKnownQuery in_place = {{5, 5}, {5, 5}, 0};

  g_assert_true(waylay_known_query_matches(&cut_off, FALSE, 0));
  g_assert_false(waylay_known_query_matches(&cut_off, TRUE, 0));
  g_assert_true(waylay_known_query_matches(&in_place, TRUE, 0));
  g_assert_false(waylay_known_query_matches(&in_place, FALSE, 0));
}

static void
test_bad_queries(void)
{
  static const char *const cases[][2] = {
      {HEADER, "a.scen: a Moving AI query file starts with"},
      {"version 2\n", "only version 1"},
      {"version 1\n", "no queries"},
      {"version 1\n0 a 20 10 0 0 1 0\n", "line 2: a query has nine fields"},
      {"version 1\n0 a 10 20 0 0 1 0 1\n", "for a 10×20 map, but the map is 20×10"},
      {"version 1\n0 a 20 10 0 10 1 0 1\n", "(0, 10) is off the map"},
      {"version 1\n0 a 20 10 0 0 20 0 1\n", "(20, 0) is off the map"},
      {"version 1\n0 a 20 10 0 0 1 1 1,41\n", "“1,41” is not a length"},
      {"version 1\n0 a 20 10 0 0 1 1 nan\n", "“nan” is not a length"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(load_queries(cases[i][0], &error));
    assert_holds(error->message, cases[i][1]);
  }
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/movingai/map", test_map);
  g_test_add_func("/movingai/bad-maps", test_bad_maps);
  g_test_add_func("/movingai/queries", test_queries);
  g_test_add_func("/movingai/length-zero", test_length_zero);
  g_test_add_func("/movingai/bad-queries", test_bad_queries);
  return g_test_run();
}
