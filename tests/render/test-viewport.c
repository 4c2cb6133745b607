/* Fitting, zooming and panning. */
#include "render/viewport.h"
#include "support/fixtures.h"

#include <math.h>

#define TINY 1e-6

static void
test_fit(void)
{
  static const struct {
    int map[2];
    int view[2];
    int scale;
    double cell_size;
    WaylayPoint origin;
  } cases[] = {
      {{100, 100}, {600, 600}, 1, 6, {0, 0}},        {{100, 100}, {900, 699}, 1, 6, {150, 49}},
      {{100, 100}, {900, 699}, 2, 6.5, {125, 24.5}}, {{100, 50}, {600, 600}, 1, 6, {0, 150}},
      {{4096, 1}, {1024, 100}, 1, 0.25, {0, 49}},    {{1, 1}, {300, 200}, 1, 200, {50, 0}},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(WaylayGrid) grid = waylay_grid_new(cases[i].map[0], cases[i].map[1]);
    const WaylayViewport viewport =
        waylay_viewport_fit(grid, cases[i].view[0], cases[i].view[1], cases[i].scale);

    g_assert_cmpfloat(viewport.cell_size, ==, cases[i].cell_size);
    g_assert_cmpfloat(viewport.origin.x, ==, cases[i].origin.x);
    g_assert_cmpfloat(viewport.origin.y, ==, cases[i].origin.y);
  }
}

static void
test_cell_at(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(10, 5);
  const WaylayViewport viewport = waylay_viewport_fit(grid, 100, 100, 1);

  assert_cell(waylay_viewport_cell_at(&viewport, (WaylayPoint){0, 25}), 0, 0);
  assert_cell(waylay_viewport_cell_at(&viewport, (WaylayPoint){39.9, 35}), 3, 1);
  assert_cell(waylay_viewport_cell_at(&viewport, (WaylayPoint){-0.1, 24.9}), -1, -1);
}

static void
test_zoom_keeps_pivot(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(100, 100);
  WaylayViewport viewport = waylay_viewport_fit(grid, 600, 600, 1);
  const WaylayPoint pivot = waylay_viewport_centre(&viewport, (WaylayCell){70, 20});

  for (int notch = 0; notch < 8; notch++) {
    g_assert_true(waylay_viewport_zoom(&viewport, grid, TRUE, pivot));
    assert_cell(waylay_viewport_cell_at(&viewport, pivot), 70, 20);
  }
}

static void
assert_axis(double origin, double map_length, int view_length, int scale)
{
  g_assert_cmpfloat_with_epsilon(origin * scale, round(origin * scale), TINY);
  if (map_length <= view_length) {
    g_assert_cmpfloat_with_epsilon(origin, (view_length - map_length) / 2, 1);
  } else {
    g_assert_cmpfloat(origin, <=, 0);
    g_assert_cmpfloat(origin + map_length, >, view_length - 1);
  }
}

static void
assert_sound(const WaylayViewport *viewport, const WaylayGrid *grid)
{
  const int scale = viewport->device_scale;
  const double pixels = viewport->cell_size * scale;
  WaylayViewport still = *viewport;

  if (pixels >= 2)
    g_assert_cmpfloat_with_epsilon(pixels, round(pixels), TINY);
  assert_axis(viewport->origin.x, grid->width * viewport->cell_size, viewport->width, scale);
  assert_axis(viewport->origin.y, grid->height * viewport->cell_size, viewport->height, scale);

  waylay_viewport_pan(&still, grid, (WaylayPoint){0, 0});
  g_assert_cmpfloat(still.origin.x, ==, viewport->origin.x);
  g_assert_cmpfloat(still.origin.y, ==, viewport->origin.y);
}

static void
roam(GRand *rand, WaylayViewport *viewport, WaylayGrid *grid)
{
  const WaylayCell cell = fixture_random_cell(rand, grid);
  const double before = viewport->cell_size;
  WaylayPoint point;
  WaylayCell first;
  WaylayCell last;

  point.x = g_rand_double_range(rand, -400, 400);
  point.y = g_rand_double_range(rand, -400, 400);
  waylay_viewport_zoom(viewport, grid, TRUE, point);
  g_assert_true(viewport->cell_size > before || before >= 120);
  assert_sound(viewport, grid);
  waylay_viewport_pan(viewport, grid, point);
  assert_sound(viewport, grid);

  waylay_viewport_reveal(viewport, grid, cell);
  point = waylay_viewport_centre(viewport, cell);
  g_assert_true(waylay_viewport_shows(viewport, point, 1));
  assert_cell(waylay_viewport_cell_at(viewport, point), cell.x, cell.y);
  waylay_viewport_visible(viewport, grid, &first, &last);
  g_assert_true(waylay_grid_contains(grid, first) && waylay_grid_contains(grid, last));
}

static void
test_roaming(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 2000; round++) {
    const int map_width = g_rand_int_range(rand, 1, round % 4 == 0 ? WAYLAY_MAX_SIDE : 100);
    const int width = g_rand_int_range(rand, 130, 1200);
    g_autoptr(WaylayGrid) grid = waylay_grid_new(map_width, g_rand_int_range(rand, 1, 100));
    const WaylayViewport whole =
        waylay_viewport_fit(grid, width, g_rand_int_range(rand, 130, 900), 1 + round % 3);
    WaylayViewport viewport = whole;
    int notches = 0;

    assert_sound(&whole, grid);
    for (int i = round % 30; i > 0; i--)
      roam(rand, &viewport, grid);
    while (waylay_viewport_zoom(&viewport, grid, FALSE, (WaylayPoint){0, 0}))
      g_assert_cmpint(++notches, <, 40);
    g_assert_cmpfloat(viewport.cell_size, ==, whole.cell_size);
    assert_sound(&viewport, grid);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/viewport/fit", test_fit);
  g_test_add_func("/viewport/cell-at", test_cell_at);
  g_test_add_func("/viewport/zoom-keeps-pivot", test_zoom_keeps_pivot);
  g_test_add_func("/viewport/roaming", test_roaming);
  return g_test_run();
}
