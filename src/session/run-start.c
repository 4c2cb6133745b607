#include "session/run-start.h"

#include "core/rescue.h"

#define LONGER_STATES 4
#define LONGER_MEMORY 2
#define MAX_OFFERED_MEMORY 4096

WaylayRunStart *
waylay_run_start_new(const WaylayScenario *source)
{
  WaylayRunStart *start = g_new(WaylayRunStart, 1);

  start->scenario = waylay_scenario_copy(source);
  start->source = waylay_scenario_copy(source);
  start->kept = waylay_level_ref(source->level);
  return start;
}

void
waylay_run_start_free(WaylayRunStart *start)
{
  waylay_level_unref(start->kept);
  waylay_scenario_free(start->source);
  waylay_scenario_free(start->scenario);
  g_free(start);
}

void
waylay_run_start_place(WaylayRunStart *start, WaylayId id, WaylayCell cell)
{
  g_autoptr(WaylayLevel) earlier = start->kept;

  start->kept = waylay_level_copy(earlier);
  waylay_level_edit(start->kept, id)->cell = cell;
  waylay_level_edit(waylay_scenario_edit_level(start->scenario), id)->cell = cell;
}

gboolean
waylay_run_start_follow(WaylayRunStart *start, const WaylayScenario *edited)
{
  const WaylayBudget before = start->source->budget;

  if (edited->level->grid != start->source->level->grid ||
      !waylay_level_equal(edited->level, start->source->level) ||
      edited->budget.states != before.states || edited->budget.megabytes != before.megabytes ||
      edited->policy.radius != start->source->policy.radius ||
      edited->policy.weight != start->source->policy.weight)
    return FALSE;
  start->scenario->policy = edited->policy;
  return TRUE;
}

WaylayRunStart *
waylay_run_start_carry_over(const WaylayRunStart *start, const WaylayScenario *reloaded)
{
  WaylayRunStart *carried = waylay_run_start_new(reloaded);
  WaylayLevel *kept = waylay_level_copy(reloaded->level);

  for (guint i = 0; i < start->kept->n_entities; i++) {
    const WaylayEntity *placed = &start->kept->entities[i];

    if (!waylay_cell_equal(placed->cell, start->source->level->entities[i].cell) &&
        waylay_level_find(kept, placed->id) != NULL)
      waylay_level_edit(kept, placed->id)->cell = placed->cell;
  }
  waylay_rescue(kept, NULL);
  waylay_level_unref(carried->kept);
  carried->kept = kept;
  waylay_scenario_set_level(carried->scenario, kept);
  return carried;
}

void
waylay_run_start_raise_budget(WaylayRunStart *start)
{
  WaylayBudget *budget = &start->scenario->budget;

  budget->states = (int)MIN((gint64)budget->states * LONGER_STATES, WAYLAY_MAX_BUDGET);
  budget->megabytes =
      MAX(budget->megabytes, MIN(budget->megabytes * LONGER_MEMORY, MAX_OFFERED_MEMORY));
}

gboolean
waylay_run_start_differs(const WaylayRunStart *start)
{
  return !waylay_level_equal(start->scenario->level, start->source->level);
}

gboolean
waylay_run_start_can_keep(const WaylayRunStart *start)
{
  return !waylay_level_equal(start->kept, start->source->level);
}
