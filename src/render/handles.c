#include "render/handles.h"

#include "render/marks.h"
#include "render/text.h"

#include <math.h>

#define GRIP_RADIUS 5.0
#define GRAB_RADIUS 9.0
#define GRIP_GAP 22.0 /* between the piece, the facing grip and the rim of the cone */
#define STOP_RADIUS 8.0
#define STOP_TYPE_SIZE 10
#define MAX_GRIPS 4
#define MAX_DOTTED_RANGE 64 /* the cells are listed for every frame */

typedef struct {
  WaylayHandle handle;
  WaylayPoint at;
} Grip;

static double
angle_of(WaylayDirection direction)
{
  const WaylayCell step = waylay_cell_step((WaylayCell){0, 0}, direction);

  return atan2(step.y, step.x);
}

static double
half_view(const WaylayEye *eye)
{
  return eye->view * G_PI / 360;
}

static WaylayPoint
polar(WaylayPoint centre, double angle, double length)
{
  return (WaylayPoint){centre.x + length * cos(angle), centre.y + length * sin(angle)};
}

/* How far one can go from @position, at @speed, and stay well within 0 to @length. */
static double
room_along(double position, double speed, int length)
{
  if (fabs(speed) < 1e-6)
    return G_MAXDOUBLE;
  return ((speed > 0 ? length - GRAB_RADIUS : GRAB_RADIUS) - position) / speed;
}

/* A grip lies on the rim, unless that would crowd the facing grip or be out of view. */
static WaylayPoint
on_rim(const WaylayViewport *viewport, const WaylayEye *eye, double angle, double least)
{
  const WaylayPoint centre = waylay_viewport_centre(viewport, eye->cell);
  const double room = MIN(room_along(centre.x, cos(angle), viewport->width),
                          room_along(centre.y, sin(angle), viewport->height));

  return polar(centre, angle, MAX(MIN(eye->range * viewport->cell_size, room), least));
}

static guint
list_grips(const WaylayHandles *handles, const WaylayViewport *viewport, Grip *grips)
{
  const WaylayEye *eye = &handles->eye;
  const double angle = angle_of(eye->facing);
  const double near = waylay_piece_radius(viewport->cell_size) + GRIP_GAP;
  const double least = near + GRIP_GAP;
  /* The sides of a narrow cone are too close to the sight grip to be told from it. */
  const double spread =
      MAX(half_view(eye), 2 * GRAB_RADIUS / MAX(eye->range * viewport->cell_size, least));

  if (handles->walker == NULL)
    return 0;
  grips[0] =
      (Grip){WAYLAY_HANDLE_FACING, polar(waylay_viewport_centre(viewport, eye->cell), angle, near)};
  if (!handles->has_cone)
    return 1;
  grips[1] = (Grip){WAYLAY_HANDLE_SIGHT, on_rim(viewport, eye, angle, least)};
  grips[2] = (Grip){WAYLAY_HANDLE_VIEW, on_rim(viewport, eye, angle - spread, least)};
  grips[3] = (Grip){WAYLAY_HANDLE_VIEW, on_rim(viewport, eye, angle + spread, least)};
  return MAX_GRIPS;
}

WaylayHandle
waylay_handles_find(const WaylayHandles *handles, const WaylayViewport *viewport, WaylayPoint point)
{
  Grip grips[MAX_GRIPS];
  const guint n_grips = list_grips(handles, viewport, grips);

  for (guint i = 0; i < n_grips; i++)
    if (hypot(grips[i].at.x - point.x, grips[i].at.y - point.y) <= GRAB_RADIUS)
      return grips[i].handle;
  return WAYLAY_HANDLE_NONE;
}

/* The stop that stands for all those on the cell of stop @position. */
static guint
front_stop(const WaylayHandles *handles, guint position)
{
  const WaylayStop *stops = handles->walker->route->stops;
  guint first = 0;

  if (handles->stop >= 0 && waylay_cell_equal(stops[handles->stop].cell, stops[position].cell))
    return (guint)handles->stop;
  while (!waylay_cell_equal(stops[first].cell, stops[position].cell))
    first++;
  return first;
}

static guint
count_stops(const WaylayHandles *handles)
{
  return handles->walker != NULL && handles->walker->route != NULL ? handles->walker->route->n_stops
                                                                   : 0;
}

