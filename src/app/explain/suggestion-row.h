/* One suggested change, with what it achieves and a button that makes it.
 *
 * Signals: "apply"; and "attention" when the pointer or the focus comes or goes. */
#pragma once

#include "explain/diagnosis.h"

#include <gtk/gtk.h>

#define WAYLAY_TYPE_SUGGESTION_ROW (waylay_suggestion_row_get_type())
G_DECLARE_FINAL_TYPE(WaylaySuggestionRow, waylay_suggestion_row, WAYLAY, SUGGESTION_ROW,
                     GtkEventBox)

/* Shows @suggestion, which was made for @level under @topic; or hides the row for NULL. */
void waylay_suggestion_row_show(WaylaySuggestionRow *self, WaylaySuggestion *suggestion,
                                const WaylayLevel *level, WaylayTopics topic, gboolean can_apply);

WaylaySuggestion *waylay_suggestion_row_get(WaylaySuggestionRow *self);

gboolean waylay_suggestion_row_is_pointed_at(WaylaySuggestionRow *self);
gboolean waylay_suggestion_row_has_focus(WaylaySuggestionRow *self);
