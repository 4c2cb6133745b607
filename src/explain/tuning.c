/* Single changes that make a level harder or easier, and keep it winnable.
 *
 * Harder means a narrower margin or berth, and easier a wider one. Only if no change does that, as
 * when the width is at its bound, does the length of the safest escape count instead. */
#include "explain/enemy-changes.h"
#include "explain/exposure.h"
#include "explain/topics.h"

#define MAX_SUSPECTS 3
#define MAX_CELLS 8
#define MAX_REMOVALS_TRIED 12

typedef struct {
  WaylayInquiry *inquiry;
  const WaylaySolution *safest;
  WaylayToward toward;
  gboolean by_ticks;
} Tuning;

static WaylayEffect
judge_tuning(const WaylaySolution *solution, gconstpointer data)
{
  const Tuning *tuning = data;
  const WaylayLevel *level = tuning->inquiry->level;
  const gboolean is_harder = tuning->toward == WAYLAY_TOWARD_FIERCER;
  int eased;

  if (solution->verdict != WAYLAY_VERDICT_ESCAPE)
    return is_harder ? WAYLAY_EFFECT_TOO_MUCH : WAYLAY_EFFECT_TOO_LITTLE;
  eased = waylay_escape_width(solution, level) - waylay_escape_width(tuning->safest, level);
  if (eased == 0 && tuning->by_ticks)
    eased = (int)tuning->safest->ticks - (int)solution->ticks;

  /* A good escape proves a level easier, but only the best proves it harder. */
  return (is_harder ? eased < 0 && solution->optimal : eased > 0) ? WAYLAY_EFFECT_WANTED
                                                                  : WAYLAY_EFFECT_TOO_LITTLE;
}

typedef struct {
  WaylayId id;
  int distance; /* squared: the nearest that it comes to the escape */
} Neighbour;

static int
compare_neighbours(gconstpointer a, gconstpointer b)
{
  return ((const Neighbour *)a)->distance - ((const Neighbour *)b)->distance;
}

/* The enemy of the tightest moment, then the others by how near they come. */
static GArray *
rank_enemies(const Tuning *tuning)
{
  const WaylayLevel *level = tuning->inquiry->level;
  const GArray *schedule = tuning->safest->schedule;
  g_autoptr(WaylayTimeline) timeline = waylay_inquiry_new_timeline(tuning->inquiry);
  GArray *neighbours = g_array_new(FALSE, FALSE, sizeof(Neighbour));

  for (guint i = 0; i < level->n_enemies; i++) {
    Neighbour neighbour = {level->enemies[i].id, G_MAXINT / 2};

    for (guint tick = 0; tick < schedule->len; tick++)
      neighbour.distance =
          MIN(neighbour.distance,
              waylay_cell_distance_squared(waylay_timeline_pose(timeline, i, tick).cell,
                                           g_array_index(schedule, WaylayCell, tick)));
    if (neighbour.id == tuning->inquiry->diagnosis->tightest.enemy)
      neighbour.distance = -1;
    g_array_append_val(neighbours, neighbour);
  }
  g_array_sort(neighbours, compare_neighbours);
  return neighbours;
}

/* No gentler enemy can ease the level more than none at all. */
static gboolean
is_worth_changing(const Tuning *tuning, WaylayId id)
{
  g_autoptr(WaylayLevel) rest = NULL;
  g_autoptr(WaylaySolution) solution = NULL;

  if (tuning->toward == WAYLAY_TOWARD_FIERCER)
    return TRUE;
  rest = waylay_level_dup_without(tuning->inquiry->level, &id, 1);
  solution = waylay_inquiry_solve(tuning->inquiry, rest, WAYLAY_ASK_SAFEST, WAYLAY_EFFORT_TRIAL);
  return judge_tuning(solution, tuning) == WAYLAY_EFFECT_WANTED;
}

