#include "cli/output.h"
#include "cli/play.h"
#include "cli/progress.h"
#include "cli/scene-flags.h"
#include "core/notices.h"
#include "io/save.h"
#include "render/picture.h"
#include "solve/report.h"

#include <glib/gi18n.h>

#define USUAL_SIDE 600
#define LARGEST_SIDE 2048

static const char *const overlay_names[] = {"none", "territory", "danger", "ambush", NULL};

static void
record(gpointer history, const WaylayMoment *moment)
{
  waylay_history_record(history, moment);
}

static gboolean
save_picture(const WaylayScene *scene, const char *path, GError **error)
{
  const WaylayGrid *grid = scene->scenario->grid;
  const int side = CLAMP(2 * MAX(grid->width, grid->height), USUAL_SIDE, LARGEST_SIDE);
  g_autofree char *caption = waylay_report_moment(scene->moment->outcome, scene->moment->tick);
  const WaylayPicture picture = {
      .panes = {{*scene, waylay_viewport_fit(grid, side, side, 1), caption}},
      .n_panes = 1,
      .palette = waylay_palette_get(FALSE, FALSE),
      .legend = waylay_legend_for_chase(scene->scenario, waylay_grid_census(grid).slow > 0,
                                        waylay_scene_get_overlay(scene)),
  };
  g_autoptr(GBytes) bytes = waylay_picture_encode(&picture, path, error);

  return bytes != NULL && waylay_save_bytes(path, bytes, error);
}

static gboolean
render(WaylayCall *call, const WaylayScenario *scenario, guint tick, WaylayOverlay overlay,
       GError **error)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario, NULL);
  g_autoptr(WaylayRun) run = waylay_play_start(rules, call);
  g_autoptr(WaylayHistory) history =
      waylay_history_new(rules, (gsize)WAYLAY_HISTORY_MEMORY_MIB << 20);
  g_autoptr(WaylayAmbush) ambush =
      overlay == WAYLAY_OVERLAY_AMBUSH ? waylay_ambush_with_progress(scenario) : NULL;
  g_autoptr(WaylayOutlook) outlook = NULL;
  const WaylayMoment *moment = waylay_run_get_moment(run);

  waylay_play(run, tick, record, history);
  if (tick != G_MAXUINT && moment->tick < tick)
    waylay_notices_add(call->notices, _("The run ended at tick %u, so that is the one drawn."),
                       moment->tick);
  outlook = waylay_outlook_new(run, moment, (WaylayOutlookOptions){.overlay = overlay}, NULL);

  return save_picture(&(WaylayScene){.scenario = scenario,
                                     .selected_enemy = WAYLAY_MAX_ENEMIES,
                                     .moment = moment,
                                     .history = history,
                                     .outlook = outlook,
                                     .ambush = ambush},
                      call->arguments[1], error);
}

WaylayExit
waylay_command_render(WaylayCall *call, GError **error)
{
  g_autofree char *tick_text = NULL;
  g_autofree char *overlay_text = NULL;
  const GOptionEntry entries[] = {
      WAYLAY_FLAG("tick", &tick_text, N_("The tick to draw; by default the last"), "N"),
      WAYLAY_FLAG("overlay", &overlay_text, N_("none (the default), territory, danger or ambush"),
                  "NAME"),
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(WaylayScenario) scenario = waylay_call_read_scene(call, entries, 2, 2, error);
  int overlay = WAYLAY_OVERLAY_NONE;
  int tick = -1;

  if (scenario == NULL || !waylay_picture_check_path(call->arguments[1], error) ||
      !waylay_flag_int("--tick", tick_text, 0, G_MAXINT, &tick, error) ||
      !waylay_flag_name("--overlay", overlay_text, overlay_names, &overlay, error) ||
      !render(call, scenario, (guint)tick, (WaylayOverlay)overlay, error))
    return WAYLAY_EXIT_BAD_INPUT;
  waylay_print_written(call, call->arguments[1], scenario->grid);
  return WAYLAY_EXIT_YES;
}
