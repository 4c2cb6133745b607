#include "io/scenario-file.h"

#include "core/error.h"
#include "core/parse.h"
#include "io/keys.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define FORMAT_VERSION 1
#define GROUP_WAYLAY "Waylay"
#define GROUP_MAP "Map"
#define MAX_ENTRIES (2 * WAYLAY_MAX_SIDE)
#define KIND_SIZE G_SIZEOF_MEMBER(WaylayEnemySpec, kind)

typedef enum {
  FIELD_CELL, /* the only type that has no default */
  FIELD_NUMBER,
  FIELD_CHOICE,
  FIELD_KIND,
} FieldType;

/* One key and the struct member that it holds. The same tables drive reading and writing. */
typedef struct {
  const char *key;
  FieldType type;
  gsize offset;
  int min;
  int max;
  const char *const *names;
} Field;

#define SCENARIO(member) .offset = offsetof(WaylayScenario, member)
#define ENEMY(member) .offset = offsetof(WaylayEnemySpec, member)

/* A choice is stored through an int. */
G_STATIC_ASSERT(sizeof(WaylayDiagonal) == sizeof(int));

static const Field rules_fields[] = {
    {"diagonal", FIELD_CHOICE, SCENARIO(diagonal), .names = waylay_diagonal_names},
    {"reach", FIELD_NUMBER, SCENARIO(reach), .max = WAYLAY_MAX_RANGE},
    {"budget", FIELD_NUMBER, SCENARIO(budget), .min = 1, .max = WAYLAY_MAX_BUDGET},
    {"memory", FIELD_NUMBER, SCENARIO(memory), .min = WAYLAY_MIN_SOLVER_MB,
     .max = WAYLAY_MAX_SOLVER_MB},
    {0},
};

static const Field hero_fields[] = {
    {"cell", FIELD_CELL, SCENARIO(hero)},
    {"target", FIELD_CELL, SCENARIO(target)},
    {"pace", FIELD_NUMBER, SCENARIO(hero_pace), .min = 1, .max = WAYLAY_MAX_PACE},
    {"strategy", FIELD_CHOICE, SCENARIO(strategy), .names = waylay_strategy_names},
    {"aim", FIELD_CHOICE, SCENARIO(aim), .names = waylay_aim_names},
    {"radius", FIELD_NUMBER, SCENARIO(radius), .max = WAYLAY_MAX_RANGE},
    {"weight", FIELD_NUMBER, SCENARIO(weight), .max = WAYLAY_MAX_WEIGHT},
    {0},
};

static const Field enemy_fields[] = {
    {"cell", FIELD_CELL, ENEMY(cell)},
    {"kind", FIELD_KIND, ENEMY(kind)},
    {"heading", FIELD_CHOICE, ENEMY(heading), .names = waylay_heading_names},
    {"pace", FIELD_NUMBER, ENEMY(pace), .min = 1, .max = WAYLAY_MAX_PACE},
    {"sight", FIELD_NUMBER, ENEMY(sight), .max = WAYLAY_MAX_RANGE},
    {"patience", FIELD_NUMBER, ENEMY(patience), .max = WAYLAY_MAX_PATIENCE},
    {0},
};

static char *
name_enemy_group(guint enemy)
{
  return g_strdup_printf("Enemy %u", enemy + 1);
}

/* Always four digits, so that rows line up and keep their names when the map grows. */
static char *
name_row_key(int y)
{
  return g_strdup_printf("row%04d", y);
}

static gboolean
parse_kind(const char *text, char *kind, GError **error)
{
  g_autofree char *name = g_ascii_strdown(text, -1);
  const gsize length = strlen(name);

  if (length == 0 || length >= KIND_SIZE || strspn(name, G_CSET_a_2_z "-") != length)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("“%s” is not a kind of enemy: write a short name such as %s"), text,
                       WAYLAY_DEFAULT_KIND);
  g_strlcpy(kind, name, KIND_SIZE);
  return TRUE;
}

