/* The route of a patrol or guard: its stops, in order. It never changes, so levels share it. */
#pragma once

#include "core/moves.h"

#define WAYLAY_NO_FACING WAYLAY_WAIT

typedef struct {
  WaylayCell cell;
  int pause;              /* ticks */
  WaylayDirection facing; /* while it pauses, or WAYLAY_NO_FACING */
} WaylayStop;

/* NULL stands for no route; a route has at least one stop. */
typedef struct {
  guint n_stops;
  WaylayStop stops[];
} WaylayRoute;

/* Up to WAYLAY_MAX_STOPS. NULL if there are none. */
WaylayRoute *waylay_route_new(const WaylayStop *stops, guint n_stops);
WaylayRoute *waylay_route_ref(WaylayRoute *route);
void waylay_route_unref(WaylayRoute *route);

/* Either may be NULL. */
gboolean waylay_route_equal(const WaylayRoute *a, const WaylayRoute *b);

/* "X,Y[,PAUSE[,FACING]];…". Empty text is no route. The error names the stop. */
gboolean waylay_route_parse(const char *text, WaylayRoute **route, GError **error);
char *waylay_route_format(const WaylayRoute *route);

/* Whether every stop is on a free cell; the error names the first that is not. */
gboolean waylay_route_check(const WaylayRoute *route, const WaylayGrid *grid, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayRoute, waylay_route_unref)
