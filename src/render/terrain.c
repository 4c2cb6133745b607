#include "render/terrain.h"

#include "solve/race.h"

#include <math.h>

#define GRID_LINES_FROM 6 /* units a cell */
#define GRID_LINE_STRENGTH 12
#define BLOCK 16 /* cells that are counted at once */

/* What colouring a cell needs, gathered once per frame. */
typedef struct {
  const WaylayScene *scene;
  const WaylayGrid *grid;
  const WaylayPalette *palette;
  WaylayOverlay overlay;
  const guint8 *watched;
  gboolean plain; /* nothing tints the ground */
  WaylayColour grounds[WAYLAY_MAX_GROUND_COST + 1][WAYLAY_MARK_CLOSED + 1];
} Colourist;

WaylayColour
waylay_ground_colour(const WaylayPalette *palette, guint8 ground)
{
  if (ground <= WAYLAY_FLOOR)
    return ground == WAYLAY_WALL ? palette->wall : palette->floor;
  return waylay_colour_mix(palette->floor, palette->slowest,
                           256U * ground / WAYLAY_MAX_GROUND_COST);
}

WaylayColour
waylay_tint_colour(const WaylayPalette *palette, WaylayColour base, WaylayTint tint,
                   WaylayCell cell)
{
  switch (tint) {
  case WAYLAY_TINT_HERO_FIRST:
    return waylay_colour_mix(base, palette->hero, 48);
  case WAYLAY_TINT_ENEMY_FIRST:
    return waylay_colour_mix(base, palette->enemy, (cell.x + cell.y) % 4 == 0 ? 80 : 48);
  case WAYLAY_TINT_TIE:
    return waylay_colour_mix(base, palette->ink, 80);
  case WAYLAY_TINT_AMBUSH:
    return waylay_colour_mix(base, palette->alarm, 176);
  case WAYLAY_TINT_UNSETTLED:
    return waylay_colour_mix(base, palette->ink, (cell.x + cell.y) % 2 == 0 ? 44 : 20);
  case WAYLAY_TINT_WATCHED:
    return waylay_colour_mix(base, palette->watched, 64);
  case WAYLAY_TINT_OPEN:
    return waylay_colour_mix(base, palette->open, 176);
  case WAYLAY_TINT_CLOSED:
    return waylay_colour_mix(base, palette->closed, 72);
  default:
    return base;
  }
}

WaylayColour
waylay_danger_colour(const WaylayPalette *palette, WaylayColour base, guint8 shade)
{
  return shade == 0 ? base : waylay_colour_mix(base, palette->alarm, 16 + shade * 3U / 4);
}

static WaylayTint
tint_of(const Colourist *colourist, WaylayCell cell, WaylayIndex index)
{
  static const WaylayTint claims[] = {[WAYLAY_CLAIM_HERO] = WAYLAY_TINT_HERO_FIRST,
                                      [WAYLAY_CLAIM_ENEMY] = WAYLAY_TINT_ENEMY_FIRST,
                                      [WAYLAY_CLAIM_TIE] = WAYLAY_TINT_TIE};
  static const WaylayTint ambushes[] = {[WAYLAY_AMBUSH_PENDING] = WAYLAY_TINT_UNSETTLED,
                                        [WAYLAY_AMBUSH_YES] = WAYLAY_TINT_AMBUSH,
                                        [WAYLAY_AMBUSH_UNKNOWN] = WAYLAY_TINT_UNSETTLED};
  const WaylayScene *scene = colourist->scene;

  if (colourist->overlay == WAYLAY_OVERLAY_TERRITORY)
    return claims[scene->outlook->shades[index]];
  if (colourist->overlay == WAYLAY_OVERLAY_AMBUSH)
    return ambushes[waylay_ambush_get(scene->ambush, cell)];
  return colourist->watched != NULL && colourist->watched[index] ? WAYLAY_TINT_WATCHED
                                                                 : WAYLAY_TINT_NONE;
}

static inline WaylayColour
colour_of(const Colourist *colourist, WaylayCell cell)
{
  const WaylayIndex index = waylay_grid_index(colourist->grid, cell);
  const guint8 ground = colourist->grid->ground[index];
  const WaylayColour base = colourist->grounds[ground][WAYLAY_MARK_UNSEEN];
  const WaylayScene *scene = colourist->scene;

  if (colourist->plain || ground == WAYLAY_WALL)
    return base;
  if (scene->trace != NULL)
    return colourist->grounds[ground][waylay_trace_get_mark(scene->trace, scene->step, index)];
  if (colourist->overlay == WAYLAY_OVERLAY_DANGER)
    return waylay_danger_colour(colourist->palette, base, scene->outlook->shades[index]);
  return waylay_tint_colour(colourist->palette, base, tint_of(colourist, cell, index), cell);
}

