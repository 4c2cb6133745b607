#include "bench/plain-flood.h"

#include "sim/agent.h"

#define NEVER G_MININT

typedef struct {
  const WaylayRules *rules;
  WaylayDistanceCache *distances;
  gsize n_indices;
  WaylayWorld world; /* the enemies, a margin ahead of the hero */
  int enemies_tick;
  int *last_threat; /* by index */
  GArray *seen;
} Watch;

static void
note_threats(Watch *watch)
{
  const WaylayRules *rules = watch->rules;

  for (guint i = 0; i < rules->level->n_enemies; i++) {
    const WaylayEye eye = waylay_enemy_eye(&rules->level->enemies[i], &watch->world.enemies[i]);
    const WaylayIndex index = waylay_rules_index(rules, eye.cell);

    g_array_set_size(watch->seen, 0);
    waylay_sight_list(rules->sight, &eye, watch->seen);
    for (guint j = 0; j < watch->seen->len; j++)
      watch->last_threat[g_array_index(watch->seen, WaylayIndex, j)] = watch->enemies_tick;
    for (guint moves = WAYLAY_MOVE(WAYLAY_WAIT) | rules->graph->moves[index]; moves != 0;)
      watch->last_threat[waylay_graph_step(rules->graph, index, waylay_moves_pop(&moves))] =
          watch->enemies_tick;
  }
}

static void
move_enemies(Watch *watch)
{
  for (guint i = 0; i < watch->rules->level->n_enemies; i++)
    waylay_agent_take_turn(watch->rules, watch->distances, i, &watch->world.enemies[i], NULL);
  watch->enemies_tick++;
  note_threats(watch);
}

static guint8 *
cells_for(GHashTable *layers, WaylayHeld held, gsize n_indices)
{
  if (!g_hash_table_contains(layers, GUINT_TO_POINTER(held)))
    g_hash_table_insert(layers, GUINT_TO_POINTER(held), g_malloc0(n_indices));
  return g_hash_table_lookup(layers, GUINT_TO_POINTER(held));
}

/* Adds to @next every place that follows from @cells and has been safe since @since. Returns
 * whether one is the goal, given that the target is safe. */
static gboolean
step_layer(const Watch *watch, WaylayHeld held, const guint8 *cells, int since, GHashTable *next)
{
  const WaylayRules *rules = watch->rules;
  guint8 *same = cells_for(next, held, watch->n_indices);
  gboolean arrives = FALSE;

  for (WaylayIndex index = 0; index < watch->n_indices; index++) {
    const WaylayCell from = waylay_grid_cell(rules->graph->grid, index);

    for (guint moves = cells[index]
                           ? WAYLAY_MOVE(WAYLAY_WAIT) | waylay_rules_hero_moves(rules, from, held)
                           : 0;
         moves != 0;) {
      const WaylayCell cell = waylay_cell_step(from, waylay_moves_pop(&moves));
      const WaylayHeld then = waylay_rules_pick_up(rules, cell, held);

      arrives |= waylay_rules_is_goal(rules, cell, then);
      if (watch->last_threat[waylay_rules_index(rules, cell)] < since)
        (then == held ? same
                      : cells_for(next, then, watch->n_indices))[waylay_rules_index(rules, cell)] =
            TRUE;
    }
  }
  return arrives;
}

static guint
flood(Watch *watch, int margin)
{
  const WaylayRules *rules = watch->rules;
  const WaylayIndex start = waylay_rules_index(rules, watch->world.hero);
  const WaylayIndex target = waylay_rules_index(rules, rules->level->target->cell);
  g_autoptr(GHashTable) layers = g_hash_table_new_full(NULL, NULL, NULL, g_free);

  note_threats(watch);
  while (watch->enemies_tick < margin)
    move_enemies(watch);
  cells_for(layers, watch->world.held, watch->n_indices)[start] =
      watch->last_threat[start] == NEVER;
  for (int tick = 1; tick <= (int)rules->tick_limit; tick++) {
    const gboolean is_target_safe = watch->last_threat[target] < tick - 1 - margin;
    g_autoptr(GHashTable) before = layers;
    GHashTableIter iter;
    gpointer held;
    gpointer cells;

    layers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    move_enemies(watch);
    for (g_hash_table_iter_init(&iter, before); g_hash_table_iter_next(&iter, &held, &cells);)
      if (step_layer(watch, GPOINTER_TO_UINT(held), cells, tick - 1 - margin, layers) &&
          is_target_safe)
        return (guint)tick;
  }
  return 0;
}

PlainAnswer
plain_flood_solve(const WaylayRules *rules)
{
  const gsize n_indices = waylay_grid_n_indices(rules->graph->grid);
  g_autoptr(WaylayDistanceCache) distances =
      waylay_distance_cache_new_for_run(rules->graph, 0, NULL);
  g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(WaylayIndex));
  g_autofree int *last_threat = g_new(int, n_indices);
  PlainAnswer answer = {-1, 0};

  g_assert(rules->level->reach == 1 && rules->level->hero->pace == 1 &&
           !rules->graph->has_slow_ground);
  while (answer.margin < WAYLAY_MAX_MARGIN) {
    Watch watch = {rules, distances, n_indices, .last_threat = last_threat, .seen = seen};
    guint ticks;

    for (gsize i = 0; i < n_indices; i++)
      last_threat[i] = NEVER;
    waylay_world_init(&watch.world, rules);
    ticks = flood(&watch, answer.margin + 1);
    if (ticks == 0)
      break;
    answer = (PlainAnswer){answer.margin + 1, ticks};
  }
  return answer;
}
