#include "render/search-view.h"

WaylaySearchView
waylay_search_view_at(const WaylaySearchResult *result, guint step)
{
  const WaylayMarking *marking = result->marking;
  WaylaySearchView view = {.trace = result->trace};

  if (result->trace == NULL)
    return view;
  view.step = MIN(step, waylay_trace_n_steps(result->trace));
  if (step < waylay_search_result_n_steps(result)) {
    if (step > 0)
      view.expansion = waylay_expansion_at(result, step);
    return view;
  }
  view.is_over = TRUE;
  view.route = result->route;
  if (marking != NULL && marking->first_wrong > 0) {
    view.pins[WAYLAY_PIN_WRONG] =
        (WaylayPin){marking->slip != WAYLAY_SLIP_STOPS_EARLY, marking->taken.cell};
    view.pins[WAYLAY_PIN_RIGHT] = (WaylayPin){marking->has_best, marking->best.cell};
  }
  return view;
}

const WaylayNeighbour *
waylay_search_view_get_neighbour(const WaylaySearchView *view)
{
  const guint n_tried = view->expansion.n_neighbours - view->n_pending;

  return view->by_neighbour && n_tried > 0 ? &view->expansion.neighbours[n_tried - 1] : NULL;
}

GArray *
waylay_search_view_dup_route(const WaylaySearchView *view)
{
  if (view->route != NULL)
    return g_array_ref((GArray *)view->route);
  return waylay_trace_dup_route(view->trace, view->is_over ? 0 : view->step);
}
