#include "io/matrix/conventions.h"

#include "core/error.h"
#include "core/notices.h"
#include "io/file.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define LEAST_COSTS 3 /* higher digits beside which a 1 may be a cost too */
#define LEAST_PROSE_LETTERS 5
#define MAX_ADVISED 8

static const struct {
  const char *characters;
  WaylayRole role;
} usual_roles[] = {
    {"#1%X█*", WAYLAY_ROLE_WALL},  {".0-o ", WAYLAY_ROLE_FLOOR},     {"~", WAYLAY_ROLE_WATER},
    {"SPAspa@", WAYLAY_ROLE_HERO}, {"EGBTegbt", WAYLAY_ROLE_TARGET},
};

typedef struct {
  WaylayToken token;
  const char *name;
  gsize count;
  WaylayCell first;
  WaylayRole role;
  gboolean given;
  gboolean doubtful; /* the role is only a guess */
} Symbol;

typedef struct {
  const WaylayMatrix *matrix;
  WaylayImport *import;
  Symbol *symbols; /* in reading order, up to one with no name */
} Legend;

WaylayRole
waylay_usual_role(gunichar character)
{
  if (character >= '2' && character <= '9')
    return (WaylayRole)(character - '0');
  for (gsize i = 0; character != 0 && i < G_N_ELEMENTS(usual_roles); i++)
    if (g_utf8_strchr(usual_roles[i].characters, -1, character) != NULL)
      return usual_roles[i].role;
  return WAYLAY_NO_ROLE;
}

static GArray *
list_symbols(const WaylayMatrix *matrix)
{
  GArray *symbols = g_array_new(TRUE, FALSE, sizeof(Symbol));
  g_autofree gsize *counts = g_new0(gsize, matrix->names->len);

  for (int y = 0; y < matrix->height; y++) {
    const WaylayToken *row = waylay_matrix_row(matrix, y);

    for (int x = 0; x < matrix->width; x++) {
      if (counts[row[x]]++ == 0) {
        const Symbol symbol = {row[x], waylay_matrix_name(matrix, row[x]), .first = {x, y}};

        g_array_append_val(symbols, symbol);
      }
    }
  }
  for (guint i = 0; i < symbols->len; i++)
    g_array_index(symbols, Symbol, i).count = counts[g_array_index(symbols, Symbol, i).token];
  return symbols;
}

static Symbol *
find(const Legend *legend, const char *name)
{
  for (Symbol *symbol = legend->symbols; symbol->name != NULL; symbol++)
    if (strcmp(symbol->name, name) == 0)
      return symbol;
  return NULL;
}

/* The same, unless the user gave it its role. */
static Symbol *
find_open(const Legend *legend, const char *name)
{
  Symbol *symbol = find(legend, name);

  return symbol != NULL && !symbol->given ? symbol : NULL;
}

static gsize
count_role(const Legend *legend, WaylayRole role)
{
  gsize count = 0;

  for (Symbol *symbol = legend->symbols; symbol->name != NULL; symbol++)
    count += symbol->role == role ? symbol->count : 0;
  return count;
}

static gboolean
is_number(const Symbol *symbol)
{
  return waylay_slice_to_number((WaylaySlice){symbol->name, strchr(symbol->name, '\0')}, NULL);
}

/* The role that @symbol has whatever the others are. */
static WaylayRole
propose(const Legend *legend, const Symbol *symbol, gboolean tile_ids)
{
  if (tile_ids && is_number(symbol))
    return strcmp(symbol->name, "-1") == 0 ? WAYLAY_ROLE_FLOOR : WAYLAY_ROLE_WALL;
  if (legend->matrix->drawn && symbol->token <= G_MAXINT8 &&
      waylay_is_one_of((char)symbol->token, "+o-|"))
    return WAYLAY_ROLE_WALL;
  if (symbol->token == 'G' && waylay_file_has_ending(legend->import->name, ".lay"))
    return WAYLAY_ROLE_CHASER;
  if (symbol->token == ' ')
    return WAYLAY_ROLE_FLOOR;
  return g_utf8_strlen(symbol->name, -1) == 1 ? waylay_usual_role(g_utf8_get_char(symbol->name))
                                              : WAYLAY_NO_ROLE;
}

static void
guess(Symbol *symbol, WaylayRole role)
{
  symbol->role = role;
  symbol->doubtful = TRUE;
}

/* A letter is the hero or target only if it is the one such. The goal of a drawn maze may be
 * several rooms, though. Of rivals, the guess is the first that stands alone. */
