#include "io/image/decode.h"

#include "core/bounds.h"
#include "core/error.h"
#include "io/image/containers.h"

#include <glib/gi18n.h>

#define SNIFFED_BYTES 4096
#define CHUNK_BYTES 65536

/* Some decoders take a file that ends early for a whole one, but they report the rows they fill. */
typedef struct {
  int width;
  int height;
  gboolean can_stop; /* at a size of 0; those of PNM and TGA would fail with a warning */
  guint8 arrived[WAYLAY_MAX_IMAGE_SIDE];
} Progress;

static gboolean
has_type(GdkPixbufFormat *format, const char *type)
{
  g_auto(GStrv) types = gdk_pixbuf_format_get_mime_types(format);

  for (GStrv mime = types; *mime != NULL; mime++)
    if (g_content_type_equals(*mime, type))
      return TRUE;
  return FALSE;
}

/* @name may be NULL. */
static GdkPixbufFormat *
find_format_by(const char *name, const char *data, gsize size)
{
  g_autofree char *type =
      g_content_type_guess(name, (const guchar *)data, MIN(size, SNIFFED_BYTES), NULL);
  g_autoptr(GSList) formats = gdk_pixbuf_get_formats();

  for (const GSList *format = formats; format != NULL; format = format->next)
    if (has_type(format->data, type))
      return format->data;
  return NULL;
}

/* Some formats have no signature, and so only their ending to be known by. */
static GdkPixbufFormat *
find_format(const char *name, const char *data, gsize size)
{
  GdkPixbufFormat *format = find_format_by(NULL, data, size);

  return format != NULL ? format : find_format_by(name, data, size);
}

gboolean
waylay_image_recognise(const char *name, const char *data, gsize size)
{
  return find_format(name, data, size) != NULL;
}

static gboolean
is_too_large(const Progress *progress)
{
  return MAX(progress->width, progress->height) > WAYLAY_MAX_IMAGE_SIDE;
}

static void
on_size_prepared(GdkPixbufLoader *loader, int width, int height, Progress *progress)
{
  progress->width = width;
  progress->height = height;
  if (is_too_large(progress) && progress->can_stop)
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static void
on_area_updated(G_GNUC_UNUSED GdkPixbufLoader *loader, G_GNUC_UNUSED int x, int y,
                G_GNUC_UNUSED int width, int height, Progress *progress)
{
  for (int row = MAX(y, 0); row < MIN(y + height, WAYLAY_MAX_IMAGE_SIDE); row++)
    progress->arrived[row] = TRUE;
}

static GdkPixbuf *
run_loader(const char *format, const guint8 *data, gsize size, Progress *progress, GError **error)
{
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(format, error);
  GdkPixbuf *image;

  if (loader == NULL)
    return NULL;
  g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), progress);
  g_signal_connect(loader, "area-updated", G_CALLBACK(on_area_updated), progress);
  for (gsize at = 0; at < size && !is_too_large(progress); at += CHUNK_BYTES)
    if (!gdk_pixbuf_loader_write(loader, data + at, MIN(size - at, CHUNK_BYTES), error))
      return NULL;
  image = gdk_pixbuf_loader_close(loader, error) ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
  return image != NULL ? g_object_ref(image) : NULL;
}

/* A GIF's first frame need not fill its picture, and a JPEG's rows are reported even if made up. */
static gboolean
is_whole(const char *format, const guint8 *data, gsize size, const Progress *progress)
{
  if (!waylay_container_is_whole(format, data, size))
    return FALSE;
  return strcmp(format, "gif") == 0 ||
         memchr(progress->arrived, FALSE, (gsize)progress->height) == NULL;
}

static GdkPixbuf *
decode_as(const char *format, const guint8 *data, gsize size, GError **error)
{
  Progress progress = {.can_stop = strcmp(format, "pnm") != 0 && strcmp(format, "tga") != 0};
  g_autoptr(GError) cause = NULL;
  g_autoptr(GdkPixbuf) image = run_loader(format, data, size, &progress, &cause);

  if (is_too_large(&progress))
    waylay_fail(error, WAYLAY_ERROR_TOO_LARGE,
                _("an image may be at most %d pixels a side, but this one is %d×%d"),
                WAYLAY_MAX_IMAGE_SIDE, progress.width, progress.height);
  else if (progress.width > 0 &&
           g_error_matches(cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
    waylay_fail(error, WAYLAY_ERROR_NO_MEMORY, _("there is not enough memory to decode the image"));
  else if (image == NULL && progress.width == 0)
    waylay_fail(error, WAYLAY_ERROR_INVALID,
                _("this is not an image, or it is damaged or of a kind that cannot be read"));
  else if (image == NULL || !is_whole(format, data, size, &progress))
    waylay_fail(error, WAYLAY_ERROR_DAMAGED, _("the image is damaged or cut short"));
  else
    return g_steal_pointer(&image);
  return NULL;
}

GdkPixbuf *
waylay_image_decode(const char *name, const char *data, gsize size, const char *key, char **note,
                    GError **error)
{
  GdkPixbufFormat *found = find_format(name, data, size);
  g_autofree char *format = found != NULL ? gdk_pixbuf_format_get_name(found) : g_strdup("png");
  g_autoptr(GdkPixbuf) image = decode_as(format, (const guint8 *)data, size, error);
  GdkPixbuf *upright;

  if (image == NULL)
    return NULL;
  if (strcmp(format, "png") == 0) {
    const char orientation[] = {(char)('0' + waylay_png_orientation((const guint8 *)data, size)),
                                0};

    gdk_pixbuf_set_option(image, "orientation", orientation);
  }
  upright = gdk_pixbuf_apply_embedded_orientation(image);
  if (upright == NULL)
    waylay_fail(error, WAYLAY_ERROR_NO_MEMORY, _("there is not enough memory to decode the image"));
  else
    *note = g_strdup(gdk_pixbuf_get_option(image, key));
  return upright;
}
