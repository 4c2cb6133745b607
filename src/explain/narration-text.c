/* The words for each phase of a narration. */
#include "explain/narration.h"

#include <glib/gi18n.h>

/* As it stands within a sentence. */
static char *
name_enemy(const WaylayLevel *level, const WaylayEntity *enemy)
{
  const guint number = waylay_id_number(enemy->id);
  const gboolean is_alone = level->n_enemies == 1;

  switch (enemy->kind) {
  case WAYLAY_KIND_CHASER:
    return is_alone ? g_strdup(_("the chaser")) : g_strdup_printf(_("chaser %u"), number);
  case WAYLAY_KIND_PATROL:
    return is_alone ? g_strdup(_("the patrol")) : g_strdup_printf(_("patrol %u"), number);
  case WAYLAY_KIND_GUARD:
    return is_alone ? g_strdup(_("the guard")) : g_strdup_printf(_("guard %u"), number);
  case WAYLAY_KIND_CHARGER:
    return is_alone ? g_strdup(_("the charger")) : g_strdup_printf(_("charger %u"), number);
  default:
    return is_alone ? g_strdup(_("the enemy")) : g_strdup_printf(_("enemy %u"), number);
  }
}

static char *
describe_fetching(const WaylayLevel *level, const WaylayEntity *item)
{
  if (waylay_id_type(item->id) == WAYLAY_ENTITY_LOOT)
    return level->n_loot == 1 ? g_strdup(_("Fetching the loot"))
                              : g_strdup_printf(_("Fetching loot %u"), waylay_id_number(item->id));
  if (waylay_lock_equal(item->lock, WAYLAY_DEFAULT_LOCK))
    return g_strdup(_("Fetching the key"));
  /* Translators: %s is the name of a lock, such as "red". */
  return g_strdup_printf(_("Fetching the %s key"), waylay_lock_title(item->lock));
}

static char *
describe_delay(WaylayIntent intent, const char *enemy)
{
  switch (intent) {
  case WAYLAY_INTENT_LURE:
    /* Translators: here and below, %s is an enemy, such as "the chaser" or "guard 3". */
    return g_strdup_printf(_("Drawing %s off"), enemy);
  case WAYLAY_INTENT_BAIT:
    return g_strdup_printf(_("Drawing %s off, by waiting here"), enemy);
  case WAYLAY_INTENT_WAIT:
    return g_strdup_printf(_("Waiting for %s to pass"), enemy);
  case WAYLAY_INTENT_HIDE:
    return g_strdup_printf(_("Hiding from %s"), enemy);
  case WAYLAY_INTENT_LURK:
    return g_strdup_printf(_("Waiting for %s to look away"), enemy);
  default:
    return g_strdup_printf(_("Keeping clear of %s"), enemy);
  }
}

char *
waylay_phase_describe(const WaylayPhase *phase, const WaylayLevel *level)
{
  const WaylayEntity *subject = waylay_level_find(level, phase->subject);
  g_autofree char *enemy = NULL;

  if (phase->intent == WAYLAY_INTENT_HEAD)
    return g_strdup(_("Heading for the target"));
  if (phase->intent == WAYLAY_INTENT_DASH)
    return g_strdup(_("Running for it"));
  if (phase->intent == WAYLAY_INTENT_FETCH)
    return describe_fetching(level, subject);
  enemy = name_enemy(level, subject);
  return describe_delay(phase->intent, enemy);
}
