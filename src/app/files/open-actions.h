/* The commands that give a window another level, and the ways in which one arrives unasked: a drop,
 * and a change on disk. Whatever would discard edits goes through waylay_guard_edits(). */
#pragma once

#include "app/files/context.h"

void waylay_open_actions_install(WaylayFileContext *context);
