#include "session/animation-job.h"

#include "core/error.h"
#include "render/animation.h"
#include "session/view.h"

struct WaylayAnimationJob {
  WaylayScenario *scenario;
  WaylayPicture picture;
  WaylayBackdrop *backdrop;
  WaylayLesson lesson; /* the searches, in Search mode */

  WaylayOverlayOptions options;
  GArray *schedule; /* the user's own steps, or the escape if that is known; or NULL */
};

/* The parts of @scene that borrow nothing from the session. */
static WaylayScene
detach(const WaylayAnimationJob *job, const WaylayScene *scene)
{
  return (WaylayScene){
      .level = job->scenario->level,
      .backdrop = job->backdrop,
      .radius = scene->radius,
      .hide_enemies = scene->hide_enemies,
      .hide_trails = scene->hide_trails,
      .hide_labels = scene->hide_labels,
  };
}

static void
copy_run(WaylayAnimationJob *job, WaylaySession *session, const WaylayScene *scene)
{
  const WaylaySolution *solution =
      waylay_analysis_get_solution(waylay_session_get_analysis(session), job->scenario->policy.aim);

  if (scene->overlays != NULL)
    job->options = scene->overlays->options;
  job->options.policy = job->scenario->policy;
  job->options.steered = job->options.steered && scene->history != NULL &&
                         waylay_history_first(scene->history) == 0 &&
                         waylay_session_get_mode(session) == WAYLAY_MODE_CHASE;
  if (job->options.steered)
    job->schedule = waylay_history_dup_trail(scene->history, WAYLAY_HERO,
                                             waylay_history_last(scene->history), G_MAXUINT);
  else if (solution != NULL && solution->schedule != NULL)
    job->schedule = g_array_ref(solution->schedule);
}

WaylayAnimationJob *
waylay_animation_job_new(WaylaySession *session, const WaylayPicture *picture)
{
  WaylayAnimationJob *job = g_new0(WaylayAnimationJob, 1);
  const WaylayScene *scene = &picture->panes[0].scene;

  job->scenario = waylay_scenario_copy(waylay_session_get_start(session));
  if (scene->backdrop != NULL)
    job->backdrop = waylay_backdrop_ref((WaylayBackdrop *)scene->backdrop);
  job->picture = *picture;
  for (guint i = 0; i < picture->n_panes; i++)
    job->picture.panes[i].scene = detach(job, &picture->panes[i].scene);
  /* Findings and the ambush map belong to one moment of the window, and are left out. */
  job->picture.legend &=
      ~(WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_SAFE) | WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_TIGHTEST) |
        WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_AMBUSH) | WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_UNSETTLED));

  if (waylay_session_get_mode(session) == WAYLAY_MODE_SEARCH)
    job->lesson = waylay_search_session_get_lesson(waylay_session_get_search(session));
  else
    copy_run(job, session, scene);
  return job;
}

void
waylay_animation_job_free(WaylayAnimationJob *job)
{
  g_clear_pointer(&job->schedule, g_array_unref);
  g_clear_pointer(&job->backdrop, waylay_backdrop_unref);
  waylay_scenario_free(job->scenario);
  g_free(job);
}

static GBytes *
animate_searches(const WaylayAnimationJob *job, gint *percent, GCancellable *cancellable,
                 GError **error)
{
  const WaylayLevel *level = job->scenario->level;
  g_autoptr(WaylayGraph) graph = waylay_graph_new(level->grid, level->diagonal);
  g_autoptr(GPtrArray) results =
      g_ptr_array_new_with_free_func((GDestroyNotify)waylay_search_result_free);
  WaylayAnimation animation = {.picture = job->picture, .last_step = G_MAXUINT};

  animation.picture.n_panes = MIN(animation.picture.n_panes, job->lesson.n_panes);
  for (guint i = 0; i < animation.picture.n_panes; i++) {
    WaylaySearchResult *result =
        waylay_search_run_traced(graph, job->scenario, job->lesson.panes[i], cancellable);

    g_ptr_array_add(results, result);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
      return NULL;
    if (result->refusal != NULL) {
      waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED, "%s", result->refusal);
      return NULL;
    }
    animation.searches[i] = result;
  }
  return waylay_animation_encode(&animation, percent, cancellable, error);
}

static GBytes *
animate_run(const WaylayAnimationJob *job, gint *percent, GCancellable *cancellable, GError **error)
{
  const WaylaySolveOptions solve_options = waylay_solve_options(job->scenario);
  g_autoptr(WaylayRules) rules = waylay_rules_new(job->scenario->level, cancellable);
  g_autoptr(WaylaySolution) solution = NULL;
  g_autoptr(WaylayRecordedRun) recording = NULL;
  WaylayPolicy policy = job->scenario->policy;
  GArray *schedule = job->schedule;

  if (job->options.steered)
    policy.strategy = WAYLAY_STRATEGY_OUTWIT;
  if (rules != NULL && schedule == NULL && policy.strategy == WAYLAY_STRATEGY_OUTWIT)
    solution = waylay_solve(rules, NULL, &solve_options, NULL, cancellable);
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;

  recording = waylay_recorded_run_new(
      rules,
      waylay_run_new(rules, policy, solution != NULL ? solution->schedule : schedule, cancellable),
      job->options.steered && schedule != NULL ? schedule->len - 1 : G_MAXUINT, job->options,
      cancellable);
  return waylay_animation_encode(
      &(WaylayAnimation){.picture = job->picture, .recording = recording}, percent, cancellable,
      error);
}

GBytes *
waylay_animation_job_run(const WaylayAnimationJob *job, gint *percent, GCancellable *cancellable,
                         GError **error)
{
  return job->lesson.mode == WAYLAY_MODE_SEARCH ? animate_searches(job, percent, cancellable, error)
                                                : animate_run(job, percent, cancellable, error);
}
