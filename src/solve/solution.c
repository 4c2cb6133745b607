#include "solve/solution.h"

const char *const waylay_verdict_names[] = {"escape", "no-escape", "unknown"};
const char *const waylay_method_names[] = {"none", "race",   "timeline",
                                           "beam", "subset", "state-search"};

WaylaySolution *
waylay_solution_copy(const WaylaySolution *solution)
{
  WaylaySolution *copy = g_memdup2(solution, sizeof *solution);

  if (copy->schedule != NULL)
    g_array_ref(copy->schedule);
  if (copy->blockers != NULL)
    g_array_ref(copy->blockers);
  return copy;
}

void
waylay_solution_free(WaylaySolution *solution)
{
  g_clear_pointer(&solution->schedule, g_array_unref);
  g_clear_pointer(&solution->blockers, g_array_unref);
  g_free(solution);
}

gboolean
waylay_margin_applies(const WaylayLevel *level)
{
  for (guint i = 0; i < level->n_enemies; i++)
    if (!waylay_level_is_scripted(level, &level->enemies[i]))
      return FALSE;
  return level->stealth;
}