/* The map's part of the view, in device pixels. */
typedef struct {
  double cell_size;
  int left; /* from the map's own corner to the first pixel */
  int top;
  int width;
  int height;
  gboolean grid_lines;
  int *columns; /* the cell under each pixel of a row */
} Raster;

static int
cell_under(const Raster *raster, int pixel, int n_cells)
{
  return MIN((int)(pixel / raster->cell_size), n_cells - 1);
}

static void
fill_row_enlarged(const Colourist *colourist, const Raster *raster, int y, gboolean on_line,
                  guint32 *pixels)
{
  for (int i = 0; i < raster->width;) {
    const int x = raster->columns[i];
    const WaylayColour colour = colour_of(colourist, (WaylayCell){x, y});
    const WaylayColour line =
        waylay_colour_mix(colour, colourist->palette->wall, GRID_LINE_STRENGTH);

    pixels[i] = raster->grid_lines && (i > 0 || on_line) ? line : colour;
    for (i++; i < raster->width && raster->columns[i] == x; i++)
      pixels[i] = on_line ? line : colour;
  }
}

/* Counts the walls on the diagonal of each square of @span cells, by the column it starts in. The
 * diagonal crosses every row and column of the square, so thin walls stay in sight. Whole rows are
 * added at a time, which the compiler turns into vector instructions. */
static void
count_walls(const WaylayGrid *grid, int left, int y, int span, guint8 *restrict walls, int length)
{
  memset(walls, 0, (gsize)length);
  for (int k = 0; k < MIN(span, grid->height - y); k++) {
    const guint8 *restrict row = waylay_grid_row(grid, y + k) + left + k;
    const int on_map = MIN(length, grid->width - left - k);
    int x = 0;

    for (; x + BLOCK <= on_map; x += BLOCK)
      for (int lane = 0; lane < BLOCK; lane++)
        walls[x + lane] += row[x + lane] == WAYLAY_WALL;
    for (; x < on_map; x++)
      walls[x] += row[x] == WAYLAY_WALL;
  }
}

/* Each pixel stands for a square of cells: its first free one, darkened by its share of wall. */
static void
fill_row_reduced(const Colourist *colourist, const Raster *raster, int y, guint32 *pixels)
{
  const WaylayGrid *grid = colourist->grid;
  const int span = MIN((int)ceil(1 / raster->cell_size), G_MAXUINT8);
  const int left = raster->columns[0];
  const guint share = (256 << 8) / (guint)span;
  const guint8 *row = waylay_grid_row(grid, y);
  guint8 walls[WAYLAY_MAX_SIDE];

  count_walls(grid, left, y, span, walls, raster->columns[raster->width - 1] - left + 1);
  for (int i = 0; i < raster->width; i++) {
    const int x = raster->columns[i];
    const int n_walls = walls[x - left];
    int k = 0;

    if (n_walls >= MIN(span, MIN(grid->width - x, grid->height - y))) {
      pixels[i] = colourist->palette->wall;
      continue;
    }
    while (row[x + k * (grid->stride + 1)] == WAYLAY_WALL)
      k++;
    pixels[i] = waylay_colour_mix(colour_of(colourist, (WaylayCell){x + k, y + k}),
                                  colourist->palette->wall, (guint)n_walls * share >> 8);
  }
}

static void
fill_pixels(const Colourist *colourist, const Raster *raster, cairo_surface_t *image)
{
  const int stride = cairo_image_surface_get_stride(image);
  guint8 *row = cairo_image_surface_get_data(image);
  gboolean was_on_line = FALSE;
  int previous = -1;

  for (int i = 0; i < raster->height; i++, row += stride) {
    const int y = cell_under(raster, raster->top + i, colourist->grid->height);
    const gboolean on_line = raster->grid_lines && i > 0 && y != previous;

    if (raster->cell_size < 1)
      fill_row_reduced(colourist, raster, y, (guint32 *)row);
    else if (y != previous || was_on_line)
      fill_row_enlarged(colourist, raster, y, on_line, (guint32 *)row);
    else
      memcpy(row, row - stride, (gsize)stride);
    was_on_line = on_line;
    previous = y;
  }
  cairo_surface_mark_dirty(image);
}

