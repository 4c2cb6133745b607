#include "io/matrix/block.h"

#include "io/matrix/conventions.h"

#define LEAST_LINES 3
#define DELIMITERS "[]{}\"'`"

/* Whether over three quarters of @text, separators aside, is ground. */
static gboolean
is_mostly_ground(WaylaySlice text)
{
  gsize n_ground = 0;
  gsize n_others = 0;

  for (const char *at = text.start; at < text.end; at = g_utf8_next_char(at)) {
    if (waylay_starts_comment(at))
      at = g_utf8_prev_char(at + strcspn(at, "\n"));
    else if (waylay_role_is_ground(waylay_usual_role(g_utf8_get_char(at))) ||
             waylay_is_one_of(*at, "+|"))
      n_ground += *at != ' ';
    else
      n_others += !waylay_is_gap(*at);
  }
  return n_ground > 3 * n_others;
}

gboolean
waylay_block_find(const char *text, WaylaySlice *block)
{
  guint count = 0;

  for (const char *at = text; (at = strpbrk(at, DELIMITERS)) != NULL; at++) {
    const char *start = at + 1 + strspn(at + 1, " \t\\");
    WaylaySlice lines = {start, start};

    if (*start != '\n' || waylay_is_one_of(*at, WAYLAY_CLOSERS))
      continue;
    lines.end += strcspn(start, DELIMITERS);
    if (*lines.end == waylay_closer_of(*at) && waylay_slice_count_lines(lines) >= LEAST_LINES &&
        is_mostly_ground(lines)) {
      *block = lines;
      count++;
    }
  }
  return count == 1 && block->end[strspn(block->end, " \t\n,;)" DELIMITERS)] != '\0';
}

void
waylay_block_isolate(char *text, WaylaySlice block)
{
  const gssize start = block.start - text;

  text[block.end - text] = '\0';
  for (gssize i = 0; i < start; i++)
    if (text[i] != '\n')
      text[i] = ' ';
}
