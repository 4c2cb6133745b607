#include "io/editors/json.h"

#include "core/error.h"
#include "io/editors/bounds.h"
#include "io/text.h"

#include <glib/gi18n.h>

static void
note_line(JsonParser *parser, gpointer cause G_GNUC_UNUSED, gpointer line)
{
  *(int *)line = (int)json_parser_get_current_line(parser);
}

/* @text has been screened, and starts on @first_line of its file. */
static JsonNode *
parse_screened(const char *text, int first_line, GError **error)
{
  g_autoptr(JsonParser) parser = json_parser_new();
  int line = 1;

  g_signal_connect(parser, "error", G_CALLBACK(note_line), &line);
  if (json_parser_load_from_data(parser, text, -1, NULL))
    return json_parser_steal_root(parser);
  waylay_fail(error, WAYLAY_ERROR_INVALID, _("the JSON is broken"));
  waylay_error_at_line(first_line + line - 1, error);
  return NULL;
}

JsonObject *
waylay_json_parse_but(char *data, gsize size, const char *member, GArray *postponed, GError **error)
{
  g_autoptr(JsonNode) root = NULL;

  if (waylay_text_tidy(data, size, error) && waylay_json_screen(data, member, postponed, error))
    root = parse_screened(data, 1, error);
  return root != NULL ? json_node_dup_object(root) : NULL;
}

JsonObject *
waylay_json_parse(char *data, gsize size, GError **error)
{
  return waylay_json_parse_but(data, size, NULL, NULL, error);
}

gboolean
waylay_json_complete(JsonObject *object, const char *member, const GArray *postponed,
                     GError **error)
{
  const double position = waylay_json_get_number(object, member, -1);
  const WaylayJsonPart *part;
  JsonNode *node;

  if (position < 0 || position >= postponed->len)
    return TRUE;
  part = &g_array_index(postponed, WaylayJsonPart, (guint)position);
  node = parse_screened(part->text, part->line, error);
  if (node != NULL)
    json_object_set_member(object, member, node);
  return node != NULL;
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

    if (!g_ascii_isdigit(text[*text == '-']))
      return FALSE;
    numbers[i] = confine(g_ascii_strtod(text, &end));
    if (*end != ',' && *end != '\0')
      return FALSE;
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
