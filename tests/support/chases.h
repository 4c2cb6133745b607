/* The reference chases of tests/data/chases/, whose answers come from another implementation. */
#pragma once

#include "core/scenario.h"

#define N_CHASES 171

typedef struct {
  WaylayScenario *scenario;
  char direct[24]; /* such as "caught:40" */
  char classic[24];
  gboolean winnable;
  guint fewest_ticks; /* of the quickest escape */
  guint berth;        /* of the widest, which takes @ticks */
  guint ticks;
} Chase;

/* A GArray of Chase, which owns their scenarios. */
GArray *chases_load(void);
