/* What a search knows about each cell, packed so that one comparison tells whether a new way to the
 * cell should replace the old one. From the top, a label holds:
 *
 *   8 bits   the query that wrote it, so that starting another need clear nothing
 *   1 bit    whether the cell is closed
 *   52 bits  g, complemented
 *   3 bits   the direction in which the cell was entered
 *
 * The greater label always wins: this query's over an older one, closed over open, and cheap over
 * dear. */
#pragma once

#include "core/moves.h"

typedef guint64 WaylayLabel;

#define WAYLAY_LABEL_COST_SHIFT 3
#define WAYLAY_LABEL_MAX_COST ((G_GINT64_CONSTANT(1) << 52) - 1)
#define WAYLAY_LABEL_CLOSED (G_GUINT64_CONSTANT(1) << 55)
#define WAYLAY_LABEL_QUERY (G_GUINT64_CONSTANT(1) << 56)

G_STATIC_ASSERT(WAYLAY_LABEL_MAX_COST / WAYLAY_COST_DIAGONAL / WAYLAY_MAX_GROUND_COST >
                (gint64)WAYLAY_MAX_SIDE * WAYLAY_MAX_SIDE);

typedef struct {
  WaylayLabel *at; /* by index */
  gsize length;
  WaylayLabel query; /* every label of the present query is at least this */
  gboolean is_warm;
} WaylayLabels;

void waylay_labels_init(WaylayLabels *labels, const WaylayGrid *grid);
void waylay_labels_clear(WaylayLabels *labels);

/* Writes to every label, and so takes all their memory, for good. */
void waylay_labels_warm_up(WaylayLabels *labels);

/* Forgets every cell, and opens @start at no cost. */
void waylay_labels_restart(WaylayLabels *labels, WaylayIndex start);

/* The label of an open cell that costs @g. It is greater than the cell's present label only if that
 * should be replaced; add the direction before storing it. */
static inline WaylayLabel
waylay_labels_offer(const WaylayLabels *labels, WaylayCost g)
{
  return labels->query + ((WaylayLabel)(WAYLAY_LABEL_MAX_COST - g) << WAYLAY_LABEL_COST_SHIFT);
}

/* Records a way to @index, unless the cell is closed or has one as cheap. */
static inline gboolean
waylay_labels_improve(WaylayLabels *labels, WaylayIndex index, WaylayCost g,
                      WaylayDirection direction)
{
  const WaylayLabel offer = waylay_labels_offer(labels, g);

  if (offer <= labels->at[index])
    return FALSE;
  labels->at[index] = offer + direction;
  return TRUE;
}

static inline gboolean
waylay_labels_is_seen(const WaylayLabels *labels, WaylayIndex index)
{
  return labels->at[index] >= labels->query;
}

static inline gboolean
waylay_labels_is_closed(const WaylayLabels *labels, WaylayIndex index)
{
  return labels->at[index] >= labels->query + WAYLAY_LABEL_CLOSED;
}

/* The rest are for cells that have been seen. */

static inline void
waylay_labels_close(WaylayLabels *labels, WaylayIndex index)
{
  labels->at[index] |= WAYLAY_LABEL_CLOSED;
}

static inline WaylayCost
waylay_labels_cost(const WaylayLabels *labels, WaylayIndex index)
{
  return (WaylayCost)(~labels->at[index] >> WAYLAY_LABEL_COST_SHIFT) & WAYLAY_LABEL_MAX_COST;
}

static inline WaylayDirection
waylay_labels_direction(const WaylayLabels *labels, WaylayIndex index)
{
  return (WaylayDirection)(labels->at[index] % WAYLAY_N_DIRECTIONS);
}

/* Appends the cells that lead back from @cell to @start, both included. */
void waylay_labels_walk_back(const WaylayLabels *labels, const WaylayGrid *grid, WaylayCell cell,
                             WaylayCell start, GArray *cells);
