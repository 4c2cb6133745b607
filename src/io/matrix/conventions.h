/* What the symbols of a typed grid usually mean, and the level that follows from their roles. */
#pragma once

#include "io/import.h"
#include "io/matrix/matrix.h"

/* The role of @character where nothing else in the grid says otherwise, or WAYLAY_NO_ROLE. */
WaylayRole waylay_usual_role(gunichar character);

/* Gives each symbol its role, or asks, and then sets the grid and places the pieces. */
gboolean waylay_matrix_interpret(const WaylayMatrix *matrix, WaylayImport *import, GError **error);