static void
settle_piece(const Legend *legend, WaylayRole role)
{
  const gsize total = count_role(legend, role);
  gboolean taken = FALSE;

  for (Symbol *symbol = legend->symbols; symbol->name != NULL; symbol++)
    taken |= symbol->given && symbol->role == role;
  for (Symbol *symbol = legend->symbols; symbol->name != NULL; symbol++) {
    if (symbol->given || symbol->role != role || total == 1 ||
        (role == WAYLAY_ROLE_TARGET && legend->matrix->drawn && symbol->count == total))
      continue;
    guess(symbol, symbol->count == 1 && !taken ? role : WAYLAY_NO_ROLE);
    taken |= symbol->role == role;
  }
}

/* An unknown symbol is taken for wall if it is a tile's number, or in the corner of a wall-less
 * map. */
static void
guess_the_unknown(const Legend *legend)
{
  const gboolean walled = count_role(legend, WAYLAY_ROLE_WALL) > 0;

  for (Symbol *symbol = legend->symbols; symbol->name != NULL; symbol++) {
    const gboolean in_corner = symbol->first.x + symbol->first.y == 0;

    if (symbol->role == WAYLAY_NO_ROLE)
      guess(symbol,
            is_number(symbol) || (!walled && in_corner) ? WAYLAY_ROLE_WALL : WAYLAY_ROLE_FLOOR);
  }
}

static void
propose_roles(const Legend *legend)
{
  const gboolean tile_ids = find(legend, "-1") != NULL;
  Symbol *star;
  Symbol *dot;

  for (Symbol *symbol = legend->symbols; symbol->name != NULL; symbol++) {
    const WaylayRole given = waylay_import_get_given(legend->import, symbol->name);

    symbol->given = given != WAYLAY_NO_ROLE;
    symbol->role = symbol->given ? given : propose(legend, symbol, tile_ids);
  }
  star = find_open(legend, "*");
  if (star != NULL && count_role(legend, WAYLAY_ROLE_WALL) > star->count)
    guess(star, WAYLAY_ROLE_COVER);
  dot = find_open(legend, ".");
  if (dot != NULL && dot->count == 1 && waylay_file_has_ending(legend->import->name, ".lay") &&
      count_role(legend, WAYLAY_ROLE_TARGET) == 0)
    dot->role = WAYLAY_ROLE_TARGET;
  settle_piece(legend, WAYLAY_ROLE_HERO);
  settle_piece(legend, WAYLAY_ROLE_TARGET);
  guess_the_unknown(legend);
}

static void
invert(const Legend *legend)
{
  for (Symbol *symbol = legend->symbols; symbol->name != NULL; symbol++)
    if (!symbol->given && !symbol->doubtful && symbol->role <= WAYLAY_ROLE_FLOOR)
      symbol->role = symbol->role == WAYLAY_ROLE_WALL ? WAYLAY_ROLE_FLOOR : WAYLAY_ROLE_WALL;
}

static gboolean
is_usual_cost(const Symbol *symbol)
{
  return !symbol->given && symbol->role > WAYLAY_ROLE_FLOOR && symbol->role < WAYLAY_ROLE_COVER;
}

static void
ask_about_costs(const Legend *legend)
{
  Symbol *one = find_open(legend, "1");
  int n_costs = 0;

  for (Symbol *symbol = legend->symbols; symbol->name != NULL; symbol++)
    n_costs += is_usual_cost(symbol);
  if (one == NULL || n_costs < LEAST_COSTS || count_role(legend, WAYLAY_ROLE_FLOOR) > 0)
    return;
  one->role = WAYLAY_ROLE_FLOOR;
  waylay_symbols_set(legend->import->loaded->guess->roles, one->name, one->role);
  waylay_import_ask(legend->import,
                    _("The grid has no floor, so 1 may be either a wall or the lowest cost."));
  waylay_import_advise(legend->import, "--role 1=floor", _("if 1 is the lowest cost"));
  waylay_import_advise(legend->import, "--role 1=wall", _("if 1 is a wall"));
}

/* Many different letters that mean nothing are words, and no roles would make a map of them. */
static gboolean
is_prose(const Legend *legend)
{
  gsize n_letters = 0;
  gsize n_unknown = 0;
  gsize n_cells = 0;
  gsize commonest = 0;

  for (Symbol *symbol = legend->symbols; symbol->name != NULL; symbol++) {
    const gboolean is_letter = symbol->doubtful && g_unichar_isalpha(g_utf8_get_char(symbol->name));

    n_letters += is_letter;
    n_unknown += is_letter ? symbol->count : 0;
    if (symbol->token != ' ') {
      n_cells += symbol->count;
      commonest = MAX(commonest, symbol->count);
    }
  }
  return n_letters >= LEAST_PROSE_LETTERS && 2 * n_unknown > n_cells && 3 * commonest < n_cells;
}

