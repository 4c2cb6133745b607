/* Tiled's XML syntax: maps, tilesets and templates. */
#pragma once

#include "io/editors/element.h"

/* Loads no DTD and refuses any entity of the file's own. The <tile> elements of layer data become
 * comma-separated text. */
WaylayElement *waylay_xml_parse(const char *data, gsize size, GError **error);
