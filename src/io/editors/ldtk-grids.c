#include "io/editors/ldtk-level.h"

#include "core/error.h"
#include "io/editors/tile-data.h"

#include <glib/gi18n.h>
#include <math.h>

/* Before LDtk 0.8 only the cells with a value were listed, and values counted from 0. */
static guint32 *
decode_old_grid(JsonObject *instance, gsize count, GError **error)
{
  g_autoptr(GPtrArray) cells = waylay_json_list(instance, "intGrid");
  g_autofree guint32 *values = g_new0(guint32, count);

  for (guint i = 0; i < cells->len; i++) {
    const double position = waylay_json_get_number(cells->pdata[i], "coordId", -1);
    const double value = waylay_json_get_number(cells->pdata[i], "v", -1);

    if (position < 0 || position >= (double)count) {
      waylay_fail(error, WAYLAY_ERROR_INVALID, _("entry %u of the data lies outside the layer"),
                  i + 1);
      return NULL;
    }
    values[(gsize)position] = (guint32)MAX(value + 1, 0);
  }
  return g_steal_pointer(&values);
}

static gboolean
read_patch(WaylayLayout *layout, JsonObject *instance, WaylayTileLayer *layer, GError **error)
{
  WaylayTilePatch patch = {.width = (int)waylay_json_get_number(instance, "__cWid", 0),
                           .height = (int)waylay_json_get_number(instance, "__cHei", 0)};
  g_autofree char *text = waylay_json_dup_numbers(instance, "intGridCsv");
  gsize count;

  if (!waylay_grid_check_size(patch.width, patch.height, error) ||
      !waylay_layout_spend(layout, patch.width * patch.height, error))
    return FALSE;
  count = (gsize)patch.width * (gsize)patch.height;
  patch.tiles = *text == '\0' && waylay_json_get(instance, "intGrid") != NULL
                    ? decode_old_grid(instance, count, error)
                    : waylay_tile_data_decode(text, NULL, NULL, count, error);
  if (patch.tiles == NULL)
    return FALSE;
  g_array_append_val(layer->patches, patch);
  return waylay_tile_layer_count(layer, error);
}

/* From the number of each value to its name. The oldest files number them by position. */
static GHashTable *
list_names(JsonObject *definition)
{
  g_autoptr(GPtrArray) values = waylay_json_list(definition, "intGridValues");
  GHashTable *names = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < values->len; i++)
    g_hash_table_insert(
        names, GINT_TO_POINTER((int)waylay_json_get_number(values->pdata[i], "value", i + 1)),
        (gpointer)waylay_json_get_text(values->pdata[i], "identifier", NULL));
  return names;
}

/* Returns whether any of the layer's cells is ground. */
static gboolean
describe_layer(const WaylayLdtkLevel *level, JsonObject *instance, WaylayTileLayer *layer)
{
  g_autoptr(GHashTable) names =
      list_names(waylay_ldtk_find_definition(level, instance, "layerDefUid"));
  g_autoptr(GPtrArray) values = waylay_tiles_list(layer->tiles);
  gboolean has_ground = FALSE;

  waylay_meaning_add(
      &layer->meaning, level->import,
      (WaylayName){WAYLAY_SYMBOL_LAYER, waylay_ldtk_get_name(instance), layer->count, FALSE});
  for (guint i = 0; i < values->len; i++) {
    WaylayTile *value = values->pdata[i];
    const char *name = g_hash_table_lookup(names, GUINT_TO_POINTER(value->number));
    g_autofree char *number = g_strdup_printf("%u", value->number);
    WaylayMeaning meaning;

    value->symbol = waylay_symbol_spell(WAYLAY_SYMBOL_VALUE, name != NULL ? name : number);
    /* Layers share numbers but not names, so a name is the more exact and comes last. */
    waylay_meaning_add(&value->meaning, level->import,
                       (WaylayName){WAYLAY_SYMBOL_VALUE, number, value->count, name != NULL});
    waylay_meaning_add(&value->meaning, level->import,
                       (WaylayName){WAYLAY_SYMBOL_VALUE, name, value->count, FALSE});
    meaning = value->meaning;
    waylay_meaning_enclose(&meaning, &layer->meaning);
    has_ground |= waylay_claim_holds(&meaning.ground);
  }
  return has_ground;
}

/* With no IntGrid, the level is measured in the grid of its first layer. */
static gboolean
measure(WaylayLdtkLevel *level, JsonObject *ruler, GError **error)
{
  WaylayLayout *layout = level->layout;

  if (ruler != NULL) {
    level->cell_pixels = waylay_ldtk_get_grid_size(ruler);
    level->corner = waylay_ldtk_get_offset(ruler);
    layout->width = (int)waylay_json_get_number(ruler, "__cWid", 0);
    layout->height = (int)waylay_json_get_number(ruler, "__cHei", 0);
    return TRUE;
  }
  level->cell_pixels = waylay_ldtk_get_grid_size(level->layers->pdata[0]);
  layout->width = (int)ceil(waylay_json_get_number(level->level, "pxWid", 0) / level->cell_pixels);
  layout->height = (int)ceil(waylay_json_get_number(level->level, "pxHei", 0) / level->cell_pixels);
  return waylay_grid_check_size(layout->width, layout->height, error);
}

static JsonObject *
choose_finer(JsonObject *best, JsonObject *instance)
{
  return best == NULL || waylay_ldtk_get_grid_size(instance) < waylay_ldtk_get_grid_size(best)
             ? instance
             : best;
}

gboolean
waylay_ldtk_read_grids(WaylayLdtkLevel *level, GError **error)
{
  g_autoptr(GPtrArray) instances = g_ptr_array_new();
  JsonObject *finest = NULL;
  JsonObject *finest_with_ground = NULL;

  for (guint i = level->layers->len; i-- > 0;) {
    JsonObject *instance = level->layers->pdata[i];
    g_autoptr(WaylayTiles) values = waylay_tiles_new();
    WaylayTileLayer *layer;

    if (!g_str_equal(waylay_json_get_text(instance, "__type", ""), "IntGrid"))
      continue;
    layer = waylay_layout_add_layer(level->layout, waylay_ldtk_get_name(instance), values);
    g_ptr_array_add(instances, instance);
    if (!read_patch(level->layout, instance, layer, error))
      return waylay_error_at_layer(waylay_ldtk_get_name(instance), error);
    finest = choose_finer(finest, instance);
    if (describe_layer(level, instance, layer))
      finest_with_ground = choose_finer(finest_with_ground, instance);
  }
  if (!measure(level, finest_with_ground != NULL ? finest_with_ground : finest, error))
    return FALSE;
  for (guint i = 0; i < instances->len; i++) {
    WaylayTileLayer *layer = level->layout->layers->pdata[i];

    layer->origin = waylay_ldtk_locate(level, instances->pdata[i], (WaylayVector){0, 0});
    layer->scale = waylay_ldtk_get_grid_size(instances->pdata[i]) / level->cell_pixels;
  }
  return TRUE;
}
