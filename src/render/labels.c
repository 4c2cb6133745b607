#include "render/labels.h"

#include "render/marks.h"
#include "render/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define TEXT_SIZE 10

typedef struct {
  PangoLayout *layout;
  cairo_region_t *taken;
} Labels;

/* Leaves out a label that would cover an earlier one. */
static void
draw_label(const WaylayCanvas *canvas, Labels *labels, const char *text, WaylayPoint at)
{
  const WaylayPoint size = waylay_text_measure(labels->layout, text);
  const double gap = 1.1 * waylay_piece_radius(canvas->viewport->cell_size) + 7;
  const double left =
      round(at.x + gap + size.x > canvas->viewport->width ? at.x - gap - size.x : at.x + gap);
  const double top =
      round(at.y - gap < size.y / 2 ? at.y + gap - size.y / 2 : at.y - gap - size.y / 2 + 4);
  const cairo_rectangle_int_t area = {(int)left - 3, (int)top, (int)size.x + 6, (int)size.y};

  if (cairo_region_contains_rectangle(labels->taken, &area) != CAIRO_REGION_OVERLAP_OUT)
    return;
  cairo_region_union_rectangle(labels->taken, &area);
  cairo_rectangle(canvas->cr, area.x, area.y, area.width, area.height);
  waylay_set_colour(canvas->cr, canvas->palette->paper, 0.8);
  cairo_fill(canvas->cr);
  waylay_set_colour(canvas->cr, canvas->palette->ink, 1);
  waylay_text_draw(canvas->cr, labels->layout, text, (WaylayPoint){left, top}, (WaylayPoint){0, 0});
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

static void
draw_failure_label(const WaylayCanvas *canvas, Labels *labels, const WaylayMoment *end)
{
  const WaylayLevel *level = canvas->scene->level;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;

  if (!waylay_outcome_has_culprit(end->outcome) || end->by >= level->n_enemies)
    return;
  name = waylay_level_name(level, level->enemies[end->by].id);
  text = g_strdup_printf(end->outcome == WAYLAY_OUTCOME_SEEN ? _("seen by %s") : _("caught by %s"),
                         name);
  draw_label(canvas, labels, text, waylay_viewport_centre(canvas->viewport, end->world.hero));
}

/* How the run ends comes first and then the selected enemy, so that those always show. */
void
waylay_draw_labels(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayLevel *level = scene->level;
  const WaylayForecast *failure = waylay_scene_get_failure(scene);
  const guint first = (guint)MAX(waylay_level_enemy_index(level, scene->selected_enemy), 0);
  g_autoptr(PangoLayout) layout = waylay_text_layout_new(canvas->cr, TEXT_SIZE);
  Labels labels = {layout, cairo_region_create()};

  if (failure != NULL)
    draw_failure_label(canvas, &labels, &failure->end);
  else if (scene->moment != NULL && scene->moment->outcome == WAYLAY_OUTCOME_SEEN)
    draw_failure_label(canvas, &labels, scene->moment);
  for (guint i = 0; i < level->n_enemies; i++) {
    const guint enemy = (first + i) % level->n_enemies;
    const WaylayPoint at = waylay_canvas_locate(canvas, level->enemies[enemy].id);

    if (waylay_viewport_shows(canvas->viewport, at,
                              waylay_piece_radius(canvas->viewport->cell_size))) {
      g_autofree char *text = word_enemy_label(scene, enemy);

      draw_label(canvas, &labels, text, at);
    }
  }
  cairo_region_destroy(labels.taken);
}
