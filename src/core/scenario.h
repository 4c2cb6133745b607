/* What a scenario file holds: a level and, apart from it, how the hero plays it and how hard the
 * solver tries. A scenario is a small value; its copies share the level until one changes it. */
#pragma once

#include "core/lesson.h"
#include "core/level.h"
#include "core/property.h"

typedef enum {
  WAYLAY_STRATEGY_DIRECT,
  WAYLAY_STRATEGY_CLASSIC,
  WAYLAY_STRATEGY_CAUTIOUS,
  WAYLAY_STRATEGY_OUTWIT,
  WAYLAY_N_STRATEGIES,
} WaylayStrategy;

/* Which escape the outwit strategy follows. */
typedef enum {
  WAYLAY_AIM_SAFEST,
  WAYLAY_AIM_QUICKEST,
  WAYLAY_N_AIMS,
} WaylayAim;

/* As those in entity.h. */
extern const char *const waylay_strategy_names[];
extern const char *const waylay_strategy_titles[];
extern const char *const waylay_strategy_summaries[];
extern const char *const waylay_aim_names[];
extern const char *const waylay_aim_titles[];

typedef struct {
  WaylayStrategy strategy;
  WaylayAim aim;
  int radius; /* of the avoidance */
  int weight;
} WaylayPolicy;

typedef struct {
  int states;
  int megabytes;
} WaylayBudget;

typedef struct {
  const WaylayLevel *level;
  WaylayPolicy policy;
  WaylayBudget budget;
  char *description; /* the author's note in UTF-8, or NULL */

  /* These only travel from the file that was read to the one that is written. Either may be NULL,
   * and neither counts in equality. */
  WaylayLesson *lesson;
  GHashTable *comments; /* by the entry below each; never changed once read */
} WaylayScenario;

/* Default options for a new level on @grid: see waylay_level_new(). */
WaylayScenario *waylay_scenario_new(WaylayGrid *grid);
WaylayScenario *waylay_scenario_copy(const WaylayScenario *scenario);
void waylay_scenario_free(WaylayScenario *scenario);

gboolean waylay_scenario_equal(const WaylayScenario *a, const WaylayScenario *b);

void waylay_scenario_set_level(WaylayScenario *scenario, const WaylayLevel *level);

/* The level, to be changed. It is first replaced by a copy if anyone else holds it. */
WaylayLevel *waylay_scenario_edit_level(WaylayScenario *scenario);

/* The record that holds @property: entity @id, the level or the scenario itself. */
gconstpointer waylay_scenario_get_record(const WaylayScenario *scenario,
                                         const WaylayProperty *property, WaylayId id);
gpointer waylay_scenario_edit_record(WaylayScenario *scenario, const WaylayProperty *property,
                                     WaylayId id);

/* A wider berth than this counts for no more. */
static inline guint
waylay_berth_cap(const WaylayLevel *level, int radius)
{
  return (guint)MAX(radius, level->reach + 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayScenario, waylay_scenario_free)
