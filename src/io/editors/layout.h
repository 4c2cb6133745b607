/* What is left of a Tiled map or an LDtk level once its syntax has been read: layers of tiles and a
 * list of objects, measured in cells, each with its meaning. build.h makes a level of it. */
#pragma once

#include "io/editors/fields.h"
#include "io/editors/meaning.h"
#include "io/editors/shape.h"

/* The bits of a stored tile that are its number. The rest say how it is flipped. */
#define WAYLAY_TILE_NUMBER_MASK 0x0FFFFFFFU

/* A kind of tile, or an IntGrid value. */
typedef struct {
  guint32 number;
  gsize count;
  char *symbol; /* the one that names it alone */
  WaylayMeaning meaning;
  WaylayFields *fields;
} WaylayTile;

/* From a number to its WaylayTile. */
typedef GHashTable WaylayTiles;

/* A rectangle of a layer, in its own tiles. 0 is no tile. */
typedef struct {
  int x;
  int y;
  int width;
  int height;
  guint32 *tiles;
} WaylayTilePatch;

typedef struct {
  char *symbol;
  WaylayMeaning meaning;
  WaylayVector origin; /* where the corner of its tile (0, 0) lies */
  double scale;        /* cells along a tile's side */
  GArray *patches;
  WaylayTiles *tiles; /* which other layers may share */
  gsize count;        /* of its cells that have a tile */
} WaylayTileLayer;

typedef struct {
  char *id; /* by which another refers to it; or NULL */
  char *name;
  gboolean is_nameless; /* a shape with no name, class or tile, and so with no symbol */
  char *place;          /* translated, for messages: "line 12: object 5" */
  WaylayMeaning meaning;
  WaylayShape shape;
  GArray
      *path; /* of WaylayVector: where it walks to and back from, apart from its shape; or NULL */
  WaylayFields *fields;
} WaylayObject;

typedef struct {
  int width;
  int height;
  GPtrArray *layers;  /* from back to front */
  GPtrArray *objects; /* in the order of the file */
  WaylayFields *fields;
  gint64 budget; /* the cells that may still be read or painted */
} WaylayLayout;

WaylayLayout *waylay_layout_new(void);
void waylay_layout_free(WaylayLayout *layout);

WaylayTileLayer *waylay_layout_add_layer(WaylayLayout *layout, const char *name,
                                         WaylayTiles *tiles);
WaylayObject *waylay_layout_add_object(WaylayLayout *layout);

/* Takes @cells from the budget, and fails once that is overspent. */
gboolean waylay_layout_spend(WaylayLayout *layout, gint64 cells, GError **error);

/* These put a layer or an object before the message of @error, and return FALSE. */
gboolean waylay_error_at_layer(const char *name, GError **error);
gboolean waylay_error_at_object(const WaylayObject *object, GError **error);

/* Counts the tiles in its patches, each under its kind. */
gboolean waylay_tile_layer_count(WaylayTileLayer *layer, GError **error);

WaylayTiles *waylay_tiles_new(void);

/* Finds the kind, or adds it with no meaning yet. */
WaylayTile *waylay_tiles_ensure(WaylayTiles *tiles, guint32 number, GError **error);

/* All the kinds, by number. */
GPtrArray *waylay_tiles_list(WaylayTiles *tiles);

static inline WaylayTile *
waylay_tiles_find(WaylayTiles *tiles, guint32 number)
{
  return g_hash_table_lookup(tiles, GUINT_TO_POINTER(number));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayLayout, waylay_layout_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayTiles, g_hash_table_unref)
