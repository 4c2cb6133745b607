/* A run or a search as an animated GIF: a frame for each tick or step, or for evenly spread ones if
 * there are too many. */
#pragma once

#include "render/picture.h"
#include "render/recorded-run.h"
#include "search/result.h"

#define WAYLAY_MAX_FRAMES 400

typedef struct {
  WaylayPicture picture; /* each frame is this, with the run or search and the captions filled in */
  WaylayRecordedRun *recording;                                 /* a run; or NULL, and then */
  const WaylaySearchResult *searches[WAYLAY_MAX_PICTURE_PANES]; /* a traced search for each pane */
  guint last_step; /* of those, unless they all end sooner */
} WaylayAnimation;

/* The file's contents; nothing is written. @percent, unless NULL, follows the progress for other
 * threads to read atomically. Cancelling gives G_IO_ERROR_CANCELLED. */
GBytes *waylay_animation_encode(const WaylayAnimation *animation, gint *percent,
                                GCancellable *cancellable, GError **error);
