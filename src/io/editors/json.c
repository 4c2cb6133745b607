#include "io/editors/json.h"

#include "core/error.h"
#include "io/editors/bounds.h"
#include "io/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define SPACES " \t\n"
#define NUMERALS "0123456789+-.eE"

/* One pass before json-glib's, which recurses without a limit and aborts on half of a surrogate
 * pair. The text only ever gets shorter, and keeps its lines. */
typedef struct {
  const char *from;
  char *to;
  int line;
  guint depth;
  guint n_values;
} Screen;

static gboolean
fail_broken(GError **error)
{
  return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the JSON is broken"));
}

static gboolean
fail_cut_short(GError **error)
{
  return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the JSON is cut short"));
}

static void
copy(Screen *screen, gsize length)
{
  memmove(screen->to, screen->from, length);
  screen->to += length;
  screen->from += length;
}

/* The code unit of a "\uXXXX" at @text, or -1. */
static int
read_unit(const char *text)
{
  int unit = 0;

  if (text[0] != '\\' || text[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit(text[i]))
      return -1;
    unit = unit * 16 + g_ascii_xdigit_value(text[i]);
  }
  return unit;
}

/* 0 if the escape at @text is not sound. */
static gsize
measure_escape(const char *text)
{
  const int unit = read_unit(text);

  if (unit < 0)
    return text[1] != '\0' && strchr("\"\\/bfnrt", text[1]) != NULL ? 2 : 0;
  if (unit >> 10 == 0xD800 >> 10)
    return read_unit(text + 6) >> 10 == 0xDC00 >> 10 ? 12 : 0;
  return unit >> 10 == 0xDC00 >> 10 ? 0 : 6;
}

static gboolean
screen_string(Screen *screen, GError **error)
{
  gsize length = 1;

  while (length > 0) {
    copy(screen, length + strcspn(screen->from + length, "\"\\\n"));
    length = *screen->from == '\\' ? measure_escape(screen->from) : 0;
  }
  if (*screen->from != '"')
    return *screen->from == '\0' ? fail_cut_short(error) : fail_broken(error);
  copy(screen, 1);
  return TRUE;
}

/* The end of the array at @text, if it holds only numbers with commas between them; or NULL. */
static const char *
find_end_of_numbers(const char *text)
{
  do {
    const char *start;

    for (text++; g_ascii_isspace(*text);)
      text++;
    for (start = text; g_ascii_isdigit(*text) || (*text != '\0' && strchr(NUMERALS, *text));)
      text++;
    if (text == start)
      return NULL;
    while (g_ascii_isspace(*text))
      text++;
  } while (*text == ',');
  return *text == ']' ? text : NULL;
}

static void
quote_numbers(Screen *screen, const char *end)
{
  int n_lines = 0;

  *screen->to++ = '"';
  for (screen->from++; screen->from < end; screen->from++) {
    n_lines += *screen->from == '\n';
    if (!g_ascii_isspace(*screen->from))
      *screen->to++ = *screen->from;
  }
  screen->from++;
  *screen->to++ = '"';
  memset(screen->to, '\n', (gsize)n_lines);
  screen->to += n_lines;
  screen->line += n_lines;
}

static gboolean
screen_token(Screen *screen, GError **error)
{
  const char first = *screen->from;
  const char *end = first == '[' ? find_end_of_numbers(screen->from) : NULL;

  if (first == '"')
    return screen_string(screen, error);
  if (end != NULL) {
    quote_numbers(screen, end);
    return TRUE;
  }
  if (first == '[' || first == '{')
    screen->depth++;
  else if (first == ']' || first == '}')
    screen->depth--;
  else if (!g_ascii_isalnum(first) && strchr(",:" NUMERALS SPACES, first) == NULL)
    return fail_broken(error);
  screen->line += first == '\n';
  screen->n_values += first == ',' || first == '[' || first == '{';
  *screen->to++ = *screen->from++;

  if (screen->depth > WAYLAY_MAX_NESTING)
    return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                       _("groups or other parts are nested more than %d deep"), WAYLAY_MAX_NESTING);
  if (screen->n_values > WAYLAY_MAX_JSON_VALUES)
    return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE, _("the file has more than %d parts"),
                       WAYLAY_MAX_JSON_VALUES);
  return TRUE;
}

static gboolean
screen_object(Screen *screen, GError **error)
{
  gboolean closed = FALSE;

  while (*screen->from != '\0') {
    const gboolean is_space = g_ascii_isspace(*screen->from);

    if (screen->depth == 0 && !is_space && (closed || *screen->from != '{'))
      return closed ? fail_broken(error)
                    : waylay_fail(error, WAYLAY_ERROR_INVALID, _("this is not a JSON object"));
    if (!screen_token(screen, error))
      return FALSE;
    closed |= !is_space && screen->depth == 0;
  }
  *screen->to = '\0';
  return closed || fail_cut_short(error);
}

