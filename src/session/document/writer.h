/* Saving and exporting a document. Writes are never cancelled, and happen in the order in which
 * they were asked for. */
#pragma once

#include "session/document/document.h"
#include "session/messages.h"

#include <gio/gio.h>

#define WAYLAY_TYPE_WRITER (waylay_writer_get_type())
G_DECLARE_FINAL_TYPE(WaylayWriter, waylay_writer, WAYLAY, WRITER, GObject)

WaylayWriter *waylay_writer_new(WaylayDocument *document, WaylayMessages *messages);

/* Writes the format that the ending of @path names. A scenario becomes the document's own file, and
 * will open on @lesson, which may be NULL; any other format is an export. */
void waylay_writer_save_async(WaylayWriter *self, const char *path, const WaylayLesson *lesson,
                              gboolean overwrite, GAsyncReadyCallback callback, gpointer data);

/* Whether it was written. The user has been told either way, with one exception: unless told to
 * @overwrite, it fails with G_IO_ERROR_WRONG_ETAG if another program has changed its own file. */
gboolean waylay_writer_save_finish(WaylayWriter *self, GAsyncResult *result, GError **error);
