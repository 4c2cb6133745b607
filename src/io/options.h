/* What the user says about how to read a map, by flags or in the Import dialog. Whatever is left
 * unset comes from the roles file, and then from the conventions. */
#pragma once

#include "io/symbols.h"

#define WAYLAY_UNSET (-1)
#define WAYLAY_THRESHOLD_AUTO (-2)
#define WAYLAY_DEFAULT_THRESHOLD 216

/* A larger picture is fitted into this many cells a side, where they can hold it. */
#define WAYLAY_FITTED_SIDE 100
#define WAYLAY_CELLS_NATIVE 0 /* one cell per pixel */

/* The options that only some formats take. */
typedef enum {
  WAYLAY_OPTION_ROLES = 1 << 0,
  WAYLAY_OPTION_LEVEL = 1 << 1,
  WAYLAY_OPTION_INVERT = 1 << 2,
  WAYLAY_OPTION_THRESHOLD = 1 << 3,
  WAYLAY_OPTION_CELLS = 1 << 4,
  WAYLAY_OPTION_HEADINGS = 1 << 5,
} WaylayOptionSet;

typedef struct {
  WaylaySymbols *roles;
  char *roles_file;       /* one that outranks the folder's; or NULL */
  char *level;            /* NULL for the first */
  int invert;             /* TRUE, FALSE or WAYLAY_UNSET */
  int threshold;          /* 0 to 255, WAYLAY_THRESHOLD_AUTO or WAYLAY_UNSET */
  int cells;              /* along the longer side; or WAYLAY_CELLS_NATIVE or WAYLAY_UNSET */
  gboolean keep_headings; /* a first row or column that counts up is part of the map */

  gboolean guess;    /* an ambiguous file gives a best guess and its question, not an error */
  gboolean lenient;  /* an option that cannot apply is listed in WaylayLoaded.unused, not refused */
  gboolean backdrop; /* keep the picture or the tile art, to be drawn under the map */
} WaylayImportOptions;

/* With everything unset. */
WaylayImportOptions *waylay_import_options_new(void);
WaylayImportOptions *waylay_import_options_copy(const WaylayImportOptions *options);
void waylay_import_options_free(WaylayImportOptions *options);

/* Whether they read a file alike; the three switches at the end do not count. */
gboolean waylay_import_options_equal(const WaylayImportOptions *a, const WaylayImportOptions *b);

/* Whether @options set aside the @role that something of lower rank gives to @symbol. A threshold
 * does so to the colours of wall and floor, since it answers the same question. */
gboolean waylay_import_options_outrank(const WaylayImportOptions *options, const char *symbol,
                                       WaylayRole role);

/* Takes the roles and picture settings that @options leave unset from @lower. */
void waylay_import_options_fill_in(WaylayImportOptions *options, const WaylayImportOptions *lower);

/* "auto", or 0 to 255. */
gboolean waylay_threshold_parse(const char *text, int *threshold, GError **error);
char *waylay_threshold_format(int threshold);

/* "native", or 1 to WAYLAY_MAX_SIDE. */
gboolean waylay_cells_parse(const char *text, int *cells, GError **error);
char *waylay_cells_format(int cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayImportOptions, waylay_import_options_free)
