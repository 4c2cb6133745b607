#include "core/generate.h"

#include "cli/output.h"
#include "core/error.h"
#include "core/parse.h"
#include "io/save.h"

#include <glib/gi18n.h>

static gboolean
read_size(const char *text, WaylayRecipe *recipe, GError **error)
{
  g_autofree char *valid = NULL;
  g_auto(GStrv) sides = NULL;

  if (text == NULL)
    return TRUE;
  valid = g_utf8_make_valid(text, -1);
  sides = g_regex_split_simple("[xX×]", valid, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
  if (g_strv_length(sides) != 2) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” is not a size: write WxH, such as 100x60"),
                valid);
    return waylay_error_at_flag("--size", error);
  }
  return waylay_flag_int("--size", sides[0], 1, WAYLAY_MAX_SIDE, &recipe->width, error) &&
         waylay_flag_int("--size", sides[1], 1, WAYLAY_MAX_SIDE, &recipe->height, error);
}

static gboolean
read_seed(const char *text, WaylayRecipe *recipe, GError **error)
{
  return text == NULL || waylay_parse_seed(text, &recipe->seed, error) ||
         waylay_error_at_flag("--seed", error);
}

static gboolean
read_recipe(WaylayCall *call, WaylayRecipe *recipe, GError **error)
{
  g_autofree char *size = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *density = NULL;
  const GOptionEntry entries[] = {
      WAYLAY_FLAG("size", &size, N_("Width and height in cells (100x100)"), "WxH"),
      WAYLAY_FLAG("seed", &seed, N_("The same seed always gives the same map (1)"), "N"),
      WAYLAY_FLAG("density", &density, N_("From 0 to 1: more means more wall"), "F"),
      G_OPTION_ENTRY_NULL,
  };

  *recipe = (WaylayRecipe){.width = 100, .height = 100, .seed = 1};
  if (!waylay_call_parse(call, entries, 2, 2, error) ||
      !waylay_flag_name("KIND", call->arguments[0], waylay_generator_names,
                        (int *)&recipe->generator, error))
    return FALSE;
  recipe->density = waylay_generator_default_density(recipe->generator);
  return read_size(size, recipe, error) && read_seed(seed, recipe, error) &&
         waylay_flag_real("--density", density, 0, 1, &recipe->density, error);
}

WaylayExit
waylay_command_generate(WaylayCall *call, GError **error)
{
  g_autoptr(WaylayScenario) scenario = NULL;
  WaylayRecipe recipe;

  if (!read_recipe(call, &recipe, error) ||
      waylay_format_for_writing(call->arguments[1], error) == NULL)
    return WAYLAY_EXIT_BAD_INPUT;
  scenario = waylay_generate(&recipe, error);
  if (scenario == NULL ||
      !waylay_save(call->arguments[1], scenario, recipe.generator != WAYLAY_GENERATOR_HEIST,
                   call->notices, error))
    return WAYLAY_EXIT_BAD_INPUT;
  waylay_print_written(call, call->arguments[1], scenario->level->grid);
  return WAYLAY_EXIT_YES;
}
