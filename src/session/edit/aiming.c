#include "session/edit/aiming.h"

#include "session/edit/pieces.h"
#include "session/edit/stops.h"

#include <glib/gi18n.h>
#include <math.h>

#define VIEW_NOTCH 5

/* Nearer than this, in cells, a pointer that shakes would spin the enemy round. */
#define DEAD_ZONE 0.75

typedef struct {
  WaylayDrag drag;
  WaylayHandle handle;
  WaylayEye eye;
  int stop;        /* whose facing it sets, or WAYLAY_NO_STOP for the heading */
  gboolean is_new; /* the enemy was placed by this same drag */
} Aim;

static WaylayDirection
nearest_direction(double dx, double dy)
{
  const double angle = round(atan2(dy, dx) / G_PI_4) * G_PI_4;

  return waylay_direction_between((WaylayCell){0, 0},
                                  (WaylayCell){(int)lround(cos(angle)), (int)lround(sin(angle))});
}

/* The path that @walker takes along its route, or NULL until that is known. */
static const GArray *
find_round(const WaylayEntity *walker, const WaylayOverlays *overlays)
{
  const int number =
      overlays != NULL ? waylay_level_enemy_index(overlays->rules->level, walker->id) : -1;

  if (number < 0 || !waylay_entity_equal(walker, &overlays->rules->level->enemies[number]))
    return NULL;
  return overlays->rounds->pdata[number];
}

/* How far along @round its owner gets to stop @position: the round's length if it never does. */
static guint
find_arrival(const GArray *round, const WaylayRoute *route, guint position)
{
  guint step = 0;

  for (guint i = 0; i <= position; i++)
    while (step < round->len &&
           !waylay_cell_equal(g_array_index(round, WaylayCell, step), route->stops[i].cell))
      step++;
  return step;
}

static int
find_unreached(const GArray *round, const WaylayRoute *route)
{
  for (guint i = 0; round != NULL && i < route->n_stops; i++)
    if (find_arrival(round, route, i) == round->len)
      return (int)i;
  return WAYLAY_NO_STOP;
}

/* At a stop with no facing of its own, it looks on the way that it came. */
static WaylayDirection
facing_at(const WaylayEntity *walker, int position, const GArray *round)
{
  const WaylayStop *stop = &walker->route->stops[position];
  const guint arrival = round != NULL ? find_arrival(round, walker->route, (guint)position) : 0;

  if (stop->facing != WAYLAY_NO_FACING)
    return stop->facing;
  if (arrival == 0 || arrival == round->len)
    return waylay_heading_direction(walker->heading);
  return waylay_direction_between(g_array_index(round, WaylayCell, arrival - 1), stop->cell);
}

int
waylay_find_unreached_stop(const WaylayEntity *enemy, const WaylayOverlays *overlays)
{
  return find_unreached(find_round(enemy, overlays), enemy->route);
}

WaylayHandles
waylay_editor_get_handles(WaylayEditor *self, const WaylayOverlays *overlays)
{
  const WaylayEntity *walker = waylay_editor_get_walker(self);
  WaylayHandles handles = {.walker = walker};
  WaylayEye *eye = &handles.eye;
  int position;

  if (walker == NULL)
    return handles;
  handles.stop = waylay_selection_get_stop(waylay_editor_get_selection(self));
  *eye = (WaylayEye){walker->cell, waylay_heading_direction(walker->heading), walker->sight,
                     walker->view};
  handles.has_cone = waylay_entity_has_trait(walker, WAYLAY_TRAIT_SEES);
  position = waylay_editor_get_aimed_stop(self);
  if (position != WAYLAY_NO_STOP) {
    eye->cell = walker->route->stops[position].cell;
    eye->facing = facing_at(walker, position, find_round(walker, overlays));
  }
  return handles;
}

