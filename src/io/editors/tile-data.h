/* The tile numbers of a layer, in each form that they are stored in. */
#pragma once

#include <glib.h>

/* Exactly @count numbers, or an error. @encoding and @compression are as TMX names them; without
 * either, @text is comma-separated. Nothing is ever inflated past @count. */
guint32 *waylay_tile_data_decode(const char *text, const char *encoding, const char *compression,
                                 gsize count, GError **error);
