/* waylay-roles.ini: import options that apply to every map in its folder and below. */
#pragma once

#include "io/format.h"

#define WAYLAY_ROLES_FILE "waylay-roles.ini"

/* The roles files that could apply to the map at @path, nearest first, whether or not they exist.
 */
GStrv waylay_roles_file_list_candidates(const char *path);

/* What the tidied @text of a roles file, which is overwritten, says about maps of @format. The
 * error names the line. */
WaylayImportOptions *waylay_roles_file_parse(char *text, const WaylayFormat *format,
                                             GError **error);

/* The same from the file at @path, which the error names. */
WaylayImportOptions *waylay_roles_file_read(const char *path, const WaylayFormat *format,
                                            GError **error);

/* Writes what @options set into the roles file beside the map at @path, which is of @format. The
 * file's other lines and comments stay. */
gboolean waylay_roles_file_remember(const char *path, const WaylayFormat *format,
                                    const WaylayImportOptions *options, GError **error);
