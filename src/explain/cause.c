/* Why there is no escape: walls, a lock, or a set of enemies from which none can be dropped.
 *
 * Enemies do not affect one another, so taking one away never shuts a way. An enemy that some set
 * needs is therefore needed by every part of that set which still leaves no escape, and one pass
 * over them is enough. It drops them in batches, since most are usually innocent. */
#include "explain/topics.h"
#include "solve/safe-cells.h"

typedef struct {
  WaylayInquiry *inquiry;
  WaylayLevel *shut; /* the fewest enemies so far that leave no escape */
  GArray *doubtful;  /* those for which a trial gave no verdict */
} Narrowing;

static void
keep_only(Narrowing *narrowing, const WaylayLevel *level, const GArray *blockers)
{
  WaylayLevel *kept = waylay_level_copy(level);

  for (guint i = 0; blockers != NULL && i < level->n_enemies; i++)
    if (!waylay_ids_contain(blockers, level->enemies[i].id))
      waylay_level_remove(kept, level->enemies[i].id);
  g_clear_pointer(&narrowing->shut, waylay_level_unref);
  narrowing->shut = kept;
}

/* The verdict without those of @ids that are left. With no escape, they stay dropped. */
static WaylayVerdict
try_dropping(Narrowing *narrowing, const WaylayId *ids, guint n_ids, WaylayEffort effort)
{
  g_autoptr(WaylayLevel) rest = waylay_level_copy(narrowing->shut);
  g_autoptr(WaylaySolution) solution = NULL;

  for (guint i = 0; i < n_ids; i++)
    if (waylay_level_find(rest, ids[i]) != NULL)
      waylay_level_remove(rest, ids[i]);
  if (rest->n_enemies == narrowing->shut->n_enemies)
    return WAYLAY_VERDICT_NO_ESCAPE;
  if (rest->n_enemies == 0)
    return WAYLAY_VERDICT_ESCAPE;

  solution = waylay_inquiry_solve(narrowing->inquiry, rest, WAYLAY_ASK_ANY, effort);
  if (solution->verdict == WAYLAY_VERDICT_NO_ESCAPE)
    keep_only(narrowing, rest, solution->blockers);
  return solution->verdict;
}

static void
drop_innocents(Narrowing *narrowing, const WaylayId *ids, guint n_ids)
{
  guint batch = (n_ids + 1) / 2;

  while (n_ids > 0) {
    const WaylayId *last = &ids[n_ids - batch];
    const WaylayVerdict verdict = try_dropping(narrowing, last, batch, WAYLAY_EFFORT_TRIAL);

    if (verdict != WAYLAY_VERDICT_NO_ESCAPE && batch > 1) {
      batch /= 2;
      continue;
    }
    if (verdict == WAYLAY_VERDICT_UNKNOWN)
      g_array_append_vals(narrowing->doubtful, last, 1);
    n_ids -= batch;
    batch = MIN(verdict == WAYLAY_VERDICT_NO_ESCAPE ? 2 * batch : 1, n_ids);
  }
}

GArray *
waylay_find_culprits(WaylayInquiry *inquiry, const WaylayLevel *level, const WaylaySolution *proof)
{
  g_autoptr(GArray) doubtful = waylay_ids_new();
  Narrowing narrowing = {inquiry, NULL, doubtful};
  g_autoptr(GArray) suspects = NULL;
  const gboolean was_cut_short = inquiry->is_cut_short;
  gboolean is_minimal = TRUE;
  GArray *culprits;

  keep_only(&narrowing, level, proof->blockers);
  suspects = waylay_ids_of_enemies(narrowing.shut);
  drop_innocents(&narrowing, (const WaylayId *)suspects->data, suspects->len);

  /* With the innocents gone, these are easier to settle. */
  for (guint i = 0; i < doubtful->len; i++)
    is_minimal &= try_dropping(&narrowing, &g_array_index(doubtful, WaylayId, i), 1,
                               WAYLAY_EFFORT_FULL) != WAYLAY_VERDICT_UNKNOWN;
  inquiry->is_cut_short = was_cut_short || !is_minimal;
  culprits = waylay_ids_of_enemies(narrowing.shut);
  waylay_level_unref(narrowing.shut);
  return culprits;
}

static GStrv
list_missing_locks(const WaylayRules *rules)
{
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();

  for (guint lock = 0; lock < rules->items->locks.n_locks; lock++)
    if ((rules->tour->attainable & WAYLAY_HELD_LOCK(lock)) == 0)
      g_strv_builder_add(names, rules->items->locks.names[lock]);
  return g_strv_builder_end(names);
}

void
waylay_find_cause(WaylayInquiry *inquiry)
{
  const WaylayRules *rules = inquiry->subject.rules;
  WaylayDiagnosis *diagnosis = inquiry->diagnosis;

  if (rules->quickest != WAYLAY_UNREACHED) {
    diagnosis->culprits = waylay_find_culprits(inquiry, inquiry->level, inquiry->subject.solution);
    diagnosis->cause = WAYLAY_CAUSE_ENEMIES;
  } else if (waylay_rules_lower_bound(rules, inquiry->level->hero->cell, 0) != WAYLAY_UNREACHED) {
    /* The bound takes every door as open. */
    diagnosis->locks = list_missing_locks(rules);
    diagnosis->cause = WAYLAY_CAUSE_LOCK;
  } else {
    diagnosis->cause = WAYLAY_CAUSE_WALLS;
  }
}

void
waylay_find_region(WaylayInquiry *inquiry)
{
  const WaylaySolveOptions options =
      waylay_inquiry_get_options(inquiry, WAYLAY_ASK_ANY, WAYLAY_EFFORT_TRIAL);
  gboolean is_complete;
  guint8 *safe =
      waylay_safe_cells(inquiry->subject.rules, &options, &is_complete, inquiry->cancellable);

  inquiry->is_cut_short = !is_complete;
  if (safe != NULL)
    inquiry->diagnosis->safe = g_bytes_new_take(safe, waylay_grid_n_indices(inquiry->level->grid));
}
