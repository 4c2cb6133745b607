#include "io/image/plan.h"

#define NONE WAYLAY_NO_FRAGMENT
#define ROUND_A_SPECK 3 /* links: aside, along and back */

typedef struct {
  guint32 cell;
  guint32 shown;
  guint8 locked;
} Change;

static guint32
cell_of(const WaylayPlan *plan, guint32 fragment)
{
  return plan->graph->fragments[fragment].cell;
}

/* Returns how many there are. */
static int
list_neighbours(const WaylayPlan *plan, guint32 cell, gboolean only_open, guint32 neighbours[4])
{
  const guint32 columns = (guint32)plan->graph->columns;
  const guint32 all[] = {cell >= columns ? cell - columns : NONE,
                         cell % columns > 0 ? cell - 1 : NONE,
                         cell % columns + 1 < columns ? cell + 1 : NONE,
                         cell / columns + 1 < (guint32)plan->graph->rows ? cell + columns : NONE};
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
    if (all[i] != NONE && (!only_open || plan->shown[all[i]] != NONE))
      neighbours[count++] = all[i];
  return count;
}

static int
list_open_neighbours(const WaylayPlan *plan, guint32 cell, guint32 neighbours[4])
{
  return list_neighbours(plan, cell, TRUE, neighbours);
}

static gboolean
is_goal(const WaylayPlan *plan, guint32 fragment, guint32 to)
{
  return to == NONE ? waylay_plan_shows(plan, fragment) : fragment == to;
}

static gboolean
are_linked(const WaylayPlan *plan, guint32 a, guint32 b)
{
  for (const guint32 *link = waylay_fragment_links(plan->graph, a);
       link < waylay_fragment_links_end(plan->graph, a); link++)
    if (*link == b)
      return TRUE;
  return FALSE;
}

gboolean
waylay_plan_links(WaylayPlan *plan, guint32 from, guint32 to, guint32 limit)
{
  WaylayWave *wave = &plan->near;

  waylay_wave_restart(wave);
  waylay_wave_reach(wave, from, from);
  for (guint32 i = 0; i < wave->n_queued; i++) {
    const guint32 at = wave->queue[i];

    if (is_goal(plan, at, to))
      return TRUE;
    if (wave->depth[at] < limit)
      waylay_wave_spread(wave, plan->graph, at);
  }
  return FALSE;
}

static gboolean
may_be_neighbours(WaylayPlan *plan, guint32 a, guint32 b)
{
  return are_linked(plan, a, b) || waylay_plan_links(plan, a, b, ROUND_A_SPECK);
}

gboolean
waylay_plan_comes_near(WaylayPlan *plan, guint32 fragment, guint32 limit)
{
  return waylay_plan_links(plan, fragment, NONE, limit);
}

/* Of two cells with a wall between their floors, the one with less floor is the one it runs in. */
static void
close_breaches(WaylayPlan *plan)
{
  const WaylayFragments *graph = plan->graph;

  for (guint32 cell = 0; cell < (guint32)(graph->columns * graph->rows); cell++) {
    guint32 neighbours[4] = {0};
    const int count = plan->shown[cell] != NONE ? list_open_neighbours(plan, cell, neighbours) : 0;

    for (int i = 0; i < count && plan->shown[cell] != NONE; i++) {
      const guint32 own = plan->shown[cell];
      const guint32 other = plan->shown[neighbours[i]];

      if (neighbours[i] > cell && !may_be_neighbours(plan, own, other))
        plan->shown[graph->fragments[own].area < graph->fragments[other].area ? cell
                                                                              : neighbours[i]] =
            NONE;
    }
  }
}

WaylayPlan *
waylay_plan_new(const WaylayFragments *graph, const guint8 *open)
{
  const gsize n_cells = (gsize)graph->columns * (gsize)graph->rows;
  WaylayPlan *plan = g_new(WaylayPlan, 1);

  *plan = (WaylayPlan){.graph = graph,
                       .shown = g_new0(guint32, n_cells),
                       .locked = g_new0(guint8, n_cells),
                       .near = waylay_wave_new(MAX(graph->n_fragments, n_cells)),
                       .far = waylay_wave_new(graph->n_fragments),
                       .undo = g_array_new(FALSE, FALSE, sizeof(Change))};
  for (gsize cell = 0; cell < n_cells; cell++)
    plan->shown[cell] = open[cell] ? graph->centres[cell] : NONE;
  close_breaches(plan);
  return plan;
}

void
waylay_plan_free(WaylayPlan *plan)
{
  g_free(plan->shown);
  g_free(plan->locked);
  waylay_wave_clear(&plan->near);
  waylay_wave_clear(&plan->far);
  g_array_unref(plan->undo);
  g_free(plan);
}

typedef gboolean (*CellTest)(const WaylayPlan *plan, guint32 cell);

/* Searches with the near wave, over the cells that pass @test. */
static gboolean
walk_cells(WaylayPlan *plan, guint32 from, guint32 to, guint32 limit, CellTest test)
{
  WaylayWave *wave = &plan->near;

  waylay_wave_restart(wave);
  waylay_wave_reach(wave, from, from);
  for (guint32 i = 0; i < wave->n_queued && !waylay_wave_has_reached(wave, to); i++) {
    const guint32 at = wave->queue[i];
    guint32 neighbours[4];
    const int count = wave->depth[at] < limit ? list_neighbours(plan, at, FALSE, neighbours) : 0;

    for (int k = 0; k < count; k++)
      if (test(plan, neighbours[k]))
        waylay_wave_reach(wave, neighbours[k], at);
  }
  return waylay_wave_has_reached(wave, to);
}

