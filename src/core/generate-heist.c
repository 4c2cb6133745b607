/* Heists: furnished rooms with guards and cameras, and loot in locked vaults.
 *
 * There is always a route. Furniture stands clear of the walls and of other furniture, and a vault
 * is never the only way to another room, so every key lies where the hero can get it. */
#include "core/generate-lattice.h"

#define ROOM_PITCH 10
#define ROOMS_FOR_A_VAULT 12
#define WATCHED_SHARE 0.55
#define CAMERA_CHANCE 0.25
#define BEAT_INSET 1      /* guards walk this far from the walls */
#define FURNITURE_INSET 2 /* and furniture stands inside their beat */
#define CELLS_FOR_A_BUSH 26

static const char *const lock_names[] = {"red", "blue", "green"};

typedef struct {
  int depth; /* doorways from the hero's room; 0 until it is found, and 1 for that room */
  gboolean leads_on;
  const char *lock; /* of a vault */
} Room;

typedef struct {
  const WaylayDraft *draft;
  WaylayLevel *level;
  WaylayLattice lattice;
  int n_rooms;
  Room *rooms;
  int *order; /* the rooms, nearest to the hero's first */
} Heist;

static WaylayBox
inset(WaylayBox box, int by)
{
  return (WaylayBox){{box.first.x + by, box.first.y + by}, {box.last.x - by, box.last.y - by}};
}

/* Clockwise from the top left. */
static WaylayCell
corner_of(WaylayBox box, int corner)
{
  corner %= 4;
  return (WaylayCell){corner == 1 || corner == 2 ? box.last.x : box.first.x,
                      corner >= 2 ? box.last.y : box.first.y};
}

static int
list_linked(const WaylayLattice *lattice, int room, int linked[4])
{
  int n = 0;

  if (lattice->flags[room] & WAYLAY_LINKED_EAST)
    linked[n++] = room + 1;
  if (lattice->flags[room] & WAYLAY_LINKED_SOUTH)
    linked[n++] = room + lattice->columns;
  if (room >= 1 && lattice->flags[room - 1] & WAYLAY_LINKED_EAST)
    linked[n++] = room - 1;
  if (room >= lattice->columns && lattice->flags[room - lattice->columns] & WAYLAY_LINKED_SOUTH)
    linked[n++] = room - lattice->columns;
  return n;
}

/* Breadth first, from a room on the west side. */
static void
order_rooms(const Heist *heist)
{
  int n_found = 1;

  heist->order[0] =
      heist->lattice.columns * waylay_draft_between(heist->draft, 0, heist->lattice.rows - 1);
  heist->rooms[heist->order[0]].depth = 1;
  for (int i = 0; i < n_found; i++) {
    Room *room = &heist->rooms[heist->order[i]];
    int linked[4];

    for (int n = list_linked(&heist->lattice, heist->order[i], linked); n-- > 0;) {
      if (heist->rooms[linked[n]].depth > 0)
        continue;
      heist->rooms[linked[n]].depth = room->depth + 1;
      heist->order[n_found++] = linked[n];
      room->leads_on = TRUE;
    }
  }
}

static gboolean
is_all_floor(const WaylayGrid *grid, WaylayBox box)
{
  for (int y = box.first.y; y <= box.last.y; y++)
    for (int x = box.first.x; x <= box.last.x; x++)
      if (waylay_grid_get(grid, (WaylayCell){x, y}) != WAYLAY_FLOOR)
        return FALSE;
  return TRUE;
}

static void
furnish(const WaylayDraft *draft, WaylayBox room)
{
  const WaylayBox middle = inset(room, FURNITURE_INSET);
  const int area = (room.last.x - room.first.x + 1) * (room.last.y - room.first.y + 1);
  const int extra = waylay_box_slack(middle) >= 3 ? 1 : 0;

  waylay_grid_fill(draft->grid, room.first, room.last, WAYLAY_FLOOR);
  for (int tries = (int)(area * draft->density / 8); tries > 0 && waylay_box_slack(middle) >= 0;
       tries--) {
    const WaylayCell spot = waylay_draft_spot(draft, middle, extra);
    const WaylayBox piece = {spot, {spot.x + extra, spot.y + extra}};
    const guint8 ground = waylay_draft_between(draft, 0, 3) == 0 ? WAYLAY_WATER : WAYLAY_WALL;

    if (is_all_floor(draft->grid, inset(piece, -1)))
      waylay_grid_fill(draft->grid, piece.first, piece.last, ground);
  }
  for (int bushes = MAX(area / CELLS_FOR_A_BUSH, 1); bushes > 0; bushes--) {
    const WaylayCell spot = waylay_draft_spot(draft, room, 0);

    if (waylay_grid_is_free(draft->grid, spot))
      waylay_grid_set(draft->grid, spot, WAYLAY_COVER);
  }
}

