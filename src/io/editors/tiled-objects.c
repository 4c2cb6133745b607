#include "io/editors/tiled-map.h"

#include "core/error.h"
#include "io/editors/tiled-file.h"
#include "io/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define POINT_COST                                                                                 \
  8 /* in cells of the budget, since a template's points are copied for each use                   \
     */

/* An object's own measures, in Tiled's units. */
typedef struct {
  WaylayVector position;
  WaylayVector size;
  double degrees;
  WaylayVector origin; /* its position among the cells */
} Pose;

/* The first of the object and its templates that has the attribute @name; or NULL. */
static const WaylayElement *
find_source(const WaylayInstance *instance, const char *name)
{
  for (guint i = 0; i < instance->n_sources; i++)
    if (waylay_element_get(instance->sources[i], name, NULL) != NULL)
      return instance->sources[i];
  return NULL;
}

static gboolean
read_real(const WaylayInstance *instance, const char *name, double *value, GError **error)
{
  return waylay_element_read_real(find_source(instance, name), name, value, error);
}

static const char *
find_class(const WaylayInstance *instance)
{
  for (guint i = 0; i < instance->n_sources; i++)
    if (waylay_element_get_class(instance->sources[i]) != NULL)
      return waylay_element_get_class(instance->sources[i]);
  return NULL;
}

/* NULL for a rectangle. */
static const WaylayElement *
find_shape(const WaylayInstance *instance)
{
  static const char *const names[] = {"ellipse",  "capsule", "point", "polygon",
                                      "polyline", "text",    NULL};

  for (guint i = 0; i < instance->n_sources; i++)
    for (const WaylayElement *child = instance->sources[i]->first_child; child != NULL;
         child = child->next)
      if (g_strv_contains(names, child->name))
        return child;
  return NULL;
}

/* Reads "X,Y" and any spaces after it. */
static gboolean
read_point(const char **text, WaylayVector *point)
{
  char *comma = NULL;
  char *end = NULL;

  point->x = g_ascii_strtod(*text, &comma);
  if (comma == *text || *comma != ',')
    return FALSE;
  point->y = g_ascii_strtod(comma + 1, &end);
  *text = end + strspn(end, " ");
  return end != comma + 1 && fabs(point->x) <= WAYLAY_MAX_COORDINATE &&
         fabs(point->y) <= WAYLAY_MAX_COORDINATE;
}

static gboolean
read_points(WaylayTiledMap *map, const WaylayElement *element, const Pose *pose, WaylayShape *shape,
            GError **error)
{
  const char *text = waylay_element_get(element, "points", "0,0");

  shape->kind =
      waylay_element_is(element, "polygon") ? WAYLAY_SHAPE_POLYGON : WAYLAY_SHAPE_POLYLINE;
  shape->points = g_array_new(FALSE, FALSE, sizeof(WaylayVector));
  while (*text != '\0') {
    WaylayVector point;

    if (!read_point(&text, &point))
      return waylay_fail(error, WAYLAY_ERROR_INVALID, _("point %u is not a pair of numbers"),
                         shape->points->len + 1);
    point = waylay_vector_add(pose->origin,
                              waylay_project_object(&map->projection, point, pose->degrees));
    g_array_append_val(shape->points, point);
  }
  return waylay_layout_spend(map->layout, (gint64)shape->points->len * POINT_COST, error);
}

static gboolean
read_shape(WaylayTiledMap *map, const WaylayElement *element, const Pose *pose, WaylayShape *shape,
           GError **error)
{
  const char *name = element != NULL ? element->name : "";

  shape->frame.corner = pose->origin;
  if (element != NULL && g_str_has_prefix(name, "poly"))
    return read_points(map, element, pose, shape, error);
  if (g_str_equal(name, "point"))
    return TRUE;
  if (g_str_equal(name, "ellipse"))
    shape->kind = WAYLAY_SHAPE_ELLIPSE;
  if (g_str_equal(name, "capsule"))
    shape->kind = WAYLAY_SHAPE_CAPSULE;
  shape->frame.across =
      waylay_project_object(&map->projection, (WaylayVector){pose->size.x, 0}, pose->degrees);
  shape->frame.down =
      waylay_project_object(&map->projection, (WaylayVector){0, pose->size.y}, pose->degrees);
  return TRUE;
}

static double
first_known(double own, double of_tile, double of_grid)
{
  if (own != 0)
    return own;
  return of_tile != 0 ? of_tile : of_grid;
}

