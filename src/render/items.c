#include "render/items.h"

#include <math.h>

#define MIN_DOOR_SIZE 11 /* so that its emblem can be made out */

static const struct {
  const char *names[2];
  WaylayColour colour;
} lock_colours[WAYLAY_MAX_LOCKS] = {
    {{"gold", "金"}, 0xE8B004},   {{"blue", "蓝"}, 0x3584E4},   {{"red", "红"}, 0xED4245},
    {{"green", "绿"}, 0x2EB872},  {{"purple", "紫"}, 0xB56AD9}, {{"orange", "橙"}, 0xFF8A30},
    {{"silver", "银"}, 0xB8BCC4}, {{"yellow", "黄"}, 0xF6E13D},
};

static int
find_named_colour(const char *name)
{
  g_autofree char *lower = g_ascii_strdown(name, -1);

  for (int i = 0; i < WAYLAY_MAX_LOCKS; i++)
    if (g_str_has_prefix(lower, lock_colours[i].names[0]) ||
        g_str_has_prefix(lower, lock_colours[i].names[1]))
      return i;
  return -1;
}

static void
style_locks(const WaylayLocks *locks, WaylayLockStyle *styles)
{
  int colours[WAYLAY_MAX_LOCKS];
  guint taken = 0;

  for (guint i = 0; i < locks->n_locks; i++) {
    colours[i] = find_named_colour(locks->names[i]);
    taken |= colours[i] >= 0 ? 1U << colours[i] : 0;
  }
  for (guint i = 0; i < locks->n_locks; i++) {
    if (colours[i] < 0) {
      colours[i] = __builtin_ctz(~taken);
      taken |= 1U << colours[i];
    }
    styles[i] = (WaylayLockStyle){lock_colours[colours[i]].colour, i};
  }
}

WaylayLockStyle
waylay_lock_style(const WaylayLocks *locks, const char *name)
{
  WaylayLockStyle styles[WAYLAY_MAX_LOCKS] = {{lock_colours[0].colour, 0}};

  style_locks(locks, styles);
  return styles[MAX(waylay_locks_find(locks, name), 0)];
}

static void
path_emblem(cairo_t *cr, WaylayPoint at, double radius, guint emblem)
{
  static const WaylayStar shapes[WAYLAY_MAX_LOCKS] = {
      {10, 0.85, 0.85, 0}, /* a disc */
      {3, 1.15, 0.575, 0}, /* a triangle */
      {4, 1.1, 0.78, 45},  /* a square */
      {5, 1.2, 0.5, 0},    /* a star */
      {4, 1.1, 0.78, 0},   /* a diamond */
      {3, 1.15, 0.575, 60}, {4, 1.3, 0.45, 45}, {4, 1.3, 0.45, 0},
  };

  waylay_path_star(cr, at, radius, shapes[emblem]);
}

void
waylay_mark_key(const WaylayPen *pen, WaylayPoint at, WaylayLockStyle style)
{
  const double unit = pen->radius;

  cairo_rectangle(pen->cr, at.x - 0.2 * unit, at.y - 0.16 * unit, 1.45 * unit, 0.32 * unit);
  cairo_rectangle(pen->cr, at.x + 0.8 * unit, at.y, 0.3 * unit, 0.65 * unit);
  path_emblem(pen->cr, (WaylayPoint){at.x - 0.5 * unit, at.y}, 0.72 * unit, style.emblem);
  waylay_fill_outlined(pen, style.colour);
}

void
waylay_mark_door(const WaylayPen *pen, WaylayPoint at, double size, WaylayLockStyle style,
                 gboolean is_open)
{
  const double edge = MAX(size / 10, 1);

  cairo_rectangle(pen->cr, at.x - (size - edge) / 2, at.y - (size - edge) / 2, size - edge,
                  size - edge);
  waylay_set_colour(pen->cr, style.colour, is_open ? 0.25 : 1);
  cairo_fill_preserve(pen->cr);
  waylay_set_colour(pen->cr, style.colour, 1);
  cairo_set_line_width(pen->cr, edge);
  cairo_stroke(pen->cr);
  path_emblem(pen->cr, at, 0.27 * size, style.emblem);
  waylay_set_colour(pen->cr, is_open ? style.colour : 0x1E1E1E, 1);
  cairo_fill(pen->cr);
}

void
waylay_mark_loot(const WaylayPen *pen, WaylayPoint at)
{
  static const WaylayPoint gem[] = {
      {-0.5, -0.7}, {0.5, -0.7}, {0.95, -0.2}, {0, 0.9}, {-0.95, -0.2}};

  for (guint i = 0; i < G_N_ELEMENTS(gem); i++)
    cairo_line_to(pen->cr, at.x + gem[i].x * pen->radius, at.y + gem[i].y * pen->radius);
  cairo_close_path(pen->cr);
  waylay_fill_outlined(pen, pen->palette->loot);
  cairo_rectangle(pen->cr, at.x - 0.8 * pen->radius, at.y - 0.28 * pen->radius, 1.6 * pen->radius,
                  0.16 * pen->radius);
  waylay_set_colour(pen->cr, 0xFFFFFF, 0.9);
  cairo_fill(pen->cr);
}

void
waylay_draw_items(const WaylayCanvas *canvas)
{
  const WaylayScene *scene = canvas->scene;
  const WaylayLevel *level = scene->level;
  const WaylayPen pen = waylay_pen_for(canvas->cr, canvas->palette, canvas->viewport->cell_size);
  const WaylayHeld held = scene->moment != NULL ? scene->moment->world.held : 0;
  WaylayLockStyle styles[WAYLAY_MAX_LOCKS] = {0};
  WaylayLocks locks;

  waylay_level_list_locks(level, &locks, NULL, NULL);
  style_locks(&locks, styles);
  /* Backward, so that a key lies on top of a door. */
  for (const WaylayEntity *item = level->entities + level->n_entities; item-- > level->keys;) {
    const WaylayPoint at = waylay_viewport_centre(canvas->viewport, item->cell);
    const int lock = item->lock != NULL ? MAX(waylay_locks_find(&locks, item->lock), 0) : 0;

    if (!waylay_viewport_shows(canvas->viewport, at, canvas->viewport->cell_size + pen.radius) ||
        !waylay_scene_shows(scene, item))
      continue;
    if (waylay_id_type(item->id) == WAYLAY_ENTITY_KEY)
      waylay_mark_key(&pen, at, styles[lock]);
    else if (waylay_id_type(item->id) == WAYLAY_ENTITY_DOOR)
      waylay_mark_door(&pen, at, MAX(canvas->viewport->cell_size, MIN_DOOR_SIZE), styles[lock],
                       (held & WAYLAY_HELD_LOCK(lock)) != 0);
    else
      waylay_mark_loot(&pen, at);
  }
}
