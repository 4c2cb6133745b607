/* Choosing how the hero plays. The choice is saved, so it is an edit; but it is tried on the pieces
 * as they were placed. */
#pragma once

#include "session/session.h"

void waylay_policy_set_strategy(WaylayDocument *document, WaylayStrategy strategy);
void waylay_policy_set_aim(WaylayDocument *document, WaylayAim aim);

/* Plays the run in Chase from where it began, with @strategy. */
void waylay_policy_play(WaylaySession *session, WaylayStrategy strategy);
