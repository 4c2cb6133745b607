#include "io/editors/look.h"

/* Tile @id of a tileset that is cut from one image. */
static gboolean
cut_from_sheet(const WaylayElement *tileset, const WaylaySheet *sheet, guint32 id, WaylayLook *look,
               GError **error)
{
  WaylaySprite *sprite = &look->sprite;
  int margin = 0;
  int spacing = 0;
  gint64 n_columns;
  gint64 top;

  if (!waylay_element_read_int(tileset, "tilewidth", 0, &sprite->width, error) ||
      !waylay_element_read_int(tileset, "tileheight", 0, &sprite->height, error) ||
      !waylay_element_read_int(tileset, "margin", 0, &margin, error) ||
      !waylay_element_read_int(tileset, "spacing", 0, &spacing, error))
    return FALSE;
  if (sheet == NULL || sprite->width == 0 || sprite->height == 0)
    return TRUE;
  n_columns = ((gint64)sheet->width - margin + spacing) / ((gint64)sprite->width + spacing);
  top = n_columns > 0
            ? margin + MIN(id / n_columns, sheet->height) * ((gint64)sprite->height + spacing)
            : sheet->height;
  look->has_image = top + sprite->height <= sheet->height;
  if (look->has_image) {
    sprite->x = (int)(margin + id % n_columns * ((gint64)sprite->width + spacing));
    sprite->y = (int)top;
  }
  return TRUE;
}

/* A tile with an image of its own, or a rectangle of one. */
static gboolean
cut_from_own_image(const WaylayElement *tile, const WaylaySheet *sheet, WaylayLook *look,
                   GError **error)
{
  const WaylayElement *image = waylay_element_get_child(tile, "image");
  WaylaySprite *sprite = &look->sprite;

  sprite->width = sheet != NULL ? sheet->width : 0;
  sprite->height = sheet != NULL ? sheet->height : 0;
  if (sheet == NULL && (!waylay_element_read_int(image, "width", 0, &sprite->width, error) ||
                        !waylay_element_read_int(image, "height", 0, &sprite->height, error)))
    return FALSE;
  if (!waylay_element_read_int(tile, "x", 0, &sprite->x, error) ||
      !waylay_element_read_int(tile, "y", 0, &sprite->y, error) ||
      !waylay_element_read_int(tile, "width", 0, &sprite->width, error) ||
      !waylay_element_read_int(tile, "height", 0, &sprite->height, error))
    return FALSE;
  look->has_image = waylay_sheet_holds(sheet, sprite);
  return TRUE;
}

gboolean
waylay_look_read(WaylayLook *look, const WaylayElement *tileset, const WaylayElement *tile,
                 guint32 id, const char *path, WaylayReferences *references, GError **error)
{
  const WaylayElement *own_image = waylay_element_get_child(tile, "image");
  const WaylayElement *image =
      own_image != NULL ? own_image : waylay_element_get_child(tileset, "image");
  const WaylayElement *offset = waylay_element_get_child(tileset, "tileoffset");
  const WaylaySheet *sheet =
      waylay_references_find_sheet(references, path, waylay_element_get(image, "source", NULL),
                                   waylay_element_get(image, "trans", ""));

  if (!waylay_element_read_real(offset, "x", &look->offset.x, error) ||
      !waylay_element_read_real(offset, "y", &look->offset.y, error) ||
      !(own_image != NULL ? cut_from_own_image(tile, sheet, look, error)
                          : cut_from_sheet(tileset, sheet, id, look, error)))
    return FALSE;
  look->alignment = waylay_element_get(tileset, "objectalignment", "");
  look->fills_cell = g_str_equal(waylay_element_get(tileset, "tilerendersize", ""), "grid");
  look->sprite.image = sheet != NULL ? sheet->image : 0;
  look->size = (WaylayVector){look->sprite.width, look->sprite.height};
  return TRUE;
}
