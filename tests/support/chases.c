#include "support/chases.h"

#include "core/parse.h"
#include "io/load.h"
#include "support/fixtures.h"

enum {
  MAP,
  REACH,
  HERO,
  TARGET,
  ENEMIES,
  DIRECT,
  CLASSIC,
  FEWEST_TICKS,
  BERTH,
  TICKS,
  N_COLUMNS
};

static guint
number_in(const char *text)
{
  return (guint)g_ascii_strtoull(text, NULL, 10);
}

static WaylayCell
cell_in(const char *text)
{
  WaylayCell cell;

  g_assert_true(waylay_parse_cell(text, &cell, NULL));
  return cell;
}

static Chase
read_row(const char *line)
{
  g_auto(GStrv) columns = g_strsplit(line, "\t", N_COLUMNS);
  g_auto(GStrv) enemies = g_strsplit(columns[ENEMIES], " ", -1);
  g_autofree char *name = g_build_filename("chases", columns[MAP], NULL);
  g_autofree char *path = fixture_path(name);
  g_autoptr(WaylayLoaded) map = waylay_load(path, NULL, NULL);
  Chase chase = {
      .scenario = waylay_scenario_new(waylay_loaded_get_grid(map)),
      .winnable = !g_str_equal(columns[FEWEST_TICKS], "no-escape"),
      .fewest_ticks = number_in(columns[FEWEST_TICKS]),
      .berth = number_in(columns[BERTH]),
      .ticks = number_in(columns[TICKS]),
  };

  g_strlcpy(chase.direct, columns[DIRECT], sizeof chase.direct);
  g_strlcpy(chase.classic, columns[CLASSIC], sizeof chase.classic);
  fixture_level(chase.scenario)->reach = (int)number_in(columns[REACH]);
  fixture_hero(chase.scenario)->cell = cell_in(columns[HERO]);
  fixture_target(chase.scenario)->cell = cell_in(columns[TARGET]);
  for (char **enemy = enemies; *enemy != NULL; enemy++)
    fixture_add(chase.scenario, WAYLAY_ENTITY_ENEMY, cell_in(*enemy));
  return chase;
}

static void
chase_clear(gpointer chase)
{
  waylay_scenario_free(((Chase *)chase)->scenario);
}

GArray *
chases_load(void)
{
  GArray *chases = g_array_new(FALSE, FALSE, sizeof(Chase));
  g_autofree char *path = fixture_path("chases/expected.tsv");
  g_autofree char *text = NULL;
  g_auto(GStrv) lines = NULL;

  g_array_set_clear_func(chases, chase_clear);
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  lines = g_strsplit(g_strchomp(text), "\n", -1);
  for (char **line = lines + 1; *line != NULL; line++) {
    const Chase chase = read_row(*line);

    g_array_append_val(chases, chase);
  }
  g_assert_cmpuint(chases->len, ==, N_CHASES);
  return chases;
}
