#include "io/format.h"

#include "core/error.h"
#include "io/file.h"

#include <glib/gi18n.h>

static const WaylayFormatInfo formats[WAYLAY_N_FORMATS] = {
    [WAYLAY_FORMAT_SCENARIO] = {".waylay", N_("Waylay scenario"), .holds_costs = TRUE,
                                .holds_pieces = TRUE},
    [WAYLAY_FORMAT_IMAGE] = {".png", N_("PNG image"), .holds_costs = FALSE},
    [WAYLAY_FORMAT_MOVING_AI] = {".map", N_("Moving AI map"), .holds_costs = FALSE},
    [WAYLAY_FORMAT_CSV] = {".csv", N_("Comma-separated values"), .holds_costs = TRUE},
    [WAYLAY_FORMAT_TSV] = {".tsv", N_("Tab-separated values"), .holds_costs = TRUE},
    [WAYLAY_FORMAT_TEXT] = {".txt", N_("Plain text"), .holds_costs = TRUE},
    [WAYLAY_FORMAT_LUA] = {".lua", N_("Lua table"), .holds_costs = TRUE},
    [WAYLAY_FORMAT_JSON] = {".json", N_("JSON array"), .holds_costs = TRUE},
};

const WaylayFormatInfo *
waylay_format_info(WaylayFormat format)
{
  g_return_val_if_fail(format < WAYLAY_N_FORMATS, NULL);

  return &formats[format];
}

char *
waylay_format_list_endings(void)
{
  GString *list = g_string_new(formats[0].ending);

  for (WaylayFormat format = 1; format < WAYLAY_N_FORMATS; format++)
    g_string_append_printf(list, ", %s", formats[format].ending);
  return g_string_free(list, FALSE);
}

gboolean
waylay_format_from_path(const char *path, WaylayFormat *format, GError **error)
{
  g_autofree char *endings = NULL;

  for (WaylayFormat candidate = 0; candidate < WAYLAY_N_FORMATS; candidate++) {
    if (waylay_file_has_ending(path, formats[candidate].ending)) {
      *format = candidate;
      return TRUE;
    }
  }
  endings = waylay_format_list_endings();
  waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED, _("the name must end in one of: %s"), endings);
  return waylay_file_blame(path, error);
}
