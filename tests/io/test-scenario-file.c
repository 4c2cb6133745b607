#include "io/scenario/scenario-file.h"
#include "io/scratch.h"
#include "support/fixtures.h"

/* The text of the file called @name among the test data, with each @find replaced. */
static char *
edit_file(const char *name, const char *find, const char *replace)
{
  g_autofree char *path = fixture_path(name);
  g_autofree char *saved = scratch_read(path);
  GString *text = g_string_new(saved);

  g_assert_cmpuint(g_string_replace(text, find, replace, 0), >, 0);
  return g_string_free(text, FALSE);
}

static char *
edit_saved(const char *find, const char *replace)
{
  return edit_file("version-1.waylay", find, replace);
}

static WaylayScenario *
saved_scenario(void)
{
  WaylayScenario *scenario = fixture_scenario("T.g.#./.##29./c....H");
  WaylayEntity *guard = fixture_enemy(scenario, 0);

  scenario->description = g_strdup("A <b>&\"guarded\" swamp\n沼泽");
  scenario->budget = (WaylayBudget){1000, 256};
  scenario->policy = (WaylayPolicy){WAYLAY_STRATEGY_CAUTIOUS, WAYLAY_AIM_QUICKEST, 7, 3};
  fixture_level(scenario)->diagonal = WAYLAY_DIAGONAL_NO_CORNERS;
  fixture_level(scenario)->reach = 0;
  fixture_hero(scenario)->pace = 2;
  guard->heading = WAYLAY_HEADING_SOUTH;
  guard->pace = 3;
  guard->sight = 4;
  guard->patience = 6;
  return scenario;
}

static WaylayScenario *
read_text(const char *text)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayLoaded) loaded = scratch_load("level.waylay", text, &error);

  g_assert_no_error(error);
  return g_steal_pointer(&loaded->scenario);
}

static char *
write_text(const WaylayScenario *scenario)
{
  g_autoptr(GBytes) bytes = waylay_scenario_file_write(scenario, NULL);

  return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void
assert_reads_as(const char *text, const WaylayScenario *expected)
{
  g_autoptr(WaylayScenario) scenario = read_text(text);

  g_assert_true(waylay_scenario_equal(scenario, expected));
}

static void
assert_written_as(const WaylayScenario *scenario, const char *expected)
{
  g_autofree char *text = write_text(scenario);

  g_assert_cmpstr(text, ==, expected);
}

static void
test_version_1(void)
{
  g_autoptr(WaylayScenario) scenario = saved_scenario();
  g_autofree char *text = edit_saved("\n", "\n");

  assert_reads_as(text, scenario);
  assert_written_as(scenario, text);
}

/* Waylay 1.0 wrote these. */
static void
test_old_files_come_back_unchanged(void)
{
  static const char *const names[] = {"alone", "flags", "lure", "patrols", "rooms", "swamp"};

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autofree char *name = g_strdup_printf("format-1/%s.waylay", names[i]);
    g_autofree char *text = edit_file(name, "version=1", "version=1");
    g_autoptr(WaylayScenario) scenario = read_text(text);

    assert_written_as(scenario, text);
  }
}

static void
test_version_2(void)
{
  g_autofree char *text = edit_file("version-2.waylay", "\n", "\n");
  g_autoptr(WaylayScenario) scenario = read_text(text);
  const WaylayLevel *level = scenario->level;
  const WaylayEntity *guard = waylay_level_find(level, WAYLAY_ID(WAYLAY_ENTITY_ENEMY, 7));

  assert_grid(level->grid, ".*.#.../.~...../..5#...");
  g_assert_true(level->stealth);
  g_assert_cmpint(guard->view, ==, 90);
  g_assert_cmpuint(guard->route->n_stops, ==, 3);
  assert_cell(guard->route->stops[2].cell, 5, 0);
  g_assert_cmpint(guard->route->stops[1].pause, ==, 4);
  g_assert_cmpint(guard->route->stops[2].facing, ==, WAYLAY_SOUTH_WEST);
  g_assert_cmpuint(waylay_id_number(level->enemies[1].id), ==, 300);
  g_assert_cmpint(level->enemies[1].kind, ==, WAYLAY_KIND_CHARGER);
  g_assert_cmpstr(level->keys->lock, ==, "红 Red");
  assert_cell(level->doors->cell, 3, 1);
  assert_cell(level->loot->cell, 4, 0);
  g_assert_cmpint(scenario->lesson->mode, ==, WAYLAY_MODE_SEARCH);
  g_assert_cmpuint(scenario->lesson->n_panes, ==, 2);
  g_assert_cmpfloat(scenario->lesson->panes[1].weight, ==, 1.5);
  g_assert_cmpuint(scenario->lesson->step, ==, 12);
  assert_written_as(scenario, text);
}

