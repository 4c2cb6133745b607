/* Pictures as maps: which pixels are walls, and how a large picture is fitted. */
#pragma once

#include "io/load.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Decodes a file, unless its header shows that it is over the limit. */
GdkPixbuf *waylay_image_decode(const char *path, GError **error);

/* Sets the grid of @loaded and whether it was fitted, and adds to its notices. */
gboolean waylay_image_read(GdkPixbuf *image, const WaylayImageOptions *options,
                           WaylayLoaded *loaded, GError **error);

/* A PNG with a pixel for each cell, marked so that it is never fitted. */
GBytes *waylay_image_write(const WaylayGrid *grid, GError **error);
