#include "io/matrix.h"

#include "io/text.h"

typedef struct {
  const char *open;
  const char *between_rows;
  const char *close;
  char between_cells;
} Layout;

static const Layout layouts[WAYLAY_N_FORMATS] = {
    [WAYLAY_FORMAT_CSV] = {"", "\n", "\n", ','},
    [WAYLAY_FORMAT_TSV] = {"", "\n", "\n", '\t'},
    [WAYLAY_FORMAT_TEXT] = {"", "\n", "\n", '\0'},
    [WAYLAY_FORMAT_LUA] = {"return {\n  {", "},\n  {", "},\n}\n", ','},
    [WAYLAY_FORMAT_JSON] = {"[\n  [", "],\n  [", "]\n]\n", ','},
};

static gboolean
counts_up(const WaylayGrid *grid, int length, int step)
{
  const guint8 *first = waylay_grid_row(grid, 0);

  for (int i = 1; i < length; i++)
    if (WAYLAY_DIGITS[first[(gssize)i * step]] != WAYLAY_DIGITS[*first] + i)
      return FALSE;
  return length >= 3 && *first <= WAYLAY_FLOOR;
}

gboolean
waylay_matrix_seems_numbered(const WaylayGrid *grid)
{
  return counts_up(grid, grid->width, 1) || counts_up(grid, grid->height, grid->stride);
}

static const char *
choose_alphabet(const WaylayGrid *grid, WaylayFormat format)
{
  const gboolean spreadsheet = format == WAYLAY_FORMAT_CSV || format == WAYLAY_FORMAT_TSV;

  if (format == WAYLAY_FORMAT_TEXT || (spreadsheet && waylay_matrix_seems_numbered(grid)))
    return WAYLAY_SYMBOLS;
  return WAYLAY_DIGITS;
}

GBytes *
waylay_matrix_write(const WaylayGrid *grid, WaylayFormat format)
{
  const Layout *layout = &layouts[format];
  const char *alphabet = choose_alphabet(grid, format);
  GString *text = g_string_new(layout->open);

  for (int y = 0; y < grid->height; y++) {
    waylay_text_append_row(text, grid, y, alphabet, layout->between_cells);
    g_string_append(text, y + 1 < grid->height ? layout->between_rows : layout->close);
  }
  return g_string_free_to_bytes(text);
}
