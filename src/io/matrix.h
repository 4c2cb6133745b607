/* Matrices: maps as spreadsheets save them, programs hold them and people type them. */
#pragma once

#include "core/grid.h"
#include "io/format.h"

/* Reads any style of matrix, whatever the file's ending. Overwrites @text. */
WaylayGrid *waylay_matrix_read(char *text, GPtrArray *notices, GError **error);

GBytes *waylay_matrix_write(const WaylayGrid *grid, WaylayFormat format);
