/* The limits on what Tiled and LDtk files may hold. docs/limits.md states them for users. */
#pragma once

#include "core/bounds.h"

#define WAYLAY_MAX_NESTING 200 /* of XML elements, or of JSON arrays and objects */
#define WAYLAY_MAX_GROUP_DEPTH 64
#define WAYLAY_MAX_TEMPLATE_DEPTH 8
#define WAYLAY_MAX_REFERENCES 4096     /* tilesets and templates of one map; and again images */
#define WAYLAY_MAX_ELEMENTS 4000000    /* of XML in one file */
#define WAYLAY_MAX_JSON_VALUES 8000000 /* in one file; an array of numbers counts as one */
#define WAYLAY_MAX_TILE_KINDS 262144   /* different tiles in use */
#define WAYLAY_MAX_COORDINATE 1e9      /* in pixels or tiles, either side of 0 */

/* The cells of all layers and shapes together. */
#define WAYLAY_MAX_LAYOUT_CELLS (8 * WAYLAY_MAX_SIDE * WAYLAY_MAX_SIDE)
