#include "io/image/fit.h"

#include "core/arithmetic.h"
#include "io/image/corners.h"
#include "io/image/repair.h"
#include "io/options.h"

/* Once the usual number of cells is too few, a cell for each pixel or block is best where it makes
 * no more than FEW_ENOUGH a side. Otherwise each size is tried from FIRST_TRIED to LAST_TRIED. */
#define FEW_ENOUGH 640
#define FIRST_TRIED 300
#define LAST_TRIED 1100
#define CELLS_A_CROSSING                                                                           \
  3 /* for a first try: a maze has about one for every other wall or corridor */
#define SAMPLED_ROWS 31

/* The share of the cells that may have to be opened: of the usual number, and of any more. Past the
 * first a picture is a fine maze, which would keep its shape but not its distances. */
#define MOST_OPENED 0.08
#define MOST_OPENED_IF_MORE 0.005

void
waylay_fit_clear(WaylayFit *fit)
{
  g_clear_pointer(&fit->grid, waylay_grid_unref);
  g_clear_pointer(&fit->cells, g_free);
}

static int
longer_side(const WaylayPixels *picture)
{
  return MAX(picture->width, picture->height);
}

WaylayFit
waylay_fit_sample(const WaylayFitJob *job, int columns, int rows)
{
  const WaylayPixels *picture = job->picture;
  const WaylayFit fit = {waylay_grid_new(columns, rows), g_new(WaylayCell, job->n_anchors), 0,
                         TRUE};
  g_autofree int *centres = g_new(int, columns);

  for (int x = 0; x < columns; x++)
    centres[x] = waylay_under_centre(x, columns, picture->width);
  for (int y = 0; y < rows; y++) {
    const guint8 *sorts =
        waylay_pixels_sorts(picture, waylay_under_centre(y, rows, picture->height));
    guint8 *row = waylay_grid_row(fit.grid, y);

    for (int x = 0; x < columns; x++)
      row[x] = waylay_sort_ground(sorts[centres[x]]);
  }
  for (guint i = 0; i < job->n_anchors; i++)
    fit.cells[i] = (WaylayCell){waylay_under_centre(job->anchors[i].x, picture->width, columns),
                                waylay_under_centre(job->anchors[i].y, picture->height, rows)};
  return fit;
}

/* One pixel that is wall beyond doubt walls its whole cell. */
static void
keep_thin_walls(const WaylayPixels *picture, WaylayGrid *grid)
{
  const int width = picture->width;
  g_autofree guint8 *flags = g_new0(guint8, width); /* of all the pixels so far in a row of cells */

  for (int y = 0; y < picture->height; y++) {
    const guint8 *sorts = waylay_pixels_sorts(picture, y);
    const int row = waylay_under_centre(y, picture->height, grid->height);

    for (int x = 0; x < width; x++)
      flags[x] |= sorts[x];
    if (waylay_under_centre(y + 1, picture->height, grid->height) == row)
      continue;
    for (int x = 0; x < width; x++)
      if (flags[x] & WAYLAY_PIXEL_SOLID)
        waylay_grid_row(grid, row)[waylay_under_centre(x, width, grid->width)] = WAYLAY_WALL;
    memset(flags, 0, (gsize)width);
  }
}

/* A cell that is closed becomes water if that is all that blocks it, so as not to block sight. */
static guint8
find_barrier(const WaylayPixels *picture, const WaylayGrid *grid, WaylayCell cell)
{
  guint8 barrier = WAYLAY_WALL;

  for (int y = cell.y * picture->height / grid->height;
       y < (cell.y + 1) * picture->height / grid->height; y++) {
    for (int x = cell.x * picture->width / grid->width;
         x < (cell.x + 1) * picture->width / grid->width; x++) {
      const guint8 ground = waylay_sort_ground(waylay_pixels_sorts(picture, y)[x]);

      if (ground == WAYLAY_WALL)
        return WAYLAY_WALL;
      barrier = ground == WAYLAY_WATER ? ground : barrier;
    }
  }
  return barrier;
}

static void
follow_plan(const WaylayPixels *picture, const WaylayPlan *plan, WaylayFit *fit)
{
  const guint32 *shown = plan->shown;

  for (int y = 0; y < fit->grid->height; y++) {
    guint8 *row = waylay_grid_row(fit->grid, y);

    for (int x = 0; x < fit->grid->width; x++, shown++) {
      if (waylay_ground_is_free(row[x]) == (*shown != WAYLAY_NO_FRAGMENT))
        continue;
      row[x] = *shown != WAYLAY_NO_FRAGMENT ? plan->graph->fragments[*shown].ground
                                            : find_barrier(picture, fit->grid, (WaylayCell){x, y});
      fit->n_opened += *shown != WAYLAY_NO_FRAGMENT;
    }
  }
}

