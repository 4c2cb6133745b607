/* What a document becomes when its file is read again: the file's level, with whatever of the
 * user's the file has no say in. */
#pragma once

#include "session/document/origin.h"

/* The pieces as the user had them before a reading put walls under them, and where that left them.
 * The file may only have been half written, so the next reading starts from @wanted. */
typedef struct {
  WaylayLevel *wanted;
  WaylayLevel *got;
} WaylayDisplacement;

void waylay_displacement_clear(WaylayDisplacement *displacement);

/* Whether @fresh says anything that @origin did not. */
gboolean waylay_reload_is_news(const WaylayOrigin *origin, const WaylayOrigin *fresh);

/* Whether @scenario has edits to what @origin held that @fresh would replace. */
gboolean waylay_reload_conflicts(const WaylayScenario *scenario, const WaylayOrigin *origin,
                                 const WaylayOrigin *fresh);

/* @scenario, which came from @origin, brought up to date with @fresh. */
WaylayScenario *waylay_reload_merge(const WaylayScenario *scenario, const WaylayOrigin *origin,
                                    const WaylayOrigin *fresh, WaylayDisplacement *displacement,
                                    GPtrArray *notices);
