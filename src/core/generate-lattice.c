/* Mazes and rooms. Both cut the map into blocks, join the blocks in a random spanning tree, and
 * add more links for loops, without which a chaser could never be shaken off. */
#include "core/generate-private.h"

#define NARROW_MAZE_BELOW 40 /* cells a side; a larger maze has corridors three cells wide */
#define ROOM_PITCH 16
#define ROOM_LOOP_CHANCE 0.35

enum {
  LINKED_EAST = 1 << 0,
  LINKED_SOUTH = 1 << 1,
  VISITED = 1 << 2,
};

/* Blocks in reading order, parted from each other and from the edge by a line of wall. */
typedef struct {
  const WaylayDraft *draft;
  int columns;
  int rows;
  guint8 *flags;
} Lattice;

typedef struct {
  WaylayCell first;
  WaylayCell last;
} Box;

static int
list_unvisited_neighbours(const Lattice *lattice, int block, int neighbours[4])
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
link_tree(const Lattice *lattice)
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
        ABS(next - block) == lattice->columns ? LINKED_SOUTH : LINKED_EAST;
    lattice->flags[next] |= VISITED;
    trail[++depth] = next;
  }
}

static void
link_loops(const Lattice *lattice, double chance)
{
  guint8 *flags = lattice->flags;

  for (int row = 0; row < lattice->rows; row++) {
    for (int column = 0; column < lattice->columns; column++, flags++) {
      if (column + 1 < lattice->columns && g_rand_double(lattice->draft->rand) < chance)
        *flags |= LINKED_EAST;
      if (row + 1 < lattice->rows && g_rand_double(lattice->draft->rand) < chance)
        *flags |= LINKED_SOUTH;
    }
  }
}

/* Walls the whole draft in, and links blocks about @pitch cells apart. A map too thin for a wall
 * on each side stays floor, and gets no blocks. */
static Lattice
lattice_new(const WaylayDraft *draft, int pitch, double loop_chance)
{
  const WaylayCell corner = {draft->grid->width - 1, draft->grid->height - 1};
  Lattice lattice = {.draft = draft};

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

static void
lattice_clear(Lattice *lattice)
{
  g_free(lattice->flags);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lattice, lattice_clear)

/* The cells inside a block. Blocks share out what is left over, so the lattice fills the map. */
static Box
block_box(const Lattice *lattice, int block)
{
  const int column = block % lattice->columns;
  const int row = block / lattice->columns;
  const int across = lattice->draft->grid->width - 1;
  const int down = lattice->draft->grid->height - 1;

  return (Box){
      {column * across / lattice->columns + 1, row * down / lattice->rows + 1},
      {(column + 1) * across / lattice->columns - 1, (row + 1) * down / lattice->rows - 1},
  };
}

static int
shorter_side(const WaylayDraft *draft)
{
  return MIN(draft->grid->width, draft->grid->height);
}

void
waylay_draw_maze(const WaylayDraft *draft)
{
  const int pitch = shorter_side(draft) < NARROW_MAZE_BELOW ? 2 : 4;
  g_auto(Lattice) lattice = lattice_new(draft, pitch, 1 - draft->density);

  for (int block = 0; block < lattice.columns * lattice.rows; block++) {
    const Box box = block_box(&lattice, block);
    const int east = (lattice.flags[block] & LINKED_EAST) != 0;
    const int south = (lattice.flags[block] & LINKED_SOUTH) != 0;

    waylay_grid_fill(draft->grid, box.first, (WaylayCell){box.last.x + east, box.last.y},
                     WAYLAY_FLOOR);
    waylay_grid_fill(draft->grid, box.first, (WaylayCell){box.last.x, box.last.y + south},
                     WAYLAY_FLOOR);
  }
}

static int
random_between(const WaylayDraft *draft, int first, int last)
{
  return g_rand_int_range(draft->rand, first, last + 1);
}

/* Narrows the range from @first to @last at random: the denser the map, the more. */
static void
shrink(const WaylayDraft *draft, int *first, int *last)
{
  const int most = (int)((*last - *first) * draft->density);
  const int cut = random_between(draft, most / 4, most);
  const int before = random_between(draft, 0, cut);

  *first += before;
  *last -= cut - before;
}

/* The top left of a square of @extra + 1 cells a side, somewhere in @room. */
static WaylayCell
random_spot(const WaylayDraft *draft, Box room, int extra)
{
  WaylayCell spot;

  spot.x = random_between(draft, room.first.x, room.last.x - extra);
  spot.y = random_between(draft, room.first.y, room.last.y - extra);
  return spot;
}

static int
box_slack(Box box)
{
  return MIN(box.last.x - box.first.x, box.last.y - box.first.y);
}

static void
dig_straight(const WaylayDraft *draft, WaylayCell a, WaylayCell b, int extra)
{
  waylay_grid_fill(draft->grid, (WaylayCell){MIN(a.x, b.x), MIN(a.y, b.y)},
                   (WaylayCell){MAX(a.x, b.x) + extra, MAX(a.y, b.y) + extra}, WAYLAY_FLOOR);
}

/* Leaves @from eastward or southward, and turns once. Two cells wide if the rooms allow it. */
static void
dig_corridor(const WaylayDraft *draft, Box from, Box to, gboolean eastward)
{
  const int extra = MIN(box_slack(from), box_slack(to)) >= 5 ? 1 : 0;
  const WaylayCell start = random_spot(draft, from, extra);
  const WaylayCell end = random_spot(draft, to, extra);
  const WaylayCell turn = eastward ? (WaylayCell){end.x, start.y} : (WaylayCell){start.x, end.y};

  dig_straight(draft, start, turn, extra);
  dig_straight(draft, turn, end, extra);
}

void
waylay_draw_rooms(const WaylayDraft *draft)
{
  const int pitch = CLAMP(shorter_side(draft) / 4, 6, ROOM_PITCH);
  g_auto(Lattice) lattice = lattice_new(draft, pitch, ROOM_LOOP_CHANCE);
  const int n_blocks = lattice.columns * lattice.rows;
  g_autofree Box *rooms = g_new0(Box, n_blocks);

  for (int block = 0; block < n_blocks; block++) {
    Box *room = &rooms[block];

    *room = block_box(&lattice, block);
    shrink(draft, &room->first.x, &room->last.x);
    shrink(draft, &room->first.y, &room->last.y);
    waylay_grid_fill(draft->grid, room->first, room->last, WAYLAY_FLOOR);
  }
  for (int block = 0; block < n_blocks; block++) {
    if (lattice.flags[block] & LINKED_EAST)
      dig_corridor(draft, rooms[block], rooms[block + 1], TRUE);
    if (lattice.flags[block] & LINKED_SOUTH)
      dig_corridor(draft, rooms[block], rooms[block + lattice.columns], FALSE);
  }
}
