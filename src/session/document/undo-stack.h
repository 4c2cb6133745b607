/* The states of a document before and after its present one. A step costs about as much memory as
 * it changed, and past the bound the oldest are dropped. */
#pragma once

#include "core/scenario.h"

#define WAYLAY_UNDO_MIB 128

typedef struct {
  WaylayScenario *scenario;
  guint64 revision;
} WaylayUndoState;

typedef struct WaylayUndoStack WaylayUndoStack;

WaylayUndoStack *waylay_undo_stack_new(gsize max_bytes);
void waylay_undo_stack_free(WaylayUndoStack *stack);

/* Records the step from @before, which it takes, to @present. Whatever was undone is forgotten. */
void waylay_undo_stack_push(WaylayUndoStack *stack, WaylayUndoState before,
                            const WaylayScenario *present, const char *label);

/* That of the step to undo or, going @forward, to redo; NULL if there is none. */
const char *waylay_undo_stack_get_label(const WaylayUndoStack *stack, gboolean forward);

/* Takes that step, which must exist, from the @present state. */
void waylay_undo_stack_go(WaylayUndoStack *stack, gboolean forward, WaylayUndoState *present);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayUndoStack, waylay_undo_stack_free)
