#include "fuzz.h"

#include "io/trace-file.h"

/* Whatever is read must read the same once it is written plainly. */
gboolean
fuzz_parse(char *text, GError **error)
{
  g_autoptr(GArray) cells = waylay_trace_file_read(text, error);
  g_autoptr(GString) plain = g_string_new(NULL);
  g_autoptr(GArray) again = NULL;

  if (cells == NULL)
    return FALSE;
  for (guint i = 0; i < cells->len; i++)
    g_string_append_printf(plain, "%d,%d\n", g_array_index(cells, WaylayCell, i).x,
                           g_array_index(cells, WaylayCell, i).y);
  again = waylay_trace_file_read(plain->str, NULL);
  g_assert_cmpmem(again->data, again->len * sizeof(WaylayCell), cells->data,
                  cells->len * sizeof(WaylayCell));
  return TRUE;
}
