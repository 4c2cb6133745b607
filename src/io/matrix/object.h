/* A JSON object round a matrix. It is walked in place, not parsed into a tree, since a tree takes
 * tens of bytes for each of up to 16 million cells and keeps no line numbers. */
#pragma once

#include <glib.h>

/* Whether @text is an object, or a list of one. */
gboolean waylay_object_is_in(const char *text);

/* The list that is its only member, or the one that is named as a map is. Whatever follows that
 * list in @text is cut off. */
char *waylay_object_find_map(char *text, GError **error);
