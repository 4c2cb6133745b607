/* A small picture of the level that a dialog would make, worked out in the background.
 *
 * Signal "ready": the level or the error that was last asked for has arrived. */
#pragma once

#include "core/generate.h"
#include "io/load.h"

#include <gtk/gtk.h>

#define WAYLAY_TYPE_PREVIEW (waylay_preview_get_type())
G_DECLARE_FINAL_TYPE(WaylayPreview, waylay_preview, WAYLAY, PREVIEW, GtkDrawingArea)

void waylay_preview_generate(WaylayPreview *self, const WaylayRecipe *recipe);
void waylay_preview_read_image(WaylayPreview *self, const char *path,
                               const WaylayImageOptions *options);

/* Once it is ready, one of the two is NULL. */
const WaylayGrid *waylay_preview_get_grid(WaylayPreview *self);
const GError *waylay_preview_get_error(WaylayPreview *self);
