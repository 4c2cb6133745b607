/* A beam search from the arrival back to the start. The log says where the hero could have been, so
 * no route is a dead end, and the beam decides only how the escape looks. */
#include "solve/backtrack.h"

#include "solve/flood-log.h"
#include "solve/style.h"

#define MAX_NODES (1U << 19)
#define N_RANKS 256
#define N_PENDING (WAYLAY_MAX_PACE * WAYLAY_MAX_GROUND_COST + 1)

/* The hero ready to move, with a way from there to the arrival. */
typedef struct {
  WaylayCell cell;
  guint layer;
  guint tick;
  guint later; /* the next node on that way */
  guint cost;
  guint rank; /* the cost, and a guess at that of getting here */
  WaylayGait gait;
} Node;

typedef struct {
  Node *nodes;
  guint length;
  guint capacity;
} Nodes;

typedef struct {
  const WaylayRules *rules;
  const WaylayTimeFlood *flood;
  WaylayFloodLog *log;
  guint width;
  Nodes kept;
  Nodes pending[N_PENDING]; /* by tick, round and round */
  Nodes sorted;
  guint *slots; /* a hash table of the positions of the nodes kept for one tick */
  guint slot_mask;
} Tracer;

static inline Node *
extend(Nodes *list, guint extra)
{
  list->length += extra;
  if (list->length > list->capacity) {
    list->capacity = 2 * list->length;
    list->nodes = g_renew(Node, list->nodes, list->capacity);
  }
  return &list->nodes[list->length - extra];
}

/* Offers @node if the hero could have been there. */
static inline void
offer(Tracer *tracer, Node node)
{
  const guint bit = waylay_board_bit(tracer->flood->terrain.shape, node.cell);
  guint first;

  if (!waylay_flood_log_was_ready(tracer->log, node.layer, bit, node.tick))
    return;
  first = waylay_flood_log_first_ready(tracer->log, node.layer, bit);
  node.rank = node.cost + first * WAYLAY_STYLE_STEP / (guint)tracer->rules->level->hero->pace;
  /* With time to spare it has a stop yet to come. Counting that now lets the way that waits nearer
   * to the arrival win the tie: a person walks up to the corner and waits there. */
  if (first < node.tick && !node.gait.is_waiting)
    node.rank += WAYLAY_STYLE_STOP;
  *extend(&tracer->pending[node.tick % N_PENDING], 1) = node;
}

/* Offers each step that the hero of @layer could have begun after @tick, to get to node @later. */
static void
offer_steps(Tracer *tracer, guint later, const WaylayLayer *layer, guint tick)
{
  const WaylayRules *rules = tracer->rules;
  const Node *to = &tracer->kept.nodes[later];
  const guint ground = (guint)waylay_rules_step_ticks(rules, 1, to->cell);

  for (guint moves = waylay_rules_enemy_moves(rules, to->cell); moves != 0;) {
    const WaylayDirection back = waylay_moves_pop(&moves);
    const WaylayDirection step = waylay_direction_opposite(back);
    Node node = {waylay_cell_step(to->cell, back), layer->number, tick, later, .gait = to->gait};

    if ((waylay_rules_hero_moves(rules, node.cell, layer->held) & WAYLAY_MOVE(step)) == 0)
      continue;
    node.cost = to->cost + waylay_style_cost(&node.gait, step, ground);
    offer(tracer, node);
  }
}

/* Whether the hero could have stayed on the cell of @node for the @ticks that end with it. */
static gboolean
was_safe_for(Tracer *tracer, const Node *node, guint ticks)
{
  const guint bit = waylay_board_bit(tracer->flood->terrain.shape, node->cell);

  if (ticks > node->tick)
    return FALSE;
  while (--ticks > 0)
    if (!waylay_flood_log_was_occupied(tracer->log, node->layer, bit, node->tick - ticks))
      return FALSE;
  return TRUE;
}

static void
expand(Tracer *tracer, guint position)
{
  const WaylayRules *rules = tracer->rules;
  const GPtrArray *layers = tracer->flood->layers;
  const Node *node = &tracer->kept.nodes[position];
  const WaylayLayer *own = layers->pdata[node->layer];
  const WaylayHeld gift = waylay_rules_pick_up(rules, node->cell, 0) & tracer->flood->wanted;
  const guint ticks = (guint)waylay_rules_step_ticks(rules, rules->level->hero->pace, node->cell);
  Node wait = {node->cell, node->layer, node->tick - 1, position, .gait = node->gait};

  wait.cost = node->cost + waylay_style_cost(&wait.gait, WAYLAY_WAIT, 0);
  offer(tracer, wait);
  if (!was_safe_for(tracer, node, ticks))
    return;
  if (gift == 0)
    offer_steps(tracer, position, own, node->tick - ticks);
  for (guint i = 0; gift != 0 && i < layers->len; i++)
    if ((((const WaylayLayer *)layers->pdata[i])->held | gift) == own->held)
      offer_steps(tracer, position, layers->pdata[i], node->tick - ticks);
}

