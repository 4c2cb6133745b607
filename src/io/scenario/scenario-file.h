/* .waylay files: a whole scenario as a key file. docs/scenarios.md describes every key. */
#pragma once

#include "core/scenario.h"

#define WAYLAY_SCENARIO_VERSION 2

/* Cuts up @text, which waylay_text_tidy() has passed. Every error names its line. */
WaylayScenario *waylay_scenario_file_read(char *text, GError **error);

/* In the oldest format that holds it, with the comments that it was read with. Fails for a level
 * that could not be read back. */
GBytes *waylay_scenario_file_write(const WaylayScenario *scenario, GError **error);
