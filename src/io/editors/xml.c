/* libxml2 is driven through SAX with no handler that could resolve anything, so there is no way
 * for a file to have another one opened. */
#include "io/editors/xml.h"

#include "core/error.h"
#include "io/editors/bounds.h"
#include "io/text.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError *Complaint;
#else
typedef xmlError *Complaint;
#endif

/* The parts of an attribute, as SAX lists them. */
enum {
  ATTRIBUTE_NAME,
  ATTRIBUTE_VALUE = 3,
  ATTRIBUTE_END,
  N_ATTRIBUTE_PARTS
};

typedef struct {
  const char *rest;
  gsize n_left;
  xmlParserCtxt *context;
  WaylayElement *root;
  WaylayElement *open;
  guint depth;
  guint folded_depth; /* that of the <tile> being turned into text; or 0 */
  guint n_elements;
  GError *error;
} Parser;

static int
feed(void *data, char *buffer, int room)
{
  Parser *parser = data;
  const gsize length = parser->error == NULL ? MIN((gsize)room, parser->n_left) : 0;

  memcpy(buffer, parser->rest, length);
  parser->rest += length;
  parser->n_left -= length;
  return (int)length;
}

/* Takes @message. */
static void
refuse(Parser *parser, WaylayError code, char *message)
{
  if (parser->error == NULL) {
    waylay_fail(&parser->error, code, "%s", message);
    waylay_error_at_line(xmlSAX2GetLineNumber(parser->context), &parser->error);
  }
  g_free(message);
}

static void
on_error(void *data, Complaint complaint)
{
  g_autofree char *cause = NULL;

  if (complaint->level != XML_ERR_FATAL)
    return;
  cause =
      g_utf8_make_valid(complaint->message, (gssize)MIN(strcspn(complaint->message, "\n"), 200));
  refuse(data, WAYLAY_ERROR_INVALID, g_strdup_printf(_("the XML is broken: %s"), cause));
}

static void
refuse_declaration(Parser *parser)
{
  refuse(parser, WAYLAY_ERROR_UNSUPPORTED,
         g_strdup(_("the file declares XML entities or defaults, which are never loaded")));
  xmlStopParser(parser->context);
}

static void
on_entity(void *data, const xmlChar *name G_GNUC_UNUSED, int type G_GNUC_UNUSED,
          const xmlChar *public_id G_GNUC_UNUSED, const xmlChar *system_id G_GNUC_UNUSED,
          xmlChar *content G_GNUC_UNUSED)
{
  refuse_declaration(data);
}

static void
on_default(void *data, const xmlChar *element G_GNUC_UNUSED, const xmlChar *name G_GNUC_UNUSED,
           int type G_GNUC_UNUSED, int presence G_GNUC_UNUSED, const xmlChar *value G_GNUC_UNUSED,
           xmlEnumeration *choices)
{
  xmlFreeEnumeration(choices);
  refuse_declaration(data);
}

static char *
dup_value(const xmlChar **attribute)
{
  GString *value = g_string_new_len((const char *)attribute[ATTRIBUTE_VALUE],
                                    attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_VALUE]);
  g_auto(GStrv) parts = NULL;

  if (strchr(value->str, '&') == NULL)
    return g_string_free(value, FALSE);
  /* A parser that substitutes no entities leaves each ampersand in this form. */
  parts = g_strsplit(value->str, "&#38;", -1);
  g_string_free(value, TRUE);
  return g_strjoinv("&", parts);
}

/* A layer has millions of these, which as elements would take gigabytes. */
static void
fold_tile(Parser *parser, int n_attributes, const xmlChar **attribute)
{
  const char *gid = "0";
  gssize length = 1;

  for (int i = 0; i < n_attributes; i++, attribute += N_ATTRIBUTE_PARTS) {
    if (g_str_equal(attribute[ATTRIBUTE_NAME], "gid")) {
      gid = (const char *)attribute[ATTRIBUTE_VALUE];
      length = attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_VALUE];
    }
  }
  waylay_element_append_text(parser->open, gid, length);
  waylay_element_append_text(parser->open, ",", 1);
  parser->folded_depth = parser->depth;
}

