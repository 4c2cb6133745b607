#include "session/editor.h"

#include "session/paint.h"
#include "session/undo.h"
#include "session/worker.h"

#include <glib/gi18n.h>

struct _WaylayEditor {
  WaylayModel parent_instance;
  WaylayDocument *document;
  WaylayMessages *messages;
  WaylayBrush brush;
  WaylayUndo *undo;
  WaylayWorker *filler;

  /* The stroke under way. */
  WaylayGrid *before;
  WaylayBrush stroke;
  WaylayCell anchor; /* where a shape began, or the brush last was */
};

G_DEFINE_FINAL_TYPE(WaylayEditor, waylay_editor, WAYLAY_TYPE_MODEL)

static void
waylay_editor_finalize(GObject *object)
{
  WaylayEditor *self = WAYLAY_EDITOR(object);

  waylay_worker_free(self->filler);
  waylay_undo_free(self->undo);
  g_clear_pointer(&self->before, waylay_grid_unref);
  g_object_unref(self->messages);
  g_object_unref(self->document);
  G_OBJECT_CLASS(waylay_editor_parent_class)->finalize(object);
}

static void
waylay_editor_class_init(WaylayEditorClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_editor_finalize;
  waylay_model_class_add_signal(klass, "painted");
}

static void
forget_edits(WaylayEditor *self)
{
  waylay_worker_cancel(self->filler);
  g_clear_pointer(&self->before, waylay_grid_unref);
  waylay_discard(&self->undo, waylay_undo_free);
  self->undo = waylay_undo_new((gsize)WAYLAY_UNDO_MEMORY_MIB << 20);
  waylay_model_changed(self);
}

static void
waylay_editor_init(WaylayEditor *self)
{
  self->brush = (WaylayBrush){WAYLAY_TOOL_BRUSH, WAYLAY_WALL, 1};
  self->filler = waylay_worker_new(self);
  forget_edits(self);
}

WaylayEditor *
waylay_editor_new(WaylayDocument *document, WaylayMessages *messages)
{
  WaylayEditor *self = g_object_new(WAYLAY_TYPE_EDITOR, NULL);

  self->document = g_object_ref(document);
  self->messages = g_object_ref(messages);
  g_signal_connect_object(document, "replaced", G_CALLBACK(forget_edits), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "reloaded", G_CALLBACK(forget_edits), self, G_CONNECT_SWAPPED);
  return self;
}

WaylayBrush
waylay_editor_get_brush(WaylayEditor *self)
{
  return self->brush;
}

void
waylay_editor_set_brush(WaylayEditor *self, WaylayBrush brush)
{
  self->brush = brush;
  waylay_model_changed(self);
}

static WaylayGrid *
present_grid(WaylayEditor *self)
{
  return waylay_document_get_level(self->document)->grid;
}

static void
announce(WaylayEditor *self)
{
  g_signal_emit_by_name(self, "painted");
  waylay_model_changed(self);
}

static void
copy_cells(WaylayGrid *to, const WaylayGrid *from)
{
  memcpy(to->ground, from->ground, waylay_grid_n_indices(from));
}

/* Takes away any wall that was just painted over a piece, and only then lets observers hear of it.
 */
static void
spare_pieces(WaylayEditor *self, WaylayGrid *grid)
{
  const WaylayScenario *level = waylay_document_get_level(self->document);
  g_autofree char *name = NULL;
  WaylayCell spared = {0, 0};

  for (WaylayPiece piece = 0; piece < waylay_scenario_n_pieces(level); piece++) {
    const WaylayCell cell = waylay_scenario_get_piece(level, piece);

    if (waylay_grid_get(grid, cell) != WAYLAY_WALL)
      continue;
    waylay_grid_set(grid, cell, MAX(waylay_grid_get(self->before, cell), WAYLAY_FLOOR));
    if (name == NULL) {
      name = waylay_scenario_name_piece(level, piece);
      spared = cell;
    }
  }
  if (name != NULL)
    waylay_messages_refuse(self->messages, spared,
                           _("%s stands on (%d, %d), so no wall was painted there."), name,
                           spared.x, spared.y);
}

