/* Tiled's JSON syntax, old and new: maps, tilesets and templates. */
#pragma once

#include "io/editors/element.h"

/* Gives the elements that the same file would have as XML. @data is as for waylay_json_parse(). */
WaylayElement *waylay_tmj_parse(char *data, gsize size, GError **error);
