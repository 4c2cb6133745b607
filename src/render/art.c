#include "render/art.h"

#include "core/notices.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_SIDE 4096 /* pixels */
#define MAX_LEVELS 13 /* enough to halve that down to one */
#define KEPT_SIDE 256 /* a sprite up to this size is scaled once, then copied */
#define KEPT_PIXELS (G_GINT64_CONSTANT(1) << 25)  /* in all such copies */
#define SHEET_PIXELS (G_GINT64_CONSTANT(1) << 27) /* in all the decoded images */
#define WORK_PIXELS (G_GINT64_CONSTANT(1) << 30)  /* painted before the rest is left out */
#define OPAQUE_WHITE 0xFFFFFFFFU

struct WaylayBackdrop {
  int width; /* in cells */
  int height;
  guint n_levels;
  cairo_surface_t *levels[MAX_LEVELS]; /* each half the size of the one before */
};

/* A sprite at the scale of the backdrop. */
typedef struct {
  cairo_rectangle_int_t box; /* from the corner of its stamp's cell */
  cairo_surface_t *surface;
} Scaled;

typedef struct {
  const WaylayArt *art;
  int cell_pixels;
  cairo_surface_t *target;
  cairo_surface_t **sheets; /* for each image; NULL if it cannot be had */
  Scaled *scaled;           /* for each sprite */
  gint64 kept;
  gint64 work;
} Painter;

static cairo_surface_t *
surface_new(int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);

  if (cairo_image_surface_get_data(surface) == NULL)
    g_clear_pointer(&surface, cairo_surface_destroy);
  return surface;
}

static guint32 *
surface_row(cairo_surface_t *surface, int y)
{
  return (guint32 *)(cairo_image_surface_get_data(surface) +
                     (gsize)y * (gsize)cairo_image_surface_get_stride(surface));
}

