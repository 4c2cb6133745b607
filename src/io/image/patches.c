#include "io/image/patches.h"

#define HUE_TOLERANCE 24
#define ONLY_BY_ITS_RIM (8 * 8) /* how far the mean of a flat patch may be from its true colour */

int
waylay_rgb_hue(WaylayRgb colour)
{
  const int chroma = waylay_rgb_chroma(colour);
  int top = 0;

  while (waylay_rgb_channel(colour, top) != waylay_rgb_level(colour) + chroma)
    top++;
  return (360 + 120 * top +
          60 *
              (waylay_rgb_channel(colour, (top + 1) % 3) -
               waylay_rgb_channel(colour, (top + 2) % 3)) /
              MAX(chroma, 1)) %
         360;
}

gboolean
waylay_hues_match(int a, int b)
{
  return MIN(ABS(a - b), 360 - ABS(a - b)) <= HUE_TOLERANCE;
}

typedef struct {
  WaylayPixels *picture;
  gboolean by_hue;
  gsize next;     /* the pixel from which to look for another patch */
  GArray *pixels; /* of guint32: the positions of the present patch */
} Flood;

static WaylayCell
cell_of(const WaylayPixels *picture, guint32 position)
{
  return (WaylayCell){(int)(position % (guint)picture->width),
                      (int)(position / (guint)picture->width)};
}

static int
kind_at(const Flood *flood, WaylayCell at)
{
  return flood->by_hue ? waylay_rgb_hue(waylay_pixels_colour(flood->picture, at.x, at.y))
                       : waylay_pixels_sorts(flood->picture, at.y)[at.x] & WAYLAY_PIXEL_ROLE;
}

static void
take_if_alike(Flood *flood, WaylayCell at, int kind)
{
  const guint32 position = (guint32)(at.y * flood->picture->width + at.x);

  if ((flood->picture->sorts[position] & WAYLAY_PIXEL_MARKED) &&
      (flood->by_hue ? waylay_hues_match(kind_at(flood, at), kind) : kind_at(flood, at) == kind)) {
    flood->picture->sorts[position] &= (guint8)~WAYLAY_PIXEL_MARKED;
    g_array_append_val(flood->pixels, position);
  }
}

/* Finds the pixels of the next patch, if there is one. */
static gboolean
flood_next(Flood *flood)
{
  const WaylayPixels *picture = flood->picture;
  const gsize end = waylay_pixels_count(picture);
  const gsize next =
      waylay_sorts_skip(picture->sorts, flood->next, end, WAYLAY_PIXEL_MARKED, FALSE);
  int kind;

  flood->next = next;
  if (next == end)
    return FALSE;

  kind = kind_at(flood, cell_of(picture, (guint32)next));
  g_array_set_size(flood->pixels, 0);
  take_if_alike(flood, cell_of(picture, (guint32)next), kind);
  for (guint i = 0; i < flood->pixels->len; i++) {
    const WaylayCell at = cell_of(picture, g_array_index(flood->pixels, guint32, i));

    for (int y = MAX(at.y - 1, 0); y <= MIN(at.y + 1, picture->height - 1); y++)
      for (int x = MAX(at.x - 1, 0); x <= MIN(at.x + 1, picture->width - 1); x++)
        take_if_alike(flood, (WaylayCell){x, y}, kind);
  }
  return TRUE;
}

static WaylayCell
find_nearest_pixel(const Flood *flood, WaylayCell middle)
{
  WaylayCell nearest = cell_of(flood->picture, g_array_index(flood->pixels, guint32, 0));

  for (guint i = 1; i < flood->pixels->len; i++) {
    const WaylayCell at = cell_of(flood->picture, g_array_index(flood->pixels, guint32, i));

    if (waylay_cell_distance_squared(at, middle) < waylay_cell_distance_squared(nearest, middle))
      nearest = at;
  }
  return nearest;
}

static WaylayPatch
describe(const Flood *flood)
{
  WaylayPatch patch = {.count = flood->pixels->len, .first = {G_MAXINT, G_MAXINT}};
  double sums[3] = {0};
  double total = 0;
  WaylayRgb centre;
  gsize x = 0;
  gsize y = 0;

  g_assert(patch.count > 0);
  for (guint i = 0; i < flood->pixels->len; i++) {
    const WaylayCell at = cell_of(flood->picture, g_array_index(flood->pixels, guint32, i));
    const WaylayRgb colour = waylay_pixels_colour(flood->picture, at.x, at.y);
    const double strength = waylay_rgb_chroma(colour) + 1;
    const double weight = strength * strength * strength * strength;

    for (int channel = 0; channel < 3; channel++)
      sums[channel] += weight * waylay_rgb_channel(colour, channel);
    total += weight;
    x += (gsize)at.x;
    y += (gsize)at.y;
    patch.first = (WaylayCell){MIN(patch.first.x, at.x), MIN(patch.first.y, at.y)};
    patch.last = (WaylayCell){MAX(patch.last.x, at.x), MAX(patch.last.y, at.y)};
  }
  patch.colour = waylay_rgb((guint)(sums[0] / total + 0.5), (guint)(sums[1] / total + 0.5),
                            (guint)(sums[2] / total + 0.5));
  patch.centre =
      find_nearest_pixel(flood, (WaylayCell){(int)((2 * x + patch.count) / (2 * patch.count)),
                                             (int)((2 * y + patch.count) / (2 * patch.count))});
  patch.role =
      waylay_pixels_sorts(flood->picture, patch.centre.y)[patch.centre.x] & WAYLAY_PIXEL_ROLE;
  centre = waylay_pixels_colour(flood->picture, patch.centre.x, patch.centre.y);
  if (waylay_rgb_distance(centre, patch.colour) <= ONLY_BY_ITS_RIM)
    patch.colour = centre;
  return patch;
}

GArray *
waylay_patches_gather(WaylayPixels *picture, gboolean by_hue, guint limit)
{
  g_autoptr(GArray) pixels = g_array_new(FALSE, FALSE, sizeof(guint32));
  GArray *patches = g_array_new(FALSE, FALSE, sizeof(WaylayPatch));
  Flood flood = {picture, by_hue, 0, pixels};

  while (patches->len <= limit && flood_next(&flood)) {
    const WaylayPatch patch = describe(&flood);

    g_array_append_val(patches, patch);
  }
  for (gsize i = flood.next; i < waylay_pixels_count(picture); i++)
    picture->sorts[i] &= (guint8)~WAYLAY_PIXEL_MARKED;
  return patches;
}

void
waylay_patches_erase_small(WaylayPixels *picture, gsize count, guint8 sort)
{
  g_autoptr(GArray) pixels = g_array_new(FALSE, FALSE, sizeof(guint32));
  Flood flood = {picture, FALSE, 0, pixels};

  while (flood_next(&flood))
    for (guint i = 0; pixels->len <= count && i < pixels->len; i++)
      picture->sorts[g_array_index(pixels, guint32, i)] = sort;
}
