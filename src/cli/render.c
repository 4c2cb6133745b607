#include "cli/output.h"
#include "cli/play.h"
#include "cli/progress.h"
#include "cli/scenario-flags.h"
#include "cli/search-flags.h"
#include "core/error.h"
#include "core/notices.h"
#include "io/save.h"
#include "render/animation.h"
#include "solve/allowance.h"
#include "solve/report.h"

#include <glib/gi18n.h>

#define USUAL_SIDE 600
#define LARGEST_SIDE 2048
#define LARGEST_ANIMATED_SIDE 1024

/* How far past the tick drawn a run is played, to learn whether its route fails. */
#define LOOKAHEAD 1000U

typedef struct {
  WaylayCall *call;
  WaylayScenario *scenario;
  WaylayPictureFormat format;
  int tick; /* or step; -1 for the last */
  int overlay;
  gboolean no_legend;
  gboolean no_trails;
  gboolean no_labels;
  gboolean no_art;
  gboolean original;
  WaylayBackdrop *backdrop;
} Request;

static WaylayPicture
picture_for(const Request *request)
{
  const WaylayGrid *grid = request->scenario->level->grid;
  const int largest = request->format == WAYLAY_PICTURE_GIF ? LARGEST_ANIMATED_SIDE : LARGEST_SIDE;
  const int side = CLAMP(2 * MAX(grid->width, grid->height), USUAL_SIDE, largest);
  const WaylayScene scene = {
      .level = request->scenario->level,
      .backdrop = request->backdrop,
      .radius = request->scenario->policy.radius,
      .hide_trails = request->no_trails,
      .hide_labels = request->no_labels,
  };

  return (WaylayPicture){.panes = {{scene, waylay_viewport_fit(grid, side, side, 1), NULL}},
                         .n_panes = 1,
                         .palette = waylay_palette_get(FALSE, FALSE)};
}

static char *
describe_progress(gpointer percent)
{
  return g_strdup_printf(_("Drawing the animation: %d%%"), g_atomic_int_get((gint *)percent));
}

/* A still is the picture of @animation as it stands. */
static gboolean
save(const Request *request, WaylayAnimation *animation, GError **error)
{
  g_autoptr(GBytes) bytes = NULL;

  if (request->no_legend)
    animation->picture.legend = 0;
  if (request->format == WAYLAY_PICTURE_GIF) {
    gint percent = 0;
    WaylayProgress *progress = waylay_progress_start(describe_progress, &percent);

    bytes = waylay_animation_encode(animation, &percent, NULL, error);
    waylay_progress_stop(progress);
  } else {
    bytes = waylay_picture_encode(&animation->picture, request->format, error);
  }
  return bytes != NULL && waylay_save_bytes(request->call->arguments[1], bytes, error);
}

static gboolean
render_run(const Request *request, GError **error)
{
  const WaylayScenario *scenario = request->scenario;
  const guint tick = (guint)request->tick;
  const gboolean looks_ahead = request->tick >= 0 && request->format != WAYLAY_PICTURE_GIF;
  const WaylayOverlayOptions options = {.overlay = request->overlay, .policy = scenario->policy};
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylayRecordedRun) recording =
      waylay_recorded_run_new(rules, waylay_play_start(rules, scenario, request->call),
                              looks_ahead ? tick + LOOKAHEAD : tick, options, NULL);
  g_autoptr(WaylayAmbush) ambush =
      request->overlay == WAYLAY_OVERLAY_AMBUSH ? waylay_ambush_with_progress(scenario) : NULL;
  WaylayAnimation animation = {.picture = picture_for(request), .recording = recording};
  WaylayScene *scene = &animation.picture.panes[0].scene;
  g_autofree char *caption = NULL;

  scene->ambush = ambush;
  waylay_recorded_run_show(recording, tick, scene);
  if (request->tick >= 0 && scene->moment->tick < tick)
    waylay_notices_add(request->call->notices,
                       _("The run ended at tick %u, so that is the one drawn."),
                       scene->moment->tick);
  caption = waylay_report_moment(scene->moment->outcome, scene->moment->tick);
  animation.picture.panes[0].caption = caption;
  animation.picture.legend = waylay_legend_for_chase(scene, waylay_grid_census(scene->level->grid));
  return save(request, &animation, error);
}

