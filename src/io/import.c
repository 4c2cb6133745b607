#include "io/import.h"

#include "core/error.h"
#include "core/notices.h"
#include "core/opening.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define MAX_LISTED_SYMBOLS 40

WaylayRole
waylay_import_get_given(const WaylayImport *import, const char *symbol)
{
  const WaylaySymbol *given = waylay_symbols_find(import->options->roles, symbol);

  return given != NULL ? given->role : WAYLAY_NO_ROLE;
}

WaylayRole
waylay_import_meet(WaylayImport *import, const char *symbol, gsize count, WaylayRole proposed)
{
  const WaylayRole given = waylay_import_get_given(import, symbol);
  WaylaySymbol *found = waylay_symbols_set(import->loaded->symbols, symbol,
                                           given != WAYLAY_NO_ROLE ? given : proposed);

  found->count += count;
  found->given = given != WAYLAY_NO_ROLE;
  return found->role;
}

void
waylay_import_set_grid(WaylayImport *import, WaylayGrid *grid)
{
  waylay_import_set_scenario(import, waylay_scenario_new(grid));
  import->n_heroes = import->n_targets = 0;
}

void
waylay_import_set_scenario(WaylayImport *import, WaylayScenario *scenario)
{
  g_clear_pointer(&import->loaded->scenario, waylay_scenario_free);
  import->loaded->scenario = scenario;
  import->n_heroes = import->n_targets = 1;
}

WaylayLevel *
waylay_import_edit_level(WaylayImport *import)
{
  return waylay_scenario_edit_level(import->loaded->scenario);
}

gboolean
waylay_import_place(WaylayImport *import, WaylayRole role, WaylayCell cell, WaylayEntity **entity,
                    GError **error)
{
  WaylayLevel *level = waylay_import_edit_level(import);
  const WaylayEntityType type = waylay_role_entity_type(role);
  WaylayEntity *piece = NULL;

  if (role == WAYLAY_ROLE_HERO || role == WAYLAY_ROLE_TARGET) {
    guint *count = role == WAYLAY_ROLE_HERO ? &import->n_heroes : &import->n_targets;

    if (++*count == 1) {
      piece = waylay_level_edit(level, WAYLAY_ID(type, 1));
      piece->cell = cell;
    }
  } else {
    piece = waylay_level_add(level, type, cell, error);
    if (piece == NULL)
      return FALSE;
    if (type == WAYLAY_ENTITY_ENEMY)
      piece->kind = waylay_role_kind(role);
  }
  if (entity != NULL)
    *entity = piece;
  return TRUE;
}

void
waylay_import_ask(WaylayImport *import, const char *question)
{
  if (import->loaded->question == NULL)
    import->loaded->question = g_strdup(question);
}

void
waylay_import_advise(WaylayImport *import, const char *flags, const char *condition)
{
  if (import->advice == NULL)
    import->advice = g_string_new(NULL);
  g_string_append_printf(import->advice, "\n  %s", flags);
  if (condition != NULL)
    g_string_append_printf(import->advice, "    (%s)", condition);
}

char *
waylay_role_flag(const char *symbol, WaylayRole role)
{
  g_autofree char *assignment = g_strconcat(symbol, "=", waylay_role_name(role), NULL);
  const gboolean plain =
      assignment[strspn(assignment, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "=:._-")] == '\0';
  g_autofree char *quoted = plain ? g_strdup(assignment) : g_shell_quote(assignment);

  return g_strconcat(symbol[0] == '-' ? "--role=" : "--role ", quoted, NULL);
}

void
waylay_import_depend_on(WaylayImport *import, const char *path)
{
  g_autofree char *folder = g_get_current_dir();
  g_autofree char *absolute = g_build_filename(g_path_is_absolute(path) ? "" : folder, path, NULL);

  if (!g_ptr_array_find_with_equal_func(import->loaded->dependencies, absolute, g_str_equal, NULL))
    g_ptr_array_add(import->loaded->dependencies, g_steal_pointer(&absolute));
}

