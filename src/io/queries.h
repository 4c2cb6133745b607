/* Moving AI .scen files: queries on one map, each with the length of its cheapest route. */
#pragma once

#include "core/grid.h"

typedef struct {
  WaylayCell from;
  WaylayCell to;
  double length; /* 0 between different cells means that there is no route */
} WaylayKnownQuery;

/* A GArray of WaylayKnownQuery. Every cell is on @grid, though it may be a wall. */
GArray *waylay_queries_load(const char *path, const WaylayGrid *grid, GError **error);

/* The same from text, which is overwritten. */
GArray *waylay_queries_read(char *text, const WaylayGrid *grid, GError **error);

/* Whether an answer agrees with @query, to the 0.01 that these files are good for. */
gboolean waylay_known_query_matches(const WaylayKnownQuery *query, gboolean found, double cost);
