#include "search/queue.h"

#define N_ENTRIES 3000

static void
check_pop(WaylayQueue *queue, WaylayLabels *labels, WaylayCost *keys, WaylayCost *last)
{
  const WaylayIndex index = waylay_queue_close_next(queue, labels);
  WaylayCost least = G_MAXINT64;

  for (WaylayIndex i = 0; i < N_ENTRIES; i++)
    least = MIN(least, keys[i]);
  g_assert_cmpint(keys[index], ==, least);
  keys[index] = G_MAXINT64;
  if (index != WAYLAY_NO_INDEX)
    *last = least;
}

/* Keys land in the same bucket, round the ring, past its end and behind its start. */
static void
test_takes_the_least_key(void)
{
  static const gint32 spreads[] = {3, 1 << 17, 1 << 25, 1 << 30};
  g_autoptr(GRand) rand = g_rand_new_with_seed(7);
  g_autofree WaylayQueue *queue = g_new(WaylayQueue, 1);
  g_autofree WaylayCost *keys = g_new(WaylayCost, N_ENTRIES);
  g_autoptr(WaylayGrid) grid = waylay_grid_new(N_ENTRIES, 1);
  WaylayLabels labels;

  waylay_labels_init(&labels, grid);
  waylay_queue_init(queue);
  for (gsize round = 0; round < 2 * G_N_ELEMENTS(spreads); round++) {
    const gint32 spread = spreads[round / 2];
    WaylayCost last = G_GINT64_CONSTANT(1) << 45;

    for (WaylayIndex i = 0; i < N_ENTRIES; i++)
      keys[i] = i == 1 ? last : G_MAXINT64;
    waylay_labels_restart(&labels, 1);
    waylay_queue_restart(queue, last, 1);
    for (WaylayIndex i = 2; i < N_ENTRIES; i++) {
      keys[i] = last + g_rand_int_range(rand, round % 2 == 0 ? 0 : -spread / 8, spread);
      waylay_labels_improve(&labels, i, 0, 0);
      waylay_queue_push(queue, keys[i], i);
      while (g_rand_double(rand) < 0.45)
        check_pop(queue, &labels, keys, &last);
    }
  }
  waylay_queue_clear(queue);
  waylay_labels_clear(&labels);
}

static void
test_newest_of_equals_first(void)
{
  g_autofree WaylayQueue *queue = g_new(WaylayQueue, 1);
  g_autoptr(WaylayGrid) grid = waylay_grid_new(N_ENTRIES, 1);
  WaylayLabels labels;

  waylay_labels_init(&labels, grid);
  waylay_queue_init(queue);
  waylay_labels_restart(&labels, 2);
  waylay_queue_restart(queue, 5, 2);
  waylay_labels_improve(&labels, 3, 0, 0);
  waylay_labels_improve(&labels, 1, 0, 0);
  waylay_queue_push(queue, 5, 3);
  waylay_queue_push(queue, 5, 1);
  g_assert_cmpuint(waylay_queue_close_next(queue, &labels), ==, 1);
  g_assert_cmpuint(waylay_queue_close_next(queue, &labels), ==, 3);
  g_assert_cmpuint(waylay_queue_close_next(queue, &labels), ==, 2);
  g_assert_cmpuint(waylay_queue_close_next(queue, &labels), ==, WAYLAY_NO_INDEX);
  waylay_queue_clear(queue);
  waylay_labels_clear(&labels);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/queue/takes-the-least-key", test_takes_the_least_key);
  g_test_add_func("/queue/newest-of-equals-first", test_newest_of_equals_first);
  return g_test_run();
}
