#include "solve/overlays.h"

#include "sim/round.h"
#include "solve/race.h"

const char *const waylay_overlay_names[] = {"none",   "territory", "danger",
                                            "ambush", "watched",   NULL};

static void
find_cones(WaylayOverlays *overlays, const WaylayWorld *world, GCancellable *cancellable)
{
  const WaylayLevel *level = overlays->rules->level;
  g_autoptr(GArray) cone = g_array_new(FALSE, FALSE, sizeof(WaylayIndex));

  overlays->eyes = g_new(WaylayEye, level->n_enemies);
  for (guint i = 0; i < level->n_enemies; i++) {
    overlays->eyes[i] = waylay_enemy_eye(&level->enemies[i], &world->enemies[i]);
    if (!waylay_entity_has_trait(&level->enemies[i], WAYLAY_TRAIT_SEES) ||
        g_cancellable_is_cancelled(cancellable))
      continue;
    if (overlays->viewed == NULL)
      overlays->viewed = g_malloc0(waylay_grid_n_indices(level->grid));
    waylay_sight_list(overlays->rules->sight, &overlays->eyes[i], g_array_set_size(cone, 0));
    for (guint k = 0; k < cone->len; k++)
      overlays->viewed[g_array_index(cone, WaylayIndex, k)] = TRUE;
  }
}

/* The extra cost that the cautious strategy sees, as a share of the highest. */
static guint8 *
shade_danger(const WaylayRules *rules, const WaylayWorld *world, WaylayPolicy policy,
             GCancellable *cancellable)
{
  const WaylayLevel *level = rules->level;
  const guint64 radius = policy.weight > 0 ? (guint64)policy.radius : 0;
  g_autoptr(WaylayFlood) flood = waylay_flood_new(rules->graph, WAYLAY_METRIC_STEPS, cancellable);
  guint8 *shades = g_malloc0(waylay_grid_n_indices(level->grid));
  WaylayArea area;

  for (guint i = 0; i < level->n_enemies; i++)
    waylay_flood_add_root(flood, world->enemies[i].cell);
  waylay_flood_fill(flood, (guint)radius);

  area = waylay_flood_area(flood);
  for (int y = area.y; y < area.y + area.height; y++) {
    for (int x = area.x; x < area.x + area.width; x++) {
      const WaylayIndex index = waylay_grid_index(level->grid, (WaylayCell){x, y});
      const guint64 depth = radius - MIN(waylay_flood_get(flood, index), radius);

      if (depth > 0)
        shades[index] = (guint8)MAX(WAYLAY_MAX_SHADE * depth * depth / (radius * radius), 1);
    }
  }
  return shades;
}

static void
unref_cells(gpointer cells)
{
  if (cells != NULL)
    g_array_unref(cells);
}

static GPtrArray *
find_enemy_routes(const WaylayOverlays *overlays, WaylayRun *run, const WaylayMoment *moment)
{
  const WaylayLevel *level = overlays->rules->level;
  GPtrArray *routes = g_ptr_array_new_full(level->n_enemies, unref_cells);

  g_ptr_array_set_size(routes, (int)level->n_enemies);
  for (guint i = 0; run != NULL && i < level->n_enemies; i++) {
    const gboolean is_on_round =
        waylay_entity_get_route(&level->enemies[i]) != NULL && moment->world.enemies[i].state == 0;

    if (!is_on_round && waylay_enemy_is_detailed(level, i, overlays->options.selected_enemy))
      routes->pdata[i] = waylay_run_dup_enemy_route(run, moment, i);
  }
  return routes;
}

static GPtrArray *
find_rounds(const WaylayRules *rules, GCancellable *cancellable)
{
  const WaylayLevel *level = rules->level;
  GPtrArray *rounds = g_ptr_array_new_full(level->n_enemies, unref_cells);
  g_autoptr(WaylayDistanceCache) distances = NULL;

  g_ptr_array_set_size(rounds, (int)level->n_enemies);
  for (guint i = 0; i < level->n_enemies; i++) {
    if (waylay_entity_get_route(&level->enemies[i]) == NULL)
      continue;
    if (distances == NULL)
      distances = waylay_distance_cache_new(rules->graph, 0, cancellable);
    rounds->pdata[i] = waylay_round_dup_path(rules, distances, i, NULL);
  }
  return rounds;
}

static guint8 *
find_shades(const WaylayOverlays *overlays, const WaylayWorld *world, const WaylayOverlays *earlier,
            GCancellable *cancellable)
{
  const WaylayRules *rules = overlays->rules;

  switch (overlays->options.overlay) {
  case WAYLAY_OVERLAY_TERRITORY:
    return waylay_race_territory(rules, world, cancellable);
  case WAYLAY_OVERLAY_DANGER:
    return shade_danger(rules, world, overlays->options.policy, cancellable);
  case WAYLAY_OVERLAY_WATCHED:
    if (earlier != NULL && earlier->options.overlay == WAYLAY_OVERLAY_WATCHED)
      return g_memdup2(earlier->shades, waylay_grid_n_indices(rules->level->grid));
    return waylay_round_time_in_view(rules, WAYLAY_MAX_SHADE, cancellable);
  default:
    return NULL;
  }
}

WaylayOverlays *
waylay_overlays_new(WaylayRules *rules, WaylayRun *run, const WaylayMoment *moment,
                    WaylayOverlayOptions options, const WaylayOverlays *earlier,
                    GCancellable *cancellable)
{
  WaylayOverlays *overlays = g_atomic_rc_box_new0(WaylayOverlays);

  if (moment->outcome != WAYLAY_OUTCOME_RUNNING)
    run = NULL;
  if (earlier != NULL && earlier->rules != rules)
    earlier = NULL;

  overlays->rules = waylay_rules_ref(rules);
  overlays->tick = moment->tick;
  overlays->options = options;
  overlays->hero_route =
      run != NULL && !options.steered ? waylay_run_dup_hero_route(run, moment) : waylay_cells_new();
  overlays->enemy_routes = find_enemy_routes(overlays, run, moment);
  overlays->rounds =
      earlier != NULL ? g_ptr_array_ref(earlier->rounds) : find_rounds(rules, cancellable);
  overlays->shades = find_shades(overlays, &moment->world, earlier, cancellable);
  find_cones(overlays, &moment->world, cancellable);
  return overlays;
}

WaylayOverlays *
waylay_overlays_ref(WaylayOverlays *overlays)
{
  return g_atomic_rc_box_acquire(overlays);
}

static void
overlays_clear(gpointer data)
{
  WaylayOverlays *overlays = data;

  g_array_unref(overlays->hero_route);
  g_ptr_array_unref(overlays->enemy_routes);
  g_ptr_array_unref(overlays->rounds);
  g_free(overlays->eyes);
  g_free(overlays->viewed);
  g_free(overlays->shades);
  waylay_rules_unref(overlays->rules);
}

void
waylay_overlays_unref(WaylayOverlays *overlays)
{
  g_atomic_rc_box_release_full(overlays, overlays_clear);
}
