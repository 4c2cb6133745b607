#include "core/notices.h"

GPtrArray *
waylay_notices_new(void)
{
  return g_ptr_array_new_null_terminated(0, g_free, TRUE);
}

void
waylay_notices_add(GPtrArray *notices, const char *format, ...)
{
  va_list args;

  if (notices == NULL)
    return;
  va_start(args, format);
  g_ptr_array_add(notices, g_strdup_vprintf(format, args));
  va_end(args);
}
