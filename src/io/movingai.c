/* Moving AI .map files: a short header, then a character for each cell. */
#include "core/error.h"
#include "io/import.h"
#include "io/text.h"

#include <glib/gi18n.h>

static int
terrain_ground(char terrain)
{
  switch (terrain) {
  case '.':
  case 'G':
  case 'S':
    return WAYLAY_FLOOR;
  case '@':
  case 'O':
  case 'T':
  case 'W':
    return WAYLAY_WALL;
  default:
    return WAYLAY_NOT_A_CELL;
  }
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
      waylay_text_blame(lines->number, error);
      return NULL;
    }
  }
  if (width < 0 || height < 0) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("the header must give both “height” and “width”"));
    return NULL;
  }
  return waylay_grid_check_size(width, height, error) ? waylay_grid_new(width, height) : NULL;
}

static gboolean
read_rows(WaylayTextLines *lines, WaylayGrid *grid, GError **error)
{
  const char *legend = _("use . G or S for floor, and @ O T or W for wall");

  for (int y = 0; y < grid->height; y++) {
    char *line = waylay_text_lines_next(lines);

    if (line == NULL)
      return waylay_fail(error, WAYLAY_ERROR_INVALID,
                         ngettext("the file ends after %d row, but the height is %d",
                                  "the file ends after %d rows, but the height is %d", y),
                         y, grid->height);
    if (!waylay_text_read_row(g_strchug(line), grid, y, terrain_ground, legend, error))
      return waylay_text_blame(lines->number, error);
  }
  if (waylay_text_lines_next(lines) == NULL)
    return TRUE;
  waylay_fail(error, WAYLAY_ERROR_INVALID, _("there are more rows than the height, which is %d"),
              grid->height);
  return waylay_text_blame(lines->number, error);
}

static gboolean
read_movingai(WaylayImport *import, GError **error)
{
  WaylayTextLines lines = waylay_text_lines_of(import->data);
  g_autoptr(WaylayGrid) grid = NULL;

  if (!waylay_text_tidy(import->data, import->size, error))
    return FALSE;
  grid = read_header(&lines, error);
  if (grid == NULL || !read_rows(&lines, grid, error))
    return FALSE;
  waylay_import_set_grid(import, grid);
  return TRUE;
}

static GBytes *
write_movingai(const WaylayFormat *format G_GNUC_UNUSED, const WaylayScenario *scenario, GPtrArray *notices G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
  const WaylayGrid *grid = scenario->level->grid;
  GString *text = g_string_new(NULL);

  g_string_printf(text, "type octile\nheight %d\nwidth %d\nmap\n", grid->height, grid->width);
  for (int y = 0; y < grid->height; y++) {
    waylay_text_append_row(text, grid, y, "@..........@", '\0');
    g_string_append_c(text, '\n');
  }
  return g_string_free_to_bytes(text);
}

const WaylayFormat waylay_format_movingai = {".map", N_("Moving AI map"), .read = read_movingai, .write = write_movingai};
