/* The document's history: undo, redo, merged steps, the saved point and the bound on memory. */
#include "core/rescue.h"
#include "io/scratch.h"
#include "session/document/document.h"
#include "session/document/undo-stack.h"
#include "support/fixtures.h"

static int drag; /* only the addresses of these matter */
static int spin;

static WaylayDocument *
document_new(const char *rows)
{
  WaylayDocument *document = waylay_document_new();
  g_autoptr(WaylayScenario) scenario = fixture_scenario(rows);

  waylay_document_replace(document, scenario, NULL, "Test");
  return document;
}

/* With no @gesture, as a step of its own. */
static void
set_reach(WaylayDocument *document, int reach, gconstpointer gesture)
{
  g_autoptr(WaylayScenario) changed = waylay_scenario_copy(waylay_document_get_scenario(document));
  g_autofree char *label = g_strdup_printf("Reach %d", reach);

  fixture_level(changed)->reach = reach;
  if (gesture != NULL)
    waylay_document_merge(document, changed, label, gesture);
  else
    waylay_document_apply(document, changed, label);
}

static void
assert_state(WaylayDocument *document, int reach, const char *undo, const char *redo)
{
  g_assert_cmpint(waylay_document_get_level(document)->reach, ==, reach);
  g_assert_cmpstr(waylay_document_get_undo_label(document), ==, undo);
  g_assert_cmpstr(waylay_document_get_redo_label(document), ==, redo);
}

static void
test_saved_point(void)
{
  g_autoptr(WaylayDocument) document = document_new("H.T");

  set_reach(document, 1, NULL);
  assert_state(document, 1, NULL, NULL);
  g_assert_false(waylay_document_is_modified(document));

  set_reach(document, 2, &spin);
  waylay_document_set_origin(document, NULL, waylay_document_pin_revision(document));
  set_reach(document, 3, &spin);
  g_assert_true(waylay_document_is_modified(document));
  waylay_document_undo(document);
  assert_state(document, 2, "Reach 2", "Reach 3");
  g_assert_false(waylay_document_is_modified(document));
  waylay_document_undo(document);
  g_assert_true(waylay_document_is_modified(document));

  /* As deep in the history as the saved point, but on another branch. */
  set_reach(document, 4, NULL);
  assert_state(document, 4, "Reach 4", NULL);
  g_assert_true(waylay_document_is_modified(document));
}

static void
test_merging(void)
{
  g_autoptr(WaylayDocument) document = document_new("H.T");

  for (int reach = 2; reach <= 5; reach++)
    set_reach(document, reach, &spin);
  set_reach(document, 6, &drag);
  waylay_document_abandon(document, &spin);
  waylay_document_finish(document, &drag);
  set_reach(document, 7, &drag);

  waylay_document_undo(document);
  assert_state(document, 6, "Reach 6", "Reach 7");
  waylay_document_undo(document);
  waylay_document_undo(document);
  assert_state(document, 1, NULL, "Reach 5");
}

static void
test_a_gesture_that_comes_to_nothing_leaves_no_trace(void)
{
  g_autoptr(WaylayDocument) document = document_new("H.T");

  set_reach(document, 9, NULL);
  waylay_document_undo(document);

  set_reach(document, 2, &drag);
  assert_state(document, 2, "Reach 2", NULL);
  waylay_document_abandon(document, &drag);
  assert_state(document, 1, NULL, "Reach 9");

  set_reach(document, 2, &drag);
  set_reach(document, 1, &drag);
  waylay_document_finish(document, &drag);
  assert_state(document, 1, NULL, "Reach 9");
  g_assert_false(waylay_document_is_modified(document));
}

static const WaylayGrid *
paint(WaylayDocument *document, int x)
{
  WaylayScenario *scenario = waylay_document_lend(document, &drag);

  waylay_grid_set(waylay_level_edit_grid(waylay_scenario_edit_level(scenario)), (WaylayCell){x, 0},
                  WAYLAY_WALL);
  waylay_document_merge(document, scenario, "Paint", &drag);
  return waylay_document_get_level(document)->grid;
}

static void
test_a_stroke_copies_only_a_shared_map(void)
{
  g_autoptr(WaylayDocument) document = document_new("H...T");
  const WaylayGrid *first = paint(document, 1);
  g_autoptr(WaylayLevel) held = NULL;

  g_assert_true(paint(document, 2) == first);
  held = waylay_level_ref(waylay_document_get_level(document));
  assert_grid(paint(document, 3), ".###.");
  assert_grid(held->grid, ".##..");
  waylay_document_undo(document);
  assert_grid(waylay_document_get_level(document)->grid, ".....");
}

