/* A picture, and what each of its pixels has been sorted as. */
#pragma once

#include "io/colour.h"
#include "io/role.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define WAYLAY_WHITE 255

/* A colour is strong if its channels are this far apart. */
#define WAYLAY_STRONG_CHROMA 64

/* A pixel's sort is a role and these flags. */
enum {
  WAYLAY_PIXEL_ROLE = 0x1F,
  WAYLAY_PIXEL_BLOCKED = 0x20, /* wall or water */
  WAYLAY_PIXEL_SOLID = 0x40,   /* wall beyond doubt, unlike the blur round a line */
  WAYLAY_PIXEL_MARKED = 0x80,  /* it is to be gathered into a patch */
};

G_STATIC_ASSERT(WAYLAY_N_ROLES <= (int)WAYLAY_PIXEL_ROLE);

typedef struct {
  int width;
  int height;
  const guint8 *pixels; /* borrowed */
  gsize stride;
  int channels;
  guint8 *sorts; /* row by row */
} WaylayPixels;

static inline gsize
waylay_pixels_count(const WaylayPixels *picture)
{
  return (gsize)picture->width * (gsize)picture->height;
}

static inline WaylayRgb
waylay_pixels_colour(const WaylayPixels *picture, int x, int y)
{
  return waylay_rgb_of_pixel(picture->pixels + (gsize)y * picture->stride +
                                 (gsize)x * (gsize)picture->channels,
                             picture->channels);
}

static inline guint8 *
waylay_pixels_sorts(const WaylayPixels *picture, int y)
{
  return picture->sorts + (gsize)y * (gsize)picture->width;
}

/* The first of @sorts from @at on that has @flag, or with @set that lacks it; or @end. */
static inline gsize
waylay_sorts_skip(const guint8 *sorts, gsize at, gsize end, guint8 flag, gboolean set)
{
  const guint64 flags = flag * G_GUINT64_CONSTANT(0x0101010101010101);

  for (guint64 word; at + sizeof word <= end; at += sizeof word) {
    memcpy(&word, sorts + at, sizeof word);
    if ((word & flags) != (set ? flags : 0))
      break;
  }
  while (at < end && ((sorts[at] & flag) != 0) == set)
    at++;
  return at;
}

static inline guint8
waylay_sort_of_role(WaylayRole role)
{
  return (guint8)role |
         (waylay_ground_is_free(waylay_role_ground(role)) ? 0 : WAYLAY_PIXEL_BLOCKED);
}

static inline guint8
waylay_sort_ground(guint8 sort)
{
  return waylay_role_ground(sort & WAYLAY_PIXEL_ROLE);
}

/* The least of red, green and blue: what a threshold is compared with. */
static inline int
waylay_rgb_level(WaylayRgb colour)
{
  return MIN(MIN(waylay_rgb_channel(colour, 0), waylay_rgb_channel(colour, 1)),
             waylay_rgb_channel(colour, 2));
}

static inline int
waylay_rgb_chroma(WaylayRgb colour)
{
  return MAX(MAX(waylay_rgb_channel(colour, 0), waylay_rgb_channel(colour, 1)),
             waylay_rgb_channel(colour, 2)) -
         waylay_rgb_level(colour);
}

/* Brightness to the eye, from 0 to 255. */
static inline int
waylay_rgb_luma(WaylayRgb colour)
{
  return (77 * waylay_rgb_channel(colour, 0) + 150 * waylay_rgb_channel(colour, 1) +
          29 * waylay_rgb_channel(colour, 2)) >>
         8;
}

/* Which of @to equal parts holds the centre of part @index out of @from. */
static inline int
waylay_under_centre(int index, int from, int to)
{
  return (2 * index + 1) * to / (2 * from);
}
