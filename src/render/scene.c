#include "render/scene.h"

#include "render/annotations.h"
#include "render/lines.h"
#include "render/pieces.h"
#include "render/terrain.h"

#include <glib/gi18n.h>
#include <math.h>

/* Shared among the enemies, so that a long run or a crowd does not slow drawing down. */
#define MAX_TRAIL_TICKS 20000

guint
waylay_scene_n_pieces(const WaylayScene *scene)
{
  return scene->hide_enemies ? WAYLAY_PIECE_ENEMY(0) : waylay_scenario_n_pieces(scene->scenario);
}

WaylayCell
waylay_scene_get_piece(const WaylayScene *scene, WaylayPiece piece)
{
  if (scene->moment == NULL || piece == WAYLAY_PIECE_TARGET)
    return waylay_scenario_get_piece(scene->scenario, piece);
  if (piece == WAYLAY_PIECE_HERO)
    return scene->moment->world.hero;
  return scene->moment->world.enemies[piece - WAYLAY_PIECE_ENEMY(0)].cell;
}

const char *
waylay_scene_get_state(const WaylayScene *scene, guint enemy)
{
  const guint state = scene->moment != NULL ? scene->moment->world.enemies[enemy].state : 0;

  return _(waylay_kind_of(&scene->scenario->enemies[enemy])->states[state].name);
}

WaylayOverlay
waylay_scene_get_overlay(const WaylayScene *scene)
{
  if (scene->ambush != NULL)
    return WAYLAY_OVERLAY_AMBUSH;
  return scene->outlook != NULL && scene->outlook->shades != NULL ? scene->outlook->options.overlay
                                                                  : WAYLAY_OVERLAY_NONE;
}

static void
draw_trail(const WaylayCanvas *canvas, WaylayPiece piece, WaylayLine line, guint max_ticks)
{
  const WaylayScene *scene = canvas->scene;
  g_autoptr(GArray) trail =
      waylay_history_dup_trail(scene->history, piece, scene->moment->tick, max_ticks);

  waylay_draw_line(canvas, line, trail);
}

static void
draw_trails(const WaylayCanvas *canvas)
{
  const WaylayScenario *scenario = canvas->scene->scenario;

  for (guint i = 0; i < scenario->n_enemies; i++)
    if (waylay_enemy_is_detailed(scenario, i, canvas->scene->selected_enemy))
      draw_trail(canvas, WAYLAY_PIECE_ENEMY(i), WAYLAY_LINE_ENEMY_TRAIL,
                 MAX_TRAIL_TICKS / (scenario->n_enemies * scenario->n_enemies) + 100);
  draw_trail(canvas, WAYLAY_PIECE_HERO, WAYLAY_LINE_HERO_TRAIL, MAX_TRAIL_TICKS);
}

static void
draw_routes(const WaylayCanvas *canvas)
{
  const WaylayOutlook *outlook = canvas->scene->outlook;

  for (guint i = 0; i < outlook->enemy_routes->len; i++)
    waylay_draw_line(canvas, WAYLAY_LINE_ENEMY_ROUTE, outlook->enemy_routes->pdata[i]);
  waylay_draw_line(canvas, WAYLAY_LINE_HERO_ROUTE, outlook->hero_route);
  waylay_draw_plan_marks(canvas, outlook->hero_route);
}

static void
draw_search_route(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  g_autoptr(GArray) so_far =
      scene->route == NULL ? waylay_trace_dup_route(scene->trace, scene->step) : NULL;

  waylay_draw_jumps(canvas);
  waylay_draw_line(canvas, WAYLAY_LINE_HERO_ROUTE, so_far != NULL ? so_far : scene->route);
}

void
waylay_scene_draw_edge(const WaylayCanvas *canvas)
{
  const WaylayViewport *viewport = canvas->viewport;
  const WaylayGrid *grid = canvas->scene->scenario->grid;

  cairo_rectangle(canvas->cr, viewport->origin.x - 0.5, viewport->origin.y - 0.5,
                  ceil(grid->width * viewport->cell_size) + 1,
                  ceil(grid->height * viewport->cell_size) + 1);
  waylay_set_colour(canvas->cr, canvas->palette->wall, 0.5);
  cairo_set_line_width(canvas->cr, 1);
  cairo_stroke(canvas->cr);
}

void
waylay_scene_draw(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayViewport *viewport = canvas->viewport;

  cairo_save(canvas->cr);
  cairo_rectangle(canvas->cr, 0, 0, viewport->width, viewport->height);
  cairo_clip(canvas->cr);

  waylay_draw_terrain(canvas);
  if (!scene->hide_pieces)
    waylay_draw_avoidance(canvas);
  if (scene->history != NULL)
    draw_trails(canvas);
  if (scene->outlook != NULL)
    draw_routes(canvas);
  if (scene->trace != NULL)
    draw_search_route(canvas);
  if (!scene->hide_pieces)
    waylay_draw_pieces(canvas);
  if (scene->trace != NULL)
    waylay_draw_annotations(canvas);
  cairo_restore(canvas->cr);
}
