#include "cli/map-flags.h"

#include "core/notices.h"
#include "core/opening.h"
#include "core/parse.h"

#include <glib/gi18n.h>

void
waylay_map_flags_add(WaylayMapFlags *flags, WaylayCall *call)
{
  const GOptionEntry entries[] = {
      WAYLAY_FLAG("diagonal", &flags->diagonal,
                  N_("Diagonal steps: never, no-corners, one-corner or always"), "RULE"),
      WAYLAY_SWITCH("native", &flags->native, N_("Read an image at one cell per pixel")),
      WAYLAY_FLAG("threshold", &flags->threshold,
                  N_("The least red, green and blue of a floor pixel (216)"), "N"),
      WAYLAY_SWITCH("invert", &flags->invert, N_("Read an image with dark floor and light walls")),
      G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries(call->context, entries, NULL);
}

void
waylay_map_flags_clear(WaylayMapFlags *flags)
{
  g_free(flags->threshold);
  g_free(flags->diagonal);
}

static WaylayLoaded *
load_opening_scene(void)
{
  WaylayLoaded *loaded = g_new0(WaylayLoaded, 1);

  loaded->scenario = waylay_opening_new();
  loaded->grid = waylay_grid_ref(loaded->scenario->grid);
  loaded->notices = waylay_notices_new();
  return loaded;
}

WaylayLoaded *
waylay_map_flags_load(const WaylayMapFlags *flags, WaylayCall *call, WaylayDiagonal *diagonal,
                      GError **error)
{
  WaylayImageOptions options = {WAYLAY_DEFAULT_THRESHOLD, flags->invert, flags->native};
  WaylayLoaded *loaded;
  int rule = -1;

  if (!waylay_flag_int("--threshold", flags->threshold, 0, G_MAXUINT8, &options.threshold, error) ||
      !waylay_flag_name("--diagonal", flags->diagonal, waylay_diagonal_names, &rule, error))
    return NULL;

  loaded = call->arguments[0] == NULL ? load_opening_scene()
                                      : waylay_load(call->arguments[0], &options, error);
  if (loaded == NULL)
    return NULL;

  g_ptr_array_extend_and_steal(call->notices, g_steal_pointer(&loaded->notices));
  loaded->notices = waylay_notices_new();
  if (loaded->fitted)
    waylay_notices_add(call->notices, _("--native reads one cell per pixel."));
  if (rule >= 0)
    *diagonal = (WaylayDiagonal)rule;
  else if (loaded->scenario != NULL)
    *diagonal = loaded->scenario->diagonal;
  return loaded;
}

gboolean
waylay_flag_cell(const char *flag, const char *text, const WaylayGrid *grid, WaylayCell *cell,
                 GError **error)
{
  return text == NULL ||
         (waylay_parse_cell(text, cell, error) && waylay_grid_check_cell(grid, *cell, error)) ||
         waylay_flag_blame(flag, error);
}
