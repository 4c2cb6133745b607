#include "search/trace.h"

#include "search/route.h"
#include "search/trace-store.h"

WaylayTrace *
waylay_trace_new(WaylayGrid *grid, gsize max_bytes)
{
  WaylayTrace *trace = g_new0(WaylayTrace, 1);

  trace->grid = waylay_grid_ref(grid);
  trace->histories.item_size = sizeof(History);
  trace->ways.item_size = sizeof(Way);
  trace->summaries.item_size = sizeof(Summary);
  trace->scans.item_size = sizeof(Scan);
  trace->steps.item_size = sizeof(Step);
  trace->allowance = max_bytes - MIN(max_bytes, sizeof *trace);
  return trace;
}

void
waylay_trace_free(WaylayTrace *trace)
{
  waylay_pages_clear(&trace->histories);
  waylay_pages_clear(&trace->ways);
  waylay_pages_clear(&trace->summaries);
  waylay_pages_clear(&trace->scans);
  waylay_pages_clear(&trace->steps);
  waylay_grid_unref(trace->grid);
  g_free(trace);
}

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
  return (WaylayTraceStep){waylay_grid_cell(trace->grid, stored->expanded), stored->backward,
                           stored->opened, stored->improved};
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

    g_array_append_val(route, cell);
    if (waylay_cell_equal(parent, cell))
      break;
    cell = parent;
  }
  waylay_cells_reverse(route);
  return route;
}

/* How many of the @length ways or scans in @pages had been recorded after @step. */
static guint
count_up_to(const WaylayPages *pages, guint length, guint step)
{
  guint least = 0;
  guint most = length;

  while (least < most) {
    const guint middle = most - (most - least) / 2;
    const guint32 *its_step = waylay_pages_peek(pages, middle);

    if (*its_step <= step)
      least = middle;
    else
      most = middle - 1;
  }
  return least;
}

static void
append_open(const WaylayTrace *trace, const Way *way, guint serial, GArray *open)
{
  const WaylayCell cell = waylay_grid_cell(trace->grid, way->index);
  const WaylayOpenCell entry = {cell,
                                way->backward,
                                way->g,
                                way->h,
                                way->f,
                                serial,
                                waylay_trace_find_expansion(trace, cell)};

  g_array_append_val(open, entry);
}

GArray *
waylay_trace_dup_open(const WaylayTrace *trace, guint step)
{
  const guint shown = MIN(step, trace->n_steps);
  const guint n_ways = count_up_to(&trace->ways, trace->n_ways, shown);
  GArray *open = g_array_new(FALSE, FALSE, sizeof(WaylayOpenCell));

  for (guint serial = 1; serial <= n_ways; serial++) {
    const Summary *summary = waylay_pages_peek(&trace->summaries, serial / WAYS_PER_SUMMARY);
    const Way *way = waylay_pages_peek(&trace->ways, serial);

    if (summary->n_still_open == 0 && summary->until <= shown)
      serial |= WAYS_PER_SUMMARY - 1;
    else if (way->until > shown)
      append_open(trace, way, serial, open);
  }
  return open;
}

GArray *
waylay_trace_dup_jumps(const WaylayTrace *trace, guint step, guint most)
{
  GArray *jumps = g_array_new(FALSE, FALSE, sizeof(WaylayLeap));

  if (trace->n_scans == 0)
    return jumps;
  step = MIN(step, trace->n_steps);
  for (guint i = count_up_to(&trace->ways, trace->n_ways, step); i > 0 && jumps->len < most; i--) {
    const Way *way = waylay_pages_peek(&trace->ways, i);
    const WaylayLeap jump = {waylay_grid_cell(trace->grid, way->parent),
                             waylay_grid_cell(trace->grid, way->index)};

    if (way->parent != way->index && find_way(trace, find_history(trace, jump.to), step) == way)
      g_array_append_val(jumps, jump);
  }
  return jumps;
}

GArray *
waylay_trace_dup_scans(const WaylayTrace *trace, guint step)
{
  const guint last = count_up_to(&trace->scans, trace->n_scans, step);
  GArray *scans = g_array_new(FALSE, FALSE, sizeof(WaylayScan));

  if (step == 0 || step > trace->n_steps)
    return scans;
  for (guint i = count_up_to(&trace->scans, last, step - 1) + 1; i <= last; i++) {
    const Scan *stored = waylay_pages_peek(&trace->scans, i);
    const WaylayScan scan = {waylay_grid_cell(trace->grid, stored->from),
                             waylay_grid_cell(trace->grid, stored->to), stored->kind,
                             stored->branch, stored->found};

    g_array_append_val(scans, scan);
  }
  return scans;
}
