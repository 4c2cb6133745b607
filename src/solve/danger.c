/* Each enemy has a reel of frames, which are worked out during its first round and replayed after
 * that. So a tick costs a few words for each enemy, however far it sees and whatever the margin. */
#include "solve/danger.h"

#include "core/arithmetic.h"

#define MAX_PERIOD (1U << 24)

/* Examining a cell takes about as long as flooding this many words. */
#define WORK_PER_CELL 4

typedef struct {
  WaylayPatchRange span;
  guint ticks;
  gboolean bars_arrival;
} Frame;

struct WaylayReel {
  WaylayTrack *track;
  GArray *frames;
  guint loop_tick; /* from here on, a frame looks back only at ticks that repeat */
  guint loop_frame;
  guint next_frame;
  Frame frame; /* the present one, with the ticks that it has left */
};

guint
waylay_common_period(WaylayTimeline *timeline, const WaylayEnemySet *enemies)
{
  guint64 common = 1;

  for (guint i = 0; i < enemies->length; i++) {
    const guint period = waylay_timeline_track(timeline, enemies->positions[i])->period;

    if (period == 0)
      return 0;
    common *= period / (guint)waylay_gcd((int)common, (int)period);
    if (common > MAX_PERIOD)
      return 0;
  }
  return (guint)common;
}

WaylayDanger *
waylay_danger_new(WaylayTimeline *timeline, const WaylayThreat *threat, gsize max_bytes)
{
  WaylayDanger *danger = g_new0(WaylayDanger, 1);

  danger->timeline = timeline;
  danger->threat = *threat;
  danger->shape = waylay_board_shape(timeline->rules->graph->grid);
  danger->board = g_new0(WaylayWord, danger->shape.n_words);
  danger->scratch = g_new0(WaylayWord, danger->shape.n_words);
  danger->patches = g_array_new(FALSE, FALSE, sizeof(WaylayPatch));
  danger->reels = g_new0(WaylayReel, threat->enemies.length);
  danger->period = waylay_common_period(timeline, &threat->enemies);
  danger->max_bytes = max_bytes;
  for (guint i = 0; i < threat->enemies.length; i++) {
    WaylayReel *reel = &danger->reels[i];

    reel->track = waylay_timeline_track(timeline, threat->enemies.positions[i]);
    reel->frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    reel->loop_tick = reel->track->length - reel->track->period + 1 + threat->margin;
    danger->lead = MAX(danger->lead, reel->loop_tick);
  }
  return danger;
}

void
waylay_danger_free(WaylayDanger *danger)
{
  for (guint i = 0; i < danger->threat.enemies.length; i++)
    g_array_unref(danger->reels[i].frames);
  g_free(danger->reels);
  g_array_unref(danger->patches);
  g_free(danger->scratch);
  g_free(danger->board);
  g_free(danger);
}

/* Gathers patches on the scratch board, and lists each word the first time that it is touched. */
static void
gather(WaylayDanger *danger, const WaylayPatch *patches, guint n_patches)
{
  for (guint i = 0; i < n_patches; i++) {
    if (danger->scratch[patches[i].word] == 0)
      g_array_append_vals(danger->patches, &patches[i], 1);
    danger->scratch[patches[i].word] |= patches[i].bits;
  }
  danger->work += n_patches;
}

static void
gather_pose(WaylayDanger *danger, WaylayTrack *track, guint pose)
{
  const gsize bytes_before = waylay_track_bytes(track);
  guint64 cells = 0;
  guint n_patches;
  const WaylayPatch *patches = waylay_track_ball(track, pose, danger->threat.radius,
                                                 danger->timeline->steps, &n_patches, &cells);

  gather(danger, patches, n_patches);
  if (danger->threat.cones && waylay_entity_has_trait(track->entity, WAYLAY_TRAIT_SEES)) {
    patches = waylay_track_cone(track, pose, &n_patches, &cells);
    gather(danger, patches, n_patches);
  }
  danger->work += cells * WORK_PER_CELL;
  danger->bytes += waylay_track_bytes(track) - MIN(bytes_before, waylay_track_bytes(track));
}

/* Moves what was gathered into the patches from @first on. */
static WaylayPatchRange
collect(WaylayDanger *danger, guint first)
{
  for (guint i = first; i < danger->patches->len; i++) {
    WaylayPatch *patch = &g_array_index(danger->patches, WaylayPatch, i);

    patch->bits = danger->scratch[patch->word];
    danger->scratch[patch->word] = 0;
  }
  return (WaylayPatchRange){first, danger->patches->len - first};
}

