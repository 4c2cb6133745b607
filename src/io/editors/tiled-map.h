/* A Tiled map while it is being read. tiled.c takes it through its steps. */
#pragma once

#include "io/editors/library.h"
#include "io/editors/projection.h"

typedef struct WaylayTiledLayer WaylayTiledLayer;

/* A layer of any kind, or a group, with what it inherits from the groups round it. */
struct WaylayTiledLayer {
  const WaylayElement *element;
  const char *name;
  WaylayTiledLayer *group; /* or NULL */
  WaylayVector offset;     /* in cells */
  guint32 tint;            /* clear if it is hidden */
  gsize count;             /* of the tiles and objects in it */
  WaylayMeaning meaning;
  WaylayTileLayer *tiles; /* of a tile layer */
  guint first_object;     /* of an object layer: its part of the map's placements */
  guint n_objects;
};

/* An object, and the tile that it shows if any. */
typedef struct {
  WaylayObject *object;
  const char *class;
  guint32 tile;
  gboolean is_drawn;
  WaylaySprite sprite;
  double depth; /* its y, by which objects are drawn in order */
} WaylayPlacement;

typedef struct {
  WaylayImport *import;
  const WaylayElement *root;
  WaylayProjection projection;
  WaylayReferences *references;
  WaylayLibrary *library;
  WaylayLayout *layout;
  WaylayTiles *tiles;
  GPtrArray *layers; /* each group comes before what is in it */
  GArray *placements;
  WaylayVector origin; /* where Tiled's tile (0, 0) lies, once an infinite map is cropped */
} WaylayTiledMap;

/* tiled-layers.c: lists the layers, decodes their tiles and sizes the layout. */
gboolean waylay_tiled_read_layers(WaylayTiledMap *map, GError **error);

/* tiled-objects.c: adds the objects of @layer to the layout, as yet without meanings. */
gboolean waylay_tiled_read_objects(WaylayTiledMap *map, WaylayTiledLayer *layer, GError **error);

/* tiled-art.c: stamps what Tiled would show. Without @art, it only looks for the images. */
gboolean waylay_tiled_draw(const WaylayTiledMap *map, WaylayArt *art, GError **error);
