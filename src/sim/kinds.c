/* To add a kind, write its states and give it a row in the table at the end. */
#include "sim/kinds.h"

#include "core/parse.h"
#include "sim/agent.h"

#include <glib/gi18n.h>

static void
chase_hero(WaylayAgent *agent)
{
  waylay_agent_step(agent, waylay_agent_way_to_hero(agent));
}

static void
walk_beat(WaylayAgent *agent)
{
  const WaylayDirection ahead = waylay_heading_direction(agent->enemy->heading);

  if (waylay_agent_can_step(agent, ahead))
    waylay_agent_step(agent, ahead);
  else
    agent->enemy->heading = waylay_heading_opposite(agent->enemy->heading);
}

static const WaylayState chaser_states[] = {{.name = N_("chasing"), .act = chase_hero}};
static const WaylayState patrol_states[] = {{.name = N_("patrolling"), .act = walk_beat}};

enum {
  GUARD_PATROL,
  GUARD_CHASE,
  GUARD_RETURN
};

static guint
guard_after_patrol(const WaylayAgent *agent)
{
  return agent->sees_hero ? GUARD_CHASE : GUARD_PATROL;
}

static guint
guard_after_chase(const WaylayAgent *agent)
{
  return agent->sees_hero || agent->enemy->timer < agent->spec->patience ? GUARD_CHASE
                                                                         : GUARD_RETURN;
}

static guint
guard_after_return(const WaylayAgent *agent)
{
  if (agent->sees_hero)
    return GUARD_CHASE;
  return waylay_cell_equal(agent->enemy->cell, agent->enemy->post) ? GUARD_PATROL : GUARD_RETURN;
}

static void
guard_chase(WaylayAgent *agent)
{
  WaylayEnemy *enemy = agent->enemy;

  chase_hero(agent);
  /* Patience is in ticks, so the rest that follows this step counts too. */
  enemy->timer = agent->sees_hero ? 0 : MIN(enemy->timer + 1 + enemy->rest, agent->spec->patience);
}

static void
guard_return(WaylayAgent *agent)
{
  waylay_agent_step(agent, waylay_agent_way_to(agent, agent->enemy->post));
}

static void
remember_post(WaylayAgent *agent)
{
  agent->enemy->post = agent->enemy->cell;
}

/* What no longer matters is cleared, so that worlds which play alike compare equal. */
static void
forget_post(WaylayAgent *agent)
{
  agent->enemy->post = (WaylayCell){0, 0};
}

static void
clear_timer(WaylayAgent *agent)
{
  agent->enemy->timer = 0;
}

static const WaylayState guard_states[] = {
    [GUARD_PATROL] = {N_("patrolling"), forget_post, walk_beat, guard_after_patrol, remember_post},
    [GUARD_CHASE] = {N_("chasing"), NULL, guard_chase, guard_after_chase, clear_timer},
    [GUARD_RETURN] = {N_("returning"), NULL, guard_return, guard_after_return, NULL},
};

static const WaylayKind kinds[] = {
    {
        .name = WAYLAY_DEFAULT_KIND,
        .title = N_("Chaser"),
        .summary = N_("Always takes a cheapest route to the hero."),
        .states = chaser_states,
    },
    {
        .name = "patrol",
        .title = N_("Patrol"),
        .summary = N_("Walks straight on, and turns round at a wall."),
        .states = patrol_states,
        .has_heading = TRUE,
    },
    {
        .name = "guard",
        .title = N_("Guard"),
        .summary = N_("Patrols, chases on sight, then returns to its beat."),
        .states = guard_states,
        .has_heading = TRUE,
        .has_sight = TRUE,
        .has_memory = TRUE,
    },
};

guint
waylay_n_kinds(void)
{
  return G_N_ELEMENTS(kinds);
}

const WaylayKind *
waylay_kind_at(guint position)
{
  g_return_val_if_fail(position < G_N_ELEMENTS(kinds), &kinds[0]);

  return &kinds[position];
}

const WaylayKind *
waylay_kind_find(const char *name, GError **error)
{
  const char *names[G_N_ELEMENTS(kinds) + 1] = {NULL};
  int position;

  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
    names[i] = kinds[i].name;
  position = waylay_parse_name(name, names, error);
  return position < 0 ? NULL : &kinds[position];
}

const WaylayKind *
waylay_kind_of(const WaylayEnemySpec *enemy)
{
  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
    if (g_ascii_strcasecmp(enemy->kind, kinds[i].name) == 0)
      return &kinds[i];
  g_return_val_if_reached(&kinds[0]);
}

gboolean
waylay_kinds_check(const WaylayScenario *scenario, GError **error)
{
  for (guint i = 0; i < scenario->n_enemies; i++) {
    if (waylay_kind_find(scenario->enemies[i].kind, error) == NULL) {
      g_autofree char *name = waylay_scenario_name_piece(scenario, WAYLAY_PIECE_ENEMY(i));

      g_prefix_error(error, _("%s: "), name);
      return FALSE;
    }
  }
  return TRUE;
}
