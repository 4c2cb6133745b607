#include "render/terrain.h"

#include "render/shading.h"

#include <math.h>

#define GRID_LINES_FROM 6 /* units a cell */
#define TEXTURES_FROM 10
#define GRID_LINE_STRENGTH 12
#define BLOCK 16 /* cells that are counted at once */

/* A shape takes some 150 bytes of an SVG. Past this many, one image is by far the smaller. */
#define MAX_SHAPES 3000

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
fill_row_enlarged(const WaylayShader *shader, const Raster *raster, int y, gboolean on_line,
                  guint32 *pixels)
{
  for (int i = 0; i < raster->width;) {
    const int x = raster->columns[i];
    const WaylayColour colour = waylay_shader_get(shader, (WaylayCell){x, y});
    const WaylayColour line = waylay_colour_mix(
        colour, shader->grounds[WAYLAY_WALL][WAYLAY_MARK_UNSEEN], GRID_LINE_STRENGTH);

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
fill_row_reduced(const WaylayShader *shader, const Raster *raster, int y, guint32 *pixels)
{
  const WaylayGrid *grid = shader->grid;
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
      pixels[i] = shader->grounds[WAYLAY_WALL][WAYLAY_MARK_UNSEEN];
      continue;
    }
    while (row[x + k * (grid->stride + 1)] == WAYLAY_WALL)
      k++;
    pixels[i] = waylay_colour_mix(waylay_shader_get(shader, (WaylayCell){x + k, y + k}),
                                  shader->grounds[WAYLAY_WALL][WAYLAY_MARK_UNSEEN],
                                  (guint)n_walls * share >> 8);
  }
}

static void
fill_pixels(const WaylayShader *shader, const Raster *raster, cairo_surface_t *image)
{
  const int stride = cairo_image_surface_get_stride(image);
  guint8 *row = cairo_image_surface_get_data(image);
  gboolean was_on_line = FALSE;
  int previous = -1;

  for (int i = 0; i < raster->height; i++, row += stride) {
    const int y = cell_under(raster, raster->top + i, shader->grid->height);
    const gboolean on_line = raster->grid_lines && i > 0 && y != previous;

    if (raster->cell_size < 1)
      fill_row_reduced(shader, raster, y, (guint32 *)row);
    else if (y != previous || was_on_line)
      fill_row_enlarged(shader, raster, y, on_line, (guint32 *)row);
    else
      memcpy(row, row - stride, (gsize)stride);
    was_on_line = on_line;
    previous = y;
  }
  cairo_surface_mark_dirty(image);
}

static void
draw_as_pixels(const WaylayCanvas *canvas, const WaylayShader *shader)
{
  const WaylayViewport *viewport = canvas->viewport;
  const WaylayGrid *grid = shader->grid;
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
  cairo_surface_t *image = cairo_image_surface_create(shader->backdrop != NULL ? CAIRO_FORMAT_ARGB32
                                                                               : CAIRO_FORMAT_RGB24,
                                                      raster.width, raster.height);
  g_autofree int *columns = g_new0(int, raster.width);

  for (int i = 0; i < raster.width; i++)
    columns[i] = cell_under(&raster, raster.left + i, grid->width);
  raster.columns = columns;
  if (cairo_image_surface_get_data(image) != NULL)
    fill_pixels(shader, &raster, image);

  cairo_surface_set_device_scale(image, scale, scale);
  cairo_set_source_surface(canvas->cr, image, corner.x, corner.y);
  cairo_paint(canvas->cr);
  cairo_surface_destroy(image);
}