static gboolean
holds_tiles(const WaylayElement *element)
{
  return element != NULL &&
         (waylay_element_is(element, "data") || waylay_element_is(element, "chunk"));
}

static void
on_start(void *data, const xmlChar *name, const xmlChar *prefix G_GNUC_UNUSED,
         const xmlChar *uri G_GNUC_UNUSED, int n_namespaces G_GNUC_UNUSED,
         const xmlChar **namespaces G_GNUC_UNUSED, int n_attributes, int n_defaulted G_GNUC_UNUSED,
         const xmlChar **attribute)
{
  Parser *parser = data;

  if (++parser->depth > WAYLAY_MAX_NESTING)
    refuse(parser, WAYLAY_ERROR_TOO_LARGE,
           g_strdup_printf(_("groups or other parts are nested more than %d deep"),
                           WAYLAY_MAX_NESTING));
  if (parser->n_elements == WAYLAY_MAX_ELEMENTS)
    refuse(parser, WAYLAY_ERROR_TOO_LARGE,
           g_strdup_printf(_("the file has more than %d parts"), WAYLAY_MAX_ELEMENTS));
  if (parser->error != NULL || parser->folded_depth > 0)
    return;
  if (holds_tiles(parser->open) && g_str_equal(name, "tile")) {
    fold_tile(parser, n_attributes, attribute);
    return;
  }
  parser->n_elements++;
  parser->open = waylay_element_new(parser->open, (const char *)name);
  parser->open->line = xmlSAX2GetLineNumber(parser->context);
  if (parser->root == NULL)
    parser->root = parser->open;
  for (int i = 0; i < n_attributes; i++, attribute += N_ATTRIBUTE_PARTS)
    waylay_element_take(parser->open, (const char *)attribute[ATTRIBUTE_NAME],
                        dup_value(attribute));
}

static void
on_end(void *data, const xmlChar *name G_GNUC_UNUSED, const xmlChar *prefix G_GNUC_UNUSED,
       const xmlChar *uri G_GNUC_UNUSED)
{
  Parser *parser = data;

  if (parser->folded_depth == 0 && parser->error == NULL)
    parser->open = parser->open->parent;
  if (parser->folded_depth == parser->depth--)
    parser->folded_depth = 0;
}

static void
on_text(void *data, const xmlChar *text, int length)
{
  Parser *parser = data;

  if (parser->open != NULL && parser->folded_depth == 0 &&
      (holds_tiles(parser->open) || waylay_element_is(parser->open, "property")))
    waylay_element_append_text(parser->open, (const char *)text, length);
}

static gpointer
start_library(gpointer data G_GNUC_UNUSED)
{
  xmlInitParser();
  return NULL;
}

WaylayElement *
waylay_xml_parse(const char *data, gsize size, GError **error)
{
  static GOnce started = G_ONCE_INIT;
  xmlSAXHandler handler = {
      .initialized = XML_SAX2_MAGIC,
      .startElementNs = on_start,
      .endElementNs = on_end,
      .characters = on_text,
      .ignorableWhitespace = on_text,
      .entityDecl = on_entity,
      .attributeDecl = on_default,
      .serror = on_error,
  };
  Parser parser = {.rest = data, .n_left = size};

  g_once(&started, start_library, NULL);
  parser.context =
      xmlCreateIOParserCtxt(&handler, &parser, feed, NULL, &parser, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions(parser.context, XML_PARSE_NONET);
  /* Errors of encoding go to this thread's handler, and otherwise to standard error. */
  xmlSetStructuredErrorFunc(&parser, on_error);
  if (xmlParseDocument(parser.context) != 0 || parser.root == NULL)
    refuse(&parser, WAYLAY_ERROR_INVALID, g_strdup(_("the XML is broken")));
  xmlSetStructuredErrorFunc(NULL, NULL);
  xmlFreeDoc(parser.context->myDoc);
  xmlFreeParserCtxt(parser.context);

  if (parser.error == NULL)
    return parser.root;
  g_propagate_error(error, parser.error);
  waylay_element_free(parser.root);
  return NULL;
}
