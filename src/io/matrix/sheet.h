/* A matrix with a row on each line, perhaps under a title: what spreadsheets save and people type.
 */
#pragma once

#include "io/matrix/matrix.h"

WaylayMatrix *waylay_sheet_read(const char *text, gboolean keep_headings, GPtrArray *notices,
                                GError **error);
