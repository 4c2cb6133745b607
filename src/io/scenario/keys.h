/* A key file, read so that nothing passes in silence. GKeyFile keeps no line numbers, lets the last
 * of two equal keys win, and would hold a large map twice. Names and values point into the text. */
#pragma once

#include <glib.h>

typedef struct {
  const char *key;
  char *value; /* as written */
  int line;
} WaylayEntry;

typedef struct {
  const char *name;
  int line;
  GPtrArray *entries; /* of WaylayEntry, in the file's order */
  GHashTable *by_key;
} WaylayGroup;

typedef struct {
  GPtrArray *groups; /* of WaylayGroup, in the file's order */
  GHashTable *by_name;
  GHashTable *comments; /* see comments.h */
  int last_line;
} WaylayKeys;

/* Cuts up @text. Fails if it has more than @max_entries groups and keys. */
WaylayKeys *waylay_keys_parse(char *text, guint max_entries, GError **error);
void waylay_keys_free(WaylayKeys *keys);

/* It is an error if there is none. */
const WaylayGroup *waylay_keys_require(const WaylayKeys *keys, const char *name, GError **error);
const WaylayEntry *waylay_group_require(const WaylayGroup *group, const char *key, GError **error);

/* The value with its escapes undone. The error is only the cause. */
char *waylay_entry_unescape(const WaylayEntry *entry, GError **error);

/* Puts the line, the group and the key before the message of @error, and returns FALSE. Without
 * @entry, the line is that of the group's heading. */
gboolean waylay_group_fail_at(const WaylayGroup *group, const WaylayEntry *entry, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayKeys, waylay_keys_free)
