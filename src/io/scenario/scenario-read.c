/* Reading a scenario file. The table of properties says which keys each group has. */
#include "core/error.h"
#include "core/parse.h"
#include "io/scenario/keys.h"
#include "io/scenario/layout.h"
#include "io/scenario/scenario-file.h"
#include "io/text.h"

#include <glib/gi18n.h>

/* Past the rows of the largest map and the keys of the most entities. */
#define MAX_ENTRIES 32768

/* Past the longest route. A longer value is cut there, so that no error repeats it all. */
#define MAX_VALUE_CHARACTERS 4096

#define NO_GROUND G_MAXUINT8

static const char *const fixed_groups[] = {
    WAYLAY_GROUP_HEAD,   WAYLAY_GROUP_RULES, WAYLAY_GROUP_HERO,
    WAYLAY_GROUP_LESSON, WAYLAY_GROUP_MAP,   NULL,
};

/* Fails on the first key of @group that is not among @allowed, which is NULL-terminated. */
static gboolean
check_keys(const WaylayGroup *group, const char *const *allowed, GError **error)
{
  for (guint i = 0; i < group->entries->len; i++) {
    const WaylayEntry *entry = group->entries->pdata[i];
    g_autofree char *list = NULL;

    if (g_strv_contains(allowed, entry->key))
      continue;
    list = g_strjoinv(", ", (GStrv)allowed);
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("“[%s] %s” has no meaning here; use one of: %s"),
                group->name, entry->key, list);
    return waylay_error_at_line(entry->line, error);
  }
  return TRUE;
}

/* The value of @entry, short enough for a message. Unless it is @verbatim, it is printable too. */
static char *
dup_value(const WaylayEntry *entry, gboolean verbatim, GError **error)
{
  g_autofree char *value = waylay_entry_unescape(entry, error);
  g_autofree char *start = NULL;

  if (value == NULL)
    return NULL;
  if (!verbatim)
    return waylay_text_excerpt(value, -1);
  if (g_utf8_strlen(value, -1) <= MAX_VALUE_CHARACTERS)
    return g_steal_pointer(&value);
  start = g_utf8_substring(value, 0, MAX_VALUE_CHARACTERS);
  return g_strconcat(start, "…", NULL);
}

static gboolean
read_number(const WaylayGroup *group, const char *key, int max, int *number, GError **error)
{
  const WaylayEntry *entry = waylay_group_require(group, key, error);

  return entry != NULL && (waylay_text_parse_int(entry->value, 1, max, number, error) ||
                           waylay_group_fail_at(group, entry, error));
}

static gboolean
check_version(const WaylayKeys *keys, GError **error)
{
  const WaylayGroup *group = waylay_keys_require(keys, WAYLAY_GROUP_HEAD, error);
  int version = 0;

  if (group == NULL)
    return FALSE;
  if (!read_number(group, "version", G_MAXINT, &version, NULL))
    return read_number(group, "version", WAYLAY_SCENARIO_VERSION, &version, error);
  if (version <= WAYLAY_SCENARIO_VERSION)
    return TRUE;
  waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED,
              _("this scenario needs a newer Waylay: its format is version %d, and this "
                "program reads up to version %d"),
              version, WAYLAY_SCENARIO_VERSION);
  return waylay_group_fail_at(group, g_hash_table_lookup(group->by_key, "version"), error);
}

/* The number that ends @name after @prefix, or -1. */
static int
number_after(const char *name, const char *prefix, int max)
{
  guint64 number = 0;

  if (!g_str_has_prefix(name, prefix) ||
      !g_ascii_string_to_unsigned(name + strlen(prefix), 10, 0, (guint64)max, &number, NULL))
    return -1;
  return (int)number;
}

/* The enemy, key, door or loot that a group of this @name describes, or WAYLAY_NO_ID. */
static WaylayId
identify_group(const char *name)
{
  for (WaylayEntityType type = WAYLAY_ENTITY_ENEMY; type < WAYLAY_N_ENTITY_TYPES; type++) {
    g_autofree char *prefix = g_strconcat(waylay_entity_type_titles[type], " ", NULL);
    const int number = number_after(name, prefix, WAYLAY_MAX_NUMBER);

    /* With a leading zero, one entity could be given twice. */
    if (number > 0 && name[strlen(prefix)] != '0')
      return WAYLAY_ID(type, number);
  }
  return WAYLAY_NO_ID;
}

static gboolean
check_group_names(const WaylayKeys *keys, GError **error)
{
  for (guint i = 0; i < keys->groups->len; i++) {
    const WaylayGroup *group = keys->groups->pdata[i];

    if (g_strv_contains(fixed_groups, group->name) || identify_group(group->name) != WAYLAY_NO_ID)
      continue;
    waylay_fail(error, WAYLAY_ERROR_INVALID,
                _("“[%s]” has no meaning here; use [Waylay], [Rules], [Hero], [Lesson], [Map], or "
                  "[Enemy N], [Key N], [Door N] or [Loot N] with N from 1 to %d"),
                group->name, WAYLAY_MAX_NUMBER);
    return waylay_error_at_line(group->line, error);
  }
  return TRUE;
}

