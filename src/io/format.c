#include "io/format.h"

#include "core/error.h"
#include "io/editors/editors.h"
#include "io/file.h"
#include "io/image/decode.h"
#include "io/import.h"
#include "io/scenario/scenario-file.h"
#include "io/text.h"

#include <glib/gi18n.h>

static gboolean
read_scenario(WaylayImport *import, GError **error)
{
  WaylayScenario *scenario = waylay_text_tidy(import->data, import->size, error)
                                 ? waylay_scenario_file_read(import->data, error)
                                 : NULL;

  if (scenario != NULL)
    waylay_import_set_scenario(import, scenario);
  return scenario != NULL;
}

static GBytes *
write_scenario(const WaylayFormat *format G_GNUC_UNUSED, const WaylayScenario *scenario,
               GPtrArray *notices G_GNUC_UNUSED, GError **error)
{
  return waylay_scenario_file_write(scenario, error);
}

const WaylayFormat waylay_format_scenario = {
    .ending = ".waylay",
    .title = N_("Waylay scenario"),
    .holds = WAYLAY_HOLDS_ANY_GROUND | WAYLAY_HOLDS_PIECES | WAYLAY_HOLDS_SETTINGS,
    .read = read_scenario,
    .write = write_scenario,
};

const WaylayFormat *const waylay_formats[] = {
    &waylay_format_scenario, &waylay_format_image, &waylay_format_movingai, &waylay_format_csv,
    &waylay_format_tsv,      &waylay_format_text,  &waylay_format_lua,      &waylay_format_json,
    &waylay_format_tmx,      &waylay_format_tmj,   &waylay_format_ldtk,     NULL,
};

const WaylayFormat *
waylay_format_by_ending(const char *path)
{
  for (const WaylayFormat *const *format = waylay_formats; *format != NULL; format++)
    if (waylay_file_has_ending(path, (*format)->ending))
      return *format;
  return NULL;
}

const WaylayFormat *
waylay_format_by_contents(const char *data, gsize size)
{
  for (const WaylayFormat *const *format = waylay_formats; *format != NULL; format++)
    if ((*format)->probe != NULL && (*format)->probe(data, size))
      return *format;
  return NULL;
}

/* Many programs call a plain grid .map, so that ending alone does not make a Moving AI map. */
const WaylayFormat *
waylay_format_recognise(const char *path, const char *data, gsize size)
{
  const WaylayFormat *announced = waylay_format_by_contents(data, size);
  const WaylayFormat *named = waylay_format_by_ending(path);

  if (announced != NULL)
    return announced;
  if (named != NULL && named != &waylay_format_movingai)
    return named;
  return waylay_image_recognise(path, data, size) ? &waylay_format_image : &waylay_format_text;
}

const WaylayFormat *
waylay_format_for_writing(const char *path, GError **error)
{
  const WaylayFormat *format = waylay_format_by_ending(path);
  g_autofree char *endings = NULL;

  if (format != NULL && format->write != NULL)
    return format;
  endings = waylay_format_list_endings();
  waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED, _("the name must end in one of: %s"), endings);
  waylay_error_at_file(path, error);
  return NULL;
}

char *
waylay_format_list_endings(void)
{
  GString *list = g_string_new(NULL);

  for (const WaylayFormat *const *format = waylay_formats; *format != NULL; format++)
    if ((*format)->write != NULL)
      g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", (*format)->ending);
  return g_string_free(list, FALSE);
}
