/* One set of play controls for what each mode plays: a run, a search, or the enemies' rounds. */
#pragma once

#include "session/session.h"

/* The ticks, or steps of a search, that can be gone to, and the one on show. */
typedef struct {
  guint first;
  guint position;
  guint last;
} WaylayPlaybackSpan;

/* How many milliseconds apart it wants to be handed the time, or 0 while nothing moves. */
guint waylay_playback_get_period(WaylaySession *session);
void waylay_playback_elapse(WaylaySession *session, guint milliseconds);

WaylayPlaybackSpan waylay_playback_get_span(WaylaySession *session);

/* Whether the end is on show. */
gboolean waylay_playback_is_over(WaylaySession *session);

gboolean waylay_playback_is_paused(WaylaySession *session);
void waylay_playback_set_paused(WaylaySession *session, gboolean paused);

/* Pauses, resumes or, once it is over, replays. */
void waylay_playback_toggle(WaylaySession *session);

/* These pause. */
void waylay_playback_seek(WaylaySession *session, guint position);
void waylay_playback_step(WaylaySession *session, gboolean forward);

/* Goes back to the start, and plays on from there unless paused. */
void waylay_playback_rewind(WaylaySession *session);

/* Translated: a few words on how play stands. */
const char *waylay_playback_get_status(WaylaySession *session);
