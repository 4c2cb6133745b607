/* Where the pixels of a Tiled map lie among its cells. An isometric map has two kinds of pixel:
 * those of the screen, and those of its objects, which run along the sides of its tiles. */
#pragma once

#include "io/editors/element.h"
#include "io/editors/look.h"

typedef struct {
  gboolean is_isometric;
  int tile_width;
  int tile_height;
} WaylayProjection;

/* Refuses a map whose cells are not squares or diamonds. */
gboolean waylay_projection_read(WaylayProjection *projection, const WaylayElement *map,
                                GError **error);

/* A distance on the screen, in cells. */
WaylayVector waylay_project_screen(const WaylayProjection *projection, WaylayVector pixels);

/* A distance between objects, or within one, in cells. It is turned clockwise on the screen. */
WaylayVector waylay_project_object(const WaylayProjection *projection, WaylayVector pixels,
                                   double degrees);

/* The frame of a tile in a layer, from the corner of its cell. */
WaylayFrame waylay_project_tile(const WaylayProjection *projection, const WaylayLook *look,
                                guint32 flips);

/* The frames of a tile object, from its position: the ground that it stands on, and its picture. */
void waylay_project_tile_object(const WaylayProjection *projection, const WaylayLook *look,
                                WaylayVector size, double degrees, guint32 flips,
                                WaylayFrame *footprint, WaylayFrame *picture);
