#include "session/search/cursor.h"

WaylaySearchView
waylay_cursor_view(const WaylayCursor *cursor, const WaylaySearchResult *result)
{
  WaylaySearchView view = waylay_search_view_at(result, cursor->step);

  view.by_neighbour = cursor->by_neighbour;
  if (cursor->by_neighbour && cursor->n_tried < view.expansion.n_neighbours)
    view.n_pending = view.expansion.n_neighbours - cursor->n_tried;
  return view;
}

/* In the pane that has the most. */
static guint
count_neighbours(const WaylayCursor *cursor, WaylayPanes *panes)
{
  guint most = 0;

  for (guint pane = 0; pane < WAYLAY_MAX_PANES && cursor->by_neighbour; pane++) {
    const WaylaySearchResult *result = waylay_panes_get_result(panes, pane);

    if (result != NULL)
      most = MAX(most, waylay_search_view_at(result, cursor->step).expansion.n_neighbours);
  }
  return most;
}

void
waylay_cursor_seek(WaylayCursor *cursor, WaylayPanes *panes, guint step)
{
  cursor->step = MIN(step, waylay_panes_get_n_steps(panes));
  cursor->n_tried = cursor->by_neighbour ? 0 : WAYLAY_N_DIRECTIONS;
}

void
waylay_cursor_move(WaylayCursor *cursor, WaylayPanes *panes, gboolean forward)
{
  const guint n_neighbours = count_neighbours(cursor, panes);
  const guint n_tried = MIN(cursor->n_tried, n_neighbours);

  if (forward && n_tried < n_neighbours) {
    cursor->n_tried = n_tried + 1;
  } else if (forward) {
    waylay_cursor_seek(cursor, panes, cursor->step + 1);
  } else if (n_tried > 0) {
    cursor->n_tried = n_tried - 1;
  } else if (cursor->step > 0) {
    cursor->step--;
    cursor->n_tried = WAYLAY_N_DIRECTIONS;
  }
}

void
waylay_cursor_elapse(WaylayCursor *cursor, WaylayPanes *panes, guint milliseconds, guint speed)
{
  const guint n_steps = waylay_panes_get_n_steps(panes);
  const guint64 owed = cursor->owed + (guint64)milliseconds * speed;

  cursor->owed = owed % 1000;
  if (!cursor->by_neighbour)
    waylay_cursor_seek(cursor, panes, (guint)MIN(cursor->step + owed / 1000, n_steps));
  else
    for (guint64 i = 0; i < owed / 1000 && cursor->step < n_steps; i++)
      waylay_cursor_move(cursor, panes, TRUE);
}
