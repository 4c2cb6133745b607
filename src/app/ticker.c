#include "app/ticker.h"

#include "session/playback.h"

struct WaylayTicker {
  WaylaySession *session;
  gulong observer;
  guint timeout;
  guint period;
  gint64 handed_until; /* in milliseconds of monotonic time */
};

static gint64
now(void)
{
  return g_get_monotonic_time() / 1000;
}

static gboolean
on_timeout(gpointer data)
{
  WaylayTicker *ticker = data;
  const gint64 since = ticker->handed_until;

  ticker->handed_until = now();
  waylay_playback_elapse(ticker->session, (guint)(ticker->handed_until - since));
  return G_SOURCE_CONTINUE;
}

static void
follow_session(WaylayTicker *ticker)
{
  const guint period = waylay_playback_get_period(ticker->session);

  if (period == ticker->period)
    return;
  if (ticker->period == 0)
    ticker->handed_until = now();
  ticker->period = period;
  g_clear_handle_id(&ticker->timeout, g_source_remove);
  /* It ranks below redrawing, which fast ticks would otherwise starve. */
  if (period > 0)
    ticker->timeout = g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, period, on_timeout, ticker, NULL);
}

WaylayTicker *
waylay_ticker_new(WaylaySession *session)
{
  WaylayTicker *ticker = g_new0(WaylayTicker, 1);

  ticker->session = g_object_ref(session);
  ticker->observer =
      g_signal_connect_swapped(session, "changed", G_CALLBACK(follow_session), ticker);
  follow_session(ticker);
  return ticker;
}

void
waylay_ticker_free(WaylayTicker *ticker)
{
  g_clear_handle_id(&ticker->timeout, g_source_remove);
  g_signal_handler_disconnect(ticker->session, ticker->observer);
  g_object_unref(ticker->session);
  g_free(ticker);
}
