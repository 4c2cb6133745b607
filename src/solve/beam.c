/* Moves are ranked before they are played, so only those that make the beam cost a tick. The rank
 * is the ticks still needed, made worse on a cell that the beam already holds or has long held. So
 * it spreads back from an enemy that bars the way, which is how it finds a lure. A little noise
 * keeps its worlds from all going the same way. */
#include "solve/beam.h"

#include "search/reserve.h"
#include "search/route.h"
#include "solve/bucket-queue.h"
#include "solve/situation.h"

/* What is added to a rank, in steps: for each other world on the cell, for each pursuer, for each
 * step by which an enemy is inside the hero's elbow room, and at most by noise. */
#define CROWDING 16
#define PURSUIT 2
#define ELBOW_ROOM 9U
#define NOISE 4

/* A cell counts afresh for each number of pursuers up to this, since a hero that is being followed
 * cannot do what one that is not can. */
#define MAX_PURSUERS 4U

#define PATIENCE 100 /* the steps for which it goes on without getting anywhere new */

#define MOVE_BITS 4
#define BYTES_PER_WIDTH 512 /* besides its worlds */

typedef struct {
  guint32 parent;
  WaylayIndex index;
} Footstep;

/* The beam's history on one cell. */
typedef struct {
  guint tick;
  guint16 n_worlds; /* there at that tick */
  guint16 n_ticks;  /* in which it had any */
} Wear;

/* What ranking needs of a world, without unpacking it. */
typedef struct {
  WaylayCell hero;
  guint rest;
  WaylayHeld held;
  WaylaySituation situation;
} Summary;

typedef struct {
  guint32 *words; /* packed worlds */
  Summary *summaries;
  guint length;
  guint first_footstep;
} Front;

typedef struct {
  const WaylayRules *rules;
  WaylayDistanceCache *distances;
  const WaylayBeamPlan *plan;
  guint width;
  guint n_words;
  guint pace;
  guint ticks_per_wear;
  guint64 noise;

  guint tick;
  Front now;
  Front next;
  GArray *footsteps;
  Wear *wear;
  guint wear_mask;
  guint *ranks; /* by move, before crowding */
  WaylayBucketQueue moves;
  guint64 *claims; /* a hash table of the moves and situations met in this tick */
  guint claim_mask;

  guint last_progress;
  WaylayAllowance spent;
} Beam;

static inline Wear *
wear_at(const Beam *beam, const Summary *from, WaylayCell cell)
{
  const guint place = waylay_rules_index(beam->rules, cell) * (MAX_PURSUERS + 1) +
                      MIN(from->situation.n_pursuers, MAX_PURSUERS);

  return &beam->wear[(place + (guint)waylay_hash_mix(0, from->held)) & beam->wear_mask];
}

static void
rank_moves(Beam *beam, guint world)
{
  const WaylayRules *rules = beam->rules;
  const Summary *from = &beam->now.summaries[world];
  const guint steps = from->rest > 0 ? 0 : waylay_rules_hero_moves(rules, from->hero, from->held);
  const WaylaySituation situation = from->situation;
  const guint trouble =
      PURSUIT * situation.n_pursuers + ELBOW_ROOM - MIN(situation.nearest, ELBOW_ROOM);

  for (guint moves = WAYLAY_MOVE(WAYLAY_WAIT) | steps; moves != 0;) {
    const WaylayDirection step = waylay_moves_pop(&moves);
    const WaylayCell cell = waylay_cell_step(from->hero, step);
    const guint ahead =
        waylay_rules_lower_bound(rules, cell, waylay_rules_pick_up(rules, cell, from->held));
    const guint move = world << MOVE_BITS | step;

    if ((guint64)beam->tick + ahead > beam->plan->deadline)
      continue;
    beam->noise = waylay_hash_mix(beam->noise, move + 1);
    /* A step that is under way is seen through. */
    beam->ranks[move] = ahead / beam->pace + trouble +
                        wear_at(beam, from, cell)->n_ticks / beam->ticks_per_wear +
                        (from->rest > 0 ? 0 : (guint)(beam->noise >> 32) % NOISE);
    waylay_bucket_queue_push(&beam->moves, move, beam->ranks[move]);
  }
}

