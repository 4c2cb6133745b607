/* The question that Search mode asks, and each pane's answer, worked out in the background.
 *
 * Signal "answered": the results of the latest question have come. */
#pragma once

#include "core/lesson.h"
#include "search/result.h"
#include "session/model.h"

#define WAYLAY_TYPE_PANES (waylay_panes_get_type())
G_DECLARE_FINAL_TYPE(WaylayPanes, waylay_panes, WAYLAY, PANES, WaylayModel)

typedef struct {
  WaylayScenario *scenario; /* NULL while Search mode is not in use */
  guint n_panes;
  WaylaySearchChoice choices[WAYLAY_MAX_PANES];
  GArray *student; /* if set, the last pane marks these cells against the first pane's choice */
} WaylayPanesQuestion;

const WaylayPanesQuestion *waylay_panes_get_question(WaylayPanes *self);

/* Copies @question, which may be a changed copy of the present one. With @keep_showing, the last
 * results stay up until the next, so that nothing flickers while a piece or the brush is dragged.
 */
void waylay_panes_ask(WaylayPanes *self, const WaylayPanesQuestion *question,
                      gboolean keep_showing);

/* NULL until it is known. */
const WaylaySearchResult *waylay_panes_get_result(WaylayPanes *self, guint pane);

/* Of the longer search. */
guint waylay_panes_get_n_steps(WaylayPanes *self);

/* What the map of the results holds. */
WaylayCensus waylay_panes_get_census(WaylayPanes *self);

gboolean waylay_panes_is_busy(WaylayPanes *self);
