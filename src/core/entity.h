/* The things that stand on the map: hero, target, enemies, keys, doors and loot. */
#pragma once

#include "core/route.h"

typedef enum {
  WAYLAY_ENTITY_HERO,
  WAYLAY_ENTITY_TARGET,
  WAYLAY_ENTITY_ENEMY,
  WAYLAY_ENTITY_KEY,
  WAYLAY_ENTITY_DOOR,
  WAYLAY_ENTITY_LOOT,
  WAYLAY_N_ENTITY_TYPES,
} WaylayEntityType;

/* A type and a number from 1, such as "Enemy 7". An entity keeps its id through every edit, and
 * from one save to the next. */
typedef guint32 WaylayId;
#define WAYLAY_ID(type, number) ((WaylayId)(type) << 24 | (WaylayId)(number))
#define WAYLAY_NO_ID ((WaylayId)0)
#define WAYLAY_HERO WAYLAY_ID(WAYLAY_ENTITY_HERO, 1)
#define WAYLAY_TARGET WAYLAY_ID(WAYLAY_ENTITY_TARGET, 1)

typedef enum {
  WAYLAY_KIND_CHASER,
  WAYLAY_KIND_PATROL,
  WAYLAY_KIND_GUARD,
  WAYLAY_KIND_CHARGER,
  WAYLAY_N_KINDS,
} WaylayKind;

/* What a kind of enemy does, and so which settings it has. */
typedef enum {
  WAYLAY_TRAIT_WALKS = 1 << 0, /* it has a heading, and may have a route */
  WAYLAY_TRAIT_SEES = 1 << 1,  /* it has sight, a view and patience */
  WAYLAY_TRAIT_HUNTS = 1 << 2, /* it follows the hero, seen or not */
} WaylayTraits;

/* Clockwise. */
typedef enum {
  WAYLAY_HEADING_NORTH,
  WAYLAY_HEADING_EAST,
  WAYLAY_HEADING_SOUTH,
  WAYLAY_HEADING_WEST,
  WAYLAY_N_HEADINGS,
} WaylayHeading;

/* Every member after the cell is a row of the table in property.c, which says whose it is. */
typedef struct {
  WaylayId id;
  WaylayCell cell;
  WaylayKind kind;
  WaylayHeading heading;
  int pace;
  int sight;
  int view;
  int patience;
  WaylayRoute *route;
  GRefString *lock;
} WaylayEntity;

/* NULL-terminated, in the order of their enums. Names are as files and flags spell them; titles and
 * summaries are marked for translation. */
extern const char *const waylay_entity_type_titles[]; /* untranslated, they name a file's groups */
extern const char *const waylay_kind_names[];
extern const char *const waylay_kind_titles[];
extern const char *const waylay_kind_summaries[];
extern const char *const waylay_heading_names[];
extern const char *const waylay_heading_titles[];

extern const WaylayTraits waylay_kind_traits[WAYLAY_N_KINDS];

/* An empty GArray of WaylayId. */
GArray *waylay_ids_new(void);

/* @ids is a GArray of WaylayId, or NULL. */
gboolean waylay_ids_contain(const GArray *ids, WaylayId id);

/* Whether two names are of one lock: letter case does not count. */
gboolean waylay_lock_equal(const char *a, const char *b);

/* For a sentence: @name, translated if it is that of a colour. */
const char *waylay_lock_title(const char *name);

static inline WaylayEntityType
waylay_id_type(WaylayId id)
{
  return (WaylayEntityType)(id >> 24);
}

static inline guint
waylay_id_number(WaylayId id)
{
  return id & 0xFFFFFF;
}

/* Whether @entity is an enemy with any of @traits. */
static inline gboolean
waylay_entity_has_trait(const WaylayEntity *entity, WaylayTraits traits)
{
  return waylay_id_type(entity->id) == WAYLAY_ENTITY_ENEMY &&
         (waylay_kind_traits[entity->kind] & traits) != 0;
}

/* The route that it follows: a kind that does not walk keeps its route, but ignores it. */
static inline const WaylayRoute *
waylay_entity_get_route(const WaylayEntity *entity)
{
  return waylay_entity_has_trait(entity, WAYLAY_TRAIT_WALKS) ? entity->route : NULL;
}

static inline WaylayDirection
waylay_heading_direction(WaylayHeading heading)
{
  static const WaylayDirection directions[] = {WAYLAY_NORTH, WAYLAY_EAST, WAYLAY_SOUTH,
                                               WAYLAY_WEST};

  return directions[heading];
}

static inline WaylayHeading
waylay_heading_opposite(WaylayHeading heading)
{
  return (WaylayHeading)((heading + 2) % WAYLAY_N_HEADINGS);
}
