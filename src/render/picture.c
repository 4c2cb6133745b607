#include "render/picture.h"

#include "core/error.h"
#include "render/text.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 16
#define CAPTION_HEIGHT 28
#define MIN_WIDTH 420
#define LEGEND_COLUMN 136
#define LEGEND_ROW 24
#define TEXT_SIZE 13
#define PNG_SCALE 2

gboolean
waylay_picture_format_from_path(const char *path, WaylayPictureFormat *format, GError **error)
{
  static const char *const endings[WAYLAY_N_PICTURE_FORMATS] = {".png", ".svg", ".pdf", ".gif"};
  g_autofree char *lower = g_ascii_strdown(path, -1);
  g_autofree char *name = g_filename_display_name(path);

  for (*format = 0; *format < WAYLAY_N_PICTURE_FORMATS; ++*format)
    if (g_str_has_suffix(lower, endings[*format]))
      return TRUE;
  return waylay_fail(error, WAYLAY_ERROR_UNSUPPORTED,
                     _("%s: a picture’s name must end in .png, .svg, .pdf or .gif"), name);
}

/* The viewport of @pane without the empty space round a map that does not fill it. */
static WaylayViewport
crop(const WaylayPane *pane, int device_scale)
{
  const WaylayGrid *grid = pane->scene.level->grid;
  WaylayViewport viewport = pane->viewport;

  viewport.device_scale = device_scale;
  viewport.width = MIN(viewport.width, (int)ceil(grid->width * viewport.cell_size));
  viewport.height = MIN(viewport.height, (int)ceil(grid->height * viewport.cell_size));
  viewport.origin = (WaylayPoint){MIN(viewport.origin.x, 0), MIN(viewport.origin.y, 0)};
  return viewport;
}

typedef struct {
  int width;
  int height;
  int legend_top;
  int legend_columns;
} Page;

static Page
lay_out(const WaylayPicture *picture)
{
  const int n_items = __builtin_popcountll(picture->legend);
  Page page = {.width = MARGIN};

  for (guint i = 0; i < picture->n_panes; i++) {
    const WaylayViewport viewport = crop(&picture->panes[i], 1);

    page.width += viewport.width + MARGIN;
    page.legend_top = MAX(page.legend_top, 2 * MARGIN + CAPTION_HEIGHT + viewport.height);
  }
  page.width = MAX(page.width, MIN_WIDTH + 2 * MARGIN);
  page.legend_columns = (page.width - 2 * MARGIN) / LEGEND_COLUMN;
  page.height = page.legend_top +
                (n_items + page.legend_columns - 1) / page.legend_columns * LEGEND_ROW + MARGIN / 2;
  return page;
}

static void
draw_legend(cairo_t *cr, const WaylayPicture *picture, const Page *page)
{
  g_autoptr(PangoLayout) layout = waylay_text_layout_new(cr, TEXT_SIZE);
  int position = 0;

  for (WaylayLegendItem item = 0; item < WAYLAY_N_LEGEND_ITEMS; item++) {
    const int row = position / page->legend_columns;

    if ((picture->legend & WAYLAY_LEGEND_BIT(item)) == 0)
      continue;
    cairo_save(cr);
    cairo_translate(cr, MARGIN + position++ % page->legend_columns * LEGEND_COLUMN,
                    page->legend_top + row * LEGEND_ROW);
    waylay_legend_draw_sample(cr, &picture->palette, item);
    waylay_set_colour(cr, picture->palette.ink, 1);
    waylay_text_draw(cr, layout, waylay_legend_label(item),
                     (WaylayPoint){WAYLAY_SAMPLE_WIDTH + 6, WAYLAY_SAMPLE_HEIGHT / 2.0},
                     (WaylayPoint){0, 0.5});
    cairo_restore(cr);
  }
}

WaylayPoint
waylay_picture_measure(const WaylayPicture *picture)
{
  const Page page = lay_out(picture);

  return (WaylayPoint){page.width, page.height};
}

void
waylay_picture_draw(const WaylayPicture *picture, cairo_t *cr, int device_scale)
{
  const Page page = lay_out(picture);
  g_autoptr(PangoLayout) layout = waylay_text_layout_new(cr, TEXT_SIZE + 1);

  cairo_save(cr);
  waylay_set_colour(cr, picture->palette.paper, 1);
  cairo_paint(cr);
  draw_legend(cr, picture, &page);

  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  cairo_translate(cr, MARGIN, MARGIN + CAPTION_HEIGHT);
  for (guint i = 0; i < picture->n_panes; i++) {
    const WaylayPane *pane = &picture->panes[i];
    const WaylayViewport viewport = crop(pane, device_scale);

    pango_layout_set_width(
        layout, (picture->n_panes == 1 ? page.width - 2 * MARGIN : viewport.width) * PANGO_SCALE);
    waylay_set_colour(cr, picture->palette.ink, 1);
    if (pane->caption != NULL)
      waylay_text_draw(cr, layout, pane->caption, (WaylayPoint){0, -CAPTION_HEIGHT},
                       (WaylayPoint){0, 0});
    waylay_scene_draw(&(WaylayCanvas){cr, &pane->scene, &viewport, &picture->palette});
    cairo_translate(cr, viewport.width + MARGIN, 0);
  }
  cairo_restore(cr);
}

static cairo_status_t
append_bytes(void *array, const unsigned char *data, unsigned int length)
{
  g_byte_array_append(array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface(WaylayPictureFormat format, const Page *page, GByteArray *output)
{
  cairo_surface_t *image;

  if (format == WAYLAY_PICTURE_SVG)
    return cairo_svg_surface_create_for_stream(append_bytes, output, page->width, page->height);
  if (format == WAYLAY_PICTURE_PDF)
    return cairo_pdf_surface_create_for_stream(append_bytes, output, page->width, page->height);
  image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, page->width * PNG_SCALE,
                                     page->height * PNG_SCALE);
  cairo_surface_set_device_scale(image, PNG_SCALE, PNG_SCALE);
  return image;
}

GBytes *
waylay_picture_encode(const WaylayPicture *picture, WaylayPictureFormat format, GError **error)
{
  const Page page = lay_out(picture);
  g_autoptr(GByteArray) output = g_byte_array_new();
  cairo_surface_t *surface;
  cairo_status_t status;
  cairo_t *cr;

  g_return_val_if_fail(format < WAYLAY_PICTURE_GIF, NULL);

  surface = create_surface(format, &page, output);
  cr = cairo_create(surface);
  waylay_picture_draw(picture, cr, PNG_SCALE);
  status = cairo_status(cr);
  cairo_destroy(cr);
  if (status == CAIRO_STATUS_SUCCESS && format == WAYLAY_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream(surface, append_bytes, output);
  cairo_surface_destroy(surface);

  if (status != CAIRO_STATUS_SUCCESS) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("the picture could not be drawn: %s"),
                cairo_status_to_string(status));
    return NULL;
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&output));
}
