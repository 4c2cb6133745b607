/* Every way in which a document gets a level from outside: opening, generating, and reloading when
 * its files change. It works in the background, and changes nothing if it fails or if the level is
 * edited meanwhile. What goes wrong, or is worth knowing, is said on its messages.
 *
 * Signals: "outdated" when the file has changed but reloading would set edits aside; "ambiguous"
 * when a file cannot be opened until the user says what it means. */
#pragma once

#include "core/generate.h"
#include "io/options.h"
#include "session/document/document.h"
#include "session/document/examples.h"
#include "session/messages.h"

#define WAYLAY_TYPE_READER (waylay_reader_get_type())
G_DECLARE_FINAL_TYPE(WaylayReader, waylay_reader, WAYLAY, READER, WaylayModel)

WaylayReader *waylay_reader_new(WaylayDocument *document, WaylayMessages *messages);

/* These replace the level, whatever is unsaved. */
void waylay_reader_open(WaylayReader *self, const char *path);
void waylay_reader_generate(WaylayReader *self, const WaylayRecipe *recipe);
void waylay_reader_open_example(WaylayReader *self, const WaylayExample *example);

/* Whether @path and @options name the document's file, and its level in that file. */
gboolean waylay_reader_has_open(WaylayReader *self, const char *path,
                                const WaylayImportOptions *options);

/* Opens @path with @options; or reloads it with them, if it is open. */
void waylay_reader_import(WaylayReader *self, const char *path, const WaylayImportOptions *options);

/* Reads the file again as before, keeping the pieces unless it has its own. It can be undone. */
void waylay_reader_reload(WaylayReader *self);

/* Whether the edit that the document is announcing is a reload. */
gboolean waylay_reader_is_reloading(WaylayReader *self);

/* Does at once what a change on disk leads to, unless the document is busy. Returns whether. */
gboolean waylay_reader_check(WaylayReader *self);

/* Whether the document has a file. Notices if it is gone, which no monitor reports when a folder
 * above it is moved. */
gboolean waylay_reader_check_presence(WaylayReader *self);

/* The file that was last found ambiguous, and the options that it was tried with; or NULL if
 * something was read since. */
const char *waylay_reader_get_ambiguous(WaylayReader *self, const WaylayImportOptions **options);
