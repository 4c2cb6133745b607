/* Each fragment belongs to the open cell that is nearest to it through the picture's floor. Where
 * the fragments of two such cells touch, the picture has a way between them, and the map must have
 * one that is not much longer. */
#include "io/image/repair.h"

#define NONE WAYLAY_NO_FRAGMENT
#define MAX_ROUNDS 24
#define LEAST_WORK                                                                                 \
  2000000 /* nodes searched, which grows with the picture so that time stays linear */
#define WORK_PER_FRAGMENT 16
#define MAX_DUG 32 /* passages that are moved; each may cut a corner or two */
#define LONGEST_DUG 8
#define LEEWAY 4 /* steps that a way may be longer, to get round an obstacle */

/* In steps: what is worth mending, and what must not be left unmended. */
#define DETOUR 6
#define INTOLERABLE_DETOUR 24
#define DEAD_END 2
#define INTOLERABLE_DEAD_END 8

/* Floor that is cut off and has no open cell is a speck, or the hollow of a wall, unless it is a
 * room of this many cells, filling this share of those it touches; or this share of all floor. */
#define LEAST_ROOM 1.5
#define LEAST_FILL 0.3
#define LEAST_NETWORK 0.1

typedef struct {
  WaylayPlan *plan;
  const WaylayFragments *graph;
  WaylayWave reach; /* from all the fragments that are shown */
  guint32 *owner;   /* by fragment that it has reached */
  double floor_area;
  guint n_opened;
  guint ways_left;
  guint n_dug;
  gboolean intolerable;
} Repair;

typedef struct {
  guint32 a;
  guint32 b;
  guint32 length;
  guint32 width; /* pixels in the smaller of the two fragments that touch */
} Passage;

static void
spread_from(Repair *repair, guint32 first)
{
  WaylayWave *reach = &repair->reach;

  for (guint32 i = first; i < reach->n_queued; i++) {
    const guint32 at = reach->queue[i];

    repair->owner[at] = reach->depth[at] == 0 ? at : repair->owner[reach->from[at]];
    waylay_wave_spread(reach, repair->graph, at);
  }
}

static void
find_owners(Repair *repair)
{
  waylay_wave_restart(&repair->reach);
  for (guint32 fragment = 0; fragment < repair->graph->n_fragments; fragment++)
    if (waylay_plan_shows(repair->plan, fragment))
      waylay_wave_reach(&repair->reach, fragment, fragment);
  spread_from(repair, 0);
}

static void
record(Repair *repair, gboolean opened, gboolean needed)
{
  repair->n_opened += opened;
  repair->ways_left -= opened && repair->ways_left > 0;
  repair->intolerable |= !opened && needed;
}

static gboolean
may_go_on(const Repair *repair)
{
  return repair->ways_left > 0 &&
         waylay_plan_get_work(repair->plan) <
             LEAST_WORK + (gsize)WORK_PER_FRAGMENT * repair->graph->n_fragments;
}

/* The shortest first, and of those the widest. */
static int
compare_passages(gconstpointer a, gconstpointer b)
{
  const Passage *first = a;
  const Passage *second = b;

  if (first->length != second->length)
    return first->length < second->length ? -1 : 1;
  return (first->width < second->width) - (first->width > second->width);
}

static GArray *
list_passages(const Repair *repair)
{
  const WaylayWave *reach = &repair->reach;
  const WaylayFragment *fragments = repair->graph->fragments;
  GArray *passages = g_array_new(FALSE, FALSE, sizeof(Passage));

  for (guint32 i = 0; i < reach->n_queued; i++) {
    const guint32 at = reach->queue[i];

    for (const guint32 *link = waylay_fragment_links(repair->graph, at);
         link < waylay_fragment_links_end(repair->graph, at); link++) {
      const Passage passage = {repair->owner[at], repair->owner[*link],
                               reach->depth[at] + reach->depth[*link] + 1,
                               MIN(fragments[at].area, fragments[*link].area)};

      if (passage.a < passage.b && passage.length > 1)
        g_array_append_val(passages, passage);
    }
  }
  g_array_sort(passages, compare_passages);
  return passages;
}

static gboolean
dig(Repair *repair, Passage way)
{
  if (repair->n_dug == MAX_DUG || way.length > LONGEST_DUG ||
      !waylay_plan_dig_way(repair->plan, way.a, way.b, way.length + LEEWAY))
    return FALSE;
  repair->n_dug++;
  return TRUE;
}

/* A door is moved by a cell sooner than a wall is, which might then shut something else. */
static void
open_passage(Repair *repair, Passage way)
{
  WaylayPlan *plan = repair->plan;
  gboolean opened = FALSE;
  gboolean needed = TRUE;

  for (WaylayForce force = 0; force <= WAYLAY_FORCE_WAYS && needed && !opened; force++) {
    plan->force = force;
    opened = waylay_plan_open_way(plan, way.a, way.b, way.length + LEEWAY) || dig(repair, way);
    if (force == WAYLAY_FORCE_WALLS && !opened)
      needed = !waylay_plan_joins(plan, way.a, way.b, way.length + INTOLERABLE_DETOUR);
  }
  plan->force = WAYLAY_FORCE_WALLS;
  record(repair, opened, needed);
}

