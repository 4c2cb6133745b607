/* The scenarios that ship with Waylay. */
#pragma once

#include "core/scenario.h"

typedef struct {
  const char *file;     /* in data/examples/; NULL for the opening scene */
  const char *title;    /* marked for translation, as is the sentence */
  const char *sentence; /* what it shows */
  gboolean for_search;  /* it is about searches rather than a chase */
} WaylayExample;

guint waylay_n_examples(void);
const WaylayExample *waylay_example_at(guint position);
WaylayScenario *waylay_example_load(const WaylayExample *example, GError **error);
