/* Where a document came from: its file, how that was read and what it then held. An origin is
 * reference counted, and never changes once a document has it. */
#pragma once

#include "io/loaded.h"
#include "render/art.h"

typedef struct WaylayOrigin WaylayOrigin;

struct WaylayOrigin {
  char *path; /* see waylay_file_locate() */
  const WaylayFormat *format;
  WaylayImportOptions *options; /* the user's */
  GStrv levels;                 /* NULL unless the format has several to a file */
  GPtrArray *dependencies;      /* as in WaylayLoaded */

  WaylayScenario *scenario; /* as last read or written */
  gboolean is_bare;         /* the file gave only the map of that */
  int cells;                /* the option of that name that was in force */
  WaylayBackdrop *backdrop; /* may be NULL */
  gboolean has_art;         /* that is the level's own art, not the picture that it was read from */

  char *checksum;      /* of a file that Save overwrites; otherwise NULL */
  GPtrArray *imported; /* the files that the level was made from, which nothing overwrites */
};

/* Reads the file and its backdrop, on any thread. The error is WAYLAY_ERROR_AMBIGUOUS if the user
 * has to say what the file means. @earlier is NULL unless this is a reload. */
WaylayOrigin *waylay_origin_read(const char *path, const WaylayImportOptions *options,
                                 const WaylayOrigin *earlier, GPtrArray *notices,
                                 GCancellable *cancellable, GError **error);

/* That of @scenario once it is saved to @path as @bytes. @earlier may be NULL. */
WaylayOrigin *waylay_origin_new_saved(const char *path, const WaylayScenario *scenario,
                                      GBytes *bytes, const WaylayOrigin *earlier);

WaylayOrigin *waylay_origin_ref(WaylayOrigin *origin);
void waylay_origin_unref(WaylayOrigin *origin);

/* The rest accept NULL, for a document with no file. */

/* Whether it is a scenario, the only sort of file that Save overwrites. */
static inline gboolean
waylay_origin_is_scenario(const WaylayOrigin *origin)
{
  return origin != NULL && origin->checksum != NULL;
}

/* Whether @path, however it is spelt, names its file. */
gboolean waylay_origin_is_at(const WaylayOrigin *origin, const char *path);

/* Whether it is a scenario whose file now holds something else. It reads the whole file. */
gboolean waylay_origin_is_outdated(const WaylayOrigin *origin);

/* Fails if writing @path would destroy a file that the level comes from. */
gboolean waylay_origin_check_destination(const WaylayOrigin *origin, const char *path,
                                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayOrigin, waylay_origin_unref)
