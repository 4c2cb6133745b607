/* The formats of level editors. */
#pragma once

#include "io/format.h"

extern const WaylayFormat waylay_format_tmx;
extern const WaylayFormat waylay_format_tmj; /* and a Tiled map whose name ends in .json */
extern const WaylayFormat waylay_format_ldtk;

/* The names that choose each level of the LDtk project at @path, found without reading any level.
 * NULL if the file is no such project, or cannot be parsed. */
GStrv waylay_ldtk_list_levels(const char *path);
