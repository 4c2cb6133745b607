#include "core/generate-lattice.h"

#define VISITED (WAYLAY_LINKED_SOUTH << 1)

static int
list_unvisited_neighbours(const WaylayLattice *lattice, int block, int neighbours[4])
{
  const int column = block % lattice->columns;
  const int row = block / lattice->columns;
  const int candidates[] = {
      row > 0 ? block - lattice->columns : block,
      column > 0 ? block - 1 : block,
      column + 1 < lattice->columns ? block + 1 : block,
      row + 1 < lattice->rows ? block + lattice->columns : block,
  };
  int n = 0;

  for (guint i = 0; i < G_N_ELEMENTS(candidates); i++)
    if ((lattice->flags[candidates[i]] & VISITED) == 0)
      neighbours[n++] = candidates[i];
  return n;
}

/* A depth-first walk, which gives long winding passages. */
static void
link_tree(const WaylayLattice *lattice)
{
  g_autofree int *trail = g_new0(int, (gsize)lattice->columns * lattice->rows);
  int depth = 0;

  lattice->flags[0] |= VISITED;
  while (depth >= 0) {
    const int block = trail[depth];
    int neighbours[4];
    const int n = list_unvisited_neighbours(lattice, block, neighbours);
    int next;

    if (n == 0) {
      depth--;
      continue;
    }
    next = neighbours[g_rand_int_range(lattice->draft->rand, 0, n)];
    lattice->flags[MIN(block, next)] |=
        ABS(next - block) == lattice->columns ? WAYLAY_LINKED_SOUTH : WAYLAY_LINKED_EAST;
    lattice->flags[next] |= VISITED;
    trail[++depth] = next;
  }
}

static void
link_loops(const WaylayLattice *lattice, double chance)
{
  guint8 *flags = lattice->flags;

  for (int row = 0; row < lattice->rows; row++) {
    for (int column = 0; column < lattice->columns; column++, flags++) {
      if (column + 1 < lattice->columns && g_rand_double(lattice->draft->rand) < chance)
        *flags |= WAYLAY_LINKED_EAST;
      if (row + 1 < lattice->rows && g_rand_double(lattice->draft->rand) < chance)
        *flags |= WAYLAY_LINKED_SOUTH;
    }
  }
}

WaylayLattice
waylay_lattice_new(const WaylayDraft *draft, int pitch, double loop_chance)
{
  const WaylayCell corner = {draft->grid->width - 1, draft->grid->height - 1};
  WaylayLattice lattice = {.draft = draft};

  if (MIN(corner.x, corner.y) < 2)
    return lattice;
  waylay_grid_fill(draft->grid, (WaylayCell){0, 0}, corner, WAYLAY_WALL);
  lattice.columns = MAX(corner.x / pitch, 1);
  lattice.rows = MAX(corner.y / pitch, 1);
  lattice.flags = g_malloc0((gsize)lattice.columns * lattice.rows);
  link_tree(&lattice);
  link_loops(&lattice, loop_chance);
  return lattice;
}

void
waylay_lattice_clear(WaylayLattice *lattice)
{
  g_free(lattice->flags);
}

WaylayBox
waylay_lattice_box(const WaylayLattice *lattice, int block)
{
  const int column = block % lattice->columns;
  const int row = block / lattice->columns;
  const int across = lattice->draft->grid->width - 1;
  const int down = lattice->draft->grid->height - 1;

  return (WaylayBox){
      {column * across / lattice->columns + 1, row * down / lattice->rows + 1},
      {(column + 1) * across / lattice->columns - 1, (row + 1) * down / lattice->rows - 1},
  };
}
