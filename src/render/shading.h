/* The colour of each cell: its ground, tinted by cones, an overlay, findings or a search. */
#pragma once

#include "render/scene.h"

typedef enum {
  WAYLAY_TINT_NONE,
  WAYLAY_TINT_HERO_FIRST,
  WAYLAY_TINT_ENEMY_FIRST,
  WAYLAY_TINT_TIE,
  WAYLAY_TINT_AMBUSH,
  WAYLAY_TINT_UNSETTLED,
  WAYLAY_TINT_CONE,
  WAYLAY_TINT_DIM_CONE,
  WAYLAY_TINT_SAFE,
  WAYLAY_TINT_OPEN,
  WAYLAY_TINT_CLOSED,
} WaylayTint;

/* What colouring a cell needs, gathered once per frame. */
typedef struct {
  const WaylayScene *scene;
  const WaylayGrid *grid;
  const WaylayPalette *palette;
  const WaylayOverlays *overlays;
  const WaylayBackdrop *backdrop;
  WaylayOverlay overlay;
  gboolean plain; /* nothing tints the ground */
  WaylayColour grounds[WAYLAY_N_GROUNDS][WAYLAY_MARK_CLOSED + 1];
  guint n_lit; /* the eyes of the enemies that are not dimmed */
  const WaylayEye *lit[WAYLAY_MAX_ENEMIES];
  gboolean dims_some;
} WaylayShader;

void waylay_shader_init(WaylayShader *shader, const WaylayCanvas *canvas);

/* With alpha, premultiplied: over a backdrop, the ground is only a veil. */
WaylayColour waylay_shader_tint(const WaylayShader *shader, WaylayCell cell, WaylayIndex index);

static inline WaylayColour
waylay_shader_get(const WaylayShader *shader, WaylayCell cell)
{
  const WaylayIndex index = waylay_grid_index(shader->grid, cell);
  const guint8 ground = shader->grid->ground[index];

  if (shader->plain || ground == WAYLAY_WALL)
    return shader->grounds[ground][WAYLAY_MARK_UNSEEN];
  return waylay_shader_tint(shader, cell, index);
}

WaylayColour waylay_ground_colour(const WaylayPalette *palette, guint8 ground);

/* Some tints are patterned, and so depend on the @cell. */
WaylayColour waylay_tint_colour(const WaylayPalette *palette, WaylayColour base, WaylayTint tint,
                                WaylayCell cell);

/* For the danger, or the time in view. */
WaylayColour waylay_shade_colour(const WaylayPalette *palette, WaylayColour base,
                                 WaylayOverlay overlay, guint8 shade);
