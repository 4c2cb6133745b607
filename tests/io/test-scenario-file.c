#include "io/scenario-file.h"
#include "io/scratch.h"
#include "support/fixtures.h"

/* The text of the saved version 1 file, with each @find replaced. */
static char *
edit_saved(const char *find, const char *replace)
{
  g_autofree char *path = fixture_path("version-1.waylay");
  g_autofree char *saved = NULL;
  GString *text;

  g_assert_true(g_file_get_contents(path, &saved, NULL, NULL));
  text = g_string_new(saved);
  g_assert_cmpuint(g_string_replace(text, find, replace, 0), >, 0);
  return g_string_free(text, FALSE);
}

static WaylayScenario *
saved_scenario(void)
{
  WaylayScenario *scenario = fixture_scenario("T.g.#./.##29./c....H");

  scenario->description = g_strdup("A <b>&\"guarded\" swamp\n沼泽");
  scenario->diagonal = WAYLAY_DIAGONAL_NO_CORNERS;
  scenario->reach = 0;
  scenario->budget = 1000;
  scenario->memory = 256;
  scenario->hero_pace = 2;
  scenario->strategy = WAYLAY_STRATEGY_CAUTIOUS;
  scenario->aim = WAYLAY_AIM_QUICKEST;
  scenario->radius = 7;
  scenario->weight = 3;
  scenario->enemies[0] = (WaylayEnemySpec){{2, 0},    "guard",    WAYLAY_HEADING_SOUTH,
                                           .pace = 3, .sight = 4, .patience = 6};
  return scenario;
}

static void
assert_reads_as(const char *text, const WaylayScenario *expected)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayLoaded) loaded = scratch_load("level.waylay", text, &error);

  g_assert_no_error(error);
  g_assert_true(loaded->grid == loaded->scenario->grid);
  g_assert_true(waylay_scenario_equal(loaded->scenario, expected));
}

static void
test_version_1(void)
{
  g_autoptr(WaylayScenario) scenario = saved_scenario();
  g_autoptr(GBytes) written = waylay_scenario_file_write(scenario);
  g_autofree char *text = edit_saved("\n", "\n");

  assert_reads_as(text, scenario);
  g_assert_cmpmem(g_bytes_get_data(written, NULL), g_bytes_get_size(written), text, strlen(text));
}

static void
test_edited_by_hand(void)
{
  static const char *const edits[][2] = {
      {"[Waylay]", "\xef\xbb\xbf# my level\n[Waylay]"},
      {"\n", "\r\n"},
      {"\n", " \t\n\n  "},
      {"=", " = "},
      {"5,2", "５， ２"},
      {"kind=guard", "kind=Guard"},
      {"[Enemy 2]", "[Enemy 7]"},
      {"....#.", "000010"},
      {"kind=chaser\nheading=east\npace=1\nsight=8\npatience=10\n", ""},
  };
  g_autoptr(WaylayScenario) scenario = saved_scenario();

  for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_autofree char *text = edit_saved(edits[i][0], edits[i][1]);

    assert_reads_as(text, scenario);
  }
}

static void
test_settings_have_defaults(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H#T");

  assert_reads_as("[Waylay]\nversion=1\n[Rules]\n[Map]\nwidth=3\nheight=1\nrow0000=.#.\n"
                  "[Hero]\ncell=0,0\ntarget=2,0",
                  scenario);
}

static void
test_mistakes_are_named(void)
{
  static const char *const cases[][3] = {
      {"version=1", "version=2\nfog=on", "needs a newer Waylay: its format is version 2"},
      {"version=1\n", "", "line 1: “[Waylay] version” is missing"},
      {"[Waylay]", "0,1,0", "line 1: a scenario starts with"},
      {"\\n沼泽", " in C:\\maps", "line 3: a backslash in “[Waylay] description”"},
      {"\\n沼泽", " in C:\\maps\\", "line 3: a backslash in"},
      {"\\n沼泽", "\\\\\\", "line 3: a backslash in"},
      {"[Rules]", "[Rule]", "line 5: “[Rule]” has no meaning here"},
      {"[Rules]", "[Rules", "line 5: “[Rules” is neither"},
      {"reach=0", "raech=0", "line 7: “[Rules] raech” has no meaning here"},
      {"reach=0", "reach 0", "line 7: “reach 0” is neither"},
      {"budget=1000", "budget=1,000", "line 8: “1,000” is not a whole number"},
      {"cell=5,2", "cell=4,0", "line 12: (4, 0) is a wall"},
      {"target=0,0", "target=6,0", "line 13: (6, 0) is off the map"},
      {"target=0,0\n", "", "line 11: “[Hero] target” is missing"},
      {"pace=2", "pace=0", "line 14: 0 is out of range: use 1 to 9"},
      {"=cautious", "=brave", "line 15: “brave” is not one of"},
      {"kind=guard", "kind=<b>", "line 22: “<b>” is not a kind of enemy"},
      {"kind=guard", "kind=abcdefghijklmnopqrstuvwx", "is not a kind of enemy"},
      {"[Enemy 2]", "[Enemy 1]", "line 28: “[Enemy 1]” was already given on line 20"},
      {"width=6", "width=4097", "1 to 4096 cells a side"},
      {"height=3", "height=4", "“[Map] row0003” is missing"},
      {"row0002", "row0001", "line 41: “[Map] row0001” was already given on line 40"},
      {"=......", "=......\nrow0003=......", "line 42: “[Map] row0003” has no meaning"},
      {".##29.", ".##29", "line 40: this row has 5 cells, but the width is 6"},
      {".##29.", ".##x9.", "line 40: “x” at (3, 1) is not a cell"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = edit_saved(cases[i][0], cases[i][1]);

    assert_text_refused("level.waylay", text, cases[i][2]);
  }
}

static void
assert_enemies_refused(int n_enemies, const char *cause)
{
  g_autoptr(GString) groups = g_string_new("[Map]");
  g_autofree char *text = NULL;

  for (int i = n_enemies; i > 2; i--) {
    g_autofree char *group = g_strdup_printf("[Enemy %d]\ncell=1,0\n", i);

    g_string_prepend(groups, group);
  }
  text = edit_saved("[Map]", groups->str);
  assert_text_refused("crowd.waylay", text, cause);
}

static void
test_limits(void)
{
  assert_enemies_refused(WAYLAY_MAX_ENEMIES + 1, "at most 256 enemies");
  assert_enemies_refused(5000, "more keys than the largest scenario needs");
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/scenario-file/version-1", test_version_1);
  g_test_add_func("/scenario-file/edited-by-hand", test_edited_by_hand);
  g_test_add_func("/scenario-file/settings-have-defaults", test_settings_have_defaults);
  g_test_add_func("/scenario-file/mistakes-are-named", test_mistakes_are_named);
  g_test_add_func("/scenario-file/limits", test_limits);
  return g_test_run();
}
