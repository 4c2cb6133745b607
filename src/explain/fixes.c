/* Single changes that give an escape.
 *
 * No change to an enemy can do more than removing it, so only those whose removal opens the level
 * are worth changing, and they are all among the culprits. The escape that their removal opens
 * shows where the hero needs shelter. */
#include "explain/enemy-changes.h"
#include "explain/exposure.h"
#include "explain/frontier.h"
#include "explain/topics.h"

#define MAX_KEYSTONES 4

/* The smaller the map, the more cells are tried for each sort of paint. If nothing at all is found,
 * more again. */
#define CELLS_TO_SOLVE 120000
#define LEAST_BREADTH 12
#define MOST_BREADTH 48
#define WIDENING 3

typedef struct {
  WaylayInquiry *inquiry;
  GArray *keystones; /* of WaylayId: without any one of them there is an escape */
  GArray *route;     /* an escape without some of the culprits; or NULL */
} Leads;

static WaylayEffect
judge_fix(const WaylaySolution *solution, G_GNUC_UNUSED gconstpointer data)
{
  return solution->verdict == WAYLAY_VERDICT_ESCAPE ? WAYLAY_EFFECT_WANTED
                                                    : WAYLAY_EFFECT_TOO_LITTLE;
}

static const WaylayGoal any_escape = {WAYLAY_ASK_ANY, judge_fix, NULL};

static gboolean
opens_without(Leads *leads, const WaylayId *ids, guint n_ids)
{
  g_autoptr(WaylayLevel) rest = waylay_level_dup_without(leads->inquiry->level, ids, n_ids);
  g_autoptr(WaylaySolution) solution =
      waylay_inquiry_solve(leads->inquiry, rest, WAYLAY_ASK_ANY, WAYLAY_EFFORT_TRIAL);

  if (solution->verdict == WAYLAY_VERDICT_ESCAPE && leads->route == NULL)
    leads->route = g_array_ref(solution->schedule);
  return solution->verdict == WAYLAY_VERDICT_ESCAPE;
}

static void
find_leads(Leads *leads, const GArray *culprits)
{
  g_autoptr(GArray) everyone = waylay_ids_of_enemies(leads->inquiry->level);

  for (guint i = 0; i < culprits->len && leads->keystones->len < MAX_KEYSTONES; i++)
    if (opens_without(leads, &g_array_index(culprits, WaylayId, i), 1))
      g_array_append_val(leads->keystones, g_array_index(culprits, WaylayId, i));
  if (leads->route == NULL)
    opens_without(leads, (const WaylayId *)everyone->data, everyone->len);
}

static gboolean
any_sees(const WaylayLevel *level, const GArray *ids)
{
  for (guint i = 0; i < ids->len; i++)
    if (waylay_entity_has_trait(waylay_level_find(level, g_array_index(ids, WaylayId, i)),
                                WAYLAY_TRAIT_SEES))
      return TRUE;
  return FALSE;
}

static void
propose_for_map(GPtrArray *ladders, const Leads *leads, guint breadth)
{
  WaylayInquiry *inquiry = leads->inquiry;
  const GArray *culprits = inquiry->diagnosis->culprits;
  g_autoptr(GArray) exposed =
      leads->route != NULL ? waylay_find_exposed_cells(inquiry, leads->route, culprits, breadth)
                           : waylay_cells_new();

  for (guint i = 0; i < exposed->len; i++) {
    const WaylayCell cell = g_array_index(exposed, WaylayCell, i);

    if (any_sees(inquiry->level, culprits) &&
        waylay_grid_get(inquiry->level->grid, cell) != WAYLAY_COVER)
      waylay_ladders_add(ladders, (WaylayChange){WAYLAY_CHANGE_COVER, .cell = cell});
    waylay_ladders_add(ladders, (WaylayChange){WAYLAY_CHANGE_WALL, .cell = cell});
  }
  waylay_propose_at_frontier(ladders, inquiry, exposed, breadth);
}

/* Tries @ladders, and empties it. Returns whether there is a fix by now. */
static gboolean
try_all(GPtrArray *ladders, WaylayInquiry *inquiry)
{
  waylay_ladders_climb(ladders, inquiry, &any_escape, &inquiry->diagnosis->fixes);
  g_ptr_array_set_size(ladders, 0);
  return inquiry->diagnosis->fixes->len > 0;
}

static void
try_leads(const Leads *leads)
{
  WaylayInquiry *inquiry = leads->inquiry;
  const WaylayId *keystones = (const WaylayId *)leads->keystones->data;
  const guint breadth = CLAMP(CELLS_TO_SOLVE / waylay_grid_n_indices(inquiry->level->grid),
                              LEAST_BREADTH, MOST_BREADTH);
  g_autoptr(GPtrArray) ladders = waylay_ladders_new();

  for (guint i = 0; i < leads->keystones->len; i++) {
    waylay_propose_for_enemy(ladders, inquiry->level, keystones[i], WAYLAY_TOWARD_GENTLER);
    waylay_propose_demotion(ladders, inquiry->level, keystones[i]);
  }
  propose_for_map(ladders, leads, breadth);
  if (try_all(ladders, inquiry))
    return;
  if (!waylay_inquiry_is_spent(inquiry))
    propose_for_map(ladders, leads, WIDENING * breadth);
  if (try_all(ladders, inquiry) || leads->keystones->len == 0)
    return;

  /* The last resort is known to work, so it is not given up for want of states. */
  waylay_inquiry_extend(inquiry);
  waylay_ladders_add(ladders, (WaylayChange){WAYLAY_CHANGE_REMOVE_ENEMY, .id = keystones[0]});
  try_all(ladders, inquiry);
}

/* Why no single change may be enough. */
static void
find_others(WaylayInquiry *inquiry, const GArray *culprits)
{
  g_autoptr(WaylayLevel) rest =
      waylay_level_dup_without(inquiry->level, (const WaylayId *)culprits->data, culprits->len);
  g_autoptr(WaylaySolution) solution =
      waylay_inquiry_solve(inquiry, rest, WAYLAY_ASK_ANY, WAYLAY_EFFORT_TRIAL);

  if (solution->verdict == WAYLAY_VERDICT_NO_ESCAPE)
    inquiry->diagnosis->others = waylay_find_culprits(inquiry, rest, solution);
}

void
waylay_find_fixes(WaylayInquiry *inquiry)
{
  g_autoptr(GArray) keystones = waylay_ids_new();
  Leads leads = {inquiry, keystones, NULL};

  waylay_suggestions_reset(&inquiry->diagnosis->fixes);
  if (inquiry->diagnosis->cause == WAYLAY_CAUSE_ENEMIES)
    find_leads(&leads, inquiry->diagnosis->culprits);
  try_leads(&leads);
  if (inquiry->diagnosis->cause == WAYLAY_CAUSE_ENEMIES && inquiry->diagnosis->fixes->len == 0)
    find_others(inquiry, inquiry->diagnosis->culprits);
  g_clear_pointer(&leads.route, g_array_unref);
}
