#include "sim/round.h"

#include "sim/agent.h"

#define MAX_KEPT_CELLS (16 << 20)

GArray *
waylay_round_dup_path(const WaylayRules *rules, WaylayDistanceCache *distances, guint number,
                      int *unreached)
{
  const WaylayEntity *entity = &rules->level->enemies[number];
  const WaylayRoute *route = waylay_entity_get_route(entity);
  GArray *path = waylay_cells_new();
  WaylayCell cell = entity->cell;
  int missed = -1;

  g_array_append_val(path, cell);
  for (guint leg = 0; route != NULL && leg <= route->n_stops && missed < 0; leg++) {
    const WaylayCell stop = route->stops[leg % route->n_stops].cell;
    WaylayDirection step;

    while ((step = waylay_distance_cache_step_toward(distances, cell, stop)) != WAYLAY_WAIT) {
      cell = waylay_cell_step(cell, step);
      g_array_append_val(path, cell);
    }
    if (!waylay_cell_equal(cell, stop))
      missed = (int)(leg % route->n_stops);
  }
  if (unreached != NULL)
    *unreached = missed;
  return path;
}

/* One guard, watched. */
typedef struct {
  guint number;
  WaylayEnemy enemy;
  GHashTable *cones; /* from a cell and a facing to the indices seen */
} Watcher;

/* Plays @watcher into its round, and returns the length of that (Brent's method). */
static guint
settle(const WaylayRules *rules, WaylayDistanceCache *distances, Watcher *watcher, guint *tick)
{
  WaylayEnemy earlier = watcher->enemy;
  guint since = 0;

  for (*tick = 1;; ++*tick) {
    waylay_agent_take_turn(rules, distances, watcher->number, &watcher->enemy, NULL);
    if (memcmp(&earlier, &watcher->enemy, sizeof earlier) == 0)
      return *tick - since;
    if (*tick == 2 * WAYLAY_MAX_WATCHED_TICKS)
      return WAYLAY_MAX_WATCHED_TICKS;
    if ((*tick & (*tick - 1)) == 0) {
      earlier = watcher->enemy;
      since = *tick;
    }
  }
}

static guint
common_period(guint a, guint b)
{
  guint multiple = a;

  while (multiple % b != 0 && multiple < WAYLAY_MAX_WATCHED_TICKS)
    multiple += a;
  return MIN(multiple, WAYLAY_MAX_WATCHED_TICKS);
}

/* Returns the common period. Every guard ends at the same tick, so they keep their timing. */
static guint
settle_all(const WaylayRules *rules, WaylayDistanceCache *distances, GArray *watchers)
{
  guint ticks[WAYLAY_MAX_ENEMIES];
  guint latest = 0;
  guint period = 1;

  for (guint i = 0; i < watchers->len; i++) {
    period = common_period(
        period, settle(rules, distances, &g_array_index(watchers, Watcher, i), &ticks[i]));
    latest = MAX(latest, ticks[i]);
  }
  for (guint i = 0; i < watchers->len; i++) {
    Watcher *watcher = &g_array_index(watchers, Watcher, i);

    for (guint tick = ticks[i]; tick < latest; tick++)
      waylay_agent_take_turn(rules, distances, watcher->number, &watcher->enemy, NULL);
  }
  return period;
}

static GArray *
dup_cone(const WaylayRules *rules, Watcher *watcher, gsize *kept_cells)
{
  const WaylayEye eye = waylay_enemy_eye(&rules->level->enemies[watcher->number], &watcher->enemy);
  gpointer key = GUINT_TO_POINTER(waylay_rules_index(rules, eye.cell) << 3 | eye.facing);
  GArray *cone = g_hash_table_lookup(watcher->cones, key);

  if (cone != NULL)
    return g_array_ref(cone);
  cone = g_array_new(FALSE, FALSE, sizeof(WaylayIndex));
  waylay_sight_list(rules->sight, &eye, cone);
  if (*kept_cells + cone->len <= MAX_KEPT_CELLS) {
    *kept_cells += cone->len;
    g_hash_table_insert(watcher->cones, key, g_array_ref(cone));
  }
  return cone;
}

static void
clear_watcher(gpointer watcher)
{
  g_hash_table_unref(((Watcher *)watcher)->cones);
}

static GArray *
list_watchers(const WaylayLevel *level)
{
  GArray *watchers = g_array_new(FALSE, FALSE, sizeof(Watcher));

  g_array_set_clear_func(watchers, clear_watcher);
  for (guint i = 0; i < level->n_enemies; i++) {
    if (waylay_entity_has_trait(&level->enemies[i], WAYLAY_TRAIT_SEES)) {
      const Watcher watcher = {
          i, waylay_agent_start(&level->enemies[i]),
          g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref)};

      g_array_append_val(watchers, watcher);
    }
  }
  return watchers;
}

typedef struct {
  guint16 ticks;
  guint16 latest; /* so that two guards in one tick count once */
} Tally;

guint8 *
waylay_round_time_in_view(const WaylayRules *rules, guint8 always, GCancellable *cancellable)
{
  const gsize n_indices = waylay_grid_n_indices(rules->level->grid);
  g_autoptr(GArray) watchers = list_watchers(rules->level);
  g_autoptr(WaylayDistanceCache) distances =
      waylay_distance_cache_new_for_run(rules->graph, rules->level->n_enemies, cancellable);
  g_autofree Tally *tallies = g_new0(Tally, n_indices);
  const guint period = settle_all(rules, distances, watchers);
  guint8 *shades = g_malloc0(n_indices);
  gsize kept_cells = 0;

  for (guint tick = 1; tick <= period; tick++) {
    for (guint i = 0; i < watchers->len && !g_cancellable_is_cancelled(cancellable); i++) {
      Watcher *watcher = &g_array_index(watchers, Watcher, i);
      g_autoptr(GArray) cone = dup_cone(rules, watcher, &kept_cells);

      for (guint k = 0; k < cone->len; k++) {
        Tally *tally = &tallies[g_array_index(cone, WaylayIndex, k)];

        *tally = (Tally){(guint16)(tally->ticks + (tally->latest != tick)), (guint16)tick};
      }
      waylay_agent_take_turn(rules, distances, watcher->number, &watcher->enemy, NULL);
    }
  }
  for (gsize index = 0; index < n_indices; index++)
    if (tallies[index].ticks > 0)
      shades[index] = (guint8)MAX(tallies[index].ticks * always / period, 1);
  return shades;
}
