#include "core/art.h"

/* Art is only decoration, so what comes past these is dropped. */
#define MAX_SPRITES (1U << 18)
#define MAX_STAMPS (1U << 24)

G_STATIC_ASSERT(sizeof(WaylaySprite) == sizeof(WaylayFrame) + 6 * sizeof(guint32));

static guint
hash_sprite(gconstpointer sprite)
{
  guint32 words[sizeof(WaylaySprite) / sizeof(guint32)];
  guint hash = 0;

  memcpy(words, sprite, sizeof words);
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    hash = hash * 65599 + words[i];
  return hash;
}

static gboolean
sprites_equal(gconstpointer a, gconstpointer b)
{
  return memcmp(a, b, sizeof(WaylaySprite)) == 0;
}

static void
clear_image(gpointer image)
{
  g_free(((WaylayArtImage *)image)->path);
}

WaylayArt *
waylay_art_new(int width, int height, int cell_pixels)
{
  WaylayArt *art = g_atomic_rc_box_new0(WaylayArt);

  art->width = width;
  art->height = height;
  art->cell_pixels = cell_pixels;
  art->background = WAYLAY_NO_COLOUR;
  art->images = g_array_new(FALSE, FALSE, sizeof(WaylayArtImage));
  g_array_set_clear_func(art->images, clear_image);
  art->sprites = g_array_new(FALSE, FALSE, sizeof(WaylaySprite));
  art->stamps = g_array_new(FALSE, FALSE, sizeof(WaylayStamp));
  art->sprite_numbers = g_hash_table_new_full(hash_sprite, sprites_equal, g_free, NULL);
  return art;
}

WaylayArt *
waylay_art_ref(WaylayArt *art)
{
  return g_atomic_rc_box_acquire(art);
}

static void
clear_art(gpointer data)
{
  WaylayArt *art = data;

  g_array_unref(art->images);
  g_array_unref(art->sprites);
  g_array_unref(art->stamps);
  g_hash_table_unref(art->sprite_numbers);
}

void
waylay_art_unref(WaylayArt *art)
{
  g_atomic_rc_box_release_full(art, clear_art);
}

guint
waylay_art_add_image(WaylayArt *art, const char *path, int clear_colour)
{
  const WaylayArtImage image = {g_strdup(path), clear_colour};

  g_array_append_val(art->images, image);
  return art->images->len - 1;
}

void
waylay_art_stamp(WaylayArt *art, const WaylaySprite *sprite, WaylayCell cell)
{
  WaylayStamp stamp = {.x = (gint16)cell.x, .y = (gint16)cell.y};
  gpointer number = NULL;

  if (stamp.x != cell.x || stamp.y != cell.y || art->stamps->len == MAX_STAMPS)
    return;
  if (!g_hash_table_lookup_extended(art->sprite_numbers, sprite, NULL, &number)) {
    if (art->sprites->len == MAX_SPRITES)
      return;
    number = GUINT_TO_POINTER(art->sprites->len);
    g_hash_table_insert(art->sprite_numbers, g_memdup2(sprite, sizeof *sprite), number);
    g_array_append_vals(art->sprites, sprite, 1);
  }
  stamp.sprite = GPOINTER_TO_UINT(number);
  g_array_append_val(art->stamps, stamp);
}

void
waylay_art_place(WaylayArt *art, WaylaySprite sprite)
{
  WaylayVector *corner = &sprite.frame.corner;
  const WaylayCell cell = {(int)CLAMP(corner->x, G_MININT16, G_MAXINT16),
                           (int)CLAMP(corner->y, G_MININT16, G_MAXINT16)};

  *corner = (WaylayVector){corner->x - cell.x, corner->y - cell.y};
  waylay_art_stamp(art, &sprite, cell);
}
