#include "io/image/containers.h"

#include <setjmp.h>
#include <stdio.h>

/* libjpeg's headers need those above, and this order. */
#include <jpeglib.h>

#include <jerror.h>

#define PNG_SIGNATURE_BYTES 8
#define PNG_CHUNK_BYTES 12 /* length, type and checksum */
#define EXIF_ENTRY_BYTES 12
#define EXIF_ORIENTATION 0x0112
#define ICO_HEADER_BYTES 6
#define ICO_ENTRY_BYTES 16

typedef struct {
  const guint8 *data;
  gsize size;
  gboolean big_endian;
} Bytes;

/* The number in the @length bytes from @at, or 0 past the end. */
static gsize
number_at(Bytes bytes, gsize at, gsize length)
{
  gsize number = 0;

  for (gsize i = 0; at <= bytes.size && length <= bytes.size - at && i < length; i++)
    number = number << 8 | bytes.data[at + (bytes.big_endian ? i : length - 1 - i)];
  return number;
}

/* The contents of the first whole chunk of @type. Their data is NULL if there is none. */
static Bytes
find_png_chunk(const guint8 *data, gsize size, const char *type)
{
  const Bytes png = {data, size, TRUE};

  for (gsize at = PNG_SIGNATURE_BYTES; at + PNG_CHUNK_BYTES <= size;) {
    const gsize length = number_at(png, at, 4);

    if (length > size - at - PNG_CHUNK_BYTES)
      break;
    if (memcmp(data + at + 4, type, 4) == 0)
      return (Bytes){data + at + 8, length, TRUE};
    at += PNG_CHUNK_BYTES + length;
  }
  return (Bytes){0};
}

int
waylay_png_orientation(const guint8 *data, gsize size)
{
  static const char prefix[] = "Exif\0"; /* which some writers carry over from JPEG */
  Bytes exif = find_png_chunk(data, size, "eXIf");
  gsize directory;

  if (exif.size > sizeof prefix && memcmp(exif.data, prefix, sizeof prefix) == 0)
    exif = (Bytes){exif.data + sizeof prefix, exif.size - sizeof prefix, TRUE};
  exif.big_endian = number_at(exif, 0, 1) == 'M';
  directory = number_at(exif, 4, 4);
  for (gsize i = 0; i < number_at(exif, directory, 2); i++) {
    const gsize entry = directory + 2 + i * EXIF_ENTRY_BYTES;
    const gsize value = number_at(exif, entry + 8, 2);

    if (number_at(exif, entry, 2) == EXIF_ORIENTATION && value >= 1 && value <= 8)
      return (int)value;
  }
  return 1;
}

static gboolean
icon_is_whole(const guint8 *data, gsize size)
{
  const Bytes icon = {data, size, FALSE};

  for (gsize i = 0; i < number_at(icon, 4, 2); i++) {
    const gsize entry = ICO_HEADER_BYTES + i * ICO_ENTRY_BYTES;

    if ((guint64)number_at(icon, entry + 8, 4) + number_at(icon, entry + 12, 4) > size)
      return FALSE;
  }
  return TRUE;
}

typedef struct {
  struct jpeg_error_mgr manager;
  jmp_buf escape;
} JpegErrors;

G_GNUC_NORETURN static void
on_jpeg_error(j_common_ptr decoder)
{
  longjmp(((JpegErrors *)decoder->err)->escape, 1);
}

/* libjpeg only warns when the data runs out, and paints the rest grey. */
static void
on_jpeg_message(j_common_ptr decoder, G_GNUC_UNUSED int level)
{
  if (decoder->err->msg_code == JWRN_JPEG_EOF || decoder->err->msg_code == JWRN_HIT_MARKER)
    on_jpeg_error(decoder);
}

/* At an eighth of the size, which reads every bit of the file but transforms next to nothing. */
static void
skim_jpeg(j_decompress_ptr decoder, const guint8 *data, gsize size)
{
  JSAMPARRAY row;

  jpeg_create_decompress(decoder);
  jpeg_mem_src(decoder, data, size);
  jpeg_read_header(decoder, TRUE);
  decoder->scale_denom = DCTSIZE;
  jpeg_start_decompress(decoder);
  row =
      decoder->mem->alloc_sarray((j_common_ptr)decoder, JPOOL_IMAGE,
                                 decoder->output_width * (JDIMENSION)decoder->output_components, 1);
  while (decoder->output_scanline < decoder->output_height)
    jpeg_read_scanlines(decoder, row, 1);
  jpeg_finish_decompress(decoder);
}

static gboolean
jpeg_is_whole(const guint8 *data, gsize size)
{
  JpegErrors errors;
  struct jpeg_decompress_struct decoder = {.err = jpeg_std_error(&errors.manager)};
  volatile gboolean whole = FALSE;

  errors.manager.error_exit = on_jpeg_error;
  errors.manager.emit_message = on_jpeg_message;
  if (setjmp(errors.escape) == 0) {
    skim_jpeg(&decoder, data, size);
    whole = TRUE;
  }
  jpeg_destroy_decompress(&decoder);
  return whole;
}

gboolean
waylay_container_is_whole(const char *format, const guint8 *data, gsize size)
{
  if (strcmp(format, "jpeg") == 0)
    return jpeg_is_whole(data, size);
  if (strcmp(format, "png") == 0)
    return find_png_chunk(data, size, "IEND").data != NULL;
  return strcmp(format, "ico") != 0 || icon_is_whole(data, size);
}
