/* LDtk's projects: finds the level that was asked for, in the project or in a file of its own. */
#include "io/editors/editors.h"

#include "core/error.h"
#include "io/editors/build.h"
#include "io/editors/ldtk-level.h"
#include "io/editors/tiled-file.h"
#include "io/file.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define LAYERS "layerInstances"
#define MAX_NAMED 40 /* levels in one message */

/* The levels of every world. */
typedef struct {
  GPtrArray *levels;
  GPtrArray *names; /* "World/Level", if it is in a world */
} Catalogue;

static const char *
get_identifier(JsonObject *object)
{
  return waylay_json_get_text(object, "identifier", "");
}

static void
add_levels(Catalogue *catalogue, JsonObject *world, gboolean names_world)
{
  g_autoptr(GPtrArray) levels = waylay_json_list(world, "levels");

  for (guint i = 0; i < levels->len; i++) {
    g_autofree char *name =
        g_strconcat(names_world ? get_identifier(world) : "", names_world ? "/" : "",
                    get_identifier(levels->pdata[i]), NULL);

    g_ptr_array_add(catalogue->levels, levels->pdata[i]);
    g_ptr_array_add(catalogue->names, waylay_text_make_printable(name));
  }
}

static Catalogue
catalogue_of(JsonObject *project)
{
  g_autoptr(GPtrArray) worlds = waylay_json_list(project, "worlds");
  Catalogue catalogue = {g_ptr_array_new(), g_ptr_array_new_null_terminated(1, g_free, TRUE)};

  add_levels(&catalogue, project, FALSE);
  for (guint i = 0; i < worlds->len; i++)
    add_levels(&catalogue, worlds->pdata[i], TRUE);
  return catalogue;
}

static void
catalogue_clear(Catalogue *catalogue)
{
  g_ptr_array_unref(catalogue->levels);
  g_ptr_array_unref(catalogue->names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Catalogue, catalogue_clear)

/* A level goes by its own name unless another world has one of the same. */
static void
shorten_names(Catalogue *catalogue)
{
  g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < catalogue->levels->len; i++) {
    gpointer own = (gpointer)get_identifier(catalogue->levels->pdata[i]);

    g_hash_table_insert(counts, own, GUINT_TO_POINTER(g_hash_table_contains(counts, own) ? 2 : 1));
  }
  for (guint i = 0; i < catalogue->levels->len; i++) {
    const char *own = get_identifier(catalogue->levels->pdata[i]);

    if (GPOINTER_TO_UINT(g_hash_table_lookup(counts, own)) > 1)
      continue;
    g_free(catalogue->names->pdata[i]);
    catalogue->names->pdata[i] = waylay_text_make_printable(own);
  }
}

/* By its exact name; or else in any letter case, with or without its world. -1 if there is none. */
static int
find_level(const Catalogue *catalogue, const char *wanted)
{
  for (guint i = 0; i < catalogue->names->len; i++)
    if (wanted == NULL || g_str_equal(catalogue->names->pdata[i], wanted))
      return (int)i;
  for (guint i = 0; i < catalogue->names->len; i++)
    if (g_ascii_strcasecmp(catalogue->names->pdata[i], wanted) == 0 ||
        g_ascii_strcasecmp(get_identifier(catalogue->levels->pdata[i]), wanted) == 0)
      return (int)i;
  return -1;
}

static void
refuse_level(const Catalogue *catalogue, const char *wanted, GError **error)
{
  g_autoptr(GString) list = g_string_new(NULL);
  g_autofree char *name = wanted != NULL ? waylay_text_make_printable(wanted) : NULL;

  for (guint i = 0; i < MIN(catalogue->names->len, MAX_NAMED + 1); i++)
    g_string_append_printf(list, "%s%s", i > 0 ? C_("list", ", ") : "",
                           i < MAX_NAMED ? (const char *)catalogue->names->pdata[i] : "…");
  if (catalogue->names->len == 0)
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("this is not an LDtk project with a level in it"));
  else
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("there is no level called “%s”; there are: %s"),
                name, list->str);
}

