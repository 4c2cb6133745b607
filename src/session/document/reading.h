/* The part of opening, reloading or generating a level that is done on another thread. */
#pragma once

#include "core/generate.h"
#include "session/document/document.h"
#include "session/document/origin.h"

typedef enum {
  WAYLAY_READ_OPEN,
  WAYLAY_READ_RELOAD,
  WAYLAY_READ_CHECK, /* a reload, unless there is nothing new or there are edits in the way */
} WaylayPurpose;

typedef struct {
  WaylayPurpose purpose;
  char *path; /* NULL to generate from the recipe */
  WaylayImportOptions *options;
  WaylayRecipe recipe;

  /* The document's, and the clock's, when this began. */
  WaylayOrigin *origin;
  WaylayRevision revision;
  gint64 time;

  WaylayOrigin *fresh;
  WaylayScenario *generated;
  GPtrArray *notices;
  GError *error;
} WaylayReading;

/* These take a WaylayReading, as a worker's job. Running sets @fresh, @generated or @error. */
void waylay_reading_run(gpointer data, GCancellable *cancellable);
void waylay_reading_free(gpointer data);
