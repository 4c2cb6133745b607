#include "session/desk.h"

#include "core/rescue.h"
#include "io/save.h"

void
desk_run_briefly(gint64 deadline, int line)
{
  if (g_get_monotonic_time() > deadline)
    g_error("what line %d waits for never happened", line);
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(G_TIME_SPAN_MILLISECOND);
}

static void
count(guint *counter)
{
  ++*counter;
}

Desk *
desk_new(void)
{
  Desk *desk = g_new0(Desk, 1);

  desk->messages = g_object_new(WAYLAY_TYPE_MESSAGES, NULL);
  desk->document = waylay_document_new();
  desk->reader = waylay_reader_new(desk->document, desk->messages);
  desk->writer = waylay_writer_new(desk->document, desk->messages);
  g_signal_connect_swapped(desk->document, "replaced", G_CALLBACK(count), &desk->n_replaced);
  g_signal_connect_swapped(desk->reader, "outdated", G_CALLBACK(count), &desk->n_outdated);
  g_signal_connect_swapped(desk->reader, "ambiguous", G_CALLBACK(count), &desk->n_ambiguous);
  return desk;
}

void
desk_settle(Desk *desk)
{
  await(!waylay_document_is_busy(desk->document));
}

void
desk_free(Desk *desk)
{
  gpointer recovery = desk->recovery;

  desk_settle(desk);
  if (recovery != NULL) {
    g_object_add_weak_pointer(recovery, &recovery);
    g_object_unref(desk->recovery);
    await(recovery == NULL);
  }
  g_object_unref(desk->writer);
  g_object_unref(desk->reader);
  g_object_unref(desk->document);
  g_object_unref(desk->messages);
  g_free(desk);
}

const WaylayLevel *
desk_level(Desk *desk)
{
  return waylay_document_get_level(desk->document);
}

gboolean
desk_has_grid(Desk *desk, const char *rows)
{
  g_autoptr(WaylayGrid) grid = fixture_grid(rows);

  return waylay_grid_equal(desk_level(desk)->grid, grid);
}

gboolean
desk_is_modified(Desk *desk)
{
  return waylay_document_is_modified(desk->document);
}

const char *
desk_title(Desk *desk)
{
  return waylay_document_get_title(desk->document);
}

const char *
desk_message(Desk *desk)
{
  return waylay_messages_get_text(desk->messages);
}

void
desk_paint(Desk *desk, int x, int y, guint8 ground)
{
  g_autoptr(WaylayScenario) changed =
      waylay_scenario_copy(waylay_document_get_scenario(desk->document));

  waylay_grid_set(waylay_level_edit_grid(fixture_level(changed)), (WaylayCell){x, y}, ground);
  waylay_rescue(fixture_level(changed), NULL);
  waylay_document_apply(desk->document, changed, "Paint");
}

void
write_map(const char *name, const char *rows)
{
  g_autoptr(WaylayScenario) scenario = fixture_scenario(rows);
  g_autofree char *path = scratch_path(name);

  g_assert_true(waylay_save(path, scenario, FALSE, NULL, NULL));
}

void
write_text(const char *name, const char *text)
{
  g_free(scratch_write(name, text, -1));
}

char *
read_text(const char *name)
{
  g_autofree char *path = scratch_path(name);

  return scratch_read(path);
}

void
desk_open(Desk *desk, const char *name)
{
  g_autofree char *path = scratch_path(name);

  waylay_reader_open(desk->reader, path);
  desk_settle(desk);
}

Desk *
desk_new_on_map(const char *name, const char *rows)
{
  Desk *desk = desk_new();

  write_map(name, rows);
  desk_open(desk, name);
  g_assert_cmpstr(desk_title(desk), ==, name);
  return desk;
}

static void
keep_result(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **)slot = g_object_ref(result);
}

gboolean
desk_save_fully(Desk *desk, const char *name, gboolean overwrite, GError **error)
{
  g_autofree char *path = scratch_path(name);
  g_autoptr(GAsyncResult) result = NULL;

  waylay_writer_save_async(desk->writer, path, NULL, overwrite, keep_result, &result);
  await(result != NULL);
  return waylay_writer_save_finish(desk->writer, result, error);
}

gboolean
desk_save(Desk *desk, const char *name)
{
  return desk_save_fully(desk, name, FALSE, NULL);
}

void
desk_check_file(Desk *desk)
{
  g_autoptr(WaylayOrigin) before = waylay_origin_ref(waylay_document_get_origin(desk->document));

  await(waylay_reader_check(desk->reader));
  await(waylay_document_get_origin(desk->document) != before);
}
