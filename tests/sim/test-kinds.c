/* What every row of the table of kinds must keep to. A new kind is tested with no change here. */
#include "sim/agent.h"
#include "sim/run.h"
#include "support/fixtures.h"

#define N_SCENES 300
#define N_TICKS 60

/* A scenario file can hold no other sort of name. */
static void
test_name(gconstpointer data)
{
  const WaylayKind *kind = data;

  g_assert_cmpuint(strlen(kind->name), <, G_SIZEOF_MEMBER(WaylayEnemySpec, kind));
  g_assert_true(g_regex_match_simple("^[a-z-]+$", kind->name, 0, 0));
  g_assert_true(waylay_kind_find(kind->name, NULL) == kind);
  g_assert_nonnull(kind->title);
  g_assert_nonnull(kind->summary);
}

static void
assert_survives_packing(const WaylayWorld *world, const WaylayRules *rules)
{
  guint32 words[WAYLAY_MAX_WORLD_WORDS];
  WaylayWorld copy;

  waylay_world_pack(world, rules, words);
  waylay_world_unpack(&copy, rules, words);
  if (memcmp(&copy.enemies[0], &world->enemies[0], sizeof(WaylayEnemy)) != 0)
    g_error("a packed %s forgets something: see has_heading and has_memory", rules->kinds[0]->name);
}

/* Whatever packing loses, the solver and rewinding lose too, and give wrong answers in silence. */
static void
test_packing(gconstpointer data)
{
  const WaylayKind *kind = data;
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);

  for (int scene = 0; scene < N_SCENES; scene++) {
    g_autoptr(WaylayScenario) scenario = fixture_random_scenario(rand, 16, 1);
    g_autoptr(WaylayRules) rules = NULL;
    g_autoptr(WaylayAtlas) atlas = NULL;
    WaylayWorld world;

    g_strlcpy(scenario->enemies[0].kind, kind->name, sizeof scenario->enemies[0].kind);
    rules = waylay_rules_new(scenario, NULL);
    atlas = waylay_atlas_new(rules->graph, 0, NULL);
    waylay_world_init(&world, rules);
    for (int tick = 0; tick < N_TICKS; tick++) {
      const WaylayDirection step = (WaylayDirection)g_rand_int_range(rand, 0, WAYLAY_N_DIRECTIONS);
      const gboolean is_legal = (waylay_rules_moves(rules, world.hero) & WAYLAY_MOVE(step)) != 0;

      assert_survives_packing(&world, rules);
      g_assert_nonnull(kind->states[world.enemies[0].state].name);
      waylay_tick(rules, atlas, &world, is_legal ? step : WAYLAY_WAIT, rules->berth_cap);
    }
  }
}

static void
walk_clockwise(WaylayAgent *agent)
{
  WaylayEnemy *enemy = agent->enemy;

  if (!waylay_agent_can_step(agent, waylay_heading_direction(enemy->heading)))
    enemy->heading = (enemy->heading + 1) % WAYLAY_N_HEADINGS;
  waylay_agent_step(agent, waylay_heading_direction(enemy->heading));
}

/* It never stands still or changes its mind, which is where the other kinds' routes end. */
static void
test_route_of_a_circler(void)
{
  static const WaylayState states[] = {{.name = "circling", .act = walk_clockwise}};
  static const WaylayKind circler = {.name = "circler", .states = states, .has_heading = TRUE};
  const guint lap = 4;
  g_autoptr(WaylayScenario) scenario = fixture_scenario("p.#H.........../..#...........T");
  g_autoptr(WaylayRules) rules = waylay_rules_new(scenario, NULL);
  g_autoptr(WaylayRun) run = NULL;
  g_autoptr(GArray) route = NULL;

  rules->kinds[0] = &circler;
  run = waylay_run_new(rules, WAYLAY_STRATEGY_DIRECT, NULL, NULL);
  route = waylay_run_dup_enemy_route(run, waylay_run_get_moment(run), 0);
  g_assert_cmpuint(route->len, >, lap);
  g_assert_cmpuint(route->len, <=, 3 * lap);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < waylay_n_kinds(); i++) {
    const WaylayKind *kind = waylay_kind_at(i);
    g_autofree char *name = g_strdup_printf("/kinds/%s/name", kind->name);
    g_autofree char *packing = g_strdup_printf("/kinds/%s/packing", kind->name);

    g_test_add_data_func(name, kind, test_name);
    g_test_add_data_func(packing, kind, test_packing);
  }
  g_test_add_func("/kinds/route-of-a-circler", test_route_of_a_circler);
  return g_test_run();
}
