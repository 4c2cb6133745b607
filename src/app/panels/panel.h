/* The base of everything round the map. A panel observes the session, never another panel, and
 * shows itself in the modes that it serves. */
#pragma once

#include "app/controls.h"
#include "session/playback.h"
#include "session/view.h"

#define WAYLAY_TYPE_PANEL (waylay_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(WaylayPanel, waylay_panel, WAYLAY, PANEL, GtkBox)

#define WAYLAY_IN(mode) (1U << WAYLAY_MODE_##mode)
#define WAYLAY_IN_EVERY_MODE (WAYLAY_IN(CHASE) | WAYLAY_IN(SEARCH) | WAYLAY_IN(EDIT))

/* With its modes, for a panel that stays in view while presenting. */
#define WAYLAY_ALSO_PRESENTING (1U << WAYLAY_N_MODES)

struct _WaylayPanelClass {
  GtkBoxClass parent_class;
  guint modes;

  /* Optional: called once, to connect to the session's other signals. */
  void (*attach)(gpointer self, WaylaySession *session);

  /* Called once for any burst of changes, before the next frame, while in one of its modes. */
  void (*refresh)(gpointer self, WaylaySession *session);
};

/* Gives a subclass its template, ui/@name.ui, and says when and how it is refreshed. */
void waylay_panel_class_set_up(gpointer klass, const char *name, guint modes,
                               void (*refresh)(gpointer self, WaylaySession *session));

/* Hands @session to every panel inside @root. */
void waylay_panels_attach(GtkWidget *root, WaylaySession *session);

WaylaySession *waylay_panel_get_session(gpointer self);
