/* One pass over JSON before json-glib has it, since that recurses without a limit, aborts on half
 * of a surrogate pair, and spends a hundred bytes on every number. */
#pragma once

#include <glib.h>

/* An array that was taken out of a file, to be parsed only if it is needed. */
typedef struct {
  char *text;
  int line; /* on which it began */
} WaylayJsonPart;

/* An empty GArray of them. */
GArray *waylay_json_parts_new(void);

/* Checks that @text is one object within the limits, and rewrites each array of numbers as a
 * string. Unless @member is NULL, any long array of that name moves to @postponed, and leaves its
 * position there in its place. Errors name the line. */
gboolean waylay_json_screen(char *text, const char *member, GArray *postponed, GError **error);
