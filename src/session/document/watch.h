/* Watching some files, and saying when one has changed and whoever wrote it seems to be done. */
#pragma once

#include <glib.h>

typedef struct WaylayWatch WaylayWatch;

/* Returns FALSE if it is a bad moment, to be called again shortly. */
typedef gboolean (*WaylaySettledFunc)(gpointer data);

WaylayWatch *waylay_watch_new(WaylaySettledFunc settled, gpointer data);
void waylay_watch_free(WaylayWatch *watch);

/* Watches just @path, which may be NULL for nothing, and @others. They need not exist. */
void waylay_watch_set_files(WaylayWatch *watch, const char *path, const GPtrArray *others);

/* Acts as though a file had changed. */
void waylay_watch_stir(WaylayWatch *watch);

/* Whether a change has been seen and not yet reported. */
gboolean waylay_watch_is_stirred(const WaylayWatch *watch);

/* Whether any of the files has changed since @time, which is from g_get_real_time(). */
gboolean waylay_watch_changed_since(const WaylayWatch *watch, gint64 time);
