#include "render/labels.h"

#include "render/marks.h"
#include "render/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define TEXT_SIZE 10
#define PADDING 3

static cairo_rectangle_int_t
place_label(const WaylayCanvas *canvas, PangoLayout *layout, const char *text, WaylayPoint at)
{
  const WaylayPoint size = waylay_text_measure(layout, text);
  const double gap = 1.1 * waylay_piece_radius(canvas->viewport->cell_size) + 7;
  const double left =
      round(at.x + gap + size.x > canvas->viewport->width ? at.x - gap - size.x : at.x + gap);
  const double top =
      round(at.y - gap < size.y / 2 ? at.y + gap - size.y / 2 : at.y - gap - size.y / 2 + 4);

  return (cairo_rectangle_int_t){(int)left - PADDING, (int)top, (int)size.x + 2 * PADDING,
                                 (int)size.y};
}

static void
paint_label(const WaylayCanvas *canvas, PangoLayout *layout, const char *text,
            cairo_rectangle_int_t area)
{
  cairo_rectangle(canvas->cr, area.x, area.y, area.width, area.height);
  waylay_set_colour(canvas->cr, canvas->palette->paper, 0.85);
  cairo_fill(canvas->cr);
  waylay_set_colour(canvas->cr, canvas->palette->ink, 1);
  waylay_text_draw(canvas->cr, layout, text, (WaylayPoint){area.x + PADDING, area.y},
                   (WaylayPoint){0, 0});
}

/* Its number among others, and its state if that can change or is all there is to say. */
static char *
word_enemy_label(const WaylayScene *scene, guint enemy)
{
  const WaylayEntity *entity = &scene->level->enemies[enemy];
  const guint number = waylay_id_number(entity->id);

  if (scene->level->n_enemies == 1)
    return g_strdup(waylay_scene_get_state(scene, enemy));
  if (waylay_level_is_scripted(scene->level, entity))
    return g_strdup_printf("%u", number);
  return g_strdup_printf("%u · %s", number, waylay_scene_get_state(scene, enemy));
}

/* The words for how the run fails, and their @area; or NULL if it does not. */
static char *
place_failure_label(const WaylayCanvas *canvas, PangoLayout *layout, cairo_rectangle_int_t *area)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayForecast *failure = waylay_scene_get_failure(scene);
  const WaylayMoment *end = failure != NULL ? &failure->end : scene->moment;
  g_autofree char *name = NULL;
  char *text;

  if (end == NULL || (failure == NULL && end->outcome != WAYLAY_OUTCOME_SEEN) ||
      !waylay_outcome_has_culprit(end->outcome) || end->by >= scene->level->n_enemies)
    return NULL;
  name = waylay_level_name_by_kind(scene->level, scene->level->enemies[end->by].id);
  text = g_strdup_printf(end->outcome == WAYLAY_OUTCOME_SEEN ? _("seen by %s") : _("caught by %s"),
                         name);
  *area =
      place_label(canvas, layout, text, waylay_viewport_centre(canvas->viewport, end->world.hero));
  return text;
}

void
waylay_draw_failure_label(const WaylayCanvas *canvas)
{
  g_autoptr(PangoLayout) layout = waylay_text_layout_new(canvas->cr, TEXT_SIZE);
  cairo_rectangle_int_t area;
  g_autofree char *text = place_failure_label(canvas, layout, &area);

  if (text != NULL)
    paint_label(canvas, layout, text, area);
}

/* A label that would cover an earlier one is left out, so the selected enemy's comes first. */
void
waylay_draw_enemy_labels(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayLevel *level = scene->level;
  const guint first = (guint)MAX(waylay_level_enemy_index(level, scene->selected_enemy), 0);
  g_autoptr(PangoLayout) layout = waylay_text_layout_new(canvas->cr, TEXT_SIZE);
  cairo_rectangle_int_t area = {0};
  cairo_region_t *taken;

  g_free(place_failure_label(canvas, layout, &area));
  taken = cairo_region_create_rectangle(&area);
  for (guint i = 0; i < level->n_enemies; i++) {
    const guint enemy = (first + i) % level->n_enemies;
    const WaylayPoint at = waylay_canvas_locate(canvas, level->enemies[enemy].id);
    g_autofree char *text = NULL;

    if (!waylay_viewport_shows(canvas->viewport, at,
                               waylay_piece_radius(canvas->viewport->cell_size)))
      continue;
    text = word_enemy_label(scene, enemy);
    area = place_label(canvas, layout, text, at);
    if (cairo_region_contains_rectangle(taken, &area) == CAIRO_REGION_OVERLAP_OUT) {
      cairo_region_union_rectangle(taken, &area);
      paint_label(canvas, layout, text, area);
    }
  }
  cairo_region_destroy(taken);
}
