#include "render/pieces.h"

#include "render/marks.h"
#include "render/text.h"

#include <math.h>

#define TINT_BANDS 3
#define TINT_ALPHA 0.04
#define STATE_TEXT_SIZE 10

static WaylayPoint
position_of(const WaylayCanvas *canvas, WaylayPiece piece)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayPoint now =
      waylay_viewport_centre(canvas->viewport, waylay_scene_get_piece(scene, piece));
  g_autoptr(GArray) last_step = NULL;
  WaylayPoint before;

  if (scene->glide <= 0 || scene->moment == NULL || scene->history == NULL ||
      piece == WAYLAY_PIECE_TARGET)
    return now;
  last_step = waylay_history_dup_trail(scene->history, piece, scene->moment->tick, 1);
  before = waylay_viewport_centre(canvas->viewport, g_array_index(last_step, WaylayCell, 0));
  return (WaylayPoint){now.x + (before.x - now.x) * scene->glide,
                       now.y + (before.y - now.y) * scene->glide};
}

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
  const WaylayScenario *scenario = scene->scenario;
  const WaylayViewport *viewport = canvas->viewport;
  cairo_t *cr = canvas->cr;

  if (scene->hide_enemies || waylay_scene_get_overlay(scene) != WAYLAY_OVERLAY_NONE)
    return;

  cairo_save(cr);
  cairo_rectangle(cr, viewport->origin.x, viewport->origin.y,
                  ceil(scenario->grid->width * viewport->cell_size),
                  ceil(scenario->grid->height * viewport->cell_size));
  cairo_clip(cr);
  waylay_set_colour(cr, canvas->palette->enemy, TINT_ALPHA);
  for (int band = 1; band <= TINT_BANDS; band++) {
    const double reach = scenario->radius * viewport->cell_size * band / TINT_BANDS;

    for (guint i = 0; i < scenario->n_enemies; i++)
      if (waylay_enemy_is_detailed(scenario, i, scene->selected_enemy))
        path_steps_around(cr, position_of(canvas, WAYLAY_PIECE_ENEMY(i)), reach,
                          scenario->diagonal);
    cairo_fill(cr);
  }
  cairo_restore(cr);
}

/* Leaves out a label that would cover part of @taken, to which it adds its own area. */
static void
draw_state(const WaylayCanvas *canvas, const WaylayPen *pen, PangoLayout *layout, guint enemy,
           WaylayPoint at, cairo_region_t *taken)
{
  const WaylayScene *scene = canvas->scene;
  g_autofree char *state =
      scene->scenario->n_enemies > 1
          ? g_strdup_printf("%u · %s", enemy + 1, waylay_scene_get_state(scene, enemy))
          : g_strdup(waylay_scene_get_state(scene, enemy));
  const WaylayPoint size = waylay_text_measure(layout, state);
  const double gap = 1.1 * pen->radius + 7;
  const double left =
      round(at.x + gap + size.x > canvas->viewport->width ? at.x - gap - size.x : at.x + gap);
  const double top =
      round(at.y - gap < size.y / 2 ? at.y + gap - size.y / 2 : at.y - gap - size.y / 2 + 4);
  const cairo_rectangle_int_t area = {(int)left - 3, (int)top, (int)size.x + 6, (int)size.y};

  if (cairo_region_contains_rectangle(taken, &area) != CAIRO_REGION_OVERLAP_OUT)
    return;
  cairo_region_union_rectangle(taken, &area);
  cairo_rectangle(canvas->cr, area.x, area.y, area.width, area.height);
  waylay_set_colour(canvas->cr, canvas->palette->paper, 0.8);
  cairo_fill(canvas->cr);
  waylay_set_colour(canvas->cr, canvas->palette->ink, 1);
  waylay_text_draw(canvas->cr, layout, state, (WaylayPoint){left, top}, (WaylayPoint){0, 0});
}

/* The selected enemy's comes first, so that it always shows. */
static void
draw_states(const WaylayCanvas *canvas, const WaylayPen *pen)
{
  const guint n_enemies = canvas->scene->scenario->n_enemies;
  g_autoptr(PangoLayout) layout = waylay_text_layout_new(canvas->cr, STATE_TEXT_SIZE);
  cairo_region_t *taken = cairo_region_create();

  for (guint i = 0; i < n_enemies; i++) {
    const guint enemy = (canvas->scene->selected_enemy + i) % n_enemies;
    const WaylayPoint at = position_of(canvas, WAYLAY_PIECE_ENEMY(enemy));

    if (waylay_viewport_shows(canvas->viewport, at, pen->radius))
      draw_state(canvas, pen, layout, enemy, at, taken);
  }
  cairo_region_destroy(taken);
}

static void
draw_enemies(const WaylayCanvas *canvas, const WaylayPen *pen)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayScenario *scenario = scene->scenario;

  if (scene->trace == NULL)
    draw_states(canvas, pen);
  for (guint i = 0; i < scenario->n_enemies; i++) {
    const WaylayKind *kind = waylay_kind_of(&scenario->enemies[i]);
    const WaylayEnemy *enemy = scene->moment != NULL ? &scene->moment->world.enemies[i] : NULL;
    const WaylayPoint at = position_of(canvas, WAYLAY_PIECE_ENEMY(i));

    if (!waylay_viewport_shows(canvas->viewport, at, pen->radius))
      continue;
    if (i == scene->selected_enemy && scenario->n_enemies > 1)
      waylay_mark_selection(pen, at);
    waylay_mark_enemy(pen, at);
    if (kind->has_heading)
      waylay_mark_heading(pen, at, enemy != NULL ? enemy->heading : scenario->enemies[i].heading);
  }
}

void
waylay_draw_pieces(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayPen pen = waylay_pen_for(canvas->cr, canvas->palette, canvas->viewport->cell_size);
  const WaylayPoint hero = position_of(canvas, WAYLAY_PIECE_HERO);

  if (scene->moment != NULL && scene->moment->outcome == WAYLAY_OUTCOME_CAUGHT)
    waylay_mark_capture(&pen, hero);
  waylay_mark_target(&pen, position_of(canvas, WAYLAY_PIECE_TARGET));
  if (!scene->hide_enemies)
    draw_enemies(canvas, &pen);
  waylay_mark_hero(&pen, hero);
}
