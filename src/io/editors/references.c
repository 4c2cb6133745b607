#include "io/editors/references.h"

#include "core/error.h"
#include "core/notices.h"
#include "io/editors/bounds.h"
#include "io/file.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define MAX_NAMED 4 /* files in one notice */

struct WaylayReferences {
  WaylayImport *import;
  char *map_path; /* absolute */
  guint n_files;
  gsize n_bytes;
  GHashTable *sheets; /* from a path to its WaylaySheet, or to NULL */
  GPtrArray *missing_files;
  GPtrArray *missing_images;
  WaylayArt *art;
};

WaylayReferences *
waylay_references_new(WaylayImport *import)
{
  WaylayReferences *references = g_new0(WaylayReferences, 1);

  references->import = import;
  references->map_path =
      g_canonicalize_filename(import->path != NULL ? import->path : import->name, NULL);
  references->sheets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  references->missing_files = g_ptr_array_new_with_free_func(g_free);
  references->missing_images = g_ptr_array_new_with_free_func(g_free);
  return references;
}

void
waylay_references_free(WaylayReferences *references)
{
  g_free(references->map_path);
  g_hash_table_unref(references->sheets);
  g_ptr_array_unref(references->missing_files);
  g_ptr_array_unref(references->missing_images);
  g_clear_pointer(&references->art, waylay_art_unref);
  g_free(references);
}

char *
waylay_references_resolve(const WaylayReferences *references, const char *from, const char *source)
{
  g_autofree char *folder = g_path_get_dirname(from != NULL ? from : references->map_path);
  g_autofree char *plain = g_strdelimit(g_strdup(source), "\\", '/');

  return g_canonicalize_filename(plain, folder);
}

static gboolean
exists(WaylayReferences *references, const char *path)
{
  if (references->import->path == NULL)
    return FALSE;
  waylay_import_depend_on(references->import, path);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

gboolean
waylay_references_read(WaylayReferences *references, const char *path, char **data, gsize *size,
                       GError **error)
{
  if (++references->n_files > WAYLAY_MAX_REFERENCES)
    return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE, _("a map refers to at most %d other files"),
                       WAYLAY_MAX_REFERENCES);
  if (!exists(references, path)) {
    g_ptr_array_add(references->missing_files, g_filename_display_basename(path));
    return TRUE;
  }
  if (!waylay_file_check(path, error) || !g_file_get_contents(path, data, size, error))
    return FALSE;
  references->n_bytes += *size;
  return references->n_bytes <= (gsize)WAYLAY_MAX_FILE_MIB * 1024 * 1024 ||
         waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                     _("the files that a map refers to are together over the limit of %d MiB"),
                     WAYLAY_MAX_FILE_MIB);
}

WaylayArt *
waylay_references_start_art(WaylayReferences *references, int width, int height, int cell_pixels)
{
  if (references->import->options->backdrop && MAX(width, height) <= WAYLAY_MAX_ART_SIDE)
    references->art = waylay_art_new(width, height, cell_pixels);
  return references->art;
}

/* Reads no more than the image's header, and that only if there is art. */
static gboolean
examine_image(WaylayReferences *references, const char *path, WaylaySheet *sheet)
{
  return exists(references, path) && waylay_file_check(path, NULL) &&
         (references->art == NULL ||
          (gdk_pixbuf_get_file_info(path, &sheet->width, &sheet->height) != NULL &&
           MIN(sheet->width, sheet->height) > 0 &&
           MAX(sheet->width, sheet->height) <= WAYLAY_MAX_IMAGE_SIDE));
}

const WaylaySheet *
waylay_references_find_sheet(WaylayReferences *references, const char *from, const char *source,
                             const char *clear_colour)
{
  g_autofree char *path =
      source != NULL ? waylay_references_resolve(references, from, source) : NULL;
  gpointer known = NULL;
  WaylaySheet sheet = {0};

  if (path == NULL || g_hash_table_lookup_extended(references->sheets, path, NULL, &known) ||
      g_hash_table_size(references->sheets) == WAYLAY_MAX_REFERENCES)
    return known;
  if (!examine_image(references, path, &sheet)) {
    g_ptr_array_add(references->missing_images, g_filename_display_basename(path));
  } else if (references->art != NULL) {
    sheet.image =
        waylay_art_add_image(references->art, path, waylay_art_colour_parse(clear_colour));
    known = g_memdup2(&sheet, sizeof sheet);
  }
  g_hash_table_insert(references->sheets, g_strdup(path), known);
  return known;
}

gboolean
waylay_sheet_holds(const WaylaySheet *sheet, const WaylaySprite *sprite)
{
  return sheet != NULL && MIN(sprite->x, sprite->y) >= 0 &&
         MIN(sprite->width, sprite->height) > 0 && sprite->width <= sheet->width - sprite->x &&
         sprite->height <= sheet->height - sprite->y;
}

static char *
list_names(const GPtrArray *names)
{
  GString *list = g_string_new(NULL);

  for (guint i = 0; i < MIN(names->len, MAX_NAMED + 1); i++) {
    g_autofree char *name = waylay_text_make_printable(names->pdata[i]);

    g_string_append_printf(list, "%s%s", i > 0 ? C_("list", ", ") : "", i < MAX_NAMED ? name : "…");
  }
  return g_string_free(list, FALSE);
}

void
waylay_references_finish(WaylayReferences *references)
{
  WaylayLoaded *loaded = references->import->loaded;
  g_autofree char *files = list_names(references->missing_files);
  g_autofree char *images = list_names(references->missing_images);

  if (references->missing_files->len > 0)
    waylay_notices_add(loaded->notices,
                       _("Tilesets or templates not found, so their properties are unknown: %s."),
                       files);
  if (references->missing_images->len > 0)
    waylay_notices_add(loaded->notices, _("Images missing or unreadable, and so not drawn: %s."),
                       images);
  if (references->art != NULL && references->art->stamps->len > 0)
    loaded->art = waylay_art_ref(references->art);
}

guint32
waylay_tint_parse(const char *text, guint32 fallback)
{
  const char *digits = text + (*text == '#');
  const gsize length = strlen(digits);
  guint64 value = 0;

  if ((length != 6 && length != 8) ||
      !g_ascii_string_to_unsigned(digits, 16, 0, G_MAXUINT32, &value, NULL))
    return fallback;
  return (guint32)value | (length == 6 ? 0xFF000000 : 0);
}

int
waylay_art_colour_parse(const char *text)
{
  const guint32 colour = waylay_tint_parse(text, 0);

  return colour >> 24 != 0 ? (int)(colour & 0xFFFFFF) : WAYLAY_NO_COLOUR;
}