/* The number of a stop on the enemy's own cell stands behind it, so that the enemy shows. */
static WaylayPoint
locate_stop(const WaylayHandles *handles, const WaylayViewport *viewport, WaylayCell cell)
{
  const WaylayPoint at = waylay_viewport_centre(viewport, cell);
  const WaylayDirection facing = waylay_cell_equal(cell, handles->eye.cell)
                                     ? handles->eye.facing
                                     : waylay_heading_direction(handles->walker->heading);

  if (!waylay_cell_equal(cell, handles->walker->cell))
    return at;
  return polar(at, angle_of(facing) + G_PI, waylay_piece_radius(viewport->cell_size) + STOP_RADIUS);
}

int
waylay_handles_find_stop(const WaylayHandles *handles, const WaylayViewport *viewport,
                         WaylayPoint point)
{
  const WaylayCell pointed = waylay_viewport_cell_at(viewport, point);
  int found = -1;

  for (guint i = 0; i < count_stops(handles); i++) {
    const WaylayCell cell = handles->walker->route->stops[i].cell;
    const WaylayPoint at = locate_stop(handles, viewport, cell);

    if (waylay_cell_equal(cell, pointed))
      return (int)front_stop(handles, i);
    if (hypot(at.x - point.x, at.y - point.y) <= STOP_RADIUS)
      found = (int)front_stop(handles, i);
  }
  return found;
}

/* The scene shades what a guard sees at the tick on show. At a stop it will see other cells, and
 * those are dotted. */
static void
draw_seen(const WaylayCanvas *canvas, const WaylayHandles *handles)
{
  const WaylayOverlays *overlays = waylay_scene_get_overlays(canvas->scene);
  const int number = waylay_level_enemy_index(canvas->scene->level, handles->walker->id);
  const double size = canvas->viewport->cell_size / 4;
  g_autoptr(GArray) seen = g_array_new(FALSE, FALSE, sizeof(WaylayIndex));
  WaylayEnemy now;

  if (overlays == NULL || number < 0 || size < 1 || handles->eye.range > MAX_DOTTED_RANGE ||
      !waylay_grid_contains(overlays->rules->level->grid, handles->eye.cell))
    return;
  now = waylay_scene_get_enemy(canvas->scene, (guint)number);
  if (waylay_cell_equal(now.cell, handles->eye.cell) &&
      (now.facing == handles->eye.facing || handles->eye.view == WAYLAY_MAX_VIEW))
    return;
  waylay_sight_list(overlays->rules->sight, &handles->eye, seen);
  for (guint i = 0; i < seen->len; i++) {
    const WaylayPoint at = waylay_viewport_centre(
        canvas->viewport,
        waylay_grid_cell(overlays->rules->level->grid, g_array_index(seen, WaylayIndex, i)));

    cairo_rectangle(canvas->cr, round(at.x - size / 2), round(at.y - size / 2), round(size),
                    round(size));
  }
  waylay_set_colour(canvas->cr, waylay_colour_mix(canvas->palette->cone, canvas->palette->ink, 96),
                    1);
  cairo_fill(canvas->cr);
}

/* Its reach on open floor. */
static void
draw_outline(const WaylayCanvas *canvas, const WaylayEye *eye)
{
  const WaylayViewport *viewport = canvas->viewport;
  const WaylayPoint centre = waylay_viewport_centre(viewport, eye->cell);
  const double angle = angle_of(eye->facing);
  const double farthest =
      hypot(fabs(centre.x) + viewport->width, fabs(centre.y) + viewport->height);
  cairo_t *cr = canvas->cr;

  if (eye->view < WAYLAY_MAX_VIEW)
    cairo_move_to(cr, centre.x, centre.y);
  cairo_arc(cr, centre.x, centre.y, MIN(eye->range * viewport->cell_size, farthest),
            angle - half_view(eye), angle + half_view(eye));
  cairo_close_path(cr);
  cairo_set_line_width(cr, 3);
  waylay_set_colour(cr, canvas->palette->paper, 0.6);
  cairo_stroke_preserve(cr);
  cairo_set_line_width(cr, 1);
  waylay_set_colour(cr, canvas->palette->ink, 0.8);
  cairo_stroke(cr);
}

