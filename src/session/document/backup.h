/* One recovery copy: a folder under the user's state folder, with a level and a note of where it
 * came from. Its owner holds a lock on it, which the system drops if the owner dies; so a copy that
 * can be locked is an orphan, and one that cannot belongs to a live window. Thread safe. */
#pragma once

#include "session/document/origin.h"

typedef struct WaylayBackup WaylayBackup;

typedef struct {
  char *name; /* of its folder */
  char *title;
  gint64 time; /* when it was last written, in microseconds since 1970 */
} WaylayOrphan;

/* Of WaylayOrphan, newest first. */
GPtrArray *waylay_backup_list_orphans(void);
gboolean waylay_backup_is_orphan(const char *name);

/* Nothing is on disk until it is first written. */
WaylayBackup *waylay_backup_new(void);

/* Fails if the orphan has been claimed or discarded since it was listed. */
WaylayBackup *waylay_backup_claim(const char *name, GError **error);

/* The last reference leaves an orphan, unless it was discarded. */
WaylayBackup *waylay_backup_ref(WaylayBackup *backup);
void waylay_backup_unref(WaylayBackup *backup);

/* @origin may be NULL. */
gboolean waylay_backup_write(WaylayBackup *backup, const WaylayScenario *scenario,
                             const WaylayOrigin *origin, const char *title, GError **error);

/* The level and its title. @origin is its file as that is now, or NULL if it cannot be read; it
 * counts as outdated if it has changed since the level was read from it. */
WaylayScenario *waylay_backup_read(WaylayBackup *backup, WaylayOrigin **origin, char **title,
                                   GError **error);

/* Deletes it, once any write under way is done. Later writes do nothing. */
void waylay_backup_discard(WaylayBackup *backup);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayBackup, waylay_backup_unref)