/* @grounds has the ground that each byte stands for. */
static gboolean
read_row(const char *text, const guint8 *grounds, WaylayGrid *grid, int y, GError **error)
{
  guint8 *row = waylay_grid_row(grid, y);
  int x = 0;

  for (; grounds[(guchar)text[x]] != NO_GROUND; x++)
    if (x < grid->width)
      row[x] = grounds[(guchar)text[x]];
  if (text[x] != '\0') {
    g_autofree char *symbol = waylay_text_excerpt(text + x, g_utf8_skip[(guchar)text[x]]);

    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("“%s” at (%d, %d) is not a cell: use . for floor, # for wall, 2 to 9 for "
                         "slow ground, * for cover and ~ for water"),
                       symbol, x, y);
  }
  return x == grid->width || waylay_fail(error, WAYLAY_ERROR_INVALID,
                                         ngettext("this row has %d cell, but the width is %d",
                                                  "this row has %d cells, but the width is %d", x),
                                         x, grid->width);
}

static gboolean
read_rows(const WaylayGroup *group, WaylayGrid *grid, GError **error)
{
  guint8 grounds[G_MAXUINT8 + 1];

  memset(grounds, NO_GROUND, sizeof grounds);
  for (int ground = 0; ground < WAYLAY_N_GROUNDS; ground++)
    grounds[(guchar)waylay_grounds[ground].symbol] = (guint8)ground;
  grounds['0'] = WAYLAY_FLOOR;
  grounds['1'] = WAYLAY_WALL;

  for (int y = 0; y < grid->height; y++) {
    g_autofree char *key = g_strdup_printf(WAYLAY_ROW_KEY, y);
    const WaylayEntry *entry = waylay_group_require(group, key, error);

    if (entry == NULL)
      return FALSE;
    if (!read_row(entry->value, grounds, grid, y, error))
      return waylay_group_fail_at(group, entry, error);
  }
  return TRUE;
}

static gboolean
check_map_keys(const WaylayGroup *group, int height, GError **error)
{
  for (guint i = 0; i < group->entries->len; i++) {
    const WaylayEntry *entry = group->entries->pdata[i];
    const int y = number_after(entry->key, "row", height - 1);
    g_autofree char *row_key = g_strdup_printf(WAYLAY_ROW_KEY, MAX(y, 0));

    if (g_strv_contains((const char *const[]){"width", "height", row_key, NULL}, entry->key))
      continue;
    waylay_fail(error, WAYLAY_ERROR_INVALID,
                _("“[Map] %s” has no meaning here; use width, height, and row0000 to row%04d"),
                entry->key, height - 1);
    return waylay_error_at_line(entry->line, error);
  }
  return TRUE;
}

static gboolean
read_side(const WaylayGroup *group, const char *key, int *side, GError **error)
{
  if (read_number(group, key, WAYLAY_MAX_SIDE, side, NULL))
    return TRUE;
  if (!read_number(group, key, G_MAXINT, side, NULL))
    return read_number(group, key, WAYLAY_MAX_SIDE, side, error);
  waylay_fail(error, WAYLAY_ERROR_TOO_LARGE, _("a map is 1 to %d cells a side, not %d"),
              WAYLAY_MAX_SIDE, *side);
  return waylay_group_fail_at(group, g_hash_table_lookup(group->by_key, key), error);
}

static WaylayGrid *
read_map(const WaylayKeys *keys, GError **error)
{
  const WaylayGroup *group = waylay_keys_require(keys, WAYLAY_GROUP_MAP, error);
  g_autoptr(WaylayGrid) grid = NULL;
  int width = 0;
  int height = 0;

  if (group == NULL || !read_side(group, "width", &width, error) ||
      !read_side(group, "height", &height, error) || !check_map_keys(group, height, error))
    return NULL;
  grid = waylay_grid_new(width, height);
  return read_rows(group, grid, error) ? g_steal_pointer(&grid) : NULL;
}

static gboolean
read_cell(const WaylayGroup *group, const char *key, WaylayLevel *level, WaylayId id,
          GError **error)
{
  const WaylayEntry *entry = waylay_group_require(group, key, error);
  g_autofree char *value = entry != NULL ? dup_value(entry, FALSE, error) : NULL;
  WaylayCell *cell = &waylay_level_edit(level, id)->cell;

  if (entry == NULL)
    return FALSE;
  return (value != NULL && waylay_parse_cell(value, cell, error) &&
          waylay_grid_check_cell(level->grid, *cell, error)) ||
         waylay_group_fail_at(group, entry, error);
}

static gboolean
read_property(const WaylayEntry *entry, const WaylayProperty *property, WaylayScenario *scenario,
              WaylayId id, GError **error)
{
  g_autofree char *value = dup_value(entry, !waylay_property_is_int(property), error);
  gpointer record = waylay_scenario_edit_record(scenario, property, id);

  if (value == NULL || !waylay_property_parse(property, record, value, error))
    return FALSE;
  return property->type != WAYLAY_PROPERTY_ROUTE ||
         waylay_route_check(G_STRUCT_MEMBER(WaylayRoute *, record, property->offset),
                            scenario->level->grid, error);
}

