/* Moving AI .map files: a short header, then a character for each cell. */
#include "core/error.h"
#include "io/import.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define N_ASCII 128
#define PROBED_BYTES 200
#define ALPHABET "@..........W" /* by ground */

static const struct {
  const char *characters;
  WaylayRole role;
} terrains[] = {{".GS", WAYLAY_ROLE_FLOOR}, {"@OT", WAYLAY_ROLE_WALL}, {"W", WAYLAY_ROLE_WATER}};

typedef struct {
  WaylayImport *import;
  WaylayGrid *grid;
  guint8 roles[G_MAXUINT8 + 1];
  gsize counts[G_MAXUINT8 + 1];
} Reader;

/* Other programs call their grids .map too, and those have no such header. */
static gboolean
probe_movingai(const char *data, gsize size)
{
  g_autofree char *head = g_ascii_strdown(data, (gssize)strnlen(data, MIN(size, PROBED_BYTES)));

  return g_regex_match_simple(
      "^(\xef\xbb\xbf)?\\s*(type[ \t]+octile|((type|height|width)[ \t].*\\s+)+map\\s)", head,
      G_REGEX_RAW | G_REGEX_NEWLINE_ANYCRLF, 0);
}

static gboolean
read_header_line(char *line, int *width, int *height, GError **error)
{
  g_autofree char *excerpt = waylay_text_excerpt(line, -1);
  const char *key = waylay_text_next_word(&line);

  if (g_ascii_strcasecmp(key, "type") == 0)
    return TRUE;
  if (g_ascii_strcasecmp(key, "width") == 0)
    return waylay_text_parse_int(line, 0, G_MAXINT, width, error);
  if (g_ascii_strcasecmp(key, "height") == 0)
    return waylay_text_parse_int(line, 0, G_MAXINT, height, error);
  return waylay_fail(error, WAYLAY_ERROR_INVALID,
                     _("a Moving AI map starts with the lines “type”, “height”, “width” and "
                       "“map”, but this one has “%s”"),
                     excerpt);
}

/* Returns a blank grid of the size that the header states. */
static WaylayGrid *
read_header(WaylayTextLines *lines, GError **error)
{
  int width = -1;
  int height = -1;
  char *line;

  while ((line = waylay_text_lines_next(lines)) != NULL &&
         g_ascii_strcasecmp(g_strchug(line), "map") != 0) {
    if (!read_header_line(line, &width, &height, error)) {
      waylay_error_at_line(lines->number, error);
      return NULL;
    }
  }
  if (width < 0 || height < 0) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("the header must give both “height” and “width”"));
    return NULL;
  }
  return waylay_grid_check_size(width, height, error) ? waylay_grid_new(width, height) : NULL;
}

static void
choose_roles(Reader *reader)
{
  const gboolean invert = reader->import->options->invert == TRUE;

  memset(reader->roles, WAYLAY_NO_ROLE, sizeof reader->roles);
  for (gsize i = 0; i < G_N_ELEMENTS(terrains); i++)
    for (const char *at = terrains[i].characters; *at != '\0'; at++)
      reader->roles[(guchar)*at] = invert && terrains[i].role <= WAYLAY_ROLE_FLOOR
                                       ? WAYLAY_ROLE_FLOOR - terrains[i].role
                                       : terrains[i].role;
  for (int code = '!'; code < N_ASCII; code++) {
    const WaylayRole given = waylay_import_get_given(reader->import, (char[]){(char)code, '\0'});

    if (given != WAYLAY_NO_ROLE)
      reader->roles[code] = (guint8)given;
  }
}

