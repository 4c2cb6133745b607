/* What a Tiled tileset says about how one of its tiles looks. */
#pragma once

#include "io/editors/element.h"
#include "io/editors/references.h"

/* Lengths are in pixels. */
typedef struct {
  WaylayVector size;     /* 0 if it is not known */
  WaylayVector offset;   /* at which it is drawn */
  const char *alignment; /* of an object that shows it */
  gboolean fills_cell;   /* in a layer it is drawn at the size of the grid */
  gboolean has_image;
  WaylaySprite sprite; /* if so: its image and rectangle */
} WaylayLook;

/* Fills in a zeroed @look for tile @id. @tile is its own element, or NULL; @path is the file that
 * @tileset is in, or NULL for the map. */
gboolean waylay_look_read(WaylayLook *look, const WaylayElement *tileset, const WaylayElement *tile,
                          guint32 id, const char *path, WaylayReferences *references,
                          GError **error);