static GStrv
list_keys(const char *group, WaylayId id)
{
  g_autoptr(GStrvBuilder) keys = g_strv_builder_new();

  if (id != WAYLAY_NO_ID)
    g_strv_builder_add(keys, "cell");
  if (id == WAYLAY_HERO)
    g_strv_builder_add(keys, "target");
  WAYLAY_FOR_EACH_PROPERTY (property)
    if (waylay_group_holds(group, id, property))
      g_strv_builder_add(keys, property->name);
  return g_strv_builder_end(keys);
}

/* The group of entity @id, or one of settings alone for WAYLAY_NO_ID. */
static gboolean
read_settings(const WaylayGroup *group, WaylayScenario *scenario, WaylayId id, GError **error)
{
  g_auto(GStrv) allowed = list_keys(group->name, id);
  WaylayLevel *level = waylay_scenario_edit_level(scenario);

  if (!check_keys(group, (const char *const *)allowed, error) ||
      (id != WAYLAY_NO_ID && !read_cell(group, "cell", level, id, error)) ||
      (id == WAYLAY_HERO && !read_cell(group, "target", level, WAYLAY_TARGET, error)))
    return FALSE;
  WAYLAY_FOR_EACH_PROPERTY (property) {
    const WaylayEntry *entry = g_hash_table_lookup(group->by_key, property->name);

    if (entry != NULL && waylay_group_holds(group->name, id, property) &&
        !read_property(entry, property, scenario, id, error))
      return waylay_group_fail_at(group, entry, error);
  }
  return TRUE;
}

static gboolean
read_head(const WaylayGroup *group, WaylayScenario *scenario, GError **error)
{
  const WaylayEntry *entry = g_hash_table_lookup(group->by_key, "description");

  if (!check_keys(group, (const char *const[]){"version", "description", NULL}, error))
    return FALSE;
  if (entry == NULL)
    return TRUE;
  scenario->description = waylay_entry_unescape(entry, error);
  return scenario->description != NULL || waylay_group_fail_at(group, entry, error);
}

static gboolean
read_lesson(const WaylayGroup *group, WaylayScenario *scenario, GError **error)
{
  if (!check_keys(group, waylay_lesson_keys, error))
    return FALSE;
  scenario->lesson = waylay_lesson_new();
  for (guint i = 0; i < group->entries->len; i++) {
    const WaylayEntry *entry = group->entries->pdata[i];
    g_autofree char *value = dup_value(entry, FALSE, error);

    if (value == NULL || !waylay_lesson_parse(scenario->lesson, entry->key, value, error))
      return waylay_group_fail_at(group, entry, error);
  }
  return TRUE;
}

static gboolean
read_group(const WaylayGroup *group, WaylayScenario *scenario, GError **error)
{
  const WaylayId id = identify_group(group->name);

  if (strcmp(group->name, WAYLAY_GROUP_MAP) == 0)
    return TRUE; /* it was read first */
  if (strcmp(group->name, WAYLAY_GROUP_HEAD) == 0)
    return read_head(group, scenario, error);
  if (strcmp(group->name, WAYLAY_GROUP_LESSON) == 0)
    return read_lesson(group, scenario, error);
  if (strcmp(group->name, WAYLAY_GROUP_HERO) == 0)
    return read_settings(group, scenario, WAYLAY_HERO, error);
  if (id != WAYLAY_NO_ID && waylay_level_add_as(waylay_scenario_edit_level(scenario), id,
                                                (WaylayCell){0, 0}, error) == NULL)
    return waylay_group_fail_at(group, NULL, error);
  return read_settings(group, scenario, id, error);
}

static gboolean
check_locks(const WaylayKeys *keys, const WaylayLevel *level, GError **error)
{
  WaylayId offender = WAYLAY_NO_ID;
  g_autofree char *name = NULL;
  const WaylayGroup *group;
  WaylayLocks locks;

  if (waylay_level_list_locks(level, &locks, &offender, error))
    return TRUE;
  name = waylay_group_name(offender);
  group = g_hash_table_lookup(keys->by_name, name);
  return waylay_group_fail_at(group, g_hash_table_lookup(group->by_key, "lock"), error);
}

WaylayScenario *
waylay_scenario_file_read(char *text, GError **error)
{
  g_autoptr(WaylayKeys) keys = waylay_keys_parse(text, MAX_ENTRIES, error);
  g_autoptr(WaylayGrid) grid = NULL;
  g_autoptr(WaylayScenario) scenario = NULL;

  if (keys == NULL || !check_version(keys, error) || !check_group_names(keys, error))
    return NULL;
  grid = read_map(keys, error);
  if (grid == NULL || waylay_keys_require(keys, WAYLAY_GROUP_HERO, error) == NULL)
    return NULL;

  scenario = waylay_scenario_new(grid);
  for (guint i = 0; i < keys->groups->len; i++)
    if (!read_group(keys->groups->pdata[i], scenario, error))
      return NULL;
  if (!check_locks(keys, scenario->level, error))
    return NULL;
  scenario->comments = g_hash_table_ref(keys->comments);
  return g_steal_pointer(&scenario);
}
