/* One reading of one file, as a format's reader sees it.
 *
 * A reader finds symbols and learns the role of each from waylay_import_meet(). It then sets the
 * grid and places the pieces; or it sets @loaded->scenario whole, with
 * waylay_import_set_scenario(). The loader invents the pieces that are missing and names the file
 * in any error. */
#pragma once

#include "io/loaded.h"

struct WaylayImport {
  const char *name; /* for its ending */
  const char *path; /* NULL if the data is in no folder, and then no other file may be read */
  char *data;       /* followed by a nul. The reader may overwrite it. */
  gsize size;
  const WaylayImportOptions *options; /* the user's, over the roles file's */
  WaylayLoaded *loaded;               /* the reader adds its notices, levels and backdrop */
  WaylayOptionSet idle; /* and sets any option that its format takes, but this file cannot */

  /* Private. */
  GString *advice;
  guint n_heroes;
  guint n_targets;
};

/* The role that the user gave to @symbol, or WAYLAY_NO_ROLE. */
WaylayRole waylay_import_get_given(const WaylayImport *import, const char *symbol);

/* Lists @symbol as found @count more times, which may be 0 for one that the file only defines.
 * Returns its role: the user's, or else @proposed. A --role for a symbol never met is refused. */
WaylayRole waylay_import_meet(WaylayImport *import, const char *symbol, gsize count,
                              WaylayRole proposed);

/* Starts the scenario, with default settings and no piece placed. */
void waylay_import_set_grid(WaylayImport *import, WaylayGrid *grid);

/* Takes @scenario, whose hero and target count as placed. */
void waylay_import_set_scenario(WaylayImport *import, WaylayScenario *scenario);

/* The level so far, to set its rules or change its grid. */
WaylayLevel *waylay_import_edit_level(WaylayImport *import);

/* Places a piece on @cell, which must be on the map and should be free, or fails at the limit of
 * its type. Unless @entity is NULL, it receives the piece, good until the next is placed; or NULL
 * for a hero or target after the first, which the loader mentions in a notice. */
gboolean waylay_import_place(WaylayImport *import, WaylayRole role, WaylayCell cell,
                             WaylayEntity **entity, GError **error);

/* Says that the file is ambiguous, and so what the reader goes on to build is only a guess.
 * @question is a sentence that names no flag; the first one stands. A reader that guesses a role or
 * a setting also puts it in @loaded->guess. */
void waylay_import_ask(WaylayImport *import, const char *question);

/* Adds a way to settle the question on the command line: @flags, ready for a shell, and the
 * translated @condition under which they are right ("if 1 is the lowest cost"), which may be NULL.
 */
void waylay_import_advise(WaylayImport *import, const char *flags, const char *condition);

/* "--role SYMBOL=ROLE", quoted for a shell where it must be. */
char *waylay_role_flag(const char *symbol, WaylayRole role);

/* Notes that the level depends on the file at @path, whether or not it exists. */
void waylay_import_depend_on(WaylayImport *import, const char *path);

/* For the loader, once the reader is done: fails if there is a question and no leave to guess, and
 * otherwise invents the pieces that are missing. */
gboolean waylay_import_finish(WaylayImport *import, GError **error);

/* Frees what is private. */
void waylay_import_clear(WaylayImport *import);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylayImport, waylay_import_clear)
