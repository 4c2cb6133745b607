/* Editing the route of the selected patrol or guard. With any other selection these do nothing. */
#pragma once

#include "session/edit/editor.h"

/* The pause that a stop gets along with a facing, which needs one. */
#define WAYLAY_PAUSE_FOR_FACING 3

/* The selected piece if there is just one and it walks; otherwise NULL. */
const WaylayEntity *waylay_editor_get_walker(WaylayEditor *self);

/* Adds and selects a stop on @cell, after the selected stop or else the last, or says why not. A
 * new route starts where its owner stands. */
gboolean waylay_editor_add_stop(WaylayEditor *self, WaylayCell cell);

/* The same, as the start of a drag that moves the new stop. */
void waylay_editor_begin_new_stop(WaylayEditor *self, WaylayCell cell);

/* Begins a drag of the selected stop. An enemy that starts on its first stop goes along with it. */
void waylay_editor_begin_moving_stop(WaylayEditor *self);

/* Removes the selected stop. */
void waylay_editor_delete_stop(WaylayEditor *self);

/* The stop whose pause and facing are being set: the selected one or, with none, the first if the
 * enemy starts on it. Otherwise WAYLAY_NO_STOP. */
int waylay_editor_get_aimed_stop(WaylayEditor *self);

/* These two work on that stop. With no pause it loses its facing, and with a facing it gains a
 * pause. */
void waylay_editor_set_pause(WaylayEditor *self, int pause);
void waylay_editor_set_facing(WaylayEditor *self, WaylayDirection facing);

/* Gives stop @position of @entity, which is of a draft, that @facing and a pause to go with it. */
void waylay_entity_face_at_stop(WaylayEntity *entity, int position, WaylayDirection facing);

/* The heading nearest to @direction; of two, @present if that is one of them. */
WaylayHeading waylay_heading_toward(WaylayDirection direction, WaylayHeading present);
