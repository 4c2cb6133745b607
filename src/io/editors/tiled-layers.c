#include "io/editors/tiled-map.h"

#include "core/error.h"
#include "core/notices.h"
#include "io/editors/tile-data.h"

#include <glib/gi18n.h>
#include <math.h>

#define OPAQUE_WHITE 0xFFFFFFFFU

/* The first and last columns and rows that have a tile. */
typedef struct {
  gint64 left;
  gint64 top;
  gint64 right;
  gint64 bottom;
} Extent;

static gboolean
is_layer(const WaylayElement *element)
{
  static const char *const names[] = {"layer", "objectgroup", "imagelayer", "group", NULL};

  return g_strv_contains(names, element->name);
}

static guint32
multiply_tints(guint32 a, guint32 b)
{
  guint32 product = 0;

  for (guint shift = 0; shift < 32; shift += 8)
    product |= (a >> shift & 0xFF) * (b >> shift & 0xFF) / 0xFF << shift;
  return product;
}

static gboolean
inherit(const WaylayTiledMap *map, WaylayTiledLayer *layer, GError **error)
{
  const WaylayElement *element = layer->element;
  WaylayVector offset = {0, 0};
  double opacity = 1;

  if (!waylay_element_read_real(element, "offsetx", &offset.x, error) ||
      !waylay_element_read_real(element, "offsety", &offset.y, error) ||
      !waylay_element_read_real(element, "opacity", &opacity, error))
    return FALSE;
  if (!waylay_element_get_flag(element, "visible", TRUE))
    opacity = 0;
  layer->offset = waylay_project_screen(&map->projection, offset);
  layer->tint =
      multiply_tints(waylay_tint_parse(waylay_element_get(element, "tintcolor", ""), OPAQUE_WHITE),
                     waylay_tint_for_opacity(opacity));
  if (layer->group != NULL) {
    layer->offset = waylay_vector_add(layer->offset, layer->group->offset);
    layer->tint = multiply_tints(layer->tint, layer->group->tint);
  }
  return TRUE;
}

static gboolean
list_layers(WaylayTiledMap *map, GError **error)
{
  const WaylayElement *element = map->root->first_child;
  WaylayTiledLayer *group = NULL;
  guint depth = 0;

  while (element != NULL || group != NULL) {
    WaylayTiledLayer *layer;

    if (element == NULL) {
      element = group->element->next;
      group = group->group;
      depth--;
      continue;
    }
    if (!is_layer(element)) {
      element = element->next;
      continue;
    }
    layer = g_new0(WaylayTiledLayer, 1);
    *layer = (WaylayTiledLayer){
        .element = element, .name = waylay_element_get(element, "name", ""), .group = group};
    g_ptr_array_add(map->layers, layer);
    if (!inherit(map, layer, error))
      return waylay_error_at_layer(layer->name, error);
    if (!waylay_element_is(element, "group")) {
      element = element->next;
      continue;
    }
    if (++depth > WAYLAY_MAX_GROUP_DEPTH) {
      waylay_fail(error, WAYLAY_ERROR_TOO_LARGE, _("groups are nested more than %d deep"),
                  WAYLAY_MAX_GROUP_DEPTH);
      waylay_error_at_element(element, error);
      return waylay_error_at_layer(layer->name, error);
    }
    group = layer;
    element = element->first_child;
  }
  return TRUE;
}

/* Adds the rectangle that @element, a layer or a chunk, declares. Nothing is decoded yet. */
static gboolean
add_patch(WaylayTiledMap *map, WaylayTileLayer *layer, const WaylayElement *element, GError **error)
{
  WaylayTilePatch patch = {.width = map->layout->width, .height = map->layout->height};

  if (!waylay_element_read_int(element, "x", -G_MAXINT, &patch.x, error) ||
      !waylay_element_read_int(element, "y", -G_MAXINT, &patch.y, error) ||
      !waylay_element_read_int(element, "width", 0, &patch.width, error) ||
      !waylay_element_read_int(element, "height", 0, &patch.height, error))
    return FALSE;
  if (!waylay_grid_check_size(patch.width, patch.height, error) ||
      !waylay_layout_spend(map->layout, patch.width * patch.height, error))
    return waylay_error_at_element(element, error);
  g_array_append_val(layer->patches, patch);
  return TRUE;
}

static const char *
get_text(const WaylayElement *element)
{
  return element->text != NULL ? element->text->str : "";
}

static gboolean
is_infinite(const WaylayTiledMap *map)
{
  return waylay_element_get_flag(map->root, "infinite", FALSE);
}

/* A tile is a cell, so a layer can only be moved by whole cells. Half a cell moves it none. */
static double
round_to_cells(double offset)
{
  return copysign(ceil(fabs(offset) - 0.5), offset);
}

static gboolean
plan_layer(WaylayTiledMap *map, WaylayTiledLayer *layer, GError **error)
{
  const WaylayElement *data = waylay_element_get_child(layer->element, "data");
  WaylayTileLayer *tiles = waylay_layout_add_layer(map->layout, layer->name, map->tiles);

  layer->tiles = tiles;
  tiles->origin = (WaylayVector){round_to_cells(layer->offset.x), round_to_cells(layer->offset.y)};
  if (data == NULL)
    return TRUE;
  for (const WaylayElement *chunk = data->first_child; chunk != NULL; chunk = chunk->next)
    if (waylay_element_is(chunk, "chunk") && !add_patch(map, tiles, chunk, error))
      return FALSE;
  if (tiles->patches->len > 0 ||
      (is_infinite(map) && get_text(data)[strspn(get_text(data), " \t\r\n")] == '\0'))
    return TRUE;
  return add_patch(map, tiles, layer->element, error);
}

