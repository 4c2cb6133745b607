/* Asking which file to read or write. */
#pragma once

#include "session/document/document.h"

#include <gtk/gtk.h>

typedef struct {
  const char *ending; /* ".png" */
  const char *title;  /* marked for translation */
} WaylayFileType;

void waylay_choose_source_async(GtkWindow *window, WaylayDocument *document,
                                GAsyncReadyCallback callback, gpointer data);
void waylay_choose_trace_async(GtkWindow *window, WaylayDocument *document,
                               GAsyncReadyCallback callback, gpointer data);

/* The name that results has the ending of one of @types, and is no file that the level was read
 * from. The user has agreed to replace any other. The document's own name is offered, with @suffix
 * before the ending. @extra is shown below the files, and may be NULL. */
void waylay_choose_destination_async(GtkWindow *window, WaylayDocument *document, const char *title,
                                     const char *suffix, const WaylayFileType *types, guint n_types,
                                     GtkWidget *extra, GAsyncReadyCallback callback, gpointer data);

/* The path, or NULL if the user cancelled. */
char *waylay_choose_finish(GAsyncResult *result);

/* NULL unless @uri has a path on this computer. Unlike a GFile, it leaves ".." alone. */
char *waylay_path_from_uri(const char *uri);
