#include "core/opening.h"

#include "core/error.h"
#include "core/notices.h"

#include <glib/gi18n.h>

#define OPENING_SIDE 100

static WaylayCell
scale_to(const WaylayGrid *grid, int x, int y)
{
  return (WaylayCell){x * grid->width / OPENING_SIDE, y * grid->height / OPENING_SIDE};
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
    g_autofree char *name = NULL;
    WaylayCell to = from;

    if (waylay_grid_get(scenario->grid, from) != WAYLAY_WALL &&
        !(keep_apart && shares_with_earlier_piece(cells, piece)))
      continue;
    if (!waylay_grid_find_free(scenario->grid, from, cells, n_pieces, &to))
      waylay_grid_find_free(scenario->grid, from, NULL, 0, &to);
    if (waylay_cell_equal(from, to))
      continue;

    cells[piece] = to;
    waylay_scenario_set_piece(scenario, piece, to);
    name = waylay_scenario_name_piece(scenario, piece);
    waylay_notices_add(notices, _("%s moved from (%d, %d) to the nearest free cell, (%d, %d)."),
                       name, from.x, from.y, to.x, to.y);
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
  scenario->hero = scale_to(grid, 80, 80);
  scenario->target = scale_to(grid, 15, 15);
  if (n_free >= 3)
    waylay_scenario_add_enemy(scenario, scale_to(grid, 30, 50), NULL);
  else
    waylay_notices_add(notices, _("The map has no room for an enemy."));
  settle_pieces(scenario, TRUE, notices);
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
