#include "cli/scenario-flags.h"

#include "core/error.h"
#include "core/parse.h"
#include "io/file.h"

#include <glib/gi18n.h>

typedef struct WaylayPropertyFlag {
  char *text; /* as given, unless it is a switch */
  gboolean on;
  gboolean off;
  char *help; /* GOption only borrows these two */
  char *off_name;
} PropertyFlag;

/* The map flags have --diagonal, since searches need it too. */
static gboolean
has_own_flag(const WaylayProperty *property)
{
  return property->flag != NULL && !g_str_equal(property->flag, "diagonal");
}

static char *
describe_property(const WaylayProperty *property)
{
  g_autofree char *names = NULL;

  if (property->type == WAYLAY_PROPERTY_NUMBER)
    return g_strdup_printf("%s (%d)", _(property->summary), property->fallback);
  if (property->type != WAYLAY_PROPERTY_CHOICE)
    return g_strdup(_(property->summary));
  names = g_strjoinv(", ", (GStrv)property->names);
  /* Translators: what a flag sets, the values that it takes, and the default. */
  return g_strdup_printf(_("%s: %s (%s)"), _(property->summary), names,
                         property->names[property->fallback]);
}

static void
add_property_flag(PropertyFlag *flag, const WaylayProperty *property, WaylayCall *call)
{
  GOptionEntry entries[] = {G_OPTION_ENTRY_NULL, G_OPTION_ENTRY_NULL, G_OPTION_ENTRY_NULL};

  flag->help = describe_property(property);
  if (property->type == WAYLAY_PROPERTY_SWITCH) {
    flag->off_name = g_strconcat("no-", property->flag, NULL);
    entries[0] = (GOptionEntry)WAYLAY_SWITCH(property->flag, &flag->on, flag->help);
    entries[1] = (GOptionEntry)WAYLAY_SWITCH(flag->off_name, &flag->off,
                                             N_("Turn that rule off, whatever the file says"));
  } else {
    entries[0] = (GOptionEntry)WAYLAY_FLAG(property->flag, &flag->text, flag->help,
                                           property->type == WAYLAY_PROPERTY_NUMBER ? "N" : "NAME");
  }
  g_option_context_add_main_entries(call->context, entries, NULL);
}

void
waylay_scenario_flags_add(WaylayScenarioFlags *flags, WaylayCall *call)
{
  const GOptionEntry entries[] = {
      WAYLAY_FLAG("hero", &flags->hero, N_("Where the hero starts: column, then row"), "X,Y"),
      WAYLAY_FLAG("target", &flags->target, N_("Where the hero must go"), "X,Y"),
      {"enemy", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &flags->enemies,
       N_("An enemy, in place of the file’s; repeat it for more"), "X,Y[,KIND[,HEADING]]"},
      WAYLAY_SWITCH("no-enemies", &flags->no_enemies, N_("Remove all enemies")),
      G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries(call->context, entries, NULL);
  flags->properties = g_new0(PropertyFlag, waylay_n_properties);
  for (guint i = 0; i < waylay_n_properties; i++)
    if (has_own_flag(&waylay_properties[i]))
      add_property_flag(&flags->properties[i], &waylay_properties[i], call);
  waylay_map_flags_add(&flags->map, call);
}

void
waylay_scenario_flags_clear(WaylayScenarioFlags *flags)
{
  waylay_map_flags_clear(&flags->map);
  g_free(flags->hero);
  g_free(flags->target);
  g_strfreev(flags->enemies);
  for (guint i = 0; flags->properties != NULL && i < waylay_n_properties; i++) {
    g_free(flags->properties[i].text);
    g_free(flags->properties[i].help);
    g_free(flags->properties[i].off_name);
  }
  g_free(flags->properties);
}

/* As a file would spell it; NULL if the flag was not given. */
static const char *
get_text(const PropertyFlag *flag)
{
  if (flag->on || flag->off)
    return flag->on ? "true" : "false";
  return flag->text;
}

gboolean
waylay_scenario_flags_given(const WaylayScenarioFlags *flags)
{
  for (guint i = 0; i < waylay_n_properties; i++)
    if (get_text(&flags->properties[i]) != NULL)
      return TRUE;
  return flags->hero != NULL || flags->target != NULL || flags->enemies != NULL ||
         flags->no_enemies;
}

static gboolean
add_enemy(WaylayLevel *level, const char *text, GError **error)
{
  static const char *const settings[] = {"kind", "heading"};
  g_auto(GStrv) fields = waylay_parse_fields(text);
  const guint n_fields = g_strv_length(fields);
  g_autofree char *place = NULL;
  WaylayEntity *enemy;
  WaylayCell cell;

  if (n_fields < 2 || n_fields > 2 + G_N_ELEMENTS(settings)) {
    g_autofree char *shown = g_strjoinv(",", fields);

    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("“%s” is not an enemy: write X,Y[,KIND[,HEADING]]"), shown);
  }
  place = g_strjoin(",", fields[0], fields[1], NULL);
  if (!waylay_parse_cell(place, &cell, error) || !waylay_grid_check_cell(level->grid, cell, error))
    return FALSE;
  enemy = waylay_level_add(level, WAYLAY_ENTITY_ENEMY, cell, error);
  for (guint i = 2; enemy != NULL && i < n_fields; i++)
    if (!waylay_property_parse(waylay_property_find(settings[i - 2], enemy->id), enemy, fields[i],
                               error))
      return FALSE;
  return enemy != NULL;
}

