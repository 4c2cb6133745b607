/* Setting a row of the table of properties, on the level or on several pieces at once. */
#pragma once

#include "session/edit/editor.h"

/* Sets @property to @text, as a file would spell it: on each of @ids that it applies to, if it is
 * an entity's. It is one edit, or says why it made none. */
gboolean waylay_editor_set_property(WaylayEditor *self, const WaylayProperty *property,
                                    const GArray *ids, const char *text);

/* The record to show @property from, or NULL if it applies to none of @ids. @is_mixed tells whether
 * they differ in it. */
gconstpointer waylay_settings_survey(const WaylayScenario *scenario, const WaylayProperty *property,
                                     const GArray *ids, gboolean *is_mixed);