static void
open_passages(Repair *repair)
{
  WaylayPlan *plan = repair->plan;
  g_autoptr(GArray) passages = list_passages(repair);

  for (guint i = 0; i < passages->len && may_go_on(repair); i++) {
    const Passage way = g_array_index(passages, Passage, i);

    /* A cell that has been closed since is left to the next round. */
    if (waylay_plan_shows(plan, way.a) && waylay_plan_shows(plan, way.b) &&
        !waylay_plan_joins(plan, way.a, way.b, way.length + DETOUR))
      open_passage(repair, way);
  }
}

static gboolean
open_toward(Repair *repair, guint32 fragment)
{
  return waylay_wave_has_reached(&repair->reach, fragment)
             ? waylay_plan_open_way(repair->plan, fragment, NONE,
                                    repair->reach.depth[fragment] + LEEWAY)
             : waylay_plan_open(repair->plan, fragment);
}

static void
open_anchors(Repair *repair)
{
  for (guint i = 0; i < repair->graph->n_anchors; i++) {
    const guint32 anchor = repair->graph->anchors[i];

    if (anchor != NONE && !waylay_plan_comes_near(repair->plan, anchor, 0)) {
      const gboolean opened = open_toward(repair, anchor);

      record(repair, opened, !waylay_plan_comes_near(repair->plan, anchor, DEAD_END));
    }
  }
}

/* The deepest first, since the way to it serves all that lie along it. */
static void
open_dead_ends(Repair *repair)
{
  const WaylayWave *reach = &repair->reach;

  for (guint32 i = reach->n_queued; i-- > 0 && may_go_on(repair);) {
    const guint32 at = reach->queue[i];

    if (reach->depth[at] <= DEAD_END)
      break;
    if (!waylay_plan_comes_near(repair->plan, at, DEAD_END))
      record(repair, open_toward(repair, at), reach->depth[at] > INTOLERABLE_DEAD_END);
  }
}

/* Opens a cell of the floor that is joined to @start and to nothing that is shown. */
static void
open_room(Repair *repair, guint32 start)
{
  const WaylayFragments *graph = repair->graph;
  WaylayWave *reach = &repair->reach;
  const guint32 first = reach->n_queued;
  guint32 largest = start;
  double area = 0;
  gboolean network;

  waylay_wave_reach(reach, start, start);
  spread_from(repair, first);
  for (guint32 i = first; i < reach->n_queued; i++) {
    area += graph->fragments[reach->queue[i]].area;
    if (graph->fragments[reach->queue[i]].area > graph->fragments[largest].area)
      largest = reach->queue[i];
  }
  network = area >= LEAST_NETWORK * repair->floor_area;
  if (area >= LEAST_ROOM * graph->cell_area &&
      (network || area >= LEAST_FILL * graph->cell_area * (reach->n_queued - first)))
    record(repair, waylay_plan_open(repair->plan, largest), network);
}

/* The steps of a round rest on the owners, so one that changes anything is the round's last. */
static void
run_round(Repair *repair)
{
  repair->n_opened = 0;
  repair->intolerable = FALSE;
  find_owners(repair);
  open_passages(repair);
  if (repair->n_opened == 0)
    open_anchors(repair);
  if (repair->n_opened == 0)
    open_dead_ends(repair);
  if (repair->n_opened > 0)
    return;
  for (guint32 fragment = 0; fragment < repair->graph->n_fragments; fragment++)
    if (!waylay_wave_has_reached(&repair->reach, fragment))
      open_room(repair, fragment);
}

gboolean
waylay_plan_repair(WaylayPlan *plan, guint max_ways, guint32 *anchored)
{
  const WaylayFragments *graph = plan->graph;
  g_autofree guint32 *owner = g_new(guint32, graph->n_fragments);
  Repair repair = {.plan = plan,
                   .graph = graph,
                   .reach = waylay_wave_new(graph->n_fragments),
                   .owner = owner,
                   .ways_left = max_ways};
  int round = 0;

  plan->force = WAYLAY_FORCE_WALLS;
  for (guint32 fragment = 0; fragment < graph->n_fragments; fragment++)
    repair.floor_area += graph->fragments[fragment].area;
  do
    run_round(&repair);
  while (repair.n_opened > 0 && ++round < MAX_ROUNDS && may_go_on(&repair));

  find_owners(&repair);
  for (guint i = 0; i < graph->n_anchors; i++)
    anchored[i] =
        graph->anchors[i] != NONE && waylay_wave_has_reached(&repair.reach, graph->anchors[i])
            ? graph->fragments[owner[graph->anchors[i]]].cell
            : NONE;
  waylay_wave_clear(&repair.reach);
  return repair.n_opened == 0 && !repair.intolerable && may_go_on(&repair);
}
