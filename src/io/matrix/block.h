/* A matrix in a program with no brackets round its rows: a flat list, or a long string, that has a
 * row on each line. */
#pragma once

#include "io/matrix/syntax.h"

/* Whether @text has exactly one such block, with code after it. If so, sets @block to its lines. */
gboolean waylay_block_find(const char *text, WaylaySlice *block);

/* Leaves only @block in @text, on the lines where it was. */
void waylay_block_isolate(char *text, WaylaySlice block);
