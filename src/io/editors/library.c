#include "io/editors/library.h"

#include "core/error.h"
#include "io/editors/project.h"
#include "io/editors/tiled-file.h"
#include "io/editors/words.h"
#include "io/file.h"

#include <glib/gi18n.h>

/* A tileset that only a template uses is numbered from past every GID, with this much room. */
#define UNLISTED_ROOM (1U << 19)

/* Stands for the shapes of Tiled's Tile Collision Editor. */
#define HITBOX_PROPERTY "hitbox"

typedef struct {
  guint32 first;
  char *path;                   /* NULL if it is in the map */
  const WaylayElement *element; /* NULL if its file is missing */
  GHashTable *tiles;            /* from an id to its element */
} Tileset;

struct WaylayLibrary {
  WaylayImport *import;
  WaylayReferences *references;
  GArray *tilesets;  /* by their first numbers */
  GHashTable *files; /* from a path to its root, or to NULL */
  GHashTable *classes;
  guint n_unlisted;
};

/* Each file is parsed once. *@root is NULL if it is missing. */
static gboolean
open_file(WaylayLibrary *library, const char *path, const char *root_name,
          const WaylayElement **root, GError **error)
{
  g_autofree char *data = NULL;
  gpointer parsed = NULL;
  gsize size = 0;

  if (!g_hash_table_lookup_extended(library->files, path, NULL, &parsed)) {
    if (!waylay_references_read(library->references, path, &data, &size, error))
      return waylay_error_at_file(path, error);
    parsed = data != NULL ? waylay_tiled_parse(data, size, root_name, error) : NULL;
    if (data != NULL && parsed == NULL)
      return waylay_error_at_file(path, error);
    g_hash_table_insert(library->files, g_strdup(path), parsed);
  }
  *root = parsed;
  return parsed == NULL || waylay_tiled_check_root(parsed, root_name, error) ||
         waylay_error_at_file(path, error);
}

static const Tileset *
find_by_path(const WaylayLibrary *library, const char *path)
{
  for (guint i = 0; i < library->tilesets->len; i++)
    if (g_strcmp0(g_array_index(library->tilesets, Tileset, i).path, path) == 0)
      return &g_array_index(library->tilesets, Tileset, i);
  return NULL;
}

static gboolean
index_tiles(Tileset *tileset, GError **error)
{
  for (WaylayElement *tile = tileset->element->first_child; tile != NULL; tile = tile->next) {
    int id = 0;

    if (!waylay_element_is(tile, "tile"))
      continue;
    if (!waylay_element_read_int(tile, "id", 0, &id, error))
      return FALSE;
    g_hash_table_insert(tileset->tiles, GINT_TO_POINTER(id), tile);
  }
  return TRUE;
}

/* @element is a <tileset> in the file at @from, and may only name another file. */
static gboolean
add_tileset(WaylayLibrary *library, const WaylayElement *element, const char *from, guint32 first,
            GError **error)
{
  const char *source = waylay_element_get(element, "source", NULL);
  Tileset *tileset;

  if (library->tilesets->len == WAYLAY_MAX_REFERENCES)
    return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE, _("a map has at most %d tilesets"),
                       WAYLAY_MAX_REFERENCES);
  g_array_set_size(library->tilesets, library->tilesets->len + 1);
  tileset = &g_array_index(library->tilesets, Tileset, library->tilesets->len - 1);
  *tileset = (Tileset){.first = first, .element = element, .tiles = g_hash_table_new(NULL, NULL)};
  if (source == NULL)
    return index_tiles(tileset, error);

  tileset->path = waylay_references_resolve(library->references, from, source);
  if (!open_file(library, tileset->path, "tileset", &tileset->element, error))
    return FALSE;
  if (waylay_element_get(tileset->element, "source", NULL) != NULL)
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("a tileset’s file cannot refer to a tileset"));
  else if (tileset->element == NULL || index_tiles(tileset, error))
    return TRUE;
  return waylay_error_at_file(tileset->path, error);
}

static void
clear_tileset(gpointer data)
{
  Tileset *tileset = data;

  g_free(tileset->path);
  g_hash_table_unref(tileset->tiles);
}

static int
compare_tilesets(gconstpointer a, gconstpointer b)
{
  const Tileset *first = a;
  const Tileset *second = b;

  return (first->first > second->first) - (first->first < second->first);
}