static void
assert_version(const WaylayScenario *scenario, int version)
{
  g_autofree char *text = write_text(scenario);
  g_autofree char *prefix = g_strdup_printf("[Waylay]\nversion=%d\n", version);

  g_assert_true(g_str_has_prefix(text, prefix));
}

static void
test_the_oldest_version_is_written(void)
{
  static const char *const newer[] = {"HT*", "HT~", "HTr", "HTK", "HTD", "HTL"};
  g_autoptr(WaylayScenario) plain = fixture_scenario("HTcpg#5");

  for (guint i = 0; i < G_N_ELEMENTS(newer); i++) {
    g_autoptr(WaylayScenario) scenario = fixture_scenario(newer[i]);

    assert_version(scenario, 2);
  }
  for (int number = 257; number <= 258; number++) {
    g_autoptr(WaylayScenario) scenario = waylay_scenario_copy(plain);

    waylay_level_add_as(fixture_level(scenario), WAYLAY_ID(WAYLAY_ENTITY_ENEMY, number),
                        (WaylayCell){0, 0}, NULL);
    assert_version(scenario, number - 256);
  }
  assert_version(plain, 1);
  plain->lesson = waylay_lesson_new();
  assert_version(plain, 2);
}

static void
test_comments_outlive_their_keys(void)
{
  g_autoptr(WaylayScenario) scenario =
      read_text("[Map]\n# wide\nwidth=2\nheight=1\nrow0000=..\n# first\n[Waylay]\nversion=2\n"
                "[Enemy 1]\n# all round\nview=360\ncell=0,0\n# gone\n[Enemy 2]\n# too\ncell=0,0\n"
                "[Hero]\ncell=0,0\ntarget=1,0");
  g_autofree char *text = NULL;

  waylay_level_remove(fixture_level(scenario), WAYLAY_ID(WAYLAY_ENTITY_ENEMY, 2));
  text = write_text(scenario);
  g_assert_true(g_str_has_prefix(text, "# first\n[Waylay]\nversion=1\n"));
  assert_holds(text, "patience=10\n# all round\n\n[Map]\n# wide\nwidth=2\n");
  g_assert_true(g_str_has_suffix(text, "row0000=..\n# gone\n# too\n"));
}

/* An entity that has @property, or WAYLAY_NO_ID. */
static WaylayId
find_owner(const WaylayLevel *level, const WaylayProperty *property)
{
  for (guint i = 0; i < level->n_entities; i++)
    if (waylay_property_belongs(property, level->entities[i].id))
      return level->entities[i].id;
  return WAYLAY_NO_ID;
}

