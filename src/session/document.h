/* The open level, where it came from, and whether it has unsaved edits.
 *
 * Signals: "replaced" when another level takes its place; "reloaded" when it has a new map from
 * the same file; "outdated" when the file has changed but reloading would discard edits. */
#pragma once

#include "core/generate.h"
#include "io/load.h"
#include "session/examples.h"
#include "session/messages.h"

#include <gio/gio.h>

#define WAYLAY_TYPE_DOCUMENT (waylay_document_get_type())
G_DECLARE_FINAL_TYPE(WaylayDocument, waylay_document, WAYLAY, DOCUMENT, WaylayModel)

/* Holds the opening scene. What goes wrong, or is worth knowing, is said on @messages. */
WaylayDocument *waylay_document_new(WaylayMessages *messages);

const WaylayScenario *waylay_document_get_level(WaylayDocument *self);
void waylay_document_set_level(WaylayDocument *self, const WaylayScenario *level);

/* The level's grid, to be changed at once. Call waylay_document_end_edit() after. */
WaylayGrid *waylay_document_begin_edit(WaylayDocument *self);

/* Moves any piece that a wall now covers, and says so. */
void waylay_document_end_edit(WaylayDocument *self);

/* Plain UTF-8. */
const char *waylay_document_get_title(WaylayDocument *self);

/* The file that it came from or was last saved to, or NULL. */
const char *waylay_document_get_path(WaylayDocument *self);

/* Whether that is a scenario, the only sort of file that Save may overwrite. */
gboolean waylay_document_is_scenario(WaylayDocument *self);

/* How that file was read, or NULL if it is no image. */
const WaylayImageOptions *waylay_document_get_image_options(WaylayDocument *self);

/* The image that was last refused for its colours, unless something was opened since; or NULL. */
const char *waylay_document_get_refused_image(WaylayDocument *self);

/* Until a level has a scenario file, moving pieces and changing rules is only play, and no edit,
 * unless the user has been seen to arrange it. */
void waylay_document_note_arranging(WaylayDocument *self);
gboolean waylay_document_is_modified(WaylayDocument *self);

/* Whether it is still opening, generating or saving something. */
gboolean waylay_document_is_busy(WaylayDocument *self);

/* These discard any edits. They work in the background, and change nothing if they fail or if the
 * level is edited meanwhile. */
void waylay_document_open(WaylayDocument *self, const char *path);
void waylay_document_generate(WaylayDocument *self, const WaylayRecipe *recipe);
void waylay_document_open_example(WaylayDocument *self, const WaylayExample *example);

/* Opens @path as an image with @options; if it is the open file, the pieces stay. */
void waylay_document_open_image(WaylayDocument *self, const char *path,
                                const WaylayImageOptions *options);

/* Reads the file again as before, keeping the pieces unless it has its own. */
void waylay_document_reload(WaylayDocument *self);

/* Writes the format that the ending of @path names. A scenario becomes the document's own file;
 * any other format is an export. */
void waylay_document_save_async(WaylayDocument *self, const char *path,
                                GAsyncReadyCallback callback, gpointer data);

/* Whether it was written. The user has already been told either way. */
gboolean waylay_document_save_finish(WaylayDocument *self, GAsyncResult *result);
