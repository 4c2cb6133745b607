/* What placing, adding and resetting pieces does to the run. */
#include "session/harness.h"

/* The chaser follows the hero, and never gains on it. */
#define WON "c...H.....T./............/#..........."
#define LOST "H......c...T/#.##########"

static void
place(WaylaySession *session, WaylayPiece piece, int x, int y)
{
  g_assert_true(waylay_session_place(session, piece, (WaylayCell){x, y}));
  harness_settle(session);
  g_assert_cmpuint(moment_of(session)->tick, ==, 0);
  g_assert_cmpuint(waylay_history_last(waylay_session_get_scene(session, 0).history), ==, 0);
}

static void
test_place_during_run(void)
{
  g_autoptr(WaylaySession) session = harness_new(WON);

  harness_play(session, 2);
  place(session, WAYLAY_PIECE_TARGET, 11, 2);
  assert_cell(moment_of(session)->world.hero, 6, 0);
  assert_cell(moment_of(session)->world.enemies[0].cell, 2, 0);

  place(session, WAYLAY_PIECE_ENEMY(0), 1, 2);
  assert_cell(moment_of(session)->world.hero, 6, 0);
  assert_cell(moment_of(session)->world.enemies[0].cell, 1, 2);
  g_assert_cmpuint(waylay_session_get_period(session), >, 0);
}

static void
test_place_while_paused(void)
{
  g_autoptr(WaylaySession) session = harness_new(WON);
  const GArray *route;

  waylay_chase_set_paused(waylay_session_get_chase(session), TRUE);
  place(session, WAYLAY_PIECE_TARGET, 8, 2);
  route = waylay_session_get_scene(session, 0).outlook->hero_route;
  assert_cell(g_array_index(route, WaylayCell, route->len - 1), 8, 2);
  g_assert_cmpuint(solution_of(session)->ticks, ==, 6);
  g_assert_cmpuint(waylay_session_get_period(session), ==, 0);
}

static void
test_place_after_arrival(void)
{
  g_autoptr(WaylaySession) session = harness_new(WON);

  harness_play(session, 100);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_ARRIVED);
  place(session, WAYLAY_PIECE_TARGET, 11, 2);
  assert_cell(moment_of(session)->world.hero, 10, 0);
  assert_cell(moment_of(session)->world.enemies[0].cell, 5, 0);

  harness_play(session, 100);
  assert_cell(moment_of(session)->world.hero, 11, 2);
  place(session, WAYLAY_PIECE_ENEMY(0), 1, 1);
  assert_cell(moment_of(session)->world.hero, 10, 0);
  g_assert_cmpuint(waylay_session_get_period(session), >, 0);
}

static void
test_place_after_capture(void)
{
  g_autoptr(WaylaySession) session = harness_new(LOST);

  harness_play(session, 100);
  g_assert_cmpint(moment_of(session)->outcome, ==, WAYLAY_OUTCOME_CAUGHT);
  place(session, WAYLAY_PIECE_TARGET, 1, 1);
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
  place(session, WAYLAY_PIECE_HERO, 5, 1);
  g_assert_null(strstr(message_of(session), "Nothing moved"));
}

static void
test_reset(void)
{
  g_autoptr(WaylayScenario) opened = fixture_scenario(WON);
  g_autoptr(WaylaySession) session = harness_new_from(opened);
  guint entries_set = 0;

  harness_play(session, 3);
  place(session, WAYLAY_PIECE_TARGET, 11, 2);
  place(session, WAYLAY_PIECE_ENEMY(0), 2, 2);
  harness_count(session, "enemy-set", &entries_set);
  waylay_session_reset(session);
  harness_settle(session);
  g_assert_true(waylay_scenario_equal(waylay_session_get_scene(session, 0).scenario, opened));
  g_assert_false(waylay_document_is_modified(waylay_session_get_document(session)));
  g_assert_cmpuint(entries_set, ==, 1);
}

static void
test_reset_onto_wall(void)
{
  g_autoptr(WaylaySession) session = harness_new(WON);

  place(session, WAYLAY_PIECE_HERO, 7, 2);
  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  harness_stroke(session, (WaylayBrush){WAYLAY_TOOL_BRUSH, WAYLAY_WALL, 1}, (WaylayCell){4, 0},
                 (WaylayCell){4, 0});
  waylay_session_reset(session);
  assert_cell(waylay_session_get_level(session)->hero, 3, 0);
  assert_holds(message_of(session), "Hero moved");
}

