#include "solve/track.h"

#include "sim/agent.h"

/* A repeat is noticed within three rounds, so a track is followed past a short tick limit. */
#define MIN_TICKS (1U << 15)
#define MAX_TICKS (1U << 20)

#define USUAL_CONE_CELLS 256
#define NOT_YET G_MAXUINT

static guint
number_pose(WaylayTrack *track, GHashTable *numbers, WaylayPose pose)
{
  gpointer key = GUINT_TO_POINTER(waylay_rules_index(track->rules, pose.cell) << 4 | pose.facing);
  gpointer number;

  if (g_hash_table_lookup_extended(numbers, key, NULL, &number))
    return GPOINTER_TO_UINT(number);
  g_hash_table_insert(numbers, key, GUINT_TO_POINTER(track->poses->len));
  return g_array_append_val(track->poses, pose)->len - 1;
}

/* The number of its pose at each tick. Sets the period by Brent's method. */
static GArray *
play(WaylayTrack *track, WaylayDistanceCache *distances, guint position)
{
  const guint last = CLAMP(track->rules->tick_limit + WAYLAY_MAX_MARGIN, MIN_TICKS, MAX_TICKS);
  g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
  GArray *ticks = g_array_new(FALSE, FALSE, sizeof(guint));
  WaylayEnemy enemy = track->start;
  WaylayEnemy earlier = enemy;
  WaylayPose pose = {{-1, -1}, WAYLAY_WAIT};
  guint earlier_tick = 0;
  guint number = 0;

  while (ticks->len <= last && track->period == 0) {
    if (!waylay_cell_equal(pose.cell, enemy.cell) || pose.facing != enemy.facing) {
      pose = (WaylayPose){enemy.cell, enemy.facing};
      number = number_pose(track, numbers, pose);
    }
    g_array_append_val(ticks, number);
    waylay_agent_take_turn(track->rules, distances, position, &enemy, NULL);
    if (memcmp(&enemy, &earlier, sizeof enemy) == 0) {
      track->period = ticks->len - earlier_tick;
    } else if ((ticks->len & (ticks->len - 1)) == 0) {
      earlier = enemy;
      earlier_tick = ticks->len;
    }
  }
  return ticks;
}

/* Only poses matter, and they may repeat sooner and more often than the enemy's whole state. */
static void
tighten(WaylayTrack *track, const guint *ticks)
{
  guint lead = track->length - track->period;

  for (guint part = 1; part < track->period; part++)
    if (track->period % part == 0 &&
        memcmp(ticks + lead, ticks + lead + part, (track->period - part) * sizeof *ticks) == 0)
      track->period = part;
  while (lead > 0 && ticks[lead - 1] == ticks[lead - 1 + track->period])
    lead--;
  track->length = lead + track->period;
}

static void
gather_stays(WaylayTrack *track, const guint *ticks)
{
  for (guint tick = 1; tick <= track->length; tick++) {
    const WaylayStay stay = {ticks[tick - 1], tick, track->stays->len};

    if (tick == track->length || ticks[tick] != stay.pose)
      g_array_append_val(track->stays, stay);
  }
}

