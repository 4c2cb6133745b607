/* Writing a scenario file. The table of properties says which keys each group has. */
#include "io/scenario/key-writer.h"
#include "io/scenario/layout.h"
#include "io/scenario/scenario-file.h"

/* Readers of format 1 looked for no higher number. */
#define LAST_ENEMY_OF_FORMAT_1 (WAYLAY_MAX_ENEMIES + 1)

typedef struct {
  const WaylayScenario *scenario;
  WaylayKeyWriter *keys;
  int version;
} Writing;

/* The format that the values of entity @id need, or for WAYLAY_NO_ID those of the scenario. */
static int
version_for_properties(const WaylayScenario *scenario, WaylayId id)
{
  int version = 1;

  WAYLAY_FOR_EACH_PROPERTY (property)
    if (property->since > version && waylay_property_belongs(property, id) &&
        !waylay_property_is_default(property, waylay_scenario_get_record(scenario, property, id)))
      version = property->since;
  return version;
}

static gboolean
is_of_format_1(const WaylayEntity *entity)
{
  return entity->id <= WAYLAY_ID(WAYLAY_ENTITY_ENEMY, LAST_ENEMY_OF_FORMAT_1) &&
         entity->kind <= WAYLAY_KIND_GUARD;
}

static int
choose_version(const WaylayScenario *scenario)
{
  const WaylayLevel *level = scenario->level;
  const WaylayCensus census = waylay_grid_census(level->grid);
  int version = version_for_properties(scenario, WAYLAY_NO_ID);

  if (census.cover > 0 || census.water > 0 || scenario->lesson != NULL)
    version = MAX(version, 2);
  for (guint i = 0; i < level->n_entities; i++) {
    const int needed = version_for_properties(scenario, level->entities[i].id);

    version = MAX(version, needed);
    if (!is_of_format_1(&level->entities[i]))
      version = MAX(version, 2);
  }
  return version;
}

static void
write_cell(const Writing *writing, const char *key, WaylayCell cell)
{
  waylay_key_writer_printf(writing->keys, key, "%d,%d", cell.x, cell.y);
}

static void
write_properties(const Writing *writing, const char *group, WaylayId id)
{
  WAYLAY_FOR_EACH_PROPERTY (property) {
    g_autofree char *value = NULL;

    if (!waylay_group_holds(group, id, property) || property->since > writing->version)
      continue;
    value = waylay_property_format(property,
                                   waylay_scenario_get_record(writing->scenario, property, id));
    if (*value != '\0')
      waylay_key_writer_put(writing->keys, property->name, value);
  }
}

static void
write_entities(const Writing *writing)
{
  const WaylayLevel *level = writing->scenario->level;

  waylay_key_writer_begin_group(writing->keys, WAYLAY_GROUP_HERO);
  write_cell(writing, "cell", level->hero->cell);
  write_cell(writing, "target", level->target->cell);
  write_properties(writing, WAYLAY_GROUP_HERO, WAYLAY_HERO);

  for (const WaylayEntity *entity = level->enemies; entity < level->entities + level->n_entities;
       entity++) {
    g_autofree char *group = waylay_group_name(entity->id);

    waylay_key_writer_begin_group(writing->keys, group);
    write_cell(writing, "cell", entity->cell);
    write_properties(writing, group, entity->id);
  }
}

static void
write_lesson(WaylayKeyWriter *keys, const WaylayLesson *lesson)
{
  waylay_key_writer_begin_group(keys, WAYLAY_GROUP_LESSON);
  for (const char *const *key = waylay_lesson_keys; *key != NULL; key++) {
    g_autofree char *value = waylay_lesson_format(lesson, *key);

    if (value != NULL)
      waylay_key_writer_put(keys, *key, value);
  }
}

static void
write_map(WaylayKeyWriter *keys, const WaylayGrid *grid)
{
  g_autofree char *symbols = g_malloc0((gsize)grid->width + 1);

  waylay_key_writer_begin_group(keys, WAYLAY_GROUP_MAP);
  waylay_key_writer_printf(keys, "width", "%d", grid->width);
  waylay_key_writer_printf(keys, "height", "%d", grid->height);
  for (int y = 0; y < grid->height; y++) {
    g_autofree char *key = g_strdup_printf(WAYLAY_ROW_KEY, y);
    const guint8 *row = waylay_grid_row(grid, y);

    for (int x = 0; x < grid->width; x++)
      symbols[x] = waylay_grounds[row[x]].symbol;
    waylay_key_writer_put(keys, key, symbols);
  }
}

GBytes *
waylay_scenario_file_write(const WaylayScenario *scenario, GError **error)
{
  Writing writing;

  if (!waylay_level_check(scenario->level, error))
    return NULL;
  writing =
      (Writing){scenario, waylay_key_writer_new(scenario->comments), choose_version(scenario)};

  waylay_key_writer_begin_group(writing.keys, WAYLAY_GROUP_HEAD);
  waylay_key_writer_printf(writing.keys, "version", "%d", writing.version);
  if (scenario->description != NULL)
    waylay_key_writer_put(writing.keys, "description", scenario->description);
  waylay_key_writer_begin_group(writing.keys, WAYLAY_GROUP_RULES);
  write_properties(&writing, WAYLAY_GROUP_RULES, WAYLAY_NO_ID);
  write_entities(&writing);
  if (scenario->lesson != NULL)
    write_lesson(writing.keys, scenario->lesson);
  write_map(writing.keys, scenario->level->grid);
  return waylay_key_writer_finish(writing.keys);
}
