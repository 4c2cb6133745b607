#include "render/draw.h"

#include "render/annotations.h"
#include "render/items.h"
#include "render/labels.h"
#include "render/pieces.h"
#include "render/routes.h"
#include "render/terrain.h"

#include <math.h>

void
waylay_scene_draw_edge(const WaylayCanvas *canvas)
{
  const WaylayViewport *viewport = canvas->viewport;
  const WaylayGrid *grid = canvas->scene->level->grid;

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
  if (scene->search.trace != NULL)
    waylay_draw_search_lines(canvas);
  else
    waylay_draw_routes(canvas);
  if (!scene->hide_pieces) {
    const gboolean labelled =
        !scene->hide_enemies && !scene->hide_labels && scene->search.trace == NULL;

    /* No name may hide a piece, but nothing may hide how the run ends. */
    if (labelled)
      waylay_draw_enemy_labels(canvas);
    waylay_draw_items(canvas);
    waylay_draw_pieces(canvas);
    if (labelled)
      waylay_draw_failure_label(canvas);
  }
  if (scene->search.trace != NULL)
    waylay_draw_annotations(canvas);
  cairo_restore(canvas->cr);
}
