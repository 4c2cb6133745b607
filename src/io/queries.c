#include "io/queries.h"

#include "core/error.h"
#include "io/file.h"
#include "io/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define LENGTH_TOLERANCE 0.01

/* The fields that follow a line's bucket and map name. */
enum {
  FIELD_WIDTH,
  FIELD_HEIGHT,
  FIELD_FROM_X,
  FIELD_FROM_Y,
  FIELD_TO_X,
  FIELD_TO_Y,
  FIELD_LENGTH,
  N_FIELDS,
};

static gboolean
read_version(WaylayTextLines *lines, GError **error)
{
  char *line = waylay_text_lines_next(lines);
  const char *number;

  if (line == NULL || g_ascii_strcasecmp(waylay_text_next_word(&line), "version") != 0)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("a Moving AI query file starts with the line “version 1”"));
  number = waylay_text_next_word(&line);
  if (g_strcmp0(number, "1") != 0 && g_strcmp0(number, "1.0") != 0)
    return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED,
                       _("only version 1 of Moving AI query files can be read"));
  return TRUE;
}

/* Keeps the last words of @line, since the map's name may hold spaces. */
static gboolean
split_fields(char *line, const char *fields[N_FIELDS], GError **error)
{
  int n_words = 0;

  for (const char *word; (word = waylay_text_next_word(&line)) != NULL; n_words++) {
    memmove(fields, fields + 1, (N_FIELDS - 1) * sizeof *fields);
    fields[N_FIELDS - 1] = word;
  }
  if (n_words < 2 + N_FIELDS)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("a query has nine fields: bucket, map, width, height, start X and Y, "
                         "goal X and Y, and length"));
  return TRUE;
}

static gboolean
parse_length(const char *text, double *length, GError **error)
{
  g_autofree char *excerpt = NULL;
  char *end = NULL;

  *length = g_ascii_strtod(text, &end);
  if (*end == '\0' && isfinite(*length) && *length >= 0)
    return TRUE;
  excerpt = waylay_text_excerpt(text, -1);
  return waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” is not a length"), excerpt);
}

static gboolean
read_query(char *line, const WaylayGrid *grid, WaylayKnownQuery *query, GError **error)
{
  const char *fields[N_FIELDS] = {NULL};
  int numbers[FIELD_LENGTH];

  if (!split_fields(line, fields, error))
    return FALSE;
  for (int i = 0; i < FIELD_LENGTH; i++)
    if (!waylay_text_parse_int(fields[i], 0, G_MAXINT, &numbers[i], error))
      return FALSE;
  if (numbers[FIELD_WIDTH] != grid->width || numbers[FIELD_HEIGHT] != grid->height)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("this query is for a %d×%d map, but the map is %d×%d"),
                       numbers[FIELD_WIDTH], numbers[FIELD_HEIGHT], grid->width, grid->height);

  query->from = (WaylayCell){numbers[FIELD_FROM_X], numbers[FIELD_FROM_Y]};
  query->to = (WaylayCell){numbers[FIELD_TO_X], numbers[FIELD_TO_Y]};
  if (!waylay_grid_contains(grid, query->from))
    return waylay_grid_check_cell(grid, query->from, error);
  if (!waylay_grid_contains(grid, query->to))
    return waylay_grid_check_cell(grid, query->to, error);
  return parse_length(fields[FIELD_LENGTH], &query->length, error);
}

GArray *
waylay_queries_read(char *text, const WaylayGrid *grid, GError **error)
{
  g_autoptr(GArray) queries = g_array_new(FALSE, FALSE, sizeof(WaylayKnownQuery));
  WaylayTextLines lines = waylay_text_lines_of(text);

  if (!read_version(&lines, error))
    return NULL;
  for (char *line; (line = waylay_text_lines_next(&lines)) != NULL;) {
    WaylayKnownQuery query;

    if (!read_query(line, grid, &query, error)) {
      waylay_error_at_line(lines.number, error);
      return NULL;
    }
    g_array_append_val(queries, query);
  }
  if (queries->len == 0) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("the file holds no queries"));
    return NULL;
  }
  return g_steal_pointer(&queries);
}

GArray *
waylay_queries_load(const char *path, const WaylayGrid *grid, GError **error)
{
  g_autofree char *text = waylay_file_read_text(path, error);
  GArray *queries = text != NULL ? waylay_queries_read(text, grid, error) : NULL;

  if (queries == NULL)
    waylay_error_at_file(path, error);
  return queries;
}

gboolean
waylay_known_query_matches(const WaylayKnownQuery *query, gboolean found, double cost)
{
  if (query->length == 0 && !waylay_cell_equal(query->from, query->to))
    return !found;
  return found && fabs(cost - query->length) <= LENGTH_TOLERANCE;
}
