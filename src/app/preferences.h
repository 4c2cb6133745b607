/* What is remembered between launches: only how things look, never what affects a result. */
#pragma once

#include "render/palette.h"
#include "session/session.h"

#include <gtk/gtk.h>

/* Opens the settings for as long as @application lives, and gives it their actions. */
void waylay_preferences_install(GApplication *application);

/* Applies the remembered size and speeds, and redraws @window whenever the colours change. */
void waylay_preferences_restore(GtkWindow *window, WaylaySession *session);
void waylay_preferences_store(GtkWindow *window, WaylaySession *session);

/* The colours for a map in @widget, whose theme may be dark. */
WaylayPalette waylay_preferences_get_palette(GtkWidget *widget);
