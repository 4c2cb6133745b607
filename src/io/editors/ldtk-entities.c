#include "io/editors/ldtk-level.h"

#include "io/editors/words.h"
#include "io/text.h"

#include <glib/gi18n.h>

static gboolean
is_called(JsonObject *field, const char *const *names)
{
  g_autofree char *name = g_ascii_strdown(waylay_ldtk_get_name(field), -1);

  return g_strv_contains(names, name);
}

static void
read_fields(const WaylayLdtkLevel *level, const GPtrArray *instances, WaylayFields *fields)
{
  for (guint i = 0; i < instances->len; i++) {
    JsonObject *field = instances->pdata[i];
    const char *name = waylay_ldtk_get_name(field);
    const char *iid =
        waylay_json_get_text(waylay_json_get_object(field, "__value"), "entityIid", NULL);
    g_autofree char *value = waylay_json_format(waylay_json_get(field, "__value"));
    const gboolean is_switch = g_str_equal(waylay_json_get_text(field, "__type", ""), "Bool");

    if (iid != NULL)
      waylay_fields_set(fields, level->import, name, WAYLAY_FIELD_REFERENCE, iid);
    else
      waylay_fields_set(fields, level->import, name,
                        is_switch ? WAYLAY_FIELD_SWITCH : WAYLAY_FIELD_TEXT,
                        value != NULL ? value : "");
  }
}

/* The points of @field, or NULL if it has none. They are cells of the entity's layer. */
static GArray *
read_points(const WaylayLdtkLevel *level, JsonObject *layer, JsonObject *field)
{
  g_autoptr(GPtrArray) items = waylay_json_list(field, "__value");
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(WaylayVector));
  const double size = waylay_ldtk_get_grid_size(layer);

  if (waylay_json_get_object(field, "__value") != NULL)
    g_ptr_array_add(items, waylay_json_get_object(field, "__value"));
  for (guint i = 0; i < items->len; i++) {
    const WaylayVector pixel = {(waylay_json_get_number(items->pdata[i], "cx", 0) + 0.5) * size,
                                (waylay_json_get_number(items->pdata[i], "cy", 0) + 0.5) * size};
    const WaylayVector point = waylay_ldtk_locate(level, layer, pixel);

    if (waylay_json_get(items->pdata[i], "cx") != NULL)
      g_array_append_val(points, point);
  }
  return points->len > 0 ? g_steal_pointer(&points) : NULL;
}

/* A field that is named as a route, even of one point; or else the first array of points. */
static GArray *
read_path(const WaylayLdtkLevel *level, JsonObject *layer, const GPtrArray *fields)
{
  static const char *const names[] = {"route", "path", "patrol", NULL};
  GArray *path = NULL;

  for (guint i = 0; i < fields->len && path == NULL; i++)
    if (is_called(fields->pdata[i], names))
      path = read_points(level, layer, fields->pdata[i]);
  for (guint i = 0; i < fields->len && path == NULL; i++)
    if (waylay_json_get_object(fields->pdata[i], "__value") == NULL)
      path = read_points(level, layer, fields->pdata[i]);
  return path;
}

/* NULL unless @field is one enum that could say what its entity is, rather than what opens it. */
static const char *
get_enum(JsonObject *field)
{
  static const char *const locks[] = {"lock", "lockedwith", "locked_with", NULL};
  const char *type = waylay_json_get_text(field, "__type", "");

  return strstr(type, "Enum") != NULL && !g_str_has_prefix(type, "Array") &&
                 !is_called(field, locks)
             ? waylay_json_get_text(field, "__value", NULL)
             : NULL;
}

static void
describe_entity(const WaylayLdtkLevel *level, const char *name, const GPtrArray *fields,
                WaylayMeaning *meaning)
{
  static const char *const types[] = {"type", "kind", NULL};

  waylay_meaning_add(meaning, level->import, (WaylayName){WAYLAY_SYMBOL_OBJECT, name, 1, FALSE});
  for (guint i = 0; i < fields->len; i++) {
    const char *value = is_called(fields->pdata[i], types) ? get_enum(fields->pdata[i]) : NULL;

    /* A Key of the type KeyA is named for that. */
    if (value != NULL && meaning->piece.by == WAYLAY_BY_CONVENTION &&
        meaning->piece.role == WAYLAY_ROLE_KEY &&
        waylay_words_read(value, FALSE).role == WAYLAY_ROLE_KEY)
      *meaning = (WaylayMeaning){0};
    waylay_meaning_add(
        meaning, level->import,
        (WaylayName){WAYLAY_SYMBOL_OBJECT, value, 1, meaning->piece.by != WAYLAY_BY_NOBODY});
  }
  for (guint i = 0; i < fields->len; i++)
    if (!is_called(fields->pdata[i], types))
      waylay_meaning_add(meaning, level->import,
                         (WaylayName){WAYLAY_SYMBOL_OBJECT, get_enum(fields->pdata[i]), 1, TRUE});
}

