#include "io/loaded.h"

#include "core/error.h"
#include "core/notices.h"

#include <glib/gi18n.h>

WaylayLoaded *
waylay_loaded_new(void)
{
  WaylayLoaded *loaded = g_new0(WaylayLoaded, 1);

  loaded->notices = waylay_notices_new();
  loaded->symbols = waylay_symbols_new();
  loaded->guess = waylay_import_options_new();
  loaded->options = waylay_import_options_new();
  loaded->unused = g_ptr_array_new_with_free_func(g_free);
  loaded->dependencies = g_ptr_array_new_with_free_func(g_free);
  return loaded;
}

void
waylay_loaded_free(WaylayLoaded *loaded)
{
  g_clear_pointer(&loaded->scenario, waylay_scenario_free);
  g_ptr_array_unref(loaded->notices);
  waylay_symbols_free(loaded->symbols);
  g_free(loaded->question);
  waylay_import_options_free(loaded->guess);
  waylay_import_options_free(loaded->options);
  g_ptr_array_unref(loaded->unused);
  g_strfreev(loaded->levels);
  g_free(loaded->level);
  g_ptr_array_unref(loaded->dependencies);
  g_clear_object(&loaded->picture);
  g_clear_pointer(&loaded->art, waylay_art_unref);
  g_free(loaded);
}

gboolean
waylay_loaded_check_playable(const WaylayLoaded *loaded, GError **error)
{
  const WaylayLevel *level = loaded->scenario->level;

  return waylay_grid_is_free(level->grid, level->hero->cell) ||
         waylay_fail(error, WAYLAY_ERROR_INVALID,
                     _("the map is all wall, so the hero has no floor to stand on"));
}

void
waylay_loaded_explain_invented(const WaylayLoaded *loaded, WaylayInvented pieces,
                               GPtrArray *notices)
{
  const WaylayLevel *level = loaded->scenario->level;
  const WaylayCell hero = level->hero->cell;
  const WaylayCell target = level->target->cell;
  g_autoptr(GPtrArray) sentences = waylay_notices_new();

  pieces &= loaded->invented;
  if ((pieces & WAYLAY_INVENTED_HERO) && (pieces & WAYLAY_INVENTED_TARGET))
    waylay_notices_add(sentences,
                       _("The file places no hero or target, so they were invented, at (%d, %d) "
                         "and (%d, %d)."),
                       hero.x, hero.y, target.x, target.y);
  else if (pieces & WAYLAY_INVENTED_HERO)
    waylay_notices_add(sentences, _("The file places no hero, so one was invented at (%d, %d)."),
                       hero.x, hero.y);
  else if (pieces & WAYLAY_INVENTED_TARGET)
    waylay_notices_add(sentences, _("The file places no target, so one was invented at (%d, %d)."),
                       target.x, target.y);

  if ((pieces & WAYLAY_INVENTED_ENEMY) && level->n_enemies == 0)
    waylay_notices_add(sentences, _("The map has no room for an enemy."));
  else if (pieces & WAYLAY_INVENTED_ENEMY)
    waylay_notices_add(sentences, _("The enemy at (%d, %d) is invented: the file has none."),
                       level->enemies[0].cell.x, level->enemies[0].cell.y);

  if (sentences->len > 0) {
    g_autofree char *notice = g_strjoinv(" ", (GStrv)sentences->pdata);

    waylay_notices_add(notices, "%s", notice);
  }
}
