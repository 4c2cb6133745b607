/* Fitting a sorted picture into cells, so that no passage is shut and no wall breached. */
#pragma once

#include "core/grid.h"
#include "io/image/pixels.h"

typedef struct {
  WaylayGrid *grid;
  WaylayCell *cells; /* for each anchor: where a piece on that pixel stands */
  gsize n_opened;    /* cells that had to be */
  gboolean sound;    /* the grid holds the picture */
} WaylayFit;

typedef struct {
  const WaylayPixels *picture;
  const WaylayCell *anchors;
  guint n_anchors;
} WaylayFitJob;

/* Each cell as the pixel under its centre. */
WaylayFit waylay_fit_sample(const WaylayFitJob *job, int columns, int rows);

/* With @cells along the longer side, as well as can be done. */
WaylayFit waylay_fit_into(const WaylayFitJob *job, int cells);

/* With the usual number of cells, or with more if those cannot hold the picture. */
WaylayFit waylay_fit_enough(const WaylayFitJob *job);

/* The side of the squares of which the whole of @picture is made, in pixels: at least 1. */
int waylay_fit_find_block(const WaylayPixels *picture);

void waylay_fit_clear(WaylayFit *fit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylayFit, waylay_fit_clear)
