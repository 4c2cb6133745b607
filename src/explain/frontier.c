#include "explain/frontier.h"

#define NOT_REACHED G_MAXUINT16
#define TROUBLE_CELLS 4   /* as many of them count */
#define NO_BREACH 1000000 /* added to the rank of an opening that only gives another way round */

typedef struct {
  const WaylayRules *rules;
  const WaylayGrid *grid;
  const guint8 *inside;     /* by index: the hero can get there */
  const guint16 *to_wanted; /* steps from a cell outside to something that the hero lacks */
  const GArray *trouble;
} Frontier;

typedef struct {
  WaylayChange change;
  guint rank; /* the lower, the sooner tried */
} Candidate;

static WaylayIndex
step_index(const WaylayGrid *grid, WaylayIndex index, WaylayDirection direction)
{
  const WaylayCell way = waylay_cell_step((WaylayCell){0}, direction);

  return (WaylayIndex)((int)index + way.y * grid->stride + way.x);
}

/* Steps from the nearest of @queue for a hero that holds @held and keeps off @barred, which may be
 * NULL. Only their order matters, so the largest are cut down to fit. */
static guint16 *
flood(const WaylayRules *rules, GArray *queue, WaylayHeld held, const guint8 *barred)
{
  const WaylayGrid *grid = rules->level->grid;
  guint16 *steps = g_new(guint16, waylay_grid_n_indices(grid));

  memset(steps, 0xFF, waylay_grid_n_indices(grid) * sizeof *steps);
  for (guint i = 0; i < queue->len; i++)
    steps[g_array_index(queue, WaylayIndex, i)] = 0;
  for (guint i = 0; i < queue->len; i++) {
    const WaylayIndex index = g_array_index(queue, WaylayIndex, i);

    for (guint moves = waylay_rules_hero_moves(rules, waylay_grid_cell(grid, index), held);
         moves != 0;) {
      const WaylayIndex next = step_index(grid, index, waylay_moves_pop(&moves));

      if (steps[next] == NOT_REACHED && (barred == NULL || !barred[next])) {
        steps[next] = (guint16)MIN(steps[index] + 1, NOT_REACHED - 1);
        g_array_append_val(queue, next);
      }
    }
  }
  return steps;
}

/* Where the hero could get to with no enemies. */
static guint8 *
find_walkable(const WaylayRules *rules)
{
  const WaylayIndex start = waylay_rules_index(rules, rules->level->hero->cell);
  g_autoptr(GArray) reached = g_array_new(FALSE, FALSE, sizeof(WaylayIndex));
  guint8 *inside = g_malloc0(waylay_grid_n_indices(rules->level->grid));

  g_free(flood(rules, g_array_append_val(reached, start), rules->tour->attainable, NULL));
  for (guint i = 0; i < reached->len; i++)
    inside[g_array_index(reached, WaylayIndex, i)] = TRUE;
  return inside;
}

static guint16 *
flood_from_wanted(const WaylayRules *rules, const guint8 *inside)
{
  const WaylayLevel *level = rules->level;
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(WaylayIndex));

  for (guint i = 0; i < level->n_entities; i++) {
    const WaylayEntityType type = waylay_id_type(level->entities[i].id);
    const WaylayIndex index = waylay_rules_index(rules, level->entities[i].cell);

    if (!inside[index] &&
        (type == WAYLAY_ENTITY_TARGET || type == WAYLAY_ENTITY_KEY || type == WAYLAY_ENTITY_LOOT))
      g_array_append_val(queue, index);
  }
  return flood(rules, queue, rules->tour->attainable, inside);
}

static guint
rank_by_trouble(const Frontier *frontier, WaylayCell cell)
{
  int least = G_MAXINT - NO_BREACH;

  for (guint i = 0; i < MIN(frontier->trouble->len, TROUBLE_CELLS); i++)
    least = MIN(
        least, waylay_cell_distance_squared(cell, g_array_index(frontier->trouble, WaylayCell, i)));
  return NO_BREACH + (guint)least;
}

/* How promising it is to make the cell at @index passable; G_MAXUINT if it is pointless. */
static guint
rank_opening(const Frontier *frontier, WaylayIndex index)
{
  const WaylayGrid *grid = frontier->grid;
  const gboolean is_straight = frontier->rules->level->diagonal <= WAYLAY_DIAGONAL_NO_CORNERS;
  guint to_wanted = NOT_REACHED;
  gboolean is_beside = FALSE;
  gboolean is_thin = FALSE;

  for (guint moves = is_straight ? WAYLAY_STRAIGHT_MOVES : G_MAXUINT8; moves != 0;) {
    const WaylayDirection direction = waylay_moves_pop(&moves);
    const WaylayIndex near = step_index(grid, index, direction);
    const WaylayIndex far = step_index(grid, index, waylay_direction_opposite(direction));

    to_wanted = MIN(to_wanted, frontier->to_wanted[near]);
    is_beside |= frontier->inside[near];
    is_thin |= frontier->inside[near] && waylay_ground_is_free(grid->ground[far]);
  }
  if (is_beside && to_wanted != NOT_REACHED)
    return is_thin ? to_wanted : NOT_REACHED + to_wanted;
  return is_thin && frontier->trouble->len > 0
             ? rank_by_trouble(frontier, waylay_grid_cell(grid, index))
             : G_MAXUINT;
}

