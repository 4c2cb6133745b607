/* Mazes and rooms, each carved out of a lattice. */
#include "core/generate-lattice.h"

#define NARROW_MAZE_BELOW 40 /* cells a side; a larger maze has corridors three cells wide */
#define ROOM_PITCH 16
#define ROOM_LOOP_CHANCE 0.35

void
waylay_draw_maze(const WaylayDraft *draft)
{
  const int pitch = waylay_draft_shorter_side(draft) < NARROW_MAZE_BELOW ? 2 : 4;
  g_auto(WaylayLattice) lattice = waylay_lattice_new(draft, pitch, 1 - draft->density);

  for (int block = 0; block < lattice.columns * lattice.rows; block++) {
    const WaylayBox box = waylay_lattice_box(&lattice, block);
    const int east = (lattice.flags[block] & WAYLAY_LINKED_EAST) != 0;
    const int south = (lattice.flags[block] & WAYLAY_LINKED_SOUTH) != 0;

    waylay_grid_fill(draft->grid, box.first, (WaylayCell){box.last.x + east, box.last.y},
                     WAYLAY_FLOOR);
    waylay_grid_fill(draft->grid, box.first, (WaylayCell){box.last.x, box.last.y + south},
                     WAYLAY_FLOOR);
  }
}

/* Narrows the range from @first to @last at random: the denser the map, the more. */
static void
shrink(const WaylayDraft *draft, int *first, int *last)
{
  const int most = (int)((*last - *first) * draft->density);
  const int cut = waylay_draft_between(draft, most / 4, most);
  const int before = waylay_draft_between(draft, 0, cut);

  *first += before;
  *last -= cut - before;
}

static void
dig_straight(const WaylayDraft *draft, WaylayCell a, WaylayCell b, int extra)
{
  waylay_grid_fill(draft->grid, (WaylayCell){MIN(a.x, b.x), MIN(a.y, b.y)},
                   (WaylayCell){MAX(a.x, b.x) + extra, MAX(a.y, b.y) + extra}, WAYLAY_FLOOR);
}

/* Leaves @from eastward or southward, and turns once. Two cells wide if the rooms allow it. */
static void
dig_corridor(const WaylayDraft *draft, WaylayBox from, WaylayBox to, gboolean eastward)
{
  const int extra = MIN(waylay_box_slack(from), waylay_box_slack(to)) >= 5 ? 1 : 0;
  const WaylayCell start = waylay_draft_spot(draft, from, extra);
  const WaylayCell end = waylay_draft_spot(draft, to, extra);
  const WaylayCell turn = eastward ? (WaylayCell){end.x, start.y} : (WaylayCell){start.x, end.y};

  dig_straight(draft, start, turn, extra);
  dig_straight(draft, turn, end, extra);
}

void
waylay_draw_rooms(const WaylayDraft *draft)
{
  const int pitch = CLAMP(waylay_draft_shorter_side(draft) / 4, 6, ROOM_PITCH);
  g_auto(WaylayLattice) lattice = waylay_lattice_new(draft, pitch, ROOM_LOOP_CHANCE);
  const int n_blocks = lattice.columns * lattice.rows;
  g_autofree WaylayBox *rooms = g_new0(WaylayBox, n_blocks);

  for (int block = 0; block < n_blocks; block++) {
    WaylayBox *room = &rooms[block];

    *room = waylay_lattice_box(&lattice, block);
    shrink(draft, &room->first.x, &room->last.x);
    shrink(draft, &room->first.y, &room->last.y);
    waylay_grid_fill(draft->grid, room->first, room->last, WAYLAY_FLOOR);
  }
  for (int block = 0; block < n_blocks; block++) {
    if (lattice.flags[block] & WAYLAY_LINKED_EAST)
      dig_corridor(draft, rooms[block], rooms[block + 1], TRUE);
    if (lattice.flags[block] & WAYLAY_LINKED_SOUTH)
      dig_corridor(draft, rooms[block], rooms[block + lattice.columns], FALSE);
  }
}