static void
ask_about(const Legend *legend, const Symbol *symbol)
{
  const WaylayRole usual = propose(legend, symbol, FALSE);
  const int line = g_array_index(legend->matrix->lines, int, symbol->first.y);
  g_autofree char *name = waylay_text_excerpt(symbol->name, -1);
  g_autofree char *question = NULL;

  if (waylay_role_is_piece(usual))
    question = g_strdup_printf(_("On line %d, “%s” at (%d, %d) is not the only letter that could "
                                 "be the start or the goal."),
                               line, name, symbol->first.x, symbol->first.y);
  else
    question = g_strdup_printf(_("On line %d, “%s” at (%d, %d) has no usual meaning."), line, name,
                               symbol->first.x, symbol->first.y);
  waylay_import_ask(legend->import, question);
}

static void
ask_about_doubts(const Legend *legend)
{
  g_autoptr(GString) flags = g_string_new(NULL);
  guint n_doubts = 0;

  for (Symbol *symbol = legend->symbols; symbol->name != NULL; symbol++) {
    g_autofree char *name = NULL;
    g_autofree char *flag = NULL;

    if (!symbol->doubtful)
      continue;
    ask_about(legend, symbol);
    waylay_symbols_set(legend->import->loaded->guess->roles, symbol->name, symbol->role);
    name = waylay_text_make_printable(symbol->name);
    flag = waylay_role_flag(name, symbol->role);
    if (++n_doubts <= MAX_ADVISED + 1)
      g_string_append_printf(flags, " %s", n_doubts <= MAX_ADVISED ? flag : "…");
  }
  if (n_doubts > 0)
    waylay_import_advise(legend->import, flags->str + 1, _("or with other roles"));
}

static void
explain_assumptions(const Legend *legend)
{
  GPtrArray *notices = legend->import->loaded->notices;
  g_autoptr(GString) digits = g_string_new(NULL);

  for (char digit[] = "2"; *digit <= '9'; ++*digit)
    if (find(legend, digit) != NULL && is_usual_cost(find(legend, digit)))
      g_string_append_printf(digits, "%s%s", digits->len > 0 ? ", " : "", digit);
  if (digits->len > 0)
    waylay_notices_add(notices,
                       _("Read as slow ground of that cost: %s. To make a digit something else, "
                         "give it a role, as in --role %c=wall."),
                       digits->str, digits->str[0]);
  if (find_open(legend, "-1") != NULL && legend->import->options->invert != TRUE)
    waylay_notices_add(notices, _("As in Tiled’s CSV, -1 was read as floor and every other number "
                                  "as wall."));
}

static gboolean
build_level(const Legend *legend, GError **error)
{
  const WaylayMatrix *matrix = legend->matrix;
  g_autoptr(WaylayGrid) grid = waylay_grid_new(matrix->width, matrix->height);
  g_autofree guint8 *roles = g_new0(guint8, matrix->names->len);

  for (Symbol *symbol = legend->symbols; symbol->name != NULL; symbol++)
    roles[symbol->token] =
        waylay_import_meet(legend->import, symbol->name, symbol->count, symbol->role);
  waylay_import_set_grid(legend->import, grid);
  for (int y = 0; y < matrix->height; y++) {
    const WaylayToken *from = waylay_matrix_row(matrix, y);
    guint8 *to = waylay_grid_row(grid, y);

    for (int x = 0; x < matrix->width; x++) {
      const WaylayRole role = roles[from[x]];

      to[x] = waylay_role_ground(role);
      if (waylay_role_is_piece(role) &&
          !waylay_import_place(legend->import, role, (WaylayCell){x, y}, NULL, error))
        return waylay_error_at_line(g_array_index(matrix->lines, int, y), error);
    }
  }
  return TRUE;
}

gboolean
waylay_matrix_interpret(const WaylayMatrix *matrix, WaylayImport *import, GError **error)
{
  g_autoptr(GArray) symbols = list_symbols(matrix);
  const Legend legend = {matrix, import, (Symbol *)symbols->data};

  propose_roles(&legend);
  if (is_prose(&legend))
    return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED, _("this is writing, not a grid: %s"),
                       waylay_symbol_legend());
  if (import->options->invert == TRUE)
    invert(&legend);
  ask_about_doubts(&legend);
  ask_about_costs(&legend);
  explain_assumptions(&legend);
  return build_level(&legend, error);
}
