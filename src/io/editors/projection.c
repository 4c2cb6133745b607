#include "io/editors/projection.h"

#include "core/error.h"
#include "io/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define FLIPPED_ACROSS 0x80000000U
#define FLIPPED_DOWN 0x40000000U
#define FLIPPED_DIAGONALLY 0x20000000U

static gboolean
refuse_orientation(const char *orientation, GError **error)
{
  g_autofree char *excerpt = waylay_text_excerpt(orientation, -1);
  const WaylayError code = WAYLAY_ERROR_UNSUPPORTED;

  if (g_str_equal(orientation, "hexagonal"))
    return waylay_fail(error, code,
                       _("a hexagonal map cannot be read: its cells have six neighbours, and "
                         "Waylay’s are squares"));
  if (g_str_equal(orientation, "staggered"))
    return waylay_fail(error, code,
                       _("a staggered map cannot be read: every other row is shifted, so its "
                         "neighbours are not those of a square grid"));
  return waylay_fail(
      error, code, _("the orientation “%s” cannot be read: use orthogonal or isometric"), excerpt);
}

gboolean
waylay_projection_read(WaylayProjection *projection, const WaylayElement *map, GError **error)
{
  const char *orientation = waylay_element_get(map, "orientation", "orthogonal");

  *projection = (WaylayProjection){.is_isometric = g_str_equal(orientation, "isometric")};
  if (!projection->is_isometric && !g_str_equal(orientation, "orthogonal")) {
    refuse_orientation(orientation, error);
    return waylay_error_at_element(map, error);
  }
  if (!waylay_element_read_int(map, "tilewidth", 1, &projection->tile_width, error) ||
      !waylay_element_read_int(map, "tileheight", 1, &projection->tile_height, error))
    return FALSE;
  if (projection->tile_width > 0 && projection->tile_height > 0)
    return TRUE;
  waylay_fail(error, WAYLAY_ERROR_INVALID, _("the map lacks its tilewidth or tileheight"));
  return waylay_error_at_element(map, error);
}

WaylayVector
waylay_project_screen(const WaylayProjection *projection, WaylayVector pixels)
{
  const WaylayVector tiles = {pixels.x / projection->tile_width,
                              pixels.y / projection->tile_height};

  return projection->is_isometric ? (WaylayVector){tiles.y + tiles.x, tiles.y - tiles.x} : tiles;
}

static WaylayVector
project_turned(const WaylayProjection *projection, WaylayVector pixels, double degrees)
{
  const double sine = degrees != 0 ? sin(degrees * G_PI / 180) : 0;
  const double cosine = degrees != 0 ? cos(degrees * G_PI / 180) : 1;

  return waylay_project_screen(projection, (WaylayVector){pixels.x * cosine - pixels.y * sine,
                                                          pixels.x * sine + pixels.y * cosine});
}

WaylayVector
waylay_project_object(const WaylayProjection *projection, WaylayVector pixels, double degrees)
{
  const double aspect = (double)projection->tile_width / projection->tile_height;
  const WaylayVector slanted = {(pixels.x - pixels.y) * aspect / 2, (pixels.x + pixels.y) / 2};

  return project_turned(projection, projection->is_isometric ? slanted : pixels, degrees);
}

/* The frame of a picture that fills a rectangle of the screen, which is then turned about (0, 0).
 */
static WaylayFrame
project_picture(const WaylayProjection *projection, WaylayVector corner, WaylayVector size,
                double degrees, guint32 flips)
{
  WaylayFrame frame = {
      project_turned(projection, corner, degrees),
      project_turned(projection, (WaylayVector){size.x, 0}, degrees),
      project_turned(projection, (WaylayVector){0, size.y}, degrees),
  };

  frame = waylay_frame_flip(&frame, (flips & FLIPPED_ACROSS) != 0, (flips & FLIPPED_DOWN) != 0);
  return flips & FLIPPED_DIAGONALLY ? (WaylayFrame){frame.corner, frame.down, frame.across} : frame;
}

WaylayFrame
waylay_project_tile(const WaylayProjection *projection, const WaylayLook *look, guint32 flips)
{
  const double left = projection->is_isometric ? projection->tile_width / -2.0 : 0;
  WaylayVector size = look->size;

  if (look->fills_cell)
    size = (WaylayVector){projection->tile_width, projection->tile_height};
  else if (flips & FLIPPED_DIAGONALLY)
    size = (WaylayVector){size.y, size.x};
  /* A large tile grows up and to the right. */
  return project_picture(
      projection,
      (WaylayVector){left + look->offset.x, projection->tile_height - size.y + look->offset.y},
      size, 0, flips);
}

/* The point of a tile object that is at its position, in shares of its size. */
static WaylayVector
find_anchor(const WaylayProjection *projection, const char *alignment)
{
  static const char *const alignments[] = {"topleft",    "top",    "topright",
                                           "left",       "center", "right",
                                           "bottomleft", "bottom", "bottomright"};

  for (int row = 0; row < 3; row++)
    for (int column = 0; column < 3; column++)
      if (g_str_equal(alignment, alignments[row * 3 + column]))
        return (WaylayVector){column / 2.0, row / 2.0};
  return (WaylayVector){projection->is_isometric ? 0.5 : 0, 1};
}

void
waylay_project_tile_object(const WaylayProjection *projection, const WaylayLook *look,
                           WaylayVector size, double degrees, guint32 flips, WaylayFrame *footprint,
                           WaylayFrame *picture)
{
  const WaylayVector anchor = find_anchor(projection, look->alignment);
  const WaylayVector corner = {-anchor.x * size.x, -anchor.y * size.y};

  *picture = project_picture(projection,
                             (WaylayVector){corner.x + look->offset.x, corner.y + look->offset.y},
                             size, degrees, flips);
  *footprint = project_picture(projection, corner, size, degrees, 0);
  /* In an isometric map it stands upright, on the diamond at its foot. */
  if (projection->is_isometric) {
    const WaylayVector foot = waylay_frame_point(footprint, 0.5, 1);
    const double side = MAX(size.x / projection->tile_width, 1);

    *footprint = (WaylayFrame){{foot.x - side, foot.y - side}, {side, 0}, {0, side}};
  }
}
