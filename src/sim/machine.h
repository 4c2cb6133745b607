/* A finite state machine whose states are rows of a table. */
#pragma once

#include <glib.h>

/* Whatever the machine drives. It is handed to every action unseen. */
typedef struct WaylayAgent WaylayAgent;

/* Any action may be NULL. */
typedef struct {
  const char *name; /* marked for translation */
  void (*enter)(WaylayAgent *agent);
  void (*act)(WaylayAgent *agent);
  guint (*next)(const WaylayAgent *agent); /* the row to be in now, which may be this one */
  void (*leave)(WaylayAgent *agent);
} WaylayState;

/* One turn: takes at most one transition, then acts in the resulting state, which it returns. */
guint waylay_machine_step(const WaylayState *states, guint current, WaylayAgent *agent);
