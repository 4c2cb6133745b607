/* Whether one level passes: it has an escape, and meets what else is asked of it. A level passes or
 * fails only on proof, and is otherwise unknown. */
#pragma once

#include "check/result.h"

#include <gio/gio.h>

/* Zero asks nothing, but of max_ticks: see WAYLAY_CRITERIA_INIT. */
typedef struct {
  int min_margin;
  int min_berth;
  int min_ticks; /* these two are of the quickest escape */
  int max_ticks;
} WaylayCriteria;

#define WAYLAY_CRITERIA_INIT                                                                       \
  {                                                                                                \
    .max_ticks = G_MAXINT                                                                          \
  }

/* Solves the scenario of @result, and gives it its status, its cause and the answers to @topics.
 * The result is meaningless once cancelled. */
void waylay_judge(WaylayCheckResult *result, const WaylayCriteria *criteria, WaylayTopics topics,
                  GCancellable *cancellable);
