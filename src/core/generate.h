/* Seeded map generators. A recipe gives the same map on every machine and in every release. */
#pragma once

#include "core/scenario.h"

typedef enum {
  WAYLAY_GENERATOR_SCATTER,
  WAYLAY_GENERATOR_MAZE,
  WAYLAY_GENERATOR_ROOMS,
  WAYLAY_GENERATOR_CAVES,
  WAYLAY_GENERATOR_HEIST,
  WAYLAY_GENERATOR_BLANK,
  WAYLAY_N_GENERATORS,
} WaylayGenerator;

/* NULL-terminated, in the order of WaylayGenerator. */
extern const char *const waylay_generator_names[];

typedef struct {
  WaylayGenerator generator;
  int width;
  int height;
  guint32 seed;
  double density; /* 0 to 1: more means more wall */
} WaylayRecipe;

double waylay_generator_default_density(WaylayGenerator generator);

/* A new map with the opening pieces on it, the hero and target connected by straight steps. They
 * stand where waylay_opening_new_on() puts them, so that holds after a trip through any format.
 *
 * A heist has pieces of its own instead. Its keys, loot and target can always be reached, but
 * whether its guards allow that is for the solver to say. */
WaylayScenario *waylay_generate(const WaylayRecipe *recipe, GError **error);
