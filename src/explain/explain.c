#include "explain/explain.h"

#include "explain/topics.h"

static const struct {
  WaylayTopics topic;
  WaylayTopics needs;
  void (*answer)(WaylayInquiry *inquiry);
} topics_in_order[] = {
    {WAYLAY_TOPIC_CAUSE, 0, waylay_find_cause},
    {WAYLAY_TOPIC_REGION, 0, waylay_find_region},
    {WAYLAY_TOPIC_FIXES, WAYLAY_TOPIC_CAUSE | WAYLAY_TOPIC_REGION, waylay_find_fixes},
    {WAYLAY_TOPIC_TIGHTEST, 0, waylay_find_tightest},
    {WAYLAY_TOPIC_IDLE, 0, waylay_find_idle},
    {WAYLAY_TOPIC_HARDER, WAYLAY_TOPIC_TIGHTEST, waylay_find_harder},
    {WAYLAY_TOPIC_EASIER, WAYLAY_TOPIC_TIGHTEST, waylay_find_easier},
};

WaylayTopics
waylay_topics_for(WaylayVerdict verdict)
{
  static const WaylayTopics topics[] = {
      [WAYLAY_VERDICT_ESCAPE] =
          WAYLAY_TOPIC_TIGHTEST | WAYLAY_TOPIC_IDLE | WAYLAY_TOPIC_HARDER | WAYLAY_TOPIC_EASIER,
      [WAYLAY_VERDICT_NO_ESCAPE] = WAYLAY_TOPIC_CAUSE | WAYLAY_TOPIC_REGION | WAYLAY_TOPIC_FIXES,
      [WAYLAY_VERDICT_UNKNOWN] = 0,
  };

  return topics[verdict];
}

gboolean
waylay_explain(const WaylaySubject *subject, WaylayTopics topics, WaylayDiagnosis *diagnosis,
               WaylayExplainMonitor *monitor, GCancellable *cancellable)
{
  g_auto(WaylayInquiry) inquiry = waylay_inquiry_new(subject, diagnosis, monitor, cancellable);

  topics &= waylay_topics_for(subject->solution->verdict);
  for (guint i = 0; i < G_N_ELEMENTS(topics_in_order); i++)
    if (topics & topics_in_order[i].topic)
      topics |= topics_in_order[i].needs;

  for (guint i = 0; i < G_N_ELEMENTS(topics_in_order); i++) {
    const WaylayTopics topic = topics_in_order[i].topic;

    if ((topics & ~diagnosis->finished & topic) == 0)
      continue;
    waylay_inquiry_begin_topic(&inquiry);
    topics_in_order[i].answer(&inquiry);
    if (g_cancellable_is_cancelled(cancellable))
      return FALSE;
    diagnosis->finished |= topic;
    diagnosis->cut_short |= inquiry.is_cut_short ? topic : 0;
    waylay_inquiry_publish(&inquiry);
  }
  return TRUE;
}
