/* Shared by the files that make up WaylaySession. */
#pragma once

#include "session/session.h"

struct _WaylaySession {
  WaylayModel parent_instance;
  WaylayMessages *messages;
  WaylayDocument *document;
  WaylayEditor *editor;
  WaylayAnalysis *analysis;
  WaylayChase *chase;
  WaylayStudy *study;

  WaylayMode mode;
  gboolean held;
  gboolean is_pointing;
  WaylaySpot pointed;
  gboolean has_slow_ground; /* as of the last map that was prepared for a run or a search */
  WaylayScenario *homes;    /* where Reset puts the pieces */
};

/* Starts the present mode's work afresh on @scene. */
void waylay_session_restart(WaylaySession *self, const WaylayScenario *scene);

/* The scene that a change applies to: see session.h. */
WaylayScenario *waylay_session_dup_present(WaylaySession *self);