static void
repair(const WaylayFitJob *job, WaylayFit *fit, guint max_ways)
{
  const int columns = fit->grid->width;
  const int rows = fit->grid->height;
  g_autoptr(WaylayFragments) graph =
      waylay_fragments_new(job->picture, columns, rows, job->anchors, job->n_anchors);
  g_autofree guint8 *open = g_new(guint8, (gsize)columns * (gsize)rows);
  g_autofree guint32 *anchored = g_new(guint32, job->n_anchors);
  g_autoptr(WaylayPlan) plan = NULL;

  fit->sound = FALSE;
  if (graph == NULL)
    return;
  for (int cell = 0; cell < columns * rows; cell++)
    open[cell] =
        (guint8)waylay_grid_is_free(fit->grid, (WaylayCell){cell % columns, cell / columns});
  plan = waylay_plan_new(graph, open);
  fit->sound = waylay_plan_repair(plan, max_ways, anchored);
  waylay_plan_seal_corners(plan, anchored);
  follow_plan(job->picture, plan, fit);
  for (guint i = 0; i < job->n_anchors; i++)
    if (anchored[i] != WAYLAY_NO_FRAGMENT)
      fit->cells[i] = (WaylayCell){(int)anchored[i] % columns, (int)anchored[i] / columns};
}

static WaylayFit
try_fit(const WaylayFitJob *job, int cells, guint max_ways)
{
  const int longer = longer_side(job->picture);
  WaylayFit fit =
      waylay_fit_sample(job, MAX(1, (job->picture->width * cells + longer / 2) / longer),
                        MAX(1, (job->picture->height * cells + longer / 2) / longer));

  if (cells < longer) {
    keep_thin_walls(job->picture, fit.grid);
    repair(job, &fit, max_ways);
  }
  return fit;
}

WaylayFit
waylay_fit_into(const WaylayFitJob *job, int cells)
{
  return try_fit(job, cells, G_MAXUINT);
}

int
waylay_fit_find_block(const WaylayPixels *picture)
{
  int block = waylay_gcd(picture->width, picture->height);

  for (int y = 0; y < picture->height && block > 1; y++) {
    const guint8 *sorts = waylay_pixels_sorts(picture, y);

    if (y > 0 && memcmp(sorts, sorts - picture->width, (gsize)picture->width) == 0)
      continue;
    block = waylay_gcd(block, y);
    for (int x = 1; x < picture->width; x++)
      if (sorts[x] != sorts[x - 1])
        block = waylay_gcd(block, x);
  }
  return block;
}

/* Fits @cells, and returns whether they hold the picture with only @share of them opened. */
static gboolean
holds(const WaylayFitJob *job, int cells, double share, WaylayFit *fit)
{
  const double shape =
      (double)MIN(job->picture->width, job->picture->height) / longer_side(job->picture);
  const guint most = (guint)(share * cells * cells * MAX(shape, 0.5));

  *fit = try_fit(job, cells, most);
  if (fit->sound && fit->n_opened <= most && waylay_grid_census(fit->grid).free > 0)
    return TRUE;
  waylay_fit_clear(fit);
  return FALSE;
}

static int
compare_ints(gconstpointer a, gconstpointer b)
{
  return *(const int *)a - *(const int *)b;
}

/* How often a typical row goes from wall to floor or back. */
static int
count_crossings(const WaylayPixels *picture)
{
  int counts[SAMPLED_ROWS] = {0};

  for (int i = 0; i < SAMPLED_ROWS; i++) {
    const guint8 *sorts =
        waylay_pixels_sorts(picture, waylay_under_centre(i, SAMPLED_ROWS, picture->height));

    for (int x = 1; x < picture->width; x++)
      counts[i] += ((sorts[x] ^ sorts[x - 1]) & WAYLAY_PIXEL_BLOCKED) != 0;
  }
  qsort(counts, SAMPLED_ROWS, sizeof *counts, compare_ints);
  return counts[SAMPLED_ROWS / 2];
}

WaylayFit
waylay_fit_enough(const WaylayFitJob *job)
{
  const int longer = longer_side(job->picture);
  WaylayFit fit;
  int exact; /* cells that hold the picture pixel for pixel, or block for block */

  if (holds(job, WAYLAY_FITTED_SIDE, MOST_OPENED, &fit))
    return fit;
  exact = longer / MAX(waylay_fit_find_block(job->picture), 1);
  for (int cells = MAX(FIRST_TRIED, CELLS_A_CROSSING * count_crossings(job->picture));
       exact > FEW_ENOUGH && cells <= MIN(exact / 2, LAST_TRIED); cells = cells * 3 / 2)
    if (holds(job, cells, MOST_OPENED_IF_MORE, &fit))
      return fit;
  if (exact > WAYLAY_MAX_SIDE)
    return try_fit(job, WAYLAY_MAX_SIDE, G_MAXUINT);
  return waylay_fit_sample(job, job->picture->width * exact / longer,
                           job->picture->height * exact / longer);
}