/* A free cell of @room, and one that no piece has if the room is large enough. */
static WaylayCell
find_place(const Heist *heist, int room)
{
  const WaylayBox box = waylay_lattice_box(&heist->lattice, room);

  for (int tries = 0; tries < 50; tries++) {
    const WaylayCell spot = waylay_draft_spot(heist->draft, box, 0);
    gboolean is_good = waylay_grid_get(heist->draft->grid, spot) == WAYLAY_FLOOR;

    for (guint i = 0; is_good && i < heist->level->n_entities; i++)
      is_good = !waylay_cell_equal(heist->level->entities[i].cell, spot);
    if (is_good)
      return spot;
  }
  return box.first;
}

/* A room that is no vault, from the @nearest'th on in order, or else the farthest before that. */
static int
pick_open_room(const Heist *heist, int nearest)
{
  int rank = waylay_draft_between(heist->draft, nearest, heist->n_rooms - 1);

  while (heist->rooms[heist->order[rank]].lock != NULL)
    rank--;
  return heist->order[rank];
}

static void
add_item(const Heist *heist, WaylayEntityType type, WaylayCell cell, const char *lock)
{
  WaylayEntity *item = waylay_level_add(heist->level, type, cell, NULL);

  if (lock != NULL)
    waylay_entity_set_lock(item, lock);
}

/* Vaults are dead ends of the walk from the hero's room, spread over the farther half. */
static void
choose_vaults(const Heist *heist)
{
  const int n_vaults = CLAMP(heist->n_rooms / ROOMS_FOR_A_VAULT, 1, (int)G_N_ELEMENTS(lock_names));
  int rank = heist->n_rooms - 1;

  for (int vault = 0; vault < n_vaults; vault++) {
    while (rank > 0 && heist->rooms[heist->order[rank]].leads_on)
      rank--;
    if (rank <= 0)
      return;
    heist->rooms[heist->order[rank]].lock = lock_names[vault];
    rank -= MAX(heist->n_rooms / (2 * n_vaults), 1);
  }
}

/* Through the wall between @room and the next one to the east or south. */
static void
open_doorway(const Heist *heist, int room, gboolean eastward)
{
  const WaylayBox box = waylay_lattice_box(&heist->lattice, room);
  const Room *beyond = &heist->rooms[room + (eastward ? 1 : heist->lattice.columns)];
  const char *lock = heist->rooms[room].lock != NULL ? heist->rooms[room].lock : beyond->lock;
  const int extra = lock == NULL && waylay_box_slack(box) >= 5 ? 1 : 0;
  const WaylayCell spot =
      waylay_draft_spot(heist->draft, inset(box, waylay_box_slack(box) >= 2 ? 1 : 0), extra);
  const WaylayCell first =
      eastward ? (WaylayCell){box.last.x + 1, spot.y} : (WaylayCell){spot.x, box.last.y + 1};
  const WaylayCell last =
      eastward ? (WaylayCell){first.x, first.y + extra} : (WaylayCell){first.x + extra, first.y};

  waylay_grid_fill(heist->draft->grid, first, last, WAYLAY_FLOOR);
  if (lock != NULL)
    add_item(heist, WAYLAY_ENTITY_DOOR, first, lock);
}

static void
place_goals(const Heist *heist)
{
  const WaylayCell start = find_place(heist, heist->order[0]);

  /* In cover, so that no guard sees it through a doorway before it has moved. */
  waylay_grid_set(heist->draft->grid, start, WAYLAY_COVER);
  waylay_level_edit(heist->level, WAYLAY_HERO)->cell = start;
  waylay_level_edit(heist->level, WAYLAY_TARGET)->cell =
      find_place(heist, pick_open_room(heist, heist->n_rooms / 2));
  for (int room = 0; room < heist->n_rooms; room++) {
    const char *lock = heist->rooms[room].lock;

    if (lock != NULL)
      add_item(heist, WAYLAY_ENTITY_KEY, find_place(heist, pick_open_room(heist, 1)), lock);
    if (lock != NULL || heist->n_rooms == 1)
      add_item(heist, WAYLAY_ENTITY_LOOT, find_place(heist, room), NULL);
  }
}

