#include "session/chase/run-job.h"

static void
make_rules(WaylayRunJob *job, GCancellable *cancellable)
{
  const WaylayRules *earlier = job->overlays != NULL ? job->overlays->rules : NULL;

  job->rules = waylay_rules_new_from(earlier, job->level, cancellable);
  if (earlier == NULL || earlier->level->grid != job->level->grid)
    job->census = waylay_grid_census(job->level->grid);
}

static void
play(WaylayRunJob *job, GCancellable *cancellable)
{
  g_autoptr(WaylayOverlays) earlier = g_steal_pointer(&job->overlays);

  if (job->kind == WAYLAY_RUN_JOB_BUILD) {
    g_clear_pointer(&job->run, waylay_run_free);
    job->run = waylay_run_new(job->rules, job->options.policy, job->escape, cancellable);
  } else if (job->kind == WAYLAY_RUN_JOB_ADVANCE) {
    waylay_run_advance(job->run);
  } else if (job->kind == WAYLAY_RUN_JOB_STEER) {
    waylay_run_steer(job->run, &job->moment, job->step);
  }

  if (job->kind != WAYLAY_RUN_JOB_LOOK)
    job->moment = *waylay_run_get_moment(job->run);
  if (!g_cancellable_is_cancelled(cancellable))
    job->overlays =
        waylay_overlays_new(job->rules, job->run, &job->moment, job->options, earlier, cancellable);
}

void
waylay_run_job_work(gpointer data, GCancellable *cancellable)
{
  WaylayRunJob *job = data;

  if (job->rules == NULL)
    make_rules(job, cancellable);
  if (g_cancellable_is_cancelled(cancellable))
    return;

  if (job->kind == WAYLAY_RUN_JOB_RECORD)
    job->recording =
        waylay_recording_new(job->rules, job->options.policy, job->escape, cancellable);
  else if (job->kind == WAYLAY_RUN_JOB_ROUNDS)
    job->rounds = waylay_record_rounds(job->rules, &job->moment, cancellable);
  else
    play(job, cancellable);
}

void
waylay_run_job_free(gpointer data)
{
  WaylayRunJob *job = data;

  g_clear_pointer(&job->rounds, waylay_history_free);
  g_clear_pointer(&job->recording, waylay_recording_free);
  g_clear_pointer(&job->overlays, waylay_overlays_unref);
  g_clear_pointer(&job->run, waylay_run_free);
  g_clear_pointer(&job->escape, g_array_unref);
  g_clear_pointer(&job->rules, waylay_rules_unref);
  waylay_level_unref(job->level);
  g_free(job);
}
