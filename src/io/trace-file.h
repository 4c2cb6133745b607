/* The cells that a student's program expanded, one X,Y a line.
 *
 * Programs print a pair in many ways, so brackets and quotes are ignored, and spaces, tabs or a
 * semicolon may stand for the comma. A heading may name the columns, and "# " begins a comment. */
#pragma once

#include "core/cell.h"

/* A GArray of WaylayCell, which may be empty, or lie off any map. */
GArray *waylay_trace_file_load(const char *path, GError **error);

/* The same from text, which is overwritten. */
GArray *waylay_trace_file_read(char *text, GError **error);
