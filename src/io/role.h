/* Roles: what a symbol in somebody's file stands for. */
#pragma once

#include "core/entity.h"
#include "core/ground.h"

/* A role below WAYLAY_N_GROUNDS is that kind of ground. */
typedef enum {
  WAYLAY_ROLE_WALL = WAYLAY_WALL,
  WAYLAY_ROLE_FLOOR = WAYLAY_FLOOR,
  WAYLAY_ROLE_COVER = WAYLAY_COVER,
  WAYLAY_ROLE_WATER = WAYLAY_WATER,
  WAYLAY_ROLE_HERO = WAYLAY_N_GROUNDS,
  WAYLAY_ROLE_TARGET,
  WAYLAY_ROLE_CHASER,
  WAYLAY_ROLE_CHARGER,
  WAYLAY_ROLE_PATROL,
  WAYLAY_ROLE_GUARD,
  WAYLAY_ROLE_KEY,
  WAYLAY_ROLE_DOOR,
  WAYLAY_ROLE_LOOT,
  WAYLAY_ROLE_IGNORE,
  WAYLAY_N_ROLES,
  WAYLAY_NO_ROLE = WAYLAY_N_ROLES,
} WaylayRole;

static inline gboolean
waylay_role_is_ground(WaylayRole role)
{
  return role < WAYLAY_ROLE_HERO;
}

static inline gboolean
waylay_role_is_piece(WaylayRole role)
{
  return role >= WAYLAY_ROLE_HERO && role < WAYLAY_ROLE_IGNORE;
}

/* The ground of a cell that has only @role: floor, unless it is a ground. */
static inline guint8
waylay_role_ground(WaylayRole role)
{
  return waylay_role_is_ground(role) ? (guint8)role : WAYLAY_FLOOR;
}

/* As flags and roles files spell it. */
const char *waylay_role_name(WaylayRole role);

/* Translated. */
char *waylay_role_title(WaylayRole role);

/* WAYLAY_NO_ROLE and an error that lists the roles, if @text names none. */
WaylayRole waylay_role_parse(const char *text, GError **error);

/* Of a piece; and of an enemy. */
WaylayEntityType waylay_role_entity_type(WaylayRole role);
WaylayKind waylay_role_kind(WaylayRole role);
