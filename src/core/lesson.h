/* How a scenario opens in the window, so that a lesson can be handed out: the mode, the searches on
 * show and the step. It is a plain value, and no part of the level. */
#pragma once

#include "core/search-choice.h"

#define WAYLAY_MAX_PANES 2

typedef enum {
  WAYLAY_MODE_CHASE,
  WAYLAY_MODE_SEARCH,
  WAYLAY_MODE_EDIT,
  WAYLAY_N_MODES,
} WaylayMode;

typedef struct {
  WaylayMode mode;
  guint n_panes;
  WaylaySearchChoice panes[WAYLAY_MAX_PANES];
  guint step;
} WaylayLesson;

/* NULL-terminated: the keys of a scenario's [Lesson] group, in the order that they are written. */
extern const char *const waylay_lesson_keys[];

/* Chase mode, with A* alone at step 0. */
WaylayLesson waylay_lesson_default(void);

/* The same on the heap. Copying NULL gives NULL. */
WaylayLesson *waylay_lesson_new(void);
WaylayLesson *waylay_lesson_copy(const WaylayLesson *lesson);
void waylay_lesson_free(WaylayLesson *lesson);

/* The value of @key, one of waylay_lesson_keys, as text; NULL if it is best left out. */
char *waylay_lesson_format(const WaylayLesson *lesson, const char *key);

/* The reverse; keys may come in any order. The error does not name the key. */
gboolean waylay_lesson_parse(WaylayLesson *lesson, const char *key, const char *text,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayLesson, waylay_lesson_free)