/* Values of @property as a file spells them: those in its range, or else those just outside. */
static GStrv
list_values(const WaylayProperty *property, gboolean valid)
{
  g_autofree char *values = NULL;

  switch (property->type) {
  case WAYLAY_PROPERTY_NUMBER:
    values = g_strdup_printf("%d|%d", property->min - !valid, property->max + !valid);
    break;
  case WAYLAY_PROPERTY_CHOICE:
    values = valid ? g_strjoinv("|", (GStrv)property->names) : g_strdup("other|0");
    break;
  case WAYLAY_PROPERTY_SWITCH:
    values = g_strdup(valid ? "false|true" : "maybe|2");
    break;
  case WAYLAY_PROPERTY_LOCK:
    values = valid ? g_strdup("Red|a=b;#[c] 钥匙") : g_strnfill(WAYLAY_MAX_LOCK_LENGTH + 1, 'x');
    break;
  case WAYLAY_PROPERTY_ROUTE:
    values = g_strdup(valid ? "0,0|1,0,3;2,0,1,north-west" : "9,9|0,0,-1|0,0,1,up|0");
    break;
  }
  return g_strsplit(values, "|", -1);
}

static void
assert_values_survive(const WaylayScenario *plain, const WaylayProperty *property, WaylayId id)
{
  g_auto(GStrv) values = list_values(property, TRUE);
  guint n_different = 0;

  for (GStrv value = values; *value != NULL; value++) {
    g_autoptr(WaylayScenario) changed = waylay_scenario_copy(plain);
    gpointer record = waylay_scenario_edit_record(changed, property, id);
    g_autoptr(WaylayScenario) again = NULL;
    g_autofree char *text = NULL;
    g_autofree char *read_back = NULL;
    gboolean is_default;

    g_assert_true(waylay_property_parse(property, record, *value, NULL));
    is_default = waylay_property_is_default(property, record);
    n_different += !is_default;
    text = write_text(changed);
    again = read_text(text);
    read_back = waylay_property_format(property, waylay_scenario_get_record(again, property, id));
    g_assert_cmpstr(read_back, ==, *value);
    g_assert_true(waylay_scenario_equal(again, changed));
    g_assert_cmpint(waylay_scenario_equal(again, plain), ==, is_default);
    assert_version(changed, is_default && plain->level->n_keys == 0
                                ? 1
                                : MAX(property->since, 1 + (strcmp(*value, "charger") == 0)));
  }
  g_assert_cmpuint(n_different, >, 0);
}

static void
assert_range_is_checked(const WaylayProperty *property, WaylayId id)
{
  const char *type = waylay_entity_type_titles[waylay_id_type(id)];
  const gboolean is_numbered = waylay_id_type(id) >= WAYLAY_ENTITY_ENEMY;
  g_autofree char *group =
      g_strconcat(id == WAYLAY_NO_ID ? property->group : type, is_numbered ? " 7" : "", NULL);
  g_autofree char *range = g_strdup_printf("%d to %d", property->min, property->max);
  g_autofree char *place = g_strdup_printf("line 4: [%s] %s: ", group, property->name);
  g_auto(GStrv) values = list_values(property, FALSE);

  for (GStrv value = values; *value != NULL; value++) {
    g_autofree char *text = g_strdup_printf(
        "[Waylay]\nversion=2\n[%s]\n%s=%s\n%s%s[Map]\nwidth=3\nheight=1\nrow0000=...\n", group,
        property->name, *value, is_numbered ? "cell=0,0\n" : "",
        strcmp(group, "Hero") == 0 ? "cell=0,0\ntarget=1,0\n" : "[Hero]\ncell=0,0\ntarget=1,0\n");

    assert_text_refused("level.waylay", text, place);
    if (property->type == WAYLAY_PROPERTY_NUMBER)
      assert_text_refused("level.waylay", text, range);
    else if (property->type == WAYLAY_PROPERTY_CHOICE)
      assert_text_refused("level.waylay", text, property->names[property->max]);
  }
}

