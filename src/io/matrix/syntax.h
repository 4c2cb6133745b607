/* What the ways of writing a matrix share: slices of text, separators, quotes and comments. */
#pragma once

#include <glib.h>

#define WAYLAY_OPENERS "[{("
#define WAYLAY_CLOSERS "]})"
#define WAYLAY_QUOTES "\"'"

/* Stands in for each byte that was not UTF-8. It may be part of a word, but never a cell. */
#define WAYLAY_BAD_BYTE '\x7f'

/* The text from @start up to, but not including, @end. */
typedef struct {
  const char *start;
  const char *end;
} WaylaySlice;

/* The text of one row. */
typedef struct {
  WaylaySlice text;
  int number; /* of the line that it starts on */
} WaylayLine;

static inline gboolean
waylay_is_one_of(char character, const char *set)
{
  return character != '\0' && strchr(set, character) != NULL;
}

/* A quote closes itself. */
static inline char
waylay_closer_of(char opener)
{
  for (int i = 0; WAYLAY_OPENERS[i] != '\0'; i++)
    if (WAYLAY_OPENERS[i] == opener)
      return WAYLAY_CLOSERS[i];
  return opener;
}

static inline gboolean
waylay_is_gap(char character)
{
  return character == ',' || character == ';' || g_ascii_isspace(character);
}

/* The symbols that Waylay writes itself, and that no title is made of. */
static inline gboolean
waylay_is_plain_symbol(gunichar character)
{
  return character == '#' || character == '.' || (character >= '0' && character <= '9');
}

static inline gssize
waylay_slice_length(WaylaySlice text)
{
  return text.end - text.start;
}

/* Without the separators at either end. */
WaylaySlice waylay_slice_trim(WaylaySlice text);

/* Without its quotes, if it is one string. */
WaylaySlice waylay_slice_unquote(WaylaySlice text);

/* Cuts the next field off @text, which starts with one, and returns it without quotes. */
WaylaySlice waylay_slice_take_field(WaylaySlice *text);

/* Whether @field is a number. @value may be NULL. */
gboolean waylay_slice_to_number(WaylaySlice field, double *value);

static inline gboolean
waylay_slice_is_character(WaylaySlice field)
{
  return field.start < field.end && g_utf8_next_char(field.start) == field.end;
}

/* Whether a comment starts at @text. "#" and "-" are also cells, so a word must follow them. */
gboolean waylay_starts_comment(const char *text);

/* The length, with both quotes, of the one-line string that starts at @text, or 0. */
gsize waylay_string_length(const char *text);

/* The length of the comment that starts at @text in a program, or 0. In a row, "#" may be a wall.
 */
gsize waylay_comment_length(const char *text, gboolean in_row);

/* The length of the run of comments and characters of @set that starts at @text. */
gsize waylay_filler_length(const char *text, const char *set, gboolean in_row);

/* Whether a string and a colon start at @text. */
gboolean waylay_starts_object_key(const char *text);

/* How many lines end in @text. */
int waylay_slice_count_lines(WaylaySlice text);
