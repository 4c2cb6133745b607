#include "fuzz.h"

#include "core/error.h"
#include "io/text.h"

#pragma weak fuzz_parse
#pragma weak fuzz_parse_bytes

gboolean
fuzz_parse_bytes(const guint8 *data, gsize size, GError **error)
{
  g_autoptr(GString) text = g_string_new_len((const char *)data, (gssize)size);

  return waylay_text_tidy(text->str, size, error) && fuzz_parse(text->str, error);
}

gboolean
fuzz_run(const guint8 *data, gsize size)
{
  g_autoptr(GError) error = NULL;

  if (fuzz_parse_bytes(data, size, &error)) {
    g_assert_no_error(error);
    return TRUE;
  }
  g_assert_nonnull(error);
  g_assert_true(g_utf8_validate(error->message, -1, NULL));
  return FALSE;
}

char *
fuzz_take_text(GBytes *bytes)
{
  char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

  g_bytes_unref(bytes);
  return text;
}

static void
check_round_trip(const WaylayScenario *scenario, const WaylayFormat *format)
{
  const WaylayCensus census = waylay_grid_census(scenario->level->grid);
  const WaylayHolds needs = (census.slow > 0 ? WAYLAY_HOLDS_COSTS : 0) |
                            (census.cover > 0 ? WAYLAY_HOLDS_COVER : 0) |
                            (census.water > 0 ? WAYLAY_HOLDS_WATER : 0);
  g_autoptr(GBytes) bytes = format->write(format, scenario, NULL, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayLoaded) again = waylay_load_data(format->ending, g_bytes_get_data(bytes, NULL),
                                                   g_bytes_get_size(bytes), NULL, &error);

  g_assert_no_error(error);
  if ((needs & ~format->holds) == 0)
    g_assert_true(waylay_grid_equal(scenario->level->grid, waylay_loaded_get_grid(again)));
}

gboolean
fuzz_load_map(const char *name, const void *data, gsize size, const WaylayFormat *const *formats,
              GError **error)
{
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_autoptr(GString) terminated = g_string_new_len(data, (gssize)size);
  g_autoptr(WaylayLoaded) loaded = NULL;

  /* The decoders are not Waylay's, and two reserve, untouched, all that a header asks for. */
  if (waylay_format_recognise(name, terminated->str, size) == &waylay_format_image)
    return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED, "a picture");
  options->guess = TRUE;
  loaded = waylay_load_data(name, data, size, options, error);
  if (loaded == NULL)
    return FALSE;
  if (!waylay_loaded_check_playable(loaded, NULL))
    return TRUE;
  g_assert_true(waylay_level_check(loaded->scenario->level, NULL));
  for (; loaded->format->holds < WAYLAY_HOLDS_PIECES && *formats != NULL; formats++)
    check_round_trip(loaded->scenario, *formats);
  return TRUE;
}

int
LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
  fuzz_run(data, size);
  return 0;
}