static int
compare_candidates(gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  return (first->rank > second->rank) - (first->rank < second->rank);
}

/* The best half, and then a sample of the rest, since neighbours tend to fail alike. */
static void
propose_best(GPtrArray *ladders, GArray *candidates, guint breadth)
{
  g_array_sort(candidates, compare_candidates);
  for (guint n = 0, i = 0; n < breadth && i < candidates->len; n++) {
    waylay_ladders_add(ladders, g_array_index(candidates, Candidate, i).change);
    i += n >= breadth / 2 && candidates->len - i > 3 * (breadth - n) ? 3 : 1;
  }
}

static void
propose_openings(GPtrArray *ladders, const Frontier *frontier, guint breadth)
{
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));

  for (int y = 0; y < frontier->grid->height; y++) {
    for (int x = 0; x < frontier->grid->width; x++) {
      Candidate candidate = {{WAYLAY_CHANGE_FLOOR, .cell = {x, y}}, G_MAXUINT};

      if (!waylay_grid_is_free(frontier->grid, candidate.change.cell))
        candidate.rank =
            rank_opening(frontier, waylay_grid_index(frontier->grid, candidate.change.cell));
      if (candidate.rank != G_MAXUINT)
        g_array_append_val(candidates, candidate);
    }
  }
  propose_best(ladders, candidates, breadth);
}

static void
propose_door_removals(GPtrArray *ladders, const Frontier *frontier, guint breadth)
{
  const WaylayLevel *level = frontier->rules->level;
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));

  for (guint i = 0; i < level->n_doors; i++) {
    const Candidate candidate = {
        {WAYLAY_CHANGE_REMOVE_DOOR, .id = level->doors[i].id},
        rank_opening(frontier, waylay_grid_index(level->grid, level->doors[i].cell))};

    g_array_append_val(candidates, candidate);
  }
  propose_best(ladders, candidates, breadth);
}

static gboolean
is_taken(const WaylayLevel *level, WaylayCell cell)
{
  for (guint i = 0; i < level->n_entities; i++)
    if (waylay_cell_equal(level->entities[i].cell, cell))
      return TRUE;
  return FALSE;
}

/* The empty cell inside the frontier that is nearest to @cell; the hero's own if there is none. */
static WaylayCell
find_inside_near(const Frontier *frontier, WaylayCell cell)
{
  WaylayCell nearest = frontier->rules->level->hero->cell;
  int least = G_MAXINT;

  for (WaylayIndex index = 0; index < waylay_grid_n_indices(frontier->grid); index++) {
    WaylayCell other;

    if (!frontier->inside[index])
      continue;
    other = waylay_grid_cell(frontier->grid, index);
    if (waylay_cell_distance_squared(other, cell) < least &&
        !is_taken(frontier->rules->level, other)) {
      least = waylay_cell_distance_squared(other, cell);
      nearest = other;
    }
  }
  return nearest;
}

/* Toward the hero, by quarters of the way. */
static void
propose_key_move(GPtrArray *ladders, const Frontier *frontier, const WaylayEntity *key)
{
  const WaylayCell hero = frontier->rules->level->hero->cell;

  waylay_ladders_begin(ladders);
  for (int quarters = 0; quarters <= 4; quarters++) {
    const WaylayCell aim = {key->cell.x + (hero.x - key->cell.x) * quarters / 4,
                            key->cell.y + (hero.y - key->cell.y) * quarters / 4};

    waylay_ladders_extend(ladders, (WaylayChange){WAYLAY_CHANGE_MOVE_KEY, .id = key->id,
                                                  .cell = find_inside_near(frontier, aim)});
  }
}

void
waylay_propose_at_frontier(GPtrArray *ladders, const WaylayInquiry *inquiry, const GArray *trouble,
                           guint breadth)
{
  const WaylayRules *rules = inquiry->subject.rules;
  const gboolean has_route = inquiry->diagnosis->cause == WAYLAY_CAUSE_ENEMIES;
  g_autofree guint8 *walkable = has_route ? NULL : find_walkable(rules);
  const guint8 *inside = has_route ? g_bytes_get_data(inquiry->diagnosis->safe, NULL) : walkable;
  g_autofree guint16 *to_wanted = flood_from_wanted(rules, inside);
  const Frontier frontier = {rules, inquiry->level->grid, inside, to_wanted, trouble};
  WaylayHeld locks_to_try = rules->items->door_locks & ~(has_route ? 0 : rules->tour->attainable);

  propose_openings(ladders, &frontier, breadth);
  propose_door_removals(ladders, &frontier, breadth);
  for (guint i = 0; i < inquiry->level->n_keys; i++) {
    const WaylayHeld lock = waylay_items_bit_of(rules->items, &inquiry->level->keys[i]);

    if (locks_to_try & lock)
      propose_key_move(ladders, &frontier, &inquiry->level->keys[i]);
    locks_to_try &= ~lock;
  }
}
