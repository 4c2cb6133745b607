#include "cli/output.h"

#include <glib/gi18n.h>

JsonNode *
waylay_json_cell(WaylayCell cell)
{
  g_autoptr(JsonArray) pair = json_array_sized_new(2);

  json_array_add_int_element(pair, cell.x);
  json_array_add_int_element(pair, cell.y);
  return json_node_init_array(json_node_alloc(), pair);
}

JsonArray *
waylay_json_cells(const GArray *cells)
{
  /* A long run comes back to the same cells, and a node takes some 300 bytes. */
  g_autoptr(GHashTable) nodes =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)json_node_unref);
  JsonArray *list = json_array_sized_new(cells->len);

  for (guint i = 0; i < cells->len; i++) {
    const WaylayCell cell = g_array_index(cells, WaylayCell, i);
    gpointer key = GINT_TO_POINTER(cell.y * WAYLAY_MAX_SIDE + cell.x);

    if (!g_hash_table_contains(nodes, key))
      g_hash_table_insert(nodes, key, waylay_json_cell(cell));
    json_array_add_element(list, json_node_ref(g_hash_table_lookup(nodes, key)));
  }
  return list;
}

JsonArray *
waylay_json_numbers(const GArray *ids)
{
  JsonArray *numbers = json_array_sized_new(ids->len);

  for (guint i = 0; i < ids->len; i++)
    json_array_add_int_element(numbers, waylay_id_number(g_array_index(ids, WaylayId, i)));
  return numbers;
}

JsonArray *
waylay_json_strings(const GPtrArray *strings)
{
  JsonArray *list = json_array_sized_new(strings->len);

  for (guint i = 0; i < strings->len; i++)
    json_array_add_string_element(list, strings->pdata[i]);
  return list;
}

void
waylay_print_json(const WaylayCall *call, JsonObject *object)
{
  g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), object);
  g_autofree char *text = NULL;

  json_object_set_array_member(object, "notices", waylay_json_strings(call->notices));
  text = json_to_string(root, FALSE);
  g_print("%s\n", text);
}

void
waylay_print_cells(const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++) {
    const WaylayCell cell = g_array_index(cells, WaylayCell, i);

    g_print("%d,%d%c", cell.x, cell.y, i + 1 < cells->len ? ' ' : '\n');
  }
}

void
waylay_print_written(const WaylayCall *call, const char *path, const WaylayGrid *grid)
{
  g_autoptr(JsonObject) object = json_object_new();
  g_autofree char *name = g_filename_display_name(path);

  if (!call->json) {
    g_print(_("Wrote %s (%d×%d cells)\n"), name, grid->width, grid->height);
    return;
  }
  json_object_set_string_member(object, "file", name);
  json_object_set_int_member(object, "width", grid->width);
  json_object_set_int_member(object, "height", grid->height);
  waylay_print_json(call, object);
}
