/* The tilesets and templates of a Tiled map, whether they are in it or in files of their own. */
#pragma once

#include "io/editors/bounds.h"
#include "io/editors/element.h"
#include "io/editors/layout.h"
#include "io/editors/look.h"

typedef struct WaylayLibrary WaylayLibrary;

/* An object with its templates: each later one fills in what the earlier leave unsaid. */
typedef struct {
  guint n_sources;
  const WaylayElement *sources[1 + WAYLAY_MAX_TEMPLATE_DEPTH];
  guint32 flips;
  guint32 tile; /* its number, or 0 */
} WaylayInstance;

/* It borrows all three. */
WaylayLibrary *waylay_library_new(const WaylayElement *map, WaylayImport *import,
                                  WaylayReferences *references, GError **error);
void waylay_library_free(WaylayLibrary *library);

gboolean waylay_library_instantiate(WaylayLibrary *library, const WaylayElement *object,
                                    WaylayInstance *instance, GError **error);

/* An element with the default properties of the class called @name, which may be NULL; or NULL. */
const WaylayElement *waylay_library_find_class(const WaylayLibrary *library, const char *name);

/* Gives @tile its symbol, its fields, and the meaning of its properties and class. */
gboolean waylay_library_describe(const WaylayLibrary *library, WaylayTile *tile, GError **error);

/* Lets the user give roles to what the tilesets define, in use or not. */
void waylay_library_admit_all(const WaylayLibrary *library);

gboolean waylay_library_get_look(const WaylayLibrary *library, guint32 number, WaylayLook *look,
                                 GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayLibrary, waylay_library_free)
