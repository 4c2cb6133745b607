/* The flags that choose a search. */
#pragma once

#include "cli/command.h"
#include "search/search.h"

typedef struct {
  char *algorithm;
  char *heuristic;
  char *weight;
} WaylaySearchFlags;

void waylay_search_flags_add(WaylaySearchFlags *flags, WaylayCall *call);
void waylay_search_flags_clear(WaylaySearchFlags *flags);

/* Sets @algorithm, and the heuristic and weight of @query, with a notice for a choice that is
 * ignored or may lose the cheapest route under @diagonal. */
gboolean waylay_search_flags_apply(const WaylaySearchFlags *flags, WaylayCall *call,
                                   WaylayDiagonal diagonal, WaylayAlgorithm *algorithm,
                                   WaylayQuery *query, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylaySearchFlags, waylay_search_flags_clear)
