/* A level's own art, from its file to the pixels of the backdrop. */
#include "io/editor-files.h"
#include "render/art.h"

#define TILE 10
#define RED 0xFFFF0000U
#define GREEN 0xFF00FF00U
#define BLUE 0xFF0000FFU
#define CLEAR 0U

#define SHEET(image)                                                                               \
  "<tileset firstgid='1' tilewidth='10' tileheight='10' margin='1' spacing='2'><image " image      \
  "/></tileset>"
#define ROW "width='4' height='1'"

static void
fill(GdkPixbuf *pixbuf, int x, int y, int side, guint32 rgba)
{
  g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(pixbuf, x, y, side, side);

  gdk_pixbuf_fill(part, rgba);
}

/* Two tiles: a green one with a red top right quarter, and a blue one. */
static void
write_sheet(void)
{
  g_autoptr(GdkPixbuf) sheet = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 24, 12);
  g_autofree char *path = scratch_path("sheet.png");

  gdk_pixbuf_fill(sheet, 0xFFFFFFFF);
  fill(sheet, 1, 1, TILE, 0x00FF00FF);
  fill(sheet, 6, 1, TILE / 2, 0xFF0000FF);
  fill(sheet, 13, 1, TILE, 0x0000FFFF);
  g_assert_true(gdk_pixbuf_save(sheet, path, "png", NULL, NULL));
}

/* The first row of cells, drawn at the size of its tiles. */
static cairo_surface_t *
draw(const char *name, const char *text)
{
  g_autoptr(WaylayLoaded) loaded = editor_load(name, text, NULL);
  g_autoptr(WaylayBackdrop) backdrop = waylay_backdrop_new_for_art(loaded->art, NULL, NULL);
  const WaylayViewport viewport = {4 * TILE, TILE, 1, TILE, {0, 0}};
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 4 * TILE, TILE);
  cairo_t *cr = cairo_create(surface);

  g_assert_true(waylay_backdrop_fits(backdrop, waylay_loaded_get_grid(loaded)));
  waylay_backdrop_draw(backdrop, cr, &viewport);
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  return surface;
}

static guint32
pixel(cairo_surface_t *surface, int x, int y)
{
  return ((guint32 *)(cairo_image_surface_get_data(surface) +
                      y * cairo_image_surface_get_stride(surface)))[x];
}

/* Which corner of each cell is red, clockwise from 0 at the top left. */
static void
assert_red_corners(cairo_surface_t *surface, const char *corners)
{
  for (int cell = 0; corners[cell] != '\0'; cell++)
    for (int corner = 0; corner < 4; corner++)
      g_assert_cmphex(pixel(surface, cell * TILE + (corner == 1 || corner == 2 ? TILE - 1 : 0),
                            corner >= 2 ? TILE - 1 : 0),
                      ==, corner == corners[cell] - '0' ? RED : GREEN);
  cairo_surface_destroy(surface);
}

static void
test_flips(void)
{
  write_sheet();
  /* Plain; across; diagonally; diagonally and then across, which is a quarter turn. */
  assert_red_corners(draw("a.tmx", TMX(ROW, SHEET("source='sheet.png'") LAYER(
                                                "Walls", "1,2147483649,536870913,2684354561"))),
                     "1032");
  assert_red_corners(
      draw("a.ldtk", "{'jsonVersion':'1', 'defs':{}, "
                     "'levels':[{'layerInstances':[{'__type':'IntGrid', '__identifier':'Walls', "
                     "'__cWid':4, '__cHei':1, '__gridSize':10, 'intGridCsv':[1,0,0,0], "
                     "'__tilesetRelPath':'sheet.png', 'autoLayerTiles':["
                     "{'px':[0,0], 'src':[1,1], 'f':0}, {'px':[10,0], 'src':[1,1], 'f':1},"
                     "{'px':[20,0], 'src':[1,1], 'f':2}, {'px':[30,0], 'src':[1,1], 'f':3}]}]}]}"),
      "1023");
}

static void
test_layers(void)
{
  cairo_surface_t *surface;

  write_sheet();
  surface = draw(
      "a.tmx",
      TMX(ROW,
          SHEET("source='sheet.png' trans='ff0000'") LAYER("Walls", "2,0,0,0")
              LAYER("Over", "1,0,0,0") "<group opacity='0.6'>" LAYER(
                  "Faint",
                  "0,2,0,0") "</group>"
                             "<group visible='0'>" LAYER("Hidden", "2,2,2,2") "</group>" OBJECTS(
                                 "<object gid='2' x='20' y='10'/><object name='Player' gid='2' "
                                 "x='30' y='10'/>")));
  g_assert_cmphex(pixel(surface, 0, 0), ==, GREEN);
  g_assert_cmphex(pixel(surface, 9, 0), ==, BLUE);
  g_assert_cmphex(pixel(surface, 15, 5), ==, 0x99000099);
  g_assert_cmphex(pixel(surface, 25, 5), ==, BLUE);
  g_assert_cmphex(pixel(surface, 35, 5), ==, CLEAR);
  cairo_surface_destroy(surface);
}

static void
test_only_on_request(void)
{
  g_autofree char *path =
      editor_write("a.tmx", TMX(ROW, SHEET("source='sheet.png'") LAYER("Walls", "1,0,0,0")));
  g_autoptr(WaylayLoaded) loaded = NULL;

  write_sheet();
  loaded = waylay_load(path, NULL, NULL);
  g_assert_null(loaded->art);
}

static void
test_lost_images(void)
{
  static const char map[] = TMX(ROW, SHEET("source='sheet.png'") LAYER("Walls", "1,0,0,0"));
  g_autoptr(WaylayLoaded) without = editor_load("a.tmx", map, NULL);
  g_autoptr(WaylayLoaded) spoilt = NULL;

  g_assert_null(without->art);
  assert_notice(without, "not drawn: sheet.png");

  write_sheet();
  spoilt = editor_load("a.tmx", map, NULL);
  editor_write_only("sheet.png", "no picture");
  g_assert_null(waylay_backdrop_new_for_art(spoilt->art, spoilt->notices, NULL));
  assert_notice(spoilt, "sheet.png could not be decoded");
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/art/flips", test_flips);
  g_test_add_func("/art/layers", test_layers);
  g_test_add_func("/art/only-on-request", test_only_on_request);
  g_test_add_func("/art/lost-images", test_lost_images);
  return g_test_run();
}
