#include "core/scenario.h"

#include <glib/gi18n.h>

const char *const waylay_strategy_names[] = {"direct", "classic", "cautious", "outwit", NULL};
const char *const waylay_strategy_titles[] = {
    N_("Direct"), N_("Classic"), N_("Cautious"), N_("Outwit"), NULL,
};
const char *const waylay_strategy_summaries[] = {
    N_("Takes the shortest route and ignores enemies."),
    N_("The tutorial formula. It often gets caught."),
    N_("Pays extra for every step near an enemy."),
    N_("Foresees the enemies and escapes if it can."),
    NULL,
};
const char *const waylay_aim_names[] = {"safest", "quickest", NULL};
const char *const waylay_aim_titles[] = {N_("Safest"), N_("Quickest"), NULL};

WaylayScenario *
waylay_scenario_new(WaylayGrid *grid)
{
  WaylayScenario *scenario = g_new0(WaylayScenario, 1);

  scenario->level = waylay_level_new(grid);
  waylay_properties_reset(WAYLAY_HOLDER_SCENARIO, WAYLAY_NO_ID, scenario);
  return scenario;
}

WaylayScenario *
waylay_scenario_copy(const WaylayScenario *scenario)
{
  WaylayScenario *copy = g_new0(WaylayScenario, 1);

  copy->level = waylay_level_ref(scenario->level);
  copy->description = g_strdup(scenario->description);
  copy->lesson = waylay_lesson_copy(scenario->lesson);
  copy->comments = scenario->comments != NULL ? g_hash_table_ref(scenario->comments) : NULL;
  waylay_properties_copy(WAYLAY_HOLDER_SCENARIO, copy, scenario);
  return copy;
}

void
waylay_scenario_free(WaylayScenario *scenario)
{
  waylay_level_unref(scenario->level);
  g_clear_pointer(&scenario->lesson, waylay_lesson_free);
  g_clear_pointer(&scenario->comments, g_hash_table_unref);
  g_free(scenario->description);
  g_free(scenario);
}

gboolean
waylay_scenario_equal(const WaylayScenario *a, const WaylayScenario *b)
{
  return waylay_properties_equal(WAYLAY_HOLDER_SCENARIO, a, b) &&
         g_strcmp0(a->description, b->description) == 0 && waylay_level_equal(a->level, b->level);
}

void
waylay_scenario_set_level(WaylayScenario *scenario, const WaylayLevel *level)
{
  const WaylayLevel *old = scenario->level;

  scenario->level = waylay_level_ref(level);
  waylay_level_unref(old);
}

WaylayLevel *
waylay_scenario_edit_level(WaylayScenario *scenario)
{
  if (waylay_level_is_shared(scenario->level)) {
    g_autoptr(WaylayLevel) copy = waylay_level_copy(scenario->level);

    waylay_scenario_set_level(scenario, copy);
  }
  return (WaylayLevel *)scenario->level;
}

gconstpointer
waylay_scenario_get_record(const WaylayScenario *scenario, const WaylayProperty *property,
                           WaylayId id)
{
  if (property->holder == WAYLAY_HOLDER_ENTITY)
    return waylay_level_find(scenario->level, id);
  return property->holder == WAYLAY_HOLDER_LEVEL ? (gconstpointer)scenario->level : scenario;
}

gpointer
waylay_scenario_edit_record(WaylayScenario *scenario, const WaylayProperty *property, WaylayId id)
{
  if (property->holder != WAYLAY_HOLDER_SCENARIO)
    waylay_scenario_edit_level(scenario);
  return (gpointer)waylay_scenario_get_record(scenario, property, id);
}
