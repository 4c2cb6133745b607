/* A matrix in Lua, Python, JSON or C: a list whose items are rows, each a list or a string. The
 * code round it is passed over and never run. */
#pragma once

#include "core/grid.h"

gboolean waylay_table_is_in(const char *text);

/* @text, which is overwritten, must hold a table. A second one is refused as ambiguous. */
WaylayGrid *waylay_table_read(char *text, GError **error);
