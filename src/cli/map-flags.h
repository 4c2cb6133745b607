/* The flags of every command that reads a map. */
#pragma once

#include "cli/command.h"
#include "io/load.h"

typedef struct {
  GStrv roles;
  char *roles_file;
  char *level;
  char *threshold;
  char *cells;
  gboolean native;
  gboolean invert;
  gboolean keep_headings;
  char *diagonal;

  gboolean backdrop; /* set by a command that draws it, not by a flag */
} WaylayMapFlags;

void waylay_map_flags_add(WaylayMapFlags *flags, WaylayCall *call);
void waylay_map_flags_clear(WaylayMapFlags *flags);

/* What the flags say about reading, for a command that loads many files itself. */
WaylayImportOptions *waylay_map_flags_get_options(const WaylayMapFlags *flags, GError **error);

/* Replaces @diagonal if the flag was given. */
gboolean waylay_map_flags_get_diagonal(const WaylayMapFlags *flags, WaylayDiagonal *diagonal,
                                       GError **error);

/* Loads the call's first argument, or gives the opening level if there is none, and moves the
 * notices to the call. @diagonal holds the default, which the file's rule and then the flag
 * replace; the level itself is left as the file has it. */
WaylayLoaded *waylay_map_flags_load(const WaylayMapFlags *flags, WaylayCall *call,
                                    WaylayDiagonal *diagonal, GError **error);

/* Sets @cell from a flag that was given, if that names a free cell of @grid. */
gboolean waylay_flag_cell(const char *flag, const char *text, const WaylayGrid *grid,
                          WaylayCell *cell, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylayMapFlags, waylay_map_flags_clear)
