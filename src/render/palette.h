/* The colours of the map. No meaning rests on them alone: see marks.h for the shapes. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBB. The top byte is alpha, which only the map's own pixels use. */
typedef guint32 WaylayColour;
#define WAYLAY_OPAQUE 0xFF000000U

typedef struct {
  WaylayColour floor;
  WaylayColour slowest; /* ground of cost 9; the others lie between it and the floor */
  WaylayColour wall;
  WaylayColour cover;
  WaylayColour water;
  WaylayColour ink;   /* outlines and text */
  WaylayColour paper; /* haloes, and what lies round the map in a picture */

  WaylayColour hero;
  WaylayColour hero_route;
  WaylayColour hero_trail;
  WaylayColour enemy;
  WaylayColour enemy_route;
  WaylayColour enemy_trail;
  WaylayColour target;
  WaylayColour loot;

  WaylayColour alarm; /* danger, ambushes and captures */
  WaylayColour cone;
  WaylayColour open;
  WaylayColour closed;
} WaylayPalette;

WaylayPalette waylay_palette_get(gboolean dark, gboolean colour_blind);

/* @base with @amount/256 of @tint. */
static inline WaylayColour
waylay_colour_mix(WaylayColour base, WaylayColour tint, guint amount)
{
  const guint32 red_and_blue = (base & 0xFF00FF) * (256 - amount) + (tint & 0xFF00FF) * amount;
  const guint32 alpha_and_green =
      (base >> 8 & 0xFF00FF) * (256 - amount) + (tint >> 8 & 0xFF00FF) * amount;

  return (red_and_blue >> 8 & 0xFF00FF) | (alpha_and_green & 0xFF00FF00);
}

void waylay_set_colour(cairo_t *cr, WaylayColour colour, double alpha);
