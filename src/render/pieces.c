#include "render/pieces.h"

#include "render/marks.h"

#include <math.h>

#define TINT_BANDS 3
#define TINT_ALPHA 0.04
#define DIMMING 176 /* of 256 */

/* What lies within so many steps on open ground is a diamond, or with diagonals a square. */
static void
path_steps_around(cairo_t *cr, WaylayPoint at, double reach, WaylayDiagonal diagonal)
{
  if (diagonal != WAYLAY_DIAGONAL_NEVER) {
    cairo_rectangle(cr, at.x - reach, at.y - reach, 2 * reach, 2 * reach);
    return;
  }
  cairo_move_to(cr, at.x, at.y - reach);
  cairo_line_to(cr, at.x + reach, at.y);
  cairo_line_to(cr, at.x, at.y + reach);
  cairo_line_to(cr, at.x - reach, at.y);
  cairo_close_path(cr);
}

void
waylay_draw_avoidance(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayLevel *level = scene->level;
  const WaylayViewport *viewport = canvas->viewport;
  cairo_t *cr = canvas->cr;

  /* Under stealth it is the cones that the hero avoids. */
  if (scene->hide_enemies || level->stealth || scene->findings.safe != NULL ||
      waylay_scene_get_overlay(scene) != WAYLAY_OVERLAY_NONE)
    return;

  cairo_save(cr);
  cairo_rectangle(cr, viewport->origin.x, viewport->origin.y,
                  ceil(level->grid->width * viewport->cell_size),
                  ceil(level->grid->height * viewport->cell_size));
  cairo_clip(cr);
  waylay_set_colour(cr, canvas->palette->enemy, TINT_ALPHA);
  for (int band = 1; band <= TINT_BANDS; band++) {
    const double reach = scene->radius * viewport->cell_size * band / TINT_BANDS;

    for (guint i = 0; i < level->n_enemies; i++)
      if (waylay_enemy_is_detailed(level, i, scene->selected_enemy))
        path_steps_around(cr, waylay_canvas_locate(canvas, level->enemies[i].id), reach,
                          level->diagonal);
    cairo_fill(cr);
  }
  cairo_restore(cr);
}

static void
draw_enemies(const WaylayCanvas *canvas, const WaylayPen *pen)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayMoment *moment = scene->moment;
  WaylayPalette faded = *canvas->palette;
  WaylayPen faded_pen = *pen;

  faded.enemy = waylay_colour_mix(faded.enemy, faded.floor, DIMMING);
  faded.ink = waylay_colour_mix(faded.ink, faded.floor, DIMMING);
  faded_pen.palette = &faded;
  for (guint i = 0; i < scene->level->n_enemies; i++) {
    const WaylayEntity *entity = &scene->level->enemies[i];
    const WaylayPoint at = waylay_canvas_locate(canvas, entity->id);

    if (!waylay_viewport_shows(canvas->viewport, at, pen->radius))
      continue;
    if (waylay_ids_contain(scene->findings.culprits, entity->id) ||
        (moment != NULL && moment->outcome == WAYLAY_OUTCOME_SEEN && moment->by == i))
      waylay_mark_culprit(pen, at);
    waylay_mark_enemy(waylay_scene_dims(scene, entity->id) ? &faded_pen : pen, at, entity->kind,
                      waylay_scene_get_enemy(scene, i).facing);
  }
}

static void
draw_selection(const WaylayCanvas *canvas, const WaylayPen *pen)
{
  const WaylayScene *scene = canvas->scene;
  const gboolean is_lone = scene->selection == NULL;
  const WaylayId *ids = is_lone ? &scene->selected_enemy : (const WaylayId *)scene->selection->data;
  const guint n_ids = is_lone ? scene->level->n_enemies > 1 : scene->selection->len;

  for (guint i = 0; i < n_ids; i++) {
    const WaylayEntity *entity = waylay_level_find(scene->level, ids[i]);

    if (entity != NULL && waylay_scene_shows(scene, entity))
      waylay_mark_selection(pen, waylay_canvas_locate(canvas, ids[i]));
  }
}

static void
draw_findings(const WaylayCanvas *canvas, const WaylayPen *pen)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayViewport *viewport = canvas->viewport;
  const WaylayForecast *failure = waylay_scene_get_failure(scene);

  if (failure != NULL && failure->end.tick > (scene->moment != NULL ? scene->moment->tick : 0))
    waylay_mark_failure(pen, waylay_viewport_centre(viewport, failure->end.world.hero));
  if (scene->findings.tightest != NULL)
    waylay_mark_tightest(pen, waylay_viewport_centre(viewport, *scene->findings.tightest));
  if (scene->findings.changed != NULL)
    waylay_mark_frame(pen, waylay_viewport_centre(viewport, *scene->findings.changed),
                      MAX(viewport->cell_size, 2 * pen->radius) + 10, canvas->palette->hero);
}

void
waylay_draw_pieces(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayPen pen = waylay_pen_for(canvas->cr, canvas->palette, canvas->viewport->cell_size);
  const WaylayPoint hero = waylay_canvas_locate(canvas, WAYLAY_HERO);

  if (scene->moment != NULL && waylay_outcome_has_culprit(scene->moment->outcome))
    waylay_mark_capture(&pen, hero);
  waylay_mark_target(&pen, waylay_canvas_locate(canvas, WAYLAY_TARGET));
  draw_findings(canvas, &pen);
  draw_selection(canvas, &pen);
  if (!scene->hide_enemies)
    draw_enemies(canvas, &pen);
  waylay_mark_hero(&pen, hero);
}
