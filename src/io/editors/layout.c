#include "io/editors/layout.h"

#include "core/error.h"
#include "io/editors/bounds.h"
#include "io/text.h"

#include <glib/gi18n.h>

static void
clear_patch(gpointer patch)
{
  g_free(((WaylayTilePatch *)patch)->tiles);
}

static void
free_layer(gpointer data)
{
  WaylayTileLayer *layer = data;

  g_free(layer->symbol);
  g_array_unref(layer->patches);
  g_hash_table_unref(layer->tiles);
  g_free(layer);
}

static void
free_object(gpointer data)
{
  WaylayObject *object = data;

  g_free(object->id);
  g_free(object->name);
  g_free(object->place);
  g_clear_pointer(&object->shape.points, g_array_unref);
  g_clear_pointer(&object->path, g_array_unref);
  g_hash_table_unref(object->fields);
  g_free(object);
}

WaylayLayout *
waylay_layout_new(void)
{
  WaylayLayout *layout = g_new0(WaylayLayout, 1);

  layout->layers = g_ptr_array_new_with_free_func(free_layer);
  layout->objects = g_ptr_array_new_with_free_func(free_object);
  layout->fields = waylay_fields_new();
  layout->budget = WAYLAY_MAX_LAYOUT_CELLS;
  return layout;
}

void
waylay_layout_free(WaylayLayout *layout)
{
  g_ptr_array_unref(layout->layers);
  g_ptr_array_unref(layout->objects);
  g_hash_table_unref(layout->fields);
  g_free(layout);
}

WaylayTileLayer *
waylay_layout_add_layer(WaylayLayout *layout, const char *name, WaylayTiles *tiles)
{
  WaylayTileLayer *layer = g_new0(WaylayTileLayer, 1);

  layer->symbol = waylay_symbol_spell(WAYLAY_SYMBOL_LAYER, name);
  layer->scale = 1;
  layer->patches = g_array_new(FALSE, FALSE, sizeof(WaylayTilePatch));
  g_array_set_clear_func(layer->patches, clear_patch);
  layer->tiles = g_hash_table_ref(tiles);
  g_ptr_array_add(layout->layers, layer);
  return layer;
}

WaylayObject *
waylay_layout_add_object(WaylayLayout *layout)
{
  WaylayObject *object = g_new0(WaylayObject, 1);

  object->fields = waylay_fields_new();
  g_ptr_array_add(layout->objects, object);
  return object;
}

gboolean
waylay_layout_spend(WaylayLayout *layout, gint64 cells, GError **error)
{
  layout->budget -= cells;
  return layout->budget >= 0 ||
         waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                     _("the layers and shapes together are over the limit of %d cells"),
                     WAYLAY_MAX_LAYOUT_CELLS);
}

gboolean
waylay_error_at_layer(const char *name, GError **error)
{
  g_autofree char *excerpt = waylay_text_excerpt(name, -1);

  g_prefix_error(error, _("layer “%s”: "), excerpt);
  return FALSE;
}

gboolean
waylay_error_at_object(const WaylayObject *object, GError **error)
{
  g_autofree char *place = waylay_text_make_printable(object->place);

  g_prefix_error(error, _("%s: "), place);
  return FALSE;
}

gboolean
waylay_tile_layer_count(WaylayTileLayer *layer, GError **error)
{
  WaylayTile *tile = NULL;

  for (guint i = 0; i < layer->patches->len; i++) {
    const WaylayTilePatch *patch = &g_array_index(layer->patches, WaylayTilePatch, i);

    for (int k = 0; k < patch->width * patch->height; k++) {
      const guint32 number = patch->tiles[k] & WAYLAY_TILE_NUMBER_MASK;

      if (number == 0)
        continue;
      if (tile == NULL || tile->number != number)
        tile = waylay_tiles_ensure(layer->tiles, number, error);
      if (tile == NULL)
        return FALSE;
      tile->count++;
      layer->count++;
    }
  }
  return TRUE;
}

static void
free_tile(gpointer data)
{
  WaylayTile *tile = data;

  g_free(tile->symbol);
  g_hash_table_unref(tile->fields);
  g_free(tile);
}

WaylayTiles *
waylay_tiles_new(void)
{
  return g_hash_table_new_full(NULL, NULL, NULL, free_tile);
}

WaylayTile *
waylay_tiles_ensure(WaylayTiles *tiles, guint32 number, GError **error)
{
  WaylayTile *tile = waylay_tiles_find(tiles, number);

  if (tile != NULL)
    return tile;
  if (g_hash_table_size(tiles) == WAYLAY_MAX_TILE_KINDS) {
    waylay_fail(error, WAYLAY_ERROR_TOO_LARGE, _("a map uses at most %d different tiles"),
                WAYLAY_MAX_TILE_KINDS);
    return NULL;
  }
  tile = g_new0(WaylayTile, 1);
  tile->number = number;
  tile->fields = waylay_fields_new();
  g_hash_table_insert(tiles, GUINT_TO_POINTER(number), tile);
  return tile;
}

static int
compare_tiles(gconstpointer a, gconstpointer b)
{
  const WaylayTile *first = *(WaylayTile *const *)a;
  const WaylayTile *second = *(WaylayTile *const *)b;

  return (first->number > second->number) - (first->number < second->number);
}

GPtrArray *
waylay_tiles_list(WaylayTiles *tiles)
{
  GPtrArray *list = g_ptr_array_new();
  GHashTableIter iter;
  gpointer tile;

  g_hash_table_iter_init(&iter, tiles);
  while (g_hash_table_iter_next(&iter, NULL, &tile))
    g_ptr_array_add(list, tile);
  g_ptr_array_sort(list, compare_tiles);
  return list;
}
