/* GIFs, read back frame by frame with gdk-pixbuf. */
#include "core/opening.h"
#include "render/animation.h"
#include "render/film.h"
#include "solve/solver.h"
#include "support/fixtures.h"

#define CELL 30
#define MAP_LEFT 16 /* where a picture has its map */
#define MAP_TOP 44

static WaylayAnimation
animation_of(const WaylayScenario *scenario, int cell_size)
{
  const WaylayGrid *grid = scenario->level->grid;
  const WaylayPane pane = {
      {.level = scenario->level, .radius = scenario->policy.radius},
      waylay_viewport_fit(grid, grid->width * cell_size, grid->height * cell_size, 1),
      NULL};

  return (WaylayAnimation){
      {{pane}, 1, waylay_palette_get(FALSE, FALSE), 0}, NULL, {NULL}, G_MAXUINT};
}

static WaylayRecordedRun *
record(const WaylayScenario *scenario)
{
  const WaylaySolveOptions options = waylay_solve_options(scenario);
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario->level, NULL);
  g_autoptr(WaylaySolution) solution = waylay_solve(rules, NULL, &options, NULL, NULL);

  return waylay_recorded_run_new(rules,
                                 waylay_run_new(rules, scenario->policy, solution->schedule, NULL),
                                 G_MAXUINT, (WaylayOverlayOptions){0}, NULL);
}

/* Every frame up to the one that is held at the end. */
static GPtrArray *
read_frames(GBytes *gif)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(gif);
  g_autoptr(GdkPixbufAnimation) animation =
      gdk_pixbuf_animation_new_from_stream(stream, NULL, NULL);
  GTimeVal time = {0};
  g_autoptr(GdkPixbufAnimationIter) iter = gdk_pixbuf_animation_get_iter(animation, &time);
  GPtrArray *frames = g_ptr_array_new_with_free_func(g_object_unref);
  int delay;

  do {
    delay = gdk_pixbuf_animation_iter_get_delay_time(iter);
    g_ptr_array_add(frames, gdk_pixbuf_copy(gdk_pixbuf_animation_iter_get_pixbuf(iter)));
    g_time_val_add(&time, 1000L * delay);
    gdk_pixbuf_animation_iter_advance(iter, &time);
    g_assert_cmpuint(frames->len, <=, WAYLAY_MAX_FRAMES);
  } while (delay < 1000);
  return frames;
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static WaylayColour
pixel_of(GdkPixbuf *frame, int x, int y)
{
  const guint8 *pixel = gdk_pixbuf_read_pixels(frame) + y * gdk_pixbuf_get_rowstride(frame) +
                        x * gdk_pixbuf_get_n_channels(frame);

  return (WaylayColour)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static void
test_run(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H.....T/#######");
  g_autoptr(WaylayRecordedRun) recorded = record(scenario);
  WaylayAnimation animation = animation_of(scenario, CELL);
  g_autoptr(GPtrArray) frames = NULL;
  g_autoptr(GBytes) gif = NULL;
  gint percent = 0;

  animation.recording = recorded;
  gif = waylay_animation_encode(&animation, &percent, NULL, NULL);
  frames = read_frames(gif);
  g_assert_cmpint(percent, ==, 100);
  g_assert_cmpuint(frames->len, ==, 7);
  for (int tick = 0; tick < 7; tick++) {
    for (int x = 0; x < 7; x++) {
      const WaylayColour colour =
          pixel_of(frames->pdata[tick], MAP_LEFT + x * CELL + CELL / 2, MAP_TOP + CELL / 2);

      g_assert_cmpint(colour == animation.picture.palette.hero, ==, x == tick);
    }
    g_assert_cmphex(pixel_of(frames->pdata[tick], MAP_LEFT + 9, MAP_TOP + CELL + 9), ==,
                    animation.picture.palette.wall);
  }
}

static guint
count_floor(GdkPixbuf *frame, WaylayColour floor)
{
  guint count = 0;

  for (int y = 0; y < gdk_pixbuf_get_height(frame); y++)
    for (int x = 0; x < gdk_pixbuf_get_width(frame); x++)
      count += pixel_of(frame, x, y) == floor;
  return count;
}

/* More steps than there may be frames. */
static void
test_long_search(void)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(30, 30);
  g_autoptr(WaylayScenario) scenario = waylay_scenario_new(grid);
  g_autoptr(WaylayGraph) graph = waylay_graph_new(grid, WAYLAY_DIAGONAL_NEVER);
  g_autoptr(WaylaySearchResult) result = NULL;
  g_autoptr(GPtrArray) frames = NULL;
  g_autoptr(GBytes) gif = NULL;
  WaylayAnimation animation;
  guint floor = G_MAXUINT;

  fixture_target(scenario)->cell = (WaylayCell){29, 29};
  result = waylay_search_run_traced(
      graph, scenario, (WaylaySearchChoice){.algorithm = WAYLAY_ALGORITHM_BFS, .weight = 1}, NULL);
  animation = animation_of(scenario, 4);
  animation.searches[0] = result;
  gif = waylay_animation_encode(&animation, NULL, NULL, NULL);
  frames = read_frames(gif);
  g_assert_cmpuint(frames->len, ==, WAYLAY_MAX_FRAMES);
  for (guint i = 0; i < frames->len; i += 57) {
    const guint left = count_floor(frames->pdata[i], animation.picture.palette.floor);

    g_assert_cmpuint(left, <, floor);
    floor = left;
  }
}

static void
test_opening_scene_is_small(void)
{
  g_autoptr(WaylayScenario) scenario = waylay_opening_new();
  g_autoptr(WaylayRecordedRun) recorded = record(scenario);
  WaylayAnimation animation = animation_of(scenario, 6);
  g_autoptr(GBytes) gif = NULL;

  animation.recording = recorded;
  gif = waylay_animation_encode(&animation, NULL, NULL, NULL);
  g_assert_cmpuint(g_bytes_get_size(gif), <, 5000000);
}

static void
test_cancel(void)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario("H.T");
  g_autoptr(WaylayRecordedRun) recorded = record(scenario);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  WaylayAnimation animation = animation_of(scenario, CELL);
  g_autoptr(GError) error = NULL;

  animation.recording = recorded;
  g_cancellable_cancel(cancellable);
  g_assert_null(waylay_animation_encode(&animation, NULL, cancellable, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/animation/run", test_run);
  g_test_add_func("/animation/long-search", test_long_search);
  g_test_add_func("/animation/opening-scene-is-small", test_opening_scene_is_small);
  g_test_add_func("/animation/cancel", test_cancel);
  return g_test_run();
}
