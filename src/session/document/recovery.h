/* Keeps a backup of a document for as long as it is modified, and restores those that a crash has
 * left behind. What goes wrong is said on its messages. */
#pragma once

#include "session/document/document.h"
#include "session/messages.h"

/* From a change until it is being written. */
#define WAYLAY_RECOVERY_DELAY_MS 1000

#define WAYLAY_TYPE_RECOVERY (waylay_recovery_get_type())
G_DECLARE_FINAL_TYPE(WaylayRecovery, waylay_recovery, WAYLAY, RECOVERY, GObject)

WaylayRecovery *waylay_recovery_new(WaylayDocument *document, WaylayMessages *messages);

/* Deletes the backup and keeps no more: the user has let the document go. Any other end leaves an
 * orphan. */
void waylay_recovery_stop(WaylayRecovery *self);

/* Replaces the document's level with the orphan called @name, unsaved, in the background. */
void waylay_recovery_restore(WaylayRecovery *self, const char *name);
