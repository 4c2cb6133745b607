/* What has been found out about a level. Everything here was proved by solving it or a variant. */
#pragma once

#include "explain/change.h"
#include "solve/solution.h"

#define WAYLAY_MAX_SUGGESTIONS 5

/* What can be asked, in the order in which it is answered. */
typedef enum {
  WAYLAY_TOPIC_CAUSE = 1 << 0,    /* of there being no escape */
  WAYLAY_TOPIC_REGION = 1 << 1,   /* where the hero can get to, with no escape */
  WAYLAY_TOPIC_FIXES = 1 << 2,    /* with no escape */
  WAYLAY_TOPIC_TIGHTEST = 1 << 3, /* this and the rest are for a level with an escape */
  WAYLAY_TOPIC_IDLE = 1 << 4,
  WAYLAY_TOPIC_HARDER = 1 << 5,
  WAYLAY_TOPIC_EASIER = 1 << 6,
} WaylayTopics;

typedef enum {
  WAYLAY_CAUSE_NONE,
  WAYLAY_CAUSE_WALLS,
  WAYLAY_CAUSE_LOCK,
  WAYLAY_CAUSE_ENEMIES,
} WaylayCause;

/* In the order of WaylayCause, as JSON spells them. */
extern const char *const waylay_cause_names[];

/* A change with its proof. It never changes, and is shared by reference. */
typedef struct {
  WaylayChange change;
  guint size;
  WaylayLevel *level;     /* with the change made */
  WaylaySolution *escape; /* from that level: the quickest for a fix, and otherwise the safest */
} WaylaySuggestion;

/* The hero and one enemy at the end of a tick. */
typedef struct {
  guint tick;
  WaylayCell hero;
  WaylayId enemy; /* WAYLAY_NO_ID if there was no such moment */
} WaylayEncounter;

/* Its arrays are replaced rather than changed, so copies share them. Each is NULL until its topic
 * has something to say. */
typedef struct {
  WaylayTopics finished;
  WaylayTopics cut_short; /* the budget ran out, so there may be more to say */

  WaylayCause cause;
  GStrv locks;      /* whose keys cannot be had, if that is the cause */
  GArray *culprits; /* of WaylayId. They leave no escape; unless cut short, none can be dropped. */

  GBytes *safe;     /* by index: 1 where the hero can get to, neither caught nor seen */
  GPtrArray *fixes; /* of WaylaySuggestion, smallest first, as are the last two */
  GArray
      *others; /* of WaylayId. With no fix: these, if any, leave no escape without the culprits. */

  WaylayEncounter tightest;
  GArray *idle; /* of WaylayId */
  GPtrArray *harder;
  GPtrArray *easier;
} WaylayDiagnosis;

WaylayDiagnosis *waylay_diagnosis_new(void);
WaylayDiagnosis *waylay_diagnosis_copy(const WaylayDiagnosis *diagnosis);
void waylay_diagnosis_free(WaylayDiagnosis *diagnosis);

/* The list under the topic of fixes, harder or easier; NULL if it is not begun. */
const GPtrArray *waylay_diagnosis_get_suggestions(const WaylayDiagnosis *diagnosis,
                                                  WaylayTopics topic);

/* Whether all of @topics were answered in full. */
static inline gboolean
waylay_diagnosis_settles(const WaylayDiagnosis *diagnosis, WaylayTopics topics)
{
  return (diagnosis->finished & ~diagnosis->cut_short & topics) == topics;
}

/* Takes @changed and @escape. */
WaylaySuggestion *waylay_suggestion_new(const WaylayChange *change, guint size,
                                        WaylayLevel *changed, WaylaySolution *escape);
WaylaySuggestion *waylay_suggestion_ref(WaylaySuggestion *suggestion);
void waylay_suggestion_unref(WaylaySuggestion *suggestion);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylayDiagnosis, waylay_diagnosis_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylaySuggestion, waylay_suggestion_unref)