static void
list_symbols(GString *text, const WaylaySymbols *symbols)
{
  guint n_found = 0;

  for (guint i = 0; i < waylay_symbols_count(symbols); i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(symbols, i);
    g_autofree char *name = NULL;

    if (symbol->count == 0 || ++n_found > MAX_LISTED_SYMBOLS)
      continue;
    name = waylay_text_make_printable(symbol->name);
    g_string_append_printf(text, "\n  %-24s %9" G_GSIZE_FORMAT "  %s", name, symbol->count,
                           waylay_role_name(symbol->role));
  }
  if (n_found > MAX_LISTED_SYMBOLS)
    g_string_append(text, "\n  …");
}

static gboolean
fail_with_question(const WaylayImport *import, GError **error)
{
  g_autoptr(GString) text = g_string_new(import->loaded->question);

  g_string_append_printf(text, "\n%s", _("Its symbols, their counts and the best guess:"));
  list_symbols(text, import->loaded->symbols);
  if (import->advice != NULL)
    g_string_append_printf(text, "\n%s%s", _("Flags that would settle it:"), import->advice->str);
  return waylay_fail(error, WAYLAY_ERROR_AMBIGUOUS, "%s", text->str);
}

/* Moves piece @id to the free cell nearest its opening one that no other piece has, if there is
 * one. It is off the map until then, so that it does not count as in its own way. */
static void
invent(WaylayLevel *level, WaylayId id)
{
  g_autofree WaylayCell *taken = g_new(WaylayCell, level->n_entities);
  WaylayCell cell = waylay_opening_cell(level->grid, waylay_id_type(id));

  for (guint i = 0; i < level->n_entities; i++)
    taken[i] = level->entities[i].cell;
  if (!waylay_grid_find_free(level->grid, cell, taken, level->n_entities, &cell))
    waylay_grid_find_free(level->grid, cell, NULL, 0, &cell);
  waylay_level_edit(level, id)->cell = cell;
}

static void
invent_missing_pieces(WaylayImport *import)
{
  const WaylayCell nowhere = {-1, -1};
  WaylayLoaded *loaded = import->loaded;
  WaylayLevel *level = waylay_import_edit_level(import);

  loaded->invented = (import->n_heroes == 0 ? WAYLAY_INVENTED_HERO : 0) |
                     (import->n_targets == 0 ? WAYLAY_INVENTED_TARGET : 0);
  if (import->n_heroes + import->n_targets == 0 && level->n_entities == 2) {
    g_autoptr(WaylayScenario) opening = waylay_opening_new_on(level->grid, NULL, NULL);

    loaded->invented = WAYLAY_INVENTED_ALL;
    for (guint i = 0; opening != NULL && i < opening->level->n_entities; i++) {
      const WaylayEntity *piece = &opening->level->entities[i];

      if (waylay_id_type(piece->id) == WAYLAY_ENTITY_ENEMY)
        waylay_level_add_like(level, piece, NULL);
      else
        waylay_level_edit(level, piece->id)->cell = piece->cell;
    }
    return;
  }
  if (import->n_targets == 0)
    waylay_level_edit(level, WAYLAY_TARGET)->cell = nowhere;
  if (import->n_heroes == 0) {
    waylay_level_edit(level, WAYLAY_HERO)->cell = nowhere;
    invent(level, WAYLAY_HERO);
  }
  if (import->n_targets == 0)
    invent(level, WAYLAY_TARGET);
}

gboolean
waylay_import_finish(WaylayImport *import, GError **error)
{
  WaylayLoaded *loaded = import->loaded;
  const WaylayLevel *level;

  if (loaded->question != NULL && !import->options->guess)
    return fail_with_question(import, error);

  invent_missing_pieces(import);
  level = loaded->scenario->level;
  if (import->n_heroes > 1)
    waylay_notices_add(loaded->notices, _("Of %u heroes the first was used, at (%d, %d)."),
                       import->n_heroes, level->hero->cell.x, level->hero->cell.y);
  if (import->n_targets > 1)
    waylay_notices_add(loaded->notices, _("Of %u targets the first was used, at (%d, %d)."),
                       import->n_targets, level->target->cell.x, level->target->cell.y);
  return TRUE;
}

void
waylay_import_clear(WaylayImport *import)
{
  if (import->advice != NULL)
    g_string_free(import->advice, TRUE);
}
