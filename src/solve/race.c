#include "solve/race.h"

/* The tick at which a piece at a root of @flood can first be on @index. */
static guint
arrival_tick(const WaylayRules *rules, const WaylayFlood *flood, int pace, WaylayIndex index)
{
  const guint ground = waylay_flood_get(flood, index);

  if (ground == 0 || ground == WAYLAY_UNREACHED)
    return ground;
  return (ground - rules->graph->grid->ground[index]) * (guint)pace + 1;
}

guint *
waylay_race_ticks_new(const WaylayRules *rules)
{
  const gsize size = waylay_grid_n_indices(rules->graph->grid) * sizeof(guint);

  G_STATIC_ASSERT(WAYLAY_UNREACHED == G_MAXUINT);
  return memset(g_malloc(size), 0xFF, size);
}

guint *
waylay_race_arrivals(const WaylayRules *rules, const WaylayWorld *world, WaylayTraits traits,
                     GCancellable *cancellable)
{
  const WaylayLevel *level = rules->level;
  const gsize n_indices = waylay_grid_n_indices(level->grid);
  guint *arrivals = waylay_race_ticks_new(rules);

  for (int pace = 1; pace <= WAYLAY_MAX_PACE; pace++) {
    g_autoptr(WaylayFlood) flood = NULL;

    for (guint i = 0; i < level->n_enemies; i++) {
      if (level->enemies[i].pace != pace ||
          (waylay_kind_traits[level->enemies[i].kind] & traits) != traits)
        continue;
      if (flood == NULL)
        flood = waylay_flood_new(rules->graph, WAYLAY_METRIC_GROUND_FROM, cancellable);
      waylay_flood_add_root(flood, world->enemies[i].cell);
    }
    if (flood == NULL || g_cancellable_is_cancelled(cancellable))
      continue;
    waylay_flood_fill(flood, G_MAXUINT);
    for (WaylayIndex index = 0; index < n_indices; index++)
      arrivals[index] = MIN(arrivals[index], arrival_tick(rules, flood, pace, index));
  }
  return arrivals;
}

guint8 *
waylay_race_territory(const WaylayRules *rules, const WaylayWorld *world, GCancellable *cancellable)
{
  const gsize n_indices = waylay_grid_n_indices(rules->graph->grid);
  g_autofree guint *enemies = waylay_race_arrivals(rules, world, 0, cancellable);
  g_autoptr(WaylayFlood) flood =
      waylay_flood_new(rules->graph, WAYLAY_METRIC_GROUND_FROM, cancellable);
  guint8 *claims = g_new(guint8, n_indices);

  waylay_flood_add_root(flood, world->hero);
  waylay_flood_fill(flood, G_MAXUINT);
  for (WaylayIndex index = 0; index < n_indices; index++) {
    const guint hero = arrival_tick(rules, flood, rules->level->hero->pace, index);

    if (hero == enemies[index])
      claims[index] = hero == WAYLAY_UNREACHED ? WAYLAY_CLAIM_NOBODY : WAYLAY_CLAIM_TIE;
    else
      claims[index] = hero < enemies[index] ? WAYLAY_CLAIM_HERO : WAYLAY_CLAIM_ENEMY;
  }
  return claims;
}
