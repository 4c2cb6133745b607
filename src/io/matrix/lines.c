#include "io/matrix/lines.h"

#include "io/matrix/conventions.h"
#include "io/matrix/rows.h"
#include "io/text.h"

#define MAX_TITLE_LINES 64
#define MAX_LINES (MAX_TITLE_LINES + WAYLAY_MAX_SIDE + 1)
#define SAMPLED_LINES 64 /* from the bottom: enough to know the map's symbols */
#define SHORT_ROW 3      /* so short that a start and a goal are most of it */
#define FENCE "```"
#define PADDING " \t,;" WAYLAY_QUOTES WAYLAY_OPENERS WAYLAY_CLOSERS
#define RULERS "-=_*~"

static gboolean
is_letter(gunichar character)
{
  return g_unichar_isalpha(character) || character == WAYLAY_BAD_BYTE;
}

/* Whether @text has a letter that is no symbol, or three different letters in a row. */
static gboolean
is_prose(WaylaySlice text)
{
  gunichar last[2] = {0};

  for (const char *at = text.start; at < text.end; at = g_utf8_next_char(at)) {
    const gunichar letter = is_letter(g_utf8_get_char(at)) ? g_utf8_get_char(at) : 0;

    if (letter != 0 && waylay_usual_role(letter) == WAYLAY_NO_ROLE)
      return TRUE;
    if (letter != 0 && last[0] != 0 && last[1] != 0 && letter != last[0] && letter != last[1] &&
        last[0] != last[1])
      return TRUE;
    last[1] = last[0];
    last[0] = letter;
  }
  return FALSE;
}

static WaylaySlice
cut_comment(WaylaySlice line, gboolean cut_doubtful)
{
  for (const char *at = line.start; (at += strcspn(at, "#/-\n")) < line.end; at++) {
    if (!waylay_starts_comment(at) || (at > line.start && !waylay_is_one_of(at[-1], PADDING)))
      continue;
    if (cut_doubtful || *at == '/' || is_prose((WaylaySlice){at, line.end}))
      line.end = at;
    break;
  }
  return line;
}

/* Rows printed one list at a time keep their brackets. */
static WaylaySlice
trim_brackets(WaylaySlice line)
{
  const char *first = line.start + strspn(line.start, " \t");
  const char *end = line.end;

  if (waylay_is_one_of(*first, WAYLAY_OPENERS))
    line.start = first + 1;
  while (end > line.start && waylay_is_one_of(end[-1], " \t,;" WAYLAY_CLOSERS))
    if (*--end != ' ')
      line.end = end;
  return line;
}

/* Excel's "sep=;", or the fence round a map that was copied out of Markdown. */
static gboolean
is_wrapping(const char *text, const char *end)
{
  if (strncmp(text, FENCE, strlen(FENCE)) == 0) {
    text += strspn(text, FENCE);
    text += strspn(text, G_CSET_a_2_z G_CSET_A_2_Z);
    return text + strspn(text, " \t,;") >= end;
  }
  return g_ascii_strncasecmp(text, "sep=", strlen("sep=")) == 0;
}

GArray *
waylay_lines_gather(const char *text, gboolean cut_doubtful, GError **error)
{
  g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(WaylayLine));

  for (int number = 1; *text != '\0'; number++) {
    const WaylaySlice whole = {text, text + strcspn(text, "\n")};
    const WaylaySlice kept = cut_comment(whole, cut_doubtful);
    const char *content = text + strspn(text, PADDING);

    if (content < kept.end && !is_wrapping(content, kept.end)) {
      const WaylayLine line = {trim_brackets(kept), number};

      g_array_append_val(lines, line);
    }
    if (lines->len > MAX_LINES) {
      waylay_matrix_fail_too_large(error);
      waylay_error_at_line(number, error);
      return NULL;
    }
    text = whole.end + (*whole.end != '\0');
  }
  return g_steal_pointer(&lines);
}

