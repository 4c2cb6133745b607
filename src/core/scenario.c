#include "core/scenario.h"

#include "core/error.h"

#include <glib/gi18n.h>

const char *const waylay_strategy_names[] = {"direct", "classic", "cautious", "outwit", NULL};
const char *const waylay_aim_names[] = {"safest", "quickest", NULL};
const char *const waylay_heading_names[] = {"north", "east", "south", "west", NULL};

WaylayScenario *
waylay_scenario_new(WaylayGrid *grid)
{
  WaylayScenario *scenario = g_new(WaylayScenario, 1);

  *scenario = (WaylayScenario){
      .grid = waylay_grid_ref(grid),
      .diagonal = WAYLAY_DIAGONAL_NEVER,
      .strategy = WAYLAY_STRATEGY_OUTWIT,
      .aim = WAYLAY_AIM_SAFEST,
      .reach = 1,
      .radius = 20,
      .weight = 5,
      .budget = 5000000,
      .memory = 512,
      .hero_pace = 1,
  };
  return scenario;
}

WaylayScenario *
waylay_scenario_copy(const WaylayScenario *scenario)
{
  WaylayScenario *copy = g_memdup2(scenario, sizeof *scenario);

  waylay_grid_ref(copy->grid);
  copy->description = g_strdup(scenario->description);
  return copy;
}

void
waylay_scenario_free(WaylayScenario *scenario)
{
  waylay_grid_unref(scenario->grid);
  g_free(scenario->description);
  g_free(scenario);
}

void
waylay_scenario_set_grid(WaylayScenario *scenario, WaylayGrid *grid)
{
  waylay_grid_ref(grid);
  waylay_grid_unref(scenario->grid);
  scenario->grid = grid;
}

static gboolean
enemies_equal(const WaylayEnemySpec *a, const WaylayEnemySpec *b)
{
  return waylay_cell_equal(a->cell, b->cell) && g_str_equal(a->kind, b->kind) &&
         a->heading == b->heading && a->pace == b->pace && a->sight == b->sight &&
         a->patience == b->patience;
}

gboolean
waylay_scenario_equal(const WaylayScenario *a, const WaylayScenario *b)
{
  if (a->n_enemies != b->n_enemies)
    return FALSE;
  for (guint i = 0; i < a->n_enemies; i++)
    if (!enemies_equal(&a->enemies[i], &b->enemies[i]))
      return FALSE;

  return a->diagonal == b->diagonal && a->strategy == b->strategy && a->aim == b->aim &&
         a->reach == b->reach && a->radius == b->radius && a->weight == b->weight &&
         a->budget == b->budget && a->memory == b->memory && a->hero_pace == b->hero_pace &&
         waylay_cell_equal(a->hero, b->hero) && waylay_cell_equal(a->target, b->target) &&
         g_strcmp0(a->description, b->description) == 0 && waylay_grid_equal(a->grid, b->grid);
}

WaylayEnemySpec *
waylay_scenario_add_enemy(WaylayScenario *scenario, WaylayCell cell, GError **error)
{
  if (scenario->n_enemies == WAYLAY_MAX_ENEMIES) {
    waylay_fail(error, WAYLAY_ERROR_TOO_LARGE, _("a scenario holds at most %d enemies"),
                WAYLAY_MAX_ENEMIES);
    return NULL;
  }
  scenario->enemies[scenario->n_enemies] = (WaylayEnemySpec){
      .cell = cell,
      .kind = WAYLAY_DEFAULT_KIND,
      .heading = WAYLAY_HEADING_EAST,
      .pace = 1,
      .sight = 8,
      .patience = 10,
  };
  return &scenario->enemies[scenario->n_enemies++];
}

void
waylay_scenario_remove_enemy(WaylayScenario *scenario, guint enemy)
{
  g_return_if_fail(enemy < scenario->n_enemies);

  scenario->n_enemies--;
  for (guint i = enemy; i < scenario->n_enemies; i++)
    scenario->enemies[i] = scenario->enemies[i + 1];
}

guint
waylay_scenario_n_pieces(const WaylayScenario *scenario)
{
  return WAYLAY_PIECE_ENEMY(scenario->n_enemies);
}

WaylayCell
waylay_scenario_get_piece(const WaylayScenario *scenario, WaylayPiece piece)
{
  if (piece >= WAYLAY_PIECE_ENEMY(0))
    return scenario->enemies[piece - WAYLAY_PIECE_ENEMY(0)].cell;
  return piece == WAYLAY_PIECE_HERO ? scenario->hero : scenario->target;
}

void
waylay_scenario_set_piece(WaylayScenario *scenario, WaylayPiece piece, WaylayCell cell)
{
  g_return_if_fail(piece < waylay_scenario_n_pieces(scenario));

  if (piece == WAYLAY_PIECE_HERO)
    scenario->hero = cell;
  else if (piece == WAYLAY_PIECE_TARGET)
    scenario->target = cell;
  else
    scenario->enemies[piece - WAYLAY_PIECE_ENEMY(0)].cell = cell;
}

char *
waylay_scenario_name_piece(const WaylayScenario *scenario, WaylayPiece piece)
{
  if (piece == WAYLAY_PIECE_HERO)
    return g_strdup(_("Hero"));
  if (piece == WAYLAY_PIECE_TARGET)
    return g_strdup(_("Target"));
  if (scenario->n_enemies <= 1)
    return g_strdup(_("Enemy"));
  return g_strdup_printf(_("Enemy %u"), piece - WAYLAY_PIECE_ENEMY(0) + 1);
}

gboolean
waylay_scenario_check_pieces(const WaylayScenario *scenario, GError **error)
{
  for (WaylayPiece piece = 0; piece < waylay_scenario_n_pieces(scenario); piece++) {
    if (!waylay_grid_check_cell(scenario->grid, waylay_scenario_get_piece(scenario, piece),
                                error)) {
      g_autofree char *name = waylay_scenario_name_piece(scenario, piece);

      g_prefix_error(error, _("%s: "), name);
      return FALSE;
    }
  }
  return TRUE;
}
