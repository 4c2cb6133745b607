/* The open scenario and its history. Every change to it is an edit, which can be undone; play never
 * changes it. Files are the business of reader.h and writer.h.
 *
 * Properties, all read-only: "title", "modified", "busy", "can-undo", "can-redo", "undo-label" and
 * "redo-label".
 *
 * Signals: "replaced" when another level takes its place, with a new history; "edited" when the
 * same level is changed by an edit, an undo, a redo or a reload. "changed" follows either. */
#pragma once

#include "core/scenario.h"
#include "session/model.h"

typedef struct WaylayOrigin WaylayOrigin;

#define WAYLAY_TYPE_DOCUMENT (waylay_document_get_type())
G_DECLARE_FINAL_TYPE(WaylayDocument, waylay_document, WAYLAY, DOCUMENT, WaylayModel)

/* Holds the opening scene. */
WaylayDocument *waylay_document_new(void);

/* These last until the next change. To keep one, copy the scenario or reference the level. */
const WaylayScenario *waylay_document_get_scenario(WaylayDocument *self);
const WaylayLevel *waylay_document_get_level(WaylayDocument *self);

/* Editing. @changed is copied, and must pass waylay_level_check(): see core/rescue.h. @label is
 * translated and names the step in a menu, as in "Move Enemy 7". */

/* One step of the history; none if nothing differs. */
void waylay_document_apply(WaylayDocument *self, const WaylayScenario *changed, const char *label);

/* The same for a drag, a stroke or a held button: changes with one @gesture, which is any pointer,
 * merge into one step. It stays open until the next two functions or anything else ends it. */
void waylay_document_merge(WaylayDocument *self, const WaylayScenario *changed, const char *label,
                           gconstpointer gesture);

/* These do nothing unless the open step is that of @gesture. Abandoning takes its changes back. */
void waylay_document_finish(WaylayDocument *self, gconstpointer gesture);
void waylay_document_abandon(WaylayDocument *self, gconstpointer gesture);

/* Opens the step of @gesture and lends the scenario itself, to be changed and handed at once to
 * waylay_document_merge(). A stroke then copies the map only while someone else holds it. */
WaylayScenario *waylay_document_lend(WaylayDocument *self, gconstpointer gesture);

/* These do nothing at either end of the history, where the label is NULL. */
void waylay_document_undo(WaylayDocument *self);
void waylay_document_redo(WaylayDocument *self);
const char *waylay_document_get_undo_label(WaylayDocument *self);
const char *waylay_document_get_redo_label(WaylayDocument *self);

/* Whether it is anywhere but at its saved point. */
gboolean waylay_document_is_modified(WaylayDocument *self);

/* Plain UTF-8. */
const char *waylay_document_get_title(WaylayDocument *self);

/* The file that it came from or was last saved to, or NULL. */
const char *waylay_document_get_path(WaylayDocument *self);

/* Whether it is still being opened, generated or saved. */
gboolean waylay_document_is_busy(WaylayDocument *self);

/* Starts a new history at its saved point. With no @origin, @title names it. */
void waylay_document_replace(WaylayDocument *self, const WaylayScenario *scenario,
                             WaylayOrigin *origin, const char *title);

/* The rest is for those that read and write it. */

/* Names the present state: it is the same again after an undo and a redo, and no other state of
 * any level has it. Pinning first ends the open step, so that the state stays in the history. */
typedef guint64 WaylayRevision;
#define WAYLAY_NO_REVISION ((WaylayRevision)0)
WaylayRevision waylay_document_get_revision(WaylayDocument *self);
WaylayRevision waylay_document_pin_revision(WaylayDocument *self);

/* Whether @revision is of this level, not of one that it has replaced. */
gboolean waylay_document_has_had(WaylayDocument *self, WaylayRevision revision);

/* NULL while it has no file. The saved point is the state that the file holds, if any is. */
WaylayOrigin *waylay_document_get_origin(WaylayDocument *self);
WaylayRevision waylay_document_get_saved_point(WaylayDocument *self);
void waylay_document_set_origin(WaylayDocument *self, WaylayOrigin *origin,
                                WaylayRevision saved_point);

/* Its file is gone, so it counts as modified until it has an origin again. Returns whether that is
 * news. */
gboolean waylay_document_lose_file(WaylayDocument *self);

/* Whether it is modified for any other reason. */
gboolean waylay_document_has_edits(WaylayDocument *self);

/* It is busy while any are held. */
void waylay_document_hold(WaylayDocument *self);
void waylay_document_release(WaylayDocument *self);
