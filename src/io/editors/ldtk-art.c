#include "io/editors/ldtk-level.h"

#define FLIPPED_ACROSS 1
#define FLIPPED_DOWN 2

static WaylayFrame
frame_of(const WaylayLdtkLevel *level, JsonObject *layer, const double corner[2], double width,
         double height)
{
  return (WaylayFrame){waylay_ldtk_locate(level, layer, (WaylayVector){corner[0], corner[1]}),
                       {width / level->cell_pixels, 0},
                       {0, height / level->cell_pixels}};
}

static void
draw_background(const WaylayLdtkLevel *level, WaylayArt *art)
{
  JsonObject *position = waylay_json_get_object(level->level, "__bgPos");
  const WaylaySheet *sheet = waylay_references_find_sheet(
      level->references, NULL, waylay_json_get_text(level->level, "bgRelPath", NULL), "");
  double crop[4];
  double scale[2];
  double corner[2];
  WaylaySprite sprite;

  if (sheet == NULL || !waylay_json_get_numbers(position, "cropRect", 4, crop) ||
      !waylay_json_get_numbers(position, "scale", 2, scale) ||
      !waylay_json_get_numbers(position, "topLeftPx", 2, corner))
    return;
  sprite = (WaylaySprite){
      .frame = frame_of(level, NULL, corner, crop[2] * scale[0], crop[3] * scale[1]),
      .image = sheet->image,
      .x = (int)crop[0],
      .y = (int)crop[1],
      .width = (int)crop[2],
      .height = (int)crop[3],
      .tint = waylay_tint_for_opacity(1),
  };
  if (waylay_sheet_holds(sheet, &sprite))
    waylay_art_place(art, sprite);
}

static void
draw_tiles(const WaylayLdtkLevel *level, JsonObject *layer, const char *member, WaylayArt *art)
{
  g_autoptr(GPtrArray) tiles = waylay_json_list(layer, member);
  JsonObject *tileset = waylay_ldtk_find_definition(level, layer, "__tilesetDefUid");
  const double size =
      waylay_json_get_number(tileset, "tileGridSize", waylay_ldtk_get_grid_size(layer));
  const char *source =
      tiles->len > 0 ? waylay_json_get_text(layer, "__tilesetRelPath", NULL) : NULL;
  const WaylaySheet *sheet = waylay_references_find_sheet(level->references, NULL, source, "");

  for (guint i = 0; sheet != NULL && i < tiles->len; i++) {
    JsonObject *tile = tiles->pdata[i];
    const int flips = (int)waylay_json_get_number(tile, "f", 0);
    WaylaySprite sprite = {.image = sheet->image, .width = (int)size, .height = (int)size};
    double corner[2];
    double from[2];

    if (!waylay_json_get_numbers(tile, "px", 2, corner) ||
        !waylay_json_get_numbers(tile, "src", 2, from))
      continue;
    sprite.x = (int)from[0];
    sprite.y = (int)from[1];
    sprite.tint = waylay_tint_for_opacity(waylay_json_get_number(layer, "__opacity", 1) *
                                          waylay_json_get_number(tile, "a", 1));
    sprite.frame = frame_of(level, layer, corner, size, size);
    sprite.frame = waylay_frame_flip(&sprite.frame, (flips & FLIPPED_ACROSS) != 0,
                                     (flips & FLIPPED_DOWN) != 0);
    if (waylay_sheet_holds(sheet, &sprite))
      waylay_art_place(art, sprite);
  }
}

void
waylay_ldtk_draw(const WaylayLdtkLevel *level)
{
  WaylayArt *art = waylay_references_start_art(level->references, level->layout->width,
                                               level->layout->height, (int)level->cell_pixels);

  if (art != NULL)
    art->background = waylay_art_colour_parse(waylay_json_get_text(level->level, "__bgColor", ""));
  draw_background(level, art);
  for (guint i = level->layers->len; i-- > 0;) {
    JsonObject *layer = level->layers->pdata[i];

    if (!waylay_json_get_flag(layer, "visible", TRUE))
      continue;
    draw_tiles(level, layer, "autoLayerTiles", art);
    draw_tiles(level, layer, "gridTiles", art);
  }
}
