#include "fuzz.h"

#include "io/roles-file.h"

/* Whatever roles a file gives, a grid can be read with them. */
gboolean
fuzz_parse(char *text, GError **error)
{
  static const char grid[] = "#X=;\n.S 2\n";
  g_autofree char *copy = g_strdup(text);
  g_autoptr(WaylayImportOptions) for_pictures =
      waylay_roles_file_parse(copy, &waylay_format_image, NULL);
  g_autoptr(WaylayImportOptions) options =
      waylay_roles_file_parse(text, &waylay_format_text, error);
  g_autoptr(WaylayLoaded) loaded = NULL;

  g_assert_cmpint(options != NULL, ==, for_pictures != NULL);
  if (options == NULL)
    return FALSE;
  g_assert_true(waylay_symbols_equal(options->roles, for_pictures->roles));
  g_assert_cmpint(options->threshold, ==, WAYLAY_UNSET);
  options->guess = options->lenient = TRUE;
  loaded = waylay_load_data("map.txt", grid, strlen(grid), options, NULL);
  g_assert_nonnull(loaded);
  return TRUE;
}
