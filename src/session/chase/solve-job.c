#include "session/chase/solve-job.h"

struct WaylaySolveJob {
  WaylayRules *rules;
  WaylayWorld *world;
  WaylaySolveOptions options;
  WaylaySolveMonitor monitor;

  GMutex lock;
  WaylaySolution *latest;
};

static WaylaySolution *
exchange(WaylaySolveJob *job, WaylaySolution *solution)
{
  WaylaySolution *earlier;

  g_mutex_lock(&job->lock);
  earlier = job->latest;
  job->latest = solution;
  g_mutex_unlock(&job->lock);
  return earlier;
}

static void
publish(WaylaySolveJob *job, WaylaySolution *solution)
{
  WaylaySolution *earlier = exchange(job, solution);

  g_clear_pointer(&earlier, waylay_solution_free);
}

static void
on_found(const WaylaySolution *escape, gpointer job)
{
  publish(job, waylay_solution_copy(escape));
}

WaylaySolveJob *
waylay_solve_job_new(WaylayRules *rules, const WaylayWorld *world, WaylaySolveOptions options)
{
  WaylaySolveJob *job = g_atomic_rc_box_new0(WaylaySolveJob);

  job->rules = waylay_rules_ref(rules);
  job->world = g_memdup2(world, sizeof *world);
  job->options = options;
  job->monitor = (WaylaySolveMonitor){.found = on_found, .data = job};
  g_mutex_init(&job->lock);
  return job;
}

WaylaySolveJob *
waylay_solve_job_ref(WaylaySolveJob *job)
{
  return g_atomic_rc_box_acquire(job);
}

static void
clear(gpointer data)
{
  WaylaySolveJob *job = data;

  g_clear_pointer(&job->latest, waylay_solution_free);
  g_mutex_clear(&job->lock);
  g_free(job->world);
  waylay_rules_unref(job->rules);
}

void
waylay_solve_job_unref(gpointer job)
{
  g_atomic_rc_box_release_full(job, clear);
}

void
waylay_solve_job_run(gpointer data, GCancellable *cancellable)
{
  WaylaySolveJob *job = data;

  publish(job, waylay_solve(job->rules, job->world, &job->options, &job->monitor, cancellable));
}

WaylaySolution *
waylay_solve_job_take(WaylaySolveJob *job)
{
  return exchange(job, NULL);
}

guint
waylay_solve_job_get_states(WaylaySolveJob *job)
{
  return (guint)g_atomic_int_get(&job->monitor.states);
}
