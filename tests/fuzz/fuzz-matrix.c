#include "fuzz.h"

#include "io/matrix.h"

gboolean
fuzz_parse(char *text, GError **error)
{
  g_autoptr(WaylayGrid) grid = waylay_matrix_read(text, NULL, error);

  if (grid == NULL)
    return FALSE;
  for (WaylayFormat format = WAYLAY_FORMAT_CSV; format <= WAYLAY_FORMAT_JSON; format++) {
    g_autofree char *written = fuzz_take_text(waylay_matrix_write(grid, format));
    g_autoptr(WaylayGrid) again = waylay_matrix_read(written, NULL, NULL);

    g_assert_nonnull(again);
    g_assert_true(waylay_grid_equal(grid, again));
  }
  return TRUE;
}
