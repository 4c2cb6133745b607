#include "search/trace.h"

#include "search/pages.h"
#include "search/record.h"
#include "search/route.h"

typedef struct {
  double g;
  double f;
  float h; /* never more than the width of a map or two */
  WaylayIndex parent;
  guint32 older; /* the previous way to the same cell, or 0 */
  guint32 step : 31;
  guint32 backward : 1;
} Way;

/* What happened to one cell. */
typedef struct {
  guint32 newest_way; /* 0 if it was never seen */
  guint32 opened_at;
  guint32 closed_at; /* 0 if it never was */
} History;

typedef struct {
  guint32 expanded : 31;
  guint32 backward : 1;
  guint16 opened;
  guint16 improved;
} Step;

struct WaylayTrace {
  WaylayGrid *grid;
  WaylayBendFunc bend;
  WaylayPages histories; /* by index */
  WaylayPages ways;      /* from 1 */
  WaylayPages landings;  /* by way: the cell that it leads to; only if the search jumps */
  WaylayPages steps;
  guint n_ways;
  guint n_steps;
  gsize allowance;
  gboolean is_cut;
};

WaylayTrace *
waylay_trace_new(WaylayGrid *grid, gsize max_bytes)
{
  WaylayTrace *trace = g_new0(WaylayTrace, 1);

  trace->grid = waylay_grid_ref(grid);
  trace->histories.item_size = sizeof(History);
  trace->ways.item_size = sizeof(Way);
  trace->landings.item_size = sizeof(WaylayIndex);
  trace->steps.item_size = sizeof(Step);
  trace->allowance = max_bytes - MIN(max_bytes, sizeof *trace);
  return trace;
}

void
waylay_trace_free(WaylayTrace *trace)
{
  waylay_pages_clear(&trace->histories);
  waylay_pages_clear(&trace->ways);
  waylay_pages_clear(&trace->landings);
  waylay_pages_clear(&trace->steps);
  waylay_grid_unref(trace->grid);
  g_free(trace);
}

/* Recording */

static History *
claim_history(WaylayTrace *trace, WaylayIndex index)
{
  return waylay_pages_claim(&trace->histories, index, &trace->allowance);
}

/* What the dropped step has written stays, but no question can reach that far. */
static void
cut_before_present_step(WaylayTrace *trace)
{
  trace->is_cut = TRUE;
  if (trace->n_steps > 0)
    trace->n_steps--;
}

void
waylay_trace_set_bend_func(WaylayTrace *trace, WaylayBendFunc bend)
{
  trace->bend = bend;
}

void
waylay_trace_record_expansion(WaylayTrace *trace, WaylayIndex index, gboolean backward)
{
  Step *step;

  if (trace->is_cut)
    return;

  step = waylay_pages_claim(&trace->steps, ++trace->n_steps, &trace->allowance);
  if (step == NULL) {
    cut_before_present_step(trace);
    return;
  }
  *step = (Step){.expanded = index, .backward = backward != FALSE};
  claim_history(trace, index)->closed_at = trace->n_steps;
}

/* A jump can improve on a way that the same step found, which is no news. */
static void
count_way(WaylayTrace *trace, const History *history)
{
  Step *step = waylay_pages_peek(&trace->steps, trace->n_steps);
  const Way *older = waylay_pages_peek(&trace->ways, history->newest_way);

  if (trace->n_steps == 0)
    return;
  if (history->newest_way == 0)
    step->opened++;
  else if (older->step != trace->n_steps)
    step->improved++;
}

/* Returns FALSE if there is no room. */
static gboolean
note_landing(WaylayTrace *trace, WaylayIndex index)
{
  WaylayIndex *landing = waylay_pages_claim(&trace->landings, trace->n_ways + 1, &trace->allowance);

  if (landing != NULL)
    *landing = index;
  return landing != NULL;
}

void
waylay_trace_record_way(WaylayTrace *trace, const WaylayTraceWay *way)
{
  History *history;
  Way *stored;

  if (trace->is_cut)
    return;

  history = claim_history(trace, way->index);
  stored = waylay_pages_claim(&trace->ways, trace->n_ways + 1, &trace->allowance);
  if (history == NULL || stored == NULL ||
      (trace->bend != NULL && !note_landing(trace, way->index))) {
    cut_before_present_step(trace);
    return;
  }
  count_way(trace, history);
  *stored = (Way){
      .g = way->g,
      .f = way->f,
      .h = (float)way->h,
      .parent = way->parent,
      .older = history->newest_way,
      .step = trace->n_steps,
      .backward = way->backward != FALSE,
  };
  if (history->newest_way == 0)
    history->opened_at = trace->n_steps;
  history->newest_way = ++trace->n_ways;
}

void
waylay_trace_record_costs(WaylayTrace *trace, WaylayIndex index, WaylayIndex parent, WaylayCost g,
                          WaylayCost h, WaylayCost f)
{
  const WaylayTraceWay way = {
      .index = index,
      .parent = parent,
      .g = waylay_cost_to_double(g),
      .h = waylay_cost_to_double(h),
      .f = waylay_cost_to_double(f),
  };

  waylay_trace_record_way(trace, &way);
}

/* Reading */

