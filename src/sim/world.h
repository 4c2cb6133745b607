/* Everything that changes from tick to tick, and a compact form of it for keeping many. */
#pragma once

#include "sim/rules.h"

typedef struct {
  WaylayCell cell;
  int rest; /* ticks until it decides again */
  WaylayHeading heading;
  WaylayDirection facing; /* it simply follows the heading where it can make no difference */
  guint state;            /* a row of its kind's table */
  WaylayCell post;        /* a cell that its kind wants to remember */
  int timer;              /* and a count, up to 65535 */
  guint stop;             /* the present one of its route */
  int stood;              /* for how many turns, on that stop */
} WaylayEnemy;

typedef struct {
  WaylayCell hero;
  int hero_rest;
  WaylayHeld held;
  WaylayEnemy enemies[WAYLAY_MAX_ENEMIES]; /* in the order of the level's */
} WaylayWorld;

#define WAYLAY_MAX_WORLD_WORDS (2 + 4 * WAYLAY_MAX_ENEMIES)

/* The world at tick 0. */
void waylay_world_init(WaylayWorld *world, const WaylayRules *rules);

/* Copies only the enemies that exist. */
void waylay_world_copy(WaylayWorld *to, const WaylayWorld *from, const WaylayRules *rules);

/* The length of a packed world. Two worlds are the same exactly when their words are. */
guint waylay_world_n_words(const WaylayRules *rules);
void waylay_world_pack(const WaylayWorld *world, const WaylayRules *rules, guint32 *words);
void waylay_world_unpack(WaylayWorld *world, const WaylayRules *rules, const guint32 *words);

/* One cell of a packed world, or what its hero holds, without unpacking the rest. */
static inline WaylayCell
waylay_world_peek(const guint32 *words, guint word)
{
  return (WaylayCell){(int)(words[word] & 0xFFF), (int)(words[word] >> 12 & 0xFFF)};
}

static inline WaylayHeld
waylay_world_peek_held(const guint32 *words, const WaylayRules *rules)
{
  return waylay_items_exist(rules->items) ? words[1] : 0;
}

/* The word that waylay_world_peek() needs for the hero or an enemy. */
guint waylay_world_word_of(const WaylayRules *rules, WaylayId id);

/* Where any entity of @level stands in @world. */
WaylayCell waylay_world_locate(const WaylayWorld *world, const WaylayLevel *level, WaylayId id);

/* A level that starts where @world stands, for a run that goes on from there with a change. Pieces
 * keep their cells, headings and present stops; rests and chases are dropped; what the hero holds
 * lies at its feet. */
WaylayLevel *waylay_world_dup_level(const WaylayWorld *world, const WaylayRules *rules);

static inline WaylayEye
waylay_enemy_eye(const WaylayEntity *entity, const WaylayEnemy *enemy)
{
  return (WaylayEye){enemy->cell, enemy->facing, entity->sight, entity->view};
}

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
