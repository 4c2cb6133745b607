/* Saving and exporting, and the question that stands before anything that would discard edits. */
#pragma once

#include "app/window.h"

typedef void (*WaylaySequel)(WaylayWindow *window, GVariant *argument);

/* Calls @sequel once nothing is unsaved, or the user has agreed to lose it; otherwise never.
 * @argument may be floating, or NULL. */
void waylay_guard_edits(WaylayWindow *window, WaylaySequel sequel, GVariant *argument);

/* Asks for a name unless the document is a scenario file already. */
void waylay_save_scenario(WaylayWindow *window);
void waylay_save_scenario_as(WaylayWindow *window);

void waylay_export_map(WaylayWindow *window);
