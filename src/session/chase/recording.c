#include "session/chase/recording.h"

#include "sim/agent.h"

/* Ticks times cells: a strategy that searches may cover the map on every tick. */
#define MAX_WORK 400000000
#define MAX_ROUND_TICKS 4096

static WaylayHistory *
history_new(WaylayRules *rules)
{
  return waylay_history_new(rules, (gsize)WAYLAY_HISTORY_MEMORY_MIB << 20);
}

static gboolean
is_flat(const WaylayHistory *history)
{
  for (guint tick = 1; tick <= waylay_history_last(history); tick++)
    if (waylay_history_get_nearest(history, tick) != waylay_history_get_nearest(history, 0))
      return FALSE;
  return TRUE;
}

WaylayRecording *
waylay_recording_new(WaylayRules *rules, WaylayPolicy policy, GArray *escape,
                     GCancellable *cancellable)
{
  const gsize max_ticks =
      escape != NULL ? escape->len : MAX_WORK / waylay_grid_n_indices(rules->level->grid);
  g_autoptr(WaylayRun) run = waylay_run_new(rules, policy, escape, cancellable);
  g_autoptr(WaylayHistory) history = history_new(rules);
  g_auto(WaylayForecast) forecast =
      waylay_forecast_play(run, (guint)max_ticks, history, cancellable);
  WaylayRecording *recording;

  if (forecast.end.outcome == WAYLAY_OUTCOME_RUNNING || waylay_history_first(history) > 0 ||
      g_cancellable_is_cancelled(cancellable))
    return NULL;

  recording = g_new(WaylayRecording, 1);
  recording->forecast = (WaylayForecast){g_steal_pointer(&forecast.schedule), forecast.end};
  recording->phases = waylay_narrate(rules, history, cancellable);
  recording->is_flat = is_flat(history);
  recording->history = g_steal_pointer(&history);
  return recording;
}

void
waylay_recording_free(WaylayRecording *recording)
{
  g_clear_pointer(&recording->history, waylay_history_free);
  waylay_forecast_clear(&recording->forecast);
  g_array_unref(recording->phases);
  g_free(recording);
}

/* The ticks until enemy @number is as it was before, which is its lead-in and one round. */
static guint
measure_round(const WaylayRules *rules, WaylayDistanceCache *distances, guint number)
{
  g_autoptr(GHashTable) met =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  WaylayEnemy enemy = waylay_agent_start(&rules->level->enemies[number]);

  while (g_hash_table_size(met) < MAX_ROUND_TICKS &&
         g_hash_table_add(met, g_bytes_new(&enemy, sizeof enemy)))
    waylay_agent_take_turn(rules, distances, number, &enemy, NULL);
  return g_hash_table_size(met);
}

WaylayHistory *
waylay_record_rounds(WaylayRules *rules, const WaylayMoment *start, GCancellable *cancellable)
{
  const guint n_enemies = rules->level->n_enemies;
  g_autoptr(WaylayDistanceCache) distances =
      waylay_distance_cache_new_for_run(rules->graph, n_enemies, cancellable);
  WaylayHistory *history = history_new(rules);
  WaylayMoment moment = *start;
  guint length = 0;

  for (guint i = 0; i < n_enemies && !g_cancellable_is_cancelled(cancellable); i++) {
    const guint round = measure_round(rules, distances, i);

    /* One that stands still has no round to show. */
    length = MAX(length, round > 1 ? round : 0);
  }
  waylay_history_record(history, start);
  moment.outcome = WAYLAY_OUTCOME_RUNNING;
  while (moment.tick < length && !g_cancellable_is_cancelled(cancellable)) {
    for (guint i = 0; i < n_enemies; i++)
      waylay_agent_take_turn(rules, distances, i, &moment.world.enemies[i], NULL);
    moment.tick++;
    waylay_history_record(history, &moment);
  }
  return history;
}