/* A rectangle for each run of one colour, so that slides stay sharp at any size. */
static void
draw_as_shapes(const WaylayCanvas *canvas, const WaylayShader *shader)
{
  const WaylayViewport *viewport = canvas->viewport;
  cairo_t *cr = canvas->cr;
  WaylayCell first;
  WaylayCell last;

  waylay_viewport_visible(viewport, shader->grid, &first, &last);
  cairo_save(cr);
  cairo_translate(cr, viewport->origin.x, viewport->origin.y);
  cairo_scale(cr, viewport->cell_size, viewport->cell_size);
  for (int y = first.y; y <= last.y; y++) {
    for (int x = first.x, start = x; x <= last.x; x++) {
      const WaylayColour colour = waylay_shader_get(shader, (WaylayCell){x, y});

      if (x < last.x && waylay_shader_get(shader, (WaylayCell){x + 1, y}) == colour)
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

static gboolean
suits_shapes(const WaylayCanvas *canvas, const WaylayShader *shader)
{
  const cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(canvas->cr));
  guint n_shapes = 0;
  WaylayCell first;
  WaylayCell last;

  if ((type != CAIRO_SURFACE_TYPE_PDF && type != CAIRO_SURFACE_TYPE_SVG) ||
      canvas->viewport->cell_size < 2 || shader->backdrop != NULL)
    return FALSE;
  waylay_viewport_visible(canvas->viewport, shader->grid, &first, &last);
  for (int y = first.y; y <= last.y && n_shapes <= MAX_SHAPES; y++)
    for (int x = first.x; x <= last.x; x++)
      n_shapes += x == last.x || waylay_shader_get(shader, (WaylayCell){x, y}) !=
                                     waylay_shader_get(shader, (WaylayCell){x + 1, y});
  return n_shapes <= MAX_SHAPES;
}

static void
draw_backdrop(const WaylayCanvas *canvas, const WaylayBackdrop *backdrop)
{
  const WaylayViewport *viewport = canvas->viewport;
  const WaylayGrid *grid = canvas->scene->level->grid;

  cairo_rectangle(canvas->cr, viewport->origin.x, viewport->origin.y,
                  grid->width * viewport->cell_size, grid->height * viewport->cell_size);
  waylay_set_colour(canvas->cr, canvas->palette->floor, 1);
  cairo_fill(canvas->cr);
  waylay_backdrop_draw(backdrop, canvas->cr, viewport);
}

void
waylay_mark_texture(cairo_t *cr, const WaylayPalette *palette, guint8 ground, WaylayPoint at,
                    double size)
{
  const double unit = round(size / 8);
  const double x = round(at.x);
  const double y = round(at.y);

  /* Whole units, since rectangles on pixel edges are much the quickest thing to fill. */
  if (ground == WAYLAY_COVER) {
    cairo_rectangle(cr, x - 2 * unit, y - 2 * unit, unit, 2 * unit);
    cairo_rectangle(cr, x + unit, y, unit, 2 * unit);
  } else {
    cairo_rectangle(cr, x - 3 * unit, y - 2 * unit, 3 * unit, unit);
    cairo_rectangle(cr, x, y + unit, 3 * unit, unit);
  }
  waylay_set_colour(cr, ground == WAYLAY_COVER ? palette->ink : palette->paper, 0.35);
  cairo_fill(cr);
}

static void
draw_textures(const WaylayCanvas *canvas)
{
  const WaylayGrid *grid = canvas->scene->level->grid;
  WaylayCell first;
  WaylayCell last;

  waylay_viewport_visible(canvas->viewport, grid, &first, &last);
  for (WaylayCell cell = first; cell.y <= last.y; cell.y++) {
    const guint8 *row = waylay_grid_row(grid, cell.y);

    for (cell.x = first.x; cell.x <= last.x; cell.x++)
      if (row[cell.x] == WAYLAY_COVER || row[cell.x] == WAYLAY_WATER)
        waylay_mark_texture(canvas->cr, canvas->palette, row[cell.x],
                            waylay_viewport_centre(canvas->viewport, cell),
                            canvas->viewport->cell_size);
  }
}

void
waylay_draw_terrain(const WaylayCanvas *canvas)
{
  WaylayShader shader;

  waylay_shader_init(&shader, canvas);
  if (shader.backdrop != NULL)
    draw_backdrop(canvas, shader.backdrop);
  if (suits_shapes(canvas, &shader))
    draw_as_shapes(canvas, &shader);
  else
    draw_as_pixels(canvas, &shader);
  if (canvas->viewport->cell_size >= TEXTURES_FROM && shader.backdrop == NULL)
    draw_textures(canvas);
}
