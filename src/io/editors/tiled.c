/* Tiled's maps, in XML and in JSON. */
#include "io/editors/editors.h"

#include "io/editors/build.h"
#include "io/editors/routes.h"
#include "io/editors/tiled-file.h"
#include "io/editors/tiled-map.h"
#include "io/editors/tmx-writer.h"

#include <glib/gi18n.h>

#define PROBED_BYTES 1024 /* within which XML has its first element */

/* Tiles are offered one by one where there are few, or no layers to tell them apart. */
#define FEW_TILES 32
#define MANY_TILES 512

static gboolean
gather_objects(WaylayTiledMap *map, GError **error)
{
  for (guint i = 0; i < map->layers->len; i++) {
    WaylayTiledLayer *layer = map->layers->pdata[i];

    if (waylay_element_is(layer->element, "objectgroup") &&
        !waylay_tiled_read_objects(map, layer, error))
      return waylay_error_at_layer(layer->name, error);
    for (WaylayTiledLayer *holder = layer; holder != NULL; holder = holder->group)
      holder->count += layer->tiles != NULL ? layer->tiles->count : layer->n_objects;
  }
  return TRUE;
}

static gboolean
describe_layer(WaylayTiledMap *map, WaylayTiledLayer *layer, GError **error)
{
  g_autoptr(WaylayFields) fields = waylay_fields_new();
  const char *class = waylay_element_get(layer->element, "class", NULL);

  waylay_tiled_read_fields(layer->element, map->import, fields);
  if (!waylay_meaning_state(&layer->meaning, WAYLAY_SYMBOL_LAYER,
                            waylay_fields_get(fields, WAYLAY_FIELD_ROLE), error))
    return waylay_error_at_layer(layer->name, error);
  waylay_meaning_add(&layer->meaning, map->import,
                     (WaylayName){WAYLAY_SYMBOL_LAYER, class, layer->count, TRUE});
  waylay_meaning_add(&layer->meaning, map->import,
                     (WaylayName){WAYLAY_SYMBOL_LAYER, layer->name, layer->count,
                                  waylay_element_is(layer->element, "imagelayer")});
  if (layer->group != NULL)
    waylay_meaning_enclose(&layer->meaning, &layer->group->meaning);
  if (layer->tiles != NULL)
    layer->tiles->meaning = layer->meaning;
  return TRUE;
}

static gboolean
describe_tiles(WaylayTiledMap *map, GError **error)
{
  g_autoptr(GPtrArray) tiles = waylay_tiles_list(map->tiles);
  const gboolean are_listed = tiles->len <= (map->layout->layers->len > 1 ? FEW_TILES : MANY_TILES);

  for (guint i = 0; i < tiles->len; i++)
    if (!waylay_library_describe(map->library, tiles->pdata[i], error))
      return FALSE;
  waylay_library_admit_all(map->library);
  /* Their numbers come last, since they say the least. */
  for (guint i = 0; i < tiles->len; i++) {
    WaylayTile *tile = tiles->pdata[i];

    waylay_meaning_add(&tile->meaning, map->import,
                       (WaylayName){WAYLAY_SYMBOL_TILE, strchr(tile->symbol, ':') + 1, tile->count,
                                    !are_listed || tile->number > WAYLAY_TILE_NUMBER_MASK});
  }
  return TRUE;
}

/* By its own names. It inherits later, so that its symbols are listed before those of the tiles. */
static gboolean
name_object(WaylayTiledMap *map, const WaylayPlacement *placement, GError **error)
{
  WaylayObject *object = placement->object;

  if (!waylay_meaning_state(&object->meaning, WAYLAY_SYMBOL_OBJECT,
                            waylay_fields_get(object->fields, WAYLAY_FIELD_ROLE), error))
    return waylay_error_at_object(object, error);
  waylay_meaning_add(&object->meaning, map->import,
                     (WaylayName){WAYLAY_SYMBOL_OBJECT, placement->class, 1, FALSE});
  if (placement->class == NULL || object->name == NULL ||
      g_ascii_strcasecmp(placement->class, object->name) != 0)
    waylay_meaning_add(
        &object->meaning, map->import,
        (WaylayName){WAYLAY_SYMBOL_OBJECT, object->name, 1, placement->class != NULL});
  return TRUE;
}

static void
inherit(const WaylayTiledMap *map, const WaylayTiledLayer *layer, const WaylayPlacement *placement)
{
  WaylayObject *object = placement->object;
  const WaylayTile *tile = waylay_tiles_find(map->tiles, placement->tile);
  g_autoptr(WaylayFields) own = object->fields;

  object->fields = waylay_fields_new();
  waylay_tiled_read_fields(waylay_library_find_class(map->library, placement->class), map->import,
                           object->fields);
  if (tile != NULL) {
    waylay_fields_update(object->fields, tile->fields);
    waylay_meaning_inherit(&object->meaning, &tile->meaning);
  }
  waylay_fields_update(object->fields, own);
  waylay_meaning_enclose(&object->meaning, &layer->meaning);
}

