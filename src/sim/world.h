/* Everything that changes from tick to tick, and a compact form of it for keeping many. */
#pragma once

#include "sim/rules.h"

typedef struct {
  WaylayCell cell;
  int rest; /* ticks until it decides again */
  WaylayHeading heading;
  guint state;     /* a row of its kind's table */
  WaylayCell post; /* a cell that its kind wants to remember */
  int timer;       /* and a count, up to 65535 */
} WaylayEnemy;

typedef struct {
  WaylayCell hero;
  int hero_rest;
  WaylayEnemy enemies[WAYLAY_MAX_ENEMIES];
} WaylayWorld;

#define WAYLAY_MAX_WORLD_WORDS (1 + 3 * WAYLAY_MAX_ENEMIES)

/* The world at tick 0. */
void waylay_world_init(WaylayWorld *world, const WaylayRules *rules);

/* Copies only the enemies that exist. */
void waylay_world_copy(WaylayWorld *to, const WaylayWorld *from, const WaylayRules *rules);

/* The length of a packed world. Two worlds are the same exactly when their words are. */
guint waylay_world_n_words(const WaylayRules *rules);
void waylay_world_pack(const WaylayWorld *world, const WaylayRules *rules, guint32 *words);
void waylay_world_unpack(WaylayWorld *world, const WaylayRules *rules, const guint32 *words);

/* One piece of a packed world, without unpacking the rest. The target is not part of it. */
WaylayCell waylay_world_peek(const guint32 *words, guint word);

/* The word that waylay_world_peek() needs for @piece. */
guint waylay_world_word_of(const WaylayRules *rules, WaylayPiece piece);

static inline guint64
waylay_world_hash(const guint32 *words, guint n_words)
{
  guint64 hash = 0;

  for (guint i = 0; i < n_words; i++) {
    hash = (hash ^ words[i]) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
    hash ^= hash >> 29;
  }
  return hash;
}
