#include "editor-target.h"

gboolean
fuzz_parse(char *text, GError **error)
{
  return fuzz_editor("a.ldtk", text, error);
}
