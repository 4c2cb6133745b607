/* A matrix in Lua, Python, JSON or a language like C: a list whose items are rows, each a list or a
 * string. The code round it is passed over and never run. */
#pragma once

#include "io/matrix/matrix.h"

gboolean waylay_table_is_in(const char *text);

/* Whether @text has a table that is large enough to be meant as a map. */
gboolean waylay_table_is_large_in(const char *text);

/* @text, which is overwritten and starts on line @line, must hold a table. A second one is refused,
 * unless it is too small to be taken for the map, as a list of coordinates is. */
WaylayMatrix *waylay_table_read(char *text, int line, GPtrArray *notices, GError **error);
