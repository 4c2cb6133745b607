/* What commands print. */
#pragma once

#include "cli/command.h"
#include "core/grid.h"

#include <json-glib/json-glib.h>

/* A list of [X, Y]. */
JsonArray *waylay_json_cells(const GArray *cells);

void waylay_print_json(JsonObject *object);

/* A line of X,Y pairs, as flags take them. */
void waylay_print_cells(const GArray *cells);

void waylay_print_written(const WaylayCall *call, const char *path, const WaylayGrid *grid);
