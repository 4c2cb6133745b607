#include "io/editors/tiled-file.h"

#include "core/error.h"
#include "io/editors/tmj.h"
#include "io/editors/xml.h"

#include <glib/gi18n.h>

gboolean
waylay_tiled_check_root(const WaylayElement *root, const char *name, GError **error)
{
  if (waylay_element_is(root, name))
    return TRUE;
  if (g_str_equal(name, "map"))
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("this is not a Tiled map"));
  if (g_str_equal(name, "tileset"))
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("this is not a Tiled tileset"));
  return waylay_fail(error, WAYLAY_ERROR_INVALID, _("this is not a Tiled template"));
}

WaylayElement *
waylay_tiled_parse(char *data, gsize size, const char *root_name, GError **error)
{
  const char first = waylay_first_character(data);
  g_autoptr(WaylayElement) root = first == '{' || first == '['
                                      ? waylay_tmj_parse(data, size, error)
                                      : waylay_xml_parse(data, size, error);

  return root != NULL && waylay_tiled_check_root(root, root_name, error) ? g_steal_pointer(&root)
                                                                         : NULL;
}

const char *
waylay_tiled_get_value(const WaylayElement *property)
{
  const gboolean has_text = property->text != NULL && property->first_child == NULL;

  return waylay_element_get(property, "value", has_text ? property->text->str : "");
}

const WaylayElement *
waylay_tiled_first_property(const WaylayElement *element)
{
  const WaylayElement *properties = waylay_element_get_child(element, "properties");

  return properties != NULL ? properties->first_child : NULL;
}

void
waylay_tiled_read_fields(const WaylayElement *element, WaylayImport *import, WaylayFields *fields)
{
  for (const WaylayElement *item = waylay_tiled_first_property(element); item != NULL;
       item = item->next) {
    const char *name = waylay_element_get(item, "name", "");
    const char *type = waylay_element_get(item, "type", "");
    const char *value = waylay_tiled_get_value(item);

    if (g_str_equal(type, "object"))
      waylay_fields_set(fields, import, name, WAYLAY_FIELD_REFERENCE,
                        g_str_equal(value, "0") ? "" : value);
    else
      waylay_fields_set(fields, import, name,
                        g_str_equal(type, "bool") ? WAYLAY_FIELD_SWITCH : WAYLAY_FIELD_TEXT, value);
  }
}
