/* Values as people type them, shared by the window, the command line and scenario files.
 * Spaces round a value and the full-width forms of a Chinese input method are accepted. */
#pragma once

#include "core/cell.h"

/* @text as valid UTF-8, trimmed, with full-width forms made plain. */
char *waylay_parse_normalize(const char *text);

gboolean waylay_parse_int(const char *text, int min, int max, int *value, GError **error);
gboolean waylay_parse_seed(const char *text, guint32 *seed, GError **error);

/* "X,Y". Whether the cell is on a map is for waylay_grid_check_cell() to say. */
gboolean waylay_parse_cell(const char *text, WaylayCell *cell, GError **error);

/* The position of @text in the NULL-terminated @names, or -1 and an error that lists them. */
int waylay_parse_name(const char *text, const char *const *names, GError **error);

/* The trimmed, comma-separated fields of @text. Free with g_strfreev(). */
GStrv waylay_parse_fields(const char *text);
