#include "search/open-list.h"

#include <math.h>

/* Costs are whole multiples of this, so whatever is nearer than half of it is rounding. */
#define GRAIN (1.0 / (double)WAYLAY_COST_STRAIGHT)

static gboolean
is_tie(double a, double b)
{
  return fabs(a - b) < GRAIN / 2;
}

static int
compare_entries(gconstpointer first, gconstpointer second)
{
  const WaylayOpenCell *a = first;
  const WaylayOpenCell *b = second;

  if (a->backward != b->backward)
    return a->backward - b->backward;
  if (!is_tie(a->f, b->f))
    return a->f < b->f ? -1 : 1;
  /* An order of 0, for never, wraps round to come last. */
  if (a->order != b->order)
    return a->order - 1 < b->order - 1 ? -1 : 1;
  return a->serial > b->serial ? -1 : 1;
}

/* The halves of a bidirectional search take turns. @sorted has the forward half first. */
static GArray *
take_turns(const GArray *sorted, guint n_forward, gboolean backward)
{
  GArray *merged = g_array_sized_new(FALSE, FALSE, sizeof(WaylayOpenCell), sorted->len);
  const guint ends[] = {n_forward, sorted->len};
  guint next[] = {0, n_forward};

  for (; merged->len < sorted->len; backward = !backward)
    if (next[backward] < ends[backward])
      g_array_append_vals(merged, &g_array_index(sorted, WaylayOpenCell, next[backward]++), 1);
  return merged;
}

/* Undoes what the last step did to @cell, whose entry is among the newest. */
static void
take_back(GArray *open, const GArray *before, WaylayCell cell)
{
  guint position = open->len - 1;
  gboolean backward;

  while (!waylay_cell_equal(g_array_index(open, WaylayOpenCell, position).cell, cell))
    position--;
  backward = g_array_index(open, WaylayOpenCell, position).backward;
  g_array_remove_index(open, position);
  for (guint i = 0; i < before->len; i++) {
    const WaylayOpenCell *entry = &g_array_index(before, WaylayOpenCell, i);

    if (waylay_cell_equal(entry->cell, cell) && entry->backward == backward)
      g_array_append_vals(open, entry, 1);
  }
}

GArray *
waylay_open_list_at(const WaylayTrace *trace, guint step, const WaylayNeighbour *pending,
                    guint n_pending)
{
  g_autoptr(GArray) open = waylay_trace_dup_open(trace, step);
  g_autoptr(GArray) before = n_pending > 0 ? waylay_trace_dup_open(trace, step - 1) : NULL;
  guint n_forward;

  for (guint i = 0; i < n_pending; i++)
    if (waylay_neighbour_is_changed(&pending[i]))
      take_back(open, before, pending[i].cell);
  n_forward = open->len;
  g_array_sort(open, compare_entries);
  while (n_forward > 0 && g_array_index(open, WaylayOpenCell, n_forward - 1).backward)
    n_forward--;
  if (n_forward == open->len)
    return g_steal_pointer(&open);
  return take_turns(open, n_forward,
                    step < waylay_trace_n_steps(trace) &&
                        waylay_trace_get_step(trace, step + 1).backward);
}

/* The open cells that @step chose among, oldest first. */
static GArray *
dup_candidates(const WaylayTrace *trace, guint step)
{
  const gboolean backward = waylay_trace_get_step(trace, step).backward;
  GArray *open = waylay_trace_dup_open(trace, step - 1);
  guint kept = 0;

  for (guint i = 0; i < open->len; i++)
    if (g_array_index(open, WaylayOpenCell, i).backward == backward)
      g_array_index(open, WaylayOpenCell, kept++) = g_array_index(open, WaylayOpenCell, i);
  return g_array_set_size(open, kept);
}

static const WaylayOpenCell *
find_entry(const GArray *open, WaylayCell cell)
{
  for (guint i = 0; i < open->len; i++)
    if (waylay_cell_equal(g_array_index(open, WaylayOpenCell, i).cell, cell))
      return &g_array_index(open, WaylayOpenCell, i);
  return NULL;
}

WaylayContest
waylay_contest_at(const WaylayTrace *trace, guint step)
{
  g_autoptr(GArray) open = dup_candidates(trace, step);
  const WaylayOpenCell *winner = find_entry(open, waylay_trace_get_step(trace, step).expanded);
  WaylayContest contest = {.n_rivals = open->len - 1, .next_best = INFINITY};

  g_return_val_if_fail(winner != NULL, contest);

  contest.winner = *winner;
  for (guint i = 0; i < open->len; i++) {
    const WaylayOpenCell *rival = &g_array_index(open, WaylayOpenCell, i);

    if (rival == winner)
      continue;
    contest.next_best = MIN(contest.next_best, rival->f);
    contest.n_tied += is_tie(rival->f, winner->f);
    contest.n_older += is_tie(rival->f, winner->f) && rival < winner;
  }
  return contest;
}

gboolean
waylay_contest_admits(const WaylayTrace *trace, guint step, WaylayCell cell)
{
  g_autoptr(GArray) open = dup_candidates(trace, step);
  const WaylayOpenCell *entry = find_entry(open, cell);

  return entry != NULL && is_tie(entry->f, waylay_contest_at(trace, step).winner.f);
}
