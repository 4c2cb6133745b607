#include "io/editors/tile-data.h"

#include "core/error.h"
#include "io/text.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <zstd.h>
#include <zstd_errors.h>

#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
#define DAMAGED G_MAXSIZE

static gboolean
check_count(gsize found, gsize count, GError **error)
{
  return found == count ||
         waylay_fail(
             error, WAYLAY_ERROR_INVALID,
             _("the data has the wrong length: its tiles number %zu, but its size needs %zu"),
             found, count);
}

static const char *
skip_spaces(const char *text)
{
  while (g_ascii_isspace(*text))
    text++;
  return text;
}

static gboolean
decode_csv(const char *text, guint32 *tiles, gsize count, GError **error)
{
  gsize found = 0;

  for (text = skip_spaces(text); *text != '\0'; found++) {
    const char *start = text;
    guint64 number = 0;

    while (g_ascii_isdigit(*text) && number <= G_MAXUINT32)
      number = number * 10 + (guint64)(*text++ - '0');
    if (*text == '.' && text > start) /* some scripts write 1.0 */
      text += 1 + strspn(text + 1, "0");
    text = skip_spaces(text);
    if (text == start || number > G_MAXUINT32 || (*text != ',' && *text != '\0')) {
      g_autofree char *excerpt = waylay_text_excerpt(start, (gssize)strcspn(start, ","));

      return waylay_fail(error, WAYLAY_ERROR_INVALID,
                         _("entry %zu of the data, “%s”, is not a tile’s number"), found + 1,
                         excerpt);
    }
    if (found < count)
      tiles[found] = (guint32)number;
    text = skip_spaces(text + (*text == ','));
  }
  return check_count(found, count, error);
}

/* These two return the size of what was packed, @room if it is that or more, or DAMAGED. */

static gsize
inflate_zlib(GZlibCompressorFormat format, const guint8 *packed, gsize size, guint8 *bytes,
             gsize room)
{
  g_autoptr(GZlibDecompressor) decompressor = g_zlib_decompressor_new(format);
  GConverterResult result = G_CONVERTER_CONVERTED;
  gsize filled = 0;

  while (result == G_CONVERTER_CONVERTED && filled < room) {
    gsize n_read = 0;
    gsize n_written = 0;

    result =
        g_converter_convert(G_CONVERTER(decompressor), packed, size, bytes + filled, room - filled,
                            G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
    packed += n_read;
    size -= n_read;
    filled += n_written;
  }
  return result == G_CONVERTER_ERROR ? DAMAGED : filled;
}

static gsize
inflate_zstd(const guint8 *packed, gsize size, guint8 *bytes, gsize room)
{
  const gsize result = ZSTD_decompress(bytes, room, packed, size);

  if (!ZSTD_isError(result))
    return result;
  return ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall ? room : DAMAGED;
}

/* @tiles has room for one more than @count, by which too much data shows. */
static gboolean
decode_base64(const char *text, const char *compression, guint32 *tiles, gsize count,
              GError **error)
{
  const gsize room = (count + 1) * sizeof *tiles;
  gsize size = 0;
  g_autofree guint8 *packed = g_base64_decode(text, &size);

  if (text[strspn(text, BASE64_DIGITS "= \t\r\n")] != '\0')
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the data is not base64"));
  if (size == 0)
    return check_count(0, count, error);
  if (compression == NULL)
    memcpy(tiles, packed, MIN(size, room));
  else if (g_str_equal(compression, "zstd"))
    size = inflate_zstd(packed, size, (guint8 *)tiles, room);
  else
    size = inflate_zlib(g_str_equal(compression, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                         : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
                        packed, size, (guint8 *)tiles, room);

  if (size == DAMAGED)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the %s data is damaged"), compression);
  if (compression != NULL && size == room)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("the data inflates past its declared size of %zu tiles"), count);
  if (size % sizeof *tiles != 0)
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("the data has the wrong length: it ends in the middle of a tile"));
  if (!check_count(size / sizeof *tiles, count, error))
    return FALSE;
  for (gsize i = 0; i < count; i++)
    tiles[i] = GUINT32_FROM_LE(tiles[i]);
  return TRUE;
}

static gboolean
check_form(const char *encoding, const char *compression, GError **error)
{
  static const char *const encodings[] = {"csv", "base64", NULL};
  static const char *const compressions[] = {"gzip", "zlib", "zstd", NULL};
  g_autofree char *excerpt = NULL;

  if (encoding != NULL && !g_strv_contains(encodings, encoding)) {
    excerpt = waylay_text_excerpt(encoding, -1);
    return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED,
                       _("the encoding “%s” is unknown: use csv or base64"), excerpt);
  }
  if (compression != NULL && !g_strv_contains(compressions, compression)) {
    excerpt = waylay_text_excerpt(compression, -1);
    return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED,
                       _("the compression “%s” is unknown: use gzip, zlib or zstd"), excerpt);
  }
  return TRUE;
}

guint32 *
waylay_tile_data_decode(const char *text, const char *encoding, const char *compression,
                        gsize count, GError **error)
{
  g_autofree guint32 *tiles = g_new(guint32, count + 1);

  if (!check_form(encoding, compression, error))
    return NULL;
  if (g_strcmp0(encoding, "base64") == 0 ? decode_base64(text, compression, tiles, count, error)
                                         : decode_csv(text, tiles, count, error))
    return g_steal_pointer(&tiles);
  return NULL;
}
