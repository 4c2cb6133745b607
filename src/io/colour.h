/* Colours as symbols: "#1e3320". */
#pragma once

#include <glib.h>

typedef guint32 WaylayRgb; /* 0xRRGGBB */

/* Two colours that are no further apart than this are one colour to the eye, or to JPEG. */
#define WAYLAY_SAME_COLOUR (40 * 40)

static inline WaylayRgb
waylay_rgb(guint red, guint green, guint blue)
{
  return red << 16 | green << 8 | blue;
}

/* 0 is red, 1 is green and 2 is blue. */
static inline int
waylay_rgb_channel(WaylayRgb colour, int channel)
{
  return (int)(colour >> (16 - 8 * channel) & 0xFF);
}

/* Squared. */
static inline int
waylay_rgb_distance(WaylayRgb a, WaylayRgb b)
{
  int sum = 0;

  for (int channel = 0; channel < 3; channel++) {
    const int difference = waylay_rgb_channel(a, channel) - waylay_rgb_channel(b, channel);

    sum += difference * difference;
  }
  return sum;
}

/* A pixel of 3 or 4 @channels, flattened onto white. */
static inline WaylayRgb
waylay_rgb_of_pixel(const guint8 *pixel, int channels)
{
  const guint alpha = channels == 4 ? pixel[3] : 255;
  guint flat[3];

  if (alpha == 255)
    return waylay_rgb(pixel[0], pixel[1], pixel[2]);
  for (int channel = 0; channel < 3; channel++)
    flat[channel] = 255 - ((255U - pixel[channel]) * alpha + 127) / 255;
  return waylay_rgb(flat[0], flat[1], flat[2]);
}

/* Whether @symbol is a colour. @colour may be NULL. */
gboolean waylay_rgb_parse(const char *symbol, WaylayRgb *colour);
char *waylay_rgb_format(WaylayRgb colour);
