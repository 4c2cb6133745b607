#include "fuzz.h"

#include "io/queries.h"

gboolean
fuzz_parse(char *text, GError **error)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(20, 10);
  g_autoptr(GArray) queries = waylay_queries_read(text, grid, error);

  if (queries == NULL)
    return FALSE;
  for (guint i = 0; i < queries->len; i++) {
    const WaylayKnownQuery *query = &g_array_index(queries, WaylayKnownQuery, i);

    g_assert_true(waylay_grid_contains(grid, query->from));
    g_assert_true(waylay_grid_contains(grid, query->to));
    g_assert_true(query->length >= 0 && query->length <= G_MAXDOUBLE);
  }
  return TRUE;
}
