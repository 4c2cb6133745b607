/* Exporting what a session shows as an animation. The job has its own copy of all that it needs,
 * so the user may go on working. */
#pragma once

#include "render/picture.h"
#include "session/session.h"

typedef struct WaylayAnimationJob WaylayAnimationJob;

/* The whole run or search, in the view and with the options of @picture. */
WaylayAnimationJob *waylay_animation_job_new(WaylaySession *session, const WaylayPicture *picture);
void waylay_animation_job_free(WaylayAnimationJob *job);

/* On any thread: see waylay_animation_encode(). */
GBytes *waylay_animation_job_run(const WaylayAnimationJob *job, gint *percent,
                                 GCancellable *cancellable, GError **error);