static gboolean
read_tile_object(WaylayTiledMap *map, const WaylayInstance *instance, const Pose *pose,
                 WaylayPlacement *placement, GError **error)
{
  WaylayTile *tile = waylay_tiles_ensure(map->tiles, instance->tile, error);
  WaylayFrame *footprint = &placement->object->shape.frame;
  WaylayFrame *picture = &placement->sprite.frame;
  WaylayVector size;
  WaylayLook look;

  if (tile == NULL || !waylay_library_get_look(map->library, instance->tile, &look, error))
    return FALSE;
  tile->count++;
  size.x = first_known(pose->size.x, look.size.x, map->projection.tile_width);
  size.y = first_known(pose->size.y, look.size.y, map->projection.tile_height);
  placement->tile = instance->tile;
  placement->is_drawn =
      look.has_image && waylay_element_get_flag(find_source(instance, "visible"), "visible", TRUE);
  placement->sprite = look.sprite;
  placement->depth = pose->position.y + (map->projection.is_isometric ? pose->position.x : 0);
  waylay_project_tile_object(&map->projection, &look, size, pose->degrees, instance->flips,
                             footprint, picture);
  footprint->corner = waylay_vector_add(footprint->corner, pose->origin);
  picture->corner = waylay_vector_add(picture->corner, pose->origin);
  return TRUE;
}

static gboolean
read_pose(const WaylayTiledMap *map, const WaylayTiledLayer *layer, const WaylayInstance *instance,
          Pose *pose, GError **error)
{
  if (!waylay_element_read_real(instance->sources[0], "x", &pose->position.x, error) ||
      !waylay_element_read_real(instance->sources[0], "y", &pose->position.y, error) ||
      !read_real(instance, "width", &pose->size.x, error) ||
      !read_real(instance, "height", &pose->size.y, error) ||
      !read_real(instance, "rotation", &pose->degrees, error))
    return FALSE;
  pose->origin = waylay_vector_add(waylay_vector_add(map->origin, layer->offset),
                                   waylay_project_object(&map->projection, pose->position, 0));
  return TRUE;
}

static char *
describe_place(const WaylayElement *element, guint position)
{
  g_autofree char *id = waylay_text_excerpt(waylay_element_get(element, "id", ""), -1);

  if (*id != '\0')
    return g_strdup_printf(_("object %s"), id);
  if (element->line > 0)
    return g_strdup_printf(_("the object on line %d"), element->line);
  return g_strdup_printf(_("the map’s object number %u"), position);
}

static gboolean
read_object(WaylayTiledMap *map, const WaylayTiledLayer *layer, const WaylayElement *element,
            WaylayObject *object, GError **error)
{
  WaylayPlacement placement = {.object = object};
  const WaylayElement *shape;
  WaylayInstance instance;
  Pose pose = {0};

  if (!waylay_library_instantiate(map->library, element, &instance, error) ||
      !read_pose(map, layer, &instance, &pose, error))
    return FALSE;
  shape = find_shape(&instance);
  if (shape != NULL && waylay_element_is(shape, "text"))
    return TRUE; /* a note, whatever it says */

  object->id = g_strdup(waylay_element_get(element, "id", NULL));
  object->name = g_strdup(waylay_element_get(find_source(&instance, "name"), "name", NULL));
  placement.class = find_class(&instance);
  object->is_nameless = placement.class == NULL && instance.tile == 0 &&
                        (object->name == NULL || *object->name == '\0');
  for (guint i = instance.n_sources; i-- > 0;)
    waylay_tiled_read_fields(instance.sources[i], map->import, object->fields);
  if (instance.tile != 0 ? !read_tile_object(map, &instance, &pose, &placement, error)
                         : !read_shape(map, shape, &pose, &object->shape, error))
    return FALSE;
  g_array_append_val(map->placements, placement);
  return TRUE;
}

gboolean
waylay_tiled_read_objects(WaylayTiledMap *map, WaylayTiledLayer *layer, GError **error)
{
  layer->first_object = map->placements->len;
  for (const WaylayElement *element = layer->element->first_child; element != NULL;
       element = element->next) {
    WaylayObject *object;

    if (!waylay_element_is(element, "object"))
      continue;
    object = waylay_layout_add_object(map->layout);
    object->place = describe_place(element, map->layout->objects->len);
    if (!read_object(map, layer, element, object, error))
      return waylay_error_at_object(object, error);
  }
  layer->n_objects = map->placements->len - layer->first_object;
  return TRUE;
}
