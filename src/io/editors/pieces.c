#include "io/editors/pieces.h"

#include "core/notices.h"
#include "io/editors/routes.h"
#include "io/editors/words.h"
#include "io/text.h"

#include <glib/gi18n.h>

/* Something that may happen a great many times, and gets one notice. */
typedef struct {
  guint count;
  WaylayCell first;
} Tally;

struct WaylayPieces {
  WaylayLayout *layout;
  WaylayImport *import;
  WaylayLinks *links;
  Tally cleared;
  Tally off_map;
  Tally unlocked;
  Tally nameless;
  gboolean guessed_a_lock; /* some key was named for its type */
};

WaylayPieces *
waylay_pieces_new(WaylayLayout *layout, WaylayImport *import)
{
  WaylayPieces *pieces = g_new0(WaylayPieces, 1);

  pieces->layout = layout;
  pieces->import = import;
  pieces->links = waylay_links_new(layout);
  return pieces;
}

void
waylay_pieces_free(WaylayPieces *pieces)
{
  waylay_links_free(pieces->links);
  g_free(pieces);
}

static void
count(Tally *tally, WaylayCell cell)
{
  if (tally->count++ == 0)
    tally->first = cell;
}

static void
clear_cell(WaylayPieces *pieces, WaylayCell cell)
{
  WaylayGrid *grid = waylay_level_edit_grid(waylay_import_edit_level(pieces->import));

  if (waylay_grid_is_free(grid, cell))
    return;
  waylay_grid_set(grid, cell, WAYLAY_FLOOR);
  count(&pieces->cleared, cell);
}

/* "KeyA" for the symbol "object:KeyA". A layer or a number is no type. */
static const char *
name_type(const WaylayObject *key)
{
  const char *symbol = key->meaning.piece.symbol;
  const char *type = symbol != NULL ? strchr(symbol, ':') + 1 : "";

  return type[strspn(type, G_CSET_DIGITS)] == '\0' || g_str_has_prefix(symbol, "layer:")
             ? WAYLAY_DEFAULT_LOCK
             : type;
}

static const char *
name_own_lock(const WaylayObject *object)
{
  const WaylayFieldValue *lock = waylay_fields_find(object->fields, "lock");
  const char *locked = waylay_fields_get(object->fields, "locked");

  if (lock != NULL && lock->type == WAYLAY_FIELD_TEXT)
    return lock->value;
  if (object->meaning.piece.role == WAYLAY_ROLE_KEY)
    return name_type(object);
  return (lock != NULL && waylay_words_affirm(lock->value)) ||
                 (locked != NULL && waylay_words_affirm(locked))
             ? WAYLAY_DEFAULT_LOCK
             : NULL;
}

/* NULL for a door that has none. A door may point at its key rather than name it. */
static const char *
name_lock(const WaylayPieces *pieces, const WaylayObject *object)
{
  const WaylayFieldValue *lock = waylay_fields_find(object->fields, "lock");
  const WaylayObject *key = lock != NULL && lock->type == WAYLAY_FIELD_REFERENCE
                                ? waylay_links_follow(pieces->links, lock)
                                : NULL;

  return name_own_lock(key != NULL && key->meaning.piece.role == WAYLAY_ROLE_KEY ? key : object);
}

static gboolean
apply_settings(const WaylayPieces *pieces, const WaylayObject *object, WaylayEntity *entity,
               GError **error)
{
  const char *direction = waylay_fields_get(object->fields, WAYLAY_FIELD_DIRECTION);

  if (direction != NULL && waylay_id_type(entity->id) == WAYLAY_ENTITY_ENEMY)
    entity->heading = (WaylayHeading)waylay_words_read_heading(direction);
  WAYLAY_FOR_EACH_PROPERTY (property) {
    /* One that makes no difference to this kind is kept if it can be, and is never a fault. */
    const gboolean matters = waylay_property_applies(property, entity);

    if (!waylay_property_belongs(property, entity->id))
      continue;
    if (property->type == WAYLAY_PROPERTY_LOCK &&
        !waylay_property_parse(property, entity, name_lock(pieces, object), error))
      return FALSE;
    if (waylay_property_is_int(property) &&
        !waylay_fields_apply(object->fields, property->name, property, entity,
                             matters ? error : NULL) &&
        matters)
      return FALSE;
  }
  return TRUE;
}

