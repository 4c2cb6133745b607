#include "io/editors/tiled-map.h"

typedef struct {
  const WaylayTiledMap *map;
  WaylayArt *art;
  GHashTable *looks; /* from the number of each tile in use */
} Artist;

static void
draw_patch(const Artist *artist, const WaylayTiledLayer *layer, const WaylayTilePatch *patch)
{
  const WaylayTiledMap *map = artist->map;
  const WaylayVector origin = layer->tiles->origin;
  /* What was rounded away to put its tiles on cells. */
  const WaylayVector rest = {map->origin.x + layer->offset.x - origin.x,
                             map->origin.y + layer->offset.y - origin.y};
  const WaylayCell corner =
      waylay_cell_under((WaylayVector){origin.x + patch->x, origin.y + patch->y});

  for (int i = 0; i < patch->width * patch->height; i++) {
    const guint32 gid = patch->tiles[i];
    const WaylayLook *look =
        g_hash_table_lookup(artist->looks, GUINT_TO_POINTER(gid & WAYLAY_TILE_NUMBER_MASK));
    WaylaySprite sprite;

    if (look == NULL || !look->has_image)
      continue;
    sprite = look->sprite;
    sprite.tint = layer->tint;
    sprite.frame = waylay_project_tile(&map->projection, look, gid);
    sprite.frame.corner = waylay_vector_add(sprite.frame.corner, rest);
    waylay_art_stamp(artist->art, &sprite,
                     (WaylayCell){corner.x + i % patch->width, corner.y + i / patch->width});
  }
}

static int
compare_depths(gconstpointer a, gconstpointer b)
{
  const WaylayPlacement *first = a;
  const WaylayPlacement *second = b;

  return (first->depth > second->depth) - (first->depth < second->depth);
}

static void
draw_objects(const Artist *artist, const WaylayTiledLayer *layer)
{
  g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(WaylayPlacement));

  for (guint i = 0; i < layer->n_objects; i++) {
    const WaylayPlacement *placement =
        &g_array_index(artist->map->placements, WaylayPlacement, layer->first_object + i);

    /* Waylay draws the pieces itself, and they move. */
    if (placement->is_drawn && !waylay_claim_holds(&placement->object->meaning.piece))
      g_array_append_vals(shown, placement, 1);
  }
  if (!g_str_equal(waylay_element_get(layer->element, "draworder", ""), "index"))
    g_array_sort(shown, compare_depths);
  for (guint i = 0; i < shown->len; i++) {
    WaylaySprite sprite = g_array_index(shown, WaylayPlacement, i).sprite;

    sprite.tint = layer->tint;
    waylay_art_place(artist->art, sprite);
  }
}

static void
draw_image_layer(const Artist *artist, const WaylayTiledLayer *layer)
{
  const WaylayTiledMap *map = artist->map;
  const WaylayProjection *projection = &map->projection;
  const WaylayElement *image = waylay_element_get_child(layer->element, "image");
  const WaylaySheet *sheet =
      waylay_references_find_sheet(map->references, NULL, waylay_element_get(image, "source", NULL),
                                   waylay_element_get(image, "trans", ""));
  /* On the screen, an isometric map starts at its leftmost corner. */
  const double left =
      projection->is_isometric ? map->layout->height * (projection->tile_width / -2.0) : 0;
  WaylaySprite sprite = {.tint = layer->tint};

  if (sheet == NULL)
    return;
  sprite.image = sheet->image;
  sprite.width = sheet->width;
  sprite.height = sheet->height;
  sprite.frame = (WaylayFrame){
      waylay_vector_add(waylay_vector_add(map->origin, layer->offset),
                        waylay_project_screen(projection, (WaylayVector){left, 0})),
      waylay_project_screen(projection, (WaylayVector){sheet->width, 0}),
      waylay_project_screen(projection, (WaylayVector){0, sheet->height}),
  };
  waylay_art_place(artist->art, sprite);
}

gboolean
waylay_tiled_draw(const WaylayTiledMap *map, WaylayArt *art, GError **error)
{
  g_autoptr(GHashTable) looks = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GPtrArray) tiles = waylay_tiles_list(map->tiles);
  const Artist artist = {map, art, looks};

  for (guint i = 0; i < tiles->len; i++) {
    const guint32 number = ((const WaylayTile *)tiles->pdata[i])->number;
    WaylayLook *look = g_new(WaylayLook, 1);

    g_hash_table_insert(looks, GUINT_TO_POINTER(number), look);
    if (!waylay_library_get_look(map->library, number, look, error))
      return FALSE;
  }
  if (art != NULL)
    art->background = waylay_art_colour_parse(waylay_element_get(map->root, "backgroundcolor", ""));
  for (guint i = 0; i < map->layers->len; i++) {
    const WaylayTiledLayer *layer = map->layers->pdata[i];

    if (layer->tint >> 24 == 0)
      continue;
    if (waylay_element_is(layer->element, "imagelayer"))
      draw_image_layer(&artist, layer);
    if (art == NULL)
      continue;
    for (guint k = 0; layer->tiles != NULL && k < layer->tiles->patches->len; k++)
      draw_patch(&artist, layer, &g_array_index(layer->tiles->patches, WaylayTilePatch, k));
    draw_objects(&artist, layer);
  }
  return TRUE;
}
