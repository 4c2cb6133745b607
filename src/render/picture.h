/* A view of the map with a caption and its legend, as a PNG, SVG or PDF file's contents. */
#pragma once

#include "render/draw.h"
#include "render/legend.h"

#define WAYLAY_MAX_PICTURE_PANES 2

typedef struct {
  WaylayScene scene;
  WaylayViewport viewport;
  const char *caption; /* plain text, or NULL */
} WaylayPane;

typedef struct {
  WaylayPane panes[WAYLAY_MAX_PICTURE_PANES]; /* side by side */
  guint n_panes;
  WaylayPalette palette;
  WaylayLegend legend;
} WaylayPicture;

typedef enum {
  WAYLAY_PICTURE_PNG,
  WAYLAY_PICTURE_SVG,
  WAYLAY_PICTURE_PDF,
  WAYLAY_PICTURE_GIF, /* of many pictures: see animation.h */
  WAYLAY_N_PICTURE_FORMATS,
} WaylayPictureFormat;

/* The format that the ending of @path names; the error lists the endings. */
gboolean waylay_picture_format_from_path(const char *path, WaylayPictureFormat *format,
                                         GError **error);

/* Its width and height. */
WaylayPoint waylay_picture_measure(const WaylayPicture *picture);

/* Draws from (0, 0), for a surface with @device_scale pixels to a unit. */
void waylay_picture_draw(const WaylayPicture *picture, cairo_t *cr, int device_scale);

/* The picture in any format but GIF. Nothing is written. */
GBytes *waylay_picture_encode(const WaylayPicture *picture, WaylayPictureFormat format,
                              GError **error);
