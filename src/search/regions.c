/* Union-find over the runs of free cells in each row, which are far fewer than the cells. */
#include "search/regions.h"

typedef struct {
  guint16 begin;
  guint16 end;    /* one past the last cell */
  guint32 leader; /* itself or an earlier run of the same region; in the end, the earliest */
} Run;

struct WaylayRegions {
  int height;
  Run *runs;
  guint32 *first_runs; /* by row, with one more to mark the end */
};

/* Writes the runs of a row from runs[n_runs] on, and returns the new number of runs. */
static guint32
add_runs(Run *runs, guint32 n_runs, const guint8 *row, int width)
{
  for (int x = 0; x < width; x++) {
    if (row[x] != WAYLAY_WALL) {
      /* The border stops the scan. */
      const guint8 *wall = memchr(row + x, WAYLAY_WALL, (gsize)(width - x) + 1);

      runs[n_runs] = (Run){(guint16)x, (guint16)(wall - row), n_runs};
      x = runs[n_runs++].end;
    }
  }
  return n_runs;
}

static guint32
find_leader(Run *runs, guint32 run)
{
  while (runs[run].leader != run) {
    runs[run].leader = runs[runs[run].leader].leader;
    run = runs[run].leader;
  }
  return run;
}

/* Joins the runs of row @y to those above them that they overlap, or miss by less than @slack. */
static void
join_to_row_above(WaylayRegions *regions, int y, int slack)
{
  Run *runs = regions->runs;
  guint32 upper = regions->first_runs[y - 1];
  guint32 lower = regions->first_runs[y];

  while (upper < regions->first_runs[y] && lower < regions->first_runs[y + 1]) {
    if (MAX(runs[upper].begin, runs[lower].begin) < MIN(runs[upper].end, runs[lower].end) + slack) {
      const guint32 a = find_leader(runs, upper);
      const guint32 b = find_leader(runs, lower);

      runs[MAX(a, b)].leader = MIN(a, b);
    }
    if (runs[upper].end < runs[lower].end)
      upper++;
    else
      lower++;
  }
}

WaylayRegions *
waylay_regions_new(const WaylayGrid *grid, WaylayDiagonal diagonal)
{
  /* Under the other rules, two straight steps can do what a diagonal one does. */
  const int slack = diagonal == WAYLAY_DIAGONAL_ALWAYS;
  WaylayRegions *regions = g_new(WaylayRegions, 1);
  guint32 n_runs = 0;

  regions->height = grid->height;
  regions->runs = g_new(Run, waylay_grid_n_indices(grid) / 2);
  regions->first_runs = g_new0(guint32, (gsize)grid->height + 1);
  for (int y = 0; y < grid->height; y++) {
    n_runs = add_runs(regions->runs, n_runs, waylay_grid_row(grid, y), grid->width);
    regions->first_runs[y + 1] = n_runs;
    if (y > 0)
      join_to_row_above(regions, y, slack);
  }
  for (guint32 i = 0; i < n_runs; i++)
    regions->runs[i].leader = regions->runs[regions->runs[i].leader].leader;
  regions->runs = g_renew(Run, regions->runs, n_runs);
  return regions;
}

void
waylay_regions_free(WaylayRegions *regions)
{
  g_free(regions->runs);
  g_free(regions->first_runs);
  g_free(regions);
}

static guint32
region_of(const WaylayRegions *regions, WaylayCell cell)
{
  const Run *run = &regions->runs[regions->first_runs[cell.y]];

  for (guint32 n = regions->first_runs[cell.y + 1] - regions->first_runs[cell.y]; n > 1; n -= n / 2)
    run += run[n / 2].begin <= cell.x ? n / 2 : 0;
  return run->leader;
}

gboolean
waylay_regions_connect(const WaylayRegions *regions, WaylayCell a, WaylayCell b)
{
  return region_of(regions, a) == region_of(regions, b);
}

WaylayCell
waylay_regions_nearest(const WaylayRegions *regions, WaylayCell from, WaylayCell to)
{
  const guint32 region = region_of(regions, from);
  WaylayCell nearest = from;
  int least = G_MAXINT;

  for (int y = 0; y < regions->height; y++) {
    for (guint32 i = regions->first_runs[y]; i < regions->first_runs[y + 1]; i++) {
      const Run *run = &regions->runs[i];
      const WaylayCell cell = {CLAMP(to.x, run->begin, run->end - 1), y};

      if (run->leader == region && waylay_cell_distance_squared(cell, to) < least) {
        least = waylay_cell_distance_squared(cell, to);
        nearest = cell;
      }
    }
  }
  return nearest;
}
