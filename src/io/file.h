/* Whole files in and out. These errors give only the cause; waylay_file_blame() adds the name. */
#pragma once

#include <glib.h>

gboolean waylay_file_has_ending(const char *path, const char *ending);

/* Whether @path is an ordinary, readable file that is neither empty nor over the limit. Pipes and
 * devices are refused, since they may never end. */
gboolean waylay_file_check(const char *path, GError **error);

/* The contents of such a file, as waylay_text_tidy() leaves them. */
char *waylay_file_read_text(const char *path, GError **error);

/* Replaces the file in one step, following symbolic links and keeping its permissions. */
gboolean waylay_file_write(const char *path, GBytes *bytes, GError **error);

/* Puts the name of @path before the message of @error, and returns FALSE. */
gboolean waylay_file_blame(const char *path, GError **error);
