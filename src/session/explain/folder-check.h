/* A check of every level in a folder, run in the background. Its results fill in. */
#pragma once

#include "check/result.h"
#include "session/model.h"

#define WAYLAY_TYPE_FOLDER_CHECK (waylay_folder_check_get_type())
G_DECLARE_FINAL_TYPE(WaylayFolderCheck, waylay_folder_check, WAYLAY, FOLDER_CHECK, WaylayModel)

/* Starts at once, and stops when the last reference goes. */
WaylayFolderCheck *waylay_folder_check_new(const char *folder);

/* Drops the results, and reads the folder afresh. */
void waylay_folder_check_restart(WaylayFolderCheck *self);

const char *waylay_folder_check_get_folder(WaylayFolderCheck *self);

/* Of WaylayCheckResult, in the order of their files. */
const GPtrArray *waylay_folder_check_get_results(WaylayFolderCheck *self);

/* How far it has got, or the tally. */
char *waylay_folder_check_describe(WaylayFolderCheck *self);

gboolean waylay_folder_check_is_busy(WaylayFolderCheck *self);