static gboolean
decode_patch(WaylayTilePatch *patch, const WaylayElement *data, const WaylayElement *holder,
             GError **error)
{
  patch->tiles =
      waylay_tile_data_decode(get_text(holder), waylay_element_get(data, "encoding", NULL),
                              waylay_element_get(data, "compression", NULL),
                              (gsize)patch->width * (gsize)patch->height, error);
  if (patch->tiles != NULL)
    return TRUE;
  if (holder != data)
    g_prefix_error(error, _("the chunk at (%d, %d): "), patch->x, patch->y);
  return waylay_error_at_element(holder, error);
}

static gboolean
decode_layer(WaylayTiledMap *map G_GNUC_UNUSED, WaylayTiledLayer *layer, GError **error)
{
  const WaylayElement *data = waylay_element_get_child(layer->element, "data");
  GArray *patches = layer->tiles->patches;
  guint n_chunks = 0;

  if (patches->len == 0)
    return TRUE;
  for (const WaylayElement *chunk = data->first_child; chunk != NULL; chunk = chunk->next)
    if (waylay_element_is(chunk, "chunk") &&
        !decode_patch(&g_array_index(patches, WaylayTilePatch, n_chunks++), data, chunk, error))
      return FALSE;
  if (n_chunks == 0 &&
      !decode_patch(&g_array_index(patches, WaylayTilePatch, 0), data, data, error))
    return FALSE;
  return waylay_tile_layer_count(layer->tiles, error);
}

static gboolean
for_each_tile_layer(WaylayTiledMap *map,
                    gboolean (*step)(WaylayTiledMap *, WaylayTiledLayer *, GError **),
                    GError **error)
{
  for (guint i = 0; i < map->layers->len; i++) {
    WaylayTiledLayer *layer = map->layers->pdata[i];

    if (waylay_element_is(layer->element, "layer") && !step(map, layer, error))
      return waylay_error_at_layer(layer->name, error);
  }
  return TRUE;
}

static void
extend(Extent *extent, const WaylayTileLayer *layer, const WaylayTilePatch *patch)
{
  const gint64 left = patch->x + (gint64)layer->origin.x;
  const gint64 top = patch->y + (gint64)layer->origin.y;
  const guint32 *tile = patch->tiles;

  for (gint64 y = top; y < top + patch->height; y++)
    for (gint64 x = left; x < left + patch->width; x++)
      if (*tile++ & WAYLAY_TILE_NUMBER_MASK)
        *extent = (Extent){MIN(extent->left, x), MIN(extent->top, y), MAX(extent->right, x),
                           MAX(extent->bottom, y)};
}

/* Only the chunks are in memory, so the gaps between them have cost nothing. */
static gboolean
crop(WaylayTiledMap *map, GError **error)
{
  WaylayLayout *layout = map->layout;
  Extent extent = {G_MAXINT64, G_MAXINT64, G_MININT64, G_MININT64};

  for (guint i = 0; i < layout->layers->len; i++) {
    const WaylayTileLayer *layer = layout->layers->pdata[i];

    for (guint k = 0; k < layer->patches->len; k++)
      extend(&extent, layer, &g_array_index(layer->patches, WaylayTilePatch, k));
  }
  if (extent.left > extent.right)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("the map is infinite and has no tiles, so it has no size"));
  if (!waylay_grid_check_size(extent.right - extent.left + 1, extent.bottom - extent.top + 1,
                              error)) {
    g_prefix_error(error, _("the tiles run from (%lld, %lld) to (%lld, %lld): "),
                   (long long)extent.left, (long long)extent.top, (long long)extent.right,
                   (long long)extent.bottom);
    return FALSE;
  }
  layout->width = (int)(extent.right - extent.left + 1);
  layout->height = (int)(extent.bottom - extent.top + 1);
  map->origin = (WaylayVector){(double)-extent.left, (double)-extent.top};
  for (guint i = 0; i < layout->layers->len; i++) {
    WaylayTileLayer *layer = layout->layers->pdata[i];

    layer->origin = waylay_vector_add(layer->origin, map->origin);
  }
  if (extent.left != 0 || extent.top != 0)
    waylay_notices_add(map->import->loaded->notices,
                       _("The map was cropped to its tiles: cell (0, 0) is (%lld, %lld) in Tiled."),
                       (long long)extent.left, (long long)extent.top);
  return TRUE;
}

gboolean
waylay_tiled_read_layers(WaylayTiledMap *map, GError **error)
{
  WaylayLayout *layout = map->layout;

  if (!waylay_element_read_int(map->root, "width", 0, &layout->width, error) ||
      !waylay_element_read_int(map->root, "height", 0, &layout->height, error))
    return FALSE;
  if (!is_infinite(map) && !waylay_grid_check_size(layout->width, layout->height, error))
    return waylay_error_at_element(map->root, error);
  return list_layers(map, error) && for_each_tile_layer(map, plan_layer, error) &&
         for_each_tile_layer(map, decode_layer, error) && (!is_infinite(map) || crop(map, error));
}