static void
test_add_and_remove(void)
{
  g_autoptr(WaylaySession) session = harness_new("H......./......../p......T");
  g_autofree char *description = NULL;
  WaylayCell added;

  waylay_session_add_enemy(session);
  g_assert_cmpuint(waylay_session_get_selected(session), ==, 1);
  g_assert_cmpstr(waylay_session_get_level(session)->enemies[1].kind, ==, "patrol");
  added = waylay_session_get_level(session)->enemies[1].cell;

  g_assert_true(waylay_session_place_enemy(session, (WaylayCell){5, 1}));
  description = waylay_session_describe_spot(session, (WaylaySpot){0, {5, 1}});
  g_assert_cmpstr(description, ==, "(5, 1) Enemy 2");

  waylay_session_select(session, 0);
  waylay_session_remove_enemy(session);
  waylay_session_reset(session);
  g_assert_cmpuint(waylay_session_get_level(session)->n_enemies, ==, 1);
  assert_cell(waylay_session_get_level(session)->enemies[0].cell, added.x, added.y);

  waylay_session_remove_enemy(session);
  waylay_session_remove_enemy(session);
  g_assert_cmpuint(waylay_session_get_level(session)->n_enemies, ==, 0);
  g_assert_true(waylay_session_place_enemy(session, (WaylayCell){4, 2}));
  assert_cell(waylay_session_get_level(session)->enemies[0].cell, 4, 2);
}

static void
test_no_room(void)
{
  g_autoptr(WaylaySession) small = harness_new("HT#");
  g_autoptr(WaylaySession) large = waylay_session_new();

  waylay_session_add_enemy(small);
  g_assert_cmpuint(waylay_session_get_level(small)->n_enemies, ==, 0);
  assert_holds(message_of(small), "no room");

  for (guint i = 0; i < WAYLAY_MAX_ENEMIES; i++)
    waylay_session_add_enemy(large);
  g_assert_cmpuint(waylay_session_get_level(large)->n_enemies, ==, WAYLAY_MAX_ENEMIES);
  assert_holds(message_of(large), "at most 256");
}

static void
test_configure_during_run(void)
{
  g_autoptr(WaylaySession) session = harness_new("g...H.....T./............");

  harness_play(session, 2);
  g_assert_cmpuint(moment_of(session)->world.enemies[0].state, !=, 0);
  harness_configure(session, hero_pace, 2);
  g_assert_cmpuint(moment_of(session)->tick, ==, 0);
  assert_cell(moment_of(session)->world.hero, 6, 0);
  assert_cell(moment_of(session)->world.enemies[0].cell, 2, 0);
  g_assert_cmpuint(moment_of(session)->world.enemies[0].state, ==, 0);
  assert_cell(waylay_session_get_level(session)->hero, 4, 0);

  harness_configure(session, enemies[0].heading, WAYLAY_HEADING_SOUTH);
  g_assert_cmpint(moment_of(session)->world.enemies[0].heading, ==, WAYLAY_HEADING_SOUTH);
  waylay_session_reset(session);
  harness_settle(session);
  g_assert_cmpint(moment_of(session)->world.enemies[0].heading, ==, WAYLAY_HEADING_SOUTH);
  g_assert_cmpint(waylay_session_get_level(session)->hero_pace, ==, 2);
}

static void
test_moved_starts_are_told(void)
{
  g_autoptr(WaylaySession) session = harness_new(WON);

  place(session, WAYLAY_PIECE_TARGET, 11, 2);
  g_assert_cmpstr(message_of(session), ==, "");
  harness_play(session, 2);
  place(session, WAYLAY_PIECE_TARGET, 11, 1);
  g_assert_nonnull(strstr(message_of(session), "now starts with every piece where it stands"));
}

static void
test_placing_in_edit_mode_is_an_edit(void)
{
  g_autoptr(WaylaySession) session = waylay_session_new();
  WaylayDocument *document = waylay_session_get_document(session);

  place(session, WAYLAY_PIECE_TARGET, 5, 5);
  g_assert_false(waylay_document_is_modified(document));
  waylay_session_set_mode(session, WAYLAY_MODE_EDIT);
  place(session, WAYLAY_PIECE_HERO, 7, 7);
  g_assert_true(waylay_document_is_modified(document));

  waylay_session_set_mode(session, WAYLAY_MODE_CHASE);
  waylay_session_reset(session);
  assert_cell(waylay_session_get_level(session)->hero, 7, 7);
  assert_cell(waylay_session_get_level(session)->target, 15, 15);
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
  g_test_add_func("/pieces/place/moved-starts", test_moved_starts_are_told);
  g_test_add_func("/pieces/place/in-edit-mode", test_placing_in_edit_mode_is_an_edit);
  g_test_add_func("/pieces/reset/positions", test_reset);
  g_test_add_func("/pieces/reset/onto-wall", test_reset_onto_wall);
  g_test_add_func("/pieces/add-and-remove", test_add_and_remove);
  g_test_add_func("/pieces/no-room", test_no_room);
  g_test_add_func("/pieces/configure-during-run", test_configure_during_run);
  return g_test_run();
}
