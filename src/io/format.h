/* The file formats, and which one a name asks for. */
#pragma once

#include <glib.h>

typedef enum {
  WAYLAY_FORMAT_SCENARIO,
  WAYLAY_FORMAT_IMAGE, /* any that gdk-pixbuf reads; written as PNG */
  WAYLAY_FORMAT_MOVING_AI,
  WAYLAY_FORMAT_CSV,
  WAYLAY_FORMAT_TSV,
  WAYLAY_FORMAT_TEXT,
  WAYLAY_FORMAT_LUA,
  WAYLAY_FORMAT_JSON,
  WAYLAY_N_FORMATS,
} WaylayFormat;

typedef struct {
  const char *ending; /* ".png" */
  const char *title;  /* marked for translation */
  gboolean holds_costs;
  gboolean holds_pieces;
} WaylayFormatInfo;

const WaylayFormatInfo *waylay_format_info(WaylayFormat format);

/* The format that the ending of @path names, in any case; the error lists the endings. */
gboolean waylay_format_from_path(const char *path, WaylayFormat *format, GError **error);

/* ".waylay, .png, …", for messages and help. */
char *waylay_format_list_endings(void);
