#include "app/files/snapshot.h"

#include "app/files/chooser.h"
#include "io/save.h"

#include <glib/gi18n.h>

typedef struct {
  char *path;
  GBytes *bytes;
  GError *error;
} Snapshot;

static void
write_file(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
           G_GNUC_UNUSED GCancellable *cancellable)
{
  Snapshot *snapshot = data;

  g_task_return_boolean(task,
                        snapshot->bytes != NULL &&
                            waylay_save_bytes(snapshot->path, snapshot->bytes, &snapshot->error));
}

static void
on_written(GObject *messages, GAsyncResult *result, gpointer data)
{
  g_autofree Snapshot *snapshot = data;
  g_autofree char *name = g_filename_display_basename(snapshot->path);

  if (g_task_propagate_boolean(G_TASK(result), NULL))
    waylay_messages_say(WAYLAY_MESSAGES(messages), WAYLAY_MESSAGE_NOTICE, _("Exported %s."), name);
  else
    waylay_messages_say(WAYLAY_MESSAGES(messages), WAYLAY_MESSAGE_ERROR, _("Nothing was saved. %s"),
                        snapshot->error->message);
  g_clear_error(&snapshot->error);
  g_bytes_unref(snapshot->bytes);
  g_free(snapshot->path);
  g_application_release(g_application_get_default());
}

static void
on_named(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
  WaylayWindow *window = WAYLAY_WINDOW(source);
  WaylaySession *session = waylay_window_get_session(window);
  char *path = waylay_choose_finish(result);
  g_autoptr(GTask) task = NULL;
  Snapshot *snapshot;

  if (path != NULL) {
    snapshot = g_new0(Snapshot, 1);
    snapshot->path = path;
    snapshot->bytes = waylay_map_view_encode(waylay_window_get_map(window), path, &snapshot->error);
    task = g_task_new(waylay_session_get_messages(session), NULL, on_written, snapshot);
    g_task_set_task_data(task, snapshot, NULL);
    g_application_hold(g_application_get_default());
    g_task_run_in_thread(task, write_file);
  }
  waylay_session_hold(session, FALSE);
}

void
waylay_export_picture(WaylayWindow *window)
{
  static const WaylayFileType types[] = {
      {".png", N_("PNG image")}, {".svg", N_("SVG drawing")}, {".pdf", N_("PDF document")}};

  /* The picture is of the moment at which it was asked for. The suffix keeps it from being offered
   * the name of the map itself. */
  waylay_session_hold(waylay_window_get_session(window), TRUE);
  waylay_choose_destination_async(window, _("Export Picture"), _("-picture"), types,
                                  G_N_ELEMENTS(types), on_named, NULL);
}
