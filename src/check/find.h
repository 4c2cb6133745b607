/* Finding the files under some paths that may hold levels. */
#pragma once

#include <gio/gio.h>

typedef struct {
  char *path;
  gboolean was_named; /* by the user, so that it must be a level */
  GError *error;      /* why a folder could not be listed; or NULL */
} WaylayFoundFile;

/* A GPtrArray of WaylayFoundFile: each of @paths that is not a folder, and every file in or below
 * those that are, in the order of a file manager. Hidden files and backups are passed over. Links
 * are followed, and nothing is listed twice. */
GPtrArray *waylay_find_files(const char *const *paths, GCancellable *cancellable);
