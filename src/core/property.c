#include "core/property.h"

#include "core/error.h"
#include "core/parse.h"

#include <glib/gi18n.h>

#define INT_OF(record) G_STRUCT_MEMBER(int, record, property->offset)
#define LOCK_OF(record) G_STRUCT_MEMBER(GRefString *, record, property->offset)
#define ROUTE_OF(record) G_STRUCT_MEMBER(WaylayRoute *, record, property->offset)

gboolean
waylay_property_belongs(const WaylayProperty *property, WaylayId id)
{
  if (id == WAYLAY_NO_ID)
    return property->holder != WAYLAY_HOLDER_ENTITY;
  return (property->entity_types & 1U << waylay_id_type(id)) != 0;
}

gboolean
waylay_property_applies(const WaylayProperty *property, const WaylayEntity *entity)
{
  return waylay_property_belongs(property, entity->id) &&
         (property->trait == 0 || waylay_entity_has_trait(entity, property->trait));
}

const WaylayProperty *
waylay_property_find(const char *name, WaylayId id)
{
  WAYLAY_FOR_EACH_PROPERTY (property)
    if (waylay_property_belongs(property, id) && g_ascii_strcasecmp(property->name, name) == 0)
      return property;
  return NULL;
}

int
waylay_property_get(const WaylayProperty *property, gconstpointer record)
{
  g_return_val_if_fail(waylay_property_is_int(property), 0);

  return INT_OF(record);
}

void
waylay_property_set(const WaylayProperty *property, gpointer record, int value)
{
  g_return_if_fail(waylay_property_is_int(property));
  g_return_if_fail(value >= property->min && value <= property->max);

  INT_OF(record) = value;
}

static gboolean
parse_lock(const char *text, GRefString **lock, GError **error)
{
  g_autofree char *name = g_strstrip(g_utf8_make_valid(text, -1));
  const glong length = g_utf8_strlen(name, -1);

  if (length == 0 || length > WAYLAY_MAX_LOCK_LENGTH || strpbrk(name, "\r\n\t") != NULL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("a lock’s name is 1 to %d characters on one line"),
                       WAYLAY_MAX_LOCK_LENGTH);
  g_clear_pointer(lock, g_ref_string_release);
  *lock = g_ref_string_new(name);
  return TRUE;
}

static gboolean
parse_route(const char *text, WaylayRoute **route, GError **error)
{
  WaylayRoute *parsed = NULL;

  if (!waylay_route_parse(text, &parsed, error))
    return FALSE;
  g_clear_pointer(route, waylay_route_unref);
  *route = parsed;
  return TRUE;
}

/* Each pair is off, then on. */
static const char *const switch_names[] = {"false", "true", "no", "yes", "off",
                                           "on",    "0",    "1",  NULL};

gboolean
waylay_property_parse(const WaylayProperty *property, gpointer record, const char *text,
                      GError **error)
{
  const gboolean is_switch = property->type == WAYLAY_PROPERTY_SWITCH;
  int position;

  if (property->type == WAYLAY_PROPERTY_NUMBER)
    return waylay_parse_int(text, property->min, property->max, &INT_OF(record), error);
  if (property->type == WAYLAY_PROPERTY_LOCK)
    return parse_lock(text, &LOCK_OF(record), error);
  if (property->type == WAYLAY_PROPERTY_ROUTE)
    return parse_route(text, &ROUTE_OF(record), error);

  position = waylay_parse_name(text, is_switch ? switch_names : property->names, error);
  if (position < 0)
    return FALSE;
  INT_OF(record) = is_switch ? position % 2 : position;
  return TRUE;
}

char *
waylay_property_format(const WaylayProperty *property, gconstpointer record)
{
  switch (property->type) {
  case WAYLAY_PROPERTY_NUMBER:
    return g_strdup_printf("%d", INT_OF(record));
  case WAYLAY_PROPERTY_CHOICE:
    return g_strdup(property->names[INT_OF(record)]);
  case WAYLAY_PROPERTY_SWITCH:
    return g_strdup(switch_names[INT_OF(record)]);
  case WAYLAY_PROPERTY_LOCK:
    return g_strdup(LOCK_OF(record));
  case WAYLAY_PROPERTY_ROUTE:
    return waylay_route_format(ROUTE_OF(record));
  }
  g_return_val_if_reached(NULL);
}

gboolean
waylay_property_equal(const WaylayProperty *property, gconstpointer a, gconstpointer b)
{
  if (property->type == WAYLAY_PROPERTY_LOCK)
    return g_strcmp0(LOCK_OF(a), LOCK_OF(b)) == 0;
  if (property->type == WAYLAY_PROPERTY_ROUTE)
    return waylay_route_equal(ROUTE_OF(a), ROUTE_OF(b));
  return INT_OF(a) == INT_OF(b);
}

gboolean
waylay_property_is_default(const WaylayProperty *property, gconstpointer record)
{
  if (property->type == WAYLAY_PROPERTY_LOCK)
    return g_strcmp0(LOCK_OF(record), WAYLAY_DEFAULT_LOCK) == 0;
  if (property->type == WAYLAY_PROPERTY_ROUTE)
    return ROUTE_OF(record) == NULL;
  return INT_OF(record) == property->fallback;
}

void
waylay_properties_reset(WaylayHolder holder, WaylayId id, gpointer record)
{
  WAYLAY_FOR_EACH_PROPERTY (property) {
    if (property->holder != holder || !waylay_property_belongs(property, id))
      continue;
    if (waylay_property_is_int(property))
      INT_OF(record) = property->fallback;
    else if (property->type == WAYLAY_PROPERTY_LOCK)
      LOCK_OF(record) = g_ref_string_new(WAYLAY_DEFAULT_LOCK);
  }
}

void
waylay_properties_copy(WaylayHolder holder, gpointer to, gconstpointer from)
{
  WAYLAY_FOR_EACH_PROPERTY (property) {
    if (property->holder != holder)
      continue;
    if (waylay_property_is_int(property))
      INT_OF(to) = INT_OF(from);
    else if (property->type == WAYLAY_PROPERTY_LOCK && LOCK_OF(from) != NULL)
      LOCK_OF(to) = g_ref_string_acquire(LOCK_OF(from));
    else if (property->type == WAYLAY_PROPERTY_ROUTE && ROUTE_OF(from) != NULL)
      ROUTE_OF(to) = waylay_route_ref(ROUTE_OF(from));
  }
}

gboolean
waylay_properties_equal(WaylayHolder holder, gconstpointer a, gconstpointer b)
{
  WAYLAY_FOR_EACH_PROPERTY (property)
    if (property->holder == holder && !waylay_property_equal(property, a, b))
      return FALSE;
  return TRUE;
}

void
waylay_properties_clear(WaylayHolder holder, gpointer record)
{
  WAYLAY_FOR_EACH_PROPERTY (property) {
    if (property->holder != holder)
      continue;
    if (property->type == WAYLAY_PROPERTY_LOCK)
      g_clear_pointer(&LOCK_OF(record), g_ref_string_release);
    else if (property->type == WAYLAY_PROPERTY_ROUTE)
      g_clear_pointer(&ROUTE_OF(record), waylay_route_unref);
  }
}
