/* The one loader behind the chooser, drops, recent files and the command line. Thread safe. */
#pragma once

#include "io/loaded.h"

/* Errors name the file and the cause, and the line where there is one. They are valid UTF-8
 * whatever the name or the contents. Unless @options say to guess, an ambiguous file fails with
 * WAYLAY_ERROR_AMBIGUOUS, its symbols and the flags that would settle it. @options may be NULL. */
WaylayLoaded *waylay_load(const char *path, const WaylayImportOptions *options, GError **error);

/* The same for contents that are in no folder, so that no other file is looked for. @name is only
 * for its ending and for errors. */
WaylayLoaded *waylay_load_data(const char *name, const void *data, gsize size,
                               const WaylayImportOptions *options, GError **error);

/* The same for a file compiled into the program, whose resource path is @path. */
WaylayLoaded *waylay_load_resource(const char *path, GError **error);

/* Whether a file that was met in a folder is meant as a level, sound or not, rather than being a
 * tileset, a README or a program. A picture is one only if it places a piece. */
gboolean waylay_is_level(const char *path, const WaylayImportOptions *options);
