/* The conventions: what the names that level designers give to things usually mean. */
#pragma once

#include "io/role.h"

typedef struct {
  WaylayRole role;     /* WAYLAY_NO_ROLE if the name says nothing */
  gboolean may_patrol; /* a chaser, unless it has a path */
} WaylaySense;

/* What a name of one or two words means. With @only_ground, the words for pieces do not count. */
WaylaySense waylay_words_read(const char *name, gboolean only_ground);

/* The heading that @text names, such as "north" or "Left"; or -1. */
int waylay_words_read_heading(const char *text);

/* Whether a value is neither false, 0 nor empty. */
gboolean waylay_words_affirm(const char *value);
