#include "fuzz.h"

gboolean
fuzz_parse_bytes(const guint8 *data, gsize size, GError **error)
{
  const WaylayFormat *const formats[] = {&waylay_format_movingai, NULL};

  return fuzz_load_map("arena.map", data, size, formats, error);
}