static WaylayEntity *
add_guard(const Heist *heist, const WaylayStop *stops, guint n_stops, WaylayHeading heading)
{
  WaylayEntity *guard = waylay_level_add(heist->level, WAYLAY_ENTITY_ENEMY, stops[0].cell, NULL);
  g_autoptr(WaylayRoute) route = waylay_route_new(stops, n_stops);

  guard->kind = WAYLAY_KIND_GUARD;
  guard->heading = heading;
  waylay_entity_set_route(guard, route);
  return guard;
}

/* The way along the wall from a corner, clockwise. */
static WaylayHeading
heading_from(int corner)
{
  return (WaylayHeading)((WAYLAY_HEADING_EAST + corner) % WAYLAY_N_HEADINGS);
}

/* In a corner, looking along each of its walls in turn. */
static void
add_camera(const Heist *heist, WaylayBox room, int corner)
{
  WaylayStop stops[2];
  WaylayEntity *camera;

  for (int i = 0; i < 2; i++)
    stops[i] = (WaylayStop){corner_of(room, corner), 2 * waylay_draft_between(heist->draft, 4, 7),
                            waylay_heading_direction(heading_from(corner + i))};
  camera = add_guard(heist, stops, G_N_ELEMENTS(stops), heading_from(corner));
  camera->view = 60;
  camera->sight = CLAMP(waylay_box_slack(room) - 1, 1, 7);
}

/* Round the room, or up and down one side of it. */
static void
add_walker(const Heist *heist, WaylayBox room, int corner)
{
  const guint n_stops = g_rand_boolean(heist->draft->rand) ? 4 : 2;
  WaylayStop stops[4];
  WaylayEntity *guard;

  for (guint i = 0; i < n_stops; i++)
    stops[i] = (WaylayStop){corner_of(inset(room, BEAT_INSET), corner + (int)i),
                            2 * waylay_draft_between(heist->draft, 0, 2), WAYLAY_NO_FACING};
  guard = add_guard(heist, stops, n_stops, heading_from(corner));
  guard->pace = 2;
  guard->view = 30 * waylay_draft_between(heist->draft, 2, 4);
  guard->sight = CLAMP(waylay_box_slack(room) - waylay_draft_between(heist->draft, 2, 4), 1, 6);
}

/* Each room but the hero's is as likely as any other to be watched. */
static void
post_guards(const Heist *heist)
{
  int n_wanted = MIN((int)(WATCHED_SHARE * heist->n_rooms), WAYLAY_MAX_ENEMIES);

  for (int rank = 1; rank < heist->n_rooms; rank++) {
    const WaylayBox room = waylay_lattice_box(&heist->lattice, heist->order[rank]);
    const int corner = waylay_draft_between(heist->draft, 0, 3);

    if (waylay_draft_between(heist->draft, 1, heist->n_rooms - rank) > n_wanted)
      continue;
    n_wanted--;
    /* The second is a camera, so that any heist with two guards has both sorts. */
    if (waylay_box_slack(room) <= 2 * BEAT_INSET || heist->level->n_enemies == 1 ||
        (heist->level->n_enemies > 1 && g_rand_double(heist->draft->rand) < CAMERA_CHANCE))
      add_camera(heist, room, corner);
    else
      add_walker(heist, room, corner);
  }
}

void
waylay_draw_heist(const WaylayDraft *draft, WaylayLevel *level)
{
  const int pitch = CLAMP((waylay_draft_shorter_side(draft) - 1) / 2, 6, ROOM_PITCH);
  g_auto(WaylayLattice) lattice = waylay_lattice_new(draft, pitch, 1 - draft->density);
  const int n_rooms = lattice.columns * lattice.rows;
  g_autofree Room *rooms = g_new0(Room, n_rooms);
  g_autofree int *order = g_new0(int, n_rooms);
  const Heist heist = {draft, level, lattice, n_rooms, rooms, order};

  level->stealth = TRUE;
  if (n_rooms == 0) {
    waylay_level_edit(level, WAYLAY_TARGET)->cell =
        (WaylayCell){draft->grid->width - 1, draft->grid->height - 1};
    return;
  }
  order_rooms(&heist);
  choose_vaults(&heist);
  for (int room = 0; room < n_rooms; room++) {
    furnish(draft, waylay_lattice_box(&lattice, room));
    if (lattice.flags[room] & WAYLAY_LINKED_EAST)
      open_doorway(&heist, room, TRUE);
    if (lattice.flags[room] & WAYLAY_LINKED_SOUTH)
      open_doorway(&heist, room, FALSE);
  }
  post_guards(&heist);
  place_goals(&heist);
}
