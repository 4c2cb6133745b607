/* A place in the searches on show, and how it moves: by cell, by neighbour, or with time. */
#pragma once

#include "render/search-view.h"
#include "session/search/panes.h"

typedef struct {
  guint step;
  guint n_tried; /* how many of the step's neighbours; any number past the last means all */
  gboolean by_neighbour;
  guint64 owed; /* thousandths of a move */
} WaylayCursor;

/* To the nearest step to @step: once it is done or, going by neighbour, as it takes its cell. */
void waylay_cursor_seek(WaylayCursor *cursor, WaylayPanes *panes, guint step);

void waylay_cursor_move(WaylayCursor *cursor, WaylayPanes *panes, gboolean forward);

/* Makes @speed moves a second. */
void waylay_cursor_elapse(WaylayCursor *cursor, WaylayPanes *panes, guint milliseconds,
                          guint speed);

WaylaySearchView waylay_cursor_view(const WaylayCursor *cursor, const WaylaySearchResult *result);
