/* What placing, adding and resetting pieces does to the run. */
#include "io/save.h"
#include "session/edit/pieces.h"
#include "session/harness.h"
#include "session/policy.h"

/* The chaser follows the hero, and never gains on it. */
#define WON "c...H.....T./............/#..........."
#define LOST "H......c...T/#.##########"

static void
place(WaylaySession *session, WaylayId piece, int x, int y)
{
  g_assert_true(waylay_session_place(session, piece, (WaylayCell){x, y}));
  harness_settle(session);
  g_assert_cmpuint(moment_of(session)->tick, ==, 0);
}

static void
test_place_during_run(void)
{
  g_autoptr(WaylaySession) session = harness_new(WON);

  harness_play(session, 2);
  place(session, WAYLAY_TARGET, 11, 2);
  assert_cell(moment_of(session)->world.hero, 6, 0);
  assert_cell(moment_of(session)->world.enemies[0].cell, 2, 0);

  place(session, ENEMY(1), 1, 2);
  assert_cell(moment_of(session)->world.hero, 6, 0);
  assert_cell(moment_of(session)->world.enemies[0].cell, 1, 2);
  g_assert_cmpuint(waylay_playback_get_period(session), >, 0);
}

static void
test_place_while_paused(void)
{
  g_autoptr(WaylaySession) session = harness_new(WON);
  const GArray *route;

  waylay_playback_set_paused(session, TRUE);
  place(session, WAYLAY_TARGET, 8, 2);
  route = waylay_view_get_scene(session, 0).overlays->hero_route;
  assert_cell(g_array_index(route, WaylayCell, route->len - 1), 8, 2);
  g_assert_cmpuint(solution_of(session)->ticks, ==, 6);
  g_assert_cmpuint(waylay_playback_get_period(session), ==, 0);
}

static void
test_place_after_arrival(void)
{
  g_autoptr(WaylaySession) session = harness_new(WON);

  harness_play(session, 100);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_ARRIVED);
  place(session, WAYLAY_TARGET, 11, 2);
  assert_cell(moment_of(session)->world.hero, 10, 0);
  assert_cell(moment_of(session)->world.enemies[0].cell, 5, 0);

  harness_play(session, 100);
  assert_cell(moment_of(session)->world.hero, 11, 2);
  place(session, ENEMY(1), 1, 1);
  assert_cell(moment_of(session)->world.hero, 10, 0);
  g_assert_cmpuint(waylay_playback_get_period(session), >, 0);
}

static void
test_place_after_capture(void)
{
  g_autoptr(WaylaySession) session = harness_new(LOST);

  harness_play(session, 100);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_CAUGHT);
  place(session, WAYLAY_TARGET, 1, 1);
  assert_cell(moment_of(session)->world.hero, 0, 0);
  assert_cell(moment_of(session)->world.enemies[0].cell, 7, 0);
  harness_play(session, 100);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_ARRIVED);
}

static void
test_refusal(void)
{
  static const WaylayCell cells[] = {{0, 2}, {12, 0}, {3, -1}};
  g_autoptr(WaylaySession) session = harness_new(WON);
  WaylayMessages *messages = waylay_session_get_messages(session);
  guint refusals = 0;

  harness_count(messages, "refused", &refusals);
  harness_play(session, 2);
  for (guint i = 0; i < G_N_ELEMENTS(cells); i++) {
    g_assert_false(waylay_session_place_enemy(session, cells[i]));
    assert_cell(waylay_messages_get_refused(messages), cells[i].x, cells[i].y);
    assert_holds(message_of(session), i == 0 ? "wall" : "map");
    g_assert_cmpuint(moment_of(session)->tick, ==, 2);
  }
  g_assert_cmpuint(refusals, ==, G_N_ELEMENTS(cells));
  g_assert_false(waylay_document_is_modified(waylay_session_get_document(session)));
  place(session, WAYLAY_HERO, 5, 1);
  g_assert_null(strstr(message_of(session), "Nothing moved"));
}

static void
test_reset(void)
{
  g_autoptr(WaylayScenario) opened = fixture_scenario(WON);
  g_autoptr(WaylaySession) session = harness_new_from(opened);
  guint entries_set = 0;

  harness_play(session, 3);
  place(session, WAYLAY_TARGET, 11, 2);
  place(session, ENEMY(1), 2, 2);
  harness_count(session, "enemy-set", &entries_set);
  waylay_session_reset(session);
  harness_settle(session);
  g_assert_true(waylay_level_equal(waylay_view_get_scene(session, 0).level, opened->level));
  g_assert_false(waylay_document_is_modified(waylay_session_get_document(session)));
  g_assert_cmpuint(entries_set, ==, 1);
}

