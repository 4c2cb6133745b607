/* A small picture of the level that a recipe makes, worked out in the background. */
#pragma once

#include "core/generate.h"

#include <gtk/gtk.h>

#define WAYLAY_TYPE_PREVIEW (waylay_preview_get_type())
G_DECLARE_FINAL_TYPE(WaylayPreview, waylay_preview, WAYLAY, PREVIEW, GtkDrawingArea)

void waylay_preview_generate(WaylayPreview *self, const WaylayRecipe *recipe);
