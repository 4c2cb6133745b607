/* A matrix with a row on each line, perhaps under a title: what spreadsheets save and people type.
 * A line is passed over only when it cannot be a mistyped row. */
#pragma once

#include "core/grid.h"

WaylayGrid *waylay_sheet_read(char *text, GPtrArray *notices, GError **error);

/* Whether the first row or column, written in digits, counts up as a spreadsheet's headings do. */
gboolean waylay_sheet_seems_numbered(const WaylayGrid *grid);
