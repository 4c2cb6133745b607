/* A view of the map with a caption and its legend, as a PNG, SVG or PDF file's contents. */
#pragma once

#include "render/legend.h"

#define WAYLAY_MAX_PICTURE_PANES 2

typedef struct {
  WaylayScene scene;
  WaylayViewport viewport;
  const char *caption; /* plain text */
} WaylayPane;

typedef struct {
  WaylayPane panes[WAYLAY_MAX_PICTURE_PANES]; /* side by side */
  guint n_panes;
  WaylayPalette palette;
  WaylayLegend legend;
} WaylayPicture;

/* Whether the ending of @path names a picture format. */
gboolean waylay_picture_check_path(const char *path, GError **error);

/* The picture in the format that the ending of @path names. Nothing is written. */
GBytes *waylay_picture_encode(const WaylayPicture *picture, const char *path, GError **error);
