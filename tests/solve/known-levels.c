#include "solve/known-levels.h"

#include "io/load.h"
#include "support/fixtures.h"

#include <stdlib.h>

WaylayScenario *
known_level_open(const char *name)
{
  g_autofree char *relative = g_build_filename("levels", name, NULL);
  g_autofree char *path = fixture_path(relative);
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayLoaded) loaded = waylay_load(path, NULL, &error);

  g_assert_no_error(error);
  return waylay_scenario_copy(loaded->scenario);
}

static int
number_in(char **heads, char **fields, const char *column)
{
  for (guint i = 0; heads[i] != NULL; i++)
    if (g_str_equal(heads[i], column) && g_ascii_isdigit(fields[i][0]))
      return (int)strtol(fields[i], NULL, 10);
  return KNOWN_NOTHING;
}

static KnownLevel
read_row(const char *folder, char **heads, const char *line)
{
  g_auto(GStrv) fields = g_strsplit(line, "\t", -1);
  g_autofree char *name = g_build_filename(folder, fields[0], NULL);
  KnownLevel level = {g_strdup(fields[0]),
                      known_level_open(name),
                      WAYLAY_VERDICT_ESCAPE,
                      number_in(heads, fields, "fewest_ticks"),
                      number_in(heads, fields, "margin"),
                      number_in(heads, fields, "berth"),
                      number_in(heads, fields, "ticks")};

  if (g_str_equal(fields[1], "no-escape"))
    level.verdict = WAYLAY_VERDICT_NO_ESCAPE;
  else if (g_str_equal(fields[1], "not-known"))
    level.verdict = WAYLAY_VERDICT_UNKNOWN;
  return level;
}

static void
known_level_clear(gpointer data)
{
  KnownLevel *level = data;

  waylay_scenario_free(level->scenario);
  g_free(level->name);
}

GArray *
known_levels_load(const char *folder, const char *prefix)
{
  g_autofree char *relative = g_build_filename("levels", folder, "expected.tsv", NULL);
  g_autofree char *path = fixture_path(relative);
  g_autofree char *text = NULL;
  g_auto(GStrv) lines = NULL;
  g_auto(GStrv) heads = NULL;
  GArray *levels = g_array_new(FALSE, FALSE, sizeof(KnownLevel));

  g_array_set_clear_func(levels, known_level_clear);
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  lines = g_strsplit(g_strchomp(text), "\n", -1);
  heads = g_strsplit(lines[0], "\t", -1);
  for (char **line = lines + 1; *line != NULL; line++) {
    if (g_str_has_prefix(*line, prefix)) {
      const KnownLevel level = read_row(folder, heads, *line);

      g_array_append_val(levels, level);
    }
  }
  return levels;
}

static gboolean
matches(int known, int found)
{
  return known == KNOWN_NOTHING || known == found;
}

gboolean
known_level_agrees(const KnownLevel *level, const WaylaySolveOptions *options,
                   const WaylaySolution *solution)
{
  const int ticks = options->aim == WAYLAY_AIM_QUICKEST ? level->fewest_ticks : level->ticks;

  if (level->verdict != WAYLAY_VERDICT_UNKNOWN && solution->verdict != level->verdict)
    return FALSE;
  if (options->any_escape || ticks == KNOWN_NOTHING)
    return TRUE;
  return solution->optimal && (int)solution->ticks == ticks &&
         (options->aim == WAYLAY_AIM_QUICKEST || (matches(level->margin, solution->margin) &&
                                                  matches(level->berth, (int)solution->berth)));
}
