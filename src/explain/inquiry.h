/* One inquiry into a level: the place where its variants are solved, and the effort is rationed. */
#pragma once

#include "explain/diagnosis.h"
#include "solve/timeline.h"

/* A level that has been solved from its start, with the options of @scenario. */
typedef struct {
  WaylayRules *rules;
  const WaylayScenario *scenario;
  const WaylaySolution *solution;
} WaylaySubject;

/* For following from another thread. */
typedef struct {
  gint trials; /* how many variants have been solved; read it atomically */

  /* Called on the explaining thread whenever there is more to show. May be NULL. */
  void (*found)(const WaylayDiagnosis *diagnosis, gpointer data);
  gpointer data;
} WaylayExplainMonitor;

typedef enum {
  WAYLAY_ASK_ANY, /* is there an escape? */
  WAYLAY_ASK_QUICKEST,
  WAYLAY_ASK_SAFEST,
} WaylayQuestion;

typedef enum {
  WAYLAY_EFFORT_TRIAL, /* one of many guesses, soon given up */
  WAYLAY_EFFORT_FULL,  /* the scenario's own budget */
} WaylayEffort;

typedef struct {
  WaylaySubject subject;
  const WaylayLevel *level;
  WaylayDiagnosis *diagnosis;
  WaylayExplainMonitor *monitor;
  GCancellable *cancellable;
  WaylayTrackCache *tracks;

  /* Of the present topic. */
  gint64 states_left;
  gboolean is_cut_short;
} WaylayInquiry;

WaylayInquiry waylay_inquiry_new(const WaylaySubject *subject, WaylayDiagnosis *diagnosis,
                                 WaylayExplainMonitor *monitor, GCancellable *cancellable);
void waylay_inquiry_clear(WaylayInquiry *inquiry);

void waylay_inquiry_begin_topic(WaylayInquiry *inquiry);

/* Gives the present topic its states afresh. */
void waylay_inquiry_extend(WaylayInquiry *inquiry);

/* Whether it is cancelled, or the topic has used up its states. */
gboolean waylay_inquiry_is_spent(WaylayInquiry *inquiry);

/* What a solve with @effort may use just now. */
WaylaySolveOptions waylay_inquiry_get_options(const WaylayInquiry *inquiry, WaylayQuestion question,
                                              WaylayEffort effort);

/* Never NULL: once spent, the verdict is unknown. Any answer that falls short of @question marks
 * the topic as cut short. */
WaylaySolution *waylay_inquiry_solve(WaylayInquiry *inquiry, const WaylayLevel *variant,
                                     WaylayQuestion question, WaylayEffort effort);

/* The same for the level itself, which may need no solving again. */
WaylaySolution *waylay_inquiry_solve_level(WaylayInquiry *inquiry, WaylayQuestion question);

/* Whether @variant has an escape with at least this margin, or this berth. */
WaylaySolution *waylay_inquiry_solve_for_margin(WaylayInquiry *inquiry, const WaylayLevel *variant,
                                                int margin);
WaylaySolution *waylay_inquiry_solve_for_berth(WaylayInquiry *inquiry, const WaylayLevel *variant,
                                               int berth);

/* The level's enemies, as they move with no hero. */
WaylayTimeline *waylay_inquiry_new_timeline(WaylayInquiry *inquiry);

/* Shows the diagnosis so far to the monitor. */
void waylay_inquiry_publish(const WaylayInquiry *inquiry);

/* A copy of @level without @n_ids enemies. */
WaylayLevel *waylay_level_dup_without(const WaylayLevel *level, const WaylayId *ids, guint n_ids);

/* A GArray of WaylayId. */
GArray *waylay_ids_of_enemies(const WaylayLevel *level);

/* What makes one escape from @level safer than another: its margin, or else its berth. */
static inline int
waylay_escape_width(const WaylaySolution *escape, const WaylayLevel *level)
{
  return waylay_margin_applies(level) ? escape->margin : (int)escape->berth;
}

static inline int
waylay_inquiry_widest(const WaylayInquiry *inquiry)
{
  return waylay_margin_applies(inquiry->level)
             ? WAYLAY_MAX_MARGIN
             : (int)waylay_berth_cap(inquiry->level, inquiry->subject.scenario->policy.radius);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WaylayInquiry, waylay_inquiry_clear)