static void
test_edit_mode_shows_the_level(void)
{
  g_autoptr(WaylaySession) session = harness_new(WON);

  place(session, WAYLAY_HERO, 7, 2);
  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  harness_settle(session);
  assert_cell(moment_of(session)->world.hero, 4, 0);
  g_assert_false(waylay_session_can_keep(session));
}

static void
test_add_and_remove(void)
{
  g_autoptr(WaylaySession) session = harness_new("H......./......../p......T");
  g_autofree char *description = NULL;
  WaylayCell added;

  waylay_editor_add_enemy(waylay_session_get_editor(session), NULL);
  g_assert_cmpuint(waylay_session_get_enemy(session), ==, ENEMY(2));
  g_assert_cmpint(waylay_session_get_level(session)->enemies[1].kind, ==, WAYLAY_KIND_PATROL);
  added = waylay_session_get_level(session)->enemies[1].cell;

  g_assert_true(waylay_session_place_enemy(session, (WaylayCell){5, 1}));
  description = waylay_view_describe(session, (WaylaySpot){0, {5, 1}});
  g_assert_cmpstr(description, ==, "(5, 1) Enemy 2");

  waylay_selection_set(waylay_editor_get_selection(waylay_session_get_editor(session)), ENEMY(1));
  waylay_editor_remove_enemy(waylay_session_get_editor(session));
  waylay_session_reset(session);
  g_assert_cmpuint(waylay_session_get_level(session)->n_enemies, ==, 1);
  assert_cell(waylay_session_get_level(session)->enemies[0].cell, added.x, added.y);

  waylay_editor_remove_enemy(waylay_session_get_editor(session));
  waylay_editor_remove_enemy(waylay_session_get_editor(session));
  g_assert_cmpuint(waylay_session_get_level(session)->n_enemies, ==, 0);
  g_assert_true(waylay_session_place_enemy(session, (WaylayCell){4, 2}));
  assert_cell(waylay_session_get_level(session)->enemies[0].cell, 4, 2);
}

static void
test_no_room(void)
{
  g_autoptr(WaylaySession) small = harness_new("HT#");
  g_autoptr(WaylaySession) large = waylay_session_new();

  waylay_editor_add_enemy(waylay_session_get_editor(small), NULL);
  g_assert_cmpuint(waylay_session_get_level(small)->n_enemies, ==, 0);
  assert_holds(message_of(small), "no room");

  for (guint i = 0; i < WAYLAY_MAX_ENEMIES; i++)
    waylay_editor_add_enemy(waylay_session_get_editor(large), NULL);
  g_assert_cmpuint(waylay_session_get_level(large)->n_enemies, ==, WAYLAY_MAX_ENEMIES);
  assert_holds(message_of(large), "at most 256");
}

static void
test_edit_restarts_run(void)
{
  g_autoptr(WaylaySession) session = harness_new("g...H.....T./............");

  harness_play(session, 2);
  place(session, WAYLAY_TARGET, 11, 1);
  harness_play(session, 2);
  harness_set(session, ENEMY(1), "heading", "south");
  g_assert_cmpuint(moment_of(session)->tick, ==, 0);
  assert_cell(moment_of(session)->world.hero, 4, 0);
  assert_cell(moment_of(session)->world.enemies[0].cell, 0, 0);
  g_assert_cmpint(moment_of(session)->world.enemies[0].heading, ==, WAYLAY_HEADING_SOUTH);
  g_assert_false(waylay_session_run_differs(session));
}

static void
test_keep(void)
{
  g_autoptr(WaylayScenario) expected =
      fixture_scenario("p.......H...T/p............/p............");
  g_autoptr(WaylaySession) session = harness_new_from(expected);
  WaylayDocument *document = waylay_session_get_document(session);

  harness_play(session, 2);
  place(session, ENEMY(2), 1, 2);
  harness_play(session, 1);
  place(session, WAYLAY_TARGET, 12, 2);
  g_assert_true(waylay_session_run_differs(session));
  g_assert_true(waylay_scenario_equal(waylay_session_get_scenario(session), expected));

  /* Enemy 2 goes where it was put, not where it had walked to since. */
  waylay_session_keep(session);
  fixture_enemy(expected, 1)->cell = (WaylayCell){1, 2};
  fixture_target(expected)->cell = (WaylayCell){12, 2};
  g_assert_true(waylay_scenario_equal(waylay_session_get_scenario(session), expected));
  g_assert_false(waylay_session_run_differs(session));
  g_assert_true(waylay_document_is_modified(document));

  waylay_document_undo(document);
  g_assert_false(waylay_document_is_modified(document));
}

