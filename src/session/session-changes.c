/* What moving a piece or changing a setting does to the level and to the run. */
#include "core/notices.h"
#include "core/opening.h"
#include "session/session-private.h"

#include <glib/gi18n.h>

#define NEW_ENEMY_GAP 4
#define LONGER_BUDGET 4
#define LONGER_MEMORY 2
#define MAX_OFFERED_MEMORY 4096

static void
copy_positions(WaylayScenario *to, const WaylayScenario *from)
{
  to->hero = from->hero;
  to->target = from->target;
  for (guint i = 0; i < MIN(to->n_enemies, from->n_enemies); i++) {
    to->enemies[i].cell = from->enemies[i].cell;
    to->enemies[i].heading = from->enemies[i].heading;
  }
}

static WaylayScenario *
dup_start(WaylaySession *self)
{
  const WaylayScenario *scene =
      self->mode == WAYLAY_MODE_CHASE ? waylay_chase_get_scene(self->chase) : NULL;

  return waylay_scenario_copy(scene != NULL ? scene : waylay_session_get_level(self));
}

/* The pieces as they stand if the run on show has @outcome, and otherwise as they began. */
static WaylayScenario *
dup_present_if(WaylaySession *self, WaylayOutcome outcome)
{
  const WaylayMoment *moment =
      self->mode == WAYLAY_MODE_CHASE ? waylay_chase_get_moment(self->chase) : NULL;
  WaylayScenario *scene = dup_start(self);

  if (moment == NULL || (moment->outcome != WAYLAY_OUTCOME_RUNNING && moment->outcome != outcome))
    return scene;
  scene->hero = moment->world.hero;
  for (guint i = 0; i < scene->n_enemies; i++) {
    scene->enemies[i].cell = moment->world.enemies[i].cell;
    scene->enemies[i].heading = moment->world.enemies[i].heading;
  }
  return scene;
}

WaylayScenario *
waylay_session_dup_present(WaylaySession *self)
{
  return dup_present_if(self, WAYLAY_OUTCOME_RUNNING);
}

static void
commit(WaylaySession *self, const WaylayScenario *level, const WaylayScenario *scene)
{
  waylay_messages_clear(self->messages);
  waylay_document_set_level(self->document, level);
  waylay_session_restart(self, scene);
}

/* Makes @scene, in which the user has dealt with @piece, the level. The other pieces may have
 * walked off their starts, and the owner of a saved level must know that before saving it again. */
static void
commit_pieces(WaylaySession *self, const WaylayScenario *scene, WaylayPiece piece)
{
  const WaylayScenario *level = waylay_session_get_level(self);
  gboolean others_moved = FALSE;

  for (WaylayPiece other = 0; other < waylay_scenario_n_pieces(level); other++)
    others_moved |= other != piece && !waylay_cell_equal(waylay_scenario_get_piece(level, other),
                                                         waylay_scenario_get_piece(scene, other));
  commit(self, scene, scene);
  if (others_moved && waylay_document_is_scenario(self->document))
    waylay_messages_say(
        self->messages, WAYLAY_MESSAGE_NOTICE,
        _("The level now starts with every piece where it stands. Reset puts them back."));
}

gboolean
waylay_session_check_cell(WaylaySession *self, WaylayCell cell)
{
  g_autoptr(GError) error = NULL;

  if (waylay_grid_check_cell(waylay_session_get_level(self)->grid, cell, &error))
    return TRUE;
  waylay_messages_refuse(self->messages, cell, _("Nothing moved: %s."), error->message);
  return FALSE;
}

gboolean
waylay_session_place(WaylaySession *self, WaylayPiece piece, WaylayCell cell)
{
  g_autoptr(WaylayScenario) scene = NULL;

  g_return_val_if_fail(piece < waylay_scenario_n_pieces(waylay_session_get_level(self)), FALSE);

  if (!waylay_session_check_cell(self, cell))
    return FALSE;
  /* After an arrival, a new target sends the hero on from where it stands. */
  scene = dup_present_if(self, piece == WAYLAY_PIECE_TARGET ? WAYLAY_OUTCOME_ARRIVED
                                                            : WAYLAY_OUTCOME_RUNNING);
  waylay_scenario_set_piece(scene, piece, cell);
  /* In Edit mode that is design, not play: it is worth saving, and Reset must not undo it. */
  if (self->mode == WAYLAY_MODE_EDIT) {
    waylay_scenario_set_piece(self->homes, piece, cell);
    waylay_document_note_arranging(self->document);
  }
  commit_pieces(self, scene, piece);
  if (piece >= WAYLAY_PIECE_ENEMY(0))
    waylay_session_select(self, piece - WAYLAY_PIECE_ENEMY(0));
  return TRUE;
}

static gboolean
add_enemy_at(WaylaySession *self, WaylayScenario *scene, WaylayCell cell)
{
  g_autoptr(GError) error = NULL;
  WaylayEnemySpec *enemy = waylay_scenario_add_enemy(scene, cell, &error);

  if (enemy == NULL) {
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR, _("No enemy was added: %s."),
                        error->message);
    return FALSE;
  }
  if (scene->n_enemies > 1)
    *enemy = scene->enemies[waylay_session_get_selected(self)];
  enemy->cell = cell;
  *waylay_scenario_add_enemy(self->homes, cell, NULL) = *enemy;
  commit_pieces(self, scene, WAYLAY_PIECE_ENEMY(scene->n_enemies - 1));
  waylay_session_select(self, scene->n_enemies - 1);
  return TRUE;
}

