#include "sim/world.h"

#include "sim/agent.h"

/* A word holds a cell in its low 24 bits and a small number above them. */
G_STATIC_ASSERT(WAYLAY_MAX_SIDE <= 1 << 12);
G_STATIC_ASSERT(WAYLAY_MAX_PACE *WAYLAY_MAX_GROUND_COST < 1 << 8);

static inline guint32
pack_cell(WaylayCell cell, int extra)
{
  return (guint32)cell.x | (guint32)cell.y << 12 | (guint32)extra << 24;
}

WaylayCell
waylay_world_peek(const guint32 *words, guint word)
{
  return (WaylayCell){(int)(words[word] & 0xFFF), (int)(words[word] >> 12 & 0xFFF)};
}

static inline guint
words_for_kind(const WaylayKind *kind)
{
  return 1 + (guint)(kind->has_heading || kind->has_memory) + (guint)kind->has_memory;
}

void
waylay_world_init(WaylayWorld *world, const WaylayRules *rules)
{
  const WaylayScenario *scenario = rules->scenario;

  world->hero = scenario->hero;
  world->hero_rest = 0;
  for (guint i = 0; i < scenario->n_enemies; i++) {
    world->enemies[i] =
        (WaylayEnemy){.cell = scenario->enemies[i].cell, .heading = scenario->enemies[i].heading};
    waylay_agent_start(rules, world, i);
  }
}

void
waylay_world_copy(WaylayWorld *to, const WaylayWorld *from, const WaylayRules *rules)
{
  to->hero = from->hero;
  to->hero_rest = from->hero_rest;
  for (guint i = 0; i < rules->scenario->n_enemies; i++)
    to->enemies[i] = from->enemies[i];
}

guint
waylay_world_word_of(const WaylayRules *rules, WaylayPiece piece)
{
  guint word = piece == WAYLAY_PIECE_HERO ? 0 : 1;

  for (guint i = 0; WAYLAY_PIECE_ENEMY(i) < piece; i++)
    word += words_for_kind(rules->kinds[i]);
  return word;
}

guint
waylay_world_n_words(const WaylayRules *rules)
{
  return waylay_world_word_of(rules, waylay_scenario_n_pieces(rules->scenario));
}

void
waylay_world_pack(const WaylayWorld *world, const WaylayRules *rules, guint32 *words)
{
  *words++ = pack_cell(world->hero, world->hero_rest);
  for (guint i = 0; i < rules->scenario->n_enemies; i++) {
    const WaylayEnemy *enemy = &world->enemies[i];
    const guint n_words = words_for_kind(rules->kinds[i]);

    words[0] = pack_cell(enemy->cell, enemy->rest);
    if (n_words > 1)
      words[1] = (guint32)enemy->heading | enemy->state << 8 | (guint32)enemy->timer << 16;
    if (n_words > 2)
      words[2] = pack_cell(enemy->post, 0);
    words += n_words;
  }
}

void
waylay_world_unpack(WaylayWorld *world, const WaylayRules *rules, const guint32 *words)
{
  world->hero = waylay_world_peek(words, 0);
  world->hero_rest = (int)(*words++ >> 24);
  for (guint i = 0; i < rules->scenario->n_enemies; i++) {
    WaylayEnemy *enemy = &world->enemies[i];
    const guint n_words = words_for_kind(rules->kinds[i]);

    *enemy = (WaylayEnemy){.cell = waylay_world_peek(words, 0),
                           .rest = (int)(words[0] >> 24),
                           .heading = rules->scenario->enemies[i].heading};
    if (n_words > 1) {
      enemy->heading = (WaylayHeading)(words[1] & 0xFF);
      enemy->state = words[1] >> 8 & 0xFF;
      enemy->timer = (int)(words[1] >> 16);
    }
    if (n_words > 2)
      enemy->post = waylay_world_peek(words, 2);
    words += n_words;
  }
}
