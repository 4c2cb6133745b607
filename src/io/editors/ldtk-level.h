/* An LDtk level while it is being read. ldtk.c finds it in its project. */
#pragma once

#include "core/error.h"
#include "io/editors/json.h"
#include "io/editors/layout.h"
#include "io/editors/references.h"

#include <glib/gi18n.h>

typedef struct {
  WaylayImport *import;
  WaylayReferences *references;
  WaylayLayout *layout;
  JsonObject *project;
  JsonObject *level;
  GPtrArray *layers;       /* its layer instances, from front to back; at least one */
  GHashTable *definitions; /* of layers, entities and tilesets, by their uids */
  double cell_pixels;
  WaylayVector corner; /* of cell (0, 0), in the level's pixels */
} WaylayLdtkLevel;

static inline gboolean
waylay_ldtk_refuse_member(const char *member, GError **error)
{
  return waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” is missing, or is not as LDtk writes it"),
                     member);
}

/* The definition whose uid is the @member of @object; or NULL. */
static inline JsonObject *
waylay_ldtk_find_definition(const WaylayLdtkLevel *level, JsonObject *object, const char *member)
{
  return g_hash_table_lookup(level->definitions,
                             GINT_TO_POINTER((int)waylay_json_get_number(object, member, -1)));
}

static inline const char *
waylay_ldtk_get_name(JsonObject *object)
{
  return waylay_json_get_text(object, "__identifier", "");
}

static inline double
waylay_ldtk_get_grid_size(JsonObject *layer)
{
  return waylay_json_get_number(layer, "__gridSize", 0);
}

/* In pixels. The oldest files have only the layer's own offset. */
static inline WaylayVector
waylay_ldtk_get_offset(JsonObject *layer)
{
  return (WaylayVector){
      waylay_json_get_number(layer, "__pxTotalOffsetX",
                             waylay_json_get_number(layer, "pxOffsetX", 0)),
      waylay_json_get_number(layer, "__pxTotalOffsetY",
                             waylay_json_get_number(layer, "pxOffsetY", 0)),
  };
}

/* Where a pixel of @layer, which may be NULL for the level itself, lies among the cells. */
static inline WaylayVector
waylay_ldtk_locate(const WaylayLdtkLevel *level, JsonObject *layer, WaylayVector pixel)
{
  const WaylayVector offset = waylay_ldtk_get_offset(layer);

  return (WaylayVector){(pixel.x + offset.x - level->corner.x) / level->cell_pixels,
                        (pixel.y + offset.y - level->corner.y) / level->cell_pixels};
}

/* ldtk-grids.c: adds the IntGrid layers to the layout, and gives it the cells of one of them. */
gboolean waylay_ldtk_read_grids(WaylayLdtkLevel *level, GError **error);

/* ldtk-entities.c: adds the entities, and the level's own fields. */
gboolean waylay_ldtk_read_entities(WaylayLdtkLevel *level, GError **error);

/* ldtk-art.c: stamps the tiles that LDtk saved, or without art only looks for their images. */
void waylay_ldtk_draw(const WaylayLdtkLevel *level);
