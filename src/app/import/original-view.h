/* The original picture or art of a draft, and the eyedropper that works on a picture: a click, or
 * the arrow keys and Enter.
 *
 * Signal "picked" (const char *symbol): the colour under the eyedropper is among the symbols, or
 * will be once the draft has been read again. */
#pragma once

#include "session/import/draft.h"

#include <gtk/gtk.h>

#define WAYLAY_TYPE_ORIGINAL_VIEW (waylay_original_view_get_type())
G_DECLARE_FINAL_TYPE(WaylayOriginalView, waylay_original_view, WAYLAY, ORIGINAL_VIEW,
                     GtkDrawingArea)

void waylay_original_view_attach(WaylayOriginalView *self, WaylayDraft *draft);

/* Where the map of @draft lies in @widget, so that the original and the result line up. */
WaylayViewport waylay_import_viewport(GtkWidget *widget, WaylayDraft *draft);
