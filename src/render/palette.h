/* The colours of the map. No meaning rests on them alone: see marks.h for the shapes. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef guint32 WaylayColour; /* 0xRRGGBB */

typedef struct {
  WaylayColour floor;
  WaylayColour slowest; /* ground of cost 9; the others lie between it and the floor */
  WaylayColour wall;
  WaylayColour ink;   /* outlines and text */
  WaylayColour paper; /* haloes, and what lies round the map in a picture */

  WaylayColour hero;
  WaylayColour hero_route;
  WaylayColour hero_trail;
  WaylayColour enemy;
  WaylayColour enemy_route;
  WaylayColour enemy_trail;
  WaylayColour target;

  WaylayColour alarm; /* danger, ambushes and captures */
  WaylayColour watched;
  WaylayColour open;
  WaylayColour closed;
} WaylayPalette;

WaylayPalette waylay_palette_get(gboolean dark, gboolean colour_blind);

/* @base with @amount/256 of @tint. */
static inline WaylayColour
waylay_colour_mix(WaylayColour base, WaylayColour tint, guint amount)
{
  const guint32 red_and_blue = (base & 0xFF00FF) * (256 - amount) + (tint & 0xFF00FF) * amount;
  const guint32 green = (base & 0xFF00) * (256 - amount) + (tint & 0xFF00) * amount;

  return (red_and_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

void waylay_set_colour(cairo_t *cr, WaylayColour colour, double alpha);
