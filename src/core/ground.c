#include "core/ground.h"

#include <glib/gi18n.h>

#define SLOW(digit) [digit] = {#digit, N_("Slow ground"), '0' + (digit), .cost = (digit)}

const WaylayGround waylay_grounds[WAYLAY_N_GROUNDS] = {
    [WAYLAY_WALL] = {"wall", N_("Wall"), '#', .blocks_sight = TRUE, .hides = TRUE},
    [WAYLAY_FLOOR] = {"floor", N_("Floor"), '.', .cost = 1},
    SLOW(2),
    SLOW(3),
    SLOW(4),
    SLOW(5),
    SLOW(6),
    SLOW(7),
    SLOW(8),
    SLOW(9),
    [WAYLAY_COVER] = {"cover", N_("Cover"), '*', .cost = 1, .blocks_sight = TRUE, .hides = TRUE},
    [WAYLAY_WATER] = {"water", N_("Water"), '~', .cost = 0},
};
