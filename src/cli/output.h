/* What commands print. */
#pragma once

#include "cli/command.h"
#include "core/entity.h"

#include <json-glib/json-glib.h>

/* [X, Y], and a list of them. */
JsonNode *waylay_json_cell(WaylayCell cell);
JsonArray *waylay_json_cells(const GArray *cells);

/* The numbers of a GArray of WaylayId, as in the file. */
JsonArray *waylay_json_numbers(const GArray *ids);

JsonArray *waylay_json_strings(const GPtrArray *strings);

/* Prints @object with the notices so far added, so it comes last in a command. */
void waylay_print_json(const WaylayCall *call, JsonObject *object);

/* A line of X,Y pairs, as flags take them. */
void waylay_print_cells(const GArray *cells);

void waylay_print_written(const WaylayCall *call, const char *path, const WaylayGrid *grid);
