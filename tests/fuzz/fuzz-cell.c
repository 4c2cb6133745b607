#include "fuzz.h"

#include "core/parse.h"

gboolean
fuzz_parse(char *text, GError **error)
{
  g_autofree char *written = NULL;
  WaylayCell cell;
  WaylayCell again;

  if (!waylay_parse_cell(text, &cell, error))
    return FALSE;
  written = g_strdup_printf("%d,%d", cell.x, cell.y);
  g_assert_true(waylay_parse_cell(written, &again, NULL));
  g_assert_true(waylay_cell_equal(cell, again));
  return TRUE;
}
