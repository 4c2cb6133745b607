/* The few facts about an image file that gdk-pixbuf does not pass on. */
#pragma once

#include <glib.h>

/* Whether a file that has been decoded as @format, by gdk-pixbuf's name for it, has all its bytes.
 */
gboolean waylay_container_is_whole(const char *format, const guint8 *data, gsize size);

/* From 1 to 8, as in Exif: that of the eXIf chunk, or else 1. */
int waylay_png_orientation(const guint8 *data, gsize size);
