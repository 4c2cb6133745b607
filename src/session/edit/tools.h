/* What a press on the map does with the tool in hand, whether it comes from a button or a key. */
#pragma once

#include "render/handles.h"
#include "session/edit/editor.h"

/* What was pressed on. All but the cell may be lacking. */
typedef struct {
  WaylayCell cell;
  WaylayId piece;
  int stop; /* of the selected enemy's route */
  WaylayHandle handle;
  WaylayEye eye; /* that the handle belongs to */

  gboolean is_secondary; /* the right button: it erases and removes */
  gboolean is_shifted;
} WaylayPress;

/* Most presses begin a drag, for the caller to move and release. */
void waylay_editor_press(WaylayEditor *self, const WaylayPress *press);

/* A press that was released where it began. It goes through a handle, and on a piece it selects
 * just that one or, if shifted, adds it to the selection or takes it out. */
void waylay_editor_click(WaylayEditor *self, WaylayPress press);

/* Removes the selected stop, or else the selected pieces. */
void waylay_editor_delete(WaylayEditor *self);

/* Takes one step back: out of a drag, a tool that adds things, a stop, and at last the selection.
 */
void waylay_editor_escape(WaylayEditor *self);

void waylay_editor_select_all(WaylayEditor *self);

/* Selects just the piece after the selected one or, unless @forward, before it. With the route
 * tool it goes through the stops instead. Returns where that is. */
WaylayCell waylay_editor_select_next(WaylayEditor *self, gboolean forward);
