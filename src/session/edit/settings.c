#include "session/edit/settings.h"

#include <glib/gi18n.h>

static gboolean
applies(const WaylayScenario *scenario, const WaylayProperty *property, WaylayId id)
{
  const WaylayEntity *entity = waylay_level_find(scenario->level, id);

  return entity != NULL && waylay_property_applies(property, entity);
}

static gboolean
parse_into(WaylayScenario *draft, const WaylayProperty *property, WaylayId id, const char *text,
           GError **error)
{
  if (waylay_property_parse(property, waylay_scenario_edit_record(draft, property, id), text,
                            error))
    return TRUE;
  g_prefix_error(error, _("%s: "), _(property->title));
  return FALSE;
}

gboolean
waylay_editor_set_property(WaylayEditor *self, const WaylayProperty *property, const GArray *ids,
                           const char *text)
{
  g_autoptr(WaylayScenario) draft = waylay_editor_draft(self);
  g_autofree char *label = g_strdup_printf(_("Set %s"), _(property->title));
  g_autoptr(GError) error = NULL;

  if (property->holder != WAYLAY_HOLDER_ENTITY)
    parse_into(draft, property, WAYLAY_NO_ID, text, &error);
  for (guint i = 0; error == NULL && i < ids->len; i++)
    if (applies(draft, property, g_array_index(ids, WaylayId, i)))
      parse_into(draft, property, g_array_index(ids, WaylayId, i), text, &error);
  if (error != NULL || !waylay_level_check(draft->level, &error))
    return waylay_editor_refuse(self, NULL, error);
  waylay_editor_commit(self, draft, label);
  return TRUE;
}

gconstpointer
waylay_settings_survey(const WaylayScenario *scenario, const WaylayProperty *property,
                       const GArray *ids, gboolean *is_mixed)
{
  const WaylayEntity *first = NULL;

  *is_mixed = FALSE;
  if (property->holder != WAYLAY_HOLDER_ENTITY)
    return waylay_scenario_get_record(scenario, property, WAYLAY_NO_ID);
  for (guint i = 0; i < ids->len; i++) {
    const WaylayEntity *entity =
        waylay_level_find(scenario->level, g_array_index(ids, WaylayId, i));

    if (entity == NULL || !waylay_property_applies(property, entity))
      continue;
    if (first == NULL)
      first = entity;
    *is_mixed = *is_mixed || !waylay_property_equal(property, first, entity);
  }
  return first;
}
