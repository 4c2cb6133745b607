/* Writes a scenario as a Tiled map that needs no other file, and that reads back as the same. */
#pragma once

#include "io/format.h"

GBytes *waylay_tmx_write(const WaylayFormat *format, const WaylayScenario *scenario,
                         GPtrArray *notices, GError **error);