static gboolean
parse_field(const Field *field, const char *value, const WaylayGrid *grid, void *member,
            GError **error)
{
  g_autofree char *text = waylay_text_excerpt(value, -1);

  switch (field->type) {
  case FIELD_CELL:
    return waylay_parse_cell(text, member, error) &&
           waylay_grid_check_cell(grid, *(WaylayCell *)member, error);
  case FIELD_NUMBER:
    return waylay_parse_int(text, field->min, field->max, member, error);
  case FIELD_CHOICE:
    *(int *)member = waylay_parse_name(text, field->names, error);
    return *(int *)member >= 0;
  case FIELD_KIND:
    return parse_kind(text, member, error);
  }
  g_return_val_if_reached(FALSE);
}

static gboolean
read_group(WaylayKeys *keys, const char *group, const Field *fields, const WaylayGrid *grid,
           void *record, GError **error)
{
  for (const Field *field = fields; field->key != NULL; field++) {
    g_autofree char *value = NULL;

    if (field->type != FIELD_CELL && !waylay_keys_has(keys, group, field->key))
      continue;
    value = waylay_keys_get(keys, group, field->key, error);
    if (value == NULL)
      return FALSE;
    if (!parse_field(field, value, grid, (char *)record + field->offset, error))
      return waylay_keys_blame(keys, group, field->key, error);
  }
  return TRUE;
}

static gboolean
read_count(WaylayKeys *keys, const char *group, const char *key, int *count, GError **error)
{
  g_autofree char *value = waylay_keys_get(keys, group, key, error);

  return value != NULL && (waylay_text_parse_int(value, 1, G_MAXINT, count, error) ||
                           waylay_keys_blame(keys, group, key, error));
}

static gboolean
check_version(WaylayKeys *keys, GError **error)
{
  int version = 0;

  if (!read_count(keys, GROUP_WAYLAY, "version", &version, error))
    return FALSE;
  if (version > FORMAT_VERSION)
    return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED,
                       _("this scenario needs a newer Waylay: its format is version %d, and this "
                         "program reads up to version %d"),
                       version, FORMAT_VERSION);
  return TRUE;
}

static gboolean
read_row(WaylayKeys *keys, WaylayGrid *grid, int y, GError **error)
{
  const char *legend = waylay_symbol_legend();
  g_autofree char *key = name_row_key(y);
  g_autofree char *row = waylay_keys_get(keys, GROUP_MAP, key, error);

  return row != NULL && (waylay_text_read_row(row, grid, y, waylay_symbol_ground, legend, error) ||
                         waylay_keys_blame(keys, GROUP_MAP, key, error));
}

static WaylayGrid *
read_map(WaylayKeys *keys, GError **error)
{
  g_autoptr(WaylayGrid) grid = NULL;
  int width = 0;
  int height = 0;

  if (!read_count(keys, GROUP_MAP, "width", &width, error) ||
      !read_count(keys, GROUP_MAP, "height", &height, error) ||
      !waylay_grid_check_size(width, height, error))
    return NULL;

  grid = waylay_grid_new(width, height);
  for (int y = 0; y < height; y++)
    if (!read_row(keys, grid, y, error))
      return NULL;
  return g_steal_pointer(&grid);
}

static gboolean
read_description(WaylayKeys *keys, WaylayScenario *scenario, GError **error)
{
  if (!waylay_keys_has(keys, GROUP_WAYLAY, "description"))
    return TRUE;
  scenario->description = waylay_keys_get(keys, GROUP_WAYLAY, "description", error);
  return scenario->description != NULL;
}

/* Numbers may have gaps, so that an enemy can be deleted by hand. */
static gboolean
read_enemies(WaylayKeys *keys, WaylayScenario *scenario, GError **error)
{
  for (guint i = 0; i <= WAYLAY_MAX_ENEMIES; i++) {
    g_autofree char *group = name_enemy_group(i);
    WaylayEnemySpec *enemy;

    if (!waylay_keys_has(keys, group, NULL))
      continue;
    enemy = waylay_scenario_add_enemy(scenario, (WaylayCell){0, 0}, error);
    if (enemy == NULL)
      return waylay_keys_blame(keys, group, NULL, error);
    if (!read_group(keys, group, enemy_fields, scenario->grid, enemy, error))
      return FALSE;
  }
  return TRUE;
}

