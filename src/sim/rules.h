/* A level made ready to play. It never changes, and threads share it by reference.
 *
 * The rules say what the hero may do, what its goal is, and how soon it could get there. Nothing
 * else may conclude from a distance that the hero has won. */
#pragma once

#include "core/scenario.h"
#include "sim/sight.h"
#include "sim/tour.h"

/* What follows from the map, the hero, the target and the items, whatever the enemies. */
typedef struct WaylayGroundwork WaylayGroundwork;

typedef struct {
  WaylayLevel *level;
  WaylayGraph *graph; /* with every door open: the enemies' map, and the one for distances */
  const WaylaySight *sight;
  const WaylayItems *items;
  const WaylayGoalEstimate *estimate;
  const WaylayTour *tour;
  guint quickest;               /* the hero's fewest ticks with no enemies, or WAYLAY_UNREACHED */
  guint tick_limit;             /* a run that lasts this long is a stalemate */
  WaylayGroundwork *groundwork; /* private */
} WaylayRules;

/* @level must pass waylay_level_check(). Returns NULL if cancelled. */
WaylayRules *waylay_rules_new(const WaylayLevel *level, GCancellable *cancellable);

/* The same, but at almost no cost if @level differs from that of @earlier only in its enemies,
 * reach or stealth. @earlier may be NULL. */
WaylayRules *waylay_rules_new_from(const WaylayRules *earlier, const WaylayLevel *level,
                                   GCancellable *cancellable);

WaylayRules *waylay_rules_ref(WaylayRules *rules);
void waylay_rules_unref(WaylayRules *rules);

/* No hero on @cell with @held, ready to move, can arrive in fewer ticks; WAYLAY_UNREACHED if none
 * can arrive at all. It is consistent, for A*. On a level without items it is exact. */
guint waylay_rules_lower_bound(const WaylayRules *rules, WaylayCell cell, WaylayHeld held);

/* The hero's cell at every tick as it walks @route without a pause, after resting for @rest. */
GArray *waylay_rules_schedule(const WaylayRules *rules, const GArray *route, guint rest);

static inline WaylayIndex
waylay_rules_index(const WaylayRules *rules, WaylayCell cell)
{
  return waylay_grid_index(rules->graph->grid, cell);
}

static inline gboolean
waylay_rules_is_goal(const WaylayRules *rules, WaylayCell cell, WaylayHeld held)
{
  return waylay_cell_equal(cell, rules->level->target->cell) &&
         (rules->items->all_loot & ~held) == 0;
}

static inline WaylayMoves
waylay_rules_enemy_moves(const WaylayRules *rules, WaylayCell cell)
{
  return rules->graph->moves[waylay_rules_index(rules, cell)];
}

static inline WaylayMoves
waylay_rules_hero_moves(const WaylayRules *rules, WaylayCell cell, WaylayHeld held)
{
  const WaylayIndex index = waylay_rules_index(rules, cell);
  const WaylayMoves moves = rules->graph->moves[index];

  return (rules->items->door_locks & ~held) == 0
             ? moves
             : waylay_items_bar_moves(rules->items, index, held, moves);
}

/* What the hero holds once it stands on @cell. */
static inline WaylayHeld
waylay_rules_pick_up(const WaylayRules *rules, WaylayCell cell, WaylayHeld held)
{
  return held | waylay_items_at(rules->items, waylay_rules_index(rules, cell)).gives;
}

/* The ticks that a step onto @cell takes. The piece moves in the first and rests in the others. */
static inline int
waylay_rules_step_ticks(const WaylayRules *rules, int pace, WaylayCell cell)
{
  return pace * rules->graph->grid->ground[waylay_rules_index(rules, cell)];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayRules, waylay_rules_unref)