static void
test_properties_are_notified(void)
{
  g_autoptr(WaylayDocument) document = document_new("H.T");
  g_autoptr(GSimpleAction) undo = g_simple_action_new("undo", NULL);
  g_autoptr(GSimpleAction) save = g_simple_action_new("save", NULL);

  g_object_bind_property(document, "can-undo", undo, "enabled", G_BINDING_SYNC_CREATE);
  g_object_bind_property(document, "modified", save, "enabled", G_BINDING_SYNC_CREATE);
  for (int is_edited = TRUE; is_edited >= FALSE; is_edited--) {
    set_reach(document, is_edited ? 2 : 1, &spin);
    if (!is_edited)
      waylay_document_finish(document, &spin);
    g_assert_cmpint(g_action_get_enabled(G_ACTION(undo)), ==, is_edited);
    g_assert_cmpint(g_action_get_enabled(G_ACTION(save)), ==, is_edited);
  }
}

/* Another level altogether, a painted cell or a setting. */
static WaylayScenario *
change_at_random(GRand *rand, const WaylayScenario *scenario)
{
  WaylayScenario *changed;
  WaylayLevel *level;

  if (g_rand_int_range(rand, 0, 4) == 0)
    return fixture_random_heist(rand, 12, 3);
  changed = waylay_scenario_copy(scenario);
  level = fixture_level(changed);
  if (g_rand_boolean(rand)) {
    WaylayGrid *grid = waylay_level_edit_grid(level);

    waylay_grid_set(grid, fixture_random_cell(rand, grid), (guint8)g_rand_int_range(rand, 0, 12));
    fixture_random_cell(rand, grid);
    waylay_rescue(level, NULL);
  }
  changed->policy.radius++;
  return changed;
}

/* The model is the plain list of states. */
static void
test_against_a_list_of_states(void)
{
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_autoptr(WaylayDocument) document = document_new("H.T");
  g_autoptr(GPtrArray) states =
      g_ptr_array_new_with_free_func((GDestroyNotify)waylay_scenario_free);
  guint position = 0;

  g_ptr_array_add(states, waylay_scenario_copy(waylay_document_get_scenario(document)));
  for (int round = 0; round < 5000; round++) {
    const int choice = g_rand_int_range(rand, 0, 5);

    if (choice == 0) {
      g_ptr_array_set_size(states, (int)++position);
      g_ptr_array_add(states, change_at_random(rand, states->pdata[position - 1]));
      waylay_document_apply(document, states->pdata[position], "Change");
    } else if (choice <= 2) {
      waylay_document_undo(document);
      position -= position > 0;
    } else {
      waylay_document_redo(document);
      position += position + 1 < states->len;
    }
    g_assert_true(
        waylay_scenario_equal(waylay_document_get_scenario(document), states->pdata[position]));
    g_assert_cmpint(waylay_document_is_modified(document), ==, position > 0);
  }
}

/* How many of 100 steps that each fill a square of @side stay within a quarter of the map's size.
 */
static int
count_steps_kept(int side)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(1024, 1024);
  g_autoptr(WaylayUndoStack) history = waylay_undo_stack_new(waylay_grid_n_indices(grid) / 4);
  WaylayUndoState present = {waylay_scenario_new(grid), 0};
  int count = 0;

  for (int step = 0; step < 100; step++) {
    const WaylayUndoState before = present;

    present.scenario = waylay_scenario_copy(before.scenario);
    waylay_grid_fill(waylay_level_edit_grid(fixture_level(present.scenario)), (WaylayCell){1, 1},
                     (WaylayCell){side, side}, (guint8)(2 + step % 2));
    waylay_undo_stack_push(history, before, present.scenario, "Fill");
  }
  for (; waylay_undo_stack_get_label(history, FALSE) != NULL; count++)
    waylay_undo_stack_go(history, FALSE, &present);
  g_assert_cmpint(waylay_grid_equal(present.scenario->level->grid, grid), ==, count == 100);
  waylay_scenario_free(present.scenario);
  return count;
}

static void
test_memory_is_bounded(void)
{
  g_assert_cmpint(count_steps_kept(10), ==, 100);
  g_assert_cmpint(count_steps_kept(300), ==, 2);
  g_assert_cmpint(count_steps_kept(1000), ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/undo/saved-point", test_saved_point);
  g_test_add_func("/undo/merging", test_merging);
  g_test_add_func("/undo/no-trace", test_a_gesture_that_comes_to_nothing_leaves_no_trace);
  g_test_add_func("/undo/stroke", test_a_stroke_copies_only_a_shared_map);
  g_test_add_func("/undo/properties", test_properties_are_notified);
  g_test_add_func("/undo/against-a-list", test_against_a_list_of_states);
  g_test_add_func("/undo/memory", test_memory_is_bounded);
  return g_test_run();
}
