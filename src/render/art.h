/* A backdrop: the level's own art, or the picture that it was read from, as one image that spans
 * the map. Making one opens files and takes a while, so it belongs in a worker. It then never
 * changes, and drawing it costs by the pixels shown. */
#pragma once

#include "core/art.h"
#include "render/viewport.h"

#include <cairo.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

typedef struct WaylayBackdrop WaylayBackdrop;

/* An image that cannot be decoded gets a notice. NULL if none can, or if cancelled. */
WaylayBackdrop *waylay_backdrop_new_for_art(const WaylayArt *art, GPtrArray *notices,
                                            GCancellable *cancellable);

/* @picture is stretched over @grid. NULL if there is no memory for it. */
WaylayBackdrop *waylay_backdrop_new_for_picture(GdkPixbuf *picture, const WaylayGrid *grid);

WaylayBackdrop *waylay_backdrop_ref(WaylayBackdrop *backdrop);
void waylay_backdrop_unref(WaylayBackdrop *backdrop);

/* Whether it was made for a map of this size. */
gboolean waylay_backdrop_fits(const WaylayBackdrop *backdrop, const WaylayGrid *grid);

/* Where the art has no tile, what is already there shows through. */
void waylay_backdrop_draw(const WaylayBackdrop *backdrop, cairo_t *cr,
                          const WaylayViewport *viewport);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayBackdrop, waylay_backdrop_unref)
