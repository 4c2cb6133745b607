#include "search/record.h"

#include "search/trace-store.h"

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

/* Takes off the open list the ways to a cell that were found by the @backward half or, if it
 * @is_closed, by either. */
static void
retire_ways(WaylayTrace *trace, const History *history, gboolean backward, gboolean is_closed)
{
  for (guint serial = history->newest_way; serial != 0;) {
    Way *way = waylay_pages_peek(&trace->ways, serial);
    Summary *summary = waylay_pages_peek(&trace->summaries, serial / WAYS_PER_SUMMARY);

    if (way->until == STILL_OPEN && (is_closed || way->backward == backward)) {
      way->until = summary->until = trace->n_steps;
      summary->n_still_open--;
    }
    serial = way->older;
  }
}

void
waylay_trace_record_expansion(WaylayTrace *trace, WaylayIndex index, gboolean backward)
{
  History *history;
  Step *step;

  if (trace->is_cut)
    return;

  step = waylay_pages_claim(&trace->steps, ++trace->n_steps, &trace->allowance);
  if (step == NULL) {
    cut_before_present_step(trace);
    return;
  }
  *step = (Step){.expanded = index, .backward = backward != FALSE};
  history = claim_history(trace, index);
  history->closed_at = trace->n_steps;
  retire_ways(trace, history, backward, TRUE);
}

static void
count_way(WaylayTrace *trace, const History *history)
{
  Step *step = waylay_pages_peek(&trace->steps, trace->n_steps);

  if (trace->n_steps == 0)
    return;
  if (history->newest_way == 0)
    step->opened++;
  else
    step->improved++;
}

void
waylay_trace_record_way(WaylayTrace *trace, const WaylayTraceWay *way)
{
  const guint serial = trace->n_ways + 1;
  History *history;
  Summary *summary;
  Way *stored;

  if (trace->is_cut)
    return;

  history = claim_history(trace, way->index);
  stored = waylay_pages_claim(&trace->ways, serial, &trace->allowance);
  summary = waylay_pages_claim(&trace->summaries, serial / WAYS_PER_SUMMARY, &trace->allowance);
  if (history == NULL || stored == NULL || summary == NULL) {
    cut_before_present_step(trace);
    return;
  }
  count_way(trace, history);
  retire_ways(trace, history, way->backward, FALSE);
  *stored = (Way){
      .step = trace->n_steps,
      .until = STILL_OPEN,
      .g = way->g,
      .f = way->f,
      .h = (float)way->h,
      .index = way->index,
      .backward = way->backward != FALSE,
      .parent = way->parent,
      .older = history->newest_way,
  };
  summary->n_still_open++;
  if (history->newest_way == 0)
    history->opened_at = trace->n_steps;
  history->newest_way = trace->n_ways = serial;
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

void
waylay_trace_record_scan(WaylayTrace *trace, const WaylayScan *scan)
{
  Scan *stored;

  if (trace->is_cut)
    return;

  stored = waylay_pages_claim(&trace->scans, trace->n_scans + 1, &trace->allowance);
  if (stored == NULL) {
    cut_before_present_step(trace);
    return;
  }
  *stored = (Scan){
      .step = trace->n_steps,
      .from = waylay_grid_index(trace->grid, scan->from),
      .to = waylay_grid_index(trace->grid, scan->to),
      .kind = (guint8)scan->kind,
      .branch = (guint8)scan->branch,
      .found = scan->found != FALSE,
  };
  trace->n_scans++;
}
