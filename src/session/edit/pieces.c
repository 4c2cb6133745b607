#include "session/edit/pieces.h"

#include "core/notices.h"
#include "core/rescue.h"
#include "session/edit/arrange.h"

#include <glib/gi18n.h>

#define NEW_ENEMY_GAP 4

/* A guard from the palette has a cone, so that aiming it shows. */
#define NEW_GUARD_VIEW 90

typedef struct {
  WaylayDrag drag;
  gboolean with_routes;
  WaylayCell last;
} Carry;

char *
waylay_name_pieces(const WaylayLevel *level, const GArray *ids)
{
  if (ids->len == 1)
    return waylay_level_name(level, g_array_index(ids, WaylayId, 0));
  return g_strdup_printf(ngettext("%u piece", "%u pieces", ids->len), ids->len);
}

static const GArray *
selected_ids(WaylayEditor *self)
{
  return waylay_selection_get_ids(waylay_editor_get_selection(self));
}

static gboolean
check_cell(WaylayEditor *self, WaylayCell cell)
{
  g_autoptr(GError) error = NULL;

  return waylay_grid_check_cell(waylay_editor_get_level(self)->grid, cell, &error) ||
         waylay_editor_refuse(self, &cell, error);
}

gboolean
waylay_editor_move_piece(WaylayEditor *self, WaylayId id, WaylayCell cell)
{
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);
  g_autofree char *name = waylay_level_name(draft->level, id);
  g_autofree char *label = g_strdup_printf(_("Move %s"), name);

  if (!check_cell(self, cell))
    return FALSE;
  waylay_arrange_move(waylay_scenario_edit_level(draft), id, cell);
  waylay_editor_commit(self, draft, label);
  waylay_selection_set(waylay_editor_get_selection(self), id);
  return TRUE;
}

/* Adds a piece of @type to @draft, like @model but for its route, unless that is NULL. */
static WaylayEntity *
add_piece(WaylayEditor *self, WaylayScenario *draft, WaylayEntityType type,
          const WaylayEntity *model, WaylayCell cell)
{
  WaylayLevel *level = waylay_scenario_edit_level(draft);
  g_autoptr(GError) error = NULL;
  WaylayEntity *piece;

  if (!check_cell(self, cell))
    return NULL;
  piece = model != NULL ? waylay_level_add_like(level, model, &error)
                        : waylay_level_add(level, type, cell, &error);
  if (piece == NULL) {
    waylay_editor_refuse(self, &cell, error);
    return NULL;
  }
  piece->cell = cell;
  waylay_entity_set_route(piece, NULL);
  return piece;
}

static gboolean
commit_added(WaylayEditor *self, const WaylayScenario *draft, WaylayId id)
{
  g_autofree char *name = waylay_level_name(draft->level, id);
  g_autofree char *label = g_strdup_printf(_("Add %s"), name);

  waylay_editor_commit(self, draft, label);
  waylay_selection_set(waylay_editor_get_selection(self), id);
  return TRUE;
}

/* A door that is placed after a key is that key's, and the other way round. */
static const char *
choose_lock(const WaylayLevel *level, const WaylayEntity *selected)
{
  if (selected != NULL && selected->lock != NULL)
    return selected->lock;
  if (level->n_keys > 0)
    return level->keys[level->n_keys - 1].lock;
  return level->n_doors > 0 ? level->doors[level->n_doors - 1].lock : WAYLAY_DEFAULT_LOCK;
}

gboolean
waylay_editor_place_piece(WaylayEditor *self, WaylayCell cell)
{
  const WaylayBrush brush = waylay_editor_get_brush(self);
  const WaylayEntity *selected = waylay_selection_get_sole(waylay_editor_get_selection(self));
  const gboolean is_alike = selected != NULL && waylay_id_type(selected->id) == brush.piece &&
                            (brush.piece != WAYLAY_ENTITY_ENEMY || selected->kind == brush.kind);
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);
  WaylayEntity *piece;

  if (brush.piece < WAYLAY_ENTITY_ENEMY)
    return waylay_editor_move_piece(self, WAYLAY_ID(brush.piece, 1), cell);
  piece = add_piece(self, draft, brush.piece, is_alike ? selected : NULL, cell);
  if (piece == NULL)
    return FALSE;
  if (piece->lock != NULL)
    waylay_entity_set_lock(piece, choose_lock(waylay_editor_get_level(self), selected));
  if (brush.piece == WAYLAY_ENTITY_ENEMY && !is_alike) {
    piece->kind = brush.kind;
    if (waylay_entity_has_trait(piece, WAYLAY_TRAIT_SEES))
      piece->view = NEW_GUARD_VIEW;
  }
  return commit_added(self, draft, piece->id);
}

