/* What a session shows: its scenes, their legend, and words for them. */
#pragma once

#include "render/legend.h"
#include "session/session.h"

/* A moment of the run that the timeline points out. */
typedef struct {
  guint tick;
  const WaylayPhase *phase; /* that begins then; NULL for the tightest moment */
} WaylayMilestone;

/* It borrows from the session, so it lasts until the next change. */
WaylayScene waylay_view_get_scene(WaylaySession *session, guint pane);
WaylayLegend waylay_view_get_legend(WaylaySession *session);

/* The original picture or the level's art, whether or not it is shown; or NULL. */
const WaylayBackdrop *waylay_view_get_backdrop(WaylaySession *session);

/* Of WaylayMilestone. They too last until the next change. */
GArray *waylay_view_dup_milestones(WaylaySession *session);

/* Translated: a line on how @pane stands, for captions. */
char *waylay_view_dup_caption(WaylaySession *session, guint pane);

/* Translated: where @spot is, what it is and who stands on it. */
char *waylay_view_describe(WaylaySession *session, WaylaySpot spot);

/* The same, followed in Search mode by what the search knows of it. */
char *waylay_view_inspect(WaylaySession *session, WaylaySpot spot);

/* Translated: what the hero is up to, or who ended its run. NULL if there is nothing to tell. */
char *waylay_view_narrate(WaylaySession *session);
