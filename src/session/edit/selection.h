/* The pieces that the user has picked, in any mode. Ids that leave the document's level drop out.
 */
#pragma once

#include "session/document/document.h"

#define WAYLAY_NO_STOP (-1)

#define WAYLAY_TYPE_SELECTION (waylay_selection_get_type())
G_DECLARE_FINAL_TYPE(WaylaySelection, waylay_selection, WAYLAY, SELECTION, WaylayModel)

WaylaySelection *waylay_selection_new(WaylayDocument *document);

/* WaylayIds, in order. The array lasts until the next change. */
const GArray *waylay_selection_get_ids(WaylaySelection *self);
gboolean waylay_selection_contains(WaylaySelection *self, WaylayId id);

/* The selected piece if there is just one; otherwise NULL. */
const WaylayEntity *waylay_selection_get_sole(WaylaySelection *self);

/* The enemy that Enemy X, Enemy Y and the E key act on: the one last selected, or else the level's
 * first. WAYLAY_NO_ID only if the level has none. */
WaylayId waylay_selection_get_enemy(WaylaySelection *self);

/* Just @id, or nothing for WAYLAY_NO_ID. */
void waylay_selection_set(WaylaySelection *self, WaylayId id);
void waylay_selection_set_all(WaylaySelection *self, const GArray *ids);
void waylay_selection_toggle(WaylaySelection *self, WaylayId id);

/* A stop of the sole piece's route, counting from 0; or WAYLAY_NO_STOP. */
int waylay_selection_get_stop(WaylaySelection *self);
void waylay_selection_set_stop(WaylaySelection *self, int stop);