/* For a cell that is no ground. */
static gboolean
read_other(const Reader *reader, const char *at, WaylayCell cell, GError **error)
{
  const WaylayRole role = reader->roles[(guchar)*at];
  g_autofree char *symbol = NULL;

  if (role != WAYLAY_NO_ROLE)
    return role == WAYLAY_ROLE_IGNORE ||
           waylay_import_place(reader->import, role, cell, NULL, error);
  symbol = waylay_text_excerpt(at, g_utf8_skip[(guchar)*at]);
  return waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” at (%d, %d) is not a cell: %s"), symbol,
                     cell.x, cell.y,
                     _("use . G or S for floor, @ O or T for wall, and W for water"));
}

static gboolean
read_row(Reader *reader, const char *text, int y, GError **error)
{
  const int width = reader->grid->width;
  guint8 *row = waylay_grid_row(reader->grid, y);
  int x = 0;

  for (; x < width && text[x] != '\0'; x++) {
    const guint8 role = reader->roles[(guchar)text[x]];

    reader->counts[(guchar)text[x]]++;
    if (waylay_role_is_ground(role))
      row[x] = role;
    else if (!read_other(reader, text + x, (WaylayCell){x, y}, error))
      return FALSE;
  }
  x += (int)g_utf8_strlen(text + x, -1);
  return x == width || waylay_fail(error, WAYLAY_ERROR_INVALID,
                                   ngettext("this row has %d cell, but the width is %d",
                                            "this row has %d cells, but the width is %d", x),
                                   x, width);
}

static gboolean
read_rows(Reader *reader, WaylayTextLines *lines, GError **error)
{
  const int height = reader->grid->height;

  for (int y = 0; y < height; y++) {
    char *line = waylay_text_lines_next(lines);

    if (line == NULL)
      return waylay_fail(error, WAYLAY_ERROR_INVALID,
                         ngettext("the file ends after %d row, but the height is %d",
                                  "the file ends after %d rows, but the height is %d", y),
                         y, height);
    if (!read_row(reader, g_strchug(line), y, error))
      return waylay_error_at_line(lines->number, error);
  }
  if (waylay_text_lines_next(lines) == NULL)
    return TRUE;
  waylay_fail(error, WAYLAY_ERROR_INVALID, _("there are more rows than the height, which is %d"),
              height);
  return waylay_error_at_line(lines->number, error);
}

static gboolean
read_movingai(WaylayImport *import, GError **error)
{
  WaylayTextLines lines = waylay_text_lines_of(import->data);
  g_autoptr(WaylayGrid) grid =
      waylay_text_tidy(import->data, import->size, error) ? read_header(&lines, error) : NULL;
  Reader reader = {.import = import, .grid = grid};

  if (grid == NULL)
    return FALSE;
  waylay_import_set_grid(import, grid);
  choose_roles(&reader);
  if (!read_rows(&reader, &lines, error))
    return FALSE;
  for (int code = 0; code < N_ASCII; code++)
    if (reader.counts[code] > 0)
      waylay_import_meet(import, (char[]){(char)code, '\0'}, reader.counts[code],
                         reader.roles[code]);
  return TRUE;
}

static GBytes *
write_movingai(G_GNUC_UNUSED const WaylayFormat *format, const WaylayScenario *scenario,
               G_GNUC_UNUSED GPtrArray *notices, G_GNUC_UNUSED GError **error)
{
  const WaylayGrid *grid = scenario->level->grid;
  GString *text = g_string_new(NULL);

  g_string_printf(text, "type octile\nheight %d\nwidth %d\nmap\n", grid->height, grid->width);
  for (int y = 0; y < grid->height; y++) {
    waylay_text_append_row(text, grid, y, ALPHABET, "");
    g_string_append_c(text, '\n');
  }
  return g_string_free_to_bytes(text);
}

const WaylayFormat waylay_format_movingai = {
    .ending = ".map",
    .title = N_("Moving AI map"),
    .holds = WAYLAY_HOLDS_WATER,
    .takes = WAYLAY_OPTION_ROLES | WAYLAY_OPTION_INVERT,
    .probe = probe_movingai,
    .read = read_movingai,
    .write = write_movingai,
};
