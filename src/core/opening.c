#include "core/opening.h"

#include "core/error.h"
#include "core/notices.h"

#include <glib/gi18n.h>

#define OPENING_SIDE 100

/* Where the hero, the target and the enemy belong on a map of this size. */
static WaylayCell
opening_cell(const WaylayGrid *grid, WaylayPiece piece)
{
  static const WaylayCell cells[] = {{80, 80}, {15, 15}, {30, 50}};

  return (WaylayCell){cells[piece].x * grid->width / OPENING_SIDE,
                      cells[piece].y * grid->height / OPENING_SIDE};
}

static void
explain_move(const WaylayScenario *scenario, WaylayPiece piece, WaylayCell from, GPtrArray *notices)
{
  const WaylayCell to = waylay_scenario_get_piece(scenario, piece);
  g_autofree char *name = waylay_scenario_name_piece(scenario, piece);

  if (!waylay_cell_equal(from, to))
    waylay_notices_add(notices, _("%s moved from (%d, %d) to the nearest free cell, (%d, %d)."),
                       name, from.x, from.y, to.x, to.y);
}

void
waylay_opening_explain(const WaylayScenario *scenario, WaylayPiece piece, GPtrArray *notices)
{
  g_return_if_fail(piece <= WAYLAY_PIECE_ENEMY(0));

  if (piece < waylay_scenario_n_pieces(scenario))
    explain_move(scenario, piece, opening_cell(scenario->grid, piece), notices);
  else
    waylay_notices_add(notices, _("The map has no room for an enemy."));
}

static gboolean
shares_with_earlier_piece(const WaylayCell *cells, WaylayPiece piece)
{
  for (WaylayPiece earlier = 0; earlier < piece; earlier++)
    if (waylay_cell_equal(cells[earlier], cells[piece]))
      return TRUE;
  return FALSE;
}

/* Every piece's cell counts as taken, so one that moves never pushes another off a good cell. */
static void
settle_pieces(WaylayScenario *scenario, gboolean keep_apart, GPtrArray *notices)
{
  const guint n_pieces = waylay_scenario_n_pieces(scenario);
  WaylayCell cells[WAYLAY_PIECE_ENEMY(WAYLAY_MAX_ENEMIES)];

  for (WaylayPiece piece = 0; piece < n_pieces; piece++)
    cells[piece] = waylay_scenario_get_piece(scenario, piece);

  for (WaylayPiece piece = 0; piece < n_pieces; piece++) {
    const WaylayCell from = cells[piece];
    WaylayCell to = from;

    if (waylay_grid_get(scenario->grid, from) != WAYLAY_WALL &&
        !(keep_apart && shares_with_earlier_piece(cells, piece)))
      continue;
    if (!waylay_grid_find_free(scenario->grid, from, cells, n_pieces, &to))
      waylay_grid_find_free(scenario->grid, from, NULL, 0, &to);
    cells[piece] = to;
    waylay_scenario_set_piece(scenario, piece, to);
    explain_move(scenario, piece, from, notices);
  }
}

void
waylay_rescue_pieces(WaylayScenario *scenario, GPtrArray *notices)
{
  settle_pieces(scenario, FALSE, notices);
}

WaylayScenario *
waylay_opening_new_on(WaylayGrid *grid, GPtrArray *notices, GError **error)
{
  const gsize n_free = waylay_grid_census(grid).free;
  WaylayScenario *scenario;

  if (n_free == 0) {
    waylay_fail(error, WAYLAY_ERROR_INVALID,
                _("the map is all wall, so the hero has no floor to stand on"));
    return NULL;
  }

  scenario = waylay_scenario_new(grid);
  scenario->hero = opening_cell(grid, WAYLAY_PIECE_HERO);
  scenario->target = opening_cell(grid, WAYLAY_PIECE_TARGET);
  if (n_free >= 3)
    waylay_scenario_add_enemy(scenario, opening_cell(grid, WAYLAY_PIECE_ENEMY(0)), NULL);
  settle_pieces(scenario, TRUE, NULL);
  for (WaylayPiece piece = 0; piece <= WAYLAY_PIECE_ENEMY(0); piece++)
    waylay_opening_explain(scenario, piece, notices);
  return scenario;
}

WaylayScenario *
waylay_opening_new(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(OPENING_SIDE, OPENING_SIDE);

  for (int i = 0; i < OPENING_SIDE; i++) {
    waylay_grid_set(grid, (WaylayCell){i, 0}, WAYLAY_WALL);
    waylay_grid_set(grid, (WaylayCell){i, OPENING_SIDE - 1}, WAYLAY_WALL);
    waylay_grid_set(grid, (WaylayCell){0, i}, WAYLAY_WALL);
    waylay_grid_set(grid, (WaylayCell){OPENING_SIDE - 1, i}, WAYLAY_WALL);
  }
  memset(waylay_grid_row(grid, 30) + 20, WAYLAY_WALL, 20);
  memset(waylay_grid_row(grid, 70) + 60, WAYLAY_WALL, 20);
  return waylay_opening_new_on(grid, NULL, NULL);
}
