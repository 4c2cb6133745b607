#include "core/lesson.h"

#include "core/error.h"
#include "core/parse.h"

#include <glib/gi18n.h>

typedef enum {
  FIELD_ALGORITHM,
  FIELD_HEURISTIC,
  FIELD_WEIGHT,
  N_FIELDS,
} Field;

enum {
  KEY_MODE,
  KEY_FIRST_FIELD,
  KEY_STEP = KEY_FIRST_FIELD + WAYLAY_MAX_PANES * N_FIELDS,
};

const char *const waylay_lesson_keys[] = {
    "mode",          "algorithm", "heuristic", "weight", "second-algorithm", "second-heuristic",
    "second-weight", "step",      NULL};

static const char *const mode_names[] = {"chase", "search", "edit", NULL};

WaylayLesson
waylay_lesson_default(void)
{
  const WaylaySearchChoice astar = waylay_search_choice_of(WAYLAY_ALGORITHM_ASTAR);

  return (WaylayLesson){.mode = WAYLAY_MODE_CHASE, .n_panes = 1, .panes = {astar, astar}};
}

WaylayLesson *
waylay_lesson_new(void)
{
  const WaylayLesson lesson = waylay_lesson_default();

  return waylay_lesson_copy(&lesson);
}

WaylayLesson *
waylay_lesson_copy(const WaylayLesson *lesson)
{
  return g_memdup2(lesson, sizeof *lesson);
}

void
waylay_lesson_free(WaylayLesson *lesson)
{
  g_free(lesson);
}

static char *
dup_field(WaylaySearchChoice choice, Field field)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (field == FIELD_ALGORITHM)
    return g_strdup(waylay_algorithm_names[choice.algorithm]);
  if (field == FIELD_HEURISTIC && choice.heuristic != WAYLAY_HEURISTIC_DEFAULT)
    return g_strdup(waylay_heuristic_names[choice.heuristic]);
  if (field == FIELD_WEIGHT && choice.weight != WAYLAY_DEFAULT_HEURISTIC_WEIGHT)
    return g_strdup(g_ascii_formatd(number, sizeof number, "%.15g", choice.weight));
  return NULL;
}

char *
waylay_lesson_format(const WaylayLesson *lesson, const char *key)
{
  const int row = waylay_parse_name(key, waylay_lesson_keys, NULL);
  const guint pane = (guint)(row - KEY_FIRST_FIELD) / N_FIELDS;

  g_return_val_if_fail(row >= 0, NULL);

  if (row == KEY_MODE)
    return g_strdup(mode_names[lesson->mode]);
  if (row == KEY_STEP)
    return lesson->step > 0 ? g_strdup_printf("%u", lesson->step) : NULL;
  if (pane >= lesson->n_panes)
    return NULL;
  return dup_field(lesson->panes[pane], (guint)(row - KEY_FIRST_FIELD) % N_FIELDS);
}

static gboolean
read_name(const char *text, const char *const *names, int *value, GError **error)
{
  const int position = waylay_parse_name(text, names, error);

  if (position >= 0)
    *value = position;
  return position >= 0;
}

static gboolean
read_weight(const char *text, double *weight, GError **error)
{
  g_autofree char *plain = waylay_parse_normalize(text);
  char *end;
  const double number = g_ascii_strtod(plain, &end);

  if (*end != '\0' || !(number >= 1 && number <= WAYLAY_MAX_HEURISTIC_WEIGHT))
    return waylay_fail(error, WAYLAY_ERROR_INVALID,
                       _("“%s” is not a weight: use a number from 1 to %d, such as 1.5"), plain,
                       (int)WAYLAY_MAX_HEURISTIC_WEIGHT);
  *weight = number;
  return TRUE;
}

static gboolean
read_field(WaylaySearchChoice *choice, Field field, const char *text, GError **error)
{
  if (field == FIELD_ALGORITHM)
    return read_name(text, waylay_algorithm_names, (int *)&choice->algorithm, error);
  if (field == FIELD_HEURISTIC)
    return read_name(text, waylay_heuristic_names, (int *)&choice->heuristic, error);
  return read_weight(text, &choice->weight, error);
}

gboolean
waylay_lesson_parse(WaylayLesson *lesson, const char *key, const char *text, GError **error)
{
  const int row = waylay_parse_name(key, waylay_lesson_keys, NULL);
  const guint pane = (guint)(row - KEY_FIRST_FIELD) / N_FIELDS;

  g_return_val_if_fail(row >= 0, FALSE);

  if (row == KEY_MODE)
    return read_name(text, mode_names, (int *)&lesson->mode, error);
  if (row == KEY_STEP)
    return waylay_parse_int(text, 0, G_MAXINT, (int *)&lesson->step, error);
  if (!read_field(&lesson->panes[pane], (guint)(row - KEY_FIRST_FIELD) % N_FIELDS, text, error))
    return FALSE;
  lesson->n_panes = MAX(lesson->n_panes, pane + 1);
  return TRUE;
}
