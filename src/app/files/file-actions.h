/* The window's actions for files, and the ways in which a file arrives unasked: a drop, and a
 * change on disk. Whatever would discard edits goes through waylay_guard_edits(). */
#pragma once

#include "app/window.h"

void waylay_file_actions_install(WaylayWindow *window);
