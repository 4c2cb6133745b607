#include "core/level.h"

#include "core/error.h"
#include "core/property.h"

#include <glib/gi18n.h>

static void
clear_entity(gpointer entity)
{
  waylay_properties_clear(WAYLAY_HOLDER_ENTITY, entity);
}

/* Where @id is, or would be. */
static guint
position_of(const WaylayLevel *level, WaylayId id)
{
  guint low = 0;
  guint high = level->store->len;

  while (low < high) {
    const guint middle = (low + high) / 2;

    if (g_array_index(level->store, WaylayEntity, middle).id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static const WaylayEntity *
list_type(const WaylayLevel *level, WaylayEntityType type, guint *count)
{
  const guint first = position_of(level, WAYLAY_ID(type, 0));

  *count = position_of(level, WAYLAY_ID(type + 1, 0)) - first;
  return level->entities + first;
}

static void
update_views(WaylayLevel *level)
{
  level->n_entities = level->store->len;
  level->entities = &g_array_index(level->store, WaylayEntity, 0);
  level->hero = &level->entities[0];
  level->target = &level->entities[1];
  level->enemies = list_type(level, WAYLAY_ENTITY_ENEMY, &level->n_enemies);
  level->keys = list_type(level, WAYLAY_ENTITY_KEY, &level->n_keys);
  level->doors = list_type(level, WAYLAY_ENTITY_DOOR, &level->n_doors);
  level->loot = list_type(level, WAYLAY_ENTITY_LOOT, &level->n_loot);
}

static WaylayEntity
default_entity(WaylayId id, WaylayCell cell)
{
  WaylayEntity entity = {.id = id, .cell = cell};

  waylay_properties_reset(WAYLAY_HOLDER_ENTITY, id, &entity);
  return entity;
}

/* Takes what @entities hold. */
static WaylayLevel *
level_new_like(const WaylayLevel *model, const WaylayEntity *entities, guint n_entities)
{
  WaylayLevel *level = g_new0(WaylayLevel, 1);

  level->grid = waylay_grid_ref(model->grid);
  waylay_properties_copy(WAYLAY_HOLDER_LEVEL, level, model);
  level->store = g_array_sized_new(FALSE, FALSE, sizeof(WaylayEntity), n_entities);
  g_array_set_clear_func(level->store, clear_entity);
  g_array_append_vals(level->store, entities, n_entities);
  g_atomic_ref_count_init(&level->references);
  update_views(level);
  return level;
}

WaylayLevel *
waylay_level_new(WaylayGrid *grid)
{
  const WaylayEntity entities[] = {default_entity(WAYLAY_HERO, (WaylayCell){0, 0}),
                                   default_entity(WAYLAY_TARGET, (WaylayCell){0, 0})};
  WaylayLevel model = {.grid = grid};

  waylay_properties_reset(WAYLAY_HOLDER_LEVEL, WAYLAY_NO_ID, &model);
  return level_new_like(&model, entities, G_N_ELEMENTS(entities));
}

static WaylayEntity
copy_entity(const WaylayEntity *entity)
{
  WaylayEntity copy = {.id = entity->id, .cell = entity->cell};

  waylay_properties_copy(WAYLAY_HOLDER_ENTITY, &copy, entity);
  return copy;
}

WaylayLevel *
waylay_level_copy(const WaylayLevel *level)
{
  g_autofree WaylayEntity *entities = g_new(WaylayEntity, level->n_entities);

  for (guint i = 0; i < level->n_entities; i++)
    entities[i] = copy_entity(&level->entities[i]);
  return level_new_like(level, entities, level->n_entities);
}

WaylayLevel *
waylay_level_ref(const WaylayLevel *level)
{
  WaylayLevel *held = (WaylayLevel *)level;

  g_atomic_ref_count_inc(&held->references);
  return held;
}

void
waylay_level_unref(const WaylayLevel *level)
{
  WaylayLevel *held = (WaylayLevel *)level;

  if (!g_atomic_ref_count_dec(&held->references))
    return;
  g_array_unref(held->store);
  waylay_grid_unref(held->grid);
  g_free(held);
}

gboolean
waylay_level_is_shared(const WaylayLevel *level)
{
  return !g_atomic_ref_count_compare((gatomicrefcount *)&level->references, 1);
}

gboolean
waylay_entity_equal(const WaylayEntity *a, const WaylayEntity *b)
{
  return a->id == b->id && waylay_cell_equal(a->cell, b->cell) &&
         waylay_properties_equal(WAYLAY_HOLDER_ENTITY, a, b);
}

gboolean
waylay_level_equal(const WaylayLevel *a, const WaylayLevel *b)
{
  if (a == b)
    return TRUE;
  if (a->n_entities != b->n_entities || !waylay_properties_equal(WAYLAY_HOLDER_LEVEL, a, b))
    return FALSE;
  for (guint i = 0; i < a->n_entities; i++)
    if (!waylay_entity_equal(&a->entities[i], &b->entities[i]))
      return FALSE;
  return waylay_grid_equal(a->grid, b->grid);
}

const WaylayEntity *
waylay_level_find(const WaylayLevel *level, WaylayId id)
{
  const guint position = position_of(level, id);

  return position < level->n_entities && level->entities[position].id == id
             ? &level->entities[position]
             : NULL;
}

int
waylay_level_enemy_index(const WaylayLevel *level, WaylayId id)
{
  const WaylayEntity *entity = waylay_level_find(level, id);

  return entity != NULL && waylay_id_type(id) == WAYLAY_ENTITY_ENEMY
             ? (int)(entity - level->enemies)
             : -1;
}

char *
waylay_level_name(const WaylayLevel *level, WaylayId id)
{
  const char *title = _(waylay_entity_type_titles[waylay_id_type(id)]);
  guint count;

  list_type(level, waylay_id_type(id), &count);
  if (count <= 1 && waylay_id_number(id) == 1)
    return g_strdup(title);
  /* Translators: a piece and its number, such as "Enemy 7". */
  return g_strdup_printf(C_("piece", "%s %u"), title, waylay_id_number(id));
}

char *
waylay_level_name_by_kind(const WaylayLevel *level, WaylayId id)
{
  if (waylay_id_type(id) != WAYLAY_ENTITY_ENEMY)
    return waylay_level_name(level, id);
  return g_strdup_printf(C_("piece", "%s %u"),
                         _(waylay_kind_titles[waylay_level_find(level, id)->kind]),
                         waylay_id_number(id));
}

int
waylay_locks_find(const WaylayLocks *locks, const char *name)
{
  for (guint i = 0; i < locks->n_locks; i++)
    if (waylay_lock_equal(locks->names[i], name))
      return (int)i;
  return -1;
}

gboolean
waylay_level_list_locks(const WaylayLevel *level, WaylayLocks *locks, WaylayId *offender,
                        GError **error)
{
  locks->n_locks = 0;
  for (const WaylayEntity *entity = level->keys; entity < level->loot; entity++) {
    if (waylay_locks_find(locks, entity->lock) >= 0)
      continue;
    if (locks->n_locks == WAYLAY_MAX_LOCKS) {
      if (offender != NULL)
        *offender = entity->id;
      return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                         _("a level has at most %d locks, and “%s” is one more"), WAYLAY_MAX_LOCKS,
                         entity->lock);
    }
    locks->names[locks->n_locks++] = entity->lock;
  }
  return TRUE;
}

static gboolean
fail_at_entity(const WaylayLevel *level, WaylayId id, GError **error)
{
  g_autofree char *name = waylay_level_name(level, id);

  g_prefix_error(error, _("%s: "), name);
  return FALSE;
}

gboolean
waylay_level_check(const WaylayLevel *level, GError **error)
{
  WaylayId offender = WAYLAY_NO_ID;
  WaylayLocks locks;

  for (guint i = 0; i < level->n_entities; i++) {
    const WaylayEntity *entity = &level->entities[i];

    if (!waylay_grid_check_cell(level->grid, entity->cell, error) ||
        !waylay_route_check(entity->route, level->grid, error))
      return fail_at_entity(level, entity->id, error);
  }
  return waylay_level_list_locks(level, &locks, &offender, error) ||
         fail_at_entity(level, offender, error);
}

void
waylay_level_set_grid(WaylayLevel *level, WaylayGrid *grid)
{
  g_return_if_fail(!waylay_level_is_shared(level));

  waylay_grid_ref(grid);
  waylay_grid_unref(level->grid);
  level->grid = grid;
}

WaylayGrid *
waylay_level_edit_grid(WaylayLevel *level)
{
  g_assert(!waylay_level_is_shared(level));

  waylay_grid_unshare(&level->grid);
  return level->grid;
}

WaylayEntity *
waylay_level_edit(WaylayLevel *level, WaylayId id)
{
  g_assert(!waylay_level_is_shared(level) && waylay_level_find(level, id) != NULL);

  return &g_array_index(level->store, WaylayEntity, position_of(level, id));
}

void
waylay_entity_set_route(WaylayEntity *entity, WaylayRoute *route)
{
  if (route != NULL)
    waylay_route_ref(route);
  g_clear_pointer(&entity->route, waylay_route_unref);
  entity->route = route;
}

void
waylay_entity_set_lock(WaylayEntity *entity, const char *lock)
{
  GRefString *copy = g_ref_string_new(lock);

  g_clear_pointer(&entity->lock, g_ref_string_release);
  entity->lock = copy;
}

static gboolean
check_room(const WaylayLevel *level, WaylayEntityType type, GError **error)
{
  const WaylayError code = WAYLAY_ERROR_TOO_LARGE;

  if (type == WAYLAY_ENTITY_ENEMY && level->n_enemies == WAYLAY_MAX_ENEMIES)
    return waylay_fail(error, code, _("a level holds at most %d enemies"), WAYLAY_MAX_ENEMIES);
  if (type == WAYLAY_ENTITY_KEY && level->n_keys == WAYLAY_MAX_KEYS)
    return waylay_fail(error, code, _("a level holds at most %d keys"), WAYLAY_MAX_KEYS);
  if (type == WAYLAY_ENTITY_DOOR && level->n_doors == WAYLAY_MAX_DOORS)
    return waylay_fail(error, code, _("a level holds at most %d doors"), WAYLAY_MAX_DOORS);
  if (type == WAYLAY_ENTITY_LOOT && level->n_loot == WAYLAY_MAX_LOOT)
    return waylay_fail(error, code, _("a level holds at most %d pieces of loot"), WAYLAY_MAX_LOOT);
  return TRUE;
}

/* Takes what @entity holds. */
static WaylayEntity *
insert(WaylayLevel *level, WaylayEntity entity, GError **error)
{
  const guint position = position_of(level, entity.id);

  g_assert(!waylay_level_is_shared(level) && waylay_level_find(level, entity.id) == NULL);
  g_assert(waylay_id_type(entity.id) >= WAYLAY_ENTITY_ENEMY);

  if (!check_room(level, waylay_id_type(entity.id), error)) {
    clear_entity(&entity);
    return NULL;
  }
  g_array_insert_val(level->store, position, entity);
  update_views(level);
  return &g_array_index(level->store, WaylayEntity, position);
}

/* One past the highest, so that a new entity comes last; failing that, the first gap. */
static WaylayId
next_id(const WaylayLevel *level, WaylayEntityType type)
{
  guint count;
  const WaylayEntity *entities = list_type(level, type, &count);
  WaylayId id = WAYLAY_ID(type, 1);

  if (count > 0 && waylay_id_number(entities[count - 1].id) < WAYLAY_MAX_NUMBER)
    return entities[count - 1].id + 1;
  while (waylay_level_find(level, id) != NULL)
    id++;
  return id;
}

WaylayEntity *
waylay_level_add(WaylayLevel *level, WaylayEntityType type, WaylayCell cell, GError **error)
{
  return waylay_level_add_as(level, next_id(level, type), cell, error);
}

WaylayEntity *
waylay_level_add_as(WaylayLevel *level, WaylayId id, WaylayCell cell, GError **error)
{
  return insert(level, default_entity(id, cell), error);
}

WaylayEntity *
waylay_level_add_like(WaylayLevel *level, const WaylayEntity *model, GError **error)
{
  WaylayEntity copy = copy_entity(model);

  copy.id = next_id(level, waylay_id_type(model->id));
  return insert(level, copy, error);
}

void
waylay_level_remove(WaylayLevel *level, WaylayId id)
{
  g_return_if_fail(!waylay_level_is_shared(level) && waylay_level_find(level, id) != NULL);
  g_return_if_fail(waylay_id_type(id) >= WAYLAY_ENTITY_ENEMY);

  g_array_remove_index(level->store, position_of(level, id));
  update_views(level);
}
