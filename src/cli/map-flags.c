#include "cli/map-flags.h"

#include "core/error.h"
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
      {"role", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &flags->roles,
       N_("What a symbol of the file stands for; repeat it for more"), "SYMBOL=ROLE"},
      WAYLAY_FLAG("roles", &flags->roles_file, N_("Take roles from a file like waylay-roles.ini"),
                  "FILE"),
      WAYLAY_FLAG("level", &flags->level, N_("Which level of a project to read"), "NAME"),
      WAYLAY_SWITCH("invert", &flags->invert, N_("Swap wall and floor")),
      WAYLAY_FLAG("threshold", &flags->threshold,
                  N_("The least red, green and blue of a floor pixel, or auto for a scan"), "N"),
      WAYLAY_FLAG("cells", &flags->cells, N_("Cells along the longer side of an image"), "N"),
      WAYLAY_SWITCH("native", &flags->native, N_("Read an image at one cell per pixel")),
      WAYLAY_SWITCH("keep-headings", &flags->keep_headings,
                    N_("Read a first row or column of 0,1,2,3… as cells")),
      G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries(call->context, entries, NULL);
}

void
waylay_map_flags_clear(WaylayMapFlags *flags)
{
  g_strfreev(flags->roles);
  g_free(flags->roles_file);
  g_free(flags->level);
  g_free(flags->threshold);
  g_free(flags->cells);
  g_free(flags->diagonal);
}

static gboolean
read_flags(const WaylayMapFlags *flags, WaylayImportOptions *options, GError **error)
{
  if (flags->native && flags->cells != NULL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("--cells and --native contradict each other"));
  options->keep_headings = flags->keep_headings;
  options->backdrop = flags->backdrop;
  options->roles_file = g_strdup(flags->roles_file);
  options->level = flags->level != NULL ? g_utf8_make_valid(flags->level, -1) : NULL;
  options->invert = flags->invert ? TRUE : WAYLAY_UNSET;
  options->cells = flags->native ? WAYLAY_CELLS_NATIVE : WAYLAY_UNSET;

  for (GStrv role = flags->roles; role != NULL && *role != NULL; role++)
    if (!waylay_symbols_assign(options->roles, *role, error))
      return waylay_error_at_flag("--role", error);
  if (flags->threshold != NULL &&
      !waylay_threshold_parse(flags->threshold, &options->threshold, error))
    return waylay_error_at_flag("--threshold", error);
  return flags->cells == NULL || waylay_cells_parse(flags->cells, &options->cells, error) ||
         waylay_error_at_flag("--cells", error);
}

WaylayImportOptions *
waylay_map_flags_get_options(const WaylayMapFlags *flags, GError **error)
{
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();

  return read_flags(flags, options, error) ? g_steal_pointer(&options) : NULL;
}

gboolean
waylay_map_flags_get_diagonal(const WaylayMapFlags *flags, WaylayDiagonal *diagonal, GError **error)
{
  int rule = (int)*diagonal;

  if (!waylay_flag_name("--diagonal", flags->diagonal, waylay_diagonal_names, &rule, error))
    return FALSE;
  *diagonal = (WaylayDiagonal)rule;
  return TRUE;
}

static WaylayLoaded *
load_opening_level(const WaylayImportOptions *options, GError **error)
{
  g_autoptr(WaylayLoaded) loaded = waylay_loaded_new();

  if (!waylay_import_options_equal(options, loaded->options)) {
    waylay_fail(error, WAYLAY_ERROR_INVALID,
                _("the flags say how to read a file, but no file was named"));
    return NULL;
  }
  loaded->format = &waylay_format_scenario;
  loaded->scenario = waylay_opening_new();
  return g_steal_pointer(&loaded);
}

WaylayLoaded *
waylay_map_flags_load(const WaylayMapFlags *flags, WaylayCall *call, WaylayDiagonal *diagonal,
                      GError **error)
{
  g_autoptr(WaylayImportOptions) options = waylay_map_flags_get_options(flags, error);
  WaylayLoaded *loaded;

  if (options == NULL || !waylay_map_flags_get_diagonal(flags, diagonal, error))
    return NULL;
  loaded = call->arguments[0] == NULL ? load_opening_level(options, error)
                                      : waylay_load(call->arguments[0], options, error);
  if (loaded == NULL)
    return NULL;

  for (guint i = 0; i < loaded->dependencies->len; i++)
    waylay_call_add_input(call, loaded->dependencies->pdata[i]);
  g_ptr_array_extend_and_steal(call->notices, g_steal_pointer(&loaded->notices));
  loaded->notices = waylay_notices_new();
  if (flags->diagonal == NULL && (loaded->format->holds & WAYLAY_HOLDS_PIECES))
    *diagonal = loaded->scenario->level->diagonal;
  return loaded;
}

gboolean
waylay_flag_cell(const char *flag, const char *text, const WaylayGrid *grid, WaylayCell *cell,
                 GError **error)
{
  return text == NULL ||
         (waylay_parse_cell(text, cell, error) && waylay_grid_check_cell(grid, *cell, error)) ||
         waylay_error_at_flag(flag, error);
}
