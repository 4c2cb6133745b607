/* What a solve is asked for. None of it is part of the level. */
#pragma once

#include "core/scenario.h"

typedef enum {
  WAYLAY_METHOD_NONE,         /* the start, or the map alone, decides */
  WAYLAY_METHOD_RACE,         /* the hero simply runs */
  WAYLAY_METHOD_TIMELINE,     /* a flood over place, time and items, among scripted enemies */
  WAYLAY_METHOD_BEAM,         /* a search of the most promising states, which finds only escapes */
  WAYLAY_METHOD_SUBSET,       /* some of the enemies leave no escape by themselves */
  WAYLAY_METHOD_STATE_SEARCH, /* A* over whole world states */
  WAYLAY_N_METHODS,
} WaylayMethod;

#define WAYLAY_METHOD_BIT(method) (1U << (method))

/* In the order of WaylayMethod, as JSON spells them. */
extern const char *const waylay_method_names[];

/* See solve/timeline.h. */
typedef struct WaylayTrackCache WaylayTrackCache;

typedef struct {
  WaylayAim aim;
  int radius; /* a wider berth counts for no more */
  WaylayBudget budget;

  /* Any escape will do, which is the cheapest way to a verdict. `outruns` is not looked into. */
  gboolean any_escape;

  /* Where margin applies: safest means the widest berth all the same; or no escape with less than
   * this margin counts as one. */
  gboolean by_berth;
  int min_margin;

  guint without;            /* a WAYLAY_METHOD_BIT() for each method to leave out */
  WaylayTrackCache *tracks; /* speeds up solving many variants of one level; may be NULL */
} WaylaySolveOptions;

/* The scenario's own aim, radius and budget. */
static inline WaylaySolveOptions
waylay_solve_options(const WaylayScenario *scenario)
{
  return (WaylaySolveOptions){
      .aim = scenario->policy.aim, .radius = scenario->policy.radius, .budget = scenario->budget};
}
