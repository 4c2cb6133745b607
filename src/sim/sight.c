#include "sim/sight.h"

#include <math.h>

/* The edge of a view meets a cell's centre only at a multiple of 45°. This forgives the rounding
 * there, and is far less than any other cell's distance from an edge. */
#define EDGE_TOLERANCE 1e-9

struct WaylaySight {
  WaylayGrid *grid;
  WaylayGrid *screens; /* the same with a wall for each door, which a line cannot pass either */
  double sines[WAYLAY_MAX_VIEW + 1]; /* of half of each view */
  double cosines[WAYLAY_MAX_VIEW + 1];
};

WaylaySight *
waylay_sight_new(const WaylayLevel *level)
{
  WaylaySight *sight = g_new(WaylaySight, 1);

  sight->grid = waylay_grid_ref(level->grid);
  sight->screens = waylay_grid_ref(level->grid);
  for (guint i = 0; i < level->n_doors; i++) {
    waylay_grid_unshare(&sight->screens);
    waylay_grid_set(sight->screens, level->doors[i].cell, WAYLAY_WALL);
  }
  for (int view = 0; view <= WAYLAY_MAX_VIEW; view++) {
    sight->sines[view] = sin(view * G_PI / 360);
    sight->cosines[view] = cos(view * G_PI / 360);
  }
  return sight;
}

void
waylay_sight_free(WaylaySight *sight)
{
  waylay_grid_unref(sight->screens);
  waylay_grid_unref(sight->grid);
  g_free(sight);
}

static inline gboolean
is_in_view(const WaylaySight *sight, const WaylayEye *eye, int dx, int dy)
{
  const WaylayCell ahead = waylay_cell_step((WaylayCell){0, 0}, eye->facing);
  const int along = dx * ahead.x + dy * ahead.y;
  const int aside = ABS(dx * ahead.y - dy * ahead.x);

  /* The sine of the angle by which the cell lies beyond the edge, times its distance. */
  return eye->view == WAYLAY_MAX_VIEW ||
         aside * sight->cosines[eye->view] - along * sight->sines[eye->view] <= EDGE_TOLERANCE;
}

static inline gboolean
blocks(const guint8 *ground)
{
  return waylay_grounds[*ground].blocks_sight;
}

/* The two ends do not count. A line through a corner touches both cells beside it. */
static inline gboolean
is_line_clear(const WaylayGrid *grid, WaylayCell from, WaylayCell to)
{
  const int dx = ABS(to.x - from.x);
  const int dy = ABS(to.y - from.y);
  const int step_x = to.x > from.x ? 1 : -1;
  const int step_y = to.y > from.y ? grid->stride : -grid->stride;
  const guint8 *here = grid->ground + waylay_grid_index(grid, from);
  const guint8 *end = grid->ground + waylay_grid_index(grid, to);
  int lead = dx - dy; /* positive while the next edge crossed is a vertical one */

  while (here != end) {
    const gboolean across = lead >= 0;
    const gboolean down = lead <= 0;

    if (across && down && (blocks(here + step_x) || blocks(here + step_y)))
      return FALSE;
    here += across * step_x + down * step_y;
    lead += 2 * (down * dx - across * dy);
    if (here != end && blocks(here))
      return FALSE;
  }
  return TRUE;
}

/* All but the line. */
static inline gboolean
is_exposed(const WaylaySight *sight, const WaylayEye *eye, WaylayCell cell)
{
  return waylay_cell_distance_squared(eye->cell, cell) <= eye->range * eye->range &&
         !waylay_grounds[waylay_grid_get(sight->grid, cell)].hides &&
         is_in_view(sight, eye, cell.x - eye->cell.x, cell.y - eye->cell.y);
}

gboolean
waylay_sight_sees(const WaylaySight *sight, const WaylayEye *eye, WaylayCell cell)
{
  return is_exposed(sight, eye, cell) && is_line_clear(sight->screens, eye->cell, cell);
}

/* Listing what an eye sees casts all its lines at once, an eighth of the circle at a time: a cell
 * is so many steps out and so many aside, and each screen shades a closed range of slopes. */

typedef struct {
  int aside;
  int out;
} Slope;

/* The slopes strictly between two. */
typedef struct {
  Slope low;
  Slope high;
} Gap;

typedef struct {
  const WaylaySight *sight;
  const WaylayEye *eye;
  WaylayCell out; /* unit steps */
  WaylayCell aside;
  GArray *indices;
} Octant;

