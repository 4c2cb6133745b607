/* Bad input is a GError in this domain, with a translated message that names the cause. */
#pragma once

#include <glib.h>

#define WAYLAY_ERROR (waylay_error_quark())

typedef enum {
  WAYLAY_ERROR_INVALID,     /* malformed, or against the rules */
  WAYLAY_ERROR_DAMAGED,     /* a picture that begins well and cannot be read to its end */
  WAYLAY_ERROR_TOO_LARGE,   /* past one of the limits in bounds.h */
  WAYLAY_ERROR_UNSUPPORTED, /* well formed, but beyond this algorithm, format or version */
  WAYLAY_ERROR_AMBIGUOUS,   /* a file that could mean several maps: the user must say which */
  WAYLAY_ERROR_NO_MEMORY,
} WaylayError;

GQuark waylay_error_quark(void);

/* Sets @error and returns FALSE, so that a check can end in one statement. */
gboolean waylay_fail(GError **error, WaylayError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
