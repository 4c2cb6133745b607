/* The one g_timeout that drives play. It hands the session the time that has passed, on which the
 * session runs the tick and its pathfinding. While nothing moves, there is no timeout at all. */
#pragma once

#include "session/session.h"

typedef struct WaylayTicker WaylayTicker;

WaylayTicker *waylay_ticker_new(WaylaySession *session);
void waylay_ticker_free(WaylayTicker *ticker);
