/* The numbers that pandas and spreadsheets put above and beside a matrix. */
#pragma once

#include "io/matrix/matrix.h"

/* Whether the row @heading numbers the columns of @row, but for a first one that numbers the rows.
 */
gboolean waylay_heading_skips_corner(WaylaySlice heading, WaylaySlice row);

/* Drops a first row or column that counts up. @cornered says that such a row is already gone. */
void waylay_headings_drop(WaylayMatrix *matrix, gboolean cornered, GPtrArray *notices);

/* Whether @grid, written in digits, would seem to have any. */
gboolean waylay_headings_seem_to_be_in(const WaylayGrid *grid);
