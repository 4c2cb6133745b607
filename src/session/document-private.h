/* Shared by document.c, which holds the level, and the files that read and write it. */
#pragma once

#include "session/document.h"
#include "session/worker.h"

struct _WaylayDocument {
  WaylayModel parent_instance;
  WaylayMessages *messages;
  WaylayScenario *level;
  WaylayScenario *saved; /* as last read or written */
  gboolean modified;
  gboolean is_arranged; /* see waylay_document_note_arranging() */
  guint n_edits;        /* counts the changes that left it modified */
  guint generation;     /* counts the levels that it has held */
  guint n_saves;        /* counts the writes to its own file */

  char *title;
  char *refused_image;
  char *path;
  WaylayFormat format;
  WaylayImageOptions image_options;

  WaylayWorker *reader;
  GFileMonitor *monitor;
  guint settle_timeout;
  GQueue writes; /* of GTask; the first is under way */
};

/* Makes @level both the present and the saved state. */
void waylay_document_adopt(WaylayDocument *self, const WaylayScenario *level);

/* Names the document after @path, and watches that for changes; with no path, after @title. */
void waylay_document_set_origin(WaylayDocument *self, const char *path, const char *title);

/* Whether @path, however it is spelt, names the document's file. */
gboolean waylay_document_is_at(WaylayDocument *self, const char *path);

/* Works out again whether it is modified, and tells observers. */
void waylay_document_review(WaylayDocument *self);

/* Reloads if the file now holds something else, or emits "outdated" if there are edits. */
void waylay_document_check_file(WaylayDocument *self);
