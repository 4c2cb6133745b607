#include "core/error.h"

GQuark
waylay_error_quark(void)
{
  return g_quark_from_static_string("waylay-error-quark");
}

gboolean
waylay_fail(GError **error, WaylayError code, const char *format, ...)
{
  va_list args;

  va_start(args, format);
  g_propagate_error(error, g_error_new_valist(WAYLAY_ERROR, (int)code, format, args));
  va_end(args);
  return FALSE;
}
