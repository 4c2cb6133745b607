/* Whole files in and out. These errors give only the cause; waylay_error_at_file() adds the name.
 */
#pragma once

#include <glib.h>

gboolean waylay_file_has_ending(const char *path, const char *ending);

/* Whether @path is an ordinary, readable file that is neither empty nor over the limit. Pipes and
 * devices are refused, since they may never end. */
gboolean waylay_file_check(const char *path, GError **error);

/* The contents of such a file, as waylay_text_tidy() leaves them. */
char *waylay_file_read_text(const char *path, GError **error);

/* An absolute path for the same name in the same folder. It asks the system, since tidying as text
 * goes wrong where ".." follows a link. */
char *waylay_file_locate(const char *path);

/* The same for the file behind any symbolic links, which need not exist. */
char *waylay_file_resolve(const char *path);

/* Whether two paths lead to one file, by any spelling or link. */
gboolean waylay_file_is_same(const char *a, const char *b);

/* Writes through symbolic links, and keeps what replace.h says. */
gboolean waylay_file_write(const char *path, GBytes *bytes, GError **error);

/* Puts the name of @path before the message of @error, and returns FALSE. */
gboolean waylay_error_at_file(const char *path, GError **error);
