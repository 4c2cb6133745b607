/* Fitting keeps joined floor joined and parted floor apart, on random plans and mazes. */
#include "io/sketch.h"

#define N_PLANS 40
#define N_MAZES 16
#define WHITE 0xFFFFFF

typedef struct {
  int x;
  int y;
  int width;
  int height;
} Room;

typedef struct {
  GRand *rand;
  GdkPixbuf *picture;
  GArray *spots; /* of WaylayCell: the middle of each room */
  int least;     /* pixels across the smallest room */
} Drawing;

static int
pick(const Drawing *drawing, int least, int most)
{
  return g_rand_int_range(drawing->rand, least, most + 1);
}

/* Black, or any grey that is below the threshold. */
static WaylayRgb
pick_ink(const Drawing *drawing)
{
  return g_rand_boolean(drawing->rand) ? 0 : (guint)pick(drawing, 0, 215) * 0x010101;
}

static Room
transpose(Room room, gboolean wanted)
{
  return wanted ? (Room){room.y, room.x, room.height, room.width} : room;
}

static void
fill(const Drawing *drawing, Room room, WaylayRgb colour)
{
  sketch_box(drawing->picture, room.x, room.y, room.width, room.height, colour);
}

/* Parts @whole with a wall that has up to two doors, which may be a single pixel wide. */
static void
divide(const Drawing *drawing, Room whole) /* NOLINT(misc-no-recursion): each part is smaller */
{
  const gboolean turned = whole.height > whole.width;
  const Room room = transpose(whole, turned);
  const int thickness = g_rand_boolean(drawing->rand) ? 1 : pick(drawing, 1, 9);
  int at;

  if (room.width < 2 * drawing->least + thickness ||
      (room.width < 4 * drawing->least && pick(drawing, 0, 3) == 0)) {
    const WaylayCell middle = {whole.x + whole.width / 2, whole.y + whole.height / 2};

    g_array_append_val(drawing->spots, middle);
    return;
  }
  at = pick(drawing, drawing->least, room.width - drawing->least - thickness);
  fill(drawing, transpose((Room){room.x + at, room.y, thickness, room.height}, turned),
       pick_ink(drawing));
  for (int n_doors = pick(drawing, 0, 2); n_doors > 0; n_doors--) {
    const int width = pick(drawing, 1, g_rand_boolean(drawing->rand) ? 3 : drawing->least / 2);

    fill(drawing,
         transpose(
             (Room){room.x + at, room.y + pick(drawing, 0, room.height - width), thickness, width},
             turned),
         WHITE);
  }
  divide(drawing, transpose((Room){room.x, room.y, at, room.height}, turned));
  divide(drawing, transpose((Room){room.x + at + thickness, room.y, room.width - at - thickness,
                                   room.height},
                            turned));
}

/* Each spot is joined to the same others as in the picture, by ways of about the same length. */
static void
check_spots(const Drawing *drawing, const WaylayGrid *grid, guint n_starts, double tolerance)
{
  g_autoptr(WaylayGrid) exact = sketch_to_grid(drawing->picture);
  const double scale = (double)exact->width / grid->width;
  const WaylayCell *spots = (const WaylayCell *)drawing->spots->data;

  for (guint i = 0; i < n_starts; i++) {
    const WaylayCell start = spots[pick(drawing, 0, (int)drawing->spots->len - 1)];
    g_autofree int *in_picture = sketch_flood(exact, start);
    g_autofree int *in_map = sketch_flood(grid, sketch_cell(drawing->picture, grid, start));

    for (guint k = 0; k < drawing->spots->len; k++) {
      const int pixels = in_picture[waylay_grid_index(exact, spots[k])];
      const int cells =
          in_map[waylay_grid_index(grid, sketch_cell(drawing->picture, grid, spots[k]))];

      g_assert_cmpint(cells == SKETCH_APART, ==, pixels == SKETCH_APART);
      if (pixels != SKETCH_APART)
        g_assert_cmpfloat_with_epsilon(cells, pixels / scale, tolerance + 0.1 * pixels / scale);
    }
  }
}

