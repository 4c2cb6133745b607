/* From the bytes of an image file to its upright picture, or to a refusal if any of it is missing.
 */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

/* Whether the contents, or failing that the ending of @name, are of an image that can be read. */
gboolean waylay_image_recognise(const char *name, const char *data, gsize size);

/* An image over the limit is refused by its header. @note receives the text of the option called
 * @key, or NULL. */
GdkPixbuf *waylay_image_decode(const char *name, const char *data, gsize size, const char *key,
                               char **note, GError **error);
