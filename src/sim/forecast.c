#include "sim/forecast.h"

WaylayForecast
waylay_forecast_play(WaylayRun *run, guint last_tick, WaylayHistory *history,
                     GCancellable *cancellable)
{
  const WaylayMoment *now = waylay_run_get_moment(run);
  GArray *schedule = waylay_cells_new();

  do {
    g_array_append_val(schedule, now->world.hero);
    if (history != NULL)
      waylay_history_record(history, now);
  } while (now->tick < last_tick && !g_cancellable_is_cancelled(cancellable) &&
           waylay_run_advance(run));
  return (WaylayForecast){schedule, *now};
}

void
waylay_forecast_clear(WaylayForecast *forecast)
{
  g_clear_pointer(&forecast->schedule, g_array_unref);
}
