#include "io/image/palette.h"

#include "io/image/marks.h"

#define CACHE_BITS 12
#define NOT_CACHED G_MAXUINT32
#define KEEP 0xFF /* in place of a sort */

GArray *
waylay_swatches_from_roles(const WaylaySymbols *roles)
{
  GArray *swatches = g_array_new(FALSE, FALSE, sizeof(WaylaySwatch));

  for (guint i = 0; i < waylay_symbols_count(roles); i++) {
    WaylaySwatch swatch = {.role = waylay_symbols_get(roles, i)->role};

    if (waylay_rgb_parse(waylay_symbols_get(roles, i)->name, &swatch.colour))
      g_array_append_val(swatches, swatch);
  }
  return swatches;
}

gboolean
waylay_swatches_have_role(const GArray *swatches, WaylayRole role)
{
  for (guint i = 0; i < swatches->len; i++)
    if (g_array_index(swatches, WaylaySwatch, i).role == role)
      return TRUE;
  return FALSE;
}

/* The grey edge of a line can be nearer to red than to black or white, but it is no piece. Nor is
 * it any other strong colour, unless the user's colours are to account for every pixel. */
static gboolean
may_claim(const WaylaySwatch *swatch, WaylayRgb colour, gboolean partial)
{
  return (!partial && !waylay_role_is_piece(swatch->role)) ||
         waylay_rgb_chroma(swatch->colour) < WAYLAY_STRONG_CHROMA ||
         3 * waylay_rgb_chroma(colour) >= waylay_rgb_chroma(swatch->colour);
}

static WaylaySwatch *
find_nearest(const GArray *swatches, WaylayRgb colour, gboolean partial)
{
  WaylaySwatch *nearest = NULL;
  int least = G_MAXINT;

  for (guint i = 0; i < swatches->len; i++) {
    WaylaySwatch *swatch = &g_array_index(swatches, WaylaySwatch, i);
    const int distance = waylay_rgb_distance(swatch->colour, colour) +
                         (may_claim(swatch, colour, partial) ? 0 : G_MAXINT / 2);

    if (distance < least) {
      least = distance;
      nearest = swatch;
    }
  }
  return nearest;
}

WaylaySwatch *
waylay_swatches_find_nearest(const GArray *swatches, WaylayRgb colour)
{
  return find_nearest(swatches, colour, FALSE);
}

/* Left to the threshold, the pale rim round a strong colour would wall it in. */
static gboolean
is_rim(const GArray *swatches, WaylayRgb colour)
{
  for (guint i = 0; i < swatches->len; i++) {
    const WaylaySwatch *swatch = &g_array_index(swatches, WaylaySwatch, i);

    if (swatch->role != WAYLAY_NO_ROLE && swatch->role != WAYLAY_ROLE_WALL &&
        waylay_rgb_chroma(swatch->colour) >= WAYLAY_STRONG_CHROMA &&
        waylay_hues_match(waylay_rgb_hue(colour), waylay_rgb_hue(swatch->colour)) &&
        waylay_is_tint_of(colour, swatch->colour))
      return TRUE;
  }
  return FALSE;
}

typedef struct {
  WaylayRgb colour;
  WaylaySwatch *swatch;
  guint8 sort;
} Verdict;

static Verdict
judge(const GArray *swatches, WaylayRgb colour, gboolean partial)
{
  WaylaySwatch *swatch = find_nearest(swatches, colour, partial);
  Verdict verdict = {colour, swatch, KEEP};

  if (swatch->role != WAYLAY_NO_ROLE)
    verdict.sort = waylay_sort_of_role(swatch->role);
  else if (waylay_rgb_chroma(swatch->colour) < WAYLAY_STRONG_CHROMA && is_rim(swatches, colour))
    verdict.sort = WAYLAY_ROLE_FLOOR;
  if (waylay_role_is_piece(swatch->role) && swatch->role != WAYLAY_ROLE_DOOR)
    verdict.sort |= WAYLAY_PIXEL_MARKED;
  return verdict;
}

void
waylay_swatches_apply(GArray *swatches, WaylayPixels *picture)
{
  const gboolean partial = waylay_swatches_have_role(swatches, WAYLAY_NO_ROLE);
  g_autofree Verdict *cache = g_new(Verdict, 1 << CACHE_BITS);

  for (int i = 0; i < 1 << CACHE_BITS; i++)
    cache[i] = (Verdict){.colour = NOT_CACHED};
  for (int y = 0; y < picture->height; y++) {
    guint8 *sorts = waylay_pixels_sorts(picture, y);

    for (int x = 0; x < picture->width; x++) {
      const WaylayRgb colour = waylay_pixels_colour(picture, x, y);
      Verdict *verdict = &cache[colour * 2654435761U >> (32 - CACHE_BITS)];

      if (verdict->colour != colour)
        *verdict = judge(swatches, colour, partial);
      verdict->swatch->count++;
      if (verdict->sort != KEEP)
        sorts[x] = verdict->sort;
    }
  }
}
