#include "io/editor-files.h"

char *
editor_write(const char *name, const char *text)
{
  g_autofree char *contents = g_strdelimit(g_strdup(text), "'", '"');
  g_autofree char *path = scratch_path(name);
  g_autofree char *folder = g_path_get_dirname(path);

  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  return scratch_write(name, contents, -1);
}

void
editor_write_only(const char *name, const char *text)
{
  g_free(editor_write(name, text));
}

WaylayLoaded *
editor_load(const char *name, const char *text, const char *roles)
{
  g_autofree char *path = editor_write(name, text);
  g_auto(GStrv) assignments = g_strsplit(roles != NULL ? roles : "", ";", -1);
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();
  g_autoptr(GError) error = NULL;
  WaylayLoaded *loaded;

  for (GStrv assignment = assignments; *assignment != NULL; assignment++)
    g_assert_true(waylay_symbols_assign(options->roles, *assignment, NULL));
  options->backdrop = TRUE;
  loaded = waylay_load(path, options, &error);
  g_assert_no_error(error);
  return loaded;
}

void
assert_editor_refused(const char *name, const char *text, const char *cause)
{
  g_autofree char *path = editor_write(name, text);

  assert_refused(path, cause);
}

static void
describe_piece(GString *text, const WaylayEntity *piece)
{
  const WaylayEntityType type = waylay_id_type(piece->id);
  g_autofree char *title = g_ascii_strdown(waylay_entity_type_titles[type], -1);

  g_string_append_printf(text, "%s%s %d,%d", text->len > 0 ? "; " : "",
                         type == WAYLAY_ENTITY_ENEMY ? waylay_kind_names[piece->kind] : title,
                         piece->cell.x, piece->cell.y);
  WAYLAY_FOR_EACH_PROPERTY (property) {
    g_autofree char *value = NULL;

    if (!waylay_property_belongs(property, piece->id) || property->names == waylay_kind_names ||
        waylay_property_is_default(property, piece))
      continue;
    value = waylay_property_format(property, piece);
    g_string_append_printf(text, " %s=%s", property->name, value);
  }
}

void
assert_pieces(const WaylayLoaded *loaded, const char *expected)
{
  const WaylayLevel *level = loaded->scenario->level;
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < level->n_entities; i++)
    if (!(loaded->invented & 1U << waylay_id_type(level->entities[i].id)))
      describe_piece(text, &level->entities[i]);
  g_assert_cmpstr(text->str, ==, expected);
}

void
assert_notice(const WaylayLoaded *loaded, const char *part)
{
  g_autoptr(GString) all = g_string_new(NULL);

  for (guint i = 0; i < loaded->notices->len; i++)
    g_string_append_printf(all, "%s\n", (const char *)loaded->notices->pdata[i]);
  assert_holds(all->str, part);
}

void
assert_reads(const char *name, const char *text, const char *roles, const char *rows,
             const char *pieces)
{
  g_autoptr(WaylayLoaded) loaded = editor_load(name, text, roles);

  if (rows != NULL)
    assert_grid(waylay_loaded_get_grid(loaded), rows);
  if (pieces != NULL)
    assert_pieces(loaded, pieces);
}
