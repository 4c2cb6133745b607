/* Tiled's JSON syntax, old and new: maps, tilesets and templates. */
#pragma once

#include "io/editors/element.h"
#include "io/editors/json.h"

/* Gives the elements that the same file would have as XML. @data is as for waylay_json_parse(). */
WaylayElement *waylay_tmj_parse(char *data, gsize size, GError **error);

/* A class of a project, as an element whose properties are its members. */
WaylayElement *waylay_tmj_convert_class(JsonObject *type);
