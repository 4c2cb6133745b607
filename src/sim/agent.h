/* One enemy during its turn: what the states of its kind may know and do. */
#pragma once

#include "field/atlas.h"
#include "sim/world.h"

struct WaylayAgent {
  WaylayEnemy *enemy;
  const WaylayEnemySpec *spec;
  WaylayCell hero;
  gboolean sees_hero; /* FALSE for a kind without sight */

  const WaylayRules *rules;
  WaylayAtlas *atlas; /* NULL while the first state is entered */
  guint number;
};

/* Puts enemy @number in its first state. */
void waylay_agent_start(const WaylayRules *rules, WaylayWorld *world, guint number);

/* Lets enemy @number rest, or decide and move. */
void waylay_agent_take_turn(const WaylayRules *rules, WaylayAtlas *atlas, WaylayWorld *world,
                            guint number);

gboolean waylay_agent_can_step(const WaylayAgent *agent, WaylayDirection direction);

/* Takes a legal step, or waits, at most once in a turn. */
void waylay_agent_step(WaylayAgent *agent, WaylayDirection direction);

/* The first step of a cheapest route, or WAYLAY_WAIT if there is none. */
WaylayDirection waylay_agent_way_to(const WaylayAgent *agent, WaylayCell cell);
WaylayDirection waylay_agent_way_to_hero(const WaylayAgent *agent);

static inline WaylayDirection
waylay_heading_direction(WaylayHeading heading)
{
  static const WaylayDirection directions[] = {WAYLAY_NORTH, WAYLAY_EAST, WAYLAY_SOUTH,
                                               WAYLAY_WEST};

  return directions[heading];
}

static inline WaylayHeading
waylay_heading_opposite(WaylayHeading heading)
{
  return (WaylayHeading)((heading + 2) % WAYLAY_N_HEADINGS);
}
