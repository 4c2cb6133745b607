/* Checking every level of a game, on all cores. One bad file does not stop the rest. */
#pragma once

#include "check/judge.h"
#include "io/loaded.h"

typedef struct {
  const WaylayImportOptions *import; /* NULL for the defaults */
  WaylayCriteria criteria;
  WaylayTopics topics; /* to explain, beyond the cause of a failure */

  /* These are called on any thread, several at once, and may be NULL. The first may change each
   * level that is loaded, and then clears the bits of the invented pieces that it has placed. The
   * second is lent each result as it is finished. */
  gboolean (*adjust)(WaylayLoaded *loaded, gpointer data, GError **error);
  void (*found)(WaylayCheckResult *result, gpointer data);
  gpointer data;
} WaylayCheckOptions;

/* For reading atomically from another thread. */
typedef struct {
  gint n_files;
  gint n_files_begun;
  gint n_levels_done;
} WaylayCheckProgress;

char *waylay_check_progress_describe(const WaylayCheckProgress *progress);

/* A result for each level in the files and folders of @paths, in their order. @progress may be
 * NULL. Fails if cancelled, or if an import option applies to none of the files. */
GPtrArray *waylay_check(const char *const *paths, const WaylayCheckOptions *options,
                        WaylayCheckProgress *progress, GCancellable *cancellable, GError **error);
