#include "core/entity.h"

#include <glib/gi18n.h>

const char *const waylay_entity_type_titles[] = {
    N_("Hero"), N_("Target"), N_("Enemy"), N_("Key"), N_("Door"), N_("Loot"), NULL,
};

const char *const waylay_kind_names[] = {"chaser", "patrol", "guard", "charger", NULL};
const char *const waylay_kind_titles[] = {
    N_("Chaser"), N_("Patrol"), N_("Guard"), N_("Charger"), NULL,
};
const char *const waylay_kind_summaries[] = {
    N_("Always takes a cheapest route to the hero."),
    N_("Follows its route, or walks straight on and turns round at a wall."),
    N_("Patrols, chases on sight, then returns to its beat."),
    N_("Heads straight for the hero, and gets stuck behind walls."),
    NULL,
};
const WaylayTraits waylay_kind_traits[WAYLAY_N_KINDS] = {
    [WAYLAY_KIND_CHASER] = WAYLAY_TRAIT_HUNTS,
    [WAYLAY_KIND_PATROL] = WAYLAY_TRAIT_WALKS,
    [WAYLAY_KIND_GUARD] = WAYLAY_TRAIT_WALKS | WAYLAY_TRAIT_SEES,
    [WAYLAY_KIND_CHARGER] = WAYLAY_TRAIT_HUNTS,
};

const char *const waylay_heading_names[] = {"north", "east", "south", "west", NULL};
const char *const waylay_heading_titles[] = {
    N_("North"), N_("East"), N_("South"), N_("West"), NULL,
};

GArray *
waylay_ids_new(void)
{
  return g_array_new(FALSE, FALSE, sizeof(WaylayId));
}

gboolean
waylay_ids_contain(const GArray *ids, WaylayId id)
{
  for (guint i = 0; ids != NULL && i < ids->len; i++)
    if (g_array_index(ids, WaylayId, i) == id)
      return TRUE;
  return FALSE;
}

static char *
fold(const char *name)
{
  g_autofree char *folded = g_utf8_casefold(name, -1);

  return g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
}

gboolean
waylay_lock_equal(const char *a, const char *b)
{
  g_autofree char *folded_a = NULL;
  g_autofree char *folded_b = NULL;

  if (g_str_is_ascii(a) && g_str_is_ascii(b))
    return g_ascii_strcasecmp(a, b) == 0;
  folded_a = fold(a);
  folded_b = fold(b);
  return g_str_equal(folded_a, folded_b);
}

const char *
waylay_lock_title(const char *name)
{
  static const char *const colours[] = {
      NC_("lock", "red"),    NC_("lock", "blue"),   NC_("lock", "green"),
      NC_("lock", "gold"),   NC_("lock", "silver"), NC_("lock", "yellow"),
      NC_("lock", "orange"), NC_("lock", "purple"), NULL,
  };

  return g_strv_contains(colours, name) ? g_dpgettext2(NULL, "lock", name) : name;
}
