/* Address space for a table that may grow large and is read all over. It starts as zeros, never
 * moves, and takes memory only where it has been touched. */
#pragma once

#include <glib.h>

gpointer waylay_reserve(gsize size);
void waylay_release(gpointer memory, gsize size);

/* Whether the system would grant @size more bytes at this moment. */
gboolean waylay_can_reserve(gsize size);