/* NULL for a cell that was never seen. */
static const History *
find_history(const WaylayTrace *trace, WaylayCell cell)
{
  const History *history;

  if (!waylay_grid_contains(trace->grid, cell))
    return NULL;
  history = waylay_pages_peek(&trace->histories, waylay_grid_index(trace->grid, cell));
  return history != NULL && history->newest_way != 0 ? history : NULL;
}

static const Step *
find_step(const WaylayTrace *trace, guint step)
{
  return waylay_pages_peek(&trace->steps, step);
}

/* The way to a seen cell that stood after @step. Both halves of a bidirectional search may have
 * one: the half that has closed the cell counts, or else the latest. */
static const Way *
find_way(const WaylayTrace *trace, const History *history, guint step)
{
  const gboolean is_closed = history->closed_at != 0 && history->closed_at <= step;
  const Way *way = waylay_pages_peek(&trace->ways, history->newest_way);

  while (way->step > step ||
         (is_closed && way->backward != find_step(trace, history->closed_at)->backward))
    way = waylay_pages_peek(&trace->ways, way->older);
  return way;
}

guint
waylay_trace_n_steps(const WaylayTrace *trace)
{
  return trace->n_steps;
}

gboolean
waylay_trace_is_cut(const WaylayTrace *trace)
{
  return trace->is_cut;
}

WaylayTraceStep
waylay_trace_get_step(const WaylayTrace *trace, guint step)
{
  const Step *stored;

  g_return_val_if_fail(step >= 1 && step <= trace->n_steps, (WaylayTraceStep){0});

  stored = find_step(trace, step);
  return (WaylayTraceStep){waylay_grid_cell(trace->grid, stored->expanded), stored->opened,
                           stored->improved};
}

WaylayMark
waylay_trace_get_mark(const WaylayTrace *trace, guint step, WaylayIndex index)
{
  const History *history = waylay_pages_peek(&trace->histories, index);

  step = MIN(step, trace->n_steps);
  if (history == NULL || history->newest_way == 0 || history->opened_at > step)
    return WAYLAY_MARK_UNSEEN;
  if (history->closed_at == 0 || history->closed_at > step)
    return WAYLAY_MARK_OPEN;
  return WAYLAY_MARK_CLOSED;
}

WaylayTraceCell
waylay_trace_get_cell(const WaylayTrace *trace, guint step, WaylayCell cell)
{
  const History *history = find_history(trace, cell);
  const WaylayMark mark =
      history != NULL ? waylay_trace_get_mark(trace, step, waylay_grid_index(trace->grid, cell))
                      : WAYLAY_MARK_UNSEEN;
  const Way *way;

  if (mark == WAYLAY_MARK_UNSEEN)
    return (WaylayTraceCell){.mark = mark, .parent = cell};

  way = find_way(trace, history, MIN(step, trace->n_steps));
  return (WaylayTraceCell){
      .mark = mark,
      .backward = way->backward,
      .g = way->g,
      .h = way->h,
      .f = way->f,
      .parent = waylay_grid_cell(trace->grid, way->parent),
      .order = mark == WAYLAY_MARK_CLOSED ? history->closed_at : 0,
  };
}

guint
waylay_trace_find_expansion(const WaylayTrace *trace, WaylayCell cell)
{
  const History *history = find_history(trace, cell);

  return history != NULL && history->closed_at <= trace->n_steps ? history->closed_at : 0;
}

GArray *
waylay_trace_dup_route(const WaylayTrace *trace, guint step)
{
  GArray *route = waylay_cells_new();
  WaylayCell cell;

  if (step == 0 || step > trace->n_steps)
    return route;

  cell = waylay_trace_get_step(trace, step).expanded;
  for (;;) {
    const WaylayCell parent = waylay_trace_get_cell(trace, step, cell).parent;
    const WaylayCell bend = trace->bend != NULL ? trace->bend(parent, cell) : cell;

    g_array_append_val(route, cell);
    if (waylay_cell_equal(parent, cell))
      break;
    if (!waylay_cell_equal(bend, cell) && !waylay_cell_equal(bend, parent))
      g_array_append_val(route, bend);
    cell = parent;
  }
  waylay_route_reverse(route);
  return route;
}

/* How many ways had been found after @step. They are stored in that order. */
static guint
count_ways(const WaylayTrace *trace, guint step)
{
  guint least = 0;
  guint most = trace->n_ways;

  while (least < most) {
    const guint middle = most - (most - least) / 2;
    const Way *way = waylay_pages_peek(&trace->ways, middle);

    if (way->step <= step)
      least = middle;
    else
      most = middle - 1;
  }
  return least;
}

GArray *
waylay_trace_dup_jumps(const WaylayTrace *trace, guint step, guint most)
{
  GArray *jumps = g_array_new(FALSE, FALSE, sizeof(WaylayLeap));

  if (trace->bend == NULL)
    return jumps;
  step = MIN(step, trace->n_steps);
  for (guint i = count_ways(trace, step); i > 0 && jumps->len < most; i--) {
    const Way *way = waylay_pages_peek(&trace->ways, i);
    const WaylayIndex *landing = waylay_pages_peek(&trace->landings, i);
    WaylayLeap jump = {.from = waylay_grid_cell(trace->grid, way->parent),
                       .to = waylay_grid_cell(trace->grid, *landing)};

    jump.bend = trace->bend(jump.from, jump.to);
    if (way->parent != *landing && find_way(trace, find_history(trace, jump.to), step) == way)
      g_array_append_val(jumps, jump);
  }
  return jumps;
}
