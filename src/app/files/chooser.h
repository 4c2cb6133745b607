/* Asking which file to read or write. */
#pragma once

#include "app/window.h"

typedef struct {
  const char *ending; /* ".png" */
  const char *title;  /* marked for translation */
} WaylayFileType;

void waylay_choose_source_async(WaylayWindow *window, GAsyncReadyCallback callback, gpointer data);

/* The name that results has the ending of one of @types, and the user has agreed to replace any
 * file of that name. The document's own name is offered, with @suffix before the ending. */
void waylay_choose_destination_async(WaylayWindow *window, const char *title, const char *suffix,
                                     const WaylayFileType *types, guint n_types,
                                     GAsyncReadyCallback callback, gpointer data);

/* The path, or NULL if the user cancelled. */
char *waylay_choose_finish(GAsyncResult *result);
