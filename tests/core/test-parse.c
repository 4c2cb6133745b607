#include "core/error.h"
#include "core/parse.h"
#include "support/fixtures.h"

static void
test_cell_as_typed(void)
{
  static const char *const spellings[] = {"30,50", " 30 , 50 ", "+30,050", "３０，５０"};

  for (guint i = 0; i < G_N_ELEMENTS(spellings); i++) {
    WaylayCell cell = {0};

    g_assert_true(waylay_parse_cell(spellings[i], &cell, NULL));
    assert_cell(cell, 30, 50);
  }
}

static void
test_bad_cell_names_the_cause(void)
{
  static const char *const cases[][2] = {
      {"", "is not a cell"},
      {"3", "is not a cell"},
      {"1,2,3", "is not a cell"},
      {"1.5,2", "“1.5” is not a whole number"},
      {"1,\xff", "is not a whole number"},
      {"1,99999999999999999999", "out of range"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;
    WaylayCell cell = {7, 8};

    g_assert_false(waylay_parse_cell(cases[i][0], &cell, &error));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
    assert_cell(cell, 7, 8);
  }
}

static void
test_name(void)
{
  g_autoptr(GError) error = NULL;

  g_assert_cmpint(waylay_parse_name(" Always", waylay_diagonal_names, NULL), ==,
                  WAYLAY_DIAGONAL_ALWAYS);
  g_assert_cmpint(waylay_parse_name("up", waylay_heading_names, &error), ==, -1);
  g_assert_cmpstr(error->message, ==, "“up” is not one of: north, east, south, west");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/parse/cell-as-typed", test_cell_as_typed);
  g_test_add_func("/parse/bad-cell-names-the-cause", test_bad_cell_names_the_cause);
  g_test_add_func("/parse/name", test_name);
  return g_test_run();
}
