/* The maps and queries that the search benchmark runs, all under the no-corners rule. */
#pragma once

#include "io/queries.h"

typedef struct {
  char *name;
  WaylayGrid *grid;
  gboolean is_large;
  GArray *queries; /* of WaylayKnownQuery: an even spread, on a large map */
} Course;

/* A Course for each NAME.map in @folder, with the queries of NAME.map.scen. */
GPtrArray *courses_load(const char *folder, GError **error);

/* A small and a large Course from each generator, with answers from Dijkstra's algorithm. */
GPtrArray *courses_generate(void);
