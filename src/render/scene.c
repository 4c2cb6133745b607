#include "render/scene.h"

#include "sim/agent.h"

WaylayCell
waylay_scene_locate(const WaylayScene *scene, WaylayId id)
{
  return scene->moment != NULL ? waylay_world_locate(&scene->moment->world, scene->level, id)
                               : waylay_level_find(scene->level, id)->cell;
}

WaylayPoint
waylay_canvas_locate(const WaylayCanvas *canvas, WaylayId id)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayPoint now = waylay_viewport_centre(canvas->viewport, waylay_scene_locate(scene, id));
  g_autoptr(GArray) last_step = NULL;
  WaylayPoint before;

  if (scene->glide <= 0 || scene->moment == NULL || scene->history == NULL ||
      (id != WAYLAY_HERO && waylay_id_type(id) != WAYLAY_ENTITY_ENEMY))
    return now;
  last_step = waylay_history_dup_trail(scene->history, id, scene->moment->tick, 1);
  before = waylay_viewport_centre(canvas->viewport, g_array_index(last_step, WaylayCell, 0));
  return (WaylayPoint){now.x + (before.x - now.x) * scene->glide,
                       now.y + (before.y - now.y) * scene->glide};
}

gboolean
waylay_scene_shows(const WaylayScene *scene, const WaylayEntity *entity)
{
  const WaylayEntityType type = waylay_id_type(entity->id);
  const WaylayHeld held = scene->moment != NULL ? scene->moment->world.held : 0;

  if (scene->hide_pieces)
    return FALSE;
  if (type == WAYLAY_ENTITY_ENEMY)
    return !scene->hide_enemies;
  if (type < WAYLAY_ENTITY_ENEMY)
    return TRUE;
  if (scene->search.trace != NULL)
    return FALSE;
  /* What lies under the hero at the start still shows, so that it can be seen and picked. */
  return type == WAYLAY_ENTITY_DOOR || held == 0 || scene->moment->tick == 0 ||
         (waylay_held_bit(scene->level, entity) & held) == 0;
}

WaylayEnemy
waylay_scene_get_enemy(const WaylayScene *scene, guint enemy)
{
  return scene->moment != NULL ? scene->moment->world.enemies[enemy]
                               : waylay_agent_start(&scene->level->enemies[enemy]);
}

const char *
waylay_scene_get_state(const WaylayScene *scene, guint enemy)
{
  const WaylayEnemy now = waylay_scene_get_enemy(scene, enemy);

  return waylay_agent_describe(&scene->level->enemies[enemy], &now);
}

gboolean
waylay_scene_dims(const WaylayScene *scene, WaylayId id)
{
  const GArray *culprits = scene->findings.culprits;

  return culprits != NULL && culprits->len > 0 && !waylay_ids_contain(culprits, id) &&
         !waylay_ids_contain(scene->selection, id);
}

const WaylayBackdrop *
waylay_scene_get_backdrop(const WaylayScene *scene)
{
  return scene->backdrop != NULL && waylay_backdrop_fits(scene->backdrop, scene->level->grid)
             ? scene->backdrop
             : NULL;
}

const WaylayOverlays *
waylay_scene_get_overlays(const WaylayScene *scene)
{
  const WaylayGrid *grid = scene->overlays != NULL ? scene->overlays->rules->level->grid : NULL;

  return grid != NULL && grid->width == scene->level->grid->width &&
                 grid->height == scene->level->grid->height
             ? scene->overlays
             : NULL;
}

WaylayOverlay
waylay_scene_get_overlay(const WaylayScene *scene)
{
  const WaylayOverlays *overlays = waylay_scene_get_overlays(scene);

  if (scene->ambush != NULL)
    return WAYLAY_OVERLAY_AMBUSH;
  return overlays != NULL && overlays->shades != NULL ? overlays->options.overlay
                                                      : WAYLAY_OVERLAY_NONE;
}

const WaylayForecast *
waylay_scene_get_failure(const WaylayScene *scene)
{
  return scene->plan == NULL && scene->forecast != NULL &&
                 scene->forecast->end.outcome != WAYLAY_OUTCOME_ARRIVED
             ? scene->forecast
             : NULL;
}
