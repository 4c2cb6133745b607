/* What a search may spend. None of it is time, so a slow machine gives the same verdict. */
#pragma once

#include "sim/rules.h"

/* What each search takes per index, before it holds any state. */
#define WAYLAY_SEARCH_BYTES (2 * WAYLAY_FLOOD_BYTES + 1)

/* A time flood counts a state for this many words. */
#define WAYLAY_WORDS_PER_STATE 512

typedef struct {
  guint64 states;
  guint64 work; /* as in waylay_distance_cache_work(); on a large map it outweighs the states */
} WaylayAllowance;

typedef struct {
  gsize bytes;
  gboolean is_short; /* the system has less to give than the budget allows */
} WaylayMemory;

WaylayAllowance waylay_allowance_of(WaylayBudget budget);

/* Whether the system has room to prepare @level's rules and to play it. Call it first: neither of
 * those can fail halfway. */
gboolean waylay_check_memory(const WaylayLevel *level, GError **error);

/* What a search of @rules may take for its tables, once the map and the buffers that go with its
 * size are counted. Returns FALSE if the system lacks room even for those. */
gboolean waylay_allowance_find_memory(const WaylayRules *rules, WaylayBudget budget,
                                      WaylayMemory *memory);

/* The part of that which goes to the distance cache. */
static inline gsize
waylay_cache_share(gsize bytes)
{
  return bytes / 8 * 3;
}

static inline WaylayAllowance
waylay_allowance_share(WaylayAllowance whole, guint parts)
{
  return (WaylayAllowance){whole.states / parts, whole.work / parts};
}

static inline WaylayAllowance
waylay_allowance_less(WaylayAllowance whole, WaylayAllowance part)
{
  return (WaylayAllowance){whole.states - MIN(part.states, whole.states),
                           whole.work - MIN(part.work, whole.work)};
}

static inline WaylayAllowance
waylay_allowance_least(WaylayAllowance a, WaylayAllowance b)
{
  return (WaylayAllowance){MIN(a.states, b.states), MIN(a.work, b.work)};
}
