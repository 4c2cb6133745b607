#include "io/colour.h"

#define DIGITS 6

gboolean
waylay_rgb_parse(const char *symbol, WaylayRgb *colour)
{
  if (symbol[0] != '#' || strspn(symbol + 1, G_CSET_DIGITS "abcdefABCDEF") != DIGITS ||
      symbol[1 + DIGITS] != '\0')
    return FALSE;
  if (colour != NULL)
    *colour = (WaylayRgb)g_ascii_strtoull(symbol + 1, NULL, 16);
  return TRUE;
}

char *
waylay_rgb_format(WaylayRgb colour)
{
  return g_strdup_printf("#%06x", colour);
}