WaylayLibrary *
waylay_library_new(const WaylayElement *map, WaylayImport *import, WaylayReferences *references,
                   GError **error)
{
  g_autoptr(WaylayLibrary) library = g_new0(WaylayLibrary, 1);

  library->import = import;
  library->references = references;
  library->classes = waylay_project_read_classes(import, references);
  library->tilesets = g_array_new(FALSE, FALSE, sizeof(Tileset));
  g_array_set_clear_func(library->tilesets, clear_tileset);
  library->files =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)waylay_element_free);
  for (const WaylayElement *child = map->first_child; child != NULL; child = child->next) {
    guint32 first = 1;

    if (waylay_element_is(child, "tileset") &&
        (!waylay_element_read_gid(child, "firstgid", &first, error) ||
         !add_tileset(library, child, NULL, first & WAYLAY_TILE_NUMBER_MASK, error)))
      return NULL;
  }
  g_array_sort(library->tilesets, compare_tilesets);
  return g_steal_pointer(&library);
}

void
waylay_library_free(WaylayLibrary *library)
{
  g_array_unref(library->tilesets);
  g_hash_table_unref(library->files);
  g_hash_table_unref(library->classes);
  g_free(library);
}

/* Turns the number of a tile in the @template at @path into its number in the map. */
static gboolean
renumber(WaylayLibrary *library, const WaylayElement *template, const char *path, guint32 *number,
         GError **error)
{
  const WaylayElement *element = waylay_element_get_child(template, "tileset");
  g_autofree char *source = waylay_references_resolve(library->references, path,
                                                      waylay_element_get(element, "source", ""));
  const guint32 unlisted = WAYLAY_TILE_NUMBER_MASK + 1 + library->n_unlisted * UNLISTED_ROOM;
  guint32 first = 1;

  if (!waylay_element_read_gid(element, "firstgid", &first, error))
    return waylay_error_at_file(path, error);
  if (waylay_element_get(element, "source", NULL) == NULL || *number < first)
    return TRUE;
  if (find_by_path(library, source) == NULL) {
    library->n_unlisted++;
    if (!add_tileset(library, element, path, unlisted, error))
      return FALSE;
  }
  *number = find_by_path(library, source)->first + (*number - first);
  return TRUE;
}

/* Takes the tile of @object, which is in the file at @path, unless @instance has one. */
static gboolean
take_tile(WaylayLibrary *library, const WaylayElement *object, const char *path,
          WaylayInstance *instance, GError **error)
{
  guint32 gid = 0;

  if (instance->tile != 0)
    return TRUE;
  if (!waylay_element_read_gid(object, "gid", &gid, error))
    return FALSE;
  instance->flips = gid & ~WAYLAY_TILE_NUMBER_MASK;
  instance->tile = gid & WAYLAY_TILE_NUMBER_MASK;
  return path == NULL || instance->tile == 0 ||
         renumber(library, object->parent, path, &instance->tile, error);
}

static gboolean
check_chain(const WaylayInstance *instance, const WaylayElement *next, GError **error)
{
  for (guint i = 0; i < instance->n_sources; i++)
    if (instance->sources[i] == next)
      return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the template refers to itself"));
  return instance->n_sources < G_N_ELEMENTS(instance->sources) ||
         waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                     _("templates refer to one another more than %d deep"),
                     WAYLAY_MAX_TEMPLATE_DEPTH);
}

gboolean
waylay_library_instantiate(WaylayLibrary *library, const WaylayElement *object,
                           WaylayInstance *instance, GError **error)
{
  g_autofree char *path = NULL;

  *instance = (WaylayInstance){0};
  while (object != NULL) {
    const char *source = waylay_element_get(object, "template", NULL);
    const WaylayElement *template = NULL;
    g_autofree char *from = NULL;

    if (!check_chain(instance, object, error))
      return waylay_error_at_file(path, error);
    instance->sources[instance->n_sources++] = object;
    if (!take_tile(library, object, path, instance, error))
      return FALSE;
    if (source == NULL)
      break;
    from = path;
    path = waylay_references_resolve(library->references, from, source);
    if (!open_file(library, path, "template", &template, error))
      return FALSE;
    object = waylay_element_get_child(template, "object");
  }
  return TRUE;
}

/* The tileset that has tile @number, or NULL; and that tile's own element, or NULL. */
static const Tileset *
find_tile(const WaylayLibrary *library, guint32 number, const WaylayElement **tile)
{
  const Tileset *tileset;
  guint low = 0;
  guint high = library->tilesets->len;

  while (low < high) {
    const guint middle = (low + high) / 2;

    if (g_array_index(library->tilesets, Tileset, middle).first <= number)
      low = middle + 1;
    else
      high = middle;
  }
  if (low == 0)
    return NULL;
  tileset = &g_array_index(library->tilesets, Tileset, low - 1);
  *tile = g_hash_table_lookup(tileset->tiles, GUINT_TO_POINTER(number - tileset->first));
  return tileset;
}

