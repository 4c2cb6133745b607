/* A picture's floor as a graph. Each node is a fragment: floor that is joined within one cell.
 * Fragments of neighbouring cells are linked where their pixels touch along a side. */
#pragma once

#include "io/image/pixels.h"

#define WAYLAY_NO_FRAGMENT G_MAXUINT32

typedef struct {
  guint32 cell; /* y × columns + x */
  guint32 area; /* in pixels */
  guint32 first_link;
  guint8 ground; /* of one of them */
} WaylayFragment;

typedef struct {
  int columns;
  int rows;
  double cell_area;
  guint32 n_fragments;
  WaylayFragment *fragments; /* and one more, at whose first link the links end */
  guint32 *links;
  guint32 *centres; /* by cell: the fragment under its centre, or none */
  guint32 *anchors; /* the same for each pixel that was asked about */
  guint n_anchors;
} WaylayFragments;

/* The cells must be no smaller than pixels. NULL if there are too many fragments to be a map. */
WaylayFragments *waylay_fragments_new(const WaylayPixels *picture, int columns, int rows,
                                      const WaylayCell *anchors, guint n_anchors);
void waylay_fragments_free(WaylayFragments *graph);

static inline const guint32 *
waylay_fragment_links(const WaylayFragments *graph, guint32 fragment)
{
  return graph->links + graph->fragments[fragment].first_link;
}

static inline const guint32 *
waylay_fragment_links_end(const WaylayFragments *graph, guint32 fragment)
{
  return waylay_fragment_links(graph, fragment + 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayFragments, waylay_fragments_free)
