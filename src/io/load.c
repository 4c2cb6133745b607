#include "io/load.h"

#include "core/error.h"
#include "core/notices.h"
#include "io/file.h"
#include "io/image.h"
#include "io/matrix.h"
#include "io/movingai.h"
#include "io/scenario-file.h"
#include "io/text.h"

#include <glib/gi18n.h>

static const WaylayImageOptions default_options = WAYLAY_IMAGE_OPTIONS_INIT;

static WaylayLoaded *
loaded_new(void)
{
  WaylayLoaded *loaded = g_new0(WaylayLoaded, 1);

  loaded->notices = waylay_notices_new();
  return loaded;
}

void
waylay_loaded_free(WaylayLoaded *loaded)
{
  g_clear_pointer(&loaded->grid, waylay_grid_unref);
  g_clear_pointer(&loaded->scenario, waylay_scenario_free);
  g_ptr_array_unref(loaded->notices);
  g_free(loaded);
}

/* Text is known by its ending, and an image by its contents. */
static gboolean
recognise(const char *path, WaylayFormat *format, GError **error)
{
  g_autofree char *endings = NULL;

  if (waylay_format_from_path(path, format, NULL))
    return TRUE;
  *format = waylay_file_has_ending(path, ".py") ? WAYLAY_FORMAT_TEXT : WAYLAY_FORMAT_IMAGE;
  if (*format == WAYLAY_FORMAT_TEXT || gdk_pixbuf_get_file_info(path, NULL, NULL) != NULL)
    return TRUE;
  endings = waylay_format_list_endings();
  return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED,
                     _("this is not an image that can be read, and its name ends in none of: %s"),
                     endings);
}

static gboolean
read_text(char *text, WaylayLoaded *loaded, GError **error)
{
  switch (loaded->format) {
  case WAYLAY_FORMAT_SCENARIO:
    loaded->scenario = waylay_scenario_file_read(text, error);
    loaded->grid = loaded->scenario != NULL ? waylay_grid_ref(loaded->scenario->grid) : NULL;
    break;
  case WAYLAY_FORMAT_MOVING_AI:
    loaded->grid = waylay_movingai_read(text, error);
    break;
  case WAYLAY_FORMAT_CSV:
  case WAYLAY_FORMAT_TSV:
  case WAYLAY_FORMAT_TEXT:
  case WAYLAY_FORMAT_LUA:
  case WAYLAY_FORMAT_JSON:
    loaded->grid = waylay_matrix_read(text, loaded->notices, error);
    break;
  case WAYLAY_FORMAT_IMAGE:
  case WAYLAY_N_FORMATS:
    g_return_val_if_reached(FALSE);
  }
  return loaded->grid != NULL;
}

static gboolean
read_file(const char *path, const WaylayImageOptions *options, WaylayLoaded *loaded, GError **error)
{
  g_autoptr(GdkPixbuf) image = NULL;
  g_autofree char *text = NULL;

  if (!waylay_file_check(path, error) || !recognise(path, &loaded->format, error))
    return FALSE;
  if (loaded->format == WAYLAY_FORMAT_IMAGE) {
    image = waylay_image_decode(path, error);
    return image != NULL && waylay_image_read(image, options, loaded, error);
  }
  text = waylay_file_read_text(path, error);
  return text != NULL && read_text(text, loaded, error);
}

static gboolean
read_resource(const char *path, WaylayLoaded *loaded, GError **error)
{
  g_autoptr(GdkPixbuf) image = NULL;
  g_autoptr(GBytes) bytes = NULL;
  g_autofree char *text = NULL;

  if (loaded->format == WAYLAY_FORMAT_IMAGE) {
    image = gdk_pixbuf_new_from_resource(path, error);
    return image != NULL && waylay_image_read(image, &default_options, loaded, error);
  }
  bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
  if (bytes == NULL)
    return FALSE;
  text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  return waylay_text_tidy(text, g_bytes_get_size(bytes), error) && read_text(text, loaded, error);
}

WaylayLoaded *
waylay_load(const char *path, const WaylayImageOptions *options, GError **error)
{
  g_autoptr(WaylayLoaded) loaded = loaded_new();

  if (read_file(path, options != NULL ? options : &default_options, loaded, error))
    return g_steal_pointer(&loaded);
  waylay_file_blame(path, error);
  return NULL;
}

WaylayLoaded *
waylay_load_resource(const char *path, GError **error)
{
  g_autoptr(WaylayLoaded) loaded = loaded_new();

  if (!waylay_format_from_path(path, &loaded->format, error))
    return NULL;
  if (read_resource(path, loaded, error))
    return g_steal_pointer(&loaded);
  waylay_file_blame(path, error);
  return NULL;
}
