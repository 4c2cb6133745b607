/* A level's own art, as its editor shows it: which parts of which image files go where. Readers
 * fill it in, and render/art.h opens the files and paints it. */
#pragma once

#include "core/cell.h"

/* A larger map has no art: its tiles would be specks. */
#define WAYLAY_MAX_ART_SIDE 1024

#define WAYLAY_NO_COLOUR (-1)

typedef struct {
  double x;
  double y;
} WaylayVector;

/* A parallelogram: a corner, and the two sides that leave it. */
typedef struct {
  WaylayVector corner;
  WaylayVector across;
  WaylayVector down;
} WaylayFrame;

typedef struct {
  char *path;
  int clear_colour; /* 0xRRGGBB, which stands for transparency; or WAYLAY_NO_COLOUR */
} WaylayArtImage;

/* A rectangle of an image, and how it is drawn. It has no padding, so it compares as bytes. */
typedef struct {
  WaylayFrame frame; /* that it fills, in cells from the corner of a stamp's cell */
  guint image;
  int x;
  int y;
  int width;
  int height;
  guint32 tint; /* 0xAARRGGBB, by which each pixel is multiplied */
} WaylaySprite;

typedef struct {
  guint32 sprite;
  gint16 x;
  gint16 y;
} WaylayStamp;

/* It never changes once it is shared. */
typedef struct {
  int width; /* in cells */
  int height;
  int cell_pixels; /* the size at which the tiles were drawn */
  int background;  /* 0xRRGGBB or WAYLAY_NO_COLOUR */
  GArray *images;  /* of WaylayArtImage */
  GArray *sprites; /* of WaylaySprite, all different */
  GArray *stamps;  /* of WaylayStamp, from back to front */

  GHashTable *sprite_numbers; /* private */
} WaylayArt;

WaylayArt *waylay_art_new(int width, int height, int cell_pixels);
WaylayArt *waylay_art_ref(WaylayArt *art);
void waylay_art_unref(WaylayArt *art);

/* Returns its position among the images. */
guint waylay_art_add_image(WaylayArt *art, const char *path, int clear_colour);

/* Draws @sprite at @cell, which may be off the map, over all that came before. */
void waylay_art_stamp(WaylayArt *art, const WaylaySprite *sprite, WaylayCell cell);

/* The same for a sprite whose frame is measured from the corner of the map. */
void waylay_art_place(WaylayArt *art, WaylaySprite sprite);

/* The point that lies so far @across and @down @frame, each from 0 to 1. */
static inline WaylayVector
waylay_frame_point(const WaylayFrame *frame, double across, double down)
{
  return (WaylayVector){frame->corner.x + across * frame->across.x + down * frame->down.x,
                        frame->corner.y + across * frame->across.y + down * frame->down.y};
}

static inline WaylayFrame
waylay_frame_flip(const WaylayFrame *frame, gboolean across, gboolean down)
{
  return (WaylayFrame){
      waylay_frame_point(frame, across, down),
      across ? (WaylayVector){-frame->across.x, -frame->across.y} : frame->across,
      down ? (WaylayVector){-frame->down.x, -frame->down.y} : frame->down,
  };
}

/* The tint that only fades a sprite. */
static inline guint32
waylay_tint_for_opacity(double opacity)
{
  return (guint32)(CLAMP(opacity, 0, 1) * 0xFF) << 24 | 0xFFFFFF;
}

static inline WaylayVector
waylay_vector_add(WaylayVector a, WaylayVector b)
{
  return (WaylayVector){a.x + b.x, a.y + b.y};
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayArt, waylay_art_unref)
