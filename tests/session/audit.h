/* Checks that what a session shows belongs to its present scene, by working it all out afresh. */
#pragma once

#include "session/session.h"

/* Reads all that a window would after a change. Holds at any time. */
void audit_glance(WaylaySession *session);

/* Whatever results it has are right. Holds between any two calls on the session. */
void audit_results(WaylaySession *session);

/* No result is missing. Holds once it has settled. */
void audit_completeness(WaylaySession *session);
