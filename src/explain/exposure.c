#include "explain/exposure.h"

#define MAX_TICKS_WATCHED 200
#define MAX_ROUTE_CELLS 2000
#define HIDING_WEIGHT 2 /* a place to wait is worth more than a broken line */

typedef struct {
  WaylayCell cell;
  guint votes;
} Candidate;

typedef struct {
  const WaylayGrid *grid;
  GArray *candidates;
  GHashTable *positions; /* from an index, counting from 1 */
} Ballot;

static void
vote(Ballot *ballot, WaylayCell cell, guint votes)
{
  gpointer key = GUINT_TO_POINTER(waylay_grid_index(ballot->grid, cell));
  guint position = GPOINTER_TO_UINT(g_hash_table_lookup(ballot->positions, key));

  if (!waylay_grid_is_free(ballot->grid, cell))
    return;
  if (position == 0) {
    position = g_array_append_vals(ballot->candidates, &(Candidate){cell, 0}, 1)->len;
    g_hash_table_insert(ballot->positions, key, GUINT_TO_POINTER(position));
  }
  g_array_index(ballot->candidates, Candidate, position - 1).votes += votes;
}

static int
divide_rounding(int dividend, int divisor)
{
  return (2 * dividend + (dividend < 0 ? -divisor : divisor)) / (2 * divisor);
}

static void
vote_along_line(Ballot *ballot, WaylayCell enemy, WaylayCell hero)
{
  const int length = MAX(ABS(hero.x - enemy.x), ABS(hero.y - enemy.y));

  for (int i = 1; i <= length; i++)
    vote(ballot,
         (WaylayCell){enemy.x + divide_rounding((hero.x - enemy.x) * i, length),
                      enemy.y + divide_rounding((hero.y - enemy.y) * i, length)},
         i == length ? HIDING_WEIGHT : 1);
}

/* Over its whole round, since the hero could take the route at any time. */
static void
vote_against_watcher(Ballot *ballot, WaylayTimeline *timeline, guint enemy, const GArray *route)
{
  const guint n_ticks = MIN(waylay_timeline_round(timeline, enemy), MAX_TICKS_WATCHED);
  const guint stride = route->len / MAX_ROUTE_CELLS + 1;

  for (guint tick = 0; tick <= n_ticks; tick++) {
    const WaylayCell from = waylay_timeline_pose(timeline, enemy, tick).cell;

    for (guint i = 0; i < route->len; i += stride) {
      const WaylayCell cell = g_array_index(route, WaylayCell, i);

      if ((i == 0 || !waylay_cell_equal(cell, g_array_index(route, WaylayCell, i - 1))) &&
          waylay_timeline_threatens(timeline, enemy, tick, cell))
        vote_along_line(ballot, from, cell);
    }
  }
}

/* A hunter has no round, so what counts is its way out to the route. */
static void
vote_against_hunter(Ballot *ballot, WaylayCell hunter, const GArray *route)
{
  for (guint i = 0; i < route->len; i += route->len / 8 + 1)
    vote_along_line(ballot, hunter, g_array_index(route, WaylayCell, i));
  for (WaylayDirection direction = 0; direction < WAYLAY_N_DIRECTIONS; direction++)
    vote(ballot, waylay_cell_step(hunter, direction), HIDING_WEIGHT);
}

static int
compare_candidates(gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  return (first->votes < second->votes) - (first->votes > second->votes);
}

GArray *
waylay_find_exposed_cells(WaylayInquiry *inquiry, const GArray *route, const GArray *enemies,
                          guint max_cells)
{
  const WaylayLevel *level = inquiry->level;
  g_autoptr(WaylayTimeline) timeline = waylay_inquiry_new_timeline(inquiry);
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);
  Ballot ballot = {level->grid, candidates, positions};
  GArray *cells = waylay_cells_new();

  for (guint i = 0; i < level->n_enemies && !waylay_inquiry_is_spent(inquiry); i++) {
    if (!waylay_ids_contain(enemies, level->enemies[i].id))
      continue;
    if (waylay_entity_has_trait(&level->enemies[i], WAYLAY_TRAIT_HUNTS))
      vote_against_hunter(&ballot, level->enemies[i].cell, route);
    else
      vote_against_watcher(&ballot, timeline, i, route);
  }
  g_array_sort(candidates, compare_candidates);
  for (guint i = 0; i < MIN(candidates->len, max_cells); i++)
    g_array_append_val(cells, g_array_index(candidates, Candidate, i).cell);
  return cells;
}