static GArray *
choose_suspects(const Tuning *tuning)
{
  g_autoptr(GArray) ranked = rank_enemies(tuning);
  GArray *suspects = waylay_ids_new();

  for (guint i = 0; i < MIN(ranked->len, MAX_REMOVALS_TRIED) && suspects->len < MAX_SUSPECTS; i++)
    if (is_worth_changing(tuning, g_array_index(ranked, Neighbour, i).id))
      g_array_append_val(suspects, g_array_index(ranked, Neighbour, i).id);
  return suspects;
}

/* Clearing the cover that the escape goes through. */
static void
propose_clearings(GPtrArray *ladders, const Tuning *tuning)
{
  const WaylayGrid *grid = tuning->inquiry->level->grid;
  const GArray *schedule = tuning->safest->schedule;
  g_autoptr(GHashTable) proposed = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < schedule->len && g_hash_table_size(proposed) < MAX_CELLS; i++) {
    const WaylayCell cell = g_array_index(schedule, WaylayCell, i);

    if (waylay_grid_get(grid, cell) == WAYLAY_COVER &&
        g_hash_table_add(proposed, GUINT_TO_POINTER(waylay_grid_index(grid, cell))))
      waylay_ladders_add(ladders, (WaylayChange){WAYLAY_CHANGE_FLOOR, .cell = cell});
  }
}

static void
propose_shelter(GPtrArray *ladders, const Tuning *tuning, const GArray *suspects)
{
  const gboolean has_stealth = tuning->inquiry->level->stealth;
  g_autoptr(GArray) exposed =
      waylay_find_exposed_cells(tuning->inquiry, tuning->safest->schedule, suspects, MAX_CELLS);

  for (guint i = 0; i < exposed->len; i++)
    waylay_ladders_add(ladders,
                       (WaylayChange){has_stealth ? WAYLAY_CHANGE_COVER : WAYLAY_CHANGE_WALL,
                                      .cell = g_array_index(exposed, WaylayCell, i)});
}

static void
try_changes(const Tuning *tuning, GPtrArray **suggestions)
{
  const WaylayGoal goal = {WAYLAY_ASK_SAFEST, judge_tuning, tuning};
  g_autoptr(GArray) suspects = choose_suspects(tuning);
  g_autoptr(GPtrArray) ladders = waylay_ladders_new();

  for (guint i = 0; i < suspects->len; i++)
    waylay_propose_for_enemy(ladders, tuning->inquiry->level, g_array_index(suspects, WaylayId, i),
                             tuning->toward);
  if (tuning->toward == WAYLAY_TOWARD_FIERCER)
    propose_clearings(ladders, tuning);
  else
    propose_shelter(ladders, tuning, suspects);
  waylay_ladders_climb(ladders, tuning->inquiry, &goal, suggestions);
}

static void
tune(WaylayInquiry *inquiry, WaylayToward toward, GPtrArray **suggestions)
{
  g_autoptr(WaylaySolution) safest = waylay_inquiry_solve_level(inquiry, WAYLAY_ASK_SAFEST);
  const int narrowest = waylay_margin_applies(inquiry->level) ? 0 : inquiry->level->reach + 1;
  const int bound = toward == WAYLAY_TOWARD_FIERCER ? narrowest : waylay_inquiry_widest(inquiry);
  Tuning tuning = {inquiry, safest, toward, FALSE};

  waylay_suggestions_reset(suggestions);
  /* A changed level may only seem easier than one whose best escape is not known. */
  if (safest->verdict != WAYLAY_VERDICT_ESCAPE ||
      (toward == WAYLAY_TOWARD_GENTLER && !safest->optimal))
    return;
  if (waylay_escape_width(safest, inquiry->level) != bound)
    try_changes(&tuning, suggestions);
  tuning.by_ticks = TRUE;
  if ((*suggestions)->len == 0)
    try_changes(&tuning, suggestions);
}

void
waylay_find_harder(WaylayInquiry *inquiry)
{
  tune(inquiry, WAYLAY_TOWARD_FIERCER, &inquiry->diagnosis->harder);
}

void
waylay_find_easier(WaylayInquiry *inquiry)
{
  tune(inquiry, WAYLAY_TOWARD_GENTLER, &inquiry->diagnosis->easier);
}
