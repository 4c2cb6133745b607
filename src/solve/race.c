#include "solve/race.h"

#include "solve/agenda.h"

/* The tick at which a piece at a root of @flood can first be on @index. */
static guint
arrival_tick(const WaylayRules *rules, const WaylayFlood *flood, int pace, WaylayIndex index)
{
  const guint ground = waylay_flood_get(flood, index);

  if (ground == 0 || ground == WAYLAY_UNREACHED)
    return ground;
  return (ground - rules->graph->grid->ground[index]) * (guint)pace + 1;
}

static guint *
ticks_new(const WaylayRules *rules)
{
  const gsize size = waylay_grid_n_indices(rules->graph->grid) * sizeof(guint);

  G_STATIC_ASSERT(WAYLAY_UNREACHED == G_MAXUINT);
  return memset(g_malloc(size), 0xFF, size);
}

/* By index: the first tick at which any enemy can be there. A resting enemy is taken to be ready,
 * which errs on the safe side. */
static guint *
enemy_arrivals(const WaylayRules *rules, const WaylayWorld *world, GCancellable *cancellable)
{
  const WaylayScenario *scenario = rules->scenario;
  const gsize n_indices = waylay_grid_n_indices(scenario->grid);
  guint *arrivals = ticks_new(rules);

  for (int pace = 1; pace <= WAYLAY_MAX_PACE; pace++) {
    g_autoptr(WaylayFlood) flood = NULL;

    for (guint i = 0; i < scenario->n_enemies; i++) {
      if (scenario->enemies[i].pace != pace)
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

/* Gives each cell the earliest tick among itself and its neighbours. Returns whether any changed.
 */
static gboolean
widen(const WaylayGraph *graph, const guint *from, guint *to)
{
  const gsize n_indices = waylay_grid_n_indices(graph->grid);
  gboolean changed = FALSE;

  for (WaylayIndex index = 0; index < n_indices; index++) {
    guint earliest = from[index];

    for (guint moves = graph->moves[index]; moves != 0;) {
      const WaylayIndex neighbour = waylay_graph_step(graph, index, waylay_moves_pop(&moves));

      earliest = MIN(earliest, from[neighbour]);
    }
    changed |= earliest != from[index];
    to[index] = earliest;
  }
  return changed;
}

/* By index: the first tick at whose end an enemy can have that cell within its reach. */
static guint *
threat_ticks(const WaylayRules *rules, const WaylayWorld *world, GCancellable *cancellable)
{
  guint *threats = enemy_arrivals(rules, world, cancellable);
  g_autofree guint *spare = ticks_new(rules);

  for (int i = 0; i < rules->scenario->reach && !g_cancellable_is_cancelled(cancellable); i++) {
    guint *wider = spare;

    if (!widen(rules->graph, threats, wider))
      break;
    spare = threats;
    threats = wider;
  }
  return threats;
}

/* Follows @ready back from the target: each cell was entered from one that was left just before. */
static GArray *
trace_back(const WaylayRules *rules, const WaylayWorld *world, const guint *ready)
{
  const WaylayGraph *graph = rules->graph;
  g_autoptr(GArray) backward = waylay_cells_new();
  g_autoptr(GArray) route = waylay_cells_new();
  WaylayCell cell = rules->scenario->target;

  while (!waylay_cell_equal(cell, world->hero)) {
    const WaylayIndex index = waylay_grid_index(graph->grid, cell);
    const guint left =
        ready[index] - (guint)waylay_rules_step_ticks(rules, rules->scenario->hero_pace, cell);
    guint moves = graph->moves[index];
    WaylayDirection back;

    do
      back = waylay_moves_pop(&moves);
    while (ready[waylay_graph_step(graph, index, back)] != left);
    g_array_append_val(backward, cell);
    cell = waylay_cell_step(cell, back);
  }
  g_array_append_val(route, cell);
  for (guint i = backward->len; i > 0; i--)
    g_array_append_val(route, g_array_index(backward, WaylayCell, i - 1));
  return waylay_rules_schedule(rules, route, (guint)world->hero_rest);
}

/* Fills @ready with the tick after which the hero can move on from each cell, going only where it
 * is safe until then. Sooner is always safer, so this is plain Dijkstra. A step costs the same
 * from any side, so the first way into a cell is the best. */
static gboolean
run_ahead(const WaylayRules *rules, const WaylayWorld *world, const guint *threats, guint *ready,
          GCancellable *cancellable)
{
  const WaylayGraph *graph = rules->graph;
  const WaylayIndex target = waylay_grid_index(graph->grid, rules->scenario->target);
  WaylayIndex index = waylay_grid_index(graph->grid, world->hero);
  WaylayAgenda agenda;
  guint now = (guint)world->hero_rest;

  if (threats[index] <= now)
    return FALSE;
  ready[index] = now;
  waylay_agenda_init(&agenda);
  waylay_agenda_push(&agenda, index, now);
  while (ready[target] == WAYLAY_UNREACHED && waylay_agenda_pop(&agenda, &index, &now) &&
         !g_cancellable_is_cancelled(cancellable)) {
    for (guint moves = graph->moves[index]; moves != 0;) {
      const WaylayIndex next = waylay_graph_step(graph, index, waylay_moves_pop(&moves));
      const guint then = now + (guint)rules->scenario->hero_pace * graph->grid->ground[next];

      /* On the target the run ends before the enemies move again. */
      if (ready[next] == WAYLAY_UNREACHED && threats[next] > (next == target ? now : then)) {
        ready[next] = then;
        waylay_agenda_push(&agenda, next, then);
      }
    }
  }
  waylay_agenda_clear(&agenda);
  return ready[target] != WAYLAY_UNREACHED;
}

GArray *
waylay_race_outrun(const WaylayRules *rules, const WaylayWorld *world, GCancellable *cancellable)
{
  g_autofree guint *threats = threat_ticks(rules, world, cancellable);
  g_autofree guint *ready = ticks_new(rules);

  return run_ahead(rules, world, threats, ready, cancellable) ? trace_back(rules, world, ready)
                                                              : NULL;
}

guint8 *
waylay_race_territory(const WaylayRules *rules, const WaylayWorld *world, GCancellable *cancellable)
{
  const gsize n_indices = waylay_grid_n_indices(rules->graph->grid);
  g_autofree guint *enemies = enemy_arrivals(rules, world, cancellable);
  g_autoptr(WaylayFlood) flood =
      waylay_flood_new(rules->graph, WAYLAY_METRIC_GROUND_FROM, cancellable);
  guint8 *claims = g_new(guint8, n_indices);

  waylay_flood_add_root(flood, world->hero);
  waylay_flood_fill(flood, G_MAXUINT);
  for (WaylayIndex index = 0; index < n_indices; index++) {
    const guint hero = arrival_tick(rules, flood, rules->scenario->hero_pace, index);

    if (hero == enemies[index])
      claims[index] = hero == WAYLAY_UNREACHED ? WAYLAY_CLAIM_NOBODY : WAYLAY_CLAIM_TIE;
    else
      claims[index] = hero < enemies[index] ? WAYLAY_CLAIM_HERO : WAYLAY_CLAIM_ENEMY;
  }
  return claims;
}
