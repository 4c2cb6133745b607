#include "io/editors/tmj.h"

typedef void (*Convert)(WaylayElement *parent, JsonObject *object);

static void
copy_member(WaylayElement *element, const char *attribute, JsonObject *object, const char *member)
{
  char *value = waylay_json_format(waylay_json_get(object, member));

  if (value != NULL)
    waylay_element_take(element, attribute, value);
}

static void
convert_each(WaylayElement *parent, JsonObject *object, const char *member, Convert convert)
{
  g_autoptr(GPtrArray) items = waylay_json_list(object, member);

  for (guint i = 0; i < items->len; i++)
    convert(parent, items->pdata[i]);
}

static void
convert_property(WaylayElement *properties, JsonObject *object)
{
  WaylayElement *property = waylay_element_new(properties, "property");

  copy_member(property, "name", object, "name");
  copy_member(property, "type", object, "type");
  copy_member(property, "value", object, "value");
}

/* Before Tiled 1.2, properties were the members of an object. */
static void
convert_old_property(JsonObject *object, const char *name, JsonNode *value, gpointer properties)
{
  WaylayElement *property = waylay_element_new(properties, "property");

  waylay_element_take(property, "name", g_strdup(name));
  if (json_node_get_value_type(value) == G_TYPE_BOOLEAN)
    waylay_element_take(property, "type", g_strdup("bool"));
  copy_member(property, "value", object, name);
}

static void
convert_properties(WaylayElement *element, JsonObject *object, const char *member)
{
  JsonObject *old = waylay_json_get_object(object, member);
  WaylayElement *properties;

  if (waylay_json_get(object, member) == NULL)
    return;
  properties = waylay_element_new(element, "properties");
  convert_each(properties, object, member, convert_property);
  if (old != NULL)
    json_object_foreach_member(old, convert_old_property, properties);
}

static void
convert_attribute(JsonObject *object, const char *name, JsonNode *value G_GNUC_UNUSED,
                  gpointer element)
{
  if (!g_str_equal(name, "data"))
    copy_member(element, name, object, name);
}

/* What every kind of element may have: attributes, properties and an image. */
static WaylayElement *
convert_plain(WaylayElement *parent, const char *name, JsonObject *object)
{
  WaylayElement *element = waylay_element_new(parent, name);

  json_object_foreach_member(object, convert_attribute, element);
  convert_properties(element, object, "properties");
  if (waylay_json_get(object, "image") != NULL) {
    WaylayElement *image = waylay_element_new(element, "image");

    copy_member(image, "source", object, "image");
    copy_member(image, "width", object, "imagewidth");
    copy_member(image, "height", object, "imageheight");
    copy_member(image, "trans", object, "transparentcolor");
  }
  return element;
}

static void
convert_points(WaylayElement *parent, JsonObject *object, const char *name)
{
  g_autoptr(GPtrArray) points = waylay_json_list(object, name);
  GString *text;

  if (waylay_json_get(object, name) == NULL)
    return;
  text = g_string_new(NULL);
  for (guint i = 0; i < points->len; i++) {
    g_autofree char *x = waylay_json_format(waylay_json_get(points->pdata[i], "x"));
    g_autofree char *y = waylay_json_format(waylay_json_get(points->pdata[i], "y"));

    g_string_append_printf(text, "%s,%s ", x != NULL ? x : "", y != NULL ? y : "");
  }
  waylay_element_take(waylay_element_new(parent, name), "points", g_string_free(text, FALSE));
}

static void
convert_object(WaylayElement *parent, JsonObject *object)
{
  static const char *const flagged_shapes[] = {"ellipse", "capsule", "point"};
  WaylayElement *element = convert_plain(parent, "object", object);

  for (gsize i = 0; i < G_N_ELEMENTS(flagged_shapes); i++)
    if (waylay_json_get_flag(object, flagged_shapes[i], FALSE))
      waylay_element_new(element, flagged_shapes[i]);
  if (waylay_json_get_object(object, "text") != NULL)
    waylay_element_new(element, "text");
  convert_points(element, object, "polygon");
  convert_points(element, object, "polyline");
}

static void
convert_tile_numbers(WaylayElement *element, JsonObject *object)
{
  g_autofree char *text = waylay_json_dup_numbers(object, "data");

  waylay_element_append_text(element, text, -1);
}

