#include "app/files/snapshot.h"

#include "app/actions.h"
#include "app/files/chooser.h"
#include "io/save.h"
#include "session/animation-job.h"
#include "session/view.h"

#include <glib/gi18n.h>

#define UI_RESOURCE "/org/waylay/Waylay/snapshot.ui"
#define PROGRESS_INTERVAL 100 /* milliseconds */

/* One for each window, which owns it. */
typedef struct {
  GtkWindow *window;
  WaylaySession *session;
  WaylayMapView *map;
} Source;

/* One export, from the chooser to the file. */
typedef struct {
  Source source;
  GtkBuilder *builder;
  GtkWidget *dialog; /* of its progress */
  guint progress_timeout;
  gint percent;
  gboolean legend; /* the parts that are wanted */
  gboolean trails;
  gboolean labels;

  char *path;
  GBytes *bytes;           /* of a picture */
  WaylayAnimationJob *job; /* or what will make those of an animation */
  GError *error;
} Export;

static void
export_free(Export *export)
{
  g_clear_handle_id(&export->progress_timeout, g_source_remove);
  gtk_widget_destroy(export->dialog);
  g_clear_error(&export->error);
  g_clear_pointer(&export->job, waylay_animation_job_free);
  g_clear_pointer(&export->bytes, g_bytes_unref);
  g_free(export->path);
  g_object_unref(export->builder);
  g_object_unref(export->source.session);
  g_free(export);
}

static void
write_file(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data, GCancellable *cancellable)
{
  Export *export = data;

  if (export->job != NULL)
    export->bytes =
        waylay_animation_job_run(export->job, &export->percent, cancellable, &export->error);
  if (export->bytes != NULL)
    waylay_save_bytes(export->path, export->bytes, &export->error);
  g_task_return_boolean(task, TRUE);
}

static void
on_written(G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result, gpointer data)
{
  Export *export = data;
  WaylayMessages *messages = waylay_session_get_messages(export->source.session);
  g_autofree char *name = g_filename_display_basename(export->path);

  if (export->error == NULL)
    waylay_messages_say(messages, WAYLAY_MESSAGE_NOTICE, _("Exported %s."), name);
  else if (g_error_matches(export->error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    waylay_messages_say(messages, WAYLAY_MESSAGE_NOTICE, _("The export was cancelled."));
  else
    waylay_messages_say(messages, WAYLAY_MESSAGE_ERROR, _("Nothing was saved. %s"),
                        export->error->message);
  export_free(export);
  g_application_release(g_application_get_default());
}

static gboolean
show_progress(gpointer data)
{
  Export *export = data;

  gtk_progress_bar_set_fraction(
      GTK_PROGRESS_BAR(gtk_builder_get_object(export->builder, "progress")),
      g_atomic_int_get(&export->percent) / 100.0);
  return G_SOURCE_CONTINUE;
}

static void
present_progress(Export *export, GCancellable *cancellable)
{
  gtk_window_set_transient_for(GTK_WINDOW(export->dialog), export->source.window);
  g_signal_connect_object(export->dialog, "response", G_CALLBACK(g_cancellable_cancel), cancellable,
                          G_CONNECT_SWAPPED);
  g_signal_connect(export->dialog, "delete-event", G_CALLBACK(gtk_widget_hide_on_delete), NULL);
  export->progress_timeout = g_timeout_add(PROGRESS_INTERVAL, show_progress, export);
  gtk_window_present(GTK_WINDOW(export->dialog));
}

static void
capture(Export *export, WaylayPictureFormat format)
{
  g_autoptr(GPtrArray) captions = g_ptr_array_new_with_free_func(g_free);
  WaylayPicture picture = waylay_map_view_get_picture(export->source.map);

  for (guint i = 0; i < picture.n_panes; i++) {
    g_ptr_array_add(captions, waylay_view_dup_caption(export->source.session, i));
    picture.panes[i].caption = captions->pdata[i];
    picture.panes[i].scene.hide_trails = !export->trails;
    picture.panes[i].scene.hide_labels = !export->labels;
  }
  if (!export->trails)
    picture.legend &= ~(WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_HERO_TRAIL) |
                        WAYLAY_LEGEND_BIT(WAYLAY_LEGEND_ENEMY_TRAIL));
  if (!export->legend)
    picture.legend = 0;

  if (format == WAYLAY_PICTURE_GIF)
    export->job = waylay_animation_job_new(export->source.session, &picture);
  else
    export->bytes = waylay_picture_encode(&picture, format, &export->error);
}

static void
on_named(G_GNUC_UNUSED GObject *window, GAsyncResult *result, gpointer data)
{
  Export *export = data;
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GTask) task = NULL;
  WaylayPictureFormat format;

  export->path = waylay_choose_finish(result);
  if (export->path != NULL &&
      waylay_picture_format_from_path(export->path, &format, &export->error))
    capture(export, format);
  waylay_session_hold(export->source.session, FALSE);
  if (export->path == NULL) {
    export_free(export);
    return;
  }

  if (export->job != NULL)
    present_progress(export, cancellable);
  task = g_task_new(NULL, cancellable, on_written, export);
  g_task_set_task_data(task, export, NULL);
  g_application_hold(g_application_get_default());
  g_task_run_in_thread(task, write_file);
}