gboolean
waylay_editor_add_enemy(WaylayEditor *self, const WaylayCell *cell)
{
  const WaylayLevel *level = waylay_editor_get_level(self);
  const WaylayGrid *grid = level->grid;
  const WaylayEntity *model =
      waylay_level_find(level, waylay_selection_get_enemy(waylay_editor_get_selection(self)));
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);
  g_autoptr(GError) error = NULL;
  WaylayCell room = {grid->width / 2, grid->height / 2};
  const WaylayEntity *enemy;

  if (model != NULL)
    room = (WaylayCell){model->cell.x,
                        (model->cell.y + MAX(NEW_ENEMY_GAP, grid->height / 16)) % grid->height};
  if (cell == NULL && !waylay_arrange_find_room(level, room, &room, &error))
    return waylay_editor_refuse(self, NULL, error);
  enemy = add_piece(self, draft, WAYLAY_ENTITY_ENEMY, model, cell != NULL ? *cell : room);
  return enemy != NULL && commit_added(self, draft, enemy->id);
}

static void
remove_pieces(WaylayEditor *self, const GArray *ids)
{
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);
  g_autofree char *name = waylay_name_pieces(draft->level, ids);
  g_autofree char *label = g_strdup_printf(_("Remove %s"), name);

  for (guint i = 0; i < ids->len; i++)
    waylay_level_remove(waylay_scenario_edit_level(draft), g_array_index(ids, WaylayId, i));
  waylay_editor_commit(self, draft, label);
}

void
waylay_editor_remove_enemy(WaylayEditor *self)
{
  WaylaySelection *selection = waylay_editor_get_selection(self);
  const WaylayId id = waylay_selection_get_enemy(selection);
  const int position = waylay_level_enemy_index(waylay_editor_get_level(self), id);
  g_autoptr(GArray) ids = waylay_ids_new();
  const WaylayLevel *level;

  if (id == WAYLAY_NO_ID)
    return;
  waylay_editor_release(self);
  remove_pieces(self, g_array_append_val(ids, id));
  level = waylay_editor_get_level(self);
  if (level->n_enemies > 0)
    waylay_selection_set(selection, level->enemies[MIN((guint)position, level->n_enemies - 1)].id);
}

/* The selection without the hero and the target. If that leaves nothing, it says so. */
static GArray *
list_dispensable(WaylayEditor *self)
{
  const GArray *ids = selected_ids(self);
  GArray *dispensable = waylay_ids_new();

  for (guint i = 0; i < ids->len; i++)
    if (waylay_id_type(g_array_index(ids, WaylayId, i)) >= WAYLAY_ENTITY_ENEMY)
      g_array_append_val(dispensable, g_array_index(ids, WaylayId, i));
  if (dispensable->len == 0 && ids->len > 0)
    waylay_messages_say(waylay_editor_get_messages(self), WAYLAY_MESSAGE_ERROR,
                        _("A level always has one hero and one target."));
  return dispensable;
}

void
waylay_editor_delete_pieces(WaylayEditor *self)
{
  g_autoptr(GArray) ids = list_dispensable(self);

  if (ids->len > 0)
    remove_pieces(self, ids);
}