static void
draw_as_pixels(const WaylayCanvas *canvas, const Colourist *colourist)
{
  const WaylayViewport *viewport = canvas->viewport;
  const WaylayGrid *grid = colourist->grid;
  const int scale = viewport->device_scale;
  const double cell_size = viewport->cell_size * scale;
  const WaylayPoint corner = {MAX(viewport->origin.x, 0), MAX(viewport->origin.y, 0)};
  Raster raster = {
      .cell_size = cell_size,
      .left = (int)lround((corner.x - viewport->origin.x) * scale),
      .top = (int)lround((corner.y - viewport->origin.y) * scale),
      .width = (int)ceil(MIN(grid->width * cell_size, viewport->width * scale)),
      .height = (int)ceil(MIN(grid->height * cell_size, viewport->height * scale)),
      .grid_lines = viewport->cell_size >= GRID_LINES_FROM,
  };
  cairo_surface_t *image =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, raster.width, raster.height);
  g_autofree int *columns = g_new0(int, raster.width);

  for (int i = 0; i < raster.width; i++)
    columns[i] = cell_under(&raster, raster.left + i, grid->width);
  raster.columns = columns;
  if (cairo_image_surface_get_data(image) != NULL)
    fill_pixels(colourist, &raster, image);

  cairo_surface_set_device_scale(image, scale, scale);
  cairo_set_source_surface(canvas->cr, image, corner.x, corner.y);
  cairo_paint(canvas->cr);
  cairo_surface_destroy(image);
}

/* A rectangle for each run of one colour, so that slides stay sharp at any size. */
static void
draw_as_shapes(const WaylayCanvas *canvas, const Colourist *colourist)
{
  const WaylayViewport *viewport = canvas->viewport;
  cairo_t *cr = canvas->cr;
  WaylayCell first;
  WaylayCell last;

  waylay_viewport_visible(viewport, colourist->grid, &first, &last);
  cairo_save(cr);
  cairo_translate(cr, viewport->origin.x, viewport->origin.y);
  cairo_scale(cr, viewport->cell_size, viewport->cell_size);
  for (int y = first.y; y <= last.y; y++) {
    for (int x = first.x, start = x; x <= last.x; x++) {
      const WaylayColour colour = colour_of(colourist, (WaylayCell){x, y});

      if (x < last.x && colour_of(colourist, (WaylayCell){x + 1, y}) == colour)
        continue;
      /* Each reaches under those to come, or viewers would show hairlines between them. */
      cairo_rectangle(cr, start, y, x + 1 - start + (x < last.x ? 0.5 : 0), y < last.y ? 1.5 : 1);
      waylay_set_colour(cr, colour, 1);
      cairo_fill(cr);
      start = x + 1;
    }
  }
  cairo_restore(cr);
}

static void
mix_marks(const WaylayPalette *palette, guint8 ground, WaylayColour *by_mark)
{
  const WaylayColour base = waylay_ground_colour(palette, ground);

  by_mark[WAYLAY_MARK_UNSEEN] = base;
  by_mark[WAYLAY_MARK_OPEN] = waylay_tint_colour(palette, base, WAYLAY_TINT_OPEN, (WaylayCell){0});
  by_mark[WAYLAY_MARK_CLOSED] =
      waylay_tint_colour(palette, base, WAYLAY_TINT_CLOSED, (WaylayCell){0});
}

void
waylay_draw_terrain(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  const cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(canvas->cr));
  Colourist colourist = {
      .scene = scene,
      .grid = scene->scenario->grid,
      .palette = canvas->palette,
      .overlay = waylay_scene_get_overlay(scene),
      .watched = scene->outlook != NULL ? scene->outlook->watched : NULL,
  };

  colourist.plain =
      colourist.overlay == WAYLAY_OVERLAY_NONE && colourist.watched == NULL && scene->trace == NULL;
  for (guint8 ground = 0; ground <= WAYLAY_MAX_GROUND_COST; ground++)
    mix_marks(canvas->palette, ground, colourist.grounds[ground]);

  if ((type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_SVG) &&
      canvas->viewport->cell_size >= 2)
    draw_as_shapes(canvas, &colourist);
  else
    draw_as_pixels(canvas, &colourist);
}
