#include "cli/scene-flags.h"

#include "core/error.h"
#include "core/opening.h"
#include "core/parse.h"
#include "io/file.h"

#include <glib/gi18n.h>

#define OF_SCENARIO(member) FALSE, offsetof(WaylayScenario, member)
#define OF_EVERY_ENEMY(member) TRUE, offsetof(WaylayEnemySpec, member)

static const struct {
  const char *flag;
  int min;
  int max;
  gboolean per_enemy;
  gsize offset;
  const char *help;
} numbers[WAYLAY_N_NUMBER_FLAGS] = {
    {"--reach", 0, WAYLAY_MAX_RANGE, OF_SCENARIO(reach),
     N_("An enemy this many steps away catches the hero (1)")},
    {"--radius", 0, WAYLAY_MAX_RANGE, OF_SCENARIO(radius),
     N_("How far from enemies the hero tries to stay (20)")},
    {"--weight", 0, WAYLAY_MAX_WEIGHT, OF_SCENARIO(weight),
     N_("How strongly classic and cautious avoid enemies (5)")},
    {"--hero-pace", 1, WAYLAY_MAX_PACE, OF_SCENARIO(hero_pace),
     N_("Ticks that the hero takes for a step (1)")},
    {"--enemy-pace", 1, WAYLAY_MAX_PACE, OF_EVERY_ENEMY(pace),
     N_("Ticks that each enemy takes for a step (1)")},
    {"--sight", 0, WAYLAY_MAX_RANGE, OF_EVERY_ENEMY(sight),
     N_("How many cells a guard can see (8)")},
    {"--patience", 0, WAYLAY_MAX_PATIENCE, OF_EVERY_ENEMY(patience),
     N_("Ticks that a guard chases without sight (10)")},
    {"--budget", 1, WAYLAY_MAX_BUDGET, OF_SCENARIO(budget),
     N_("States that the solver may examine (5000000)")},
    {"--memory", WAYLAY_MIN_SOLVER_MB, WAYLAY_MAX_SOLVER_MB, OF_SCENARIO(memory),
     N_("Megabytes that the solver may take (512)")},
};

void
waylay_scene_flags_add(WaylaySceneFlags *flags, WaylayCall *call)
{
  const GOptionEntry entries[] = {
      WAYLAY_FLAG("hero", &flags->hero, N_("Where the hero starts: column, then row"), "X,Y"),
      WAYLAY_FLAG("target", &flags->target, N_("Where the hero must go"), "X,Y"),
      {"enemy", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &flags->enemies,
       N_("An enemy, in place of the file’s; repeat it for more"), "X,Y[,KIND[,HEADING]]"},
      WAYLAY_SWITCH("no-enemies", &flags->no_enemies, N_("Remove all enemies")),
      WAYLAY_FLAG("strategy", &flags->strategy,
                  N_("direct, classic, cautious or outwit (the default)"), "NAME"),
      WAYLAY_FLAG("aim", &flags->aim,
                  N_("The escape to look for: safest (the default) or quickest"), "AIM"),
      G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries(call->context, entries, NULL);
  for (guint i = 0; i < WAYLAY_N_NUMBER_FLAGS; i++) {
    const GOptionEntry entry[] = {
        WAYLAY_FLAG(numbers[i].flag + strlen("--"), &flags->numbers[i], numbers[i].help, "N"),
        G_OPTION_ENTRY_NULL};

    g_option_context_add_main_entries(call->context, entry, NULL);
  }
  waylay_map_flags_add(&flags->map, call);
}

void
waylay_scene_flags_clear(WaylaySceneFlags *flags)
{
  waylay_map_flags_clear(&flags->map);
  g_free(flags->hero);
  g_free(flags->target);
  g_strfreev(flags->enemies);
  g_free(flags->strategy);
  g_free(flags->aim);
  for (guint i = 0; i < WAYLAY_N_NUMBER_FLAGS; i++)
    g_free(flags->numbers[i]);
}

gboolean
waylay_scene_flags_given(const WaylaySceneFlags *flags)
{
  for (guint i = 0; i < WAYLAY_N_NUMBER_FLAGS; i++)
    if (flags->numbers[i] != NULL)
      return TRUE;
  return flags->hero != NULL || flags->target != NULL || flags->enemies != NULL ||
         flags->no_enemies || flags->strategy != NULL || flags->aim != NULL;
}

static gboolean
add_enemy(WaylayScenario *scenario, const char *text, GError **error)
{
  g_auto(GStrv) fields = waylay_parse_fields(text);
  const guint n_fields = g_strv_length(fields);
  g_autofree char *place = NULL;
  const WaylayKind *kind;
  WaylayEnemySpec *enemy;
  int heading;

  if (n_fields < 2 || n_fields > 4) {
    g_autofree char *shown = g_strjoinv(",", fields);

    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("“%s” is not an enemy: write X,Y[,KIND[,HEADING]]"), shown);
  }
  place = g_strjoin(",", fields[0], fields[1], NULL);
  enemy = waylay_scenario_add_enemy(scenario, (WaylayCell){0, 0}, error);
  if (enemy == NULL || !waylay_parse_cell(place, &enemy->cell, error) ||
      !waylay_grid_check_cell(scenario->grid, enemy->cell, error))
    return FALSE;

  kind = waylay_kind_find(n_fields > 2 ? fields[2] : enemy->kind, error);
  if (kind == NULL)
    return FALSE;
  g_strlcpy(enemy->kind, kind->name, sizeof enemy->kind);
  heading = n_fields > 3 ? waylay_parse_name(fields[3], waylay_heading_names, error)
                         : (int)enemy->heading;
  enemy->heading = (WaylayHeading)heading;
  return heading >= 0;
}

