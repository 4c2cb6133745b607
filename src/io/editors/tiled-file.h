/* What Tiled's maps, tilesets and templates have in common: two syntaxes, and properties. */
#pragma once

#include "io/editors/element.h"
#include "io/editors/fields.h"

/* Either syntax, by its first character. @data must end in a nul, and may be overwritten. The root
 * must be called @root_name. */
WaylayElement *waylay_tiled_parse(char *data, gsize size, const char *root_name, GError **error);

gboolean waylay_tiled_check_root(const WaylayElement *root, const char *name, GError **error);

/* NULL if @element has none. The rest follow it. */
const WaylayElement *waylay_tiled_first_property(const WaylayElement *element);

/* Empty if it has none, as for a property that is a class. */
const char *waylay_tiled_get_value(const WaylayElement *property);

/* Adds the properties of @element to @fields. */
void waylay_tiled_read_fields(const WaylayElement *element, WaylayImport *import,
                              WaylayFields *fields);

/* After any byte order mark and spaces. */
static inline char
waylay_first_character(const char *data)
{
  return data[strspn(data, "\xEF\xBB\xBF \t\r\n")];
}
