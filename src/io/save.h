/* Writing maps and scenarios. If a write fails, the old file is left whole. Errors name the file
 * and the cause. Thread safe. */
#pragma once

#include "io/format.h"

/* Writes the format that the ending of @path names, and adds a notice for each thing that it leaves
 * out. Leaving out the pieces needs none if they are only @invented. */
gboolean waylay_save(const char *path, const WaylayScenario *scenario, gboolean invented,
                     GPtrArray *notices, GError **error);

gboolean waylay_save_bytes(const char *path, GBytes *bytes, GError **error);
