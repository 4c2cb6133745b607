#include "explain/ladder.h"

typedef struct {
  WaylayInquiry *inquiry;
  const WaylayGoal *goal;
  WaylaySuggestion *best; /* of the present kind */
  guint too_large;
} Climb;

GPtrArray *
waylay_ladders_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

void
waylay_ladders_begin(GPtrArray *ladders)
{
  g_ptr_array_add(ladders, g_array_new(FALSE, FALSE, sizeof(WaylayChange)));
}

void
waylay_ladders_extend(GPtrArray *ladders, WaylayChange rung)
{
  g_array_append_val(ladders->pdata[ladders->len - 1], rung);
}

void
waylay_ladders_add(GPtrArray *ladders, WaylayChange change)
{
  waylay_ladders_begin(ladders);
  waylay_ladders_extend(ladders, change);
}

void
waylay_suggestions_reset(GPtrArray **suggestions)
{
  g_clear_pointer(suggestions, g_ptr_array_unref);
  *suggestions = g_ptr_array_new_with_free_func((GDestroyNotify)waylay_suggestion_unref);
}

static WaylayEffect
try_rung(Climb *climb, const WaylayChange *change)
{
  const WaylayLevel *level = climb->inquiry->level;
  g_autoptr(WaylayLevel) changed = waylay_change_apply(change, level);
  g_autoptr(WaylaySolution) solution = NULL;
  WaylayEffect effect;

  if (changed == NULL)
    return WAYLAY_EFFECT_TOO_LITTLE;
  solution =
      waylay_inquiry_solve(climb->inquiry, changed, climb->goal->question, WAYLAY_EFFORT_TRIAL);
  effect = climb->goal->judge(solution, climb->goal->data);
  if (effect == WAYLAY_EFFECT_WANTED) {
    climb->too_large = waylay_change_measure(change, level);
    g_clear_pointer(&climb->best, waylay_suggestion_unref);
    climb->best = waylay_suggestion_new(change, climb->too_large, g_steal_pointer(&changed),
                                        g_steal_pointer(&solution));
  }
  return effect;
}

static void
climb_ladder(Climb *climb, const GArray *ladder)
{
  const WaylayChange *rungs = (const WaylayChange *)ladder->data;
  guint low = 0;
  guint high = 0;

  while (high < ladder->len &&
         waylay_change_measure(&rungs[high], climb->inquiry->level) < climb->too_large)
    high++;
  if (high == 0 || try_rung(climb, &rungs[--high]) == WAYLAY_EFFECT_TOO_LITTLE)
    return;
  while (low < high) {
    const guint middle = low + (high - low) / 2;

    if (try_rung(climb, &rungs[middle]) == WAYLAY_EFFECT_TOO_LITTLE)
      low = middle + 1;
    else
      high = middle;
  }
}

/* Any escape proves a fix, but the one to show is the quickest. */
static void
hasten(WaylayInquiry *inquiry, WaylaySuggestion *fix)
{
  g_autoptr(WaylaySolution) quickest =
      waylay_inquiry_solve(inquiry, fix->level, WAYLAY_ASK_QUICKEST, WAYLAY_EFFORT_FULL);

  if (quickest->verdict == WAYLAY_VERDICT_ESCAPE && quickest->ticks <= fix->escape->ticks) {
    waylay_solution_free(fix->escape);
    fix->escape = g_steal_pointer(&quickest);
  }
}

/* Takes @added. The list may have been published, so it is replaced. */
static void
insert(GPtrArray **suggestions, WaylaySuggestion *added)
{
  g_autoptr(GPtrArray) before = g_steal_pointer(suggestions);
  guint position = 0;

  waylay_suggestions_reset(suggestions);
  for (guint i = 0; i < MIN(before->len, WAYLAY_MAX_SUGGESTIONS - 1); i++) {
    WaylaySuggestion *suggestion = before->pdata[i];

    g_ptr_array_add(*suggestions, waylay_suggestion_ref(suggestion));
    position += suggestion->size <= added->size;
  }
  g_ptr_array_insert(*suggestions, (int)position, added);
}

void
waylay_ladders_climb(const GPtrArray *ladders, WaylayInquiry *inquiry, const WaylayGoal *goal,
                     GPtrArray **suggestions)
{
  for (WaylayChangeKind kind = 0; kind < WAYLAY_N_CHANGE_KINDS; kind++) {
    Climb climb = {inquiry, goal, NULL, G_MAXUINT};

    if ((*suggestions)->len == WAYLAY_MAX_SUGGESTIONS)
      climb.too_large =
          ((WaylaySuggestion *)(*suggestions)->pdata[WAYLAY_MAX_SUGGESTIONS - 1])->size;
    for (guint i = 0; i < ladders->len; i++) {
      const GArray *ladder = ladders->pdata[i];

      if (ladder->len > 0 && g_array_index(ladder, WaylayChange, 0).kind == kind &&
          !waylay_inquiry_is_spent(inquiry))
        climb_ladder(&climb, ladder);
    }
    if (climb.best == NULL)
      continue;
    if (goal->question == WAYLAY_ASK_ANY)
      hasten(inquiry, climb.best);
    insert(suggestions, climb.best);
    waylay_inquiry_publish(inquiry);
  }
}