/* The id that @object asks for, if that is free: a copy made in the editor has its model's. */
static WaylayId
find_own_id(const WaylayLevel *level, const WaylayObject *object, WaylayEntityType type)
{
  const char *text = waylay_fields_get(object->fields, WAYLAY_FIELD_NUMBER);
  int number = 0;

  if (type < WAYLAY_ENTITY_ENEMY || text == NULL ||
      !waylay_text_parse_int(text, 1, WAYLAY_MAX_NUMBER, &number, NULL) ||
      waylay_level_find(level, WAYLAY_ID(type, number)) != NULL)
    return WAYLAY_NO_ID;
  return WAYLAY_ID(type, number);
}

static gboolean
place_at(WaylayPieces *pieces, const WaylayObject *object, WaylayRole role, WaylayCell cell,
         WaylayRoute *route, GError **error)
{
  WaylayLevel *level = waylay_import_edit_level(pieces->import);
  const WaylayEntityType type = waylay_role_entity_type(role);
  const WaylayId id = find_own_id(level, object, type);
  WaylayEntity *entity = NULL;

  if (!waylay_grid_contains(level->grid, cell)) {
    count(&pieces->off_map, cell);
    return TRUE;
  }
  if (id != WAYLAY_NO_ID)
    entity = waylay_level_add_as(level, id, cell, error);
  else if (!waylay_import_place(pieces->import, role, cell, &entity, error))
    return FALSE;
  if (entity == NULL)
    return id == WAYLAY_NO_ID; /* a second hero or target is no fault */
  if (type == WAYLAY_ENTITY_ENEMY) {
    entity->kind = waylay_role_kind(role);
    waylay_entity_set_route(entity, route);
  }
  clear_cell(pieces, cell);
  return apply_settings(pieces, object, entity, error);
}

