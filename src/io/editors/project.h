/* A Tiled project, for its custom classes: a map holds only the properties that differ from their
 * class's defaults. */
#pragma once

#include "io/editors/element.h"
#include "io/editors/references.h"

/* From the name of each class to a WaylayElement that has its properties. They come from the
 * nearest .tiled-project in the map's folder or above, if there is one. */
GHashTable *waylay_project_read_classes(WaylayImport *import, WaylayReferences *references);
