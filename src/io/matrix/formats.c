/* Matrices: maps as spreadsheets save them, programs hold them and people type them. The contents
 * say which of these a file is; its ending matters only for writing. */
#include "core/error.h"
#include "core/notices.h"
#include "io/file.h"
#include "io/matrix/block.h"
#include "io/matrix/conventions.h"
#include "io/matrix/drawn.h"
#include "io/matrix/headings.h"
#include "io/matrix/object.h"
#include "io/matrix/sheet.h"
#include "io/matrix/table.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define ROS_SEARCHED_BYTES 4096

static const struct {
  const WaylayFormat *format;
  const char *open;
  const char *between_rows;
  const char *close;
  const char *between_cells;
  const char *quote; /* round a cell that is no number */
} layouts[] = {
    {&waylay_format_text, "", "\n", "\n", "", ""},
    {&waylay_format_csv, "", "\n", "\n", ",", ""},
    {&waylay_format_tsv, "", "\n", "\n", "\t", ""},
    {&waylay_format_lua, "return {\n  {", "},\n  {", "},\n}\n", ",", "\""},
    {&waylay_format_json, "[\n  [", "],\n  [", "]\n]\n", ",", "\""},
};

/* A title or comment may be in any encoding, since it is never read. A nul is left to be refused.
 */
static void
mark_bad_bytes(char *text, gsize size)
{
  const char *end = text + size;

  for (const char *bad = text; !g_utf8_validate_len(bad, (gsize)(end - bad), &bad) && *bad != '\0';)
    text[bad - text] = WAYLAY_BAD_BYTE;
}

/* The plain character that an input method or a word processor turned into @character. */
static gunichar
plain_form(gunichar character)
{
  static const gunichar fancy[] = U"\u00a0\u3000。、“”‘’【】−";
  static const char plain[] = "  .,\"\"''[]-";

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
prepare_text(WaylayImport *import, GError **error)
{
  if (strlen(import->data) < import->size && import->loaded->format == &waylay_format_text &&
      !waylay_file_has_ending(import->name, waylay_format_text.ending))
    return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED,
                       _("this is not an image that can be read, nor UTF-8 text"));
  mark_bad_bytes(import->data, import->size);
  if (!waylay_text_tidy(import->data, import->size, error))
    return FALSE;
  simplify_punctuation(import->data);
  return TRUE;
}

/* A robot's map is a picture, and a few lines of YAML that name it. */
static gboolean
check_not_ros(const char *text, GError **error)
{
  g_autofree char *head = g_utf8_make_valid(text, (gssize)strnlen(text, ROS_SEARCHED_BYTES));
  g_autoptr(GRegex) regex = NULL;
  g_autoptr(GMatchInfo) match = NULL;
  g_autofree char *image = NULL;
  g_autofree char *name = NULL;

  if (strstr(head, "resolution") == NULL)
    return TRUE;
  regex = g_regex_new("^image *: *[\"']?([^\"'\n]+?)[\"']? *( #.*)?$", G_REGEX_MULTILINE, 0, NULL);
  if (!g_regex_match(regex, head, 0, &match))
    return TRUE;
  image = g_match_info_fetch(match, 1);
  name = waylay_text_make_printable(image);
  return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED,
                     _("this only describes a ROS map: open the image that it names, %s"), name);
}

static WaylayMatrix *
find_matrix_in_object(char *text, GPtrArray *notices, GError **error)
{
  char *rows = waylay_object_find_map(text, error);
  const int line = 1 + waylay_slice_count_lines((WaylaySlice){text, rows != NULL ? rows : text});

  if (rows == NULL)
    return NULL;
  if (waylay_table_is_in(rows))
    return waylay_table_read(rows, line, notices, error);
  waylay_fail(error, WAYLAY_ERROR_INVALID,
              _("a table holds only rows, each in brackets or quotes"));
  waylay_error_at_line(line, error);
  return NULL;
}