const WaylayElement *
waylay_library_find_class(const WaylayLibrary *library, const char *name)
{
  return name != NULL ? g_hash_table_lookup(library->classes, name) : NULL;
}

/* Lets each property of @holder speak for @tile, unless one of its name is among those @heard. */
static void
add_properties(WaylayImport *import, WaylayTile *tile, const WaylayElement *holder,
               GHashTable *heard)
{
  for (const WaylayElement *item = waylay_tiled_first_property(holder); item != NULL;
       item = item->next) {
    const char *name = waylay_element_get(item, "name", NULL);

    if (name != NULL && g_hash_table_add(heard, (gpointer)name) &&
        !g_str_equal(name, WAYLAY_FIELD_ROLE) && waylay_words_affirm(waylay_tiled_get_value(item)))
      waylay_meaning_add(&tile->meaning, import,
                         (WaylayName){WAYLAY_SYMBOL_PROPERTY, name, tile->count, FALSE});
  }
}

static gboolean
has_hitbox(const WaylayElement *tile)
{
  return waylay_element_get_child(waylay_element_get_child(tile, "objectgroup"), "object") != NULL;
}

gboolean
waylay_library_describe(const WaylayLibrary *library, WaylayTile *tile, GError **error)
{
  WaylayImport *import = library->import;
  g_autofree char *gid = g_strdup_printf("%u", tile->number);
  g_autoptr(GHashTable) heard = g_hash_table_new(g_str_hash, g_str_equal);
  const WaylayElement *element = NULL;
  const WaylayElement *class;

  find_tile(library, tile->number, &element);
  class = waylay_library_find_class(library, waylay_element_get_class(element));
  tile->symbol = waylay_symbol_spell(WAYLAY_SYMBOL_TILE, gid);
  waylay_tiled_read_fields(class, import, tile->fields);
  waylay_tiled_read_fields(element, import, tile->fields);
  if (!waylay_meaning_state(&tile->meaning, WAYLAY_SYMBOL_TILE,
                            waylay_fields_get(tile->fields, WAYLAY_FIELD_ROLE), error)) {
    g_prefix_error(error, _("%s: "), tile->symbol);
    return FALSE;
  }
  add_properties(import, tile, element, heard);
  add_properties(import, tile, class, heard);
  if (has_hitbox(element))
    waylay_meaning_add(&tile->meaning, import,
                       (WaylayName){WAYLAY_SYMBOL_PROPERTY, HITBOX_PROPERTY, tile->count, FALSE});
  waylay_meaning_add(
      &tile->meaning, import,
      (WaylayName){WAYLAY_SYMBOL_OBJECT, waylay_element_get_class(element), tile->count, FALSE});
  return TRUE;
}

static void
admit_tile(gpointer id G_GNUC_UNUSED, gpointer tile, gpointer import)
{
  waylay_meaning_admit(import, WAYLAY_SYMBOL_OBJECT, waylay_element_get_class(tile));
  waylay_meaning_admit(import, WAYLAY_SYMBOL_PROPERTY, has_hitbox(tile) ? HITBOX_PROPERTY : NULL);
  for (const WaylayElement *item = waylay_tiled_first_property(tile); item != NULL;
       item = item->next)
    waylay_meaning_admit(import, WAYLAY_SYMBOL_PROPERTY, waylay_element_get(item, "name", NULL));
}

void
waylay_library_admit_all(const WaylayLibrary *library)
{
  for (guint i = 0; i < library->tilesets->len; i++)
    g_hash_table_foreach(g_array_index(library->tilesets, Tileset, i).tiles, admit_tile,
                         library->import);
}

gboolean
waylay_library_get_look(const WaylayLibrary *library, guint32 number, WaylayLook *look,
                        GError **error)
{
  const WaylayElement *tile = NULL;
  const Tileset *tileset = find_tile(library, number, &tile);

  *look = (WaylayLook){.alignment = ""};
  if (tileset == NULL || tileset->element == NULL ||
      waylay_look_read(look, tileset->element, tile, number - tileset->first, tileset->path,
                       library->references, error))
    return TRUE;
  return tileset->path != NULL && waylay_error_at_file(tileset->path, error);
}
