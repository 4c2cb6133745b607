/* The flags that place pieces and set properties, overriding what the file says. */
#pragma once

#include "cli/map-flags.h"

typedef struct {
  WaylayMapFlags map;
  char *hero;
  char *target;
  GStrv enemies;
  gboolean no_enemies;
  struct WaylayPropertyFlag *properties; /* one for each row of the table */
} WaylayScenarioFlags;

/* Adds the map flags too. */
void waylay_scenario_flags_add(WaylayScenarioFlags *flags, WaylayCall *call);
void waylay_scenario_flags_clear(WaylayScenarioFlags *flags);

/* Whether any but the map flags was given. */
gboolean waylay_scenario_flags_given(const WaylayScenarioFlags *flags);

/* Overrides @scenario with all but the map flags. Thread safe. */
gboolean waylay_scenario_flags_override(const WaylayScenarioFlags *flags, WaylayScenario *scenario,
                                        GError **error);

/* The pieces that were invented for the file, and that no flag places. */
WaylayInvented waylay_scenario_flags_left_invented(const WaylayScenarioFlags *flags,
                                                   const WaylayLoaded *loaded);

/* The scenario that was loaded, with the flags applied and a notice of what is still invented. */
WaylayScenario *waylay_scenario_flags_apply(const WaylayScenarioFlags *flags, WaylayCall *call,
                                            const WaylayLoaded *loaded, WaylayDiagonal diagonal,
                                            GError **error);

/* All of it in one go: parses as waylay_call_parse() does, loads and applies. */
WaylayScenario *waylay_call_read_scenario(WaylayCall *call, const GOptionEntry *entries,
                                          guint min_arguments, guint max_arguments, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylayScenarioFlags, waylay_scenario_flags_clear)
