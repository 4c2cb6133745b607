#include "io/image/marks.h"

#include "io/options.h"

#define MAX_SHARE 20    /* a mark is under one part in this many of the picture */
#define MAX_PATCHES 512 /* JPEG breaks up the rim of a mark */
#define SPECK_RATIO 6   /* a patch this many times smaller than both marks is a speck */
#define GAP 3           /* pixels across which two parts of a mark are one */
#define RIM 8           /* pixels: as far as JPEG smears a colour */
#define LEAST_TINT 12   /* percent of a mark's chroma */
#define HALF_LIGHT 128
#define GREEN_FROM 75
#define GREEN_TO 170
#define RED_WITHIN 20

static gsize
mark_strong_colours(WaylayPixels *picture, const guint8 *coloured_rows)
{
  gsize count = 0;

  for (int y = 0; y < picture->height; y++) {
    guint8 *sorts = waylay_pixels_sorts(picture, y);

    for (int x = 0; coloured_rows[y] && x < picture->width; x++) {
      if (waylay_rgb_chroma(waylay_pixels_colour(picture, x, y)) >= WAYLAY_STRONG_CHROMA) {
        sorts[x] |= WAYLAY_PIXEL_MARKED;
        count++;
      }
    }
  }
  return count;
}

static int
compare_sizes(gconstpointer a, gconstpointer b)
{
  const WaylayPatch *first = a;
  const WaylayPatch *second = b;

  return (first->count < second->count) - (first->count > second->count);
}

static gboolean
belong_together(const WaylayPatch *a, const WaylayPatch *b)
{
  const int gap = a->count > 1 ? GAP + (a->last.x - a->first.x) / 4 : 0;

  return waylay_hues_match(waylay_rgb_hue(a->colour), waylay_rgb_hue(b->colour)) &&
         b->first.x <= a->last.x + gap && a->first.x <= b->last.x + gap &&
         b->first.y <= a->last.y + gap && a->first.y <= b->last.y + gap;
}

/* Joins the parts of a mark that a line crosses, drops the specks, and sorts by size. */
static void
tidy_patches(GArray *patches)
{
  g_array_sort(patches, compare_sizes);
  for (guint i = 0; i < patches->len; i++) {
    WaylayPatch *patch = &g_array_index(patches, WaylayPatch, i);

    for (guint j = patches->len - 1; j > i; j--) {
      const WaylayPatch part = g_array_index(patches, WaylayPatch, j);

      if (!belong_together(patch, &part))
        continue;
      patch->count += part.count;
      patch->first =
          (WaylayCell){MIN(patch->first.x, part.first.x), MIN(patch->first.y, part.first.y)};
      patch->last = (WaylayCell){MAX(patch->last.x, part.last.x), MAX(patch->last.y, part.last.y)};
      g_array_remove_index(patches, j);
    }
  }
  g_array_sort(patches, compare_sizes);
  while (patches->len > 2 &&
         g_array_index(patches, WaylayPatch, patches->len - 1).count * SPECK_RATIO <
             g_array_index(patches, WaylayPatch, 1).count)
    g_array_set_size(patches, patches->len - 1);
}

/* Green is the hero, or else red, or else the mark that comes first. */
static gboolean
is_hero_rather_than(const WaylayPatch *mark, const WaylayPatch *other)
{
  const WaylayPatch *const both[] = {mark, other};
  int claims[2];

  for (int i = 0; i < 2; i++) {
    const int hue = waylay_rgb_hue(both[i]->colour);

    claims[i] = hue >= GREEN_FROM && hue <= GREEN_TO ? 2 : MIN(hue, 360 - hue) <= RED_WITHIN;
  }
  if (claims[0] != claims[1])
    return claims[0] > claims[1];
  return mark->centre.y != other->centre.y ? mark->centre.y < other->centre.y
                                           : mark->centre.x < other->centre.x;
}

WaylayMarks
waylay_marks_find(WaylayPixels *picture, const guint8 *coloured_rows)
{
  const gsize n_pixels = waylay_pixels_count(picture);
  const gboolean few = mark_strong_colours(picture, coloured_rows) * MAX_SHARE < 2 * n_pixels;
  g_autoptr(GArray) patches = waylay_patches_gather(picture, TRUE, few ? MAX_PATCHES : 0);
  WaylayMarks marks = {0};
  WaylayPatch *dots = marks.dots;

  if (!few || patches->len == 0 || patches->len > MAX_PATCHES)
    return marks;
  tidy_patches(patches);
  if (patches->len > G_N_ELEMENTS(marks.dots) ||
      g_array_index(patches, WaylayPatch, 0).count * MAX_SHARE >= n_pixels)
    return marks;

  marks.n_dots = patches->len;
  memcpy(dots, patches->data, patches->len * sizeof *dots);
  marks.found = marks.n_dots == 2 &&
                !waylay_hues_match(waylay_rgb_hue(dots[0].colour), waylay_rgb_hue(dots[1].colour));
  if (marks.found && is_hero_rather_than(&dots[1], &dots[0])) {
    dots[1] = dots[0];
    dots[0] = g_array_index(patches, WaylayPatch, 1);
  }
  return marks;
}

/* The pixel's chroma says how much of it is ink. With that much made white, the rest is light. */
gboolean
waylay_is_tint_of(WaylayRgb pixel, WaylayRgb ink)
{
  const int share = MIN(100 * waylay_rgb_chroma(pixel) / MAX(waylay_rgb_chroma(ink), 1), 100);
  const int level = waylay_rgb_level(pixel) + share * (WAYLAY_WHITE - waylay_rgb_level(ink)) / 100;

  return share > 0 && level >= (share >= LEAST_TINT ? HALF_LIGHT : WAYLAY_DEFAULT_THRESHOLD);
}

void
waylay_mark_erase(WaylayPixels *picture, const WaylayPatch *mark)
{
  for (int y = MAX(mark->first.y - RIM, 0); y <= MIN(mark->last.y + RIM, picture->height - 1); y++)
    for (int x = MAX(mark->first.x - RIM, 0); x <= MIN(mark->last.x + RIM, picture->width - 1); x++)
      if (waylay_is_tint_of(waylay_pixels_colour(picture, x, y), mark->colour))
        waylay_pixels_sorts(picture, y)[x] = WAYLAY_ROLE_FLOOR;
  waylay_pixels_sorts(picture, mark->centre.y)[mark->centre.x] = WAYLAY_ROLE_FLOOR;
}
