/* Drawing on the document's map, a stroke at a time, with undo.
 *
 * Signal "painted": the map changed, or a stroke began or ended. */
#pragma once

#include "session/document.h"

#define WAYLAY_MAX_BRUSH_SIZE 25

#define WAYLAY_TYPE_EDITOR (waylay_editor_get_type())
G_DECLARE_FINAL_TYPE(WaylayEditor, waylay_editor, WAYLAY, EDITOR, WaylayModel)

typedef enum {
  WAYLAY_TOOL_BRUSH,
  WAYLAY_TOOL_LINE,
  WAYLAY_TOOL_RECTANGLE,
  WAYLAY_TOOL_FILL,
  WAYLAY_N_TOOLS,
} WaylayTool;

typedef struct {
  WaylayTool tool;
  guint8 ground;
  int size;
} WaylayBrush;

static inline gboolean
waylay_tool_has_size(WaylayTool tool)
{
  return tool == WAYLAY_TOOL_BRUSH || tool == WAYLAY_TOOL_LINE;
}

WaylayEditor *waylay_editor_new(WaylayDocument *document, WaylayMessages *messages);

WaylayBrush waylay_editor_get_brush(WaylayEditor *self);
void waylay_editor_set_brush(WaylayEditor *self, WaylayBrush brush);

/* Starts a stroke with the brush or, when @erasing, with floor. A fill is whole at once. */
void waylay_editor_begin(WaylayEditor *self, WaylayCell cell, gboolean erasing);
void waylay_editor_drag(WaylayEditor *self, WaylayCell cell);
void waylay_editor_end(WaylayEditor *self);

/* Takes back the stroke under way. */
void waylay_editor_abandon(WaylayEditor *self);

gboolean waylay_editor_is_drawing(WaylayEditor *self);
gboolean waylay_editor_is_busy(WaylayEditor *self);

/* Undo or, going @forward, redo. */
gboolean waylay_editor_can_go(WaylayEditor *self, gboolean forward);
void waylay_editor_go(WaylayEditor *self, gboolean forward);