static void
convert_chunk(WaylayElement *data, JsonObject *object)
{
  convert_tile_numbers(convert_plain(data, "chunk", object), object);
}

static void
convert_layer(WaylayElement *parent, JsonObject *object)
{
  const char *type = waylay_json_get_text(object, "type", "tilelayer");
  WaylayElement *layer =
      convert_plain(parent, g_str_equal(type, "tilelayer") ? "layer" : type, object);

  if (waylay_element_is(layer, "layer")) {
    WaylayElement *data = waylay_element_new(layer, "data");

    copy_member(data, "encoding", object, "encoding");
    copy_member(data, "compression", object, "compression");
    convert_tile_numbers(data, object);
    convert_each(data, object, "chunks", convert_chunk);
  }
  convert_each(layer, object, "objects", convert_object);
  convert_each(layer, object, "layers", convert_layer);
}

static void
convert_tile(WaylayElement *tileset, JsonObject *object)
{
  WaylayElement *tile = convert_plain(tileset, "tile", object);
  JsonObject *shapes = waylay_json_get_object(object, "objectgroup");

  if (shapes != NULL)
    convert_each(waylay_element_new(tile, "objectgroup"), shapes, "objects", convert_object);
}

/* Before Tiled 1.2, tiles and their properties were two objects, each keyed by id. */
static void
convert_old_tiles(WaylayElement *tileset, JsonObject *tiles, JsonObject *properties)
{
  g_autoptr(GList) ids = tiles != NULL ? json_object_get_members(tiles) : NULL;
  g_autoptr(GList) more_ids = properties != NULL ? json_object_get_members(properties) : NULL;

  for (const GList *id = more_ids; id != NULL; id = id->next)
    if (waylay_json_get(tiles, id->data) == NULL)
      ids = g_list_prepend(ids, id->data);
  for (const GList *id = ids; id != NULL; id = id->next) {
    if (waylay_json_get_object(tiles, id->data) != NULL)
      convert_tile(tileset, waylay_json_get_object(tiles, id->data));
    else
      waylay_element_new(tileset, "tile");
    waylay_element_take(tileset->last_child, "id", g_strdup(id->data));
    convert_properties(tileset->last_child, properties, id->data);
  }
}

static void
fill_tileset(WaylayElement *tileset, JsonObject *object)
{
  JsonObject *offset = waylay_json_get_object(object, "tileoffset");

  if (offset != NULL)
    convert_plain(tileset, "tileoffset", offset);
  convert_each(tileset, object, "tiles", convert_tile);
  convert_old_tiles(tileset, waylay_json_get_object(object, "tiles"),
                    waylay_json_get_object(object, "tileproperties"));
}

static void
convert_tileset(WaylayElement *parent, JsonObject *object)
{
  fill_tileset(convert_plain(parent, "tileset", object), object);
}

/* Files from before Tiled 1.0 do not say what they are. */
static const char *
name_root(JsonObject *object)
{
  if (waylay_json_get(object, "layers") != NULL)
    return "map";
  if (waylay_json_get_object(object, "object") != NULL)
    return "template";
  if (waylay_json_get(object, "image") != NULL || waylay_json_get(object, "tiles") != NULL)
    return "tileset";
  return waylay_json_get_text(object, "type", "");
}

WaylayElement *
waylay_tmj_parse(char *data, gsize size, GError **error)
{
  g_autoptr(JsonObject) object = waylay_json_parse(data, size, error);
  WaylayElement *root;

  if (object == NULL)
    return NULL;
  root = convert_plain(NULL, name_root(object), object);
  if (waylay_element_is(root, "tileset"))
    fill_tileset(root, object);
  convert_each(root, object, "tilesets", convert_tileset);
  convert_each(root, object, "layers", convert_layer);
  if (waylay_json_get_object(object, "tileset") != NULL)
    convert_tileset(root, waylay_json_get_object(object, "tileset"));
  if (waylay_json_get_object(object, "object") != NULL)
    convert_object(root, waylay_json_get_object(object, "object"));
  return root;
}

WaylayElement *
waylay_tmj_convert_class(JsonObject *type)
{
  WaylayElement *class = waylay_element_new(NULL, "class");

  convert_properties(class, type, "members");
  return class;
}
