/* The cells themselves: ground and walls, tinted by an overlay or a search. */
#pragma once

#include "render/scene.h"

typedef enum {
  WAYLAY_TINT_NONE,
  WAYLAY_TINT_HERO_FIRST,
  WAYLAY_TINT_ENEMY_FIRST,
  WAYLAY_TINT_TIE,
  WAYLAY_TINT_AMBUSH,
  WAYLAY_TINT_UNSETTLED,
  WAYLAY_TINT_WATCHED,
  WAYLAY_TINT_OPEN,
  WAYLAY_TINT_CLOSED,
} WaylayTint;

void waylay_draw_terrain(const WaylayCanvas *canvas);

WaylayColour waylay_ground_colour(const WaylayPalette *palette, guint8 ground);

/* Some tints are patterned, and so depend on the @cell. */
WaylayColour waylay_tint_colour(const WaylayPalette *palette, WaylayColour base, WaylayTint tint,
                                WaylayCell cell);
WaylayColour waylay_danger_colour(const WaylayPalette *palette, WaylayColour base, guint8 shade);