static gboolean
is_open(const WaylayPlan *plan, guint32 cell)
{
  return plan->shown[cell] != NONE;
}

static gboolean
is_fixed(const WaylayPlan *plan, guint32 cell)
{
  return is_open(plan, cell) && plan->locked[cell] >= plan->force;
}

gboolean
waylay_plan_joins(WaylayPlan *plan, guint32 from, guint32 to, guint32 limit)
{
  return walk_cells(plan, cell_of(plan, from), cell_of(plan, to), limit, is_open);
}

static gboolean
can_open(WaylayPlan *plan, guint32 fragment)
{
  const guint32 cell = cell_of(plan, fragment);
  guint32 neighbours[4];
  int count;

  if (plan->shown[cell] == fragment || is_fixed(plan, cell))
    return plan->shown[cell] == fragment;
  count = list_open_neighbours(plan, cell, neighbours);
  for (int i = 0; i < count; i++)
    if (is_fixed(plan, neighbours[i]) &&
        !may_be_neighbours(plan, fragment, plan->shown[neighbours[i]]))
      return FALSE;
  return TRUE;
}

static void
set_cell(WaylayPlan *plan, guint32 cell, guint32 fragment)
{
  const Change change = {cell, plan->shown[cell], plan->locked[cell]};

  g_array_append_val(plan->undo, change);
  plan->shown[cell] = fragment;
  plan->locked[cell] =
      fragment == NONE ? 0 : (guint8)MAX(MAX(plan->force, WAYLAY_FORCE_WALLS), change.locked);
}

/* The wall that the cell held moves into those of its neighbours that lie beyond it. */
gboolean
waylay_plan_open(WaylayPlan *plan, guint32 fragment)
{
  const guint32 cell = cell_of(plan, fragment);
  guint32 neighbours[4];
  const int count =
      plan->shown[cell] != fragment ? list_open_neighbours(plan, cell, neighbours) : 0;

  if (!can_open(plan, fragment))
    return FALSE;
  for (int i = 0; i < count; i++)
    if (!is_fixed(plan, neighbours[i]) && !are_linked(plan, fragment, plan->shown[neighbours[i]]))
      set_cell(plan, neighbours[i], NONE);
  set_cell(plan, cell, fragment);
  return TRUE;
}

/* Opens the way that the far wave took to @end, or else nothing. */
static gboolean
open_back_from(WaylayPlan *plan, guint32 end)
{
  g_array_set_size(plan->undo, 0);
  for (guint32 at = end; waylay_plan_open(plan, at); at = plan->far.from[at])
    if (plan->far.depth[at] == 0)
      return TRUE;

  for (guint i = plan->undo->len; i-- > 0;) {
    const Change *change = &g_array_index(plan->undo, Change, i);

    plan->shown[change->cell] = change->shown;
    plan->locked[change->cell] = change->locked;
  }
  return FALSE;
}

gboolean
waylay_plan_open_way(WaylayPlan *plan, guint32 from, guint32 to, guint32 limit)
{
  WaylayWave *wave = &plan->far;

  waylay_wave_restart(wave);
  waylay_wave_reach(wave, from, from);
  for (guint32 i = 0; i < wave->n_queued; i++) {
    const guint32 at = wave->queue[i];

    if (is_goal(plan, at, to))
      return open_back_from(plan, at);
    if (wave->depth[at] < limit && can_open(plan, at))
      waylay_wave_spread(wave, plan->graph, at);
  }
  return FALSE;
}

/* While digging, the far wave holds the floor that is close to either end. */
static gboolean
is_foreign(const WaylayPlan *plan, guint32 cell)
{
  return is_open(plan, cell) && !waylay_wave_has_reached(&plan->far, plan->shown[cell]);
}

static gboolean
may_dig(const WaylayPlan *plan, guint32 cell)
{
  guint32 neighbours[4];
  const int count = is_open(plan, cell) ? 0 : list_open_neighbours(plan, cell, neighbours);

  for (int i = 0; i < count; i++)
    if (is_fixed(plan, neighbours[i]) && is_foreign(plan, neighbours[i]))
      return FALSE;
  return !is_foreign(plan, cell);
}

static void
dig_cell(WaylayPlan *plan, guint32 cell, guint32 fragment)
{
  guint32 neighbours[4];
  const int count = is_open(plan, cell) ? 0 : list_open_neighbours(plan, cell, neighbours);

  for (int i = 0; i < count; i++)
    if (is_foreign(plan, neighbours[i]))
      set_cell(plan, neighbours[i], NONE);
  set_cell(plan, cell, is_open(plan, cell) ? plan->shown[cell] : fragment);
}

gboolean
waylay_plan_dig_way(WaylayPlan *plan, guint32 from, guint32 to, guint32 limit)
{
  WaylayWave *zone = &plan->far;

  waylay_wave_restart(zone);
  waylay_wave_reach(zone, from, from);
  waylay_wave_reach(zone, to, to);
  for (guint32 i = 0; i < zone->n_queued && zone->depth[zone->queue[i]] < limit / 2; i++)
    waylay_wave_spread(zone, plan->graph, zone->queue[i]);
  if (!walk_cells(plan, cell_of(plan, from), cell_of(plan, to), limit, may_dig))
    return FALSE;
  for (guint32 at = cell_of(plan, to); at != cell_of(plan, from); at = plan->near.from[at])
    dig_cell(plan, at, from);
  return TRUE;
}
