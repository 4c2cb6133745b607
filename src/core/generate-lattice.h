/* A map cut into blocks, which are joined in a random spanning tree and by more links for loops,
 * without which a chaser could never be shaken off. */
#pragma once

#include "core/generate-private.h"

enum {
  WAYLAY_LINKED_EAST = 1 << 0,
  WAYLAY_LINKED_SOUTH = 1 << 1,
};

/* Blocks in reading order, parted from each other and from the edge by a line of wall. */
typedef struct {
  const WaylayDraft *draft;
  int columns;
  int rows;
  guint8 *flags;
} WaylayLattice;

typedef struct {
  WaylayCell first;
  WaylayCell last;
} WaylayBox;

/* Walls the whole draft in, and links blocks about @pitch cells apart. A map too thin for a wall
 * on each side stays floor, and gets no blocks. */
WaylayLattice waylay_lattice_new(const WaylayDraft *draft, int pitch, double loop_chance);
void waylay_lattice_clear(WaylayLattice *lattice);

/* The cells inside a block. Blocks share out what is left over, so the lattice fills the map. */
WaylayBox waylay_lattice_box(const WaylayLattice *lattice, int block);

static inline int
waylay_box_slack(WaylayBox box)
{
  return MIN(box.last.x - box.first.x, box.last.y - box.first.y);
}

/* The top left of a square of @extra + 1 cells a side, somewhere in @box. */
static inline WaylayCell
waylay_draft_spot(const WaylayDraft *draft, WaylayBox box, int extra)
{
  WaylayCell spot;

  spot.x = waylay_draft_between(draft, box.first.x, box.last.x - extra);
  spot.y = waylay_draft_between(draft, box.first.y, box.last.y - extra);
  return spot;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylayLattice, waylay_lattice_clear)