/* Returns whether that made it a sentry. */
static gboolean
turn(WaylayEntity *walker, int position, WaylayDirection direction)
{
  const gboolean must_stand = walker->route == NULL && waylay_direction_is_diagonal(direction);

  if (must_stand) {
    g_autoptr(WaylayRoute) post = waylay_route_new(&(WaylayStop){.cell = walker->cell}, 1);

    waylay_entity_set_route(walker, post);
    position = 0;
  }
  if (position != WAYLAY_NO_STOP)
    waylay_entity_face_at_stop(walker, position, direction);
  else
    walker->heading = waylay_heading_toward(direction, walker->heading);
  return must_stand;
}

static int
view_toward(const WaylayEye *eye, double dx, double dy)
{
  const WaylayCell ahead = waylay_cell_step((WaylayCell){0, 0}, eye->facing);
  const double half = fabs(atan2(ahead.x * dy - ahead.y * dx, ahead.x * dx + ahead.y * dy));
  const int notches = (int)lround(2 * half * 180 / G_PI / VIEW_NOTCH);

  return MAX(notches, 1) * VIEW_NOTCH;
}

/* The draft of a drag that placed its enemy is from before that, so the enemy as it now stands is
 * taken, without what this drag has already done to its route. */
static WaylayScenario *
draft_for(WaylayEditor *self, const Aim *aim, WaylayId id)
{
  WaylayScenario *draft;

  if (!aim->is_new)
    return waylay_editor_draft(self);
  draft = waylay_scenario_copy(waylay_document_get_scenario(waylay_editor_get_document(self)));
  waylay_entity_set_route(waylay_level_edit(waylay_scenario_edit_level(draft), id), NULL);
  return draft;
}

static void
move_aim(WaylayEditor *self, WaylayDrag *drag)
{
  const Aim *aim = (Aim *)drag;
  const WaylayEntity *selected = waylay_editor_get_walker(self);
  const double dx = drag->point.x - aim->eye.cell.x;
  const double dy = drag->point.y - aim->eye.cell.y;
  WaylayMessages *messages = waylay_editor_get_messages(self);
  g_autoptr(WaylayScenario) draft = NULL;
  g_autofree char *name = NULL;
  g_autofree char *label = NULL;
  gboolean stands = FALSE;
  WaylayEntity *walker;

  if (selected == NULL || hypot(dx, dy) < DEAD_ZONE)
    return;
  draft = draft_for(self, aim, selected->id);
  walker = waylay_level_edit(waylay_scenario_edit_level(draft), selected->id);
  if (aim->handle == WAYLAY_HANDLE_SIGHT)
    walker->sight = (int)MIN(lround(hypot(dx, dy)), WAYLAY_MAX_RANGE);
  else if (aim->handle == WAYLAY_HANDLE_VIEW)
    walker->view = view_toward(&aim->eye, dx, dy);
  else
    stands = turn(walker, aim->stop, nearest_direction(dx, dy));

  name = waylay_level_name(draft->level, walker->id);
  label = g_strdup_printf(aim->is_new ? _("Add %s") : _("Aim %s"), name);
  waylay_editor_commit(self, draft, label);
  if (stands)
    waylay_messages_say(
        messages, WAYLAY_MESSAGE_NOTICE,
        _("%s stands still, and faces that way from tick 1. Add stops to make it walk."), name);
  else
    waylay_messages_clear(messages);
}

void
waylay_editor_begin_aiming(WaylayEditor *self, WaylayHandle handle, WaylayEye eye)
{
  const Aim aim = {.drag = {.move = move_aim, .anchor = eye.cell},
                   .handle = handle,
                   .eye = eye,
                   .stop = waylay_editor_get_aimed_stop(self)};

  waylay_editor_grab(self, &aim.drag, sizeof aim);
}

void
waylay_editor_begin_placing(WaylayEditor *self, WaylayCell cell)
{
  const Aim aim = {.drag = {.start = waylay_editor_place_piece, .move = move_aim, .anchor = cell},
                   .handle = WAYLAY_HANDLE_FACING,
                   .eye.cell = cell,
                   .stop = WAYLAY_NO_STOP,
                   .is_new = TRUE};

  waylay_editor_grab(self, &aim.drag, sizeof aim);
}
