/* What the text formats share: tidying, walking line by line, and messages that point at a line.
 * Readers cut up their text in place, so that a large map is never held twice. */
#pragma once

#include "core/grid.h"

/* What a matrix has for each kind of ground: cover is floor in both, and water is wall in digits.
 */
#define WAYLAY_SYMBOLS "#.23456789.~"
#define WAYLAY_DIGITS "102345678901"

/* Checks that the @length bytes of @text, which end in a nul, are UTF-8. Drops a byte order mark
 * and makes every line end a "\n". */
gboolean waylay_text_tidy(char *text, gsize length, GError **error);

/* Sets @error to say that the text is not UTF-8, and returns FALSE. */
gboolean waylay_text_fail_encoding(GError **error);

/* Text from a file, cut short and made printable for a message. @length may be -1. */
char *waylay_text_excerpt(const char *text, gssize length);

/* The same for a name that the user may have to type, which is cut only if it is absurdly long. */
char *waylay_text_make_printable(const char *text);

/* Puts the number of a line before the message of @error, and returns FALSE. */
gboolean waylay_error_at_line(int line, GError **error);

/* waylay_parse_int() on an excerpt, so that a huge value makes no huge message. */
gboolean waylay_text_parse_int(const char *text, int min, int max, int *value, GError **error);

/* Cuts the next word off *@text, or returns NULL at its end. */
char *waylay_text_next_word(char **text);

typedef struct {
  char *rest;
  int number; /* of the line last returned, from 1 */
} WaylayTextLines;

static inline WaylayTextLines
waylay_text_lines_of(char *text)
{
  return (WaylayTextLines){.rest = text};
}

/* Cuts off the next line that is not blank, without its trailing spaces; NULL at the end. */
char *waylay_text_lines_next(WaylayTextLines *lines);

/* What the symbols stand for, to follow a complaint about one. */
const char *waylay_symbol_legend(void);

/* Appends row @y in @alphabet, with @separator between the cells. */
void waylay_text_append_row(GString *text, const WaylayGrid *grid, int y, const char *alphabet,
                            const char *separator);
