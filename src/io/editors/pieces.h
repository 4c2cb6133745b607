/* Puts the objects of a layout that are pieces into the level, with their settings. */
#pragma once

#include "io/editors/layout.h"

typedef struct WaylayPieces WaylayPieces;

/* The level of @import must have its grid. */
WaylayPieces *waylay_pieces_new(WaylayLayout *layout, WaylayImport *import);
void waylay_pieces_free(WaylayPieces *pieces);

/* Does nothing for an object that is no piece. */
gboolean waylay_pieces_place(WaylayPieces *pieces, const WaylayObject *object, GError **error);

/* Moves stops out of walls, checks the locks and gives the notices. */
gboolean waylay_pieces_finish(WaylayPieces *pieces, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayPieces, waylay_pieces_free)
