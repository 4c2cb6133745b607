#include "session/document/reading.h"

#include "core/notices.h"

#include <glib/gi18n.h>

void
waylay_reading_free(gpointer data)
{
  WaylayReading *reading = data;

  g_free(reading->path);
  g_clear_pointer(&reading->options, waylay_import_options_free);
  g_clear_pointer(&reading->origin, waylay_origin_unref);
  g_clear_pointer(&reading->fresh, waylay_origin_unref);
  g_clear_pointer(&reading->generated, waylay_scenario_free);
  g_ptr_array_unref(reading->notices);
  g_clear_error(&reading->error);
  g_free(reading);
}

static WaylayOrigin *
read_origin(WaylayReading *reading, const WaylayImportOptions *options, GCancellable *cancellable,
            GError **error)
{
  const WaylayOrigin *earlier = reading->purpose != WAYLAY_READ_OPEN ? reading->origin : NULL;

  return waylay_origin_read(reading->path, options, earlier, reading->notices, cancellable, error);
}

/* The level that was open may have been renamed or deleted, and then the first takes its place. */
static void
fall_back_on_first_level(WaylayReading *reading, GCancellable *cancellable)
{
  g_autoptr(WaylayImportOptions) options = waylay_import_options_copy(reading->options);
  g_autofree char *level = g_steal_pointer(&options->level);
  g_autoptr(WaylayOrigin) first = read_origin(reading, options, cancellable, NULL);

  if (first == NULL ||
      (first->levels != NULL && g_strv_contains((const char *const *)first->levels, level)))
    return;
  waylay_notices_add(reading->notices, _("The file no longer has the level “%s”."), level);
  reading->fresh = g_steal_pointer(&first);
  g_clear_error(&reading->error);
}

void
waylay_reading_run(gpointer data, GCancellable *cancellable)
{
  WaylayReading *reading = data;

  if (reading->path == NULL) {
    reading->generated = waylay_generate(&reading->recipe, &reading->error);
    return;
  }
  reading->fresh = read_origin(reading, reading->options, cancellable, &reading->error);
  if (reading->fresh == NULL && reading->purpose != WAYLAY_READ_OPEN &&
      reading->options->level != NULL)
    fall_back_on_first_level(reading, cancellable);
}
