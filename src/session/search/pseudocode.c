#include "session/search/pseudocode.h"

#include <glib/gi18n.h>

static const char *const lines[WAYLAY_N_CODE_LINES] = {
    [WAYLAY_CODE_START] = N_("open the start, then repeat:"),
    [WAYLAY_CODE_TAKE] = N_("close the open cell with least f = g + h"),
    [WAYLAY_CODE_FINISH] = N_("if it is the target, return its route"),
    [WAYLAY_CODE_NEIGHBOURS] = N_("for each neighbour, unless closed:"),
    [WAYLAY_CODE_OPEN] = N_("if it is new, open it"),
    [WAYLAY_CODE_IMPROVE] = N_("else if cheaper, replace its parent"),
    [WAYLAY_CODE_GIVE_UP] = N_("if nothing is open, there is no route"),
};

/* Where an algorithm departs from A*. */
static const char *const departures[WAYLAY_N_ALGORITHMS][WAYLAY_N_CODE_LINES] = {
    [WAYLAY_ALGORITHM_DIJKSTRA][WAYLAY_CODE_TAKE] = N_("close the open cell with least f = g"),
    [WAYLAY_ALGORITHM_BFS][WAYLAY_CODE_TAKE] = N_("close the oldest open cell (f = steps)"),
    [WAYLAY_ALGORITHM_BFS][WAYLAY_CODE_IMPROVE] = N_("else leave it as it is"),
    [WAYLAY_ALGORITHM_GREEDY][WAYLAY_CODE_TAKE] = N_("close the open cell with least f = h"),
    [WAYLAY_ALGORITHM_WEIGHTED_ASTAR][WAYLAY_CODE_TAKE] =
        N_("close the open cell with least f = g + w·h"),
    [WAYLAY_ALGORITHM_BIDIRECTIONAL][WAYLAY_CODE_START] =
        N_("open both ends, then for each in turn:"),
    [WAYLAY_ALGORITHM_BIDIRECTIONAL][WAYLAY_CODE_FINISH] =
        N_("if f ≥ the best meeting, return that"),
    [WAYLAY_ALGORITHM_JPS][WAYLAY_CODE_NEIGHBOURS] = N_("scan each way on for a jump point:"),
    [WAYLAY_ALGORITHM_THETA][WAYLAY_CODE_NEIGHBOURS] =
        N_("for each neighbour, via the parent if in sight:"),
    [WAYLAY_ALGORITHM_CLASSIC][WAYLAY_CODE_TAKE] =
        N_("close the open cell with least f = g + h − w·d"),
};

const char *
waylay_pseudocode_get_text(WaylayAlgorithm algorithm, WaylayCodeLine line)
{
  return _(departures[algorithm][line] != NULL ? departures[algorithm][line] : lines[line]);
}

WaylayCodeLine
waylay_pseudocode_locate(const WaylaySearchResult *result, const WaylaySearchView *view)
{
  const WaylayNeighbour *neighbour = waylay_search_view_get_neighbour(view);

  if (view->is_over && result->marking != NULL && result->marking->first_wrong > 0)
    return WAYLAY_CODE_TAKE;
  if (view->is_over)
    return result->found ? WAYLAY_CODE_FINISH : WAYLAY_CODE_GIVE_UP;
  if (view->step == 0)
    return WAYLAY_CODE_START;
  if (neighbour == NULL)
    return WAYLAY_CODE_TAKE;
  if (neighbour->fate == WAYLAY_NEIGHBOUR_OPENED)
    return WAYLAY_CODE_OPEN;
  if (neighbour->fate == WAYLAY_NEIGHBOUR_IMPROVED || neighbour->fate == WAYLAY_NEIGHBOUR_NO_BETTER)
    return WAYLAY_CODE_IMPROVE;
  return WAYLAY_CODE_NEIGHBOURS;
}