/* Returns FALSE if this tick has already had the hero so placed, with the same enemies @nearby. */
static gboolean
claim(Beam *beam, WaylayCell cell, WaylayHeld held, guint rest, guint64 nearby)
{
  const guint64 hero = (guint64)waylay_rules_index(beam->rules, cell) << 32 | held << 8 | rest;
  const guint64 hash = waylay_hash_mix(waylay_hash_mix(0, nearby), hero) | 1;
  guint slot = (guint)(hash >> 32) & beam->claim_mask;

  for (; beam->claims[slot] != 0; slot = (slot + 1) & beam->claim_mask)
    if (beam->claims[slot] == hash)
      return FALSE;
  beam->claims[slot] = hash;
  return TRUE;
}

static void
admit(Beam *beam, guint parent, const WaylayWorld *world, WaylaySituation situation, Wear *wear)
{
  const Footstep footstep = {beam->now.first_footstep + parent,
                             waylay_rules_index(beam->rules, world->hero)};

  g_array_append_val(beam->footsteps, footstep);
  waylay_world_pack(world, beam->rules,
                    beam->next.words + (gsize)beam->next.length * beam->n_words);
  beam->next.summaries[beam->next.length++] =
      (Summary){world->hero, (guint)world->hero_rest, world->held, situation};
  if (wear->n_ticks == 0)
    beam->last_progress = beam->tick;
  if (wear->tick != beam->tick)
    *wear = (Wear){beam->tick, 0, (guint16)MIN(wear->n_ticks + 1, G_MAXUINT16)};
  wear->n_worlds++;
}

/* Plays @move if its turn has come. Returns whether the hero arrived. */
static gboolean
try_move(Beam *beam, guint move, guint priority)
{
  const guint parent = move >> MOVE_BITS;
  const WaylayDirection step = move & ((1U << MOVE_BITS) - 1);
  const Summary *from = &beam->now.summaries[parent];
  const WaylayCell cell = waylay_cell_step(from->hero, step);
  const guint ticks = step == WAYLAY_WAIT
                          ? MAX(from->rest, 1)
                          : (guint)waylay_rules_step_ticks(beam->rules, (int)beam->pace, cell);
  Wear *wear = wear_at(beam, from, cell);
  const guint rank = beam->ranks[move] + (wear->tick == beam->tick ? CROWDING * wear->n_worlds : 0);
  WaylaySituation situation;
  WaylayTickResult result;
  WaylayWorld world;

  if (rank > priority) {
    waylay_bucket_queue_push(&beam->moves, move, rank);
    return FALSE;
  }
  if (!claim(beam, cell, from->held, ticks, ~from->situation.nearby))
    return FALSE;
  beam->spent.states++;
  waylay_world_unpack(&world, beam->rules, beam->now.words + (gsize)parent * beam->n_words);
  result = waylay_tick(beam->rules, beam->distances, &world, step, beam->plan->berth);
  if (result.nearest < beam->plan->berth || waylay_outcome_has_culprit(result.outcome))
    return FALSE;
  situation = waylay_situation_of(beam->rules->level, &world, beam->plan->berth);
  if (!claim(beam, world.hero, world.held, (guint)world.hero_rest, situation.nearby))
    return FALSE;
  admit(beam, parent, &world, situation, wear);
  return result.outcome == WAYLAY_OUTCOME_ARRIVED;
}

/* Returns whether the hero arrived. A front is left empty when it is time to stop. */
static gboolean
advance(Beam *beam, guint64 work_before, GCancellable *cancellable)
{
  const WaylayAllowance allowance = beam->plan->allowance;
  const Front spare = beam->now;
  gboolean arrived = FALSE;
  guint32 move;
  guint priority;

  beam->tick++;
  beam->next.length = 0;
  beam->next.first_footstep = beam->footsteps->len;
  memset(beam->claims, 0, (beam->claim_mask + 1) * sizeof *beam->claims);
  waylay_bucket_queue_empty(&beam->moves);
  for (guint world = beam->now.length; world-- > 0;)
    rank_moves(beam, world);
  while (!arrived && beam->next.length < beam->width && beam->spent.states < allowance.states &&
         beam->spent.work <= allowance.work && !g_cancellable_is_cancelled(cancellable) &&
         waylay_bucket_queue_pop(&beam->moves, &move, &priority)) {
    arrived = try_move(beam, move, priority);
    beam->spent.work = waylay_distance_cache_work(beam->distances) - work_before;
  }
  beam->now = beam->next;
  beam->next = spare;
  return arrived;
}

