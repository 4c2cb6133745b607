#include "fuzz.h"

#include "io/text.h"

gboolean
fuzz_run(const guint8 *data, gsize size)
{
  g_autofree char *text = g_malloc0(size + 1);
  g_autoptr(GError) error = NULL;

  memcpy(text, data, size);
  if (waylay_text_tidy(text, size, &error) && fuzz_parse(text, &error)) {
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

int
LLVMFuzzerTestOneInput(const guint8 *data, gsize size)
{
  fuzz_run(data, size);
  return 0;
}
