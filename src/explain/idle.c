/* The enemies that add nothing: without any one of them, the quickest escape is no quicker and the
 * safest no wider.
 *
 * Taking enemies away never makes either worse, so if a whole group can go without a difference,
 * so can each of its members. */
#include "explain/topics.h"

#define GROUP_SIZE 4

typedef struct {
  WaylayInquiry *inquiry;
  guint ticks;
  int width;
} Baseline;

typedef enum {
  NO_DIFFERENCE,
  DIFFERENCE,
  NOT_KNOWN,
} Comparison;

static Comparison
compare_ticks(const Baseline *baseline, const WaylayLevel *variant)
{
  g_autoptr(WaylaySolution) escape =
      waylay_inquiry_solve(baseline->inquiry, variant, WAYLAY_ASK_QUICKEST, WAYLAY_EFFORT_FULL);

  if (escape->verdict == WAYLAY_VERDICT_ESCAPE && escape->ticks < baseline->ticks)
    return DIFFERENCE;
  return escape->optimal ? NO_DIFFERENCE : NOT_KNOWN;
}

static Comparison
compare_width(const Baseline *baseline, const WaylayLevel *variant)
{
  WaylayInquiry *inquiry = baseline->inquiry;
  g_autoptr(WaylaySolution) wider =
      waylay_margin_applies(inquiry->level)
          ? waylay_inquiry_solve_for_margin(inquiry, variant, baseline->width + 1)
          : waylay_inquiry_solve_for_berth(inquiry, variant, baseline->width + 1);

  if (wider->verdict == WAYLAY_VERDICT_UNKNOWN)
    return NOT_KNOWN;
  return wider->verdict == WAYLAY_VERDICT_ESCAPE ? DIFFERENCE : NO_DIFFERENCE;
}

static Comparison
compare_without(const Baseline *baseline, const WaylayId *ids, guint n_ids)
{
  WaylayInquiry *inquiry = baseline->inquiry;
  g_autoptr(WaylayLevel) rest = waylay_level_dup_without(inquiry->level, ids, n_ids);
  Comparison by_ticks = NO_DIFFERENCE;
  Comparison by_width = NO_DIFFERENCE;

  if (baseline->ticks > inquiry->subject.rules->quickest || !inquiry->subject.rules->tour->is_exact)
    by_ticks = compare_ticks(baseline, rest);
  if (by_ticks != DIFFERENCE && baseline->width < waylay_inquiry_widest(inquiry))
    by_width = compare_width(baseline, rest);
  return by_width == NO_DIFFERENCE ? by_ticks : by_width;
}

static void
add_idle(WaylayInquiry *inquiry, const WaylayId *ids, guint n_ids)
{
  g_autoptr(GArray) before = inquiry->diagnosis->idle;

  inquiry->diagnosis->idle = g_array_append_vals(g_array_copy(before), ids, n_ids);
  waylay_inquiry_publish(inquiry);
}

/* Returns whether it settled them all. */
static gboolean
sift(const Baseline *baseline, const WaylayId *ids, guint n_ids)
{
  gboolean is_settled = TRUE;

  if (n_ids == GROUP_SIZE && compare_without(baseline, ids, n_ids) == NO_DIFFERENCE) {
    add_idle(baseline->inquiry, ids, n_ids);
    return TRUE;
  }
  for (guint i = 0; i < n_ids; i++) {
    const Comparison comparison = compare_without(baseline, &ids[i], 1);

    if (comparison == NO_DIFFERENCE)
      add_idle(baseline->inquiry, &ids[i], 1);
    is_settled &= comparison != NOT_KNOWN;
  }
  return is_settled;
}

void
waylay_find_idle(WaylayInquiry *inquiry)
{
  g_autoptr(GArray) enemies = waylay_ids_of_enemies(inquiry->level);
  g_autoptr(WaylaySolution) quickest = NULL;
  g_autoptr(WaylaySolution) safest = NULL;
  gboolean is_settled = TRUE;
  Baseline baseline;

  g_clear_pointer(&inquiry->diagnosis->idle, g_array_unref);
  inquiry->diagnosis->idle = waylay_ids_new();
  if (enemies->len == 0)
    return;
  safest = waylay_inquiry_solve_level(inquiry, WAYLAY_ASK_SAFEST);
  if (!inquiry->is_cut_short)
    quickest = waylay_inquiry_solve_level(inquiry, WAYLAY_ASK_QUICKEST);
  if (inquiry->is_cut_short)
    return;

  baseline = (Baseline){inquiry, quickest->ticks, waylay_escape_width(safest, inquiry->level)};
  for (guint i = 0; i < enemies->len; i += GROUP_SIZE)
    is_settled &=
        sift(&baseline, &g_array_index(enemies, WaylayId, i), MIN(GROUP_SIZE, enemies->len - i));
  inquiry->is_cut_short = !is_settled;
}
