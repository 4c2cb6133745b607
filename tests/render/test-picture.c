/* The legend, and pictures for export. */
#include "render/film.h"
#include "render/picture.h"
#include "render/shading.h"
#include "search/route.h"
#include "support/fixtures.h"

#include <math.h>

#define ITEM(name) WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_##name)
#define BARE_ITEMS (ITEM(HERO) | ITEM(HERO_ROUTE) | ITEM(HERO_TRAIL) | ITEM(TARGET) | ITEM(FLOOR))
#define NINE_ITEMS (BARE_ITEMS | ITEM(ENEMY) | ITEM(ENEMY_ROUTE) | ITEM(ENEMY_TRAIL) | ITEM(WALL))

static WaylayLegend
legend_of(const char *rows)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario(rows);

  return waylay_legend_for_chase(&(WaylayScene){.level = scenario->level},
                                 waylay_grid_census(scenario->level->grid));
}

static void
test_legend_items(void)
{
  g_assert_cmphex(legend_of("HT"), ==, BARE_ITEMS);
  g_assert_cmphex(legend_of("HTc#"), ==, NINE_ITEMS);
  g_assert_cmphex(legend_of("HTg2#"), ==,
                  (NINE_ITEMS & ~ITEM(ENEMY)) | ITEM(GUARD) | ITEM(SLOW) | ITEM(CONE));
  g_assert_cmphex(legend_of("HTcr#"), ==,
                  (NINE_ITEMS & ~ITEM(ENEMY)) | ITEM(CHASER) | ITEM(CHARGER));
  g_assert_cmphex(legend_of("HT*KD"), ==, BARE_ITEMS | ITEM(COVER) | ITEM(KEY) | ITEM(DOOR));
  g_assert_cmphex(legend_of("HT~L"), ==, BARE_ITEMS | ITEM(WATER) | ITEM(LOOT));
}

static Film *
sample_of(const WaylayPalette *palette, WaylayLegendItem item)
{
  Film *film = film_new(WAYLAY_SAMPLE_WIDTH + 1, WAYLAY_SAMPLE_HEIGHT, 2);

  waylay_legend_draw_sample(film->cr, palette, item);
  g_assert_cmpuint(film_count(film, FILM_BLANK), ==, 2 * film->height);
  return film;
}

/* No legend lists both of these. */
static gboolean
are_one_thing(WaylayLegendItem item, WaylayLegendItem earlier)
{
  return (item == WAYLAY_LEGEND_CHASER && earlier == WAYLAY_LEGEND_ENEMY) ||
         (item == WAYLAY_LEGEND_HERO_FIRST && earlier == WAYLAY_LEGEND_SAFE);
}

static void
test_legend_samples(void)
{
  for (int variant = 0; variant < 4; variant++) {
    const WaylayPalette palette = waylay_palette_get(variant / 2, variant % 2);
    const WaylayColour colours[WAYLAY_N_LEGEND_ITEMS] = {
        [WAYLAY_LEGEND_HERO] = palette.hero,
        [WAYLAY_LEGEND_HERO_ROUTE] = palette.hero_route,
        [WAYLAY_LEGEND_HERO_TRAIL] = palette.hero_trail,
        [WAYLAY_LEGEND_ENEMY] = palette.enemy,
        [WAYLAY_LEGEND_ENEMY_ROUTE] = palette.enemy_route,
        [WAYLAY_LEGEND_ENEMY_TRAIL] = palette.enemy_trail,
        [WAYLAY_LEGEND_TARGET] = palette.target,
        [WAYLAY_LEGEND_LOOT] = palette.loot,
        [WAYLAY_LEGEND_FLOOR] = palette.floor,
        [WAYLAY_LEGEND_WALL] = palette.wall,
        [WAYLAY_LEGEND_COVER] = palette.cover,
        [WAYLAY_LEGEND_WATER] = palette.water,
    };

    for (WaylayLegendItem item = 0; item < WAYLAY_N_LEGEND_ITEMS; item++) {
      g_autoptr(Film) sample = sample_of(&palette, item);

      if (colours[item] != 0)
        g_assert_cmpuint(film_count(sample, colours[item]), >, 30);
      for (WaylayLegendItem earlier = 0; earlier < item; earlier++) {
        g_autoptr(Film) other = sample_of(&palette, earlier);

        g_assert_true(!film_equal(sample, other) || are_one_thing(item, earlier));
        g_assert_cmpstr(waylay_legend_label(item), !=, waylay_legend_label(earlier));
      }
    }
  }
}

/* In one colour, the pieces and lines can still be told apart. */
static void
test_shapes_differ(void)
{
  WaylayPalette palette = waylay_palette_get(FALSE, FALSE);

  palette.hero = palette.hero_route = palette.hero_trail = palette.target = 0x808080;
  palette.enemy = palette.enemy_route = palette.enemy_trail = 0x808080;
  for (WaylayLegendItem item = 0; item <= WAYLAY_LEGEND_TARGET; item++) {
    for (WaylayLegendItem earlier = 0; earlier < item; earlier++) {
      g_autoptr(Film) a = sample_of(&palette, item);
      g_autoptr(Film) b = sample_of(&palette, earlier);

      g_assert_true(!film_equal(a, b) || are_one_thing(item, earlier));
    }
  }
}

static GBytes *
encode(const char *name, const char *caption, guint n_panes, GError **error)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H..#....../...#...5../.........T");
  const WaylayPane pane = {
      {.level = scenario->level}, waylay_viewport_fit(scenario->level->grid, 500, 500, 1), caption};
  const WaylayPicture picture = {
      {pane, pane}, n_panes, waylay_palette_get(FALSE, FALSE), NINE_ITEMS};
  WaylayPictureFormat format;

  return waylay_picture_format_from_path(name, &format, error)
             ? waylay_picture_encode(&picture, format, error)
             : NULL;
}