gboolean
waylay_session_place_enemy(WaylaySession *self, WaylayCell cell)
{
  g_autoptr(WaylayScenario) scene = waylay_session_dup_present(self);

  if (scene->n_enemies > 0)
    return waylay_session_place(self, WAYLAY_PIECE_ENEMY(waylay_session_get_selected(self)), cell);
  return waylay_session_check_cell(self, cell) && add_enemy_at(self, scene, cell);
}

void
waylay_session_add_enemy(WaylaySession *self)
{
  g_autoptr(WaylayScenario) scene = waylay_session_dup_present(self);
  const WaylayGrid *grid = scene->grid;
  WaylayCell taken[WAYLAY_PIECE_ENEMY(WAYLAY_MAX_ENEMIES)];
  WaylayCell near = {grid->width / 2, grid->height / 2};
  WaylayCell cell;

  for (WaylayPiece piece = 0; piece < waylay_scenario_n_pieces(scene); piece++)
    taken[piece] = waylay_scenario_get_piece(scene, piece);
  if (scene->n_enemies > 0) {
    near = scene->enemies[waylay_session_get_selected(self)].cell;
    near.y = (near.y + MAX(NEW_ENEMY_GAP, grid->height / 16)) % grid->height;
  }
  if (waylay_grid_find_free(grid, near, taken, waylay_scenario_n_pieces(scene), &cell))
    add_enemy_at(self, scene, cell);
  else
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR,
                        _("The map has no room for an enemy."));
}

void
waylay_session_remove_enemy(WaylaySession *self)
{
  g_autoptr(WaylayScenario) scene = waylay_session_dup_present(self);
  const guint selected = waylay_session_get_selected(self);

  if (scene->n_enemies == 0)
    return;
  waylay_scenario_remove_enemy(scene, selected);
  waylay_scenario_remove_enemy(self->homes, selected);
  commit(self, scene, scene);
  waylay_session_select(self, waylay_session_get_selected(self));
}

guint
waylay_session_get_selected(WaylaySession *self)
{
  const guint n_enemies = waylay_session_get_level(self)->n_enemies;

  return MIN(waylay_chase_get_options(self->chase).selected_enemy, MAX(n_enemies, 1) - 1);
}

void
waylay_session_select(WaylaySession *self, guint enemy)
{
  waylay_chase_select_enemy(self->chase, enemy);
  g_signal_emit_by_name(self, "enemy-set");
}

void
waylay_session_configure(WaylaySession *self, const WaylayScenario *edited)
{
  const WaylayScenario *level = waylay_session_get_level(self);
  g_autoptr(WaylayScenario) present = waylay_session_dup_present(self);
  g_autoptr(WaylayScenario) scene = waylay_scenario_copy(edited);

  g_return_if_fail(edited->n_enemies == level->n_enemies);

  if (waylay_scenario_equal(edited, level))
    return;
  copy_positions(scene, present);
  for (guint i = 0; i < edited->n_enemies; i++)
    if (edited->enemies[i].heading != level->enemies[i].heading)
      scene->enemies[i].heading = self->homes->enemies[i].heading = edited->enemies[i].heading;
  commit(self, edited, scene);
}

void
waylay_session_reset(WaylaySession *self)
{
  g_autoptr(WaylayScenario) level = waylay_scenario_copy(waylay_session_get_level(self));
  g_autoptr(GPtrArray) notices = waylay_notices_new();

  copy_positions(level, self->homes);
  waylay_rescue_pieces(level, notices);
  commit(self, level, level);
  waylay_messages_say_all(self->messages, WAYLAY_MESSAGE_NOTICE, notices);
  g_signal_emit_by_name(self, "enemy-set");
}

/* Makes the run's start, with its changed settings, the one to play; the level takes the settings.
 */
static void
start_over(WaylaySession *self, const WaylayScenario *scene)
{
  g_autoptr(WaylayScenario) level = waylay_scenario_copy(scene);

  copy_positions(level, waylay_session_get_level(self));
  commit(self, level, scene);
}

void
waylay_session_play_strategy(WaylaySession *self, WaylayStrategy strategy)
{
  g_autoptr(WaylayScenario) scene = dup_start(self);

  scene->strategy = strategy;
  waylay_session_set_steered(self, FALSE);
  start_over(self, scene);
  waylay_chase_set_paused(self->chase, FALSE);
}

void
waylay_session_set_steered(WaylaySession *self, gboolean steered)
{
  g_autoptr(WaylayScenario) present = waylay_session_dup_present(self);

  if (steered == waylay_chase_get_options(self->chase).steered || self->mode != WAYLAY_MODE_CHASE)
    return;
  waylay_chase_set_steered(self->chase, steered);
  if (steered) {
    waylay_messages_say(
        self->messages, WAYLAY_MESSAGE_NOTICE,
        _("Steer with the arrow keys and wait with Space. The keypad steps diagonally too."));
  } else {
    waylay_messages_clear(self->messages);
    waylay_session_restart(self, present);
  }
}

void
waylay_session_stop_solving(WaylaySession *self)
{
  waylay_chase_set_paused(self->chase, TRUE);
  waylay_analysis_stop(self->analysis);
}

void
waylay_session_solve_longer(WaylaySession *self)
{
  g_autoptr(WaylayScenario) scene = dup_start(self);

  if (waylay_analysis_get_solution(self->analysis, scene->aim) != NULL) {
    scene->budget = (int)MIN((gint64)scene->budget * LONGER_BUDGET, WAYLAY_MAX_BUDGET);
    scene->memory = MAX(scene->memory, MIN(scene->memory * LONGER_MEMORY, MAX_OFFERED_MEMORY));
  }
  start_over(self, scene);
}