static gboolean
place_door(WaylayPieces *pieces, const WaylayObject *object, GError **error)
{
  WaylayLayout *layout = pieces->layout;
  g_autoptr(GArray) strips =
      waylay_shape_cover(&object->shape, layout->width, layout->height, &layout->budget);
  const WaylayCell centre = waylay_cell_under(waylay_shape_centre(&object->shape));
  const gboolean is_locked = name_lock(pieces, object) != NULL;

  if (!waylay_layout_spend(layout, 0, error))
    return FALSE;
  if (!is_locked || strips->len == 0)
    count(is_locked ? &pieces->off_map : &pieces->unlocked, centre);
  for (guint i = 0; i < strips->len; i++) {
    const WaylayStrip strip = g_array_index(strips, WaylayStrip, i);

    for (WaylayCell cell = {strip.left, strip.y}; cell.x < strip.right; cell.x++) {
      clear_cell(pieces, cell);
      if (is_locked && !place_at(pieces, object, WAYLAY_ROLE_DOOR, cell, NULL, error))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
place_enemy(WaylayPieces *pieces, const WaylayObject *object, GError **error)
{
  const WaylayRoleClaim *claim = &object->meaning.piece;
  const GArray *points = object->shape.points;
  const WaylayVector start =
      points != NULL ? g_array_index(points, WaylayVector, 0) : waylay_shape_centre(&object->shape);
  g_autoptr(WaylayRoute) route = NULL;
  WaylayRole role = claim->role;

  if (!waylay_links_read_route(pieces->links, object, &route, error))
    return FALSE;
  if (route != NULL && claim->may_patrol) {
    role = WAYLAY_ROLE_PATROL;
    waylay_symbols_set(pieces->import->loaded->symbols, claim->symbol, role);
  }
  return place_at(pieces, object, role, waylay_cell_under(start), route, error);
}

gboolean
waylay_pieces_place(WaylayPieces *pieces, const WaylayObject *object, GError **error)
{
  const WaylayRole role = object->meaning.piece.role;
  gboolean placed;

  if (waylay_links_is_route(pieces->links, object))
    return TRUE;
  if (object->is_nameless && object->meaning.piece.by == WAYLAY_BY_NOBODY &&
      object->meaning.ground.by == WAYLAY_BY_NOBODY)
    count(&pieces->nameless, waylay_cell_under(waylay_shape_centre(&object->shape)));
  if (!waylay_claim_holds(&object->meaning.piece))
    return TRUE;
  pieces->guessed_a_lock |=
      role == WAYLAY_ROLE_KEY && waylay_fields_find(object->fields, "lock") == NULL;
  if (role == WAYLAY_ROLE_DOOR)
    placed = place_door(pieces, object, error);
  else if (waylay_role_entity_type(role) == WAYLAY_ENTITY_ENEMY)
    placed = place_enemy(pieces, object, error);
  else
    placed = place_at(pieces, object, role, waylay_cell_under(waylay_shape_centre(&object->shape)),
                      NULL, error);
  return placed || waylay_error_at_object(object, error);
}

/* Moves each stop that nobody can stand on to the nearest cell that they can. */
static void
rescue_stops(WaylayLevel *level, const WaylayEntity *enemy, Tally *moved)
{
  const WaylayGrid *grid = level->grid;
  g_autoptr(WaylayRoute) route = waylay_route_new(enemy->route->stops, enemy->route->n_stops);

  for (WaylayStop *stop = route->stops; stop < route->stops + route->n_stops; stop++) {
    const WaylayCell near = {CLAMP(stop->cell.x, 0, grid->width - 1),
                             CLAMP(stop->cell.y, 0, grid->height - 1)};

    if (waylay_grid_is_free(grid, stop->cell))
      continue;
    count(moved, stop->cell);
    waylay_grid_find_free(grid, near, NULL, 0, &stop->cell);
  }
  waylay_entity_set_route(waylay_level_edit(level, enemy->id), route);
}

static void
give_notices(const WaylayPieces *pieces, Tally moved)
{
  GPtrArray *notices = pieces->import->loaded->notices;
  Tally tally = pieces->cleared;

  if (tally.count > 0)
    waylay_notices_add(notices,
                       ngettext("%u cell under a piece was made floor, at (%d, %d).",
                                "%u cells under pieces were made floor, the first at (%d, %d).",
                                tally.count),
                       tally.count, tally.first.x, tally.first.y);
  tally = pieces->off_map;
  if (tally.count > 0)
    waylay_notices_add(
        notices,
        ngettext("%u piece is off the map and was left out, at (%d, %d).",
                 "%u pieces are off the map and were left out, the first at (%d, %d).",
                 tally.count),
        tally.count, tally.first.x, tally.first.y);
  tally = pieces->unlocked;
  if (tally.count > 0)
    waylay_notices_add(notices,
                       ngettext("%u door has no lock and so is floor, at (%d, %d).",
                                "%u doors have no lock and so are floor, the first at (%d, %d).",
                                tally.count),
                       tally.count, tally.first.x, tally.first.y);
  tally = pieces->nameless;
  if (tally.count > 0)
    waylay_notices_add(
        notices,
        ngettext("%u object has no name or class and was left out, at (%d, %d).",
                 "%u objects have no name or class and were left out, the first at (%d, %d).",
                 tally.count),
        tally.count, tally.first.x, tally.first.y);
  if (moved.count > 0)
    waylay_notices_add(
        notices,
        ngettext("%u stop was moved to the nearest free cell, from (%d, %d).",
                 "%u stops were moved to the nearest free cells, the first from (%d, %d).",
                 moved.count),
        moved.count, moved.first.x, moved.first.y);
}

static gboolean
has_key(const WaylayLevel *level, const char *lock)
{
  for (guint i = 0; i < level->n_keys; i++)
    if (waylay_lock_equal(level->keys[i].lock, lock))
      return TRUE;
  return FALSE;
}

/* A key that is named for its type may not have the lock that was meant. */
static void
mention_keyless(const WaylayLevel *level, const WaylayLocks *locks, GPtrArray *notices)
{
  for (guint i = 0; i < locks->n_locks && level->n_keys > 0; i++)
    if (!has_key(level, locks->names[i]))
      waylay_notices_add(notices, _("No key has the lock “%s”; the first key has “%s”."),
                         locks->names[i], level->keys[0].lock);
}

gboolean
waylay_pieces_finish(WaylayPieces *pieces, GError **error)
{
  WaylayLevel *level = waylay_import_edit_level(pieces->import);
  WaylayLocks locks;
  Tally moved = {0};

  for (guint i = 0; i < level->n_enemies; i++)
    if (level->enemies[i].route != NULL)
      rescue_stops(level, &level->enemies[i], &moved);
  give_notices(pieces, moved);
  if (!waylay_level_list_locks(level, &locks, NULL, error))
    return FALSE;
  if (pieces->guessed_a_lock)
    mention_keyless(level, &locks, pieces->import->loaded->notices);
  return TRUE;
}
