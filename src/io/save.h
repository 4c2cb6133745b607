/* Writing maps and scenarios. A write is atomic: if it fails, the old file is left whole.
 * Errors name the file and the cause. Thread safe. */
#pragma once

#include "core/scenario.h"
#include "io/format.h"

/* Writes the format that the ending of @path names, and adds a notice for what that format
 * leaves out. @scenario, which stands on @grid, may be NULL unless the format holds pieces. */
gboolean waylay_save(const char *path, const WaylayGrid *grid, const WaylayScenario *scenario,
                     GPtrArray *notices, GError **error);

gboolean waylay_save_bytes(const char *path, GBytes *bytes, GError **error);
