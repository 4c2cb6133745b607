/* Saving and exporting, and the question that stands before anything that would discard edits. */
#pragma once

#include "app/files/context.h"

typedef void (*WaylayContinuation)(WaylayFileContext *context, gpointer data);

/* Calls @proceed once nothing is unsaved, or the user has agreed to lose it; otherwise never.
 * Either way @data is then given to @free, unless that is NULL. */
void waylay_guard_edits(WaylayFileContext *context, WaylayContinuation proceed, gpointer data,
                        GDestroyNotify free);

/* Asks for a name unless the document is a scenario file already. */
void waylay_save_scenario(WaylayFileContext *context);
void waylay_save_scenario_as(WaylayFileContext *context);

void waylay_export_map(WaylayFileContext *context);
