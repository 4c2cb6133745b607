#include "fuzz.h"

#include "io/movingai.h"

gboolean
fuzz_parse(char *text, GError **error)
{
  g_autoptr(WaylayGrid) grid = waylay_movingai_read(text, error);
  g_autoptr(WaylayGrid) again = NULL;
  g_autofree char *written = NULL;

  if (grid == NULL)
    return FALSE;
  written = fuzz_take_text(waylay_movingai_write(grid));
  again = waylay_movingai_read(written, NULL);
  g_assert_nonnull(again);
  g_assert_true(waylay_grid_equal(grid, again));
  return TRUE;
}
