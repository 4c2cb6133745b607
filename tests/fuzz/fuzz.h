/* A fuzz target gives one parser any text at all. The parser must either refuse it with a message
 * fit to show, or give a result that keeps its promises, such as surviving a trip to a file. */
#pragma once

#include "io/load.h"

/* Defined by each target. Returns whether @text, which it may overwrite, was accepted. */
gboolean fuzz_parse(char *text, GError **error);

/* A target that takes any bytes, and not only tidied text, defines this instead. */
gboolean fuzz_parse_bytes(const guint8 *data, gsize size, GError **error);

/* Gives @data to the target, and checks any message. */
gboolean fuzz_run(const guint8 *data, gsize size);

/* Takes what a writer returned, and gives it as text for a reader. */
char *fuzz_take_text(GBytes *bytes);

/* Loads @data as a file called @name, taking the best guess. Its map must then survive a trip
 * through each of the NULL-terminated @formats that can hold it. */
gboolean fuzz_load_map(const char *name, const void *data, gsize size,
                       const WaylayFormat *const *formats, GError **error);

int LLVMFuzzerTestOneInput(const guint8 *data, gsize size);
