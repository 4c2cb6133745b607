#include "io/editors/fields.h"

#include "io/editors/meaning.h"
#include "io/editors/words.h"
#include "io/text.h"

#include <glib/gi18n.h>

char *
waylay_field_name(const WaylayProperty *property)
{
  return g_strconcat(property->holder == WAYLAY_HOLDER_SCENARIO ? WAYLAY_FIELD_PREFIX : "",
                     property->name, NULL);
}

char *
waylay_field_drop_zero_fraction(const char *value)
{
  char *text = waylay_text_excerpt(value, -1);
  char *point = strchr(text, '.');

  if (point != NULL && point[1 + strspn(point + 1, "0")] == '\0')
    *point = '\0';
  return text;
}

static void
free_field(gpointer field)
{
  g_ref_string_release(((WaylayFieldValue *)field)->value);
  g_free(field);
}

WaylayFields *
waylay_fields_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_field);
}

static gboolean
matters(const char *name)
{
  static const char *const others[] = {
      "pause",
      "locked",
      WAYLAY_FIELD_ROLE,
      WAYLAY_FIELD_NUMBER,
      WAYLAY_FIELD_FACING,
      WAYLAY_FIELD_DESCRIPTION,
      NULL,
  };
  const gboolean is_option = g_str_has_prefix(name, WAYLAY_FIELD_PREFIX);

  WAYLAY_FOR_EACH_PROPERTY (property)
    if (is_option == (property->holder == WAYLAY_HOLDER_SCENARIO) &&
        g_str_equal(property->name, is_option ? name + strlen(WAYLAY_FIELD_PREFIX) : name))
      return !g_str_equal(name, "kind"); /* games have kinds of their own; the role says ours */
  return g_strv_contains(others, name);
}

static void
put(WaylayFields *fields, const char *name, WaylayFieldValue field)
{
  g_hash_table_insert(fields, g_strdup(name), g_memdup2(&field, sizeof field));
}

void
waylay_fields_set(WaylayFields *fields, WaylayImport *import, const char *name,
                  WaylayValueType type, const char *value)
{
  g_autofree char *lower = g_strstrip(g_ascii_strdown(name, -1));
  g_autofree char *symbol = waylay_symbol_spell(WAYLAY_SYMBOL_PROPERTY, name);
  const gboolean is_alias = g_str_equal(lower, "lockedwith") || g_str_equal(lower, "locked_with");
  const char *key = is_alias ? "lock" : lower;

  if (!matters(key))
    key = waylay_words_read_heading(value) >= 0 ? WAYLAY_FIELD_DIRECTION : NULL;
  if (key == NULL || (is_alias && *value == '\0' && waylay_fields_find(fields, key) != NULL))
    return;
  if (waylay_import_get_given(import, symbol) == WAYLAY_ROLE_IGNORE)
    waylay_import_meet(import, symbol, 0, WAYLAY_ROLE_IGNORE);
  else
    put(fields, key, (WaylayFieldValue){type, g_ref_string_new(value)});
}

void
waylay_fields_update(WaylayFields *fields, WaylayFields *newer)
{
  GHashTableIter iter;
  gpointer name;
  gpointer value;

  g_hash_table_iter_init(&iter, newer);
  while (g_hash_table_iter_next(&iter, &name, &value)) {
    const WaylayFieldValue *field = value;

    put(fields, name, (WaylayFieldValue){field->type, g_ref_string_acquire(field->value)});
  }
}

const WaylayFieldValue *
waylay_fields_find(WaylayFields *fields, const char *name)
{
  const WaylayFieldValue *field = g_hash_table_lookup(fields, name);

  return field != NULL && *field->value != '\0' ? field : NULL;
}

const char *
waylay_fields_get(WaylayFields *fields, const char *name)
{
  const WaylayFieldValue *field = waylay_fields_find(fields, name);

  return field != NULL ? field->value : NULL;
}

/* The value as a scenario file would spell it. */
static char *
respell(const WaylayProperty *property, const char *value)
{
  const int heading = waylay_words_read_heading(value);

  if (!waylay_property_is_int(property))
    return g_strdup(value);
  if (property->type != WAYLAY_PROPERTY_CHOICE)
    return waylay_field_drop_zero_fraction(value);
  if (property->names == waylay_heading_names && heading >= 0)
    return g_strdup(waylay_heading_names[heading]);
  if (property->names == waylay_diagonal_names && g_ascii_strcasecmp(value, "true") == 0)
    return g_strdup(waylay_diagonal_names[WAYLAY_DIAGONAL_NO_CORNERS]);
  if (property->names == waylay_diagonal_names && !waylay_words_affirm(value))
    return g_strdup(waylay_diagonal_names[WAYLAY_DIAGONAL_NEVER]);
  return g_strdelimit(waylay_text_excerpt(value, -1), "_", '-'); /* an LDtk enum has no hyphens */
}

gboolean
waylay_fields_apply(WaylayFields *fields, const char *name, const WaylayProperty *property,
                    gpointer record, GError **error)
{
  const char *value = waylay_fields_get(fields, name);
  g_autofree char *text = value != NULL ? respell(property, value) : NULL;

  return text == NULL || waylay_property_parse(property, record, text, error) ||
         waylay_error_at_field(name, error);
}

gboolean
waylay_error_at_field(const char *name, GError **error)
{
  g_autofree char *cause = error != NULL ? (*error)->message : NULL;

  if (error != NULL)
    (*error)->message = g_strdup_printf(
        _("%s: %s (if it is not meant for Waylay, give property:%s the role “ignore”)"), name,
        cause, name);
  return FALSE;
}
