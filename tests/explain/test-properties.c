/* Every claim of a diagnosis, held against brute force on seeded levels that mix all the rules. */
#include "explain/explain.h"
#include "explain/words.h"
#include "solve/brute-force.h"
#include "support/fixtures.h"

#define NO_ESCAPE G_MAXUINT

typedef struct {
  WaylayScenario *scenario;
  WaylayRules *rules;
  WaylaySolution *solution;
  WaylayDiagnosis *diagnosis;
} Case;

/* Takes @scenario. */
static Case
case_new(WaylayScenario *scenario, WaylayTopics topics)
{
  const WaylaySolveOptions options = waylay_solve_options(scenario);
  Case made = {scenario, waylay_rules_new(scenario->level, NULL), NULL, waylay_diagnosis_new()};

  made.solution = waylay_solve(made.rules, NULL, &options, NULL, NULL);
  g_assert_true(waylay_explain(&(WaylaySubject){made.rules, scenario, made.solution}, topics,
                               made.diagnosis, NULL, NULL));
  return made;
}

static void
case_clear(Case *made)
{
  waylay_diagnosis_free(made->diagnosis);
  waylay_solution_free(made->solution);
  waylay_rules_unref(made->rules);
  waylay_scenario_free(made->scenario);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Case, case_clear)

static WaylayScenario *
draw_level(GRand *rand, gboolean has_margin)
{
  WaylayScenario *scenario = fixture_random_heist(rand, 8, 3);

  for (guint i = 0; has_margin && i < scenario->level->n_enemies; i++) {
    fixture_level(scenario)->stealth = TRUE;
    fixture_enemy(scenario, i)->kind = WAYLAY_KIND_GUARD;
    fixture_enemy(scenario, i)->sight %= 4;
  }
  return scenario;
}

static WaylayScenario *
random_level(guint32 seed)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(seed);

  for (;;) {
    g_autoptr(WaylayScenario) scenario = draw_level(rand, seed % 2 == 0);

    if (brute_force_is_quick(scenario))
      return g_steal_pointer(&scenario);
  }
}

static guint
fewest_ticks(const Case *made, const WaylayLevel *level)
{
  g_autoptr(WaylayScenario) variant = waylay_scenario_copy(made->scenario);

  waylay_scenario_set_level(variant, level);
  return brute_force_ticks(variant, 0);
}

/* By the measure of the case's own level. */
static int
widest(const Case *made, const WaylayLevel *level)
{
  g_autoptr(WaylayScenario) variant = waylay_scenario_copy(made->scenario);
  const gboolean by_margin = waylay_margin_applies(made->scenario->level);
  guint low = 0;
  guint high = by_margin ? WAYLAY_MAX_MARGIN : waylay_berth_cap(level, variant->policy.radius);

  waylay_scenario_set_level(variant, level);
  for (guint width = high; low < high; width = (low + high + 1) / 2) {
    if ((by_margin ? brute_force_margin_ticks : brute_force_ticks)(variant, width) != NO_ESCAPE)
      low = width;
    else
      high = width - 1;
  }
  return (int)low;
}

static WaylayLevel *
dup_with_only(const WaylayLevel *level, const GArray *kept)
{
  WaylayLevel *part = waylay_level_copy(level);

  for (guint i = 0; i < level->n_enemies; i++)
    if (kept == NULL || !waylay_ids_contain(kept, level->enemies[i].id))
      waylay_level_remove(part, level->enemies[i].id);
  return part;
}

static void
assert_culprits(const Case *made)
{
  const GArray *culprits = made->diagnosis->culprits;
  g_autoptr(WaylayLevel) shut = dup_with_only(made->scenario->level, culprits);

  g_assert_cmpuint(fewest_ticks(made, shut), ==, NO_ESCAPE);
  for (guint i = 0; i < culprits->len; i++) {
    g_autoptr(WaylayLevel) open =
        waylay_level_dup_without(shut, &g_array_index(culprits, WaylayId, i), 1);

    g_assert_cmpuint(fewest_ticks(made, open), !=, NO_ESCAPE);
  }
}

