#include "sim/forecast.h"

WaylayForecast *
waylay_forecast_new(WaylayRules *rules, WaylayPolicy policy, GArray *escape,
                    GCancellable *cancellable)
{
  g_autoptr(WaylayRun) run = waylay_run_new(rules, policy, escape, cancellable);
  g_autoptr(WaylayForecast) forecast = g_new0(WaylayForecast, 1);
  const WaylayMoment *moment = waylay_run_get_moment(run);

  forecast->schedule = waylay_cells_new();
  do {
    if (g_cancellable_is_cancelled(cancellable))
      return NULL;
    g_array_append_val(forecast->schedule, moment->world.hero);
  } while (waylay_run_advance(run));
  forecast->end = *moment;
  return g_steal_pointer(&forecast);
}

void
waylay_forecast_free(WaylayForecast *forecast)
{
  g_array_unref(forecast->schedule);
  g_free(forecast);
}