/* A counting sort. Those far behind the best are left in any order. */
static void
sort_by_rank(const Nodes *from, Nodes *to)
{
  guint starts[N_RANKS + 1] = {0};
  guint best = G_MAXUINT;

  to->length = 0;
  extend(to, from->length);
  for (guint i = 0; i < from->length; i++)
    best = MIN(best, from->nodes[i].rank);
  for (guint i = 0; i < from->length; i++)
    starts[MIN(from->nodes[i].rank - best, N_RANKS - 1) + 1]++;
  for (guint rank = 1; rank < N_RANKS; rank++)
    starts[rank] += starts[rank - 1];
  for (guint i = 0; i < from->length; i++)
    to->nodes[starts[MIN(from->nodes[i].rank - best, N_RANKS - 1)]++] = from->nodes[i];
}

/* Keeps @node unless one from @first on stands in the same place and is no worse off. */
static void
keep(Tracer *tracer, const Node *node, guint first)
{
  const guint hash =
      (waylay_rules_index(tracer->rules, node->cell) + node->layer * 40503U) * 2654435761U;
  guint slot = hash >> 16 & tracer->slot_mask;

  for (; tracer->slots[slot] >= first; slot = (slot + 1) & tracer->slot_mask) {
    const Node *other = &tracer->kept.nodes[tracer->slots[slot]];

    if (waylay_cell_equal(other->cell, node->cell) && other->layer == node->layer &&
        other->cost + waylay_style_handicap(other->gait, node->gait) <= node->cost)
      return;
  }
  tracer->slots[slot] = tracer->kept.length;
  *extend(&tracer->kept, 1) = *node;
}

/* Keeps the best of the nodes that are pending at @tick, and returns the position of the first. */
static guint
choose(Tracer *tracer, guint tick)
{
  const guint first = tracer->kept.length;

  sort_by_rank(&tracer->pending[tick % N_PENDING], &tracer->sorted);
  tracer->pending[tick % N_PENDING].length = 0;
  for (guint i = 0; i < tracer->sorted.length && tracer->kept.length - first < tracer->width; i++)
    keep(tracer, &tracer->sorted.nodes[i], first);
  return first;
}

static GArray *
spell_out(const Tracer *tracer, guint position)
{
  const Node *node = &tracer->kept.nodes[position];
  GArray *schedule = waylay_cells_new();

  for (;; node = &tracer->kept.nodes[node->later]) {
    while (schedule->len <= node->tick)
      g_array_append_vals(schedule, &node->cell, 1);
    if (node == tracer->kept.nodes)
      return schedule;
  }
}

static GArray *
trace(Tracer *tracer, const WaylayWorld *start)
{
  const WaylayTimeFlood *flood = tracer->flood;
  const WaylayCell target = tracer->rules->level->target->cell;

  *extend(&tracer->kept, 1) = (Node){target, .tick = flood->tick, .gait = WAYLAY_GAIT_START};
  for (guint i = 0; i < flood->layers->len; i++) {
    const WaylayLayer *layer = flood->layers->pdata[i];

    if (waylay_rules_is_goal(tracer->rules, target,
                             waylay_rules_pick_up(tracer->rules, target, layer->held)))
      offer_steps(tracer, 0, layer, flood->tick - 1);
  }
  for (guint tick = flood->tick - 1; tick > (guint)start->hero_rest; tick--) {
    waylay_flood_log_rewind(tracer->log, tick);
    for (guint position = choose(tracer, tick); position < tracer->kept.length; position++)
      expand(tracer, position);
  }
  return spell_out(tracer, choose(tracer, (guint)start->hero_rest));
}

GArray *
waylay_backtrack(WaylayTimeline *timeline, const WaylayFloodPlan *plan, guint width,
                 gsize max_bytes)
{
  g_autoptr(WaylayTimeFlood) flood = waylay_time_flood_new(timeline, plan, max_bytes / 2);
  g_autoptr(WaylayFloodLog) log = waylay_flood_log_new(flood, max_bytes / 2);
  Tracer tracer = {.rules = timeline->rules, .flood = flood, .log = log};
  WaylayFloodStatus status;
  GArray *schedule;

  while ((status = waylay_time_flood_advance(flood, G_MAXUINT64)) == WAYLAY_FLOOD_RUNNING)
    if (!waylay_flood_log_record(log))
      return NULL;
  if (status != WAYLAY_FLOOD_ARRIVED)
    return NULL;

  tracer.width =
      CLAMP((guint)MIN(MAX_NODES, max_bytes / 16 / sizeof(Node)) / flood->tick, 1, width);
  tracer.slot_mask = (4U << g_bit_storage(tracer.width)) - 1;
  tracer.slots = g_new0(guint, tracer.slot_mask + 1);
  schedule = trace(&tracer, &timeline->start);

  g_free(tracer.slots);
  g_free(tracer.sorted.nodes);
  for (guint i = 0; i < N_PENDING; i++)
    g_free(tracer.pending[i].nodes);
  g_free(tracer.kept.nodes);
  return schedule;
}
