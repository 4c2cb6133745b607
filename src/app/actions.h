/* The window's actions for playing, looking and editing; files/ has those for files. */
#pragma once

#include "app/window.h"

/* An action that takes no parameter. */
typedef struct {
  const char *name;
  void (*activate)(WaylayWindow *window);
} WaylayPlainAction;

void waylay_actions_install(WaylayWindow *window);

void waylay_actions_add_plain(WaylayWindow *window, const WaylayPlainAction *actions,
                              guint n_actions);
void waylay_actions_enable(WaylayWindow *window, const char *name, gboolean enabled);