static inline gboolean
is_less(Slope a, Slope b)
{
  return (gint64)a.aside * b.out < (gint64)b.aside * a.out;
}

static inline WaylayCell
cell_in(const Octant *octant, int out, int aside)
{
  return (WaylayCell){octant->eye->cell.x + out * octant->out.x + aside * octant->aside.x,
                      octant->eye->cell.y + out * octant->out.y + aside * octant->aside.y};
}

static inline gboolean
is_screen(const Octant *octant, int out, int aside)
{
  return waylay_grounds[waylay_grid_get(octant->sight->screens, cell_in(octant, out, aside))]
      .blocks_sight;
}

/* Two octants share each of their edges, and only one lists it. */
static inline gboolean
lists(const Octant *octant, int out, int aside)
{
  if (aside == out)
    return octant->out.x != 0 && !is_screen(octant, out, aside - 1);
  return aside > 0 || octant->aside.x + octant->aside.y > 0;
}

/* Lists what shows through @gap at @out, and appends to @onward what is left of the gap. */
static void
cast_through(const Octant *octant, Gap gap, int out, GArray *onward)
{
  const int first = MAX((int)((gint64)gap.low.aside * out / gap.low.out) - 1, 0);
  const int last = (int)((gint64)gap.high.aside * out / gap.high.out) + 2;
  Gap rest = gap;

  for (int aside = first; aside <= MIN(last, out + 1); aside++) {
    const Slope slope = {aside, out};
    const Gap shade = {{2 * aside - 1, 2 * out + 1}, {2 * aside + 1, 2 * out - 1}};
    const WaylayCell cell = cell_in(octant, out, aside);

    if (aside <= out && is_less(gap.low, slope) && is_less(slope, gap.high) &&
        lists(octant, out, aside) && is_exposed(octant->sight, octant->eye, cell)) {
      const WaylayIndex index = waylay_grid_index(octant->sight->grid, cell);

      g_array_append_val(octant->indices, index);
    }
    if (!is_screen(octant, out, aside) || !is_less(shade.low, rest.high))
      continue;
    if (is_less(rest.low, shade.low))
      g_array_append_vals(onward, &(Gap){rest.low, shade.low}, 1);
    if (is_less(rest.low, shade.high))
      rest.low = shade.high;
  }
  if (is_less(rest.low, rest.high))
    g_array_append_val(onward, rest);
}

static gboolean
meets_view(const Octant *octant)
{
  const WaylayCell out = octant->out;

  /* The facing lies along an edge of some octant, so a view that meets one takes in an edge. */
  return is_in_view(octant->sight, octant->eye, out.x, out.y) ||
         is_in_view(octant->sight, octant->eye, out.x + octant->aside.x, out.y + octant->aside.y);
}

static void
cast(const Octant *octant, GArray *gaps, GArray *onward)
{
  enum {
    FAR = 4 * WAYLAY_MAX_SIDE
  };
  const Gap whole = {{-1, FAR}, {is_screen(octant, 0, 1) ? FAR : FAR + 1, FAR}};

  g_array_append_val(gaps, whole);
  for (int out = 1; out <= octant->eye->range && gaps->len > 0; out++) {
    GArray *done = gaps;

    for (guint i = 0; i < gaps->len; i++)
      cast_through(octant, g_array_index(gaps, Gap, i), out, onward);
    gaps = onward;
    onward = g_array_set_size(done, 0);
  }
  g_array_set_size(gaps, 0);
}

void
waylay_sight_list(const WaylaySight *sight, const WaylayEye *eye, GArray *indices)
{
  static const WaylayCell axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  g_autoptr(GArray) gaps = g_array_sized_new(FALSE, FALSE, sizeof(Gap), 8);
  g_autoptr(GArray) onward = g_array_sized_new(FALSE, FALSE, sizeof(Gap), 8);

  if (is_exposed(sight, eye, eye->cell))
    g_array_append_vals(indices, &(WaylayIndex){waylay_grid_index(sight->grid, eye->cell)}, 1);
  for (guint i = 0; i < 8; i++) {
    const Octant octant = {sight, eye, axes[i / 2], axes[(i / 2 + 1 + i % 2 * 2) % 4], indices};

    if (meets_view(&octant))
      cast(&octant, gaps, onward);
  }
}
