#include "solve/timeline.h"

#define DISTANCE_CACHE_BYTES ((gsize)256 << 10)

struct WaylayTrackCache {
  GHashTable *tracks; /* by WaylayId */
};

WaylayTrackCache *
waylay_track_cache_new(void)
{
  WaylayTrackCache *cache = g_new(WaylayTrackCache, 1);

  cache->tracks = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)waylay_track_unref);
  return cache;
}

void
waylay_track_cache_free(WaylayTrackCache *cache)
{
  g_hash_table_unref(cache->tracks);
  g_free(cache);
}

static gboolean
is_foreign(G_GNUC_UNUSED gpointer id, gpointer data, gpointer user_data)
{
  const WaylayRules *theirs = ((WaylayTrack *)data)->rules;
  const WaylayRules *ours = user_data;

  return theirs->sight != ours->sight || theirs->tick_limit != ours->tick_limit;
}

WaylayTimeline *
waylay_timeline_new(WaylayRules *rules, const WaylayWorld *world, WaylayTrackCache *cache,
                    GCancellable *cancellable)
{
  WaylayTimeline *timeline = g_new0(WaylayTimeline, 1);

  timeline->rules = waylay_rules_ref(rules);
  if (world != NULL)
    waylay_world_copy(&timeline->start, world, rules);
  else
    waylay_world_init(&timeline->start, rules);
  g_set_object(&timeline->cancellable, cancellable);
  timeline->steps = waylay_flood_new(rules->graph, WAYLAY_METRIC_STEPS, cancellable);
  timeline->distances = waylay_distance_cache_new(rules->graph, DISTANCE_CACHE_BYTES, cancellable);
  timeline->cache = cache;
  if (cache != NULL)
    g_hash_table_foreach_remove(cache->tracks, is_foreign, rules);
  return timeline;
}

void
waylay_timeline_free(WaylayTimeline *timeline)
{
  /* A flood that was cut short may have left a wrong track or footprint. */
  if (timeline->cache != NULL && g_cancellable_is_cancelled(timeline->cancellable))
    g_hash_table_remove_all(timeline->cache->tracks);
  for (guint i = 0; i < timeline->rules->level->n_enemies; i++)
    g_clear_pointer(&timeline->tracks[i], waylay_track_unref);
  waylay_distance_cache_free(timeline->distances);
  waylay_flood_free(timeline->steps);
  g_clear_object(&timeline->cancellable);
  waylay_rules_unref(timeline->rules);
  g_free(timeline);
}

static WaylayTrack *
dup_track(WaylayTimeline *timeline, guint enemy)
{
  const WaylayEntity *entity = &timeline->rules->level->enemies[enemy];
  const WaylayEnemy *start = &timeline->start.enemies[enemy];
  WaylayTrack *track;

  if (timeline->cache == NULL)
    return waylay_track_new(timeline->rules, timeline->distances, enemy, start);
  track = g_hash_table_lookup(timeline->cache->tracks, GUINT_TO_POINTER(entity->id));
  if (track == NULL || !waylay_entity_equal(track->entity, entity) ||
      memcmp(&track->start, start, sizeof *start) != 0) {
    track = waylay_track_new(timeline->rules, timeline->distances, enemy, start);
    g_hash_table_insert(timeline->cache->tracks, GUINT_TO_POINTER(entity->id), track);
  }
  return waylay_track_ref(track);
}

WaylayTrack *
waylay_timeline_track(WaylayTimeline *timeline, guint enemy)
{
  if (timeline->tracks[enemy] == NULL)
    timeline->tracks[enemy] = dup_track(timeline, enemy);
  return timeline->tracks[enemy];
}

WaylayPose
waylay_timeline_pose(WaylayTimeline *timeline, guint enemy, guint tick)
{
  const WaylayTrack *track = waylay_timeline_track(timeline, enemy);

  return waylay_track_pose(track, waylay_track_at(track, tick).pose);
}

static gboolean
is_watchful(const WaylayTimeline *timeline, const WaylayTrack *track)
{
  return timeline->rules->level->stealth &&
         waylay_entity_has_trait(track->entity, WAYLAY_TRAIT_SEES);
}

/* FALSE if @cell is too far from all of its poses to be threatened. */
static gboolean
may_threaten(const WaylayTimeline *timeline, const WaylayTrack *track, WaylayCell cell)
{
  const int sight = is_watchful(timeline, track) ? track->entity->sight : 0;
  const int range = MAX(timeline->rules->level->reach, sight);
  const WaylayArea area = track->bounds;

  return cell.x >= area.x - range && cell.x < area.x + area.width + range &&
         cell.y >= area.y - range && cell.y < area.y + area.height + range;
}

static gboolean
pose_threatens(WaylayTimeline *timeline, const WaylayTrack *track, guint pose, WaylayCell cell)
{
  const guint reach = (guint)timeline->rules->level->reach;
  const WaylayEye eye = waylay_track_eye(track, pose);

  return waylay_distance_cache_distance(timeline->distances, cell, eye.cell, reach + 1) <= reach ||
         (is_watchful(timeline, track) && waylay_sight_sees(timeline->rules->sight, &eye, cell));
}

gboolean
waylay_timeline_threatens(WaylayTimeline *timeline, guint enemy, guint tick, WaylayCell cell)
{
  const WaylayTrack *track = waylay_timeline_track(timeline, enemy);

  return may_threaten(timeline, track, cell) &&
         pose_threatens(timeline, track, waylay_track_at(track, tick).pose, cell);
}

guint
waylay_timeline_round(WaylayTimeline *timeline, guint enemy)
{
  return MIN(waylay_timeline_track(timeline, enemy)->length, timeline->rules->tick_limit);
}

/* Whether @track leaves @cell alone from the end of tick @first to that of @last. */
static gboolean
is_spared(WaylayTimeline *timeline, const WaylayTrack *track, WaylayCell cell, int first, int last)
{
  if (last < 0 || !may_threaten(timeline, track, cell))
    return TRUE;
  for (WaylayStay stay = waylay_track_at(track, (guint)MAX(first, 0));;
       stay = waylay_track_after(track, stay)) {
    if (pose_threatens(timeline, track, stay.pose, cell))
      return FALSE;
    if (stay.until > (guint)last)
      return TRUE;
  }
}

int
waylay_timeline_margin(WaylayTimeline *timeline, const GArray *schedule)
{
  const int arrival = (int)schedule->len - 1;
  int margin = WAYLAY_MAX_MARGIN;

  for (guint enemy = 0; enemy < timeline->rules->level->n_enemies && margin > 0; enemy++) {
    const WaylayTrack *track = waylay_timeline_track(timeline, enemy);

    /* Nothing is claimed about ticks that were never played. */
    if (track->period == 0)
      margin = CLAMP((int)track->length - arrival, 0, margin);
    for (int tick = 0; tick <= arrival; tick++)
      while (margin > 0 && !is_spared(timeline, track, g_array_index(schedule, WaylayCell, tick),
                                      tick - 1 - margin, tick + margin - (tick == arrival)))
        margin--;
  }
  return margin;
}
