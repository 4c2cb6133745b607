#include "solve/enemy-set.h"

WaylayEnemySet
waylay_enemy_set_all(const WaylayLevel *level)
{
  WaylayEnemySet set = {0};

  for (guint i = 0; i < level->n_enemies; i++)
    waylay_enemy_set_add(&set, i);
  return set;
}

WaylayEnemySet
waylay_enemy_set_scripted(const WaylayLevel *level)
{
  WaylayEnemySet set = {0};

  for (guint i = 0; i < level->n_enemies; i++)
    if (waylay_level_is_scripted(level, &level->enemies[i]))
      waylay_enemy_set_add(&set, i);
  return set;
}

void
waylay_enemy_set_add(WaylayEnemySet *set, guint position)
{
  guint index = set->length++;

  for (; index > 0 && set->positions[index - 1] > position; index--)
    set->positions[index] = set->positions[index - 1];
  set->positions[index] = (guint8)position;
}

gboolean
waylay_enemy_set_equal(const WaylayEnemySet *a, const WaylayEnemySet *b)
{
  return a->length == b->length && memcmp(a->positions, b->positions, a->length) == 0;
}

GArray *
waylay_enemy_set_dup_ids(const WaylayEnemySet *set, const WaylayLevel *level)
{
  GArray *ids = g_array_new(FALSE, FALSE, sizeof(WaylayId));

  for (guint i = 0; i < set->length; i++)
    g_array_append_vals(ids, &level->enemies[set->positions[i]].id, 1);
  return ids;
}

WaylayRules *
waylay_enemy_set_isolate(const WaylayEnemySet *set, const WaylayRules *rules,
                         const WaylayWorld *world, WaylayWorld *reduced)
{
  g_autoptr(WaylayLevel) level = waylay_level_copy(rules->level);
  guint n_kept = 0;

  waylay_world_copy(reduced, world, rules);
  for (guint i = 0; i < rules->level->n_enemies; i++) {
    if (n_kept < set->length && set->positions[n_kept] == i)
      reduced->enemies[n_kept++] = reduced->enemies[i];
    else
      waylay_level_remove(level, rules->level->enemies[i].id);
  }
  return waylay_rules_new_from(rules, level, NULL);
}
