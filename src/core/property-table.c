/* A new setting is a member of its struct, a row here, and the rule that reads it. */
#include "core/property.h"
#include "core/scenario.h"

#include <glib/gi18n.h>

#define OF_SCENARIO(file_group, member)                                                            \
  .holder = WAYLAY_HOLDER_SCENARIO, .group = (file_group),                                         \
  .offset = offsetof(WaylayScenario, member)
#define OF_LEVEL(member)                                                                           \
  .holder = WAYLAY_HOLDER_LEVEL, .group = "Rules", .offset = offsetof(WaylayLevel, member)
#define OF_ENTITY(types, member)                                                                   \
  .holder = WAYLAY_HOLDER_ENTITY, .entity_types = (types), .offset = offsetof(WaylayEntity, member)
#define OF_ENEMY(member, needed) OF_ENTITY(1U << WAYLAY_ENTITY_ENEMY, member), .trait = (needed)

#define NUMBER(low, high, usual)                                                                   \
  .type = WAYLAY_PROPERTY_NUMBER, .min = (low), .max = (high), .fallback = (usual)
#define CHOICE(list, count, usual)                                                                 \
  .type = WAYLAY_PROPERTY_CHOICE, .names = waylay_##list##_names,                                  \
  .titles = waylay_##list##_titles, .max = (count)-1, .fallback = (usual)
#define SWITCH .type = WAYLAY_PROPERTY_SWITCH, .max = TRUE

/* A choice is stored through an int. */
G_STATIC_ASSERT(sizeof(WaylayDiagonal) == sizeof(int));

const WaylayProperty waylay_properties[] = {
    {"diagonal", "diagonal", N_("Diagonals"), N_("When a diagonal step is allowed"),
     OF_LEVEL(diagonal), CHOICE(diagonal, WAYLAY_N_DIAGONALS, WAYLAY_DIAGONAL_NEVER)},
    {"reach", "reach", N_("Reach"), N_("An enemy this many steps away catches the hero"),
     OF_LEVEL(reach), NUMBER(0, WAYLAY_MAX_RANGE, 1)},
    {"stealth", "stealth", N_("Stealth"), N_("The hero loses as soon as a guard sees it"),
     OF_LEVEL(stealth), SWITCH, .since = 2},
    {"budget", "budget", N_("Solver states"), N_("States that the solver may examine"),
     OF_SCENARIO("Rules", budget.states), NUMBER(1, WAYLAY_MAX_BUDGET, 5000000)},
    {"memory", "memory", N_("Solver memory"), N_("Megabytes that the solver may take"),
     OF_SCENARIO("Rules", budget.megabytes),
     NUMBER(WAYLAY_MIN_SOLVER_MB, WAYLAY_MAX_SOLVER_MB, 512)},

    {"pace", "hero-pace", N_("Pace"), N_("Ticks that the hero takes for a step"),
     OF_ENTITY(1U << WAYLAY_ENTITY_HERO, pace), NUMBER(1, WAYLAY_MAX_PACE, 1)},
    {"strategy", "strategy", N_("Strategy"), N_("How the hero chooses its steps"),
     OF_SCENARIO("Hero", policy.strategy),
     CHOICE(strategy, WAYLAY_N_STRATEGIES, WAYLAY_STRATEGY_OUTWIT)},
    {"aim", "aim", N_("Aim"), N_("The escape to look for"), OF_SCENARIO("Hero", policy.aim),
     CHOICE(aim, WAYLAY_N_AIMS, WAYLAY_AIM_SAFEST)},
    {"radius", "radius", N_("Avoidance radius"), N_("How far from enemies the hero tries to stay"),
     OF_SCENARIO("Hero", policy.radius), NUMBER(0, WAYLAY_MAX_RANGE, 20)},
    {"weight", "weight", N_("Avoidance weight"),
     N_("How strongly classic and cautious avoid enemies"), OF_SCENARIO("Hero", policy.weight),
     NUMBER(0, WAYLAY_MAX_WEIGHT, 5)},

    {"kind", NULL, N_("Kind"), N_("How the enemy behaves"), OF_ENEMY(kind, 0),
     CHOICE(kind, WAYLAY_N_KINDS, WAYLAY_KIND_CHASER)},
    {"heading", NULL, N_("Heading"), N_("The way that it faces at the start"),
     OF_ENEMY(heading, WAYLAY_TRAIT_WALKS),
     CHOICE(heading, WAYLAY_N_HEADINGS, WAYLAY_HEADING_EAST)},
    {"pace", "enemy-pace", N_("Pace"), N_("Ticks that an enemy takes for a step"),
     OF_ENEMY(pace, 0), NUMBER(1, WAYLAY_MAX_PACE, 1)},
    {"sight", "sight", N_("Sight"), N_("How many cells a guard can see"),
     OF_ENEMY(sight, WAYLAY_TRAIT_SEES), NUMBER(0, WAYLAY_MAX_RANGE, 8)},
    {"view", "view", N_("View"), N_("The angle that a guard can see, in degrees"),
     OF_ENEMY(view, WAYLAY_TRAIT_SEES), NUMBER(1, WAYLAY_MAX_VIEW, WAYLAY_MAX_VIEW), .since = 2},
    {"patience", "patience", N_("Patience"), N_("Ticks that a guard chases without sight"),
     OF_ENEMY(patience, WAYLAY_TRAIT_SEES), NUMBER(0, WAYLAY_MAX_PATIENCE, 10)},
    {"route", NULL, N_("Route"), N_("The stops that it walks between"),
     OF_ENEMY(route, WAYLAY_TRAIT_WALKS), .type = WAYLAY_PROPERTY_ROUTE, .since = 2},

    {"lock", NULL, N_("Lock"), N_("A key opens the doors that name the same lock"),
     OF_ENTITY(1U << WAYLAY_ENTITY_KEY | 1U << WAYLAY_ENTITY_DOOR, lock),
     .type = WAYLAY_PROPERTY_LOCK, .since = 2},
};

const guint waylay_n_properties = G_N_ELEMENTS(waylay_properties);
