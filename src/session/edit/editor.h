/* What every change to the level goes through: the selection, the tool in hand, and the drag that
 * makes many changes one step of the history. It changes whenever its selection does.
 *
 * The changes themselves are in pieces.h, settings.h and their neighbours.
 *
 * Signal "released": a drag has ended, so work that waited for it can start. */
#pragma once

#include "render/viewport.h"
#include "session/edit/selection.h"
#include "session/messages.h"
#include "session/worker.h"

#define WAYLAY_MAX_BRUSH_SIZE 25

#define WAYLAY_TYPE_EDITOR (waylay_editor_get_type())
G_DECLARE_FINAL_TYPE(WaylayEditor, waylay_editor, WAYLAY, EDITOR, WaylayModel)

typedef enum {
  WAYLAY_TOOL_SELECT,
  WAYLAY_TOOL_BRUSH,
  WAYLAY_TOOL_LINE,
  WAYLAY_TOOL_RECTANGLE,
  WAYLAY_TOOL_FILL,
  WAYLAY_TOOL_ROUTE,
  WAYLAY_TOOL_CROP,
  WAYLAY_TOOL_PLACE,
  WAYLAY_N_TOOLS,
} WaylayTool;

/* The tool in hand, with what it paints or places. */
typedef struct {
  WaylayTool tool;
  guint8 ground;
  int size;
  WaylayEntityType piece;
  WaylayKind kind; /* if the piece is an enemy */
} WaylayBrush;

static inline gboolean
waylay_tool_paints(WaylayTool tool)
{
  return tool >= WAYLAY_TOOL_BRUSH && tool <= WAYLAY_TOOL_FILL;
}

static inline gboolean
waylay_tool_has_size(WaylayTool tool)
{
  return tool == WAYLAY_TOOL_BRUSH || tool == WAYLAY_TOOL_LINE;
}

WaylayEditor *waylay_editor_new(WaylayDocument *document, WaylayMessages *messages);

WaylayDocument *waylay_editor_get_document(WaylayEditor *self);
WaylayMessages *waylay_editor_get_messages(WaylayEditor *self);
WaylaySelection *waylay_editor_get_selection(WaylayEditor *self);
const WaylayLevel *waylay_editor_get_level(WaylayEditor *self);

WaylayBrush waylay_editor_get_brush(WaylayEditor *self);
void waylay_editor_set_brush(WaylayEditor *self, WaylayBrush brush);
void waylay_editor_set_tool(WaylayEditor *self, WaylayTool tool);

/* Changing. A change is made to a draft and then committed under a translated @label, as a step of
 * the history or, during a drag, as part of the drag's one step. */

/* A copy of the scenario as it is or, during a drag, as it was when that began. So a drag that
 * comes back to its start has changed nothing. A change that is no part of the drag under way, as
 * when a button is clicked while the keyboard carries a piece, ends that drag first. */
WaylayScenario *waylay_editor_draft(WaylayEditor *self);
void waylay_editor_commit(WaylayEditor *self, const WaylayScenario *draft, const char *label);

/* A draft for a drag whose changes add up: see waylay_document_lend(). */
WaylayScenario *waylay_editor_borrow(WaylayEditor *self);

/* Says "Nothing changed" with the reason, and points out @cell unless it is NULL. Returns FALSE. */
gboolean waylay_editor_refuse(WaylayEditor *self, const WaylayCell *cell, const GError *error);

/* Works in the background. Any other edit meanwhile cancels the job. */
void waylay_editor_submit(WaylayEditor *self, const WaylayJobType *type, gpointer job);

/* Whether that job is still to report. */
gboolean waylay_editor_is_busy(WaylayEditor *self);

/* Dragging. Points are in cells, with the centre of cell (3, 4) at (3, 4). */

typedef struct WaylayDrag WaylayDrag;
struct WaylayDrag {
  /* All are optional, and one that refuses to start is abandoned. @cell is that of the drag's
   * latest point; neither need be on the map. */
  gboolean (*start)(WaylayEditor *editor, WaylayCell anchor);
  void (*move)(WaylayEditor *editor, WaylayDrag *drag);
  void (*drop)(WaylayEditor *editor, WaylayDrag *drag);

  gboolean frames; /* whether it shows as a frame from the anchor to the cell */
  WaylayCell anchor;
  WaylayCell cell;
  WaylayPoint point;
};

/* Begins a drag from the anchor of @drag, which is the head of a struct of @size that is copied. */
void waylay_editor_grab(WaylayEditor *self, const WaylayDrag *drag, gsize size);

/* Begins one that only merges changes, as while a button is held. */
void waylay_editor_hold(WaylayEditor *self);

/* These do nothing unless a drag is under way. */
void waylay_editor_drag(WaylayEditor *self, WaylayPoint point);
void waylay_editor_release(WaylayEditor *self);
void waylay_editor_abandon(WaylayEditor *self);

gboolean waylay_editor_is_dragging(WaylayEditor *self);

/* NULL unless one is under way. */
const WaylayDrag *waylay_editor_get_drag(WaylayEditor *self);

static inline WaylayPoint
waylay_cell_centre(WaylayCell cell)
{
  return (WaylayPoint){cell.x, cell.y};
}
