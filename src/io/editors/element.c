#include "io/editors/element.h"

#include "core/error.h"
#include "io/editors/bounds.h"
#include "io/text.h"

#include <glib/gi18n.h>
#include <math.h>

WaylayElement *
waylay_element_new(WaylayElement *parent, const char *name)
{
  WaylayElement *element = g_new0(WaylayElement, 1);

  element->name = g_strdup(name);
  element->attributes = g_ptr_array_new_with_free_func(g_free);
  element->parent = parent;
  if (parent != NULL) {
    *(parent->last_child != NULL ? &parent->last_child->next : &parent->first_child) = element;
    parent->last_child = element;
  }
  return element;
}

void
waylay_element_free(WaylayElement *element)
{
  while (element != NULL) {
    WaylayElement *next = element->next;

    /* Its children take its place in the list, so that no recursion is needed. */
    if (element->first_child != NULL) {
      element->last_child->next = next;
      next = element->first_child;
    }
    if (element->text != NULL)
      g_string_free(element->text, TRUE);
    g_ptr_array_unref(element->attributes);
    g_free(element->name);
    g_free(element);
    element = next;
  }
}

void
waylay_element_take(WaylayElement *element, const char *name, char *value)
{
  g_ptr_array_add(element->attributes, g_strdup(name));
  g_ptr_array_add(element->attributes, value);
}

void
waylay_element_append_text(WaylayElement *element, const char *text, gssize length)
{
  if (element->text == NULL)
    element->text = g_string_new(NULL);
  g_string_append_len(element->text, text, length);
}

const WaylayElement *
waylay_element_get_child(const WaylayElement *element, const char *name)
{
  if (element == NULL)
    return NULL;
  for (const WaylayElement *child = element->first_child; child != NULL; child = child->next)
    if (waylay_element_is(child, name))
      return child;
  return NULL;
}

const char *
waylay_element_get(const WaylayElement *element, const char *name, const char *fallback)
{
  for (guint i = 0; element != NULL && i < element->attributes->len; i += 2) {
    const char *value = element->attributes->pdata[i + 1];

    if (g_str_equal(element->attributes->pdata[i], name))
      return *value != '\0' ? value : fallback;
  }
  return fallback;
}

gboolean
waylay_element_get_flag(const WaylayElement *element, const char *name, gboolean fallback)
{
  const char *text = waylay_element_get(element, name, NULL);

  return text != NULL ? !g_str_equal(text, "0") && !g_str_equal(text, "false") : fallback;
}

const char *
waylay_element_get_class(const WaylayElement *element)
{
  return waylay_element_get(element, "class", waylay_element_get(element, "type", NULL));
}

static gboolean
read_number(const WaylayElement *element, const char *name, double min, double max, gboolean whole,
            double *value, GError **error)
{
  const char *text = waylay_element_get(element, name, NULL);
  g_autofree char *excerpt = NULL;
  char *end = NULL;
  double number;

  if (text == NULL)
    return TRUE;
  number = g_ascii_strtod(text, &end);
  if (end != text && end[strspn(end, " ")] == '\0' && number >= min && number <= max &&
      (!whole || number == floor(number))) {
    *value = number;
    return TRUE;
  }
  excerpt = waylay_text_excerpt(text, -1);
  waylay_fail(error, WAYLAY_ERROR_INVALID,
              whole ? _("%s is “%s”, not a whole number from %.0f to %.0f")
                    : _("%s is “%s”, not a number from %.0f to %.0f"),
              name, excerpt, min, max);
  return waylay_error_at_element(element, error);
}

gboolean
waylay_element_read_real(const WaylayElement *element, const char *name, double *value,
                         GError **error)
{
  return read_number(element, name, -WAYLAY_MAX_COORDINATE, WAYLAY_MAX_COORDINATE, FALSE, value,
                     error);
}

gboolean
waylay_element_read_int(const WaylayElement *element, const char *name, int min, int *value,
                        GError **error)
{
  double number = *value;

  if (!read_number(element, name, min, G_MAXINT, TRUE, &number, error))
    return FALSE;
  *value = (int)number;
  return TRUE;
}

gboolean
waylay_element_read_gid(const WaylayElement *element, const char *name, guint32 *value,
                        GError **error)
{
  double number = *value;

  if (!read_number(element, name, 0, G_MAXUINT32, TRUE, &number, error))
    return FALSE;
  *value = (guint32)number;
  return TRUE;
}

gboolean
waylay_error_at_element(const WaylayElement *element, GError **error)
{
  return element != NULL && element->line > 0 && waylay_error_at_line(element->line, error);
}
