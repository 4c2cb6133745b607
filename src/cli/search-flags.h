/* The flags that choose a search and its two ends. */
#pragma once

#include "cli/command.h"
#include "io/loaded.h"
#include "search/result.h"

typedef struct {
  char *algorithm;
  char *heuristic;
  char *weight;
  char *from;
  char *to;
} WaylaySearchFlags;

typedef struct {
  WaylayAlgorithm algorithm;
  WaylayQuery query;
  WaylayCell enemies[WAYLAY_MAX_ENEMIES]; /* which the query points into */
} WaylaySearchQuestion;

/* --algorithm, --heuristic and --heuristic-weight; then --from and --to. */
void waylay_search_flags_add(WaylaySearchFlags *flags, WaylayCall *call);
void waylay_search_flags_add_ends(WaylaySearchFlags *flags, WaylayCall *call);
void waylay_search_flags_clear(WaylaySearchFlags *flags);

gboolean waylay_search_flags_given(const WaylaySearchFlags *flags);

/* Sets @choice, with a notice for a flag that is ignored or may lose the cheapest route under
 * @diagonal, and for a search that avoids enemies when @n_enemies is 0. */
gboolean waylay_search_flags_choose(const WaylaySearchFlags *flags, WaylayCall *call,
                                    WaylayDiagonal diagonal, guint n_enemies,
                                    WaylaySearchChoice *choice, GError **error);

/* The same, with the ends too. A hero or target that the file places stands in for its flag. */
gboolean waylay_search_flags_pose(const WaylaySearchFlags *flags, WaylayCall *call,
                                  const WaylayLoaded *loaded, WaylayDiagonal diagonal,
                                  WaylaySearchQuestion *question, GError **error);

/* Moves the hero and target of @scenario to the ends that were given, and traces the search. */
WaylaySearchResult *waylay_search_flags_trace(const WaylaySearchFlags *flags, WaylayCall *call,
                                              WaylayScenario *scenario, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylaySearchFlags, waylay_search_flags_clear)