static GArray *
trace_back(const Beam *beam)
{
  const Footstep *footsteps = &g_array_index(beam->footsteps, Footstep, 0);
  GArray *schedule = g_array_set_size(waylay_cells_new(), beam->tick + 1);
  guint at = beam->footsteps->len - 1;

  for (guint tick = schedule->len; tick-- > 0; at = footsteps[at].parent)
    g_array_index(schedule, WaylayCell, tick) =
        waylay_grid_cell(beam->rules->graph->grid, footsteps[at].index);
  return schedule;
}

static Front
front_new(const Beam *beam)
{
  return (Front){g_new(guint32, (gsize)beam->width * beam->n_words), g_new(Summary, beam->width), 0,
                 0};
}

static void
beam_init(Beam *beam, const WaylayWorld *world)
{
  const WaylayBeamPlan *plan = beam->plan;
  const gsize n_places = waylay_grid_n_indices(beam->rules->graph->grid) * (MAX_PURSUERS + 1);
  const Footstep start = {0, waylay_rules_index(beam->rules, world->hero)};
  const gsize quarter = plan->max_bytes / 4;

  beam->n_words = waylay_world_n_words(beam->rules);
  beam->width = (guint)CLAMP(quarter / (2 * beam->n_words * sizeof(guint32) + BYTES_PER_WIDTH), 1,
                             plan->width);
  beam->pace = (guint)beam->rules->level->hero->pace;
  beam->ticks_per_wear = beam->pace * (plan->seed % 2 == 0 ? 1 : 4);
  beam->noise = plan->seed;
  beam->now = front_new(beam);
  beam->next = front_new(beam);
  beam->footsteps = g_array_append_val(g_array_new(FALSE, FALSE, sizeof start), start);
  beam->wear_mask = (1U << g_bit_storage(MIN(n_places, quarter / 2 / sizeof(Wear)))) - 1;
  beam->wear = waylay_reserve((beam->wear_mask + 1) * sizeof(Wear));
  beam->ranks = g_new(guint, beam->width << MOVE_BITS);
  waylay_bucket_queue_init(&beam->moves);
  beam->claim_mask = (1U << g_bit_storage(2 * beam->width * (WAYLAY_N_DIRECTIONS + 1))) - 1;
  beam->claims = g_new(guint64, beam->claim_mask + 1);
  waylay_world_pack(world, beam->rules, beam->now.words);
  beam->now.summaries[beam->now.length++] =
      (Summary){world->hero, (guint)world->hero_rest, world->held, {0}};
}

static void
beam_clear(Beam *beam)
{
  g_free(beam->claims);
  waylay_bucket_queue_clear(&beam->moves);
  g_free(beam->ranks);
  waylay_release(beam->wear, (beam->wear_mask + 1) * sizeof(Wear));
  g_array_unref(beam->footsteps);
  g_free(beam->next.summaries);
  g_free(beam->next.words);
  g_free(beam->now.summaries);
  g_free(beam->now.words);
}

GArray *
waylay_beam_search(const WaylayRules *rules, WaylayDistanceCache *distances,
                   const WaylayWorld *world, const WaylayBeamPlan *plan, WaylayAllowance *spent,
                   GCancellable *cancellable)
{
  const guint64 work_before = waylay_distance_cache_work(distances);
  const guint patience = PATIENCE * (guint)rules->level->hero->pace;
  Beam beam = {.rules = rules, .distances = distances, .plan = plan};
  GArray *schedule = NULL;

  beam_init(&beam, world);
  while (schedule == NULL && beam.now.length > 0 && beam.tick - beam.last_progress < patience &&
         beam.footsteps->len * sizeof(Footstep) < plan->max_bytes / 4)
    if (advance(&beam, work_before, cancellable))
      schedule = trace_back(&beam);
  *spent = beam.spent;
  beam_clear(&beam);
  return schedule;
}
