/* Moving pieces about a level that is not shared. After a failure it is fit only to be dropped. */
#pragma once

#include "core/level.h"

/* Moves @id to @cell, along with those of its stops that share its cell: a sentry stays one. */
void waylay_arrange_move(WaylayLevel *level, WaylayId id, WaylayCell cell);

/* Moves @id and its whole route by @offset, whatever lies there. */
void waylay_arrange_shift(WaylayLevel *level, WaylayId id, WaylayCell offset);

/* Adds a copy of each of @ids but the hero and target, @offset away or else as near to that as
 * there is room, and appends the new ids to @copies. */
gboolean waylay_arrange_duplicate(WaylayLevel *level, const GArray *ids, WaylayCell offset,
                                  GArray *copies, GError **error);

/* The free cell nearest to @near that no piece stands on. */
gboolean waylay_arrange_find_room(const WaylayLevel *level, WaylayCell near, WaylayCell *found,
                                  GError **error);

/* Makes the map the @width × @height cells from @corner, which may reach outside it; new cells are
 * floor. The hero, the target and stops that fall outside are brought in, and other pieces removed.
 */
gboolean waylay_arrange_reframe(WaylayLevel *level, WaylayCell corner, int width, int height,
                                GPtrArray *notices, GError **error);
