#include "session/edit/stops.h"

#include "core/error.h"

#include <glib/gi18n.h>

/* A route that can be changed. */
typedef struct {
  guint length;
  WaylayStop stops[WAYLAY_MAX_STOPS];
} Stops;

typedef struct {
  WaylayDrag drag;
  int after; /* the stop that a new one follows */
} NewStop;

static Stops
read_stops(const WaylayEntity *entity)
{
  Stops list = {.length = entity->route != NULL ? entity->route->n_stops : 0};

  for (guint i = 0; i < list.length; i++)
    list.stops[i] = entity->route->stops[i];
  return list;
}

static void
write_stops(WaylayEntity *entity, const Stops *list)
{
  g_autoptr(WaylayRoute) route = waylay_route_new(list->stops, list->length);

  waylay_entity_set_route(entity, route);
}

const WaylayEntity *
waylay_editor_get_walker(WaylayEditor *self)
{
  const WaylayEntity *sole = waylay_selection_get_sole(waylay_editor_get_selection(self));

  return sole != NULL && waylay_entity_has_trait(sole, WAYLAY_TRAIT_WALKS) ? sole : NULL;
}

static int
selected_stop(WaylayEditor *self)
{
  return waylay_selection_get_stop(waylay_editor_get_selection(self));
}

static WaylayEntity *
edit_walker(WaylayEditor *self, WaylayScenario *draft)
{
  return waylay_level_edit(waylay_scenario_edit_level(draft), waylay_editor_get_walker(self)->id);
}

static gboolean
insert_stop(WaylayEditor *self, int after, WaylayCell cell, GError **error)
{
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);
  WaylayEntity *walker = edit_walker(self, draft);
  Stops list = read_stops(walker);
  guint position;

  if (!waylay_grid_check_cell(draft->level->grid, cell, error))
    return FALSE;
  if (list.length == WAYLAY_MAX_STOPS)
    return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE, _("a route has at most %d stops"),
                       WAYLAY_MAX_STOPS);
  if (list.length == 0 && !waylay_cell_equal(cell, walker->cell))
    list.stops[list.length++] = (WaylayStop){walker->cell, 0, WAYLAY_NO_FACING};

  position = after != WAYLAY_NO_STOP ? (guint)after + 1 : list.length;
  for (guint i = list.length++; i > position; i--)
    list.stops[i] = list.stops[i - 1];
  list.stops[position] = (WaylayStop){cell, 0, WAYLAY_NO_FACING};
  write_stops(walker, &list);
  waylay_editor_commit(self, draft, _("Add Stop"));
  waylay_selection_set_stop(waylay_editor_get_selection(self), (int)position);
  return TRUE;
}

gboolean
waylay_editor_add_stop(WaylayEditor *self, WaylayCell cell)
{
  g_autoptr(GError) error = NULL;

  if (waylay_editor_get_walker(self) == NULL)
    return FALSE;
  return insert_stop(self, selected_stop(self), cell, &error) ||
         waylay_editor_refuse(self, &cell, error);
}

static void
move_new_stop(WaylayEditor *self, WaylayDrag *drag)
{
  if (waylay_editor_get_walker(self) != NULL)
    insert_stop(self, ((NewStop *)drag)->after, drag->cell, NULL);
}

void
waylay_editor_begin_new_stop(WaylayEditor *self, WaylayCell cell)
{
  const NewStop new_stop = {
      {.start = waylay_editor_add_stop, .move = move_new_stop, .anchor = cell},
      selected_stop(self)};

  waylay_editor_grab(self, &new_stop.drag, sizeof new_stop);
}

static void
move_stop(WaylayEditor *self, WaylayDrag *drag)
{
  const int position = selected_stop(self);
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);
  WaylayEntity *walker;
  Stops list;

  if (position == WAYLAY_NO_STOP || !waylay_grid_is_free(draft->level->grid, drag->cell))
    return;
  walker = edit_walker(self, draft);
  list = read_stops(walker);
  if (position == 0 && waylay_cell_equal(list.stops[0].cell, walker->cell))
    walker->cell = drag->cell;
  list.stops[position].cell = drag->cell;
  write_stops(walker, &list);
  waylay_editor_commit(self, draft, _("Move Stop"));
}

