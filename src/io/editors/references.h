/* The other files that a map names: tilesets, templates, levels and images. Only regular files on
 * this machine are ever opened. Each becomes a dependency of the level, present or not. */
#pragma once

#include "core/art.h"
#include "io/import.h"

typedef struct WaylayReferences WaylayReferences;

/* An image file that has been added to the art. */
typedef struct {
  guint image;
  int width;
  int height;
} WaylaySheet;

WaylayReferences *waylay_references_new(WaylayImport *import);
void waylay_references_free(WaylayReferences *references);

/* The absolute path that @source stands for in the file at @from, which is NULL for the map. */
char *waylay_references_resolve(const WaylayReferences *references, const char *from,
                                const char *source);

/* *@data stays NULL if there is no such file. Errors give only the cause. */
gboolean waylay_references_read(WaylayReferences *references, const char *path, char **data,
                                gsize *size, GError **error);

/* Starts the level's art, unless none is wanted or the map is too large. May return NULL. */
WaylayArt *waylay_references_start_art(WaylayReferences *references, int width, int height,
                                       int cell_pixels);

/* The image that @source names, in which @clear_colour is transparent unless it is empty. NULL if
 * @source is, if the image cannot be had, or if there is no art to add it to. */
const WaylaySheet *waylay_references_find_sheet(WaylayReferences *references, const char *from,
                                                const char *source, const char *clear_colour);

/* Whether there is a @sheet, and the rectangle of @sprite lies within it. */
gboolean waylay_sheet_holds(const WaylaySheet *sheet, const WaylaySprite *sprite);

/* Gives the notices of what was missing, and hands over the art if it shows anything. */
void waylay_references_finish(WaylayReferences *references);

/* "#rrggbb" or "#aarrggbb", with or without the sign, as 0xAARRGGBB; otherwise @fallback. */
guint32 waylay_tint_parse(const char *text, guint32 fallback);

/* The same without its alpha; otherwise WAYLAY_NO_COLOUR. */
int waylay_art_colour_parse(const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayReferences, waylay_references_free)
