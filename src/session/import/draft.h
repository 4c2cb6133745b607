/* A file that is being imported: the options chosen so far, and what they make of it. Each change
 * reads the file again in the background, and "changed" follows when the result is in. */
#pragma once

#include "io/load.h"
#include "render/art.h"
#include "session/model.h"

#define WAYLAY_TYPE_DRAFT (waylay_draft_get_type())
G_DECLARE_FINAL_TYPE(WaylayDraft, waylay_draft, WAYLAY, DRAFT, WaylayModel)

/* @options may be NULL. */
WaylayDraft *waylay_draft_new(const char *path, const WaylayImportOptions *options);

gboolean waylay_draft_is_busy(WaylayDraft *self);

/* The last reading that succeeded, or NULL; and why the latest did not, or NULL. */
const WaylayLoaded *waylay_draft_get_loaded(WaylayDraft *self);
const GError *waylay_draft_get_error(WaylayDraft *self);

/* Why the file needed the user's word, even once it has had it; or NULL. */
const char *waylay_draft_get_question(WaylayDraft *self);

/* The original: its picture or art, or else the start of a typed grid. Both may be NULL. */
const WaylayBackdrop *waylay_draft_get_backdrop(WaylayDraft *self);
const char *waylay_draft_get_text(WaylayDraft *self);

/* The options in force, whether from the user, a best guess or a roles file. */
const WaylayImportOptions *waylay_draft_get_settings(WaylayDraft *self);

/* The options with which waylay_load() gives what the draft shows. */
WaylayImportOptions *waylay_draft_dup_options(WaylayDraft *self);

void waylay_draft_set_role(WaylayDraft *self, const char *symbol, WaylayRole role);
void waylay_draft_set_threshold(WaylayDraft *self, int threshold);
void waylay_draft_set_invert(WaylayDraft *self, gboolean invert);
void waylay_draft_set_cells(WaylayDraft *self, int cells);

/* Forgets the user's choices. */
void waylay_draft_reset(WaylayDraft *self);

/* The symbol for the picture's colour at @x and @y, each from 0 to 1. It joins the symbols unless
 * one is as good as the same. NULL if there is no picture. */
char *waylay_draft_pick_colour(WaylayDraft *self, double x, double y);

/* Moves the choices into the roles file of the map's folder. */
gboolean waylay_draft_remember(WaylayDraft *self, GError **error);