static WaylayMatrix *
find_matrix(WaylayImport *import, GError **error)
{
  GPtrArray *notices = import->loaded->notices;
  char *text = import->data;
  WaylaySlice block;

  if (waylay_object_is_in(text))
    return find_matrix_in_object(text, notices, error);
  if (waylay_block_find(text, &block) && !waylay_table_is_large_in(text)) {
    waylay_block_isolate(text, block);
    waylay_notices_add(notices, _("The map starts on line %d; the code round it was passed over."),
                       2 + waylay_slice_count_lines((WaylaySlice){text, block.start}));
  }
  if (waylay_table_is_in(text))
    return waylay_table_read(text, 1, notices, error);
  if (waylay_drawing_is_in(text))
    return waylay_drawing_read(text, notices, error);
  import->idle = 0;
  return waylay_sheet_read(text, import->options->keep_headings, notices, error);
}

static gboolean
read_matrix(WaylayImport *import, GError **error)
{
  g_autoptr(WaylayMatrix) matrix = NULL;

  if (!prepare_text(import, error) || !check_not_ros(import->data, error))
    return FALSE;
  import->idle = WAYLAY_OPTION_HEADINGS;
  matrix = find_matrix(import, error);
  if (matrix == NULL)
    return FALSE;
  if (MAX(matrix->width, matrix->height) > WAYLAY_MAX_SIDE) {
    waylay_matrix_fail_too_large(error);
    return waylay_error_at_line(
        g_array_index(matrix->lines, int, matrix->width > WAYLAY_MAX_SIDE ? 0 : WAYLAY_MAX_SIDE),
        error);
  }
  return waylay_matrix_interpret(matrix, import, error);
}

/* Digits, unless they would be read as something else: as headings, or as costs from 1 up. */
static gboolean
suits_digits(const WaylayFormat *format, const WaylayGrid *grid)
{
  const WaylayCensus census = waylay_grid_census(grid);
  const gboolean spreadsheet = format == &waylay_format_csv || format == &waylay_format_tsv;

  return format != &waylay_format_text && !(spreadsheet && waylay_headings_seem_to_be_in(grid)) &&
         !(census.slow >= 3 && census.slow == census.free && census.walls + census.water > 0);
}

static GBytes *
write_matrix(const WaylayFormat *format, const WaylayScenario *scenario,
             G_GNUC_UNUSED GPtrArray *notices, G_GNUC_UNUSED GError **error)
{
  const WaylayGrid *grid = scenario->level->grid;
  const gboolean digits = suits_digits(format, grid);
  char alphabet[] = WAYLAY_SYMBOLS;
  g_autofree char *separator = NULL;
  const char *quote;
  GString *text;
  gsize i = 0;

  while (layouts[i].format != format)
    i++;
  if (!(format->holds & WAYLAY_HOLDS_WATER))
    alphabet[WAYLAY_WATER] = alphabet[WAYLAY_WALL];
  quote = digits ? "" : layouts[i].quote;
  separator = g_strconcat(quote, layouts[i].between_cells, quote, NULL);

  text = g_string_new(layouts[i].open);
  for (int y = 0; y < grid->height; y++) {
    g_string_append(text, quote);
    waylay_text_append_row(text, grid, y, digits ? WAYLAY_DIGITS : alphabet, separator);
    g_string_append(text, quote);
    g_string_append(text, y + 1 < grid->height ? layouts[i].between_rows : layouts[i].close);
  }
  return g_string_free_to_bytes(text);
}

#define MATRIX(its_ending, its_title, more)                                                        \
  {                                                                                                \
    .ending = (its_ending), .title = (its_title), .holds = WAYLAY_HOLDS_COSTS | (more),            \
    .takes = WAYLAY_OPTION_ROLES | WAYLAY_OPTION_INVERT | WAYLAY_OPTION_HEADINGS,                  \
    .read = read_matrix, .write = write_matrix,                                                    \
  }

const WaylayFormat waylay_format_csv = MATRIX(".csv", N_("Comma-separated values"), 0);
const WaylayFormat waylay_format_tsv = MATRIX(".tsv", N_("Tab-separated values"), 0);
const WaylayFormat waylay_format_text = MATRIX(".txt", N_("Plain text"), WAYLAY_HOLDS_WATER);
const WaylayFormat waylay_format_lua = MATRIX(".lua", N_("Lua table"), 0);
const WaylayFormat waylay_format_json = MATRIX(".json", N_("JSON array"), 0);