/* What the rows below a line look like. */
typedef struct {
  GHashTable *symbols; /* the characters in them, but for the plain ones */
  gboolean apart;
  gboolean blanks;
  int width;
} Body;

static gboolean
is_filling(char character)
{
  return waylay_is_gap(character) || waylay_is_one_of(character, WAYLAY_QUOTES);
}

static gboolean
is_familiar(const Body *body, gunichar character)
{
  return waylay_is_plain_symbol(character) ||
         g_hash_table_contains(body->symbols, GUINT_TO_POINTER(character));
}

static gboolean
is_plain(const Body *body)
{
  return g_hash_table_size(body->symbols) == 0 && !body->blanks;
}

static void
learn_symbols(Body *body, WaylaySlice text)
{
  WaylayRowWalk walk = waylay_row_walk(text, body->apart);

  for (WaylaySlice cell; waylay_row_walk_next(&walk, &cell);) {
    const gunichar first = g_utf8_get_char(cell.start);

    if (!waylay_is_plain_symbol(first) && !is_filling(*cell.start) && first != WAYLAY_BAD_BYTE)
      g_hash_table_add(body->symbols, GUINT_TO_POINTER(first));
  }
}

/* Whether over two thirds of @text, separators aside, is symbols of the map. */
static gboolean
is_mostly_familiar(const Body *body, WaylaySlice text)
{
  gsize n_familiar = 0;
  gsize n_others = 0;

  for (const char *at = text.start; at < text.end; at = g_utf8_next_char(at)) {
    if (is_familiar(body, g_utf8_get_char(at)))
      n_familiar++;
    else if (!is_filling(*at))
      n_others++;
  }
  return n_familiar > 2 * n_others;
}

static gboolean
is_likely_cell(const Body *body, WaylaySlice cell)
{
  const gunichar first = g_utf8_get_char(cell.start);
  double value = -1;

  if (waylay_slice_is_character(cell))
    return is_familiar(body, first) ||
           (!is_plain(body) && waylay_role_is_ground(waylay_usual_role(first)));
  return waylay_slice_to_number(cell, &value) &&
         (!is_plain(body) || (!g_ascii_isdigit(cell.start[1]) && value == first - '0'));
}

static int
count_likely_cells(const Body *body, WaylaySlice text)
{
  WaylayRowWalk walk = waylay_row_walk(text, body->apart);
  int count = 0;

  for (WaylaySlice cell; waylay_row_walk_next(&walk, &cell);)
    count += is_likely_cell(body, cell);
  return count;
}

/* Unlike a title, "XXXX" or "-1,-1" has no letter that differs from its first character. */
static gboolean
has_words(WaylaySlice text)
{
  const gunichar first = g_utf8_get_char(text.start + strspn(text.start, PADDING));
  gboolean has_letter = FALSE;
  gboolean varies = FALSE;

  for (const char *at = text.start; at < text.end; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);

    has_letter |= is_letter(character);
    varies |= character == WAYLAY_BAD_BYTE || (g_unichar_isalnum(character) && character != first);
  }
  return has_letter && varies;
}

/* As in "map = [0,1,0,", where the first row shares a line with its name. */
static gboolean
assigns_row(const Body *body, WaylaySlice text)
{
  const char *sign = memchr(text.start, '=', (gsize)waylay_slice_length(text));

  if (sign == NULL)
    return FALSE;
  text.start = MIN(sign + 1 + strspn(sign + 1, PADDING), text.end);
  return body->width > 1 && count_likely_cells(body, text) == body->width;
}

/* A line of one character that rules off a title. As wide as the map, it may be a row instead. */
static gboolean
is_ruler(const Body *body, WaylaySlice text, gboolean under_title)
{
  const WaylaySlice line = waylay_slice_trim(text);
  const char mark[] = {*line.start, '\0'};

  if (!waylay_is_one_of(*mark, RULERS) || line.start + strspn(line.start, mark) < line.end)
    return FALSE;
  if (waylay_row_count_cells(text, body->apart) == body->width)
    return under_title && !is_familiar(body, (gunichar)*mark);
  return !(body->blanks && is_familiar(body, (gunichar)*mark));
}

