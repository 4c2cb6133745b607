/* The light on the paper is estimated in coarse blocks, and each pixel is judged against its own.
 */
#include "io/image/paper.h"

#include "io/image/patches.h"

#define BLOCKS_A_SIDE 128
#define LEAST_BLOCK 4 /* pixels */
#define WIDEST_LINE 2 /* blocks from its middle to its edge */
#define WIDEST_BLOT 16
#define DEEPEST_SHADOW 30 /* percent of the brightest paper; anything darker is ink */
#define PAPER 200         /* the shade of a pixel that is as light as its paper */
#define FAINTEST_INK 176
#define NOISE_WIDTHS 6 /* median deviations that paper may stray by: four standard ones */
#define INK_SHARE 30   /* percent of the ink's full darkness that makes a pixel wall */
#define SPECKS_A_SIDE 250

typedef struct {
  const WaylayPixels *picture;
  gboolean invert;
  int block;
  int columns;
  int rows;
  int brightest;
  guint8 *light; /* of each block */
} Sheet;

/* Leaves each pixel's brightness in its sort, and returns the mean of the block's brighter half. */
static guint8
measure_block(const Sheet *sheet, int column, int row)
{
  const WaylayPixels *picture = sheet->picture;
  const WaylayCell first = {column * sheet->block, row * sheet->block};
  const WaylayCell end = {MIN(first.x + sheet->block, picture->width),
                          MIN(first.y + sheet->block, picture->height)};
  int mean = 0;

  for (int pass = 0; pass < 2; pass++) {
    int sum = 0;
    int count = 0;

    for (int y = first.y; y < end.y; y++) {
      guint8 *lumas = waylay_pixels_sorts(picture, y);

      for (int x = first.x; x < end.x; x++) {
        if (pass == 0)
          lumas[x] = (guint8)(waylay_rgb_luma(waylay_pixels_colour(picture, x, y)) ^
                              (sheet->invert ? WAYLAY_WHITE : 0));
        sum += lumas[x] >= mean ? lumas[x] : 0;
        count += lumas[x] >= mean;
      }
    }
    mean = sum / MAX(count, 1);
  }
  return (guint8)mean;
}

/* Gives each block the most, or the least, light of those within @radius: across, then down. */
static void
spread(Sheet *sheet, int radius, gboolean most)
{
  for (int down = 0; down < 2; down++) {
    g_autofree guint8 *before = g_memdup2(sheet->light, (gsize)sheet->columns * (gsize)sheet->rows);
    const int step = down ? sheet->columns : 1;
    const int length = down ? sheet->rows : sheet->columns;

    for (int i = 0; i < sheet->columns * sheet->rows; i++) {
      const int at = i / step % length;

      for (int k = -MIN(radius, at); k <= MIN(radius, length - 1 - at); k++)
        if ((before[i + k * step] > sheet->light[i]) == most)
          sheet->light[i] = before[i + k * step];
    }
  }
}

/* Closing takes out lines but keeps the edge of a shadow in place. The shadow is then widened by a
 * block, so that its rim is never taken for a line. */
static void
take_out_lines(Sheet *sheet, int radius)
{
  spread(sheet, radius, TRUE);
  spread(sheet, radius + 1, FALSE);
}

/* What is wider than a line is shadow, unless it is far darker than the paper round it. */
static void
estimate_light(Sheet *sheet)
{
  const int n_blocks = sheet->columns * sheet->rows;
  g_autofree guint8 *nearby = NULL;

  for (int i = 0; i < n_blocks; i++) {
    sheet->light[i] = measure_block(sheet, i % sheet->columns, i / sheet->columns);
    sheet->brightest = MAX(sheet->brightest, sheet->light[i]);
  }
  nearby = g_memdup2(sheet->light, (gsize)n_blocks);
  take_out_lines(&(Sheet){.columns = sheet->columns, .rows = sheet->rows, .light = nearby},
                 WIDEST_LINE);
  take_out_lines(sheet, WIDEST_BLOT);
  for (int i = 0; i < n_blocks; i++)
    sheet->light[i] = (guint8)MAX(2 * nearby[i] > sheet->light[i] ? nearby[i] : sheet->light[i],
                                  sheet->brightest * DEEPEST_SHADOW / 100);
}

