/* The editor's history: what each stroke changed. Past the memory bound, the oldest are dropped. */
#pragma once

#include "core/grid.h"

#define WAYLAY_UNDO_MEMORY_MIB 128

typedef struct WaylayUndo WaylayUndo;

WaylayUndo *waylay_undo_new(gsize max_bytes);
void waylay_undo_free(WaylayUndo *undo);

/* Records the step between two grids of one size, unless they are the same. */
void waylay_undo_push(WaylayUndo *undo, const WaylayGrid *before, const WaylayGrid *after);

gboolean waylay_undo_can_go(const WaylayUndo *undo, gboolean forward);

/* Undoes one step on @grid or, going @forward, redoes one. */
void waylay_undo_go(WaylayUndo *undo, gboolean forward, WaylayGrid *grid);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayUndo, waylay_undo_free)
