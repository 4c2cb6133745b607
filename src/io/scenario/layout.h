/* Where things stand in a scenario file, for its reader and its writer. */
#pragma once

#include "core/scenario.h"

#define WAYLAY_GROUP_HEAD "Waylay"
#define WAYLAY_GROUP_RULES "Rules"
#define WAYLAY_GROUP_HERO "Hero"
#define WAYLAY_GROUP_LESSON "Lesson"
#define WAYLAY_GROUP_MAP "Map"

/* Always four digits, so that rows line up and keep their names when the map grows. */
#define WAYLAY_ROW_KEY "row%04d"

/* Whether @property is written in @group, which is that of entity @id or of WAYLAY_NO_ID. */
static inline gboolean
waylay_group_holds(const char *group, WaylayId id, const WaylayProperty *property)
{
  if (property->holder == WAYLAY_HOLDER_ENTITY)
    return waylay_property_belongs(property, id);
  return strcmp(property->group, group) == 0;
}

/* "Enemy 7". */
static inline char *
waylay_group_name(WaylayId id)
{
  return g_strdup_printf("%s %u", waylay_entity_type_titles[waylay_id_type(id)],
                         waylay_id_number(id));
}
