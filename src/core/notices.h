/* Notices: things the user should be told that are not errors. They travel as a GPtrArray of
 * translated sentences, which a caller who does not care may leave NULL. */
#pragma once

#include <glib.h>

GPtrArray *waylay_notices_new(void);
void waylay_notices_add(GPtrArray *notices, const char *format, ...) G_GNUC_PRINTF(2, 3);