static void
test_nothing_to_keep(void)
{
  g_autoptr(WaylaySession) session = harness_new(WON);

  place(session, WAYLAY_TARGET, 11, 2);
  place(session, WAYLAY_TARGET, 10, 0);
  g_assert_false(waylay_session_run_differs(session));
  harness_play(session, 2);
  place(session, WAYLAY_TARGET, 10, 0);
  g_assert_true(waylay_session_run_differs(session));
  g_assert_false(waylay_session_can_keep(session));
}

static void
test_strategy_is_tried_on_placed_pieces(void)
{
  g_autoptr(WaylaySession) session = harness_new(WON);

  place(session, WAYLAY_TARGET, 11, 2);
  waylay_policy_play(session, WAYLAY_STRATEGY_DIRECT);
  harness_play(session, 100);
  assert_cell(moment_of(session)->world.hero, 11, 2);
  waylay_session_keep(session);
  g_assert_cmpint(waylay_session_get_scenario(session)->policy.strategy, ==,
                  WAYLAY_STRATEGY_DIRECT);
  assert_cell(waylay_session_get_level(session)->target->cell, 11, 2);
}

static void
test_holdings_survive_placing(void)
{
  g_autoptr(WaylaySession) session = harness_new("HK..D..T.");

  harness_play(session, 2);
  place(session, WAYLAY_TARGET, 8, 0);
  harness_play(session, 100);
  g_assert_cmpuint(moment_of(session)->tick, ==, 6);
  waylay_session_keep(session);
  assert_cell(waylay_session_get_level(session)->keys[0].cell, 1, 0);
}

static void
test_reload_keeps_placed_pieces(void)
{
  g_autoptr(WaylaySession) session = harness_new(WON);
  g_autoptr(WaylayScenario) repainted = fixture_scenario("c...H.....T./..........##/#.........#.");
  g_autofree char *path = scratch_path("level.waylay");

  place(session, WAYLAY_HERO, 6, 1);
  place(session, ENEMY(1), 10, 2);
  g_assert_true(waylay_save(path, repainted, FALSE, NULL, NULL));
  waylay_reader_reload(waylay_session_get_reader(session));
  harness_settle(session);
  assert_cell(moment_of(session)->world.hero, 6, 1);
  assert_cell(moment_of(session)->world.enemies[0].cell, 9, 2);
  g_assert_true(waylay_scenario_equal(waylay_session_get_scenario(session), repainted));
}

static void
test_placing_in_edit_mode_is_an_edit(void)
{
  g_autoptr(WaylaySession) session = waylay_session_new();
  WaylayDocument *document = waylay_session_get_document(session);

  place(session, WAYLAY_TARGET, 5, 5);
  g_assert_false(waylay_document_is_modified(document));
  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  place(session, WAYLAY_HERO, 7, 7);
  g_assert_true(waylay_document_is_modified(document));

  waylay_session_set_mode(session, WAYLAY_MODE_CHASE);
  waylay_session_reset(session);
  assert_cell(waylay_session_get_level(session)->hero->cell, 7, 7);
  assert_cell(waylay_session_get_level(session)->target->cell, 15, 15);
}

int
main(int argc, char **argv)
{
  scratch_test_init(&argc, &argv);
  g_test_add_func("/pieces/place/during-run", test_place_during_run);
  g_test_add_func("/pieces/place/while-paused", test_place_while_paused);
  g_test_add_func("/pieces/place/after-arrival", test_place_after_arrival);
  g_test_add_func("/pieces/place/after-capture", test_place_after_capture);
  g_test_add_func("/pieces/place/refusal", test_refusal);
  g_test_add_func("/pieces/keep/just-the-placed", test_keep);
  g_test_add_func("/pieces/keep/nothing", test_nothing_to_keep);
  g_test_add_func("/pieces/keep/other-strategy", test_strategy_is_tried_on_placed_pieces);
  g_test_add_func("/pieces/keep/holdings", test_holdings_survive_placing);
  g_test_add_func("/pieces/keep/reload", test_reload_keeps_placed_pieces);
  g_test_add_func("/pieces/place/in-edit-mode", test_placing_in_edit_mode_is_an_edit);
  g_test_add_func("/pieces/reset/positions", test_reset);
  g_test_add_func("/pieces/reset/edit-mode", test_edit_mode_shows_the_level);
  g_test_add_func("/pieces/add-and-remove", test_add_and_remove);
  g_test_add_func("/pieces/no-room", test_no_room);
  g_test_add_func("/pieces/edit-restarts-run", test_edit_restarts_run);
  return g_test_run();
}