static gboolean
apply_enemies(const WaylaySceneFlags *flags, WaylayScenario *scenario, GError **error)
{
  if (flags->no_enemies && flags->enemies != NULL)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("--enemy and --no-enemies contradict each other"));
  if (flags->no_enemies || flags->enemies != NULL)
    scenario->n_enemies = 0;
  for (GStrv text = flags->enemies; text != NULL && *text != NULL; text++)
    if (!add_enemy(scenario, *text, error))
      return waylay_flag_blame("--enemy", error);
  return TRUE;
}

static gboolean
apply_numbers(const WaylaySceneFlags *flags, WaylayScenario *scenario, GError **error)
{
  for (guint i = 0; i < WAYLAY_N_NUMBER_FLAGS; i++) {
    int value = 0;

    if (flags->numbers[i] == NULL)
      continue;
    if (!waylay_flag_int(numbers[i].flag, flags->numbers[i], numbers[i].min, numbers[i].max, &value,
                         error))
      return FALSE;
    if (!numbers[i].per_enemy)
      G_STRUCT_MEMBER(int, scenario, numbers[i].offset) = value;
    for (guint enemy = 0; numbers[i].per_enemy && enemy < scenario->n_enemies; enemy++)
      G_STRUCT_MEMBER(int, &scenario->enemies[enemy], numbers[i].offset) = value;
  }
  return TRUE;
}

/* The user hears nothing of a piece that a flag is about to place anyway. */
static WaylayScenario *
place_opening_pieces(const WaylaySceneFlags *flags, WaylayCall *call, WaylayGrid *grid,
                     GError **error)
{
  const gboolean given[] = {flags->hero != NULL, flags->target != NULL,
                            flags->enemies != NULL || flags->no_enemies};
  WaylayScenario *scenario = waylay_opening_new_on(grid, NULL, error);

  for (WaylayPiece piece = 0; scenario != NULL && piece < G_N_ELEMENTS(given); piece++)
    if (!given[piece])
      waylay_opening_explain(scenario, piece, call->notices);
  return scenario;
}

WaylayScenario *
waylay_scene_flags_apply(const WaylaySceneFlags *flags, WaylayCall *call,
                         const WaylayLoaded *loaded, WaylayDiagonal diagonal, GError **error)
{
  g_autoptr(WaylayScenario) scenario = loaded->scenario != NULL
                                           ? waylay_scenario_copy(loaded->scenario)
                                           : place_opening_pieces(flags, call, loaded->grid, error);

  if (scenario == NULL || !waylay_kinds_check(scenario, error)) {
    waylay_file_blame(call->arguments[0], error);
    return NULL;
  }
  scenario->diagonal = diagonal;
  if (!waylay_flag_cell("--hero", flags->hero, scenario->grid, &scenario->hero, error) ||
      !waylay_flag_cell("--target", flags->target, scenario->grid, &scenario->target, error) ||
      !waylay_flag_name("--strategy", flags->strategy, waylay_strategy_names,
                        (int *)&scenario->strategy, error) ||
      !waylay_flag_name("--aim", flags->aim, waylay_aim_names, (int *)&scenario->aim, error) ||
      !apply_enemies(flags, scenario, error) || !apply_numbers(flags, scenario, error))
    return NULL;
  return g_steal_pointer(&scenario);
}

WaylayScenario *
waylay_call_read_scene(WaylayCall *call, const GOptionEntry *entries, guint min_arguments,
                       guint max_arguments, GError **error)
{
  g_auto(WaylaySceneFlags) flags = {0};
  WaylayDiagonal diagonal = WAYLAY_DIAGONAL_NEVER;
  g_autoptr(WaylayLoaded) loaded = NULL;

  waylay_scene_flags_add(&flags, call);
  if (!waylay_call_parse(call, entries, min_arguments, max_arguments, error))
    return NULL;
  loaded = waylay_map_flags_load(&flags.map, call, &diagonal, error);
  return loaded != NULL ? waylay_scene_flags_apply(&flags, call, loaded, diagonal, error) : NULL;
}
