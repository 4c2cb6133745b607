/* The comments of a key file, each remembered by the entry that it stands with, so that they can be
 * put back when the file is written afresh. */
#pragma once

#include <glib.h>

/* In place of a key: above the group's heading, and after its last key. The group "" is the file
 * itself, so its comments are the first and the last lines. */
#define WAYLAY_ABOVE_GROUP "["
#define WAYLAY_BELOW_GROUP "]"
#define WAYLAY_WHOLE_FILE ""

typedef struct {
  char *key;  /* it stands above this */
  char *text; /* whole lines as they were written, blank ones too */
  int line;
} WaylayComment;

/* From the name of a group to a GPtrArray of its WaylayComment. */
GHashTable *waylay_comments_new(void);

/* Takes @text. */
void waylay_comments_add(GHashTable *comments, const char *group, const char *key, char *text,
                         int line);
