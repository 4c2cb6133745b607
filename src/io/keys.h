/* A GKeyFile that lets nothing pass in silence. GKeyFile alone keeps no line numbers, lets the last
 * of two equal keys win, and cannot tell which keys nobody asked for. */
#pragma once

#include <glib.h>

typedef struct WaylayKeys WaylayKeys;

/* Overwrites @text. Fails if it has more than @max_entries groups and keys. */
WaylayKeys *waylay_keys_new(char *text, guint max_entries, GError **error);
void waylay_keys_free(WaylayKeys *keys);

/* Whether the file has @key, or with a NULL @key the group. Asking marks it as known. */
gboolean waylay_keys_has(WaylayKeys *keys, const char *group, const char *key);

/* The value of @key. It is an error if there is none. */
char *waylay_keys_get(WaylayKeys *keys, const char *group, const char *key, GError **error);

/* Puts the line of @key, or of its group, before the message of @error, and returns FALSE. */
gboolean waylay_keys_blame(const WaylayKeys *keys, const char *group, const char *key,
                           GError **error);

/* Fails on the first group or key that was never asked for. */
gboolean waylay_keys_check_all_known(const WaylayKeys *keys, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayKeys, waylay_keys_free)
