/* The step that Tiled and LDtk share: from layers and objects to a level. */
#pragma once

#include "io/editors/layout.h"

/* Sets the scenario of @import, with its notices; or asks, if nothing is a wall. */
gboolean waylay_layout_build(WaylayLayout *layout, WaylayImport *import, GError **error);