static WaylayPlacement *
get_placement(const WaylayTiledMap *map, const WaylayTiledLayer *layer, guint position)
{
  return &g_array_index(map->placements, WaylayPlacement, layer->first_object + position);
}

static gboolean
name_objects(WaylayTiledMap *map, GError **error)
{
  g_autoptr(WaylayLinks) links = waylay_links_new(map->layout);

  for (guint i = 0; i < map->layers->len; i++) {
    const WaylayTiledLayer *layer = map->layers->pdata[i];
    const WaylayRoleClaim *claim = &layer->meaning.piece;
    /* Such as the escape that the Tiled extension draws. */
    const gboolean is_disowned = claim->by == WAYLAY_BY_FILE && claim->role == WAYLAY_ROLE_IGNORE;

    for (guint k = 0; k < layer->n_objects; k++) {
      const WaylayPlacement *placement = get_placement(map, layer, k);

      if (is_disowned || waylay_links_is_route(links, placement->object)) {
        waylay_meaning_admit(map->import, WAYLAY_SYMBOL_OBJECT, placement->class);
        waylay_meaning_admit(map->import, WAYLAY_SYMBOL_OBJECT, placement->object->name);
      } else if (!name_object(map, placement, error)) {
        return FALSE;
      }
    }
  }
  return TRUE;
}

static gboolean
describe(WaylayTiledMap *map, GError **error)
{
  for (guint i = 0; i < map->layers->len; i++)
    if (!describe_layer(map, map->layers->pdata[i], error))
      return FALSE;
  if (!name_objects(map, error) || !describe_tiles(map, error))
    return FALSE;
  for (guint i = 0; i < map->layers->len; i++) {
    const WaylayTiledLayer *layer = map->layers->pdata[i];

    for (guint k = 0; k < layer->n_objects; k++)
      inherit(map, layer, get_placement(map, layer, k));
  }
  waylay_tiled_read_fields(
      waylay_library_find_class(map->library, waylay_element_get(map->root, "class", NULL)),
      map->import, map->layout->fields);
  waylay_tiled_read_fields(map->root, map->import, map->layout->fields);
  return TRUE;
}

static gboolean
read_map(WaylayTiledMap *map, GError **error)
{
  g_autoptr(WaylayLibrary) library = NULL;
  WaylayArt *art;

  if (!waylay_projection_read(&map->projection, map->root, error) ||
      !waylay_tiled_read_layers(map, error))
    return FALSE;
  map->library = library = waylay_library_new(map->root, map->import, map->references, error);
  art = waylay_references_start_art(map->references, map->layout->width, map->layout->height,
                                    MAX(map->projection.tile_width, map->projection.tile_height));
  return library != NULL && gather_objects(map, error) && describe(map, error) &&
         waylay_layout_build(map->layout, map->import, error) && waylay_tiled_draw(map, art, error);
}

static gboolean
read_tiled(WaylayImport *import, GError **error)
{
  g_autoptr(WaylayElement) root = waylay_tiled_parse(import->data, import->size, "map", error);
  g_autoptr(WaylayReferences) references = waylay_references_new(import);
  g_autoptr(WaylayLayout) layout = waylay_layout_new();
  g_autoptr(WaylayTiles) tiles = waylay_tiles_new();
  g_autoptr(GPtrArray) layers = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(WaylayPlacement));
  WaylayTiledMap map = {
      .import = import,
      .root = root,
      .references = references,
      .layout = layout,
      .tiles = tiles,
      .layers = layers,
      .placements = placements,
  };

  if (root == NULL || !read_map(&map, error))
    return FALSE;
  waylay_references_finish(references);
  return TRUE;
}

static gboolean
probe_tmx(const char *data, gsize size)
{
  const gssize length = (gssize)MIN(size, PROBED_BYTES);

  return waylay_first_character(data) == '<' && g_strstr_len(data, length, "<map ") != NULL &&
         g_strstr_len(data, length, "tilewidth") != NULL;
}

static gboolean
probe_tmj(const char *data, gsize size G_GNUC_UNUSED)
{
  return waylay_first_character(data) == '{' && strstr(data, "\"layers\"") != NULL &&
         (strstr(data, "\"tilewidth\"") != NULL || strstr(data, "\"tilelayer\"") != NULL);
}

const WaylayFormat waylay_format_tmx = {
    .ending = ".tmx",
    .title = N_("Tiled map"),
    .holds = WAYLAY_HOLDS_ANY_GROUND | WAYLAY_HOLDS_PIECES | WAYLAY_HOLDS_SETTINGS,
    .takes = WAYLAY_OPTION_ROLES,
    .probe = probe_tmx,
    .read = read_tiled,
    .write = waylay_tmx_write,
};

const WaylayFormat waylay_format_tmj = {
    .ending = ".tmj",
    .title = N_("Tiled JSON map"),
    .holds = WAYLAY_HOLDS_ANY_GROUND | WAYLAY_HOLDS_PIECES | WAYLAY_HOLDS_SETTINGS,
    .takes = WAYLAY_OPTION_ROLES,
    .probe = probe_tmj,
    .read = read_tiled,
};