static WaylayCause
true_cause(const Case *made)
{
  g_autoptr(WaylayLevel) empty = dup_with_only(made->scenario->level, NULL);
  g_autoptr(WaylayLevel) open = waylay_level_copy(empty);

  while (open->n_doors > 0)
    waylay_level_remove(open, open->doors[0].id);
  if (fewest_ticks(made, made->scenario->level) != NO_ESCAPE)
    return WAYLAY_CAUSE_NONE;
  if (fewest_ticks(made, empty) != NO_ESCAPE)
    return WAYLAY_CAUSE_ENEMIES;
  return fewest_ticks(made, open) != NO_ESCAPE ? WAYLAY_CAUSE_LOCK : WAYLAY_CAUSE_WALLS;
}

static void
test_causes(void)
{
  guint n_causes[WAYLAY_CAUSE_ENEMIES + 1] = {0};
  guint n_teams = 0;

  for (guint32 seed = 0; seed < 700; seed++) {
    g_auto(Case) made = case_new(random_level(seed), WAYLAY_TOPIC_CAUSE);

    g_assert_cmpint(made.diagnosis->cause, ==, true_cause(&made));
    g_assert_cmpuint(made.diagnosis->cut_short, ==, 0);
    n_causes[made.diagnosis->cause]++;
    if (made.diagnosis->cause == WAYLAY_CAUSE_ENEMIES) {
      assert_culprits(&made);
      n_teams += made.diagnosis->culprits->len > 1;
    }
  }
  for (guint i = 0; i < G_N_ELEMENTS(n_causes); i++)
    g_assert_cmpuint(n_causes[i], >, 10);
  g_assert_cmpuint(n_teams, >, 3);
}

/* Entities that were changed or removed, and cells that were repainted. */
static guint
count_differences(const WaylayLevel *before, const WaylayLevel *after)
{
  guint n = 0;

  for (guint i = 0; i < before->n_entities; i++) {
    const WaylayEntity *same = waylay_level_find(after, before->entities[i].id);

    n += same == NULL || !waylay_entity_equal(same, &before->entities[i]);
  }
  for (gsize i = 0; i < waylay_grid_n_indices(before->grid); i++)
    n += before->grid->ground[i] != after->grid->ground[i];
  return n;
}

/* Returns a bit for each kind of change in @suggestions. */
static guint
assert_well_formed(const GPtrArray *suggestions, const WaylayLevel *level)
{
  guint kinds = 0;
  guint size = 0;

  g_assert_cmpuint(suggestions->len, <=, WAYLAY_MAX_SUGGESTIONS);
  for (guint i = 0; i < suggestions->len; i++) {
    const WaylaySuggestion *suggestion = suggestions->pdata[i];
    g_autofree char *text = waylay_describe_change(&suggestion->change, level);

    g_assert_cmpuint(count_differences(level, suggestion->level), ==, 1);
    g_assert_cmpuint(kinds & 1U << suggestion->change.kind, ==, 0);
    g_assert_cmpuint(suggestion->size, >=, size);
    g_assert_cmpstr(text, >, "");
    kinds |= 1U << suggestion->change.kind;
    size = suggestion->size;
  }
  return kinds;
}

static void
assert_no_removal_helps(const Case *made)
{
  const WaylayLevel *level = made->scenario->level;

  for (guint i = 0; i < level->n_enemies; i++) {
    g_autoptr(WaylayLevel) rest = waylay_level_dup_without(level, &level->enemies[i].id, 1);

    g_assert_cmpuint(fewest_ticks(made, rest), ==, NO_ESCAPE);
  }
}

static void
test_fixes(void)
{
  guint all_kinds = 0;

  for (guint32 seed = 1000; seed < 1250; seed++) {
    g_auto(Case) made = case_new(random_level(seed), WAYLAY_TOPIC_FIXES);
    const GPtrArray *fixes = made.diagnosis->fixes;
    guint kinds;

    if (made.solution->verdict != WAYLAY_VERDICT_NO_ESCAPE)
      continue;
    kinds = assert_well_formed(fixes, made.scenario->level);
    for (guint i = 0; i < fixes->len; i++) {
      const WaylaySuggestion *fix = fixes->pdata[i];

      g_assert_cmpuint(fewest_ticks(&made, fix->level), ==, fix->escape->ticks);
    }
    if (kinds & 1U << WAYLAY_CHANGE_REMOVE_ENEMY)
      g_assert_cmpuint(fixes->len, ==, 1);
    if (fixes->len == 0)
      assert_no_removal_helps(&made);
    all_kinds |= kinds;
  }
  g_assert_cmpint(__builtin_popcount(all_kinds), >=, 12);
}

