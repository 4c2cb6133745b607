#include "cli/command.h"

#include "core/error.h"
#include "core/parse.h"
#include "io/file.h"

#include <glib/gi18n.h>

gboolean
waylay_call_parse(WaylayCall *call, const GOptionEntry *entries, guint min_arguments,
                  guint max_arguments, GError **error)
{
  g_auto(GStrv) words = g_steal_pointer(&call->arguments);
  const GOptionEntry common[] = {
      WAYLAY_SWITCH("json", &call->json, N_("Print one JSON object instead of text")),
      {G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &call->arguments,
       NULL, NULL},
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr(GError) cause = NULL;
  guint n_arguments;

  if (entries != NULL)
    g_option_context_add_main_entries(call->context, entries, NULL);
  g_option_context_add_main_entries(call->context, common, NULL);
  if (!g_option_context_parse_strv(call->context, &words, &cause)) {
    g_autofree char *shown = g_utf8_make_valid(cause->message, -1);

    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("%s; see “%s --help”"), shown,
                       g_get_prgname());
  }

  if (call->arguments == NULL)
    call->arguments = g_new0(char *, 1);
  n_arguments = g_strv_length(call->arguments);
  if (g_strv_contains((const char *const *)call->arguments, ""))
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("an argument is empty"));
  if (n_arguments < min_arguments)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("an argument is missing; see “%s --help”"),
                       g_get_prgname());
  if (n_arguments > max_arguments) {
    g_autofree char *extra = g_filename_display_name(call->arguments[max_arguments]);

    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("unexpected argument “%s”; see “%s --help”"),
                       extra, g_get_prgname());
  }
  return TRUE;
}

void
waylay_call_add_input(WaylayCall *call, const char *path)
{
  g_ptr_array_add(call->inputs, g_strdup(path));
}

static gboolean
check_not_input(const char *input, const char *output, GError **error)
{
  g_autofree char *shown = NULL;

  if (!waylay_file_is_same(input, output))
    return TRUE;
  shown = g_filename_display_name(input);
  waylay_fail(error, WAYLAY_ERROR_INVALID,
              _("writing here would replace the input “%s”; choose another name"), shown);
  return waylay_error_at_file(output, error);
}

gboolean
waylay_call_check_output(const WaylayCall *call, const char *output, GError **error)
{
  for (guint i = 0; i < call->inputs->len; i++)
    if (!check_not_input(call->inputs->pdata[i], output, error))
      return FALSE;
  return call->arguments[0] == NULL || check_not_input(call->arguments[0], output, error);
}

gboolean
waylay_error_at_flag(const char *flag, GError **error)
{
  g_prefix_error(error, _("%s: "), flag);
  return FALSE;
}

gboolean
waylay_flag_int(const char *flag, const char *text, int min, int max, int *value, GError **error)
{
  return text == NULL || waylay_parse_int(text, min, max, value, error) ||
         waylay_error_at_flag(flag, error);
}

gboolean
waylay_flag_real(const char *flag, const char *text, double min, double max, double *value,
                 GError **error)
{
  g_autofree char *shown = NULL;
  char *end = NULL;

  if (text == NULL)
    return TRUE;
  *value = g_ascii_strtod(text, &end);
  if (end != text && *end == '\0' && *value >= min && *value <= max)
    return TRUE;
  shown = g_utf8_make_valid(text, -1);
  waylay_fail(error, WAYLAY_ERROR_INVALID,
              _("“%s” is not a number from %g to %g, written with a decimal point"), shown, min,
              max);
  return waylay_error_at_flag(flag, error);
}

gboolean
waylay_flag_name(const char *flag, const char *text, const char *const *names, int *value,
                 GError **error)
{
  if (text != NULL)
    *value = waylay_parse_name(text, names, error);
  return text == NULL || *value >= 0 || waylay_error_at_flag(flag, error);
}
