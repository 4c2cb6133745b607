#include "session/harness.h"

#include "io/save.h"
#include "session/edit/tools.h"

void
harness_settle(WaylaySession *session)
{
  while (waylay_session_is_busy(session))
    g_main_context_iteration(NULL, TRUE);
}

void
harness_open(WaylaySession *session, const char *name)
{
  g_autofree char *path = scratch_path(name);

  waylay_reader_open(waylay_session_get_reader(session), path);
  harness_settle(session);
}

WaylaySession *
harness_new_from(const WaylayScenario *scenario)
{
  WaylaySession *session = waylay_session_new();
  g_autofree char *path = scratch_path("level.waylay");

  g_assert_true(waylay_save(path, scenario, FALSE, NULL, NULL));
  harness_open(session, "level.waylay");
  g_assert_true(waylay_scenario_equal(waylay_session_get_scenario(session), scenario));
  return session;
}

WaylaySession *
harness_new(const char *rows)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario(rows);

  return harness_new_from(scenario);
}

static void
keep_result(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **)slot = g_object_ref(result);
}

gboolean
harness_save(WaylaySession *session, const char *name)
{
  WaylayWriter *writer = waylay_session_get_writer(session);
  g_autofree char *path = scratch_path(name);
  g_autoptr(GAsyncResult) result = NULL;

  waylay_writer_save_async(writer, path, NULL, FALSE, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration(NULL, TRUE);
  harness_settle(session);
  return waylay_writer_save_finish(writer, result, NULL);
}

void
harness_play(WaylaySession *session, guint ticks)
{
  harness_settle(session);
  for (guint i = 0; i < ticks && waylay_playback_get_period(session) > 0; i++) {
    waylay_playback_elapse(session, waylay_playback_get_period(session));
    harness_settle(session);
  }
}

void
harness_stroke(WaylaySession *session, WaylayBrush brush, WaylayCell from, WaylayCell to)
{
  WaylayEditor *editor = waylay_session_get_editor(session);

  waylay_editor_set_brush(editor, brush);
  waylay_editor_press(editor, &(WaylayPress){.cell = from, .stop = WAYLAY_NO_STOP});
  waylay_editor_drag(editor, waylay_cell_centre(to));
  waylay_editor_release(editor);
  harness_settle(session);
}

void
harness_set(WaylaySession *session, WaylayId id, const char *name, const char *text)
{
  g_autoptr(WaylayScenario) edited = waylay_scenario_copy(waylay_session_get_scenario(session));

  fixture_set(edited, id, name, text);
  waylay_document_apply(waylay_session_get_document(session), edited, name);
  harness_settle(session);
}

static void
increment(guint *count)
{
  ++*count;
}

void
harness_count(gpointer object, const char *signal, guint *count)
{
  g_signal_connect_swapped(object, signal, G_CALLBACK(increment), count);
}

const WaylayMoment *
moment_of(WaylaySession *session)
{
  return waylay_chase_get_moment(waylay_session_get_chase(session));
}

const WaylaySolution *
solution_of(WaylaySession *session)
{
  return waylay_analysis_get_solution(waylay_session_get_analysis(session),
                                      waylay_session_get_start(session)->policy.aim);
}

const char *
message_of(WaylaySession *session)
{
  return waylay_messages_get_text(waylay_session_get_messages(session));
}

const WaylayGrid *
grid_of(WaylaySession *session)
{
  return waylay_session_get_level(session)->grid;
}
