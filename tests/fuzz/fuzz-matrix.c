#include "fuzz.h"

gboolean
fuzz_parse_bytes(const guint8 *data, gsize size, GError **error)
{
  const WaylayFormat *const formats[] = {&waylay_format_csv,  &waylay_format_tsv,
                                         &waylay_format_text, &waylay_format_lua,
                                         &waylay_format_json, NULL};

  fuzz_load_map("map.lay", data, size, formats, NULL);
  return fuzz_load_map("map.txt", data, size, formats, error);
}