static void
draw_grip(const WaylayPen *pen, Grip grip, WaylayDirection facing)
{
  const WaylayCell step = waylay_cell_step((WaylayCell){0, 0}, facing);

  if (grip.handle == WAYLAY_HANDLE_FACING)
    waylay_path_arrowhead(pen->cr, grip.at, (WaylayPoint){step.x, step.y}, 1.4 * GRIP_RADIUS);
  else if (grip.handle == WAYLAY_HANDLE_SIGHT)
    cairo_rectangle(pen->cr, grip.at.x - GRIP_RADIUS, grip.at.y - GRIP_RADIUS, 2 * GRIP_RADIUS,
                    2 * GRIP_RADIUS);
  else
    cairo_arc(pen->cr, grip.at.x, grip.at.y, GRIP_RADIUS, 0, 2 * G_PI);
  waylay_fill_outlined(pen, pen->palette->paper);
}

static void
draw_stop(const WaylayPen *pen, PangoLayout *layout, WaylayPoint at, guint position,
          gboolean is_selected)
{
  g_autofree char *number = g_strdup_printf("%u", position + 1);

  cairo_new_path(pen->cr);
  cairo_arc(pen->cr, at.x, at.y, STOP_RADIUS, 0, 2 * G_PI);
  waylay_fill_outlined(pen, is_selected ? pen->palette->ink : pen->palette->paper);
  waylay_set_colour(pen->cr, is_selected ? pen->palette->paper : pen->palette->ink, 1);
  waylay_text_draw(pen->cr, layout, number, at, (WaylayPoint){0.5, 0.5});
  cairo_new_path(pen->cr);
}

static void
draw_stops(const WaylayCanvas *canvas, const WaylayPen *pen, const WaylayHandles *handles)
{
  g_autoptr(PangoLayout) layout = waylay_text_layout_new(canvas->cr, STOP_TYPE_SIZE);

  for (guint i = 0; i < count_stops(handles); i++) {
    const WaylayStop *stop = &handles->walker->route->stops[i];

    if (stop->facing != WAYLAY_NO_FACING) {
      const WaylayCell step = waylay_cell_step((WaylayCell){0, 0}, stop->facing);

      waylay_path_arrowhead(pen->cr,
                            polar(waylay_viewport_centre(canvas->viewport, stop->cell),
                                  angle_of(stop->facing), MAX(pen->radius, STOP_RADIUS) + 6),
                            (WaylayPoint){step.x, step.y}, 4);
      waylay_set_colour(pen->cr, pen->palette->ink, 1);
      cairo_fill(pen->cr);
    }
    if (front_stop(handles, i) == i)
      draw_stop(pen, layout, locate_stop(handles, canvas->viewport, stop->cell), i,
                (int)i == handles->stop);
  }
}

void
waylay_draw_warning(const WaylayCanvas *canvas, WaylayCell cell)
{
  const WaylayPen pen = waylay_pen_for(canvas->cr, canvas->palette, canvas->viewport->cell_size);
  const WaylayPoint centre = waylay_viewport_centre(canvas->viewport, cell);
  const WaylayPoint at = {centre.x + 1.3 * STOP_RADIUS, centre.y - 1.3 * STOP_RADIUS};

  cairo_new_path(pen.cr);
  waylay_path_arrowhead(pen.cr, at, (WaylayPoint){0, -1}, 1.1 * STOP_RADIUS);
  waylay_fill_outlined(&pen, pen.palette->alarm);
  cairo_rectangle(pen.cr, at.x - 1, at.y - 4, 2, 5);
  cairo_rectangle(pen.cr, at.x - 1, at.y + 2, 2, 2);
  waylay_set_colour(pen.cr, 0xFFFFFF, 1);
  cairo_fill(pen.cr);
}

void
waylay_draw_handles(const WaylayCanvas *canvas, const WaylayHandles *handles)
{
  const WaylayPen pen = waylay_pen_for(canvas->cr, canvas->palette, canvas->viewport->cell_size);
  Grip grips[MAX_GRIPS];
  const guint n_grips = list_grips(handles, canvas->viewport, grips);

  if (handles->walker == NULL)
    return;
  cairo_new_path(canvas->cr);
  if (handles->has_cone) {
    draw_seen(canvas, handles);
    draw_outline(canvas, &handles->eye);
  }
  draw_stops(canvas, &pen, handles);
  for (guint i = 0; i < n_grips; i++)
    draw_grip(&pen, grips[i], handles->eye.facing);
}