static gboolean
render_search(const Request *request, const WaylaySearchFlags *flags, GError **error)
{
  g_autoptr(WaylaySearchResult) result = NULL;
  g_autofree char *caption = NULL;
  WaylayAnimation animation;
  WaylayScene *scene = &animation.picture.panes[0].scene;
  guint step;

  if (request->overlay != WAYLAY_OVERLAY_NONE)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("--overlay is for a run, not a search"));
  result = waylay_search_flags_trace(flags, request->call, request->scenario, error);
  if (result == NULL)
    return FALSE;

  step = MIN((guint)request->tick, waylay_search_result_n_steps(result));
  caption = waylay_search_result_dup_caption(result, step);
  animation = (WaylayAnimation){picture_for(request), NULL, {result}, step};
  animation.picture.panes[0].caption = caption;
  scene->search = waylay_search_view_at(result, step);
  scene->hide_enemies = !waylay_algorithm_info(result->choice.algorithm)->avoids_enemies;
  animation.picture.legend = waylay_legend_for_search(
      waylay_grid_census(request->scenario->level->grid), !scene->hide_enemies);
  if (result->choice.algorithm == WAYLAY_ALGORITHM_JPS)
    animation.picture.legend |= WAYLAY_LEGEND_OF_JUMPS;
  return save(request, &animation, error);
}

static gboolean
load(Request *request, WaylayScenarioFlags *flags, GError **error)
{
  WaylayDiagonal diagonal = WAYLAY_DIAGONAL_NEVER;
  WaylayCall *call = request->call;
  g_autoptr(WaylayLoaded) loaded = NULL;

  flags->map.backdrop = !request->no_art || request->original;
  loaded = waylay_map_flags_load(&flags->map, call, &diagonal, error);
  if (loaded == NULL || !waylay_call_check_output(call, call->arguments[1], error))
    return FALSE;
  if (request->original && loaded->picture == NULL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("--original applies only to a picture"));
  if (request->original)
    request->backdrop =
        waylay_backdrop_new_for_picture(loaded->picture, waylay_loaded_get_grid(loaded));
  else if (loaded->art != NULL)
    request->backdrop = waylay_backdrop_new_for_art(loaded->art, call->notices, NULL);
  request->scenario = waylay_scenario_flags_apply(flags, call, loaded, diagonal, error);
  return request->scenario != NULL && waylay_check_memory(request->scenario->level, error);
}

static void
request_clear(Request *request)
{
  g_clear_pointer(&request->scenario, waylay_scenario_free);
  g_clear_pointer(&request->backdrop, waylay_backdrop_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

WaylayExit
waylay_command_render(WaylayCall *call, GError **error)
{
  g_auto(Request) request = {.call = call, .tick = -1};
  g_auto(WaylayScenarioFlags) flags = {0};
  g_auto(WaylaySearchFlags) search = {0};
  g_autofree char *tick = NULL;
  g_autofree char *overlay = NULL;
  const GOptionEntry entries[] = {
      WAYLAY_FLAG("tick", &tick, N_("The tick or step to draw, or to end on; by default the last"),
                  "N"),
      WAYLAY_FLAG("overlay", &overlay,
                  N_("none (the default), territory, danger, ambush or watched"), "NAME"),
      WAYLAY_SWITCH("original", &request.original,
                    N_("Draw the picture that the map was read from under it")),
      WAYLAY_SWITCH("no-art", &request.no_art, N_("Leave out a Tiled or LDtk level’s own art")),
      WAYLAY_SWITCH("no-legend", &request.no_legend, N_("Leave out the legend")),
      WAYLAY_SWITCH("no-trails", &request.no_trails, N_("Leave out the trails")),
      WAYLAY_SWITCH("no-labels", &request.no_labels, N_("Leave out the enemies’ labels")),
      G_OPTION_ENTRY_NULL,
  };

  waylay_scenario_flags_add(&flags, call);
  waylay_search_flags_add(&search, call);
  waylay_search_flags_add_ends(&search, call);
  if (!waylay_call_parse(call, entries, 2, 2, error) ||
      !waylay_picture_format_from_path(call->arguments[1], &request.format, error) ||
      !waylay_flag_int("--tick", tick, 0, G_MAXINT, &request.tick, error) ||
      !waylay_flag_name("--overlay", overlay, waylay_overlay_names, &request.overlay, error) ||
      !load(&request, &flags, error))
    return WAYLAY_EXIT_BAD_INPUT;
  if (!(waylay_search_flags_given(&search) ? render_search(&request, &search, error)
                                           : render_run(&request, error)))
    return WAYLAY_EXIT_BAD_INPUT;
  waylay_print_written(call, call->arguments[1], request.scenario->level->grid);
  return WAYLAY_EXIT_YES;
}
