#include "session/document/watch.h"

#include "io/file.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

/* An editor may write a file in several goes. */
#define SETTLE_MS 200

/* For a file that is still open to its writer. GIO says that it is done sooner than this. */
#define PATIENCE_MS 5000

/* File times come from a coarse clock, which lags by up to this. */
#define CLOCK_LAG (20 * G_TIME_SPAN_MILLISECOND)

struct WaylayWatch {
  WaylaySettledFunc settled;
  gpointer data;
  GHashTable *monitors;   /* by path */
  GHashTable *unfinished; /* the set of monitors whose file is being written */
  guint timeout;
};

static gboolean
on_timeout(gpointer data)
{
  WaylayWatch *watch = data;

  watch->timeout = 0;
  g_hash_table_remove_all(watch->unfinished);
  if (!watch->settled(watch->data))
    watch->timeout = g_timeout_add(SETTLE_MS, on_timeout, watch);
  return G_SOURCE_REMOVE;
}

void
waylay_watch_stir(WaylayWatch *watch)
{
  g_clear_handle_id(&watch->timeout, g_source_remove);
  watch->timeout = g_timeout_add(g_hash_table_size(watch->unfinished) > 0 ? PATIENCE_MS : SETTLE_MS,
                                 on_timeout, watch);
}

static void
on_changed(GFileMonitor *monitor, G_GNUC_UNUSED GFile *file, G_GNUC_UNUSED GFile *other,
           GFileMonitorEvent event, WaylayWatch *watch)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGED || event == G_FILE_MONITOR_EVENT_CREATED)
    g_hash_table_add(watch->unfinished, monitor);
  else if (event != G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
    g_hash_table_remove(watch->unfinished, monitor);
  waylay_watch_stir(watch);
}

static void
monitor_free(gpointer monitor)
{
  g_file_monitor_cancel(monitor);
  g_object_unref(monitor);
}

static GHashTable *
monitors_new(void)
{
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, monitor_free);
}

WaylayWatch *
waylay_watch_new(WaylaySettledFunc settled, gpointer data)
{
  WaylayWatch *watch = g_new(WaylayWatch, 1);

  *watch = (WaylayWatch){settled, data, monitors_new(), g_hash_table_new(NULL, NULL), 0};
  return watch;
}

void
waylay_watch_free(WaylayWatch *watch)
{
  g_clear_handle_id(&watch->timeout, g_source_remove);
  g_hash_table_unref(watch->monitors);
  g_hash_table_unref(watch->unfinished);
  g_free(watch);
}

static GFileMonitor *
monitor_new(WaylayWatch *watch, const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return NULL;
  /* By default GIO holds changes back for longer than the wait for quiet. */
  g_file_monitor_set_rate_limit(monitor, SETTLE_MS / 4);
  g_signal_connect(monitor, "changed", G_CALLBACK(on_changed), watch);
  return monitor;
}

/* Takes @path. A monitor from @old carries on, so that it misses nothing. */
static void
add_monitor(WaylayWatch *watch, char *path, GHashTable *old)
{
  g_autofree char *owned = path;
  g_autofree gpointer old_path = NULL;
  gpointer monitor = NULL;

  if (g_hash_table_contains(watch->monitors, path))
    return;
  if (!g_hash_table_steal_extended(old, path, &old_path, &monitor))
    monitor = monitor_new(watch, path);
  if (monitor != NULL)
    g_hash_table_insert(watch->monitors, g_steal_pointer(&owned), monitor);
}

/* A monitor on a link hears only of the link itself. */
static void
add_file(WaylayWatch *watch, const char *path, GHashTable *old)
{
  add_monitor(watch, waylay_file_locate(path), old);
  add_monitor(watch, waylay_file_resolve(path), old);
}

void
waylay_watch_set_files(WaylayWatch *watch, const char *path, const GPtrArray *others)
{
  g_autoptr(GHashTable) old = watch->monitors;

  watch->monitors = monitors_new();
  if (path == NULL)
    return;
  add_file(watch, path, old);
  for (guint i = 0; i < others->len; i++)
    add_file(watch, others->pdata[i], old);
}

gboolean
waylay_watch_is_stirred(const WaylayWatch *watch)
{
  return watch->timeout != 0;
}

gboolean
waylay_watch_changed_since(const WaylayWatch *watch, gint64 time)
{
  g_autofree gpointer *paths = g_hash_table_get_keys_as_array(watch->monitors, NULL);

  for (gpointer *path = paths; *path != NULL; path++) {
    GStatBuf status;

    if (g_stat(*path, &status) == 0 &&
        status.st_ctim.tv_sec * G_USEC_PER_SEC + status.st_ctim.tv_nsec / 1000 >= time - CLOCK_LAG)
      return TRUE;
  }
  return FALSE;
}
