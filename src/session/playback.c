#include "session/playback.h"

#include "solve/report.h"

#include <glib/gi18n.h>

#define ROUNDS_PERIOD 125 /* milliseconds a tick */

/* NULL unless that is what is being played. */
static WaylaySearchSession *
get_search(WaylaySession *session)
{
  return waylay_session_get_mode(session) == WAYLAY_MODE_SEARCH ? waylay_session_get_search(session)
                                                                : NULL;
}

static gboolean
shows_rounds(WaylaySession *session)
{
  return waylay_session_get_mode(session) == WAYLAY_MODE_EDIT;
}

guint
waylay_playback_get_period(WaylaySession *session)
{
  WaylayChase *chase = waylay_session_get_chase(session);

  if (waylay_session_is_held(session))
    return 0;
  if (get_search(session) != NULL)
    return waylay_search_session_get_period(get_search(session));
  if (shows_rounds(session))
    return waylay_playback_is_paused(session) ? 0 : ROUNDS_PERIOD;
  if (waylay_session_is_steered(session) || !waylay_chase_is_running(chase) ||
      waylay_playback_is_paused(session))
    return 0;
  return waylay_clock_get_interval(waylay_session_get_clock(session));
}

void
waylay_playback_elapse(WaylaySession *session, guint milliseconds)
{
  const WaylayPlaybackSpan span = waylay_playback_get_span(session);

  if (waylay_playback_get_period(session) == 0)
    return;
  if (get_search(session) != NULL)
    waylay_search_session_elapse(get_search(session), milliseconds);
  else if (shows_rounds(session))
    waylay_chase_seek(waylay_session_get_chase(session),
                      span.position < span.last ? span.position + 1 : 0);
  else if (waylay_clock_elapse(waylay_session_get_clock(session), milliseconds))
    waylay_chase_advance(waylay_session_get_chase(session), 1);
}

WaylayPlaybackSpan
waylay_playback_get_span(WaylaySession *session)
{
  WaylaySearchSession *search = get_search(session);
  WaylayChase *chase = waylay_session_get_chase(session);
  const WaylayHistory *history = waylay_chase_get_history(chase);

  if (search != NULL)
    return (WaylayPlaybackSpan){0, waylay_search_session_get_step(search),
                                waylay_search_session_get_n_steps(search)};
  if (history == NULL)
    return (WaylayPlaybackSpan){0};
  return (WaylayPlaybackSpan){waylay_history_first(history), waylay_chase_get_moment(chase)->tick,
                              waylay_history_last(history)};
}

gboolean
waylay_playback_is_over(WaylaySession *session)
{
  const WaylayPlaybackSpan span = waylay_playback_get_span(session);

  if (get_search(session) != NULL)
    return span.position == span.last && waylay_playback_is_paused(session);
  return span.position > 0 && !waylay_chase_is_running(waylay_session_get_chase(session));
}

gboolean
waylay_playback_is_paused(WaylaySession *session)
{
  WaylayClock *clock = waylay_session_get_clock(session);

  if (get_search(session) != NULL)
    return !waylay_search_session_is_playing(get_search(session));
  return shows_rounds(session) ? !waylay_clock_is_looping(clock) : waylay_clock_is_paused(clock);
}

void
waylay_playback_set_paused(WaylaySession *session, gboolean paused)
{
  if (get_search(session) != NULL) {
    waylay_search_session_set_playing(get_search(session), !paused);
  } else if (shows_rounds(session)) {
    waylay_clock_set_looping(waylay_session_get_clock(session), !paused);
  } else {
    waylay_clock_set_paused(waylay_session_get_clock(session), paused);
    waylay_chase_advance(waylay_session_get_chase(session), 0);
  }
}

void
waylay_playback_toggle(WaylaySession *session)
{
  const gboolean is_over = waylay_playback_is_over(session);

  if (is_over && get_search(session) == NULL)
    waylay_playback_rewind(session);
  waylay_playback_set_paused(session, !is_over && !waylay_playback_is_paused(session));
}

void
waylay_playback_seek(WaylaySession *session, guint position)
{
  if (get_search(session) != NULL) {
    waylay_search_session_seek(get_search(session), position);
    return;
  }
  waylay_playback_set_paused(session, TRUE);
  waylay_chase_seek(waylay_session_get_chase(session), position);
}

void
waylay_playback_step(WaylaySession *session, gboolean forward)
{
  WaylayChase *chase = waylay_session_get_chase(session);
  const guint position = waylay_playback_get_span(session).position;

  if (get_search(session) != NULL) {
    waylay_search_session_step(get_search(session), forward);
  } else if (!forward || shows_rounds(session)) {
    waylay_playback_seek(session, forward ? position + 1 : MAX(position, 1) - 1);
  } else if (waylay_session_is_steered(session)) {
    waylay_chase_steer(chase, WAYLAY_WAIT);
  } else {
    if (!waylay_playback_is_paused(session))
      waylay_playback_set_paused(session, TRUE);
    waylay_chase_advance(chase, waylay_chase_get_ticks_owed(chase) + 1);
  }
}

void
waylay_playback_rewind(WaylaySession *session)
{
  WaylayChase *chase = waylay_session_get_chase(session);
  const gboolean paused = waylay_playback_is_paused(session);

  /* The start of a very long run is no longer kept, and has to be played afresh. */
  if (waylay_playback_get_span(session).first > 0) {
    waylay_chase_start(chase, waylay_chase_get_scenario(chase), waylay_chase_get_kind(chase));
    return;
  }
  waylay_playback_seek(session, 0);
  waylay_playback_set_paused(session, paused);
}

const char *
waylay_playback_get_status(WaylaySession *session)
{
  WaylayChase *chase = waylay_session_get_chase(session);
  const WaylayMoment *moment = waylay_chase_get_moment(chase);
  guint states;

  if (get_search(session) != NULL)
    return waylay_search_session_get_status(get_search(session));
  if (moment != NULL && moment->outcome != WAYLAY_OUTCOME_RUNNING)
    return waylay_report_outcome(moment->outcome);
  if (waylay_session_is_steered(session))
    return _("Your move");
  if (waylay_playback_is_paused(session))
    return _("Paused");
  /* Only once that has gone on for long enough to be noticed. */
  if (waylay_chase_awaits_plan(chase) &&
      waylay_analysis_get_progress(waylay_session_get_analysis(session), &states))
    return _("Planning");
  return waylay_report_outcome(WAYLAY_OUTCOME_RUNNING);
}
