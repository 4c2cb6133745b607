#include "io/import.h"
#include "io/sheet.h"
#include "io/table.h"
#include "io/text.h"

#include <glib/gi18n.h>

typedef struct {
  const char *open;
  const char *between_rows;
  const char *close;
  char between_cells;
} Layout;

static const Layout layouts[] = {
    {"", "\n", "\n", ','},
    {"", "\n", "\n", '\t'},
    {"", "\n", "\n", '\0'},
    {"return {\n  {", "},\n  {", "},\n}\n", ','},
    {"[\n  [", "],\n  [", "]\n]\n", ','},
};

/* The plain character that an input method or a word processor turned into @character. */
static gunichar
plain_form(gunichar character)
{
  static const gunichar fancy[] = U"\u00a0\u3000。、“”‘’【】";
  static const char plain[] = "  .,\"\"''[]";

  if (character >= U'！' && character <= U'～')
    return character - U'！' + '!';
  for (gsize i = 0; fancy[i] != 0; i++)
    if (character == fancy[i])
      return (gunichar)plain[i];
  return character;
}

/* In place, which NFKC is not; and NFKC would also take “²” for a cost. */
static void
simplify_punctuation(char *text)
{
  if (g_str_is_ascii(text))
    return;
  for (const char *from = text; *from != '\0';) {
    const gunichar character = g_utf8_get_char(from);

    from = g_utf8_next_char(from);
    text += g_unichar_to_utf8(plain_form(character), text);
  }
  *text = '\0';
}

static gboolean
read_matrix(WaylayImport *import, GError **error)
{
  g_autoptr(WaylayGrid) grid = NULL;

  if (!waylay_text_tidy(import->data, import->size, error))
    return FALSE;
  simplify_punctuation(import->data);
  grid = waylay_table_is_in(import->data) ? waylay_table_read(import->data, error)
                                  : waylay_sheet_read(import->data, import->loaded->notices, error);
  if (grid != NULL)
    waylay_import_set_grid(import, grid);
  return grid != NULL;
}

static GBytes *
write_matrix(const WaylayFormat *format, const WaylayScenario *scenario, GPtrArray *notices G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
  const WaylayGrid *grid = scenario->level->grid;
  const Layout *layout = &layouts[format == &waylay_format_csv ? 0 : format == &waylay_format_tsv ? 1 : format == &waylay_format_text ? 2 : format == &waylay_format_lua ? 3 : 4];
  const char *alphabet = format == &waylay_format_text ? WAYLAY_SYMBOLS : WAYLAY_DIGITS;
  GString *text = g_string_new(layout->open);

  for (int y = 0; y < grid->height; y++) {
    waylay_text_append_row(text, grid, y, alphabet, layout->between_cells);
    g_string_append(text, y + 1 < grid->height ? layout->between_rows : layout->close);
  }
  return g_string_free_to_bytes(text);
}

#define MATRIX .takes = WAYLAY_OPTION_ROLES | WAYLAY_OPTION_INVERT, .read = read_matrix, .write = write_matrix

const WaylayFormat waylay_format_csv = {".csv", N_("Comma-separated values"), WAYLAY_HOLDS_COSTS, MATRIX};
const WaylayFormat waylay_format_tsv = {".tsv", N_("Tab-separated values"), WAYLAY_HOLDS_COSTS, MATRIX};
const WaylayFormat waylay_format_text = {".txt", N_("Plain text"), WAYLAY_HOLDS_COSTS | WAYLAY_HOLDS_WATER, MATRIX};
const WaylayFormat waylay_format_lua = {".lua", N_("Lua table"), WAYLAY_HOLDS_COSTS, MATRIX};
const WaylayFormat waylay_format_json = {".json", N_("JSON array"), WAYLAY_HOLDS_COSTS, MATRIX};
