/* Writing a key file, with the comments of an earlier one back in their places. None is lost: one
 * whose key is gone ends its group, and one whose group is gone ends the file. */
#pragma once

#include <glib.h>

typedef struct WaylayKeyWriter WaylayKeyWriter;

/* @comments may be NULL, and must outlast the writer. */
WaylayKeyWriter *waylay_key_writer_new(GHashTable *comments);

void waylay_key_writer_begin_group(WaylayKeyWriter *writer, const char *name);

/* Escapes @value. */
void waylay_key_writer_put(WaylayKeyWriter *writer, const char *key, const char *value);
void waylay_key_writer_printf(WaylayKeyWriter *writer, const char *key, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Frees @writer. */
GBytes *waylay_key_writer_finish(WaylayKeyWriter *writer);
