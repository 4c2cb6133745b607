#include "io/editors/project.h"

#include "core/notices.h"
#include "io/editors/json.h"
#include "io/editors/tmj.h"
#include "io/file.h"

#include <glib/gi18n.h>

/* Of several, the first by name. */
static char *
find_in_folder(const char *folder)
{
  g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
  g_autofree char *first = NULL;

  for (const char *name; files != NULL && (name = g_dir_read_name(files)) != NULL;) {
    if (waylay_file_has_ending(name, ".tiled-project") &&
        (first == NULL || strcmp(name, first) < 0)) {
      g_free(first);
      first = g_strdup(name);
    }
  }
  return first != NULL ? g_build_filename(folder, first, NULL) : NULL;
}

static char *
find_project(WaylayReferences *references)
{
  g_autofree char *folder = waylay_references_resolve(references, NULL, ".");

  for (;;) {
    char *project = find_in_folder(folder);
    g_autofree char *child = folder;

    folder = g_path_get_dirname(child);
    if (project != NULL || g_str_equal(folder, child))
      return project;
  }
}

GHashTable *
waylay_project_read_classes(WaylayImport *import, WaylayReferences *references)
{
  GHashTable *classes =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)waylay_element_free);
  g_autofree char *path = import->path != NULL ? find_project(references) : NULL;
  g_autofree char *data = NULL;
  g_autoptr(JsonObject) project = NULL;
  g_autoptr(GPtrArray) types = NULL;
  g_autoptr(GError) error = NULL;
  gsize size = 0;

  if (path != NULL && waylay_references_read(references, path, &data, &size, &error) &&
      data != NULL)
    project = waylay_json_parse(data, size, &error);
  /* The map never named it, so it must not keep the map from opening. */
  if (error != NULL) {
    waylay_error_at_file(path, &error);
    waylay_notices_add(import->loaded->notices, _("The project’s classes were not read: %s"),
                       error->message);
  }
  types = waylay_json_list(project, "propertyTypes");
  for (guint i = 0; i < types->len; i++)
    g_hash_table_insert(classes, g_strdup(waylay_json_get_text(types->pdata[i], "name", "")),
                        waylay_tmj_convert_class(types->pdata[i]));
  return classes;
}
