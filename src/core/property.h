/* The table of properties: every setting of a level, an entity or a scenario, with its name, range
 * and default. Files, flags, the inspector, importers, copying and equality all walk this table. */
#pragma once

#include "core/entity.h"

typedef enum {
  WAYLAY_PROPERTY_NUMBER,
  WAYLAY_PROPERTY_CHOICE,
  WAYLAY_PROPERTY_SWITCH,
  WAYLAY_PROPERTY_LOCK, /* the first three are held in an int; these two are not */
  WAYLAY_PROPERTY_ROUTE,
} WaylayPropertyType;

/* The struct that a property is a member of, here called its record. */
typedef enum {
  WAYLAY_HOLDER_SCENARIO,
  WAYLAY_HOLDER_LEVEL,
  WAYLAY_HOLDER_ENTITY,
} WaylayHolder;

typedef struct {
  const char *name;    /* as files spell it */
  const char *flag;    /* as the command line does, without dashes; or NULL */
  const char *title;   /* marked for translation, as is the summary */
  const char *summary; /* one line, for help and tooltips */

  WaylayHolder holder;
  gsize offset;
  const char *group;  /* unless it is an entity's: its group in a scenario file */
  guint entity_types; /* if it is: the types that have it, one bit each */
  WaylayTraits trait; /* and the trait that an enemy needs for it to matter, if any */
  int since;          /* the scenario format that brought it, unless that is the first */

  WaylayPropertyType type;
  int min; /* of a number; the rest count from 0 */
  int max;
  int fallback;
  const char *const *names;  /* of a choice, NULL-terminated */
  const char *const *titles; /* the same, marked for translation */
} WaylayProperty;

#define WAYLAY_DEFAULT_LOCK "key"

extern const WaylayProperty waylay_properties[];
extern const guint waylay_n_properties;

#define WAYLAY_FOR_EACH_PROPERTY(property)                                                         \
  for (const WaylayProperty *(property) = waylay_properties;                                       \
       (property) < waylay_properties + waylay_n_properties; (property)++)

/* Whether it is a property of entity @id or, for WAYLAY_NO_ID, of a level or scenario. */
gboolean waylay_property_belongs(const WaylayProperty *property, WaylayId id);

/* Whether it belongs to @entity and makes a difference to one of its kind. */
gboolean waylay_property_applies(const WaylayProperty *property, const WaylayEntity *entity);

/* The one called @name, in any letter case, that belongs to @id; or NULL. */
const WaylayProperty *waylay_property_find(const char *name, WaylayId id);

static inline gboolean
waylay_property_is_int(const WaylayProperty *property)
{
  return property->type <= WAYLAY_PROPERTY_SWITCH;
}

/* For those held in an int. The value must be in range. */
int waylay_property_get(const WaylayProperty *property, gconstpointer record);
void waylay_property_set(const WaylayProperty *property, gpointer record, int value);

/* For any, as files spell it. A failure changes nothing, and names the values allowed. Whether
 * stops and locks suit the level is for waylay_level_check() to say. */
gboolean waylay_property_parse(const WaylayProperty *property, gpointer record, const char *text,
                               GError **error);
char *waylay_property_format(const WaylayProperty *property, gconstpointer record);

gboolean waylay_property_equal(const WaylayProperty *property, gconstpointer a, gconstpointer b);
gboolean waylay_property_is_default(const WaylayProperty *property, gconstpointer record);

/* All the properties of one record at once. Resetting and copying expect a zeroed record. */
void waylay_properties_reset(WaylayHolder holder, WaylayId id, gpointer record);
void waylay_properties_copy(WaylayHolder holder, gpointer to, gconstpointer from);
gboolean waylay_properties_equal(WaylayHolder holder, gconstpointer a, gconstpointer b);
void waylay_properties_clear(WaylayHolder holder, gpointer record);
