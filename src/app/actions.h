/* Adding actions to a window, for any area that has some. */
#pragma once

#include <gio/gio.h>

/* An action that takes no parameter. */
typedef struct {
  const char *name;
  GCallback activate; /* void (*)(gpointer data) */
} WaylayPlainAction;

void waylay_actions_add_plain(gpointer window, const WaylayPlainAction *actions, guint n_actions,
                              gpointer data);
void waylay_actions_enable(gpointer window, const char *name, gboolean enabled);
