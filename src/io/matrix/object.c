#include "io/matrix/object.h"

#include "core/error.h"
#include "io/matrix/syntax.h"

#include <glib/gi18n.h>

#define SPACES " \t\n"
#define MAX_DEPTH 8

static const char *const map_names[] = {"map",   "grid",  "maze", "level",
                                        "tiles", "cells", "data", NULL};

static char *
skip_filler(const char *text, const char *set)
{
  return (char *)text + waylay_filler_length(text, set, FALSE);
}

/* The brace that opens the object at @text, or NULL. */
static char *
find_object(const char *text)
{
  char *brace = skip_filler(text, SPACES);

  if (*brace == '[')
    brace = skip_filler(brace + 1, SPACES);
  return *brace == '{' && waylay_starts_object_key(skip_filler(brace + 1, SPACES)) ? brace : NULL;
}

gboolean
waylay_object_is_in(const char *text)
{
  return find_object(text) != NULL;
}

static char *
skip_string(char *text)
{
  const char quote = *text++;

  while (*text != '\0' && *text != '\n' && *text != quote)
    text += text[0] == '\\' && text[1] != '\0' ? 2 : 1;
  return text + (*text == quote);
}

/* The comma or bracket that ends the value at @text, or the end of the text. */
static char *
skip_value(char *text)
{
  gsize depth = 0;

  while (*(text += strcspn(text, depth > 0 ? "[]{}\"'/" : "[]{}\"'/,")) != '\0') {
    if (waylay_is_one_of(*text, WAYLAY_QUOTES))
      text = skip_string(text);
    else if (*text == '/')
      text += MAX(waylay_comment_length(text, FALSE), 1);
    else if (*text == '[' || *text == '{')
      depth++, text++;
    else if (depth == 0)
      break;
    else
      depth--, text++;
  }
  return text;
}

static gboolean
is_map_name(const char *key)
{
  g_autofree char *name = g_ascii_strdown(key + 1, (gssize)waylay_string_length(key) - 2);

  return g_strv_contains(map_names, name);
}

static gboolean
fail_no_map(GError **error)
{
  g_autofree char *names = g_strjoinv(", ", (GStrv)map_names);

  return waylay_fail(error, WAYLAY_ERROR_INVALID,
                     _("a JSON object must hold the map’s rows as its only member, or in exactly "
                       "one of: %s"),
                     names);
}

/* The value of the member that holds the map, in the object that opens at @brace. */
static char *
find_member(char *brace, GError **error)
{
  char *at = skip_filler(brace + 1, SPACES);
  char *last = NULL;
  char *named = NULL;
  guint n_members = 0;
  guint n_named = 0;

  for (; waylay_starts_object_key(at); n_members++) {
    last = skip_filler(strchr(at + waylay_string_length(at), ':') + 1, SPACES);
    if ((*last == '[' || *last == '{') && is_map_name(at)) {
      named = last;
      n_named++;
    }
    at = skip_filler(skip_value(last), SPACES ",");
  }
  if (*at != '}' || *skip_filler(at + 1, SPACES ",;]") != '\0') {
    waylay_fail(error, WAYLAY_ERROR_INVALID,
                *at != '}' ? _("the JSON object is damaged or cut short")
                           : _("more follows the JSON object: keep only the map in the file"));
    return NULL;
  }
  if (n_members != 1 && n_named != 1) {
    fail_no_map(error);
    return NULL;
  }
  last = n_members == 1 ? last : named;
  *skip_value(last) = '\0';
  return last;
}

char *
waylay_object_find_map(char *text, GError **error)
{
  for (int depth = 0; depth < MAX_DEPTH && find_object(text) != NULL; depth++) {
    text = find_member(find_object(text), error);
    if (text == NULL)
      return NULL;
  }
  if (*text == '[' && find_object(text) == NULL)
    return text;
  fail_no_map(error);
  return NULL;
}
