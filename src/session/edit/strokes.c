#include "session/edit/strokes.h"

#include "session/edit/paint.h"

#include <glib/gi18n.h>

/* A larger fill would stall a frame, so it is done in the background. */
#define MAX_CELLS_TO_FILL_AT_ONCE ((gsize)512 * 512)

typedef struct {
  WaylayDrag drag;
  WaylayBrush brush;
  WaylayCell last; /* where it last painted to */
  gboolean has_painted;
} Stroke;

typedef struct {
  WaylayGrid *grid;
  WaylayCell seed;
  guint8 ground;
} Fill;

static gboolean
uncover(WaylayGrid *grid, const WaylayGrid *before, WaylayCell cell)
{
  if (waylay_grid_is_free(grid, cell))
    return FALSE;
  waylay_grid_set(grid, cell, waylay_grid_get(before, cell));
  return TRUE;
}

/* Takes away the @ground that was just painted over any piece or stop. Returns the words for the
 * first of them, whose cell goes in @spared; or NULL. */
static char *
spare_pieces(WaylayLevel *level, const WaylayGrid *before, guint8 ground, WaylayCell *spared)
{
  const WaylayEntity *owner = NULL;
  g_autofree char *name = NULL;

  for (const WaylayEntity *piece = level->entities; piece < level->entities + level->n_entities;
       piece++) {
    const guint n_stops = piece->route != NULL ? piece->route->n_stops : 0;

    for (guint i = 0; i <= n_stops; i++) {
      const WaylayCell cell = i == 0 ? piece->cell : piece->route->stops[i - 1].cell;

      if (uncover(level->grid, before, cell) && owner == NULL) {
        owner = piece;
        *spared = cell;
      }
    }
  }
  if (owner == NULL)
    return NULL;
  name = waylay_level_name(level, owner->id);
  if (!waylay_cell_equal(*spared, owner->cell))
    return g_strdup_printf(_("%s has a stop on (%d, %d), so that cell was left free."), name,
                           spared->x, spared->y);
  return g_strdup_printf(ground == WAYLAY_WALL
                             ? _("%s stands on (%d, %d), so no wall was painted there.")
                             : _("%s stands on (%d, %d), so no water was painted there."),
                         name, spared->x, spared->y);
}

static void
commit_paint(WaylayEditor *self, WaylayScenario *draft, const WaylayGrid *before, guint8 ground)
{
  g_autofree char *label = g_strdup_printf(_("Paint %s"), _(waylay_grounds[ground].title));
  WaylayCell spared = {0, 0};
  g_autofree char *refusal =
      spare_pieces(waylay_scenario_edit_level(draft), before, ground, &spared);

  waylay_editor_commit(self, draft, label);
  if (refusal != NULL)
    waylay_messages_refuse(waylay_editor_get_messages(self), spared, "%s", refusal);
}

/* Takes back the line or rectangle as it was last shown. */
static void
restore_rows(WaylayGrid *grid, const WaylayGrid *before, const Stroke *stroke)
{
  const int top = MIN(stroke->drag.anchor.y, stroke->last.y) - stroke->brush.size;
  const int bottom = MAX(stroke->drag.anchor.y, stroke->last.y) + stroke->brush.size;

  for (int y = MAX(top, 0); y <= MIN(bottom, grid->height - 1); y++)
    memcpy(waylay_grid_row(grid, y), waylay_grid_row(before, y), (gsize)grid->width);
}

static void
move_stroke(WaylayEditor *self, WaylayDrag *drag)
{
  Stroke *stroke = (Stroke *)drag;
  const WaylayBrush brush = stroke->brush;
  const gboolean is_shape = brush.tool != WAYLAY_TOOL_BRUSH;
  g_autoptr(WaylayScenario) before = waylay_editor_draft(self);
  WaylayScenario *draft;
  WaylayGrid *grid;

  if (stroke->has_painted && waylay_cell_equal(drag->cell, stroke->last))
    return;
  draft = waylay_editor_borrow(self);
  grid = waylay_level_edit_grid(waylay_scenario_edit_level(draft));
  if (is_shape)
    restore_rows(grid, before->level->grid, stroke);

  if (brush.tool == WAYLAY_TOOL_RECTANGLE)
    waylay_grid_fill(grid, drag->anchor, drag->cell, brush.ground);
  else
    waylay_paint_line(grid, is_shape ? drag->anchor : stroke->last, drag->cell, brush.size,
                      brush.ground);
  stroke->last = drag->cell;
  stroke->has_painted = TRUE;
  commit_paint(self, draft, before->level->grid, brush.ground);
}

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
on_filled(gpointer self, gpointer data)
{
  const Fill *fill = data;
  g_autoptr(WaylayScenario) draft = NULL;

  waylay_editor_release(self);
  draft = waylay_editor_draft(self);
  waylay_level_set_grid(waylay_scenario_edit_level(draft), fill->grid);
  commit_paint(self, draft, waylay_editor_get_level(self)->grid, fill->ground);
  waylay_model_changed(self);
}

static void
begin_fill(WaylayEditor *self, WaylayCell seed, guint8 ground)
{
  static const WaylayJobType type = {fill_copy, on_filled, fill_free};
  Fill *fill = g_new(Fill, 1);

  *fill = (Fill){waylay_grid_ref(waylay_editor_get_level(self)->grid), seed, ground};
  if (waylay_grid_n_indices(fill->grid) > MAX_CELLS_TO_FILL_AT_ONCE) {
    waylay_editor_submit(self, &type, fill);
    return;
  }
  fill_copy(fill, NULL);
  on_filled(self, fill);
  fill_free(fill);
}

void
waylay_editor_begin_stroke(WaylayEditor *self, WaylayBrush brush, WaylayCell cell)
{
  const Stroke stroke = {{.move = move_stroke, .anchor = cell}, brush, .last = cell};

  if (brush.tool == WAYLAY_TOOL_FILL) {
    begin_fill(self, cell, brush.ground);
  } else {
    waylay_editor_grab(self, &stroke.drag, sizeof stroke);
    waylay_editor_drag(self, waylay_cell_centre(cell));
  }
}