static void
test_idle(void)
{
  guint counts[2] = {0};

  for (guint32 seed = 2000; seed < 2250; seed++) {
    g_auto(Case) made = case_new(random_level(seed), WAYLAY_TOPIC_IDLE);
    const WaylayLevel *level = made.scenario->level;

    for (guint i = 0; made.diagnosis->idle != NULL && i < level->n_enemies; i++) {
      g_autoptr(WaylayLevel) rest = waylay_level_dup_without(level, &level->enemies[i].id, 1);
      const gboolean is_idle = fewest_ticks(&made, rest) == fewest_ticks(&made, level) &&
                               widest(&made, rest) == widest(&made, level);

      g_assert_cmpint(waylay_ids_contain(made.diagnosis->idle, level->enemies[i].id), ==, is_idle);
      counts[is_idle]++;
    }
  }
  g_assert_cmpuint(MIN(counts[FALSE], counts[TRUE]), >, 30);
}

/* Returns how many there are. @sign is that of a change toward easier. */
static guint
assert_tuned(const Case *made, const GPtrArray *suggestions, int sign)
{
  const WaylayLevel *level = made->scenario->level;

  assert_well_formed(suggestions, level);
  for (guint i = 0; i < suggestions->len; i++) {
    const WaylaySuggestion *suggestion = suggestions->pdata[i];
    const int width = widest(made, suggestion->level);
    const int wider = width - widest(made, level);
    const int quicker = (int)made->solution->ticks - (int)suggestion->escape->ticks;

    g_assert_cmpuint(fewest_ticks(made, suggestion->level), !=, NO_ESCAPE);
    g_assert_cmpint(waylay_escape_width(suggestion->escape, level), ==, width);
    g_assert_cmpint(sign * (wider != 0 ? wider : quicker), >, 0);
  }
  return suggestions->len;
}

static void
test_tuning(void)
{
  guint n_harder = 0;
  guint n_easier = 0;

  for (guint32 seed = 3000; seed < 3060; seed++) {
    g_auto(Case) made = case_new(random_level(seed), WAYLAY_TOPIC_HARDER | WAYLAY_TOPIC_EASIER);

    if (made.solution->verdict == WAYLAY_VERDICT_ESCAPE) {
      n_harder += assert_tuned(&made, made.diagnosis->harder, -1);
      n_easier += assert_tuned(&made, made.diagnosis->easier, 1);
    }
  }
  g_assert_cmpuint(MIN(n_harder, n_easier), >, 10);
}

static WaylayScenario *
random_level_on_a_shoestring(guint32 seed)
{
  WaylayScenario *scenario = random_level(seed);

  scenario->budget.states = 3 + (int)(seed % 40);
  return scenario;
}

/* What is claimed on a budget that is far too small is still true. */
static void
test_small_budgets(void)
{
  guint n_cut_short = 0;

  for (guint32 seed = 4000; seed < 4400; seed++) {
    WaylayScenario *scenario = random_level_on_a_shoestring(seed);
    g_auto(Case) made = case_new(scenario, WAYLAY_TOPIC_FIXES | WAYLAY_TOPIC_IDLE);
    const WaylayDiagnosis *diagnosis = made.diagnosis;

    n_cut_short += diagnosis->cut_short != 0;
    if (diagnosis->culprits != NULL && waylay_diagnosis_settles(diagnosis, WAYLAY_TOPIC_CAUSE))
      assert_culprits(&made);
    for (guint i = 0; diagnosis->fixes != NULL && i < diagnosis->fixes->len; i++) {
      const WaylaySuggestion *fix = diagnosis->fixes->pdata[i];

      g_assert_cmpuint(fewest_ticks(&made, fix->level), <=, fix->escape->ticks);
    }
    for (guint i = 0; diagnosis->idle != NULL && i < diagnosis->idle->len; i++) {
      g_autoptr(WaylayLevel) rest = waylay_level_dup_without(
          scenario->level, &g_array_index(diagnosis->idle, WaylayId, i), 1);

      g_assert_cmpuint(fewest_ticks(&made, rest), ==, fewest_ticks(&made, scenario->level));
      g_assert_cmpint(widest(&made, rest), ==, widest(&made, scenario->level));
    }
  }
  g_assert_cmpuint(n_cut_short, >, 30);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/properties/causes", test_causes);
  g_test_add_func("/properties/fixes", test_fixes);
  g_test_add_func("/properties/idle", test_idle);
  g_test_add_func("/properties/tuning", test_tuning);
  g_test_add_func("/properties/small-budgets", test_small_budgets);
  return g_test_run();
}