static void
on_part_toggled(GtkToggleButton *button, gboolean *wanted)
{
  *wanted = gtk_toggle_button_get_active(button);
}

/* The buttons are gone by the time that the chooser answers. */
static void
follow_part(Export *export, const char *name, gboolean *wanted)
{
  *wanted = TRUE;
  g_signal_connect(gtk_builder_get_object(export->builder, name), "toggled",
                   G_CALLBACK(on_part_toggled), wanted);
}

static void
begin_export(const Source *source, const char *title, const WaylayFileType *types, guint n_types)
{
  Export *export = g_new0(Export, 1);

  export->source = *source;
  g_object_ref(source->session);
  export->builder = gtk_builder_new_from_resource(UI_RESOURCE);
  export->dialog = GTK_WIDGET(gtk_builder_get_object(export->builder, "dialog"));
  follow_part(export, "legend", &export->legend);
  follow_part(export, "trails", &export->trails);
  follow_part(export, "labels", &export->labels);

  /* The picture is of the moment at which it was asked for. The suffix keeps it from being offered
   * the name of the map itself. */
  waylay_session_hold(source->session, TRUE);
  waylay_choose_destination_async(
      source->window, waylay_session_get_document(source->session), title, _("-picture"), types,
      n_types, GTK_WIDGET(gtk_builder_get_object(export->builder, "parts")), on_named, export);
}

static const WaylayFileType picture_types[WAYLAY_N_PICTURE_FORMATS] = {
    [WAYLAY_PICTURE_PNG] = {".png", N_("PNG image")},
    [WAYLAY_PICTURE_SVG] = {".svg", N_("SVG drawing")},
    [WAYLAY_PICTURE_PDF] = {".pdf", N_("PDF document")},
    [WAYLAY_PICTURE_GIF] = {".gif", N_("GIF animation")},
};

static void
export_picture(const Source *source)
{
  begin_export(source, _("Export Picture"), picture_types, G_N_ELEMENTS(picture_types));
}

static void
export_animation(const Source *source)
{
  begin_export(source, _("Export Animation"), &picture_types[WAYLAY_PICTURE_GIF], 1);
}

void
waylay_snapshot_actions_install(GtkApplicationWindow *window, WaylaySession *session,
                                WaylayMapView *map)
{
  static const WaylayPlainAction actions[] = {
      {"export-picture", G_CALLBACK(export_picture)},
      {"export-animation", G_CALLBACK(export_animation)},
  };
  Source *source = g_new(Source, 1);

  *source = (Source){GTK_WINDOW(window), session, map};
  g_object_set_data_full(G_OBJECT(window), "waylay-snapshot-source", source, g_free);
  waylay_actions_add_plain(window, actions, G_N_ELEMENTS(actions), source);
}
