/* What the file commands of one window work on. It lasts as long as the window is referenced. */
#pragma once

#include "session/document/recovery.h"
#include "session/session.h"

#include <gtk/gtk.h>

typedef struct {
  GtkWindow *window;
  WaylaySession *session;
  WaylayDocument *document; /* the session's, as is the reader */
  WaylayReader *reader;
  WaylayRecovery *recovery;
} WaylayFileContext;
