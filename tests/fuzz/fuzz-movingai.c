#include "fuzz.h"

gboolean
fuzz_parse(char *text, GError **error)
{
  const WaylayFormat *const formats[] = {&waylay_format_movingai, NULL};

  return fuzz_load_map("arena.map", text, strlen(text), formats, error);
}
