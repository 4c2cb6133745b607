/* The flags of every command that reads a map. */
#pragma once

#include "cli/command.h"
#include "io/load.h"

typedef struct {
  gboolean native;
  gboolean invert;
  char *threshold;
  char *diagonal;
} WaylayMapFlags;

void waylay_map_flags_add(WaylayMapFlags *flags, WaylayCall *call);
void waylay_map_flags_clear(WaylayMapFlags *flags);

/* Loads the call's first argument, or gives the opening scene if there is none. @diagonal holds the
 * default, which a scenario's rule and then the flag replace. */
WaylayLoaded *waylay_map_flags_load(const WaylayMapFlags *flags, WaylayCall *call,
                                    WaylayDiagonal *diagonal, GError **error);

/* Sets @cell from a flag that was given, if that names a free cell of @grid. */
gboolean waylay_flag_cell(const char *flag, const char *text, const WaylayGrid *grid,
                          WaylayCell *cell, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylayMapFlags, waylay_map_flags_clear)