void
waylay_editor_drag(WaylayEditor *self, WaylayCell cell)
{
  const WaylayBrush *stroke = &self->stroke;
  WaylayGrid *grid;

  if (!waylay_editor_is_drawing(self))
    return;
  grid = waylay_document_begin_edit(self->document);
  if (stroke->tool != WAYLAY_TOOL_BRUSH)
    copy_cells(grid, self->before);

  if (stroke->tool == WAYLAY_TOOL_RECTANGLE)
    waylay_grid_fill(grid, self->anchor, cell, stroke->ground);
  else
    waylay_paint_line(grid, self->anchor, cell, stroke->size, stroke->ground);
  if (stroke->tool == WAYLAY_TOOL_BRUSH)
    self->anchor = cell;

  spare_pieces(self, grid);
  waylay_document_end_edit(self->document);
  announce(self);
}

void
waylay_editor_end(WaylayEditor *self)
{
  if (!waylay_editor_is_drawing(self))
    return;
  waylay_undo_push(self->undo, self->before, present_grid(self));
  g_clear_pointer(&self->before, waylay_grid_unref);
  announce(self);
}

void
waylay_editor_abandon(WaylayEditor *self)
{
  if (!waylay_editor_is_drawing(self))
    return;
  copy_cells(waylay_document_begin_edit(self->document), self->before);
  waylay_document_end_edit(self->document);
  waylay_editor_end(self);
}

/* A fill may have millions of cells to visit, so it is done on a copy in the background. */
typedef struct {
  WaylayGrid *grid;
  WaylayCell seed;
  guint8 ground;
} Fill;

static void
fill_free(gpointer data)
{
  waylay_grid_unref(((Fill *)data)->grid);
  g_free(data);
}

static void
fill_copy(gpointer data, G_GNUC_UNUSED GCancellable *cancellable)
{
  Fill *fill = data;

  waylay_grid_unshare(&fill->grid);
  waylay_paint_fill(fill->grid, fill->seed, fill->ground);
}

static void
on_filled(gpointer owner, gpointer data)
{
  WaylayEditor *self = owner;
  g_autoptr(WaylayScenario) level = waylay_scenario_copy(waylay_document_get_level(self->document));
  const Fill *fill = data;

  self->before = waylay_grid_ref(level->grid);
  spare_pieces(self, fill->grid);
  waylay_scenario_set_grid(level, fill->grid);
  waylay_document_set_level(self->document, level);
  waylay_editor_end(self);
}

void
waylay_editor_begin(WaylayEditor *self, WaylayCell cell, gboolean erasing)
{
  static const WaylayJobType fill_type = {fill_copy, on_filled, fill_free};

  if (waylay_editor_is_busy(self))
    return;
  waylay_editor_end(self);
  waylay_messages_clear(self->messages);
  self->stroke = self->brush;
  if (erasing)
    self->stroke.ground = WAYLAY_FLOOR;

  if (self->stroke.tool == WAYLAY_TOOL_FILL) {
    const Fill fill = {waylay_grid_ref(present_grid(self)), cell, self->stroke.ground};

    waylay_worker_submit(self->filler, &fill_type, g_memdup2(&fill, sizeof fill));
    waylay_model_changed(self);
    return;
  }
  self->before = waylay_grid_ref(present_grid(self));
  self->anchor = cell;
  waylay_editor_drag(self, cell);
}

gboolean
waylay_editor_is_drawing(WaylayEditor *self)
{
  return self->before != NULL;
}

gboolean
waylay_editor_is_busy(WaylayEditor *self)
{
  return waylay_worker_is_busy(self->filler);
}

gboolean
waylay_editor_can_go(WaylayEditor *self, gboolean forward)
{
  return !waylay_editor_is_drawing(self) && !waylay_editor_is_busy(self) &&
         waylay_undo_can_go(self->undo, forward);
}

void
waylay_editor_go(WaylayEditor *self, gboolean forward)
{
  if (!waylay_editor_can_go(self, forward))
    return;
  waylay_messages_clear(self->messages);
  waylay_undo_go(self->undo, forward, waylay_document_begin_edit(self->document));
  waylay_document_end_edit(self->document);
  announce(self);
}
