#include "search/labels.h"

void
waylay_labels_init(WaylayLabels *labels, const WaylayGrid *grid)
{
  labels->length = waylay_grid_n_indices(grid);
  labels->at = g_new0(WaylayLabel, labels->length);
  labels->query = 0;
  labels->is_warm = FALSE;
}

void
waylay_labels_clear(WaylayLabels *labels)
{
  g_clear_pointer(&labels->at, g_free);
}

void
waylay_labels_warm_up(WaylayLabels *labels)
{
  memset(labels->at, 0, labels->length * sizeof *labels->at);
  labels->is_warm = TRUE;
}

/* For when the count of queries has wrapped. */
static void
wipe(WaylayLabels *labels)
{
  if (labels->is_warm) {
    waylay_labels_warm_up(labels);
  } else {
    /* A large new block costs only the pages that are then touched. */
    g_free(labels->at);
    labels->at = g_new0(WaylayLabel, labels->length);
  }
  labels->query = WAYLAY_LABEL_QUERY;
}

void
waylay_labels_restart(WaylayLabels *labels, WaylayIndex start)
{
  labels->query += WAYLAY_LABEL_QUERY;
  if (labels->query == 0)
    wipe(labels);
  labels->at[start] = waylay_labels_offer(labels, 0);
}

void
waylay_labels_walk_back(const WaylayLabels *labels, const WaylayGrid *grid, WaylayCell cell,
                        WaylayCell start, GArray *cells)
{
  g_array_append_val(cells, cell);
  while (!waylay_cell_equal(cell, start)) {
    const WaylayDirection entered = waylay_labels_direction(labels, waylay_grid_index(grid, cell));

    cell = waylay_cell_step(cell, waylay_direction_opposite(entered));
    g_array_append_val(cells, cell);
  }
}
