/* The solver on the reference chases, with the default budget. */
#include "solve/brute-force.h"
#include "support/chases.h"

static void
test_chases(gconstpointer data)
{
  const gboolean widest = GPOINTER_TO_INT(data);
  g_autoptr(GArray) chases = chases_load();
  guint arrivals = 0;

  for (guint i = 0; i < chases->len; i++) {
    const Chase *chase = &g_array_index(chases, Chase, i);
    g_autoptr(WaylaySolution) solution = NULL;

    if (!widest)
      chase->scenario->policy.radius = 0;
    solution = solve_and_replay(chase->scenario, WAYLAY_AIM_SAFEST);
    g_assert_cmpint(solution->verdict, ==,
                    chase->winnable ? WAYLAY_VERDICT_ESCAPE : WAYLAY_VERDICT_NO_ESCAPE);
    if (!chase->winnable)
      continue;
    arrivals++;
    g_assert_true(solution->optimal);
    g_assert_cmpuint(solution->ticks, ==, widest ? chase->ticks : chase->fewest_ticks);
    if (widest)
      g_assert_cmpuint(solution->berth, ==, chase->berth);
  }
  g_assert_cmpuint(arrivals, ==, 163);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/chases/quickest", GINT_TO_POINTER(FALSE), test_chases);
  g_test_add_data_func("/chases/widest", GINT_TO_POINTER(TRUE), test_chases);
  return g_test_run();
}