static gboolean
apply_enemies(const WaylayScenarioFlags *flags, WaylayLevel *level, GError **error)
{
  if (flags->no_enemies && flags->enemies != NULL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("--enemy and --no-enemies contradict each other"));
  while ((flags->no_enemies || flags->enemies != NULL) && level->n_enemies > 0)
    waylay_level_remove(level, level->enemies[level->n_enemies - 1].id);
  for (GStrv text = flags->enemies; text != NULL && *text != NULL; text++)
    if (!add_enemy(level, *text, error))
      return waylay_error_at_flag("--enemy", error);
  return TRUE;
}

/* An entity's property is set on every entity that has it. */
static gboolean
set_everywhere(WaylayScenario *scenario, const WaylayProperty *property, const char *text,
               GError **error)
{
  WaylayEntity checked = {0};

  if (property->holder != WAYLAY_HOLDER_ENTITY)
    return waylay_property_parse(
        property, waylay_scenario_edit_record(scenario, property, WAYLAY_NO_ID), text, error);
  if (!waylay_property_parse(property, &checked, text, error))
    return FALSE;
  for (guint i = 0; i < scenario->level->n_entities; i++) {
    const WaylayId id = scenario->level->entities[i].id;

    if (waylay_property_belongs(property, id))
      waylay_property_set(property, waylay_scenario_edit_record(scenario, property, id),
                          waylay_property_get(property, &checked));
  }
  return TRUE;
}

static gboolean
apply_property(const PropertyFlag *flag, const WaylayProperty *property, WaylayScenario *scenario,
               GError **error)
{
  g_autofree char *name = NULL;

  if (flag->on && flag->off)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("--%s and --%s contradict each other"),
                       property->flag, flag->off_name);
  if (get_text(flag) == NULL || set_everywhere(scenario, property, get_text(flag), error))
    return TRUE;
  name = g_strconcat("--", property->flag, NULL);
  return waylay_error_at_flag(name, error);
}

gboolean
waylay_scenario_flags_override(const WaylayScenarioFlags *flags, WaylayScenario *scenario,
                               GError **error)
{
  WaylayLevel *level = waylay_scenario_edit_level(scenario);

  if (!waylay_flag_cell("--hero", flags->hero, level->grid,
                        &waylay_level_edit(level, WAYLAY_HERO)->cell, error) ||
      !waylay_flag_cell("--target", flags->target, level->grid,
                        &waylay_level_edit(level, WAYLAY_TARGET)->cell, error) ||
      !apply_enemies(flags, level, error))
    return FALSE;
  for (guint i = 0; i < waylay_n_properties; i++)
    if (!apply_property(&flags->properties[i], &waylay_properties[i], scenario, error))
      return FALSE;
  return TRUE;
}

WaylayInvented
waylay_scenario_flags_left_invented(const WaylayScenarioFlags *flags, const WaylayLoaded *loaded)
{
  const guint placed = (flags->hero != NULL ? WAYLAY_INVENTED_HERO : 0) |
                       (flags->target != NULL ? WAYLAY_INVENTED_TARGET : 0) |
                       (flags->enemies != NULL || flags->no_enemies ? WAYLAY_INVENTED_ENEMY : 0);

  return loaded->invented & ~placed;
}

WaylayScenario *
waylay_scenario_flags_apply(const WaylayScenarioFlags *flags, WaylayCall *call,
                            const WaylayLoaded *loaded, WaylayDiagonal diagonal, GError **error)
{
  g_autoptr(WaylayScenario) scenario = waylay_scenario_copy(loaded->scenario);

  if (!waylay_loaded_check_playable(loaded, error)) {
    waylay_error_at_file(call->arguments[0], error);
    return NULL;
  }
  waylay_loaded_explain_invented(loaded, waylay_scenario_flags_left_invented(flags, loaded),
                                 call->notices);
  waylay_scenario_edit_level(scenario)->diagonal = diagonal;
  return waylay_scenario_flags_override(flags, scenario, error) ? g_steal_pointer(&scenario) : NULL;
}

WaylayScenario *
waylay_call_read_scenario(WaylayCall *call, const GOptionEntry *entries, guint min_arguments,
                          guint max_arguments, GError **error)
{
  g_auto(WaylayScenarioFlags) flags = {0};
  WaylayDiagonal diagonal = WAYLAY_DIAGONAL_NEVER;
  g_autoptr(WaylayLoaded) loaded = NULL;

  waylay_scenario_flags_add(&flags, call);
  if (!waylay_call_parse(call, entries, min_arguments, max_arguments, error))
    return NULL;
  loaded = waylay_map_flags_load(&flags.map, call, &diagonal, error);
  return loaded != NULL ? waylay_scenario_flags_apply(&flags, call, loaded, diagonal, error) : NULL;
}