static JsonObject *
choose_level(WaylayImport *import, JsonObject *project, GError **error)
{
  g_auto(Catalogue) catalogue = catalogue_of(project);
  const int position = find_level(&catalogue, import->options->level);

  shorten_names(&catalogue);
  if (position < 0) {
    refuse_level(&catalogue, import->options->level, error);
    return NULL;
  }
  import->loaded->levels = g_strdupv((GStrv)catalogue.names->pdata);
  import->loaded->level = g_strdup(catalogue.names->pdata[position]);
  return catalogue.levels->pdata[position];
}

/* A new reference to the whole of a level whose @entry in the project may be only a stub. */
static JsonObject *
open_level(WaylayReferences *references, JsonObject *entry, GError **error)
{
  const char *source = waylay_json_get_text(entry, "externalRelPath", NULL);
  g_autofree char *path = NULL;
  g_autofree char *data = NULL;
  JsonObject *level = NULL;
  gsize size = 0;

  if (source == NULL || waylay_json_get(entry, LAYERS) != NULL)
    return json_object_ref(entry);
  path = waylay_references_resolve(references, NULL, source);
  if (waylay_references_read(references, path, &data, &size, error) &&
      (data != NULL || waylay_fail(error, WAYLAY_ERROR_INVALID, _("the level’s file is missing"))))
    level = waylay_json_parse(data, size, error);
  if (level == NULL)
    waylay_error_at_file(path, error);
  return level;
}

static void
admit_layer(WaylayImport *import, JsonObject *layer)
{
  g_autoptr(GPtrArray) values = waylay_json_list(layer, "intGridValues");
  const char *type = waylay_json_get_text(layer, "__type", waylay_json_get_text(layer, "type", ""));

  if (g_str_equal(type, "IntGrid") || g_str_equal(type, "Entities"))
    waylay_meaning_admit(import, WAYLAY_SYMBOL_LAYER, get_identifier(layer));
  for (guint i = 0; i < values->len; i++) {
    g_autofree char *number = waylay_json_format(waylay_json_get(values->pdata[i], "value"));

    waylay_meaning_admit(import, WAYLAY_SYMBOL_VALUE, number);
    waylay_meaning_admit(import, WAYLAY_SYMBOL_VALUE, get_identifier(values->pdata[i]));
  }
}

static void
admit_entity(WaylayImport *import, JsonObject *entity)
{
  g_autoptr(GPtrArray) fields = waylay_json_list(entity, "fieldDefs");

  waylay_meaning_admit(import, WAYLAY_SYMBOL_OBJECT, get_identifier(entity));
  for (guint i = 0; i < fields->len; i++)
    waylay_meaning_admit(import, WAYLAY_SYMBOL_PROPERTY, get_identifier(fields->pdata[i]));
}

static void
admit_enum(WaylayImport *import, JsonObject *definition)
{
  g_autoptr(GPtrArray) values = waylay_json_list(definition, "values");

  for (guint i = 0; i < values->len; i++)
    waylay_meaning_admit(import, WAYLAY_SYMBOL_OBJECT,
                         waylay_json_get_text(values->pdata[i], "id", NULL));
}

/* Indexes them, and lets one set of roles serve every level, whatever each of them uses. */
static void
read_definitions(WaylayLdtkLevel *level)
{
  static const struct {
    const char *member;
    void (*admit)(WaylayImport *import, JsonObject *definition);
  } kinds[] = {
      {"enums", admit_enum},      {"externalEnums", admit_enum}, {"tilesets", NULL},
      {"entities", admit_entity}, {"layers", admit_layer},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
    g_autoptr(GPtrArray) definitions =
        waylay_json_list(waylay_json_get_object(level->project, "defs"), kinds[i].member);

    for (guint k = 0; k < definitions->len; k++) {
      JsonObject *definition = definitions->pdata[k];

      g_hash_table_insert(level->definitions,
                          GINT_TO_POINTER((int)waylay_json_get_number(definition, "uid", -2)),
                          definition);
      if (kinds[i].admit != NULL)
        kinds[i].admit(level->import, definition);
    }
  }
}

