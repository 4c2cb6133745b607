#include "sim/world.h"

#include "sim/agent.h"

/* A word holds a cell in its low 24 bits and a small number above them. */
G_STATIC_ASSERT(WAYLAY_MAX_SIDE <= 1 << 12);
G_STATIC_ASSERT(WAYLAY_MAX_PACE *WAYLAY_MAX_GROUND_COST < 1 << 8);
G_STATIC_ASSERT(WAYLAY_MAX_STOPS <= 1 << 8 && WAYLAY_MAX_PAUSE < 1 << 16);

static inline guint32
pack_cell(WaylayCell cell, int extra)
{
  return (guint32)cell.x | (guint32)cell.y << 12 | (guint32)extra << 24;
}

/* After the word for its cell, an enemy has one for each of these that holds. */

static inline gboolean
has_bearing(const WaylayEntity *entity)
{
  return (waylay_kind_traits[entity->kind] & (WAYLAY_TRAIT_WALKS | WAYLAY_TRAIT_SEES)) != 0;
}

static inline gboolean
has_post(const WaylayEntity *entity)
{
  return (waylay_kind_traits[entity->kind] & WAYLAY_TRAIT_SEES) != 0;
}

static inline gboolean
has_route(const WaylayEntity *entity)
{
  return entity->route != NULL && has_bearing(entity);
}

void
waylay_world_init(WaylayWorld *world, const WaylayRules *rules)
{
  world->hero = rules->level->hero->cell;
  world->hero_rest = 0;
  world->held = waylay_rules_pick_up(rules, world->hero, 0);
  for (guint i = 0; i < rules->level->n_enemies; i++)
    world->enemies[i] = waylay_agent_start(&rules->level->enemies[i]);
}

void
waylay_world_copy(WaylayWorld *to, const WaylayWorld *from, const WaylayRules *rules)
{
  to->hero = from->hero;
  to->hero_rest = from->hero_rest;
  to->held = from->held;
  for (guint i = 0; i < rules->level->n_enemies; i++)
    to->enemies[i] = from->enemies[i];
}

static guint
words_before_enemy(const WaylayRules *rules, guint enemy)
{
  guint words = 1 + (guint)waylay_items_exist(rules->items);

  for (guint i = 0; i < enemy; i++) {
    const WaylayEntity *entity = &rules->level->enemies[i];

    words += (guint)(1 + has_bearing(entity) + has_post(entity) + has_route(entity));
  }
  return words;
}

guint
waylay_world_word_of(const WaylayRules *rules, WaylayId id)
{
  const int enemy = waylay_level_enemy_index(rules->level, id);

  return enemy < 0 ? 0 : words_before_enemy(rules, (guint)enemy);
}

guint
waylay_world_n_words(const WaylayRules *rules)
{
  return words_before_enemy(rules, rules->level->n_enemies);
}

void
waylay_world_pack(const WaylayWorld *world, const WaylayRules *rules, guint32 *words)
{
  const WaylayEntity *entities = rules->level->enemies;
  const guint n_enemies = rules->level->n_enemies;

  *words++ = pack_cell(world->hero, world->hero_rest);
  if (waylay_items_exist(rules->items))
    *words++ = world->held;
  for (guint i = 0; i < n_enemies; i++) {
    const WaylayEnemy *enemy = &world->enemies[i];

    *words++ = pack_cell(enemy->cell, enemy->rest);
    if (!has_bearing(&entities[i]))
      continue;
    *words++ = (guint32)enemy->heading | (guint32)enemy->facing << 4 | enemy->state << 8 |
               (guint32)enemy->timer << 16;
    if (has_post(&entities[i]))
      *words++ = pack_cell(enemy->post, 0);
    if (has_route(&entities[i]))
      *words++ = enemy->stop | (guint32)enemy->stood << 8;
  }
}

void
waylay_world_unpack(WaylayWorld *world, const WaylayRules *rules, const guint32 *words)
{
  const WaylayEntity *entities = rules->level->enemies;
  const guint n_enemies = rules->level->n_enemies;

  world->hero = waylay_world_peek(words, 0);
  world->hero_rest = (int)(*words++ >> 24);
  world->held = waylay_items_exist(rules->items) ? *words++ : 0;
  for (guint i = 0; i < n_enemies; i++) {
    WaylayEnemy *enemy = &world->enemies[i];

    *enemy = (WaylayEnemy){.cell = waylay_world_peek(words, 0),
                           .rest = (int)(words[0] >> 24),
                           .heading = entities[i].heading,
                           .facing = waylay_heading_direction(entities[i].heading)};
    words++;
    if (!has_bearing(&entities[i]))
      continue;
    enemy->heading = (WaylayHeading)(*words & 0xF);
    enemy->facing = (WaylayDirection)(*words >> 4 & 0xF);
    enemy->state = *words >> 8 & 0xFF;
    enemy->timer = (int)(*words++ >> 16);
    if (has_post(&entities[i]))
      enemy->post = waylay_world_peek(words++, 0);
    if (has_route(&entities[i])) {
      enemy->stop = *words & 0xFF;
      enemy->stood = (int)(*words++ >> 8);
    }
  }
}

WaylayCell
waylay_world_locate(const WaylayWorld *world, const WaylayLevel *level, WaylayId id)
{
  const int enemy = waylay_level_enemy_index(level, id);

  if (enemy >= 0)
    return world->enemies[enemy].cell;
  return id == WAYLAY_HERO ? world->hero : waylay_level_find(level, id)->cell;
}

static void
resume_enemy(WaylayEntity *entity, const WaylayEnemy *enemy)
{
  const WaylayRoute *route = waylay_entity_get_route(entity);
  g_autoptr(WaylayRoute) onward = NULL;

  entity->cell = enemy->cell;
  entity->heading = enemy->heading;
  if (route == NULL)
    return;
  /* On a route the heading only sets the first facing, so it takes the nearest to the present. */
  for (WaylayHeading heading = 0; heading < WAYLAY_N_HEADINGS; heading++) {
    const WaylayCell ahead = waylay_cell_step(enemy->cell, waylay_heading_direction(heading));
    const WaylayCell faced = waylay_cell_step(enemy->cell, enemy->facing);

    if (waylay_cell_distance_squared(ahead, faced) <= 1)
      entity->heading = heading;
  }
  onward = waylay_route_new(route->stops, route->n_stops);
  for (guint i = 0; i < route->n_stops; i++)
    onward->stops[i] = route->stops[(enemy->stop + i) % route->n_stops];
  waylay_entity_set_route(entity, onward);
}

WaylayLevel *
waylay_world_dup_level(const WaylayWorld *world, const WaylayRules *rules)
{
  WaylayLevel *level = waylay_level_copy(rules->level);

  waylay_level_edit(level, WAYLAY_HERO)->cell = world->hero;
  for (guint i = 0; i < level->n_enemies; i++)
    resume_enemy(waylay_level_edit(level, level->enemies[i].id), &world->enemies[i]);
  for (const WaylayEntity *item = level->keys; item < level->entities + level->n_entities; item++)
    if (waylay_id_type(item->id) != WAYLAY_ENTITY_DOOR &&
        (waylay_items_bit_of(rules->items, item) & world->held) != 0)
      waylay_level_edit(level, item->id)->cell = world->hero;
  return level;
}
