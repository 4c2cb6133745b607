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
  const WaylayCanvas *canvas;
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
    next = neighbours[g_rand_int_range(lattice->canvas->rand, 0, n)];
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
      if (column + 1 < lattice->columns && g_rand_double(lattice->canvas->rand) < chance)
        *flags |= LINKED_EAST;
      if (row + 1 < lattice->rows && g_rand_double(lattice->canvas->rand) < chance)
        *flags |= LINKED_SOUTH;
    }
  }
}

/* Walls the whole canvas in, and links blocks about @pitch cells apart. A map too thin for a wall
 * on each side stays floor, and gets no blocks. */
static Lattice
lattice_new(const WaylayCanvas *canvas, int pitch, double loop_chance)
{
  const WaylayCell corner = {canvas->grid->width - 1, canvas->grid->height - 1};
  Lattice lattice = {.canvas = canvas};

  if (MIN(corner.x, corner.y) < 2)
    return lattice;
  waylay_canvas_fill(canvas, (WaylayCell){0, 0}, corner, WAYLAY_WALL);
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
  const int across = lattice->canvas->grid->width - 1;
  const int down = lattice->canvas->grid->height - 1;

  return (Box){
      {column * across / lattice->columns + 1, row * down / lattice->rows + 1},
      {(column + 1) * across / lattice->columns - 1, (row + 1) * down / lattice->rows - 1},
  };
}

static int
shorter_side(const WaylayCanvas *canvas)
{
  return MIN(canvas->grid->width, canvas->grid->height);
}

void
waylay_draw_maze(const WaylayCanvas *canvas)
{
  const int pitch = shorter_side(canvas) < NARROW_MAZE_BELOW ? 2 : 4;
  g_auto(Lattice) lattice = lattice_new(canvas, pitch, 1 - canvas->density);

  for (int block = 0; block < lattice.columns * lattice.rows; block++) {
    const Box box = block_box(&lattice, block);
    const int east = (lattice.flags[block] & LINKED_EAST) != 0;
    const int south = (lattice.flags[block] & LINKED_SOUTH) != 0;

    waylay_canvas_fill(canvas, box.first, (WaylayCell){box.last.x + east, box.last.y},
                       WAYLAY_FLOOR);
    waylay_canvas_fill(canvas, box.first, (WaylayCell){box.last.x, box.last.y + south},
                       WAYLAY_FLOOR);
  }
}

static int
random_between(const WaylayCanvas *canvas, int first, int last)
{
  return g_rand_int_range(canvas->rand, first, last + 1);
}

/* Narrows the range from @first to @last at random: the denser the map, the more. */
static void
shrink(const WaylayCanvas *canvas, int *first, int *last)
{
  const int most = (int)((*last - *first) * canvas->density);
  const int cut = random_between(canvas, most / 4, most);
  const int before = random_between(canvas, 0, cut);

  *first += before;
  *last -= cut - before;
}

/* The top left of a square of @extra + 1 cells a side, somewhere in @room. */
static WaylayCell
random_spot(const WaylayCanvas *canvas, Box room, int extra)
{
  WaylayCell spot;

  spot.x = random_between(canvas, room.first.x, room.last.x - extra);
  spot.y = random_between(canvas, room.first.y, room.last.y - extra);
  return spot;
}

static int
box_slack(Box box)
{
  return MIN(box.last.x - box.first.x, box.last.y - box.first.y);
}

static void
dig_straight(const WaylayCanvas *canvas, WaylayCell a, WaylayCell b, int extra)
{
  waylay_canvas_fill(canvas, (WaylayCell){MIN(a.x, b.x), MIN(a.y, b.y)},
                     (WaylayCell){MAX(a.x, b.x) + extra, MAX(a.y, b.y) + extra}, WAYLAY_FLOOR);
}

/* Leaves @from eastward or southward, and turns once. Two cells wide if the rooms allow it. */
static void
dig_corridor(const WaylayCanvas *canvas, Box from, Box to, gboolean eastward)
{
  const int extra = MIN(box_slack(from), box_slack(to)) >= 5 ? 1 : 0;
  const WaylayCell start = random_spot(canvas, from, extra);
  const WaylayCell end = random_spot(canvas, to, extra);
  const WaylayCell turn = eastward ? (WaylayCell){end.x, start.y} : (WaylayCell){start.x, end.y};

  dig_straight(canvas, start, turn, extra);
  dig_straight(canvas, turn, end, extra);
}

void
waylay_draw_rooms(const WaylayCanvas *canvas)
{
  const int pitch = CLAMP(shorter_side(canvas) / 4, 6, ROOM_PITCH);
  g_auto(Lattice) lattice = lattice_new(canvas, pitch, ROOM_LOOP_CHANCE);
  const int n_blocks = lattice.columns * lattice.rows;
  g_autofree Box *rooms = g_new0(Box, n_blocks);

  for (int block = 0; block < n_blocks; block++) {
    Box *room = &rooms[block];

    *room = block_box(&lattice, block);
    shrink(canvas, &room->first.x, &room->last.x);
    shrink(canvas, &room->first.y, &room->last.y);
    waylay_canvas_fill(canvas, room->first, room->last, WAYLAY_FLOOR);
  }
  for (int block = 0; block < n_blocks; block++) {
    if (lattice.flags[block] & LINKED_EAST)
      dig_corridor(canvas, rooms[block], rooms[block + 1], TRUE);
    if (lattice.flags[block] & LINKED_SOUTH)
      dig_corridor(canvas, rooms[block], rooms[block + lattice.columns], FALSE);
  }
}