static void
check_plan(guint32 seed)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  const int width = g_rand_int_range(rand, 130, 700);
  const int height = g_rand_int_range(rand, width / 2, width + 1);
  g_autoptr(GdkPixbuf) picture = sketch_new(width, height, WHITE);
  g_autoptr(GArray) spots = waylay_cells_new();
  const Drawing drawing = {rand, picture, spots, width * 7 / 100};
  const int margin = pick(&drawing, 0, 12);
  const int wall = margin + pick(&drawing, 1, 4);
  const Room inside = {wall, wall, width - 2 * wall, height - 2 * wall};
  g_autoptr(WaylayLoaded) loaded = NULL;

  g_test_message("plan %u", seed);
  fill(&drawing, (Room){margin, margin, width - 2 * margin, height - 2 * margin},
       pick_ink(&drawing));
  fill(&drawing, inside, WHITE);
  divide(&drawing, inside);
  loaded = sketch_load(picture, "bmp", NULL);
  g_assert_cmpint(waylay_loaded_get_grid(loaded)->width, ==, WAYLAY_FITTED_SIDE);
  check_spots(&drawing, waylay_loaded_get_grid(loaded), 3, 10);
}

static void
test_floor_plans(void)
{
  for (guint32 seed = 1; seed <= (g_test_thorough() ? 50 * N_PLANS : N_PLANS); seed++)
    check_plan(seed);
}

/* A depth-first maze of @side rooms a side, whose first room starts at @origin. */
static void
carve(const Drawing *drawing, int side, int origin, int corridor, int pitch)
{
  g_autofree guint8 *seen = g_new0(guint8, side * side);
  g_autoptr(GArray) trail = waylay_cells_new();

  g_array_append_val(trail, ((WaylayCell){0, 0}));
  seen[0] = TRUE;
  while (trail->len > 0) {
    const WaylayCell at = g_array_index(trail, WaylayCell, trail->len - 1);
    const WaylayCell all[] = {
        {at.x + 1, at.y}, {at.x - 1, at.y}, {at.x, at.y + 1}, {at.x, at.y - 1}};
    WaylayCell ways[G_N_ELEMENTS(all)];
    WaylayCell to;
    int n_ways = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
      if (MIN(all[i].x, all[i].y) >= 0 && MAX(all[i].x, all[i].y) < side &&
          !seen[all[i].y * side + all[i].x])
        ways[n_ways++] = all[i];
    if (n_ways == 0) {
      g_array_set_size(trail, trail->len - 1);
      continue;
    }
    to = ways[pick(drawing, 0, n_ways - 1)];
    seen[to.y * side + to.x] = TRUE;
    g_array_append_val(trail, to);
    fill(drawing,
         (Room){origin + MIN(at.x, to.x) * pitch, origin + MIN(at.y, to.y) * pitch,
                corridor + ABS(at.x - to.x) * pitch, corridor + ABS(at.y - to.y) * pitch},
         WHITE);
  }
}

/* A corridor may be moved by a cell, so two marks say where its ends went. The shortest way
 * in the picture hugs every corner, so one along the middles may be up to a quarter longer. */
