/* One set of play controls for both things that can be played: a run, and a search. */
#include "session/session-private.h"
#include "solve/report.h"

#include <glib/gi18n.h>

static gboolean
is_searching(WaylaySession *self)
{
  return self->mode == WAYLAY_MODE_SEARCH;
}

WaylaySpan
waylay_session_get_span(WaylaySession *self)
{
  const WaylayHistory *history = waylay_chase_get_history(self->chase);

  if (is_searching(self))
    return (WaylaySpan){0, waylay_study_get_step(self->study),
                        waylay_study_get_n_steps(self->study)};
  if (history == NULL)
    return (WaylaySpan){0};
  return (WaylaySpan){waylay_history_first(history), waylay_chase_get_moment(self->chase)->tick,
                      waylay_history_last(history)};
}

gboolean
waylay_session_is_paused(WaylaySession *self)
{
  return is_searching(self) ? !waylay_study_is_playing(self->study)
                            : waylay_chase_is_paused(self->chase);
}

void
waylay_session_set_paused(WaylaySession *self, gboolean paused)
{
  if (is_searching(self))
    waylay_study_set_playing(self->study, !paused);
  else
    waylay_chase_set_paused(self->chase, paused);
}

void
waylay_session_seek(WaylaySession *self, guint position)
{
  waylay_session_set_paused(self, TRUE);
  if (is_searching(self))
    waylay_study_seek(self->study, position);
  else
    waylay_chase_seek(self->chase, position);
}

void
waylay_session_step(WaylaySession *self, gboolean forward)
{
  const guint position = waylay_session_get_span(self).position;

  if (!forward)
    waylay_session_seek(self, MAX(position, 1) - 1);
  else if (is_searching(self))
    waylay_session_seek(self, position + 1);
  else
    waylay_chase_step(self->chase);
}

void
waylay_session_rewind(WaylaySession *self)
{
  const gboolean paused = waylay_session_is_paused(self);

  /* The start of a very long run is no longer kept, and has to be played afresh. */
  if (waylay_session_get_span(self).first > 0) {
    waylay_chase_start(self->chase, waylay_chase_get_scene(self->chase));
    return;
  }
  waylay_session_seek(self, 0);
  waylay_session_set_paused(self, paused);
}

void
waylay_session_seek_cell(WaylaySession *self, WaylaySpot spot)
{
  const WaylayTrial *trial = waylay_study_get_trial(self->study, spot.pane);
  g_autofree char *cut = NULL;

  if (trial == NULL)
    return;
  cut = waylay_trial_describe_cut(trial);
  if (waylay_study_seek_cell(self->study, spot.pane, spot.cell))
    waylay_messages_clear(self->messages);
  else if (cut != NULL)
    waylay_messages_refuse(self->messages, spot.cell, "%s", cut);
  else
    waylay_messages_refuse(self->messages, spot.cell, _("This search never expands (%d, %d)."),
                           spot.cell.x, spot.cell.y);
}

static const char *
search_status(WaylaySession *self)
{
  const WaylayTrial *trial = waylay_study_get_trial(self->study, 0);
  const WaylaySpan span = waylay_session_get_span(self);

  if (trial == NULL || waylay_study_is_playing(self->study))
    return _("Searching");
  if (span.position < span.last)
    return _("Paused");
  if (trial->refusal != NULL)
    return _("Cannot search this map");
  return trial->found ? _("Found a route") : waylay_report_outcome(WAYLAY_OUTCOME_NO_ROUTE);
}

/* Only once that has gone on for long enough to be noticed. */
static gboolean
awaits_plan(WaylaySession *self)
{
  const WaylayScenario *level = waylay_session_get_level(self);
  guint states;

  return level->strategy == WAYLAY_STRATEGY_OUTWIT &&
         waylay_analysis_get_solution(self->analysis, level->aim) == NULL &&
         waylay_analysis_get_progress(self->analysis, &states);
}

const char *
waylay_session_get_status(WaylaySession *self)
{
  const WaylayMoment *moment = waylay_chase_get_moment(self->chase);

  if (is_searching(self))
    return search_status(self);
  if (moment != NULL && moment->outcome != WAYLAY_OUTCOME_RUNNING)
    return waylay_report_outcome(moment->outcome);
  if (waylay_chase_get_options(self->chase).steered)
    return _("Your move");
  if (waylay_chase_is_paused(self->chase))
    return _("Paused");
  return awaits_plan(self) ? _("Planning") : waylay_report_outcome(WAYLAY_OUTCOME_RUNNING);
}