/* As in "S#E", where the letters outnumber the rest but spell nothing. */
static gboolean
has_only_lone_letters(WaylaySlice text)
{
  gboolean after_letter = FALSE;

  text = waylay_slice_trim(text);
  for (const char *at = text.start; at < text.end; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);

    if (is_letter(character) && (after_letter || g_unichar_iswide(character)))
      return FALSE;
    after_letter = is_letter(character);
  }
  return TRUE;
}

static gboolean
is_spaced_label(WaylaySlice text)
{
  text = waylay_slice_trim(text);
  return has_words(text) && memchr(text.start, ' ', (gsize)waylay_slice_length(text)) != NULL;
}

static gboolean
could_be_row(const Body *body, WaylaySlice text, gboolean under_title)
{
  const int width = waylay_row_count_cells(text, body->apart);
  const int n_likely = count_likely_cells(body, text);

  if (is_ruler(body, text, under_title))
    return FALSE;
  /* As "# A" or "E 1", over a map that has neither letters nor spaces. */
  if (is_plain(body) && !body->apart && width == SHORT_ROW && is_spaced_label(text))
    return FALSE;
  if (body->blanks && is_prose(text) && !is_mostly_familiar(body, text))
    return width == body->width && 3 * n_likely > 2 * width;
  if (body->blanks)
    return TRUE;
  if (width == body->width && (2 * n_likely >= width || !has_words(text)))
    return TRUE;
  if (width == body->width && n_likely > 0 && has_only_lone_letters(text) &&
      (!is_plain(body) || (width <= SHORT_ROW && !is_prose(text))))
    return TRUE;
  /* Stray words among the cells, as in "about 1,0,1". Two numbers are still a title's. */
  if (body->apart && n_likely > 2 && 2 * n_likely > body->width)
    return TRUE;
  return is_mostly_familiar(body, text) || assigns_row(body, text);
}

/* As "S ##" over "  #E", where the spaces of the row below only looked like indentation. */
static gboolean
squares_with(const Body *body, WaylaySlice text, WaylaySlice below)
{
  return !is_plain(body) && !body->apart && *below.start == ' ' && !is_prose(text) &&
         has_only_lone_letters(text) &&
         g_utf8_strlen(text.start, waylay_slice_length(text)) ==
             g_utf8_strlen(below.start, waylay_slice_length(below)) &&
         !is_ruler(body, text, FALSE) &&
         memchr(text.start, ' ', (gsize)waylay_slice_length(text)) != NULL;
}

/* The last line is taken for a row, and each row tells more of what a row above it may hold. */
guint
waylay_lines_count_titles(const GArray *lines, gboolean *plain)
{
  const WaylayLine *all = (const WaylayLine *)lines->data;
  const guint last = lines->len - 1;
  g_autoptr(GHashTable) symbols = g_hash_table_new(NULL, NULL);
  Body body = {.symbols = symbols};
  guint first = last;

  for (guint i = last;; i--) {
    const gboolean sampled = last - i < SAMPLED_LINES;

    if (i >= MAX_TITLE_LINES || i == last || could_be_row(&body, all[i].text, i > 0) ||
        (first == i + 1 && squares_with(&body, all[i].text, all[first].text))) {
      first = i;
      if (sampled) {
        const WaylaySpacing spacing = waylay_rows_find_spacing(&all[i], MIN(lines->len - i, 3));

        body.blanks |= spacing == WAYLAY_SPACING_BLANKS;
        body.apart = spacing == WAYLAY_SPACING_APART && !body.blanks;
        body.width = waylay_row_count_cells(all[i].text, body.apart);
      }
      if (sampled || i < MAX_TITLE_LINES)
        learn_symbols(&body, all[i].text);
    }
    if (i == 0)
      break;
  }
  *plain = is_plain(&body);
  return first;
}
