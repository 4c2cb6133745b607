#include "io/editors/routes.h"

#include "core/error.h"
#include "core/parse.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define POINT(points, i) g_array_index(points, WaylayVector, i)

struct WaylayLinks {
  GHashTable *by_id;
  GHashTable *by_name; /* in lower case */
  GHashTable *routes;  /* a set of objects */
};

/* The points of a route as they were drawn. */
typedef struct {
  WaylayStop stops[WAYLAY_MAX_STOPS];
  guint n_points;
  gboolean comes_back; /* by the way that it went, rather than in a loop */
} Course;

static gboolean
is_line(const WaylayObject *object)
{
  return object->shape.points != NULL || object->path != NULL;
}

WaylayLinks *
waylay_links_new(const WaylayLayout *layout)
{
  WaylayLinks *links = g_new(WaylayLinks, 1);

  links->by_id = g_hash_table_new(g_str_hash, g_str_equal);
  links->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  links->routes = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < layout->objects->len; i++) {
    WaylayObject *object = layout->objects->pdata[i];
    g_autofree char *name = object->name != NULL ? g_utf8_casefold(object->name, -1) : NULL;
    const WaylayObject *namesake = name != NULL ? g_hash_table_lookup(links->by_name, name) : NULL;

    if (object->id != NULL)
      g_hash_table_insert(links->by_id, object->id, object);
    /* A guard and its beat may well share a name. */
    if (name != NULL && (namesake == NULL || (is_line(object) && !is_line(namesake))))
      g_hash_table_insert(links->by_name, g_steal_pointer(&name), object);
  }
  for (guint i = 0; i < layout->objects->len; i++) {
    const WaylayObject *object = layout->objects->pdata[i];
    const WaylayObject *route =
        waylay_links_follow(links, waylay_fields_find(object->fields, "route"));

    if (route != NULL && route != object && is_line(route))
      g_hash_table_add(links->routes, (gpointer)route);
  }
  return links;
}

void
waylay_links_free(WaylayLinks *links)
{
  g_hash_table_unref(links->by_id);
  g_hash_table_unref(links->by_name);
  g_hash_table_unref(links->routes);
  g_free(links);
}

const WaylayObject *
waylay_links_follow(const WaylayLinks *links, const WaylayFieldValue *field)
{
  g_autofree char *name = NULL;
  const WaylayObject *object = NULL;

  if (field == NULL)
    return NULL;
  name = g_strstrip(g_utf8_casefold(field->value, -1));
  if (field->type == WAYLAY_FIELD_TEXT)
    object = g_hash_table_lookup(links->by_name, name);
  return object != NULL ? object : g_hash_table_lookup(links->by_id, field->value);
}

gboolean
waylay_links_is_route(const WaylayLinks *links, const WaylayObject *object)
{
  return g_hash_table_contains(links->routes, object);
}

static gboolean
fail_too_long(GError **error)
{
  return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                     _("a route has at most %d stops, counting those on the way back"),
                     WAYLAY_MAX_STOPS);
}

static void
add_point(Course *course, WaylayVector point)
{
  course->stops[course->n_points++] = (WaylayStop){waylay_cell_under(point), 0, WAYLAY_NO_FACING};
}

/* An object that is no line is a single stop. */
static gboolean
trace(const WaylayObject *object, Course *course, GError **error)
{
  const GArray *points = object->shape.points != NULL ? object->shape.points : object->path;
  const WaylayVector centre = waylay_shape_centre(&object->shape);

  if (points == NULL ||
      (points == object->path &&
       !waylay_cell_equal(waylay_cell_under(centre), waylay_cell_under(POINT(points, 0)))))
    add_point(course, centre);
  if (points == NULL)
    return TRUE;
  if (course->n_points + points->len > WAYLAY_MAX_STOPS)
    return fail_too_long(error);
  for (guint i = 0; i < points->len; i++)
    add_point(course, POINT(points, i));
  course->comes_back = object->shape.kind != WAYLAY_SHAPE_POLYGON;
  return TRUE;
}

static gboolean
parse_pause(const char *text, WaylayStop *stop, GError **error)
{
  g_autofree char *number = waylay_field_drop_zero_fraction(text);

  return waylay_text_parse_int(number, 0, WAYLAY_MAX_PAUSE, &stop->pause, error);
}

static gboolean
parse_facing(const char *text, WaylayStop *stop, GError **error)
{
  g_autofree char *excerpt = waylay_text_excerpt(text, -1);
  const int facing = g_str_equal(text, "-") || *text == '\0'
                         ? WAYLAY_NO_FACING
                         : waylay_parse_name(excerpt, waylay_direction_names, error);

  stop->facing = (WaylayDirection)facing;
  return facing >= 0;
}

/* The field called @name holds one value for all the points, or a list with one for each. */
static gboolean
apply_to_points(WaylayFields *fields, const char *name,
                gboolean (*parse)(const char *, WaylayStop *, GError **), Course *course,
                GError **error)
{
  const char *text = waylay_fields_get(fields, name);
  g_auto(GStrv) values = text != NULL ? waylay_parse_fields(text) : NULL;
  const guint n_values = values != NULL ? g_strv_length(values) : 0;

  if (n_values > 1 && n_values != course->n_points) {
    waylay_fail(error, WAYLAY_ERROR_INVALID,
                _("it lists %u values, but the route’s points number %u"), n_values,
                course->n_points);
    return waylay_error_at_field(name, error);
  }
  for (guint i = 0; i < course->n_points && n_values > 0; i++)
    if (!parse(values[i % n_values], &course->stops[i], error))
      return waylay_error_at_field(name, error);
  return TRUE;
}

static gboolean
apply_fields(const WaylayObject *object, Course *course, GError **error)
{
  return apply_to_points(object->fields, "pause", parse_pause, course, error) &&
         apply_to_points(object->fields, WAYLAY_FIELD_FACING, parse_facing, course, error);
}

/* A field that names no object may still be a route as a scenario file writes one. */
static gboolean
read_written_route(const WaylayFieldValue *field, WaylayRoute **route, GError **error)
{
  g_autofree char *excerpt = waylay_text_excerpt(field->value, -1);

  if (field->type == WAYLAY_FIELD_TEXT && waylay_route_parse(field->value, route, NULL))
    return TRUE;
  waylay_fail(error, WAYLAY_ERROR_INVALID, _("no object is known as “%s”"), excerpt);
  return waylay_error_at_field("route", error);
}

gboolean
waylay_links_read_route(const WaylayLinks *links, const WaylayObject *enemy, WaylayRoute **route,
                        GError **error)
{
  const WaylayFieldValue *field = waylay_fields_find(enemy->fields, "route");
  const WaylayObject *line = field != NULL ? waylay_links_follow(links, field) : enemy;
  Course course = {0};
  guint n_stops;

  if (line == NULL)
    return read_written_route(field, route, error);
  if (field == NULL && !is_line(enemy))
    return TRUE;
  if (!trace(line, &course, error) || !apply_fields(line, &course, error) ||
      !apply_fields(enemy, &course, error))
    return FALSE;

  n_stops = course.n_points;
  for (guint i = n_stops - 1; course.comes_back && i > 1; i--) {
    if (n_stops == WAYLAY_MAX_STOPS)
      return fail_too_long(error);
    course.stops[n_stops++] = course.stops[i - 1];
  }
  *route = waylay_route_new(course.stops, n_stops);
  return TRUE;
}