/* The frame that begins at @tick. It lasts until a pose enters or leaves the range of ticks. */
static Frame
draw_frame(WaylayDanger *danger, WaylayTrack *track, guint tick)
{
  const guint target =
      waylay_board_bit(danger->shape, danger->timeline->rules->level->target->cell);
  const guint before = danger->threat.margin + 1;
  const guint last = tick + danger->threat.margin;
  const guint first_patch = danger->patches->len;
  WaylayStay stay = waylay_track_at(track, tick - MIN(before, tick));
  Frame frame = {.ticks = stay.until + before - tick};

  gather_pose(danger, track, stay.pose);
  while (stay.until < last) {
    stay = waylay_track_after(track, stay);
    gather_pose(danger, track, stay.pose);
  }
  frame.bars_arrival = waylay_board_has(danger->scratch, target);
  if (stay.until == last)
    gather_pose(danger, track, waylay_track_after(track, stay).pose);
  frame.ticks = CLAMP(stay.until - last, 1, frame.ticks);
  frame.span = collect(danger, first_patch);
  return frame;
}

static gboolean
turn_reel(WaylayDanger *danger, WaylayReel *reel, guint64 max_work)
{
  const guint tick = danger->next_tick;
  const guint period = reel->track->period;
  const guint end = reel->loop_tick + period;

  if (period == 0 || tick < end) {
    Frame frame;

    if (danger->work > max_work || danger->bytes > danger->max_bytes ||
        (period == 0 && tick + danger->threat.margin >= reel->track->length) ||
        g_cancellable_is_cancelled(danger->timeline->cancellable))
      return FALSE;
    frame = draw_frame(danger, reel->track, tick);
    frame.ticks = MIN(frame.ticks, (tick < reel->loop_tick ? reel->loop_tick : end) - tick);
    if (tick == reel->loop_tick)
      reel->loop_frame = reel->frames->len;
    g_array_append_val(reel->frames, frame);
    danger->bytes += sizeof frame + frame.span.length * sizeof(WaylayPatch);
  } else if (reel->next_frame == reel->frames->len) {
    reel->next_frame = reel->loop_frame;
  }
  reel->frame = g_array_index(reel->frames, Frame, reel->next_frame++);
  return TRUE;
}

gboolean
waylay_danger_advance(WaylayDanger *danger, guint64 max_work)
{
  WaylayWord *board = memset(danger->board, 0, danger->shape.n_words * sizeof *board);

  danger->bars_arrival = FALSE;
  for (guint i = 0; i < danger->threat.enemies.length; i++) {
    WaylayReel *reel = &danger->reels[i];
    const WaylayPatch *patch;

    if (reel->frame.ticks == 0 && !turn_reel(danger, reel, max_work))
      return FALSE;
    reel->frame.ticks--;
    patch = &g_array_index(danger->patches, WaylayPatch, reel->frame.span.first);
    for (const WaylayPatch *end = patch + reel->frame.span.length; patch < end; patch++)
      board[patch->word] |= patch->bits;
    danger->bars_arrival |= reel->frame.bars_arrival;
    danger->work += reel->frame.span.length;
  }
  danger->work += danger->shape.n_words / 8;
  danger->next_tick++;
  return danger->work <= max_work;
}

static gboolean
has_denied(const WaylayDanger *danger, const WaylayReel *reel, const WaylayWord *cells)
{
  for (guint i = 0; i < reel->frames->len; i++) {
    const WaylayPatchRange span = g_array_index(reel->frames, Frame, i).span;
    const WaylayPatch *patches = &g_array_index(danger->patches, WaylayPatch, span.first);

    for (guint j = 0; j < span.length; j++)
      if ((cells[patches[j].word] & patches[j].bits) != 0)
        return TRUE;
  }
  return FALSE;
}

WaylayEnemySet
waylay_danger_find_culprits(const WaylayDanger *danger, const WaylayWord *cells)
{
  WaylayEnemySet set = {0};

  for (guint i = 0; i < danger->threat.enemies.length; i++)
    if (has_denied(danger, &danger->reels[i], cells))
      waylay_enemy_set_add(&set, danger->threat.enemies.positions[i]);
  return set;
}
