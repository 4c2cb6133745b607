/* Painting ground on the level. No stroke covers a piece or a stop with wall or water. */
#pragma once

#include "session/edit/editor.h"

/* Begins a drag that paints with @brush from @cell. A fill is no drag: it is whole at once. */
void waylay_editor_begin_stroke(WaylayEditor *self, WaylayBrush brush, WaylayCell cell);