void
waylay_editor_duplicate_pieces(WaylayEditor *self, const WaylayCell *cell)
{
  g_autoptr(GArray) ids = list_dispensable(self);
  g_autoptr(GArray) copies = waylay_ids_new();
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);
  g_autofree char *name = waylay_name_pieces(draft->level, ids);
  g_autofree char *label = g_strdup_printf(_("Duplicate %s"), name);
  g_autoptr(GError) error = NULL;
  WaylayCell offset = {1, 1};

  if (ids->len == 0)
    return;
  if (cell != NULL) {
    const WaylayCell from = waylay_level_find(draft->level, g_array_index(ids, WaylayId, 0))->cell;

    offset = (WaylayCell){cell->x - from.x, cell->y - from.y};
  }
  if (!waylay_arrange_duplicate(waylay_scenario_edit_level(draft), ids, offset, copies, &error)) {
    waylay_editor_refuse(self, NULL, error);
    return;
  }
  waylay_editor_commit(self, draft, label);
  waylay_selection_set_all(waylay_editor_get_selection(self), copies);
}

/* The draft with the selection where @carry has it, or NULL and the @obstacle that is in the way.
 */
static WaylayScenario *
draft_carried(WaylayEditor *self, const Carry *carry, WaylayCell *obstacle)
{
  const GArray *ids = selected_ids(self);
  const WaylayCell offset = {carry->drag.cell.x - carry->drag.anchor.x,
                             carry->drag.cell.y - carry->drag.anchor.y};
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);
  WaylayLevel *level = waylay_scenario_edit_level(draft);

  for (guint i = 0; i < ids->len; i++) {
    const WaylayEntity *piece = waylay_level_find(level, g_array_index(ids, WaylayId, i));

    *obstacle = (WaylayCell){piece->cell.x + offset.x, piece->cell.y + offset.y};
    if (!waylay_grid_is_free(level->grid, *obstacle))
      return NULL;
    if (carry->with_routes || ids->len > 1)
      waylay_arrange_shift(level, piece->id, offset);
    else
      waylay_arrange_move(level, piece->id, *obstacle);
  }
  return g_steal_pointer(&draft);
}

/* Pieces that are carried over a wall wait for the far side. */
static void
move_carry(WaylayEditor *self, WaylayDrag *drag)
{
  Carry *carry = (Carry *)drag;
  g_autofree char *name = waylay_name_pieces(waylay_editor_get_level(self), selected_ids(self));
  g_autofree char *label = g_strdup_printf(_("Move %s"), name);
  g_autoptr(GPtrArray) notices = waylay_notices_new();
  g_autoptr(WaylayScenario) draft = NULL;
  WaylayCell obstacle = drag->cell;

  if (waylay_cell_equal(drag->cell, carry->last))
    return;
  draft = draft_carried(self, carry, &obstacle);
  if (draft == NULL)
    return;
  carry->last = drag->cell;
  waylay_rescue(waylay_scenario_edit_level(draft), notices);
  waylay_editor_commit(self, draft, label);
  waylay_messages_say_all(waylay_editor_get_messages(self), WAYLAY_MESSAGE_NOTICE, notices);
}

static void
drop_carry(WaylayEditor *self, WaylayDrag *drag)
{
  WaylayCell obstacle = drag->cell;
  g_autoptr(WaylayScenario) draft = draft_carried(self, (Carry *)drag, &obstacle);
  g_autoptr(GError) error = NULL;

  if (draft == NULL &&
      !waylay_grid_check_cell(waylay_editor_get_level(self)->grid, obstacle, &error))
    waylay_messages_refuse(waylay_editor_get_messages(self), obstacle, _("Stopped short: %s."),
                           error->message);
}

void
waylay_editor_begin_carry(WaylayEditor *self, WaylayCell anchor, gboolean with_routes)
{
  const Carry carry = {
      {.move = move_carry, .drop = drop_carry, .anchor = anchor}, with_routes, anchor};

  waylay_editor_grab(self, &carry.drag, sizeof carry);
}

gboolean
waylay_editor_reframe(WaylayEditor *self, WaylayCell corner, int width, int height,
                      const char *label)
{
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);
  g_autoptr(GPtrArray) notices = waylay_notices_new();
  g_autoptr(GError) error = NULL;

  if (!waylay_arrange_reframe(waylay_scenario_edit_level(draft), corner, width, height, notices,
                              &error))
    return waylay_editor_refuse(self, NULL, error);
  waylay_editor_commit(self, draft, label);
  waylay_messages_say_all(waylay_editor_get_messages(self), WAYLAY_MESSAGE_NOTICE, notices);
  return TRUE;
}
