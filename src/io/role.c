#include "io/role.h"

#include "core/parse.h"

#include <glib/gi18n.h>

static const struct {
  const char *name;
  WaylayEntityType type;
  WaylayKind kind;
} pieces[] = {
    [WAYLAY_ROLE_HERO] = {"hero", .type = WAYLAY_ENTITY_HERO},
    [WAYLAY_ROLE_TARGET] = {"target", .type = WAYLAY_ENTITY_TARGET},
    [WAYLAY_ROLE_CHASER] = {"chaser", WAYLAY_ENTITY_ENEMY, WAYLAY_KIND_CHASER},
    [WAYLAY_ROLE_CHARGER] = {"charger", WAYLAY_ENTITY_ENEMY, WAYLAY_KIND_CHARGER},
    [WAYLAY_ROLE_PATROL] = {"patrol", WAYLAY_ENTITY_ENEMY, WAYLAY_KIND_PATROL},
    [WAYLAY_ROLE_GUARD] = {"guard", WAYLAY_ENTITY_ENEMY, WAYLAY_KIND_GUARD},
    [WAYLAY_ROLE_KEY] = {"key", .type = WAYLAY_ENTITY_KEY},
    [WAYLAY_ROLE_DOOR] = {"door", .type = WAYLAY_ENTITY_DOOR},
    [WAYLAY_ROLE_LOOT] = {"loot", .type = WAYLAY_ENTITY_LOOT},
};

const char *
waylay_role_name(WaylayRole role)
{
  if (waylay_role_is_ground(role))
    return waylay_grounds[role].name;
  return waylay_role_is_piece(role) ? pieces[role].name : "ignore";
}

char *
waylay_role_title(WaylayRole role)
{
  if (waylay_role_is_ground(role) && waylay_ground_is_slow((guint8)role))
    return g_strdup_printf(_("Slow ground %d"), waylay_grounds[role].cost);
  if (waylay_role_is_ground(role))
    return g_strdup(_(waylay_grounds[role].title));
  if (!waylay_role_is_piece(role))
    return g_strdup(_("Ignore"));
  if (pieces[role].type == WAYLAY_ENTITY_ENEMY)
    return g_strdup(_(waylay_kind_titles[pieces[role].kind]));
  return g_strdup(_(waylay_entity_type_titles[pieces[role].type]));
}

WaylayRole
waylay_role_parse(const char *text, GError **error)
{
  const char *names[WAYLAY_N_ROLES + 1] = {NULL};
  int found;

  for (WaylayRole role = 0; role < WAYLAY_N_ROLES; role++)
    names[role] = waylay_role_name(role);
  found = waylay_parse_name(text, names, error);
  return found < 0 ? WAYLAY_NO_ROLE : (WaylayRole)found;
}

WaylayEntityType
waylay_role_entity_type(WaylayRole role)
{
  g_assert(waylay_role_is_piece(role));

  return pieces[role].type;
}

WaylayKind
waylay_role_kind(WaylayRole role)
{
  g_assert(waylay_role_is_piece(role));

  return pieces[role].kind;
}