/* Turns each brightness into a shade, as it would be on evenly lit paper. Shadows are lifted only
 * part of the way, since their grain is lifted with them. */
static void
even_out(const Sheet *sheet, gsize *histogram)
{
  for (int y = 0; y < sheet->picture->height; y++) {
    const guint8 *lights = sheet->light + (gsize)(y / sheet->block) * (gsize)sheet->columns;
    guint8 *shades = waylay_pixels_sorts(sheet->picture, y);

    for (int x = 0; x < sheet->picture->width; x++) {
      const int light = lights[x / sheet->block];
      const int shade = PAPER + 2 * PAPER * (shades[x] - light) / (light + sheet->brightest + 1);

      shades[x] = (guint8)CLAMP(shade, 0, WAYLAY_WHITE);
      histogram[shades[x]]++;
    }
  }
}

/* The shade that has @percent of the pixels from @first to @last at or below it. */
static int
find_percentile(const gsize *histogram, int first, int last, gsize percent)
{
  gsize total = 0;
  gsize below = 0;

  for (int shade = first; shade <= last; shade++)
    total += histogram[shade];
  for (int shade = first; shade < last; shade++)
    if ((below += histogram[shade]) * 100 >= total * percent && total > 0)
      return shade;
  return last;
}

/* Clear of the paper's noise, but light enough to keep a line that is thinner or paler than most.
 */
static int
choose_cut(const gsize *histogram)
{
  const int paper = find_percentile(histogram, PAPER * 3 / 4, WAYLAY_WHITE, 50);
  const int noise = find_percentile(histogram, PAPER * 3 / 4, WAYLAY_WHITE, 75) - paper;
  const int clear = CLAMP(paper - NOISE_WIDTHS * noise, PAPER / 2, FAINTEST_INK);
  const int ink = find_percentile(histogram, 0, clear, 50);

  return MIN(clear, paper - (paper - ink) * INK_SHARE / 100);
}

static gboolean
has_ink_within(const guint8 *shade, gssize step, int cut)
{
  return shade[step] < cut || shade[2 * step] < cut;
}

/* Grain leaves pinholes in a faint line. A greyish pixel with ink close by on both sides is given
 * the shade @cut, which counts as ink but mends nothing further. */
static void
mend_pinholes(WaylayPixels *picture, int cut)
{
  const int greyish = (cut + PAPER) / 2;
  const gssize down = picture->width;

  for (int y = 2; y < picture->height - 2; y++) {
    guint8 *shade = waylay_pixels_sorts(picture, y) + 2;

    for (int x = 2; x < picture->width - 2; x++, shade++)
      if (*shade > cut && *shade < greyish &&
          ((has_ink_within(shade, -1, cut) && has_ink_within(shade, 1, cut)) ||
           (has_ink_within(shade, -down, cut) && has_ink_within(shade, down, cut))))
        *shade = (guint8)cut;
  }
}

static void
remove_specks(WaylayPixels *picture)
{
  const int side = MAX(picture->width, picture->height) / SPECKS_A_SIDE;

  waylay_patches_erase_small(picture, (gsize)(side > 0 ? MAX(side * side, 4) : 0),
                             WAYLAY_ROLE_FLOOR);
}

void
waylay_paper_sort(WaylayPixels *picture, gboolean invert)
{
  const int block = MAX(MAX(picture->width, picture->height) / BLOCKS_A_SIDE, LEAST_BLOCK);
  Sheet sheet = {picture,
                 invert,
                 block,
                 (picture->width + block - 1) / block,
                 (picture->height + block - 1) / block,
                 0,
                 NULL};
  g_autofree guint8 *light = g_malloc0((gsize)sheet.columns * (gsize)sheet.rows);
  const guint8 ink =
      waylay_sort_of_role(WAYLAY_ROLE_WALL) | WAYLAY_PIXEL_SOLID | WAYLAY_PIXEL_MARKED;
  gsize histogram[WAYLAY_WHITE + 1] = {0};
  int cut;

  sheet.light = light;
  estimate_light(&sheet);
  even_out(&sheet, histogram);
  cut = choose_cut(histogram);
  mend_pinholes(picture, cut);
  for (gsize i = 0; i < waylay_pixels_count(picture); i++)
    picture->sorts[i] = picture->sorts[i] <= cut ? ink : WAYLAY_ROLE_FLOOR;
  remove_specks(picture);
}