static void
test_png(void)
{
  const WaylayPalette palette = waylay_palette_get(FALSE, FALSE);
  g_autoptr(GBytes) one_pane = encode("a.png", "", 1, NULL);
  g_autoptr(GBytes) two_panes = encode("a.PNG", "", 2, NULL);
  g_autoptr(Film) one = film_from_png(one_pane);
  g_autoptr(Film) two = film_from_png(two_panes);

  /* It is cropped to the map, at twice the size, and only the legend has an enemy. */
  g_assert_cmpint(one->width, >, 1000);
  g_assert_cmpint(one->height, <, 700);
  g_assert_cmpuint(film_count(one, palette.wall), >=, 2 * 100 * 100);
  g_assert_cmpuint(film_count(one, palette.enemy), >, 30);
  g_assert_cmpuint(film_count(two, palette.wall), >=, 4 * 100 * 100);
}

static void
test_formats(void)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) pdf = encode("a.pdf", "Tick 0", 1, NULL);

  g_assert_cmpmem(g_bytes_get_data(pdf, NULL), 5, "%PDF-", 5);
  g_assert_null(encode("\xFF.jpg", "", 1, &error));
  g_assert_true(g_pattern_match_simple("*.jpg*.png, .svg, .pdf or .gif", error->message));
  g_assert_true(g_utf8_validate(error->message, -1, NULL));
}

static void
list_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *name,
             G_GNUC_UNUSED const char **attributes, G_GNUC_UNUSED const char **values,
             gpointer names, G_GNUC_UNUSED GError **error)
{
  g_ptr_array_add(names, g_strdup(name));
}

/* How many @name elements there are in the SVG with this caption, which must be well formed. */
static guint
count_elements(const char *caption, const char *name)
{
  static const GMarkupParser parser = {.start_element = list_element};
  g_autoptr(GBytes) svg = encode("a.svg", caption, 1, NULL);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, names, NULL);
  guint count = 0;

  g_assert_true(g_markup_parse_context_parse(context, g_bytes_get_data(svg, NULL),
                                             (gssize)g_bytes_get_size(svg), NULL));
  g_assert_true(g_markup_parse_context_end_parse(context, NULL));
  for (guint i = 0; i < names->len; i++)
    count += g_str_equal(names->pdata[i], name);
  return count;
}

/* Cairo writes each character as a <use> of its outline. */
static void
test_text_is_not_markup(void)
{
  const guint legend_glyphs = count_elements("", "use");

  g_assert_cmpuint(count_elements("<b>&\"</b>", "use"), ==, legend_glyphs + 9);
  g_assert_cmpuint(count_elements("<b>&\"</b>", "b"), ==, 0);
  /* Without a Chinese font, each is a box of several digits. */
  g_assert_cmpuint(count_elements("地图", "use"), >=, legend_glyphs + 2);
  g_assert_cmpuint(count_elements("", "image"), ==, 0);
}

static void
test_busy_svg_is_one_image(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(WaylayGrid) grid = fixture_random_grid(rand, 256, 256, 0.25, 0);
  g_autoptr(WaylayLevel) level = waylay_level_new(grid);
  const WaylayPicture picture = {{{{.level = level}, waylay_viewport_fit(grid, 512, 512, 1), NULL}},
                                 1,
                                 waylay_palette_get(FALSE, FALSE),
                                 0};
  g_autoptr(GBytes) svg = waylay_picture_encode(&picture, WAYLAY_PICTURE_SVG, NULL);

  g_assert_nonnull(
      g_strstr_len(g_bytes_get_data(svg, NULL), (gssize)g_bytes_get_size(svg), "<image"));
  g_assert_cmpuint(g_bytes_get_size(svg), <, 2 * 256 * 256);
}

static double
lightness(WaylayColour colour)
{
  return 0.2126 * (colour >> 16 & 0xFF) + 0.7152 * (colour >> 8 & 0xFF) + 0.0722 * (colour & 0xFF);
}

/* What is seen together differs in lightness, which no colour blindness takes away. */
static void
test_colour_blind_contrast(void)
{
  for (int dark = 0; dark < 2; dark++) {
    const WaylayPalette palette = waylay_palette_get(dark, TRUE);
    const WaylayColour open =
        waylay_tint_colour(&palette, palette.floor, WAYLAY_TINT_OPEN, (WaylayCell){0});

    g_assert_cmpfloat(fabs(lightness(open) - lightness(palette.hero_route)), >, 50);
    g_assert_cmpfloat(fabs(lightness(palette.alarm) - lightness(palette.hero_route)), >, 50);
  }
}

static void
test_costs(void)
{
  g_autofree char *whole = waylay_format_cost(12.00001, 2);
  g_autofree char *diagonal = waylay_format_cost(G_SQRT2, 2);

  g_assert_cmpstr(whole, ==, "12");
  g_assert_cmpstr(diagonal, ==, "1.41");
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/picture/legend/items", test_legend_items);
  g_test_add_func("/picture/legend/samples", test_legend_samples);
  g_test_add_func("/picture/legend/shapes-differ", test_shapes_differ);
  g_test_add_func("/picture/png", test_png);
  g_test_add_func("/picture/formats", test_formats);
  g_test_add_func("/picture/text-is-not-markup", test_text_is_not_markup);
  g_test_add_func("/picture/busy-svg-is-one-image", test_busy_svg_is_one_image);
  g_test_add_func("/picture/colour-blind-contrast", test_colour_blind_contrast);
  g_test_add_func("/picture/costs", test_costs);
  return g_test_run();
}