static void
test_every_property(void)
{
  WAYLAY_FOR_EACH_PROPERTY (property) {
    const gboolean needs_key = waylay_property_belongs(property, WAYLAY_ID(WAYLAY_ENTITY_KEY, 1));
    g_autoptr(WaylayScenario) plain = fixture_scenario(needs_key ? "HTK" : "HTc");
    const WaylayId id = find_owner(plain->level, property);

    g_test_message("%s", property->name);
    g_assert_true(waylay_property_belongs(property, id));
    assert_values_survive(plain, property, id);
    assert_range_is_checked(property, id);
  }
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
      {"version=1", "version=2"},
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
      {"version=1", "version=3\nfog=on",
       "line 2: [Waylay] version: this scenario needs a newer Waylay: its format is version 3"},
      {"version=1", "version=one",
       "line 2: [Waylay] version: “one” is not a whole number: use 1 to 2"},
      {"version=1\n", "", "line 1: “[Waylay] version” is missing"},
      {"[Waylay]", "0,1,0", "line 1: a scenario starts with"},
      {"\\n沼泽", " in C:\\maps", "line 3: [Waylay] description: a backslash"},
      {"\\n沼泽", " in C:\\maps\\", "line 3: [Waylay] description: a backslash"},
      {"\\n沼泽", "\\\\\\", "line 3: [Waylay] description: a backslash"},
      {"[Rules]", "[Rule]", "line 5: “[Rule]” has no meaning here"},
      {"[Rules]", "[Rules", "line 5: [Waylay]: “[Rules” is neither"},
      {"reach=0", "raech=0",
       "line 7: “[Rules] raech” has no meaning here; use one of: diagonal, reach,"},
      {"reach=0", "reach 0", "line 7: [Rules]: “reach 0” is neither"},
      {"budget=1000", "budget=1,000", "line 8: [Rules] budget: “1,000” is not a whole number"},
      {"cell=5,2", "cell=4,0", "line 12: [Hero] cell: (4, 0) is a wall"},
      {"target=0,0", "target=6,0", "line 13: [Hero] target: (6, 0) is off the map"},
      {"target=0,0\n", "", "line 11: “[Hero] target” is missing"},
      {"pace=2", "pace=0", "line 14: [Hero] pace: 0 is out of range: use 1 to 9"},
      {"=cautious", "=brave", "line 15: [Hero] strategy: “brave” is not one of"},
      {"kind=guard", "kind=<b>", "line 22: [Enemy 1] kind: “<b>” is not one of"},
      {"kind=guard", "kind=abcdefghijklmnopqrstuvwxyz", "“abcdefghijklmnopqrstuvwx...” is not"},
      {"[Enemy 2]\ncell=0,2\nkind=chaser", "[Enemy 7]\ncell=0,2\nkind=gaurd",
       "line 30: [Enemy 7] kind: “gaurd” is not one of: chaser, patrol, guard, charger"},
      {"[Enemy 2]", "[Enemy 01]", "line 28: “[Enemy 01]” has no meaning"},
      {"[Enemy 2]", "[Enemy 0]", "N from 1 to 999999"},
      {"[Enemy 2]", "[Enemy 1000000]", "N from 1 to 999999"},
      {"[Enemy 2]", "[Loot 2]", "line 30: “[Loot 2] kind” has no meaning here; use one of: cell"},
      {"[Hero]", "[Enemy 9]", "line 41: the file ends, and the group [Hero] is missing"},
      {"cell=0,2", "cel=0,2", "line 29: “[Enemy 2] cel” has no meaning"},
      {"[Enemy 2]", "[Enemy 1]", "line 28: “[Enemy 1]” was already given on line 20"},
      {"width=6", "width=4097", "line 37: [Map] width: a map is 1 to 4096 cells a side"},
      {"height=3", "height=4", "line 36: “[Map] row0003” is missing"},
      {"row0002", "row0001", "line 41: “[Map] row0001” was already given on line 40"},
      {"=......", "=......\nrow0003=......", "line 42: “[Map] row0003” has no meaning"},
      {".##29.", ".##29", "line 40: [Map] row0001: this row has 5 cells, but the width is 6"},
      {".##29.", ".##x9.", "line 40: [Map] row0001: “x” at (3, 1) is not a cell"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = edit_saved(cases[i][0], cases[i][1]);

    assert_text_refused("level.waylay", text, cases[i][2]);
  }
}

