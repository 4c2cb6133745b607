#include "solve/allowance.h"

#include "core/error.h"
#include "search/reserve.h"

#include <glib/gi18n.h>

/* Flooded cells allowed for each state of the budget. */
#define WORK_PER_STATE 600
#define MIN_WORK 200000000

/* The program itself; and per index, the rules. */
#define PROCESS_BYTES ((gsize)24 << 20)
#define RULES_BYTES (2 + WAYLAY_FLOOD_BYTES)

/* Address space that is left alone: for other threads and, per index, for races and replays. */
#define SPARE_BYTES ((gsize)32 << 20)
#define SPARE_BYTES_PER_INDEX 32

/* The rules, a run and the hero's own search, as address space. */
#define PLAY_BYTES_PER_INDEX 48

WaylayAllowance
waylay_allowance_of(WaylayBudget budget)
{
  return (WaylayAllowance){(guint64)budget.states,
                           MAX((guint64)budget.states * WORK_PER_STATE, MIN_WORK)};
}

gboolean
waylay_check_memory(const WaylayLevel *level, GError **error)
{
  const gsize bytes = SPARE_BYTES / 4 + waylay_grid_n_indices(level->grid) * PLAY_BYTES_PER_INDEX;

  return waylay_can_reserve(bytes) ||
         waylay_fail(
             error, WAYLAY_ERROR_NO_MEMORY,
             _("there is not enough memory to play a map of this size: it needs about %u MB"),
             (guint)(bytes / 1000000));
}

gboolean
waylay_allowance_find_memory(const WaylayRules *rules, WaylayBudget budget, WaylayMemory *memory)
{
  const gsize n_indices = waylay_grid_n_indices(rules->graph->grid);
  const gsize bound = (gsize)budget.megabytes * 1000 * 1000;
  const gsize used = PROCESS_BYTES + n_indices * (RULES_BYTES + WAYLAY_SEARCH_BYTES);
  const gsize spare = SPARE_BYTES + n_indices * SPARE_BYTES_PER_INDEX;

  *memory = (WaylayMemory){bound - MIN(used, bound), FALSE};
  while (!waylay_can_reserve(memory->bytes + spare)) {
    memory->is_short = TRUE;
    if (memory->bytes == 0)
      return FALSE;
    memory->bytes = memory->bytes / 4 * 3;
  }
  return TRUE;
}
