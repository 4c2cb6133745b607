/* The lines of a text that may be rows, and which of them are only its title. */
#pragma once

#include "io/matrix/syntax.h"

/* A GArray of WaylayLine: each line that holds more than padding, wrapping or a comment. Comments
 * such as "--XX" could be cells too, and are cut only if @cut_doubtful. Fails past the limit. */
GArray *waylay_lines_gather(const char *text, gboolean cut_doubtful, GError **error);

/* How many of @lines, from the top, are a title. A line is passed over only when it cannot be a
 * mistyped row. @plain is set to whether the rest hold only the symbols that Waylay writes. */
guint waylay_lines_count_titles(const GArray *lines, gboolean *plain);
