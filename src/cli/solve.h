/* What `solve` prints and returns, for the commands that report a verdict too. */
#pragma once

#include "cli/command.h"
#include "solve/solution.h"

#include <json-glib/json-glib.h>

/* Adds every field of `solve` but the route. */
void waylay_json_add_solution(JsonObject *object, const WaylaySolution *solution);

/* The verdict, the margin and the caveat, a line each. */
void waylay_print_solution(const WaylaySolution *solution, const WaylayLevel *level);

WaylayExit waylay_verdict_exit(WaylayVerdict verdict);
