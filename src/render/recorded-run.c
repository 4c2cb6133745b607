#include "render/recorded-run.h"

struct WaylayRecordedRun {
  WaylayRules *rules;
  WaylayRun *run;
  WaylayOverlayOptions options;
  GCancellable *cancellable;
  WaylayHistory *history;
  WaylayForecast forecast;

  WaylayMoment moment;
  WaylayOverlays *overlays;
};

WaylayRecordedRun *
waylay_recorded_run_new(WaylayRules *rules, WaylayRun *run, guint last_tick,
                        WaylayOverlayOptions options, GCancellable *cancellable)
{
  WaylayRecordedRun *recording = g_new0(WaylayRecordedRun, 1);

  recording->rules = waylay_rules_ref(rules);
  recording->run = run;
  recording->options = options;
  g_set_object(&recording->cancellable, cancellable);
  recording->history = waylay_history_new(rules, (gsize)WAYLAY_HISTORY_MEMORY_MIB << 20);
  recording->forecast = waylay_forecast_play(run, last_tick, recording->history, cancellable);
  return recording;
}

void
waylay_recorded_run_free(WaylayRecordedRun *recording)
{
  g_clear_pointer(&recording->overlays, waylay_overlays_unref);
  waylay_forecast_clear(&recording->forecast);
  waylay_history_free(recording->history);
  g_clear_object(&recording->cancellable);
  waylay_run_free(recording->run);
  waylay_rules_unref(recording->rules);
  g_free(recording);
}

const WaylayHistory *
waylay_recorded_run_get_history(const WaylayRecordedRun *recording)
{
  return recording->history;
}

void
waylay_recorded_run_show(WaylayRecordedRun *recording, guint tick, WaylayScene *scene)
{
  const WaylayHistory *history = recording->history;
  g_autoptr(WaylayOverlays) earlier = recording->overlays;

  waylay_history_get(history,
                     CLAMP(tick, waylay_history_first(history), waylay_history_last(history)),
                     &recording->moment);
  recording->overlays = waylay_overlays_new(recording->rules, recording->run, &recording->moment,
                                            recording->options, earlier, recording->cancellable);
  scene->level = recording->rules->level;
  scene->moment = &recording->moment;
  scene->history = history;
  scene->overlays = recording->overlays;
  scene->forecast =
      recording->forecast.end.outcome != WAYLAY_OUTCOME_RUNNING ? &recording->forecast : NULL;
}
