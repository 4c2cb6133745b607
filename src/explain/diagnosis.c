#include "explain/diagnosis.h"

const char *const waylay_cause_names[] = {"none", "walls", "lock", "enemies"};

WaylayDiagnosis *
waylay_diagnosis_new(void)
{
  return g_new0(WaylayDiagnosis, 1);
}

static GArray *
share_array(GArray *array)
{
  return array != NULL ? g_array_ref(array) : NULL;
}

static GPtrArray *
share_list(GPtrArray *list)
{
  return list != NULL ? g_ptr_array_ref(list) : NULL;
}

WaylayDiagnosis *
waylay_diagnosis_copy(const WaylayDiagnosis *diagnosis)
{
  WaylayDiagnosis *copy = g_memdup2(diagnosis, sizeof *diagnosis);

  copy->locks = g_strdupv(diagnosis->locks);
  copy->culprits = share_array(diagnosis->culprits);
  copy->safe = diagnosis->safe != NULL ? g_bytes_ref(diagnosis->safe) : NULL;
  copy->fixes = share_list(diagnosis->fixes);
  copy->others = share_array(diagnosis->others);
  copy->idle = share_array(diagnosis->idle);
  copy->harder = share_list(diagnosis->harder);
  copy->easier = share_list(diagnosis->easier);
  return copy;
}

void
waylay_diagnosis_free(WaylayDiagnosis *diagnosis)
{
  g_strfreev(diagnosis->locks);
  g_clear_pointer(&diagnosis->culprits, g_array_unref);
  g_clear_pointer(&diagnosis->safe, g_bytes_unref);
  g_clear_pointer(&diagnosis->fixes, g_ptr_array_unref);
  g_clear_pointer(&diagnosis->others, g_array_unref);
  g_clear_pointer(&diagnosis->idle, g_array_unref);
  g_clear_pointer(&diagnosis->harder, g_ptr_array_unref);
  g_clear_pointer(&diagnosis->easier, g_ptr_array_unref);
  g_free(diagnosis);
}

const GPtrArray *
waylay_diagnosis_get_suggestions(const WaylayDiagnosis *diagnosis, WaylayTopics topic)
{
  if (topic == WAYLAY_TOPIC_FIXES)
    return diagnosis->fixes;
  return topic == WAYLAY_TOPIC_HARDER ? diagnosis->harder : diagnosis->easier;
}

WaylaySuggestion *
waylay_suggestion_new(const WaylayChange *change, guint size, WaylayLevel *changed,
                      WaylaySolution *escape)
{
  WaylaySuggestion *suggestion = g_atomic_rc_box_new(WaylaySuggestion);

  *suggestion = (WaylaySuggestion){*change, size, changed, escape};
  return suggestion;
}

WaylaySuggestion *
waylay_suggestion_ref(WaylaySuggestion *suggestion)
{
  return g_atomic_rc_box_acquire(suggestion);
}

static void
suggestion_clear(gpointer data)
{
  WaylaySuggestion *suggestion = data;

  waylay_level_unref(suggestion->level);
  waylay_solution_free(suggestion->escape);
}

void
waylay_suggestion_unref(WaylaySuggestion *suggestion)
{
  g_atomic_rc_box_release_full(suggestion, suggestion_clear);
}