static WaylayArea
find_bounds(const WaylayTrack *track)
{
  WaylayCell low = track->start.cell;
  WaylayCell high = low;

  for (guint pose = 0; pose < track->poses->len; pose++) {
    const WaylayCell cell = waylay_track_pose(track, pose).cell;

    low = (WaylayCell){MIN(low.x, cell.x), MIN(low.y, cell.y)};
    high = (WaylayCell){MAX(high.x, cell.x), MAX(high.y, cell.y)};
  }
  return (WaylayArea){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

static void
footprints_forget(WaylayFootprints *footprints, guint n_poses)
{
  g_array_set_size(footprints->patches, 0);
  for (guint pose = 0; pose < n_poses; pose++)
    footprints->spans[pose].first = NOT_YET;
}

static void
footprints_init(WaylayFootprints *footprints, guint n_poses)
{
  footprints->spans = g_new(WaylayPatchRange, n_poses);
  footprints->patches = g_array_new(FALSE, FALSE, sizeof(WaylayPatch));
  footprints_forget(footprints, n_poses);
}

static void
footprints_clear(WaylayFootprints *footprints)
{
  g_array_unref(footprints->patches);
  g_free(footprints->spans);
}

WaylayTrack *
waylay_track_new(WaylayRules *rules, WaylayDistanceCache *distances, guint enemy,
                 const WaylayEnemy *start)
{
  WaylayTrack *track = g_rc_box_new0(WaylayTrack);
  g_autoptr(GArray) ticks = NULL;

  track->rules = waylay_rules_ref(rules);
  track->entity = &rules->level->enemies[enemy];
  track->start = *start;
  track->poses = g_array_new(FALSE, FALSE, sizeof(WaylayPose));
  track->stays = g_array_new(FALSE, FALSE, sizeof(WaylayStay));
  ticks = play(track, distances, enemy);
  track->length = ticks->len;
  if (track->period > 0)
    tighten(track, &g_array_index(ticks, guint, 0));
  gather_stays(track, &g_array_index(ticks, guint, 0));
  track->bounds = find_bounds(track);
  footprints_init(&track->cones, track->poses->len);
  footprints_init(&track->balls, track->poses->len);
  return track;
}

WaylayTrack *
waylay_track_ref(WaylayTrack *track)
{
  return g_rc_box_acquire(track);
}

static void
track_clear(gpointer data)
{
  WaylayTrack *track = data;

  footprints_clear(&track->balls);
  footprints_clear(&track->cones);
  g_array_unref(track->stays);
  g_array_unref(track->poses);
  waylay_rules_unref(track->rules);
}

void
waylay_track_unref(WaylayTrack *track)
{
  g_rc_box_release_full(track, track_clear);
}

WaylayStay
waylay_track_at(const WaylayTrack *track, guint tick)
{
  const WaylayStay *stays = &g_array_index(track->stays, WaylayStay, 0);
  const guint lead = track->length - track->period;
  guint low = 0;
  guint high = track->stays->len - 1;
  guint skipped = 0;

  if (tick >= track->length && track->period == 0)
    return (WaylayStay){stays[high].pose, G_MAXUINT, high};
  if (tick >= track->length)
    skipped = (tick - lead) / track->period * track->period;
  while (low < high) {
    const guint middle = (low + high) / 2;

    if (stays[middle].until > tick - skipped)
      high = middle;
    else
      low = middle + 1;
  }
  return (WaylayStay){stays[low].pose, stays[low].until + skipped, low};
}

WaylayStay
waylay_track_after(const WaylayTrack *track, WaylayStay stay)
{
  const WaylayStay *stored = &g_array_index(track->stays, WaylayStay, stay.index);

  if (stay.index + 1 == track->stays->len)
    return waylay_track_at(track, stay.until);
  return (WaylayStay){stored[1].pose, stay.until + stored[1].until - stored->until, stay.index + 1};
}

/* The rows of a board round one pose. */
typedef struct {
  WaylayBoardShape shape;
  guint first_word;
  guint n_words;
  WaylayWord *words;
} Strip;

static Strip
strip_new(const WaylayGrid *grid, int y, int range)
{
  const WaylayBoardShape shape = waylay_board_shape(grid);
  const int top = MAX(y - range, 0);
  const guint n_words = (guint)(MIN(y + range + 1, grid->height) - top) * shape.row_words;

  return (Strip){shape, waylay_board_bit(shape, (WaylayCell){0, top}) / WAYLAY_WORD_BITS, n_words,
                 g_new0(WaylayWord, n_words)};
}

static inline void
strip_add(Strip *strip, WaylayCell cell)
{
  waylay_board_add(strip->words,
                   waylay_board_bit(strip->shape, cell) - strip->first_word * WAYLAY_WORD_BITS);
}

/* Frees @strip. */
static void
keep_strip(WaylayFootprints *footprints, guint pose, Strip *strip)
{
  const guint first = footprints->patches->len;

  for (guint i = 0; i < strip->n_words; i++) {
    const WaylayPatch patch = {strip->words[i], strip->first_word + i};

    if (patch.bits != 0)
      g_array_append_val(footprints->patches, patch);
  }
  footprints->spans[pose] = (WaylayPatchRange){first, footprints->patches->len - first};
  g_free(strip->words);
}

static const WaylayPatch *
patches_of(const WaylayFootprints *footprints, guint pose, guint *n_patches)
{
  const WaylayPatchRange span = footprints->spans[pose];

  *n_patches = span.length;
  return span.length > 0 ? &g_array_index(footprints->patches, WaylayPatch, span.first) : NULL;
}

static guint64
trace_cone(WaylayTrack *track, guint pose)
{
  const WaylayGrid *grid = track->rules->graph->grid;
  const WaylayEye eye = waylay_track_eye(track, pose);
  g_autoptr(GArray) seen = g_array_sized_new(FALSE, FALSE, sizeof(WaylayIndex), USUAL_CONE_CELLS);
  Strip strip = strip_new(grid, eye.cell.y, eye.range);

  waylay_sight_list(track->rules->sight, &eye, seen);
  for (guint i = 0; i < seen->len; i++)
    strip_add(&strip, waylay_grid_cell(grid, g_array_index(seen, WaylayIndex, i)));
  keep_strip(&track->cones, pose, &strip);
  return (guint64)strip.n_words + seen->len;
}

const WaylayPatch *
waylay_track_cone(WaylayTrack *track, guint pose, guint *n_patches, guint64 *work)
{
  if (track->cones.spans[pose].first == NOT_YET)
    *work += trace_cone(track, pose);
  return patches_of(&track->cones, pose, n_patches);
}

static guint64
trace_ball(WaylayTrack *track, guint pose, WaylayFlood *flood)
{
  const WaylayGrid *grid = track->rules->graph->grid;
  const WaylayCell centre = waylay_track_pose(track, pose).cell;
  Strip strip = strip_new(grid, centre.y, (int)track->ball_radius);
  WaylayArea area;

  waylay_flood_restart(flood, centre);
  waylay_flood_fill(flood, track->ball_radius);
  area = waylay_flood_area(flood);
  for (WaylayCell cell = {0, area.y}; cell.y < area.y + area.height; cell.y++)
    for (cell.x = area.x; cell.x < area.x + area.width; cell.x++)
      if (waylay_flood_get(flood, waylay_grid_index(grid, cell)) <= track->ball_radius)
        strip_add(&strip, cell);
  keep_strip(&track->balls, pose, &strip);
  return (guint64)area.width * (guint64)area.height;
}

const WaylayPatch *
waylay_track_ball(WaylayTrack *track, guint pose, guint radius, WaylayFlood *flood,
                  guint *n_patches, guint64 *work)
{
  if (track->ball_radius != radius) {
    track->ball_radius = radius;
    footprints_forget(&track->balls, track->poses->len);
  }
  if (track->balls.spans[pose].first == NOT_YET)
    *work += trace_ball(track, pose, flood);
  return patches_of(&track->balls, pose, n_patches);
}

gsize
waylay_track_bytes(const WaylayTrack *track)
{
  return (track->cones.patches->len + track->balls.patches->len) * sizeof(WaylayPatch);
}
