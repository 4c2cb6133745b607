/* The kinds of enemy, each a table on the state machine. */
#pragma once

#include "core/scenario.h"
#include "sim/machine.h"

typedef struct {
  const char *name;  /* as files and flags spell it: a to z and hyphens */
  const char *title; /* marked for translation, as is the summary */
  const char *summary;
  const WaylayState *states;

  /* A packed world keeps only what these ask for, and the window offers only those settings. */
  gboolean has_heading; /* it reads or changes its heading */
  gboolean has_sight;   /* it reads sees_hero, or its patience */
  gboolean has_memory;  /* it has several states, or uses its post or timer */
} WaylayKind;

guint waylay_n_kinds(void);
const WaylayKind *waylay_kind_at(guint position);

/* The kind called @name, or NULL and an error that lists the kinds. */
const WaylayKind *waylay_kind_find(const char *name, GError **error);

/* The kind of an enemy that has passed waylay_kinds_check(). */
const WaylayKind *waylay_kind_of(const WaylayEnemySpec *enemy);

/* Whether every enemy is of a kind that exists. */
gboolean waylay_kinds_check(const WaylayScenario *scenario, GError **error);
