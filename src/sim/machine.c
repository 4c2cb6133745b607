#include "sim/machine.h"

static void
perform(void (*action)(WaylayAgent *), WaylayAgent *agent)
{
  if (action != NULL)
    action(agent);
}

guint
waylay_machine_step(const WaylayState *states, guint current, WaylayAgent *agent)
{
  const guint next = states[current].next != NULL ? states[current].next(agent) : current;

  if (next != current) {
    perform(states[current].leave, agent);
    perform(states[next].enter, agent);
  }
  perform(states[next].act, agent);
  return next;
}