static void
test_mistakes_in_format_2_are_named(void)
{
  static const char *const cases[][3] = {
      {"route=4,2;", "route=4,2;7,0;", "line 35: [Enemy 7] route: stop 2: (7, 0) is off the map"},
      {"route=4,2;", "route=3,0;", "line 35: [Enemy 7] route: stop 1: (3, 0) is a wall"},
      {"route=4,2;", "route=1,1;", "line 35: [Enemy 7] route: stop 1: (1, 1) is water"},
      {"view=90", "view=0", "line 33: [Enemy 7] view: 0 is out of range: use 1 to 360"},
      {"cell=3,1", "cell=1,1", "line 51: [Door 1] cell: (1, 1) is water"},
      {"lock=红 Red", "lock=", "line 48: [Key 2] lock: a lock’s name is 1 to 64"},
      {"=greedy", "=fast", "line 59: [Lesson] algorithm: “fast” is not one of"},
      {"step=", "stop=", "line 62: “[Lesson] stop” has no meaning here; use one of: mode,"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = edit_file("version-2.waylay", cases[i][0], cases[i][1]);

    assert_text_refused("level.waylay", text, cases[i][2]);
  }
}

/* A file of 9 lines, then @head, then @count times @start, a number from 1, @middle and it again.
 */
static char *
repeat(const char *head, const char *start, const char *middle, int count)
{
  GString *text = g_string_new("[Waylay]\nversion=2\n[Hero]\ncell=0,0\ntarget=1,0\n"
                               "[Map]\nwidth=2\nheight=1\nrow0000=..\n");

  g_string_append(text, head);
  for (int i = 1; i <= count; i++)
    g_string_append_printf(text, "%s%d%s%d", start, i, middle, i);
  return g_string_free(text, FALSE);
}

static void
assert_limit(const char *head, const char *start, const char *middle, int limit, const char *cause)
{
  g_autofree char *most = repeat(head, start, middle, limit);
  g_autofree char *one_more = repeat(head, start, middle, limit + 1);

  waylay_scenario_free(read_text(most));
  assert_text_refused("level.waylay", one_more, cause);
}

static void
test_limits_of_format_2(void)
{
  g_autofree char *endless = repeat("[Enemy 1]\ncell=0,0\nroute=0,0", ";0,0,", "", 5000);

  assert_limit("", "\n[Door ", "]\ncell=0,0\nlock=", WAYLAY_MAX_LOCKS,
               "line 37: [Door 9] lock: a level has at most 8 locks");
  assert_limit("", "\n[Loot ", "]\ncell=0,0\n#", WAYLAY_MAX_LOOT,
               "line 59: [Loot 17]: a level holds at most 16");
  assert_limit("[Enemy 1]\ncell=0,0\nroute=0,0", ";0,0,", "", WAYLAY_MAX_STOPS - 1,
               "line 12: [Enemy 1] route: a route has at most 64 stops");
  assert_text_refused("level.waylay", endless, "at most 64 stops");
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
  assert_enemies_refused(20000, "more keys than the largest scenario needs");
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/scenario-file/version-1", test_version_1);
  g_test_add_func("/scenario-file/old-files-come-back-unchanged",
                  test_old_files_come_back_unchanged);
  g_test_add_func("/scenario-file/version-2", test_version_2);
  g_test_add_func("/scenario-file/oldest-version-is-written", test_the_oldest_version_is_written);
  g_test_add_func("/scenario-file/comments-outlive-their-keys", test_comments_outlive_their_keys);
  g_test_add_func("/scenario-file/every-property", test_every_property);
  g_test_add_func("/scenario-file/edited-by-hand", test_edited_by_hand);
  g_test_add_func("/scenario-file/settings-have-defaults", test_settings_have_defaults);
  g_test_add_func("/scenario-file/mistakes-are-named", test_mistakes_are_named);
  g_test_add_func("/scenario-file/mistakes-in-format-2", test_mistakes_in_format_2_are_named);
  g_test_add_func("/scenario-file/limits-of-format-2", test_limits_of_format_2);
  g_test_add_func("/scenario-file/limits", test_limits);
  return g_test_run();
}