/* Multiplies all four channels by @factor / 255, two at a time. */
static inline guint32
scale_pixel(guint32 pixel, guint32 factor)
{
  const guint32 even = (pixel & 0xFF00FF) * factor + 0x800080;
  const guint32 odd = (pixel >> 8 & 0xFF00FF) * factor + 0x800080;

  return ((even + (even >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF) |
         ((odd + (odd >> 8 & 0xFF00FF)) & 0xFF00FF00);
}

static guint32
tint_pixel(guint32 pixel, guint32 tint)
{
  guint32 tinted = pixel & 0xFF000000;

  for (guint shift = 0; shift < 24; shift += 8)
    tinted |= (pixel >> shift & 0xFF) * (tint >> shift & 0xFF) / 0xFF << shift;
  return scale_pixel(tinted, tint >> 24);
}

static cairo_surface_t *
surface_new_from_pixbuf(GdkPixbuf *pixbuf, int clear_colour)
{
  const int width = gdk_pixbuf_get_width(pixbuf);
  const int height = gdk_pixbuf_get_height(pixbuf);
  const int n_channels = gdk_pixbuf_get_n_channels(pixbuf);
  cairo_surface_t *surface = surface_new(width, height);

  if (surface == NULL)
    return NULL;
  for (int y = 0; y < height; y++) {
    const guint8 *from =
        gdk_pixbuf_read_pixels(pixbuf) + (gsize)y * (gsize)gdk_pixbuf_get_rowstride(pixbuf);
    guint32 *to = surface_row(surface, y);

    for (int x = 0; x < width; x++, from += n_channels) {
      const int colour = from[0] << 16 | from[1] << 8 | from[2];

      if (colour != clear_colour)
        to[x] = scale_pixel(0xFF000000 | (guint32)colour, n_channels == 4 ? from[3] : 0xFF);
    }
  }
  cairo_surface_mark_dirty(surface);
  return surface;
}

/* Returns whether any could be decoded. */
static gboolean
decode_sheets(Painter *painter, GPtrArray *notices, GCancellable *cancellable)
{
  const GArray *images = painter->art->images;
  gint64 pixels = 0;

  for (guint i = 0; i < images->len && !g_cancellable_is_cancelled(cancellable); i++) {
    const WaylayArtImage *image = &g_array_index(images, WaylayArtImage, i);
    g_autoptr(GdkPixbuf) pixbuf =
        pixels < SHEET_PIXELS ? gdk_pixbuf_new_from_file(image->path, NULL) : NULL;
    g_autofree char *name = g_filename_display_basename(image->path);

    if (pixbuf != NULL) {
      painter->sheets[i] = surface_new_from_pixbuf(pixbuf, image->clear_colour);
      pixels += (gint64)gdk_pixbuf_get_width(pixbuf) * gdk_pixbuf_get_height(pixbuf);
    }
    if (painter->sheets[i] == NULL)
      waylay_notices_add(notices, _("The image %s could not be decoded, so it is not drawn."),
                         name);
  }
  return pixels > 0;
}

/* The pixels that @sprite touches, from the corner of its stamp's cell. */
static cairo_rectangle_int_t
measure_sprite(const Painter *painter, const WaylaySprite *sprite)
{
  const double far = (double)G_MAXINT16 * 4;
  WaylayVector low = {far, far};
  WaylayVector high = {-far, -far};

  for (int i = 0; i < 4; i++) {
    const WaylayVector corner = waylay_frame_point(&sprite->frame, i & 1, i >> 1);
    const double x = round(CLAMP(corner.x * painter->cell_pixels, -far, far));
    const double y = round(CLAMP(corner.y * painter->cell_pixels, -far, far));

    low = (WaylayVector){MIN(low.x, x), MIN(low.y, y)};
    high = (WaylayVector){MAX(high.x, x), MAX(high.y, y)};
  }
  return (cairo_rectangle_int_t){(int)low.x, (int)low.y, (int)(high.x - low.x),
                                 (int)(high.y - low.y)};
}

/* The part of @sprite that lies in @box, or NULL. */
static cairo_surface_t *
scale_sprite(Painter *painter, const WaylaySprite *sprite, cairo_rectangle_int_t box)
{
  const WaylayFrame *frame = &sprite->frame;
  const cairo_matrix_t placing = {frame->across.x, frame->across.y, frame->down.x,
                                  frame->down.y,   frame->corner.x, frame->corner.y};
  const gboolean shrinks =
      hypot(frame->across.x, frame->across.y) * painter->cell_pixels < sprite->width - 0.5;
  cairo_surface_t *surface = surface_new(box.width, box.height);
  cairo_surface_t *part;
  cairo_t *cr;

  if (surface == NULL)
    return NULL;
  part = cairo_surface_create_for_rectangle(painter->sheets[sprite->image], sprite->x, sprite->y,
                                            sprite->width, sprite->height);
  cr = cairo_create(surface);
  cairo_translate(cr, -box.x, -box.y);
  cairo_scale(cr, painter->cell_pixels, painter->cell_pixels);
  cairo_transform(cr, &placing);
  cairo_scale(cr, 1.0 / sprite->width, 1.0 / sprite->height);
  cairo_set_source_surface(cr, part, 0, 0);
  /* Hard, padded edges leave no seam between tiles. */
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter(cairo_get_source(cr),
                           shrinks ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle(cr, 0, 0, sprite->width, sprite->height);
  cairo_fill(cr);
  cairo_destroy(cr);
  cairo_surface_destroy(part);

  cairo_surface_flush(surface);
  for (int y = 0; y < box.height && sprite->tint != OPAQUE_WHITE; y++)
    for (guint32 *row = surface_row(surface, y), *pixel = row; pixel < row + box.width; pixel++)
      *pixel = tint_pixel(*pixel, sprite->tint);
  painter->work += (gint64)sprite->width * sprite->height + (gint64)box.width * box.height;
  return surface;
}

static cairo_rectangle_int_t
clip_to_target(const Painter *painter, cairo_rectangle_int_t box)
{
  const int left = MAX(box.x, 0);
  const int top = MAX(box.y, 0);

  return (cairo_rectangle_int_t){
      left, top, MIN(box.x + box.width, painter->art->width * painter->cell_pixels) - left,
      MIN(box.y + box.height, painter->art->height * painter->cell_pixels) - top};
}

/* Lays @surface, whose corner is at (@x, @y), over the @shown part of the target. Cairo would spend
 * far longer on setting up for a tile than on its pixels. */
static void
blend(Painter *painter, cairo_surface_t *surface, int x, int y, cairo_rectangle_int_t shown)
{
  for (int row = shown.y; row < shown.y + shown.height; row++) {
    const guint32 *from = surface_row(surface, row - y) + (shown.x - x);
    guint32 *to = surface_row(painter->target, row) + shown.x;

    for (int i = 0; i < shown.width; i++)
      to[i] = from[i] + scale_pixel(to[i], 0xFF - (from[i] >> 24));
  }
  painter->work += (gint64)shown.width * shown.height;
}

static void
paint_stamp(Painter *painter, WaylayStamp stamp)
{
  const WaylaySprite *sprite = &g_array_index(painter->art->sprites, WaylaySprite, stamp.sprite);
  Scaled *scaled = &painter->scaled[stamp.sprite];
  const cairo_rectangle_int_t box = scaled->box;
  const int x = stamp.x * painter->cell_pixels;
  const int y = stamp.y * painter->cell_pixels;
  const cairo_rectangle_int_t shown =
      clip_to_target(painter, (cairo_rectangle_int_t){x + box.x, y + box.y, box.width, box.height});
  cairo_surface_t *part;

  if (shown.width <= 0 || shown.height <= 0 || painter->sheets[sprite->image] == NULL)
    return;
  if (scaled->surface == NULL && MAX(box.width, box.height) <= KEPT_SIDE &&
      painter->kept < KEPT_PIXELS) {
    scaled->surface = scale_sprite(painter, sprite, box);
    painter->kept += (gint64)box.width * box.height;
  }
  if (scaled->surface != NULL) {
    blend(painter, scaled->surface, x + box.x, y + box.y, shown);
    return;
  }
  part = scale_sprite(painter, sprite,
                      (cairo_rectangle_int_t){shown.x - x, shown.y - y, shown.width, shown.height});
  if (part != NULL)
    blend(painter, part, shown.x, shown.y, shown);
  cairo_surface_destroy(part);
}

static void
paint_art(Painter *painter, GCancellable *cancellable)
{
  const WaylayArt *art = painter->art;

  for (int y = 0; y < art->height * painter->cell_pixels && art->background != WAYLAY_NO_COLOUR;
       y++)
    for (int x = 0; x < art->width * painter->cell_pixels; x++)
      surface_row(painter->target, y)[x] = 0xFF000000 | (guint32)art->background;
  for (guint i = 0; i < art->sprites->len; i++)
    painter->scaled[i].box = measure_sprite(painter, &g_array_index(art->sprites, WaylaySprite, i));
  for (guint i = 0; i < art->stamps->len && painter->work < WORK_PIXELS; i++) {
    if (g_cancellable_is_cancelled(cancellable))
      return;
    paint_stamp(painter, g_array_index(art->stamps, WaylayStamp, i));
  }
  cairo_surface_mark_dirty(painter->target);
}

static cairo_surface_t *
halve(cairo_surface_t *surface)
{
  const int width = cairo_image_surface_get_width(surface);
  const int height = cairo_image_surface_get_height(surface);
  const int half_width = (width + 1) / 2;
  const int half_height = (height + 1) / 2;
  cairo_surface_t *half = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, half_width, half_height);
  cairo_t *cr = cairo_create(half);

  cairo_scale(cr, (double)half_width / width, (double)half_height / height);
  cairo_set_source_surface(cr, surface, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint(cr);
  cairo_destroy(cr);
  return half;
}

static int
longer_side(cairo_surface_t *surface)
{
  return MAX(cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface));
}

/* Takes @surface. */
static WaylayBackdrop *
backdrop_new(cairo_surface_t *surface, int width, int height)
{
  WaylayBackdrop *backdrop = g_atomic_rc_box_new0(WaylayBackdrop);

  backdrop->width = width;
  backdrop->height = height;
  while (longer_side(surface) > MAX_SIDE) {
    cairo_surface_t *whole = surface;

    surface = halve(whole);
    cairo_surface_destroy(whole);
  }
  backdrop->levels[backdrop->n_levels++] = surface;
  while (longer_side(surface) > 1)
    surface = backdrop->levels[backdrop->n_levels++] = halve(surface);
  return backdrop;
}

WaylayBackdrop *
waylay_backdrop_new_for_art(const WaylayArt *art, GPtrArray *notices, GCancellable *cancellable)
{
  g_autofree cairo_surface_t **sheets = g_new0(cairo_surface_t *, art->images->len);
  g_autofree Scaled *scaled = g_new0(Scaled, art->sprites->len);
  Painter painter = {
      .art = art,
      .cell_pixels = MIN(art->cell_pixels, MAX_SIDE / MAX(art->width, art->height)),
      .sheets = sheets,
      .scaled = scaled,
  };

  if (decode_sheets(&painter, notices, cancellable))
    painter.target =
        surface_new(art->width * painter.cell_pixels, art->height * painter.cell_pixels);
  if (painter.target != NULL)
    paint_art(&painter, cancellable);
  for (guint i = 0; i < art->images->len; i++)
    cairo_surface_destroy(sheets[i]);
  for (guint i = 0; i < art->sprites->len; i++)
    cairo_surface_destroy(scaled[i].surface);
  if (g_cancellable_is_cancelled(cancellable))
    g_clear_pointer(&painter.target, cairo_surface_destroy);
  return painter.target != NULL ? backdrop_new(painter.target, art->width, art->height) : NULL;
}

WaylayBackdrop *
waylay_backdrop_new_for_picture(GdkPixbuf *picture, const WaylayGrid *grid)
{
  cairo_surface_t *surface = surface_new_from_pixbuf(picture, WAYLAY_NO_COLOUR);

  return surface != NULL ? backdrop_new(surface, grid->width, grid->height) : NULL;
}

WaylayBackdrop *
waylay_backdrop_ref(WaylayBackdrop *backdrop)
{
  return g_atomic_rc_box_acquire(backdrop);
}

static void
clear_backdrop(gpointer data)
{
  WaylayBackdrop *backdrop = data;

  for (guint i = 0; i < backdrop->n_levels; i++)
    cairo_surface_destroy(backdrop->levels[i]);
}

void
waylay_backdrop_unref(WaylayBackdrop *backdrop)
{
  g_atomic_rc_box_release_full(backdrop, clear_backdrop);
}

gboolean
waylay_backdrop_fits(const WaylayBackdrop *backdrop, const WaylayGrid *grid)
{
  return backdrop->width == grid->width && backdrop->height == grid->height;
}

void
waylay_backdrop_draw(const WaylayBackdrop *backdrop, cairo_t *cr, const WaylayViewport *viewport)
{
  const double width = backdrop->width * viewport->cell_size;
  const double height = backdrop->height * viewport->cell_size;
  const double shown_side = MAX(width, height) * viewport->device_scale;
  cairo_surface_t *image;
  guint level = 0;

  /* The smallest that need not be enlarged, so that four pixels of it make each one shown. */
  while (level + 1 < backdrop->n_levels && longer_side(backdrop->levels[level + 1]) >= shown_side)
    level++;
  image = backdrop->levels[level];

  cairo_save(cr);
  cairo_translate(cr, viewport->origin.x, viewport->origin.y);
  cairo_rectangle(cr, 0, 0, width, height);
  cairo_scale(cr, width / cairo_image_surface_get_width(image),
              height / cairo_image_surface_get_height(image));
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter(cairo_get_source(cr), longer_side(image) > shown_side
                                                     ? CAIRO_FILTER_BILINEAR
                                                     : CAIRO_FILTER_NEAREST);
  cairo_fill(cr);
  cairo_restore(cr);
}