static void
note_line(JsonParser *parser, gpointer cause G_GNUC_UNUSED, gpointer line)
{
  *(int *)line = (int)json_parser_get_current_line(parser);
}

JsonObject *
waylay_json_parse(char *data, gsize size, GError **error)
{
  g_autoptr(JsonParser) parser = json_parser_new();
  Screen screen = {.from = data, .to = data, .line = 1};

  if (!waylay_text_tidy(data, size, error))
    return NULL;
  g_signal_connect(parser, "error", G_CALLBACK(note_line), &screen.line);
  if (screen_object(&screen, error)) {
    if (json_parser_load_from_data(parser, data, screen.to - data, NULL))
      return json_node_dup_object(json_parser_get_root(parser));
    fail_broken(error);
  }
  waylay_text_blame(screen.line, error);
  return NULL;
}

JsonNode *
waylay_json_get(JsonObject *object, const char *name)
{
  JsonNode *node = object != NULL ? json_object_get_member(object, name) : NULL;

  return node != NULL && !JSON_NODE_HOLDS_NULL(node) ? node : NULL;
}

static gboolean
holds(JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type(node) == type;
}

JsonObject *
waylay_json_get_object(JsonObject *object, const char *name)
{
  JsonNode *node = waylay_json_get(object, name);

  return holds(node, JSON_TYPE_OBJECT) ? json_node_get_object(node) : NULL;
}

const char *
waylay_json_get_text(JsonObject *object, const char *name, const char *fallback)
{
  JsonNode *node = waylay_json_get(object, name);

  return holds(node, G_TYPE_STRING) ? json_node_get_string(node) : fallback;
}

gboolean
waylay_json_get_flag(JsonObject *object, const char *name, gboolean fallback)
{
  JsonNode *node = waylay_json_get(object, name);

  return holds(node, G_TYPE_BOOLEAN) ? json_node_get_boolean(node) : fallback;
}

static double
confine(double number)
{
  return CLAMP(number, -WAYLAY_MAX_COORDINATE, WAYLAY_MAX_COORDINATE);
}

double
waylay_json_get_number(JsonObject *object, const char *name, double fallback)
{
  JsonNode *node = waylay_json_get(object, name);

  return holds(node, G_TYPE_INT64) || holds(node, G_TYPE_DOUBLE)
             ? confine(json_node_get_double(node))
             : fallback;
}

gboolean
waylay_json_get_numbers(JsonObject *object, const char *name, guint count, double *numbers)
{
  const char *text = waylay_json_get_text(object, name, "");

  for (guint i = 0; i < count; i++) {
    char *end = NULL;

    if (strspn(text, NUMERALS) == 0)
      return FALSE;
    numbers[i] = confine(g_ascii_strtod(text, &end));
    if (isnan(numbers[i]) || (*end != ',' && *end != '\0')) {
      numbers[i] = 0;
      return FALSE;
    }
    text = end + (*end == ',');
  }
  return TRUE;
}

char *
waylay_json_dup_numbers(JsonObject *object, const char *name)
{
  JsonNode *node = waylay_json_get(object, name);
  g_autofree char *text = holds(node, JSON_TYPE_ARRAY) ? json_to_string(node, FALSE) : NULL;

  return text != NULL ? g_strndup(text + 1, strlen(text) - strlen("[]"))
                      : g_strdup(waylay_json_get_text(object, name, ""));
}

GPtrArray *
waylay_json_list(JsonObject *object, const char *name)
{
  JsonNode *node = waylay_json_get(object, name);
  JsonArray *array = holds(node, JSON_TYPE_ARRAY) ? json_node_get_array(node) : NULL;
  GPtrArray *objects = g_ptr_array_new();

  for (guint i = 0; array != NULL && i < json_array_get_length(array); i++)
    if (JSON_NODE_HOLDS_OBJECT(json_array_get_element(array, i)))
      g_ptr_array_add(objects, json_array_get_object_element(array, i));
  return objects;
}

char *
waylay_json_format(JsonNode *node)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (holds(node, G_TYPE_STRING))
    return g_strdup(json_node_get_string(node));
  if (holds(node, G_TYPE_BOOLEAN))
    return g_strdup(json_node_get_boolean(node) ? "true" : "false");
  if (holds(node, G_TYPE_INT64) || holds(node, G_TYPE_DOUBLE))
    return g_strdup(g_ascii_formatd(buffer, sizeof buffer, "%.15g", json_node_get_double(node)));
  return NULL;
}
