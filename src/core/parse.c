#include "core/parse.h"

#include "core/error.h"

#include <glib/gi18n.h>

char *
waylay_parse_normalize(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);

  return g_strstrip(g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC));
}

GStrv
waylay_parse_fields(const char *text)
{
  g_autofree char *plain = waylay_parse_normalize(text);
  GStrv fields = g_strsplit(plain, ",", -1);

  for (GStrv field = fields; *field != NULL; field++)
    g_strstrip(*field);
  return fields;
}

static gboolean
parse_number(const char *text, gint64 min, gint64 max, gint64 *value, GError **error)
{
  g_autofree char *plain = waylay_parse_normalize(text);
  g_autoptr(GError) cause = NULL;

  if (g_ascii_string_to_signed(plain, 10, min, max, value, &cause))
    return TRUE;
  if (cause->code == G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("%s is out of range: use %lld to %lld"),
                       plain, (long long)min, (long long)max);
  if (min >= 0 && max < G_MAXINT)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("“%s” is not a whole number: use %lld to %lld"), plain, (long long)min,
                       (long long)max);
  return waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” is not a whole number"), plain);
}

gboolean
waylay_parse_int(const char *text, int min, int max, int *value, GError **error)
{
  gint64 number = 0;

  if (!parse_number(text, min, max, &number, error))
    return FALSE;
  *value = (int)number;
  return TRUE;
}

gboolean
waylay_parse_seed(const char *text, guint32 *seed, GError **error)
{
  gint64 number = 0;

  if (!parse_number(text, 0, G_MAXUINT32, &number, error))
    return FALSE;
  *seed = (guint32)number;
  return TRUE;
}

gboolean
waylay_parse_cell(const char *text, WaylayCell *cell, GError **error)
{
  g_auto(GStrv) fields = waylay_parse_fields(text);
  WaylayCell parsed;

  if (g_strv_length(fields) != 2) {
    g_autofree char *plain = waylay_parse_normalize(text);

    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("“%s” is not a cell: write X,Y, such as 30,50"), plain);
  }
  if (!waylay_parse_int(fields[0], -G_MAXINT, G_MAXINT, &parsed.x, error) ||
      !waylay_parse_int(fields[1], -G_MAXINT, G_MAXINT, &parsed.y, error))
    return FALSE;
  *cell = parsed;
  return TRUE;
}

int
waylay_parse_name(const char *text, const char *const *names, GError **error)
{
  g_autofree char *plain = waylay_parse_normalize(text);
  g_autofree char *choices = NULL;

  for (int i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp(plain, names[i]) == 0)
      return i;

  choices = g_strjoinv(", ", (GStrv)names);
  waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” is not one of: %s"), plain, choices);
  return -1;
}