WaylayScenario *
waylay_scenario_file_read(char *text, GError **error)
{
  g_autoptr(WaylayKeys) keys = waylay_keys_new(text, MAX_ENTRIES, error);
  g_autoptr(WaylayGrid) grid = NULL;
  g_autoptr(WaylayScenario) scenario = NULL;

  if (keys == NULL || !check_version(keys, error))
    return NULL;
  grid = read_map(keys, error);
  if (grid == NULL)
    return NULL;

  scenario = waylay_scenario_new(grid);
  if (!read_description(keys, scenario, error) ||
      !read_group(keys, "Rules", rules_fields, grid, scenario, error) ||
      !read_group(keys, "Hero", hero_fields, grid, scenario, error) ||
      !read_enemies(keys, scenario, error) || !waylay_keys_check_all_known(keys, error))
    return NULL;
  return g_steal_pointer(&scenario);
}

static char *
format_field(const Field *field, const void *member)
{
  const WaylayCell *cell = member;
  const int *number = member;

  switch (field->type) {
  case FIELD_CELL:
    return g_strdup_printf("%d,%d", cell->x, cell->y);
  case FIELD_NUMBER:
    return g_strdup_printf("%d", *number);
  case FIELD_CHOICE:
    return g_strdup(field->names[*number]);
  case FIELD_KIND:
    return g_strdup(member);
  }
  g_return_val_if_reached(NULL);
}

static void
write_group(GKeyFile *file, const char *group, const Field *fields, const void *record)
{
  for (const Field *field = fields; field->key != NULL; field++) {
    g_autofree char *value = format_field(field, (const char *)record + field->offset);

    g_key_file_set_value(file, group, field->key, value);
  }
}

/* Reading drops the spaces that end a line, so the last one is escaped like a leading one. */
static void
write_description(GKeyFile *file, const char *description)
{
  g_autofree char *escaped = NULL;
  g_autofree char *guarded = NULL;
  int last;

  g_key_file_set_string(file, GROUP_WAYLAY, "description", description);
  escaped = g_key_file_get_value(file, GROUP_WAYLAY, "description", NULL);
  last = (int)strlen(escaped) - 1;
  if (last < 0 || (escaped[last] != ' ' && escaped[last] != '\t'))
    return;
  guarded = g_strdup_printf("%.*s\\%c", last, escaped, escaped[last] == ' ' ? 's' : 't');
  g_key_file_set_value(file, GROUP_WAYLAY, "description", guarded);
}

static void
write_map(GKeyFile *file, const WaylayGrid *grid)
{
  g_key_file_set_integer(file, GROUP_MAP, "width", grid->width);
  g_key_file_set_integer(file, GROUP_MAP, "height", grid->height);
  for (int y = 0; y < grid->height; y++) {
    g_autofree char *key = name_row_key(y);
    g_autoptr(GString) row = g_string_new(NULL);

    waylay_text_append_row(row, grid, y, WAYLAY_SYMBOLS, '\0');
    g_key_file_set_value(file, GROUP_MAP, key, row->str);
  }
}

GBytes *
waylay_scenario_file_write(const WaylayScenario *scenario)
{
  g_autoptr(GKeyFile) file = g_key_file_new();
  gsize length = 0;
  char *text;

  g_key_file_set_integer(file, GROUP_WAYLAY, "version", FORMAT_VERSION);
  if (scenario->description != NULL)
    write_description(file, scenario->description);
  write_group(file, "Rules", rules_fields, scenario);
  write_group(file, "Hero", hero_fields, scenario);
  for (guint i = 0; i < scenario->n_enemies; i++) {
    g_autofree char *group = name_enemy_group(i);

    write_group(file, group, enemy_fields, &scenario->enemies[i]);
  }
  write_map(file, scenario->grid);

  text = g_key_file_to_data(file, &length, NULL);
  return g_bytes_new_take(text, length);
}