/* The first versions gave an entity's position as x and y, and left its size and pivot to the
 * definition. */
static gboolean
read_frame(const WaylayLdtkLevel *level, JsonObject *layer, JsonObject *entity, WaylayFrame *frame,
           GError **error)
{
  JsonObject *definition = waylay_ldtk_find_definition(level, entity, "defUid");
  const double width =
      waylay_json_get_number(entity, "width", waylay_json_get_number(definition, "width", 0));
  const double height =
      waylay_json_get_number(entity, "height", waylay_json_get_number(definition, "height", 0));
  double pixel[] = {waylay_json_get_number(entity, "x", 0), waylay_json_get_number(entity, "y", 0)};
  double pivot[] = {waylay_json_get_number(definition, "pivotX", 0),
                    waylay_json_get_number(definition, "pivotY", 0)};

  if (!waylay_json_get_numbers(entity, "px", 2, pixel) && waylay_json_get(entity, "x") == NULL)
    return waylay_ldtk_refuse_member("px", error);
  if (!waylay_json_get_numbers(entity, "__pivot", 2, pivot) &&
      waylay_json_get(entity, "__pivot") != NULL)
    return waylay_ldtk_refuse_member("__pivot", error);
  *frame = (WaylayFrame){
      waylay_ldtk_locate(level, layer,
                         (WaylayVector){pixel[0] - pivot[0] * width, pixel[1] - pivot[1] * height}),
      {width / level->cell_pixels, 0},
      {0, height / level->cell_pixels},
  };
  return TRUE;
}

static gboolean
read_entity(WaylayLdtkLevel *level, JsonObject *layer, JsonObject *entity, WaylayObject *object,
            GError **error)
{
  g_autoptr(GPtrArray) fields = waylay_json_list(entity, "fieldInstances");
  g_autofree char *name = waylay_text_excerpt(waylay_ldtk_get_name(entity), -1);
  WaylayCell cell;

  if (!read_frame(level, layer, entity, &object->shape.frame, error)) {
    g_prefix_error(error, _("%s: "), name);
    return waylay_error_at_layer(waylay_ldtk_get_name(layer), error);
  }
  cell = waylay_cell_under(waylay_shape_centre(&object->shape));
  object->id = g_strdup(waylay_json_get_text(entity, "iid", NULL));
  object->name = g_strdup(waylay_ldtk_get_name(entity));
  object->place = g_strdup_printf(_("%s at (%d, %d)"), name, cell.x, cell.y);
  object->path = read_path(level, layer, fields);
  read_fields(level, fields, object->fields);
  if (!waylay_meaning_state(&object->meaning, WAYLAY_SYMBOL_OBJECT,
                            waylay_fields_get(object->fields, WAYLAY_FIELD_ROLE), error))
    return waylay_error_at_object(object, error);
  describe_entity(level, object->name, fields, &object->meaning);
  return TRUE;
}

gboolean
waylay_ldtk_read_entities(WaylayLdtkLevel *level, GError **error)
{
  g_autoptr(GPtrArray) fields = waylay_json_list(level->level, "fieldInstances");

  read_fields(level, fields, level->layout->fields);
  for (guint i = 0; i < level->layers->len; i++) {
    JsonObject *layer = level->layers->pdata[i];
    g_autoptr(GPtrArray) entities = waylay_json_list(layer, "entityInstances");
    WaylayMeaning meaning = {0};

    if (entities->len > 0)
      waylay_meaning_add(
          &meaning, level->import,
          (WaylayName){WAYLAY_SYMBOL_LAYER, waylay_ldtk_get_name(layer), entities->len, FALSE});
    for (guint k = 0; k < entities->len; k++) {
      WaylayObject *object = waylay_layout_add_object(level->layout);

      if (!read_entity(level, layer, entities->pdata[k], object, error))
        return FALSE;
      waylay_meaning_enclose(&object->meaning, &meaning);
    }
  }
  return TRUE;
}
