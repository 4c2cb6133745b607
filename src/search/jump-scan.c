#include "search/jump-scan.h"

#include "search/record.h"

typedef struct {
  const WaylayJumpTable *table;
  WaylayCell target;
  WaylayDirection branch;
  WaylayTrace *trace;
} Scanner;

static WaylayMoves
moves_at(const Scanner *scanner, WaylayCell cell)
{
  const WaylayGraph *graph = scanner->table->graph;

  return graph->moves[waylay_grid_index(graph->grid, cell)];
}

static void
record(const Scanner *scanner, WaylayScanKind kind, WaylayCell from, WaylayCell to, gboolean found)
{
  waylay_trace_record_scan(scanner->trace, &(WaylayScan){from, to, kind, scanner->branch, found});
}

/* Whether a scan must stop at @cell: it is the target, or has forced neighbours. */
static gboolean
stops_at(const Scanner *scanner, WaylayCell cell, WaylayDirection entered)
{
  const WaylayCell behind = waylay_cell_step(cell, waylay_direction_opposite(entered));
  const WaylayMoves here = moves_at(scanner, cell);
  const guint forced =
      waylay_jump_table_forced(scanner->table, entered, moves_at(scanner, behind), here);

  if (waylay_cell_equal(cell, scanner->target))
    return TRUE;
  for (guint turns = forced & here; turns != 0;)
    record(scanner, WAYLAY_SCAN_FORCED, cell, waylay_cell_step(cell, waylay_moves_pop(&turns)),
           TRUE);
  return forced != 0;
}

static gboolean
scan_to_the_side(const Scanner *scanner, WaylayCell from, WaylayDirection direction)
{
  WaylayCell cell = from;
  gboolean found = FALSE;

  while (!found && moves_at(scanner, cell) & WAYLAY_MOVE(direction)) {
    cell = waylay_cell_step(cell, direction);
    found = stops_at(scanner, cell, direction);
  }
  if (!waylay_cell_equal(cell, from))
    record(scanner, WAYLAY_SCAN_SIDE, from, cell, found);
  return found;
}

int
waylay_jump_scan(const WaylayJumpTable *table, WaylayCell from, WaylayDirection direction,
                 WaylayCell target, WaylayTrace *trace)
{
  const Scanner scanner = {table, target, direction, trace};
  const gboolean is_sweep = (table->sweeps & WAYLAY_MOVE(direction)) != 0;
  WaylayCell cell = from;
  gboolean found = FALSE;
  int steps = 0;

  for (; !found && moves_at(&scanner, cell) & WAYLAY_MOVE(direction); steps++) {
    cell = waylay_cell_step(cell, direction);
    found = stops_at(&scanner, cell, direction) ||
            (is_sweep && (scan_to_the_side(&scanner, cell, table->rays[direction][0]) ||
                          scan_to_the_side(&scanner, cell, table->rays[direction][1])));
  }
  record(&scanner, WAYLAY_SCAN_MAIN, from, cell, found);
  return found ? steps : 0;
}