static void
drop_stop(WaylayEditor *self, WaylayDrag *drag)
{
  g_autoptr(GError) error = NULL;

  if (!waylay_grid_check_cell(waylay_editor_get_level(self)->grid, drag->cell, &error))
    waylay_messages_refuse(waylay_editor_get_messages(self), drag->cell, _("Stopped short: %s."),
                           error->message);
}

void
waylay_editor_begin_moving_stop(WaylayEditor *self)
{
  const int position = selected_stop(self);
  WaylayDrag drag = {.move = move_stop, .drop = drop_stop};

  if (position == WAYLAY_NO_STOP)
    return;
  drag.anchor = waylay_editor_get_walker(self)->route->stops[position].cell;
  waylay_editor_grab(self, &drag, sizeof drag);
}

void
waylay_editor_delete_stop(WaylayEditor *self)
{
  const int position = selected_stop(self);
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);
  Stops list;

  if (position == WAYLAY_NO_STOP)
    return;
  list = read_stops(waylay_editor_get_walker(self));
  list.length--;
  for (guint i = (guint)position; i < list.length; i++)
    list.stops[i] = list.stops[i + 1];
  write_stops(edit_walker(self, draft), &list);
  waylay_editor_commit(self, draft, _("Remove Stop"));
  waylay_selection_set_stop(waylay_editor_get_selection(self), MAX(position - 1, 0));
}

int
waylay_editor_get_aimed_stop(WaylayEditor *self)
{
  const WaylayEntity *walker = waylay_editor_get_walker(self);

  if (selected_stop(self) != WAYLAY_NO_STOP || walker == NULL || walker->route == NULL)
    return selected_stop(self);
  return waylay_cell_equal(walker->route->stops[0].cell, walker->cell) ? 0 : WAYLAY_NO_STOP;
}

void
waylay_editor_set_pause(WaylayEditor *self, int pause)
{
  const int position = waylay_editor_get_aimed_stop(self);
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);
  WaylayEntity *walker;
  Stops list;

  if (position == WAYLAY_NO_STOP)
    return;
  walker = edit_walker(self, draft);
  list = read_stops(walker);
  list.stops[position].pause = CLAMP(pause, 0, WAYLAY_MAX_PAUSE);
  if (pause <= 0)
    list.stops[position].facing = WAYLAY_NO_FACING;
  write_stops(walker, &list);
  waylay_editor_commit(self, draft, _("Set Pause"));
}

WaylayHeading
waylay_heading_toward(WaylayDirection direction, WaylayHeading present)
{
  const WaylayCell origin = {0, 0};
  const WaylayCell wanted = waylay_cell_step(origin, direction);
  const WaylayCell ahead = waylay_cell_step(origin, waylay_heading_direction(present));

  if (wanted.x * ahead.x + wanted.y * ahead.y > 0)
    return present;
  if (wanted.x != 0)
    return wanted.x > 0 ? WAYLAY_HEADING_EAST : WAYLAY_HEADING_WEST;
  return wanted.y > 0 ? WAYLAY_HEADING_SOUTH : WAYLAY_HEADING_NORTH;
}

void
waylay_entity_face_at_stop(WaylayEntity *entity, int position, WaylayDirection facing)
{
  Stops list = read_stops(entity);
  WaylayStop *stop = &list.stops[position];

  stop->facing = facing;
  if (facing != WAYLAY_NO_FACING && stop->pause == 0)
    stop->pause = WAYLAY_PAUSE_FOR_FACING;
  /* At tick 0 it looks along its heading, which should not be some other way. */
  if (facing != WAYLAY_NO_FACING && position == 0 && waylay_cell_equal(stop->cell, entity->cell))
    entity->heading = waylay_heading_toward(facing, entity->heading);
  write_stops(entity, &list);
}

void
waylay_editor_set_facing(WaylayEditor *self, WaylayDirection facing)
{
  const int position = waylay_editor_get_aimed_stop(self);
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);

  if (position == WAYLAY_NO_STOP)
    return;
  waylay_entity_face_at_stop(edit_walker(self, draft), position, facing);
  waylay_editor_commit(self, draft, _("Set Facing"));
}
