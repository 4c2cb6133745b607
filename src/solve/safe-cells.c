#include "solve/safe-cells.h"

#include "sim/tick.h"
#include "solve/state-search.h"
#include "solve/time-flood.h"

/* Returns whether it finished. */
static gboolean
flood_among_scripted(WaylayRules *rules, const WaylaySolveOptions *options, WaylayMemory memory,
                     guint8 *cells, GCancellable *cancellable)
{
  const WaylayLevel *level = rules->level;
  const WaylayThreat threat = {waylay_enemy_set_all(level), level->stealth, (guint)level->reach, 0};
  const WaylayFloodPlan plan = {threat, rules->tick_limit, G_MAXUINT, .roams = TRUE};
  const guint64 work = (guint64)options->budget.states * WAYLAY_WORDS_PER_STATE;
  g_autoptr(WaylayTimeline) timeline =
      waylay_timeline_new(rules, NULL, options->tracks, cancellable);
  g_autoptr(WaylayTimeFlood) flood = waylay_time_flood_new(timeline, &plan, memory.bytes);
  const WaylayBoardShape shape = flood->terrain.shape;
  WaylayWord *ever = flood->terrain.scratch;
  WaylayFloodStatus status;

  do
    status = waylay_time_flood_advance(flood, work);
  while (status == WAYLAY_FLOOD_RUNNING);
  memset(ever, 0, shape.n_words * sizeof *ever);
  for (guint i = 0; i < flood->layers->len; i++)
    for (guint word = 0; word < shape.n_words; word++)
      ever[word] |= ((const WaylayLayer *)flood->layers->pdata[i])->ever[word];
  for (WaylayCell cell = {0, 0}; cell.y < level->grid->height; cell.y++)
    for (cell.x = 0; cell.x < level->grid->width; cell.x++)
      cells[waylay_rules_index(rules, cell)] |=
          waylay_board_has(ever, waylay_board_bit(shape, cell));
  cells[waylay_rules_index(rules, level->target->cell)] |= flood->has_arrived;
  return status != WAYLAY_FLOOD_EXHAUSTED;
}

guint8 *
waylay_safe_cells(WaylayRules *rules, const WaylaySolveOptions *options, gboolean *is_complete,
                  GCancellable *cancellable)
{
  const WaylayLevel *level = rules->level;
  const guint berth = (guint)level->reach + 1;
  g_autofree guint8 *cells = g_malloc0(waylay_grid_n_indices(level->grid));
  g_autoptr(WaylayDistanceCache) distances = NULL;
  g_autoptr(WaylayStateSearch) search = NULL;
  WaylayMemory memory;
  WaylayOutcome outcome;
  WaylayWorld start;

  *is_complete = waylay_allowance_find_memory(rules, options->budget, &memory);
  if (!*is_complete)
    return g_steal_pointer(&cells);
  distances = waylay_distance_cache_new_for_search(rules->graph, level->n_enemies,
                                                   waylay_cache_share(memory.bytes), cancellable);
  memory.bytes -= waylay_cache_share(memory.bytes);
  waylay_world_init(&start, rules);
  outcome = waylay_tick_assess(rules, distances, &start, berth).outcome;
  cells[waylay_rules_index(rules, start.hero)] = !waylay_outcome_has_culprit(outcome);
  if (outcome != WAYLAY_OUTCOME_RUNNING && outcome != WAYLAY_OUTCOME_NO_ROUTE)
    return g_steal_pointer(&cells);

  if (waylay_enemy_set_scripted(level).length == level->n_enemies) {
    *is_complete = flood_among_scripted(rules, options, memory, cells, cancellable);
  } else {
    search = waylay_state_search_new(rules, distances, memory.bytes, NULL, cancellable);
    *is_complete =
        waylay_state_search_roam(search, &start, waylay_allowance_of(options->budget), cells);
  }
  return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&cells);
}
