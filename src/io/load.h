/* The one loader behind the chooser, drops, recent files and the command line. Thread safe. */
#pragma once

#include "core/scenario.h"
#include "io/format.h"

/* A larger image is fitted into this many cells a side, unless the options say otherwise. */
#define WAYLAY_FITTED_SIDE 100

#define WAYLAY_DEFAULT_THRESHOLD 216

typedef struct {
  int threshold; /* 0 to 255 */
  gboolean invert;
  gboolean native; /* one cell per pixel, whatever the size */
} WaylayImageOptions;

#define WAYLAY_IMAGE_OPTIONS_INIT                                                                  \
  {                                                                                                \
    .threshold = WAYLAY_DEFAULT_THRESHOLD                                                          \
  }

typedef struct {
  WaylayFormat format;
  WaylayGrid *grid;
  WaylayScenario *scenario; /* on that grid; NULL unless the file carries pieces */
  gboolean fitted;          /* an image that was shrunk, so that a cell is several pixels */
  GPtrArray *notices;
} WaylayLoaded;

/* Errors name the file and the cause, and the line where there is one. They are valid UTF-8
 * whatever the name or the contents. @options may be NULL for the defaults. */
WaylayLoaded *waylay_load(const char *path, const WaylayImageOptions *options, GError **error);

/* The same for a file compiled into the program, whose resource path is @path. */
WaylayLoaded *waylay_load_resource(const char *path, GError **error);

void waylay_loaded_free(WaylayLoaded *loaded);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayLoaded, waylay_loaded_free)
