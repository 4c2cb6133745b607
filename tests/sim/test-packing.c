/* Whatever packing loses, the solver and rewinding lose too, and give wrong answers in silence. A
 * new kind of enemy is tested with no change here. */
#include "sim/run.h"
#include "support/fixtures.h"

#define N_LEVELS 300
#define N_TICKS 60

static void
assert_survives_packing(const WaylayWorld *world, const WaylayRules *rules)
{
  guint32 words[WAYLAY_MAX_WORLD_WORDS];
  WaylayWorld copy;

  waylay_world_pack(world, rules, words);
  waylay_world_unpack(&copy, rules, words);
  g_assert_cmphex(copy.held, ==, world->held);
  if (memcmp(&copy.enemies[0], &world->enemies[0], sizeof(WaylayEnemy)) != 0)
    g_error("a packed enemy forgets something: see its traits, and sim/behaviours.h");
}

static void
test_packing(gconstpointer kind)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int round = 0; round < N_LEVELS; round++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_heist(rand, 16, 1);
    g_autoptr(WaylayRules) rules = NULL;
    g_autoptr(WaylayDistanceCache) distances = NULL;
    WaylayWorld world;

    fixture_enemy(scenario, 0)->kind = (WaylayKind)GPOINTER_TO_INT(kind);
    rules = waylay_rules_new(scenario->level, NULL);
    distances = waylay_distance_cache_new(rules->graph, 0, NULL);
    waylay_world_init(&world, rules);
    for (int tick = 0; tick < N_TICKS; tick++) {
      const WaylayDirection step = (WaylayDirection)g_rand_int_range(rand, 0, WAYLAY_N_DIRECTIONS);
      const guint moves = waylay_rules_hero_moves(rules, world.hero, world.held);

      assert_survives_packing(&world, rules);
      waylay_tick(rules, distances, &world, moves & WAYLAY_MOVE(step) ? step : WAYLAY_WAIT,
                  WAYLAY_RUN_MIN_HORIZON);
    }
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (int kind = 0; kind < WAYLAY_N_KINDS; kind++) {
    g_autofree char *path = g_strconcat("/packing/", waylay_kind_names[kind], NULL);

    g_test_add_data_func(path, GINT_TO_POINTER(kind), test_packing);
  }
  return g_test_run();
}
