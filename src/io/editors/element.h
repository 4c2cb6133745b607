/* A Tiled file as a tree of elements, in the vocabulary of TMX whichever syntax it was saved in. */
#pragma once

#include <glib.h>

typedef struct WaylayElement WaylayElement;

struct WaylayElement {
  char *name;
  int line;              /* 0 if it is not known */
  GPtrArray *attributes; /* names and values in turn */
  GString *text;         /* NULL if it has none */
  WaylayElement *parent;
  WaylayElement *first_child;
  WaylayElement *last_child;
  WaylayElement *next;
};

/* It becomes the last child of @parent, which may be NULL. Only a root is freed. */
WaylayElement *waylay_element_new(WaylayElement *parent, const char *name);
void waylay_element_free(WaylayElement *element);

/* Takes @value. */
void waylay_element_take(WaylayElement *element, const char *name, char *value);
void waylay_element_append_text(WaylayElement *element, const char *text, gssize length);

static inline gboolean
waylay_element_is(const WaylayElement *element, const char *name)
{
  return g_str_equal(element->name, name);
}

/* The rest take a NULL @element as one that is empty. */

/* The first one called @name, or NULL. */
const WaylayElement *waylay_element_get_child(const WaylayElement *element, const char *name);

/* An attribute that is absent or empty gives @fallback. */
const char *waylay_element_get(const WaylayElement *element, const char *name,
                               const char *fallback);
gboolean waylay_element_get_flag(const WaylayElement *element, const char *name, gboolean fallback);

/* Tiled has spelt this both "type" and "class". NULL if there is none. */
const char *waylay_element_get_class(const WaylayElement *element);

/* These leave @value alone if the attribute is absent. */
gboolean waylay_element_read_real(const WaylayElement *element, const char *name, double *value,
                                  GError **error);
gboolean waylay_element_read_int(const WaylayElement *element, const char *name, int min,
                                 int *value, GError **error);
gboolean waylay_element_read_gid(const WaylayElement *element, const char *name, guint32 *value,
                                 GError **error);

/* Puts the line of @element, if it is known, before the message of @error. Returns FALSE. */
gboolean waylay_error_at_element(const WaylayElement *element, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayElement, waylay_element_free)
