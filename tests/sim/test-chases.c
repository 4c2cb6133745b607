/* The strategies that need no solver, on the reference chases. */
#include "sim/run.h"
#include "support/chases.h"
#include "support/fixtures.h"

/* In the form of the table, such as "caught:40". */
static char *
play(const Chase *chase, WaylayStrategy strategy)
{
  g_autoptr(WaylayRules) rules = waylay_rules_new(chase->scenario->level, NULL);
  g_autoptr(WaylayRun) run = waylay_run_new(rules, fixture_policy(strategy), NULL, NULL);
  const WaylayMoment *now = waylay_run_get_moment(run);

  while (waylay_run_advance(run))
    continue;
  return g_strdup_printf("%s:%u", waylay_outcome_names[now->outcome], now->tick);
}

static void
test_direct_and_classic(void)
{
  g_autoptr(GArray) chases = chases_load();

  for (guint i = 0; i < chases->len; i++) {
    const Chase *chase = &g_array_index(chases, Chase, i);
    g_autofree char *direct = play(chase, WAYLAY_STRATEGY_DIRECT);
    g_autofree char *classic = play(chase, WAYLAY_STRATEGY_CLASSIC);

    g_assert_cmpstr(direct, ==, chase->direct);
    g_assert_cmpstr(classic, ==, chase->classic);
  }
}

static void
test_cautious(void)
{
  g_autoptr(GArray) chases = chases_load();
  guint arrivals = 0;

  for (guint i = 0; i < chases->len; i++) {
    g_autofree char *result = play(&g_array_index(chases, Chase, i), WAYLAY_STRATEGY_CAUTIOUS);

    arrivals += g_str_has_prefix(result, "arrived");
  }
  g_test_message("cautious arrives in %u", arrivals);
  g_assert_cmpuint(arrivals, >=, 114);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/chases/direct-and-classic", test_direct_and_classic);
  g_test_add_func("/chases/cautious", test_cautious);
  return g_test_run();
}
