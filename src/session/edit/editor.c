#include "session/edit/editor.h"

#include <glib/gi18n.h>
#include <math.h>

struct _WaylayEditor {
  WaylayModel parent_instance;
  WaylayDocument *document;
  WaylayMessages *messages;
  WaylaySelection *selection;
  WaylayWorker *worker;
  WaylayBrush brush;
  gboolean is_committing;

  WaylayDrag *drag;
  WaylayScenario *before_drag;
  gboolean is_drags_turn; /* one of its functions is running, or it is a hold and has none */
};

G_DEFINE_FINAL_TYPE(WaylayEditor, waylay_editor, WAYLAY_TYPE_MODEL)

static void
waylay_editor_finalize(GObject *object)
{
  WaylayEditor *self = WAYLAY_EDITOR(object);

  waylay_worker_free(self->worker);
  g_free(self->drag);
  g_clear_pointer(&self->before_drag, waylay_scenario_free);
  g_object_unref(self->selection);
  g_object_unref(self->messages);
  g_object_unref(self->document);
  G_OBJECT_CLASS(waylay_editor_parent_class)->finalize(object);
}

static void
waylay_editor_class_init(WaylayEditorClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_editor_finalize;
  waylay_model_class_add_signal(klass, "released");
}

static void
waylay_editor_init(WaylayEditor *self)
{
  self->brush = (WaylayBrush){.tool = WAYLAY_TOOL_BRUSH, .ground = WAYLAY_WALL, .size = 1};
  self->worker = waylay_worker_new(self);
}

static void
end_drag(WaylayEditor *self)
{
  if (self->drag == NULL)
    return;
  g_clear_pointer(&self->drag, g_free);
  g_clear_pointer(&self->before_drag, waylay_scenario_free);
  g_signal_emit_by_name(self, "released");
  waylay_model_changed(self);
}

static void
finish_drag(WaylayEditor *self)
{
  waylay_document_finish(self->document, self);
  end_drag(self);
}

/* After an undo or a reload, going on from an older draft would take that change back. */
static void
on_edited(WaylayEditor *self)
{
  waylay_worker_cancel(self->worker);
  if (!self->is_committing)
    end_drag(self);
}

WaylayEditor *
waylay_editor_new(WaylayDocument *document, WaylayMessages *messages)
{
  WaylayEditor *self = g_object_new(WAYLAY_TYPE_EDITOR, NULL);

  self->document = g_object_ref(document);
  self->messages = g_object_ref(messages);
  self->selection = waylay_selection_new(document);
  waylay_model_observe(self->selection, self, G_CALLBACK(waylay_model_changed));
  g_signal_connect_object(document, "replaced", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "edited", G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
  return self;
}

WaylayDocument *
waylay_editor_get_document(WaylayEditor *self)
{
  return self->document;
}

WaylayMessages *
waylay_editor_get_messages(WaylayEditor *self)
{
  return self->messages;
}

WaylaySelection *
waylay_editor_get_selection(WaylayEditor *self)
{
  return self->selection;
}

const WaylayLevel *
waylay_editor_get_level(WaylayEditor *self)
{
  return waylay_document_get_level(self->document);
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

void
waylay_editor_set_tool(WaylayEditor *self, WaylayTool tool)
{
  self->brush.tool = tool;
  waylay_model_changed(self);
}

WaylayScenario *
waylay_editor_draft(WaylayEditor *self)
{
  /* It is not dropped, since a band or a crop would change what the caller is working on. */
  if (self->drag != NULL && !self->is_drags_turn)
    finish_drag(self);
  return waylay_scenario_copy(self->drag != NULL ? self->before_drag
                                                 : waylay_document_get_scenario(self->document));
}

WaylayScenario *
waylay_editor_borrow(WaylayEditor *self)
{
  g_assert(self->drag != NULL);

  return waylay_document_lend(self->document, self);
}

void
waylay_editor_commit(WaylayEditor *self, const WaylayScenario *draft, const char *label)
{
  self->is_committing = TRUE;
  if (self->drag != NULL) {
    waylay_document_merge(self->document, draft, label, self);
  } else {
    waylay_messages_clear(self->messages);
    waylay_document_apply(self->document, draft, label);
  }
  self->is_committing = FALSE;
}

gboolean
waylay_editor_refuse(WaylayEditor *self, const WaylayCell *cell, const GError *error)
{
  g_autofree char *text = g_strdup_printf(_("Nothing changed: %s."), error->message);

  if (cell != NULL)
    waylay_messages_refuse(self->messages, *cell, "%s", text);
  else
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR, "%s", text);
  return FALSE;
}

void
waylay_editor_submit(WaylayEditor *self, const WaylayJobType *type, gpointer job)
{
  waylay_worker_submit(self->worker, type, job);
  waylay_model_changed(self);
}

gboolean
waylay_editor_is_busy(WaylayEditor *self)
{
  return waylay_worker_is_busy(self->worker);
}

void
waylay_editor_grab(WaylayEditor *self, const WaylayDrag *drag, gsize size)
{
  waylay_editor_release(self);
  waylay_messages_clear(self->messages);
  self->before_drag = waylay_editor_draft(self);
  self->drag = g_memdup2(drag, size);
  self->drag->cell = drag->anchor;
  self->drag->point = waylay_cell_centre(drag->anchor);
  self->is_drags_turn = TRUE;
  if (drag->start != NULL && !drag->start(self, drag->anchor))
    waylay_editor_abandon(self);
  self->is_drags_turn = drag->move == NULL && drag->drop == NULL;
  waylay_model_changed(self);
}

void
waylay_editor_hold(WaylayEditor *self)
{
  if (self->drag == NULL)
    waylay_editor_grab(self, &(WaylayDrag){0}, sizeof(WaylayDrag));
}

static void
give_turn(WaylayEditor *self, void (*function)(WaylayEditor *, WaylayDrag *))
{
  if (function == NULL)
    return;
  self->is_drags_turn = TRUE;
  function(self, self->drag);
  self->is_drags_turn = FALSE;
}

void
waylay_editor_drag(WaylayEditor *self, WaylayPoint point)
{
  WaylayDrag *drag = self->drag;

  if (drag == NULL)
    return;
  drag->point = point;
  drag->cell = (WaylayCell){(int)floor(point.x + 0.5), (int)floor(point.y + 0.5)};
  give_turn(self, drag->move);
  waylay_model_changed(self);
}

void
waylay_editor_release(WaylayEditor *self)
{
  if (self->drag != NULL)
    give_turn(self, self->drag->drop);
  finish_drag(self);
}

void
waylay_editor_abandon(WaylayEditor *self)
{
  waylay_document_abandon(self->document, self);
  end_drag(self);
}

gboolean
waylay_editor_is_dragging(WaylayEditor *self)
{
  return self->drag != NULL;
}

const WaylayDrag *
waylay_editor_get_drag(WaylayEditor *self)
{
  return self->drag;
}