static void
check_maze(guint32 seed)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
  const int side = g_rand_int_range(rand, 20, 70);
  const int wall = g_rand_int_range(rand, 1, 5);
  const int corridor = g_rand_int_range(rand, 2, 9);
  const int origin = wall + g_rand_int_range(rand, 0, 5);
  const int pitch = wall + corridor;
  const int last = origin + (side - 1) * pitch;
  g_autoptr(GdkPixbuf) picture = sketch_new(origin + side * pitch, origin + side * pitch, WHITE);
  const Drawing drawing = {.rand = rand, .picture = picture};
  g_autoptr(WaylayGrid) exact = NULL;
  g_autoptr(WaylayLoaded) loaded = NULL;
  g_autofree int *in_picture = NULL;
  g_autofree int *in_map = NULL;
  const WaylayLevel *level;
  double pixels;

  fill(&drawing, (Room){0, 0, G_MAXINT16, G_MAXINT16}, pick_ink(&drawing));
  carve(&drawing, side, origin, corridor, pitch);
  exact = sketch_to_grid(picture);
  fill(&drawing, (Room){origin, origin, corridor, corridor}, 0x00C000);
  fill(&drawing, (Room){last, last, corridor, corridor}, 0xFF0000);
  loaded = sketch_load(picture, "bmp", NULL);
  level = loaded->scenario->level;
  in_picture = sketch_flood(exact, (WaylayCell){origin, origin});
  in_map = sketch_flood(level->grid, level->hero->cell);
  pixels = in_picture[waylay_grid_index(exact, (WaylayCell){last, last})];

  g_test_message("maze %u: %d rooms, %d+%d pixels, in %d cells", seed, side, corridor, wall,
                 level->grid->width);
  g_assert_cmpint(loaded->invented, ==, 0);
  g_assert_cmpint(in_map[waylay_grid_index(level->grid, level->target->cell)], >, 0);
  g_assert_cmpfloat_with_epsilon(in_map[waylay_grid_index(level->grid, level->target->cell)] *
                                     (double)exact->width / level->grid->width / pixels,
                                 1.1, 0.15);
  if (side < WAYLAY_FITTED_SIDE / 3)
    g_assert_cmpint(level->grid->width, <=, WAYLAY_FITTED_SIDE);
}

static void
test_mazes(void)
{
  for (guint32 seed = 1; seed <= (g_test_thorough() ? 20 * N_MAZES : N_MAZES); seed++)
    check_maze(seed);
}

static void
test_specks_do_not_count(void)
{
  g_autoptr(GdkPixbuf) picture = sketch_new(1000, 1000, WHITE);
  g_autoptr(WaylayLoaded) clean = NULL;
  g_autoptr(WaylayLoaded) dusty = NULL;

  sketch_box(picture, 400, 0, 200, 1000, 0);
  clean = sketch_load(picture, "bmp", NULL);
  for (int i = 0; i < 90; i++) {
    sketch_box(picture, 410 + 2 * i, 11 * i, 3, 3, WHITE);
    sketch_box(picture, 10 * (i % 39), 10 * i, 2, 2, 0x909090);
  }
  dusty = sketch_load(picture, "bmp", NULL);
  g_assert_true(waylay_grid_equal(waylay_loaded_get_grid(clean), waylay_loaded_get_grid(dusty)));
}

static void
test_a_slanting_wall_has_no_open_corners(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < 12; round++) {
    g_autoptr(GdkPixbuf) picture = sketch_new(600, 400, WHITE);
    const int top = g_rand_int_range(rand, 100, 500);
    const int bottom = g_rand_int_range(rand, 100, 500);
    const int thickness = g_rand_int_range(rand, 2, 8);
    g_autoptr(WaylayLoaded) loaded = NULL;
    const WaylayGrid *grid;

    for (int y = 0; y < 400; y++)
      sketch_box(picture, top + (bottom - top) * y / 400, y, thickness, 1, 0x969696);
    loaded = sketch_load(picture, "bmp", NULL);
    grid = waylay_loaded_get_grid(loaded);
    g_assert_cmpuint(waylay_grid_census(grid).walls, >=, grid->height);
    for (int y = 1; y < grid->height; y++) {
      const guint8 *above = waylay_grid_row(grid, y - 1);
      const guint8 *row = waylay_grid_row(grid, y);

      for (int x = 1; x < grid->width; x++)
        g_assert_false(row[x] == above[x - 1] && row[x - 1] == above[x] && row[x] != row[x - 1]);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/fitting/floor-plans", test_floor_plans);
  g_test_add_func("/fitting/mazes", test_mazes);
  g_test_add_func("/fitting/specks-do-not-count", test_specks_do_not_count);
  g_test_add_func("/fitting/slanting-wall", test_a_slanting_wall_has_no_open_corners);
  return g_test_run();
}
