#include "session/policy.h"

#include <glib/gi18n.h>

void
waylay_policy_set_strategy(WaylayDocument *document, WaylayStrategy strategy)
{
  g_autoptr(WaylayScenario) edited = waylay_scenario_copy(waylay_document_get_scenario(document));

  edited->policy.strategy = strategy;
  waylay_document_apply(document, edited, _("Change Strategy"));
}

void
waylay_policy_set_aim(WaylayDocument *document, WaylayAim aim)
{
  g_autoptr(WaylayScenario) edited = waylay_scenario_copy(waylay_document_get_scenario(document));

  edited->policy.aim = aim;
  waylay_document_apply(document, edited, _("Change Aim"));
}

void
waylay_policy_play(WaylaySession *session, WaylayStrategy strategy)
{
  waylay_session_set_mode(session, WAYLAY_MODE_CHASE);
  waylay_policy_set_strategy(waylay_session_get_document(session), strategy);
  waylay_chase_start(waylay_session_get_chase(session), waylay_session_get_start(session),
                     WAYLAY_CHASE_STRATEGY);
  waylay_clock_set_paused(waylay_session_get_clock(session), FALSE);
}
