/* Adding, moving and removing pieces. Each call is one edit, or says why it made none. */
#pragma once

#include "session/edit/editor.h"

/* Moves the start of @id, and selects it. */
gboolean waylay_editor_move_piece(WaylayEditor *self, WaylayId id, WaylayCell cell);

/* Puts the brush's piece on @cell, and selects it. The hero and target move there; any other is
 * new, with the settings of the selected piece if that is of its sort. */
gboolean waylay_editor_place_piece(WaylayEditor *self, WaylayCell cell);

/* Adds and selects an enemy like the selected one: on @cell or, for NULL, a free cell near it. */
gboolean waylay_editor_add_enemy(WaylayEditor *self, const WaylayCell *cell);

/* Removes the selected enemy, if there is one. */
void waylay_editor_remove_enemy(WaylayEditor *self);

/* Begins a drag that carries the selection, which is held by the piece on @anchor. Several pieces
 * always take their routes along; one does so only @with_routes. */
void waylay_editor_begin_carry(WaylayEditor *self, WaylayCell anchor, gboolean with_routes);

/* Copies the selection with its routes, and selects the copies. The first goes on @cell or, for
 * NULL, beside its model. */
void waylay_editor_duplicate_pieces(WaylayEditor *self, const WaylayCell *cell);

/* Removes the selection, but for the hero and the target. */
void waylay_editor_delete_pieces(WaylayEditor *self);

/* See waylay_arrange_reframe(). */
gboolean waylay_editor_reframe(WaylayEditor *self, WaylayCell corner, int width, int height,
                               const char *label);

/* Translated: "Enemy 7" for one piece of @level, and "3 pieces" for more. */
char *waylay_name_pieces(const WaylayLevel *level, const GArray *ids);
