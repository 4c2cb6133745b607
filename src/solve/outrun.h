/* A route that is safe however the enemies move at their pace, whatever their kind. */
#pragma once

#include "sim/world.h"

/* The hero's cell at every tick of the quickest such route from @world, or NULL if none was found.
 * @direct, unless NULL, is a schedule that arrives if nobody stops it, and is tried first. */
GArray *waylay_outrun(const WaylayRules *rules, const WaylayWorld *world, GArray *direct,
                      GCancellable *cancellable);