/* A layer that could not be understood must not pass for an empty one. */
static gboolean
check_layers(const GPtrArray *layers, GError **error)
{
  static const char *const types[] = {"IntGrid", "Entities", "Tiles", "AutoLayer", NULL};

  for (guint i = 0; i < layers->len; i++) {
    JsonObject *layer = layers->pdata[i];

    if (!g_strv_contains(types, waylay_json_get_text(layer, "__type", "")))
      waylay_ldtk_refuse_member("__type", error);
    else if (waylay_ldtk_get_grid_size(layer) < 1)
      waylay_ldtk_refuse_member("__gridSize", error);
    else
      continue;
    return waylay_error_at_layer(waylay_ldtk_get_name(layer), error);
  }
  return layers->len > 0 || waylay_fail(error, WAYLAY_ERROR_INVALID, _("the level has no layers"));
}

static gboolean
read_level(WaylayImport *import, JsonObject *project, JsonObject *entry, GError **error)
{
  g_autoptr(WaylayReferences) references = waylay_references_new(import);
  g_autoptr(WaylayLayout) layout = waylay_layout_new();
  g_autoptr(JsonObject) whole = open_level(references, entry, error);
  g_autoptr(GPtrArray) layers = waylay_json_list(whole, LAYERS);
  g_autoptr(GHashTable) definitions = g_hash_table_new(NULL, NULL);
  WaylayLdtkLevel level = {
      .import = import,
      .references = references,
      .layout = layout,
      .project = project,
      .level = whole,
      .layers = layers,
      .definitions = definitions,
  };

  if (whole == NULL || !check_layers(layers, error))
    return FALSE;
  read_definitions(&level);
  if (!waylay_ldtk_read_grids(&level, error) || !waylay_ldtk_read_entities(&level, error) ||
      !waylay_layout_build(layout, import, error))
    return FALSE;
  waylay_ldtk_draw(&level);
  waylay_references_finish(references);
  return TRUE;
}

static gboolean
read_ldtk(WaylayImport *import, GError **error)
{
  g_autoptr(GArray) postponed = waylay_json_parts_new();
  g_autoptr(JsonObject) project =
      waylay_json_parse_but(import->data, import->size, LAYERS, postponed, error);
  JsonObject *entry = project != NULL ? choose_level(import, project, error) : NULL;

  if (entry == NULL)
    return FALSE;
  if (waylay_json_complete(entry, LAYERS, postponed, error) &&
      read_level(import, project, entry, error))
    return TRUE;
  g_prefix_error(error, _("level “%s”: "), import->loaded->level);
  return FALSE;
}

static gboolean
probe_ldtk(const char *data, gsize size G_GNUC_UNUSED)
{
  return waylay_first_character(data) == '{' && strstr(data, "\"jsonVersion\"") != NULL &&
         strstr(data, "\"defs\"") != NULL;
}

GStrv
waylay_ldtk_list_levels(const char *path)
{
  g_autofree char *data = NULL;
  gsize size = 0;
  const gboolean is_project =
      waylay_file_check(path, NULL) && g_file_get_contents(path, &data, &size, NULL) &&
      (probe_ldtk(data, size) || waylay_file_has_ending(path, waylay_format_ldtk.ending));
  g_autoptr(GArray) postponed = waylay_json_parts_new();
  g_autoptr(JsonObject) project =
      is_project ? waylay_json_parse_but(data, size, LAYERS, postponed, NULL) : NULL;
  g_auto(Catalogue) catalogue = catalogue_of(project);

  shorten_names(&catalogue);
  return catalogue.names->len > 0 ? g_strdupv((GStrv)catalogue.names->pdata) : NULL;
}

const WaylayFormat waylay_format_ldtk = {
    .ending = ".ldtk",
    .title = N_("LDtk project"),
    .holds = WAYLAY_HOLDS_ANY_GROUND | WAYLAY_HOLDS_PIECES,
    .takes = WAYLAY_OPTION_ROLES | WAYLAY_OPTION_LEVEL,
    .probe = probe_ldtk,
    .read = read_ldtk,
};
