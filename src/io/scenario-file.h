/* .waylay files: a whole scenario as a key file. docs/formats.md describes every key. */
#pragma once

#include "core/scenario.h"

WaylayScenario *waylay_scenario_file_read(char *text, GError **error);
GBytes *waylay_scenario_file_write(const WaylayScenario *scenario);
