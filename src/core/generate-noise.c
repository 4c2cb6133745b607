/* Scatter and caves. Both start from walls strewn at random, and end by digging through as few as
 * will join the pieces. */
#include "core/generate-private.h"

#define SMOOTHING_PASSES 5
#define CHAMBER_RADIUS 2
#define BORDERED_FROM 12 /* cells a side; a smaller cave has no room for a border */

/* A flood leaves in each cell the direction that it came from, or one of these. */
enum {
  SOURCE = WAYLAY_N_DIRECTIONS,
  UNREACHED,
  OUTSIDE,
};

/* Selection sampling, so that the share of walls is exact even on a small map. */
static void
strew_walls(const WaylayDraft *draft)
{
  const WaylayGrid *grid = draft->grid;
  int cells_left = grid->width * grid->height;
  int walls_left = (int)(cells_left * draft->density);

  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      const gboolean wall = g_rand_int_range(draft->rand, 0, cells_left--) < walls_left;

      waylay_grid_row(grid, y)[x] = wall ? WAYLAY_WALL : WAYLAY_FLOOR;
      walls_left -= wall;
    }
  }
}

static void
clear_homes(const WaylayDraft *draft, int radius)
{
  for (guint i = 0; i < draft->homes->n_entities; i++) {
    const WaylayCell home = draft->homes->entities[i].cell;

    waylay_grid_fill(draft->grid, (WaylayCell){home.x - radius, home.y - radius},
                     (WaylayCell){home.x + radius, home.y + radius}, WAYLAY_FLOOR);
  }
}

static WaylayIndex
step_index(const WaylayGrid *grid, WaylayIndex index, WaylayDirection direction)
{
  const WaylayCell delta = waylay_cell_step((WaylayCell){0, 0}, direction);

  return index + (WaylayIndex)(delta.y * grid->stride + delta.x);
}

/* Spreads from the cells of @wave over all the floor that they touch, which empties it. The walls
 * that it meets are added to @shore. */
static void
spread(const WaylayGrid *grid, guint8 *came_from, GArray *wave, GArray *shore)
{
  while (wave->len > 0) {
    const WaylayIndex here = g_array_index(wave, WaylayIndex, wave->len - 1);

    g_array_set_size(wave, wave->len - 1);
    for (guint moves = WAYLAY_STRAIGHT_MOVES; moves != 0;) {
      const WaylayDirection direction = waylay_moves_pop(&moves);
      const WaylayIndex next = step_index(grid, here, direction);

      if (came_from[next] != UNREACHED)
        continue;
      came_from[next] = (guint8)waylay_direction_opposite(direction);
      g_array_append_val(grid->ground[next] == WAYLAY_WALL ? shore : wave, next);
    }
  }
}

static gboolean
reached_every_home(const WaylayDraft *draft, const guint8 *came_from)
{
  for (guint i = 0; i < draft->homes->n_entities; i++) {
    const WaylayCell home = draft->homes->entities[i].cell;

    if (came_from[waylay_grid_index(draft->grid, home)] == UNREACHED)
      return FALSE;
  }
  return TRUE;
}

/* Floods from the hero's home, through one more wall each round, until every home is reached. */
static guint8 *
flood(const WaylayDraft *draft)
{
  const WaylayGrid *grid = draft->grid;
  const WaylayIndex source = waylay_grid_index(grid, draft->homes->hero->cell);
  guint8 *came_from = g_malloc(waylay_grid_n_indices(grid));
  g_autoptr(GArray) shore = g_array_new(FALSE, FALSE, sizeof(WaylayIndex));

  memset(came_from, OUTSIDE, waylay_grid_n_indices(grid));
  for (int y = 0; y < grid->height; y++)
    memset(came_from + waylay_grid_index(grid, (WaylayCell){0, y}), UNREACHED, (gsize)grid->width);
  came_from[source] = SOURCE;
  g_array_append_val(shore, source);

  do {
    g_autoptr(GArray) wave = shore;

    shore = g_array_new(FALSE, FALSE, sizeof(WaylayIndex));
    spread(grid, came_from, wave, shore);
  } while (!reached_every_home(draft, came_from));
  return came_from;
}

static void
join_homes(const WaylayDraft *draft)
{
  const WaylayGrid *grid = draft->grid;
  g_autofree guint8 *came_from = NULL;

  clear_homes(draft, 0);
  came_from = flood(draft);
  for (guint i = 0; i < draft->homes->n_entities; i++) {
    WaylayIndex at = waylay_grid_index(grid, draft->homes->entities[i].cell);

    for (; came_from[at] != SOURCE; at = step_index(grid, at, came_from[at]))
      grid->ground[at] = WAYLAY_FLOOR;
  }
}

void
waylay_draw_scatter(const WaylayDraft *draft)
{
  strew_walls(draft);
  join_homes(draft);
}

/* Each cell becomes what most of the nine round it are. */
static void
smooth(const WaylayGrid *grid)
{
  g_autoptr(WaylayGrid) before = waylay_grid_copy(grid);

  G_STATIC_ASSERT(WAYLAY_WALL == 0 && WAYLAY_FLOOR == 1);

  for (int y = 0; y < grid->height; y++) {
    const guint8 *level = waylay_grid_row(before, y);
    const guint8 *above = level - grid->stride;
    const guint8 *below = level + grid->stride;
    guint8 *row = waylay_grid_row(grid, y);
    int left = 0;
    int middle = above[0] + level[0] + below[0];

    for (int x = 0; x < grid->width; x++) {
      const int right = above[x + 1] + level[x + 1] + below[x + 1];

      row[x] = left + middle + right >= 5;
      left = middle;
      middle = right;
    }
  }
}

static void
draw_border(const WaylayDraft *draft)
{
  const int right = draft->grid->width - 1;
  const int bottom = draft->grid->height - 1;
  const WaylayCell corners[] = {{0, 0}, {right, 0}, {right, bottom}, {0, bottom}, {0, 0}};

  for (int side = 0; side < 4; side++)
    waylay_grid_fill(draft->grid, corners[side], corners[side + 1], WAYLAY_WALL);
}

/* With the homes joined, a flood stops after the one round that covers their cave. */
static void
fill_other_caves(const WaylayDraft *draft)
{
  g_autofree guint8 *came_from = flood(draft);

  for (gsize i = 0; i < waylay_grid_n_indices(draft->grid); i++)
    if (came_from[i] == UNREACHED)
      draft->grid->ground[i] = WAYLAY_WALL;
}

void
waylay_draw_caves(const WaylayDraft *draft)
{
  strew_walls(draft);
  clear_homes(draft, CHAMBER_RADIUS);
  for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
    smooth(draft->grid);
    if (MIN(draft->grid->width, draft->grid->height) >= BORDERED_FROM)
      draw_border(draft);
  }
  join_homes(draft);
  fill_other_caves(draft);
}
