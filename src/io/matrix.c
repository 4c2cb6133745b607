#include "io/matrix.h"

#include "io/sheet.h"
#include "io/table.h"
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

WaylayGrid *
waylay_matrix_read(char *text, GPtrArray *notices, GError **error)
{
  simplify_punctuation(text);
  return waylay_table_is_in(text) ? waylay_table_read(text, error)
                                  : waylay_sheet_read(text, notices, error);
}

/* Digits, unless the reader would take the first row or column for headings. */
static const char *
choose_alphabet(const WaylayGrid *grid, WaylayFormat format)
{
  const gboolean spreadsheet = format == WAYLAY_FORMAT_CSV || format == WAYLAY_FORMAT_TSV;

  if (format == WAYLAY_FORMAT_TEXT || (spreadsheet && waylay_sheet_seems_numbered(grid)))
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
