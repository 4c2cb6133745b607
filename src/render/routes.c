#include "render/routes.h"

#include "render/lines.h"

/* Shared among the enemies, so that a long run or a crowd does not slow drawing down. */
#define MAX_TRAIL_TICKS 20000

static void
draw_trail(const WaylayCanvas *canvas, WaylayId id, WaylayLine line, guint max_ticks)
{
  const WaylayScene *scene = canvas->scene;
  g_autoptr(GArray) trail =
      waylay_history_dup_trail(scene->history, id, scene->moment->tick, max_ticks);

  waylay_draw_line(canvas, line, trail);
}

static void
draw_trails(const WaylayCanvas *canvas)
{
  const WaylayLevel *level = canvas->scene->level;

  for (guint i = 0; i < level->n_enemies; i++)
    if (waylay_enemy_leaves_trail(&level->enemies[i]) &&
        waylay_enemy_is_detailed(level, i, canvas->scene->selected_enemy))
      draw_trail(canvas, level->enemies[i].id, WAYLAY_LINE_ENEMY_TRAIL,
                 MAX_TRAIL_TICKS / (level->n_enemies * level->n_enemies) + 100);
  draw_trail(canvas, WAYLAY_HERO, WAYLAY_LINE_HERO_TRAIL, MAX_TRAIL_TICKS);
}

static void
draw_enemy_routes(const WaylayCanvas *canvas, const WaylayOverlays *overlays)
{
  const WaylayLevel *level = overlays->rules->level;

  for (guint i = 0; i < level->n_enemies; i++) {
    const WaylayId id = level->enemies[i].id;
    const gboolean is_selected =
        id == canvas->scene->selected_enemy || waylay_ids_contain(canvas->scene->selection, id);

    if (waylay_scene_dims(canvas->scene, id))
      continue;
    if (overlays->rounds->pdata[i] != NULL &&
        (is_selected || waylay_enemy_is_detailed(level, i, WAYLAY_NO_ID)))
      waylay_draw_round(canvas, is_selected ? WAYLAY_LINE_ENEMY_ROUTE : WAYLAY_LINE_ROUND,
                        overlays->rounds->pdata[i]);
    if (overlays->enemy_routes->pdata[i] != NULL)
      waylay_draw_line(canvas, WAYLAY_LINE_ENEMY_ROUTE, overlays->enemy_routes->pdata[i]);
  }
}

/* From whoever caught or saw the hero at @end, to the hero. */
static void
draw_culprit_line(const WaylayCanvas *canvas, const WaylayMoment *end)
{
  g_autoptr(GArray) line = waylay_cells_new();

  if (!waylay_outcome_has_culprit(end->outcome))
    return;
  g_array_append_val(line, end->world.enemies[end->by].cell);
  g_array_append_val(line, end->world.hero);
  waylay_draw_line(canvas, WAYLAY_LINE_SIGHT, line);
}

static void
draw_failure(const WaylayCanvas *canvas, const WaylayForecast *failure)
{
  const WaylayScene *scene = canvas->scene;
  const GArray *schedule = failure->schedule;
  const guint tick = scene->moment != NULL ? scene->moment->tick : 0;
  g_autoptr(GArray) rest = waylay_cells_new();

  if (tick + 1 >= schedule->len)
    return;
  g_array_append_vals(rest, &g_array_index(schedule, WaylayCell, tick), schedule->len - tick);
  waylay_draw_line(canvas, WAYLAY_LINE_FAILING_ROUTE, rest);
  draw_culprit_line(canvas, &failure->end);
}

void
waylay_draw_routes(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayOverlays *overlays = waylay_scene_get_overlays(scene);
  const WaylayForecast *failure = waylay_scene_get_failure(scene);

  if (scene->history != NULL && scene->moment != NULL && !scene->hide_trails)
    draw_trails(canvas);
  if (overlays != NULL)
    draw_enemy_routes(canvas, overlays);

  if (failure != NULL)
    draw_failure(canvas, failure);
  else if (scene->plan != NULL || overlays != NULL)
    waylay_draw_plan(canvas, scene->plan != NULL ? scene->plan : overlays->hero_route);
  if (scene->moment != NULL && scene->moment->outcome == WAYLAY_OUTCOME_SEEN)
    draw_culprit_line(canvas, scene->moment);
}
