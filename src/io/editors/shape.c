#include "io/editors/shape.h"

#include <math.h>

#define FAR_OFF 1e6 /* cells */
#define PRECISION 1048576.0
#define NUDGE 1e-4
#define STRIP_COST 16 /* keeps their memory in step with that of tiles */

typedef struct {
  int width;
  int height;
  gint64 *budget;
  GArray *strips;
} Cover;

/* A quarter turn leaves errors in the last digits, which must not tip a point over an edge. */
static double
snap(double value)
{
  return round(value * PRECISION) / PRECISION;
}

WaylayCell
waylay_cell_under(WaylayVector point)
{
  return (WaylayCell){(int)floor(snap(CLAMP(point.x, -FAR_OFF, FAR_OFF))),
                      (int)floor(snap(CLAMP(point.y, -FAR_OFF, FAR_OFF)))};
}

int
waylay_first_cell_from(double edge, int count)
{
  const double past = edge - 0.5 - 0.5 / PRECISION;

  if (past > 0)
    return past < count ? (int)past + 1 : count;
  return 0;
}

static double
length_of(WaylayVector vector)
{
  return hypot(vector.x, vector.y);
}

static double
cross(WaylayVector a, WaylayVector b)
{
  return a.x * b.y - a.y * b.x;
}

static WaylayVector
minus(WaylayVector a, WaylayVector b)
{
  return (WaylayVector){a.x - b.x, a.y - b.y};
}

static WaylayFrame
bound(const WaylayVector *points, guint n_points)
{
  WaylayVector low = points[0];
  WaylayVector high = points[0];

  for (guint i = 1; i < n_points; i++) {
    low = (WaylayVector){MIN(low.x, points[i].x), MIN(low.y, points[i].y)};
    high = (WaylayVector){MAX(high.x, points[i].x), MAX(high.y, points[i].y)};
  }
  return (WaylayFrame){low, {high.x - low.x, 0}, {0, high.y - low.y}};
}

WaylayVector
waylay_shape_centre(const WaylayShape *shape)
{
  const WaylayFrame frame =
      shape->points != NULL
          ? bound(&g_array_index(shape->points, WaylayVector, 0), shape->points->len)
          : shape->frame;

  return waylay_frame_point(&frame, 0.5, 0.5);
}

static void
add_strip(Cover *cover, int y, int left, int right)
{
  const WaylayStrip strip = {y, left, right};

  if (left >= right)
    return;
  g_array_append_val(cover->strips, strip);
  *cover->budget -= STRIP_COST + right - left;
}

static void
cover_point(Cover *cover, WaylayVector point)
{
  const WaylayCell cell = waylay_cell_under(point);

  if (cell.x >= 0 && cell.y >= 0 && cell.x < cover->width && cell.y < cover->height)
    add_strip(cover, cell.y, cell.x, cell.x + 1);
}

static int
compare_ints(gconstpointer a, gconstpointer b)
{
  return *(const int *)a - *(const int *)b;
}

/* By the even-odd rule. The top and left edges are inside, and the others outside. */
static void
fill_polygon(Cover *cover, const WaylayVector *points, guint n_points)
{
  const WaylayFrame box = bound(points, n_points);
  const int end = waylay_first_cell_from(box.corner.y + box.down.y, cover->height);
  g_autofree int *crossings = g_new(int, n_points);

  for (int y = waylay_first_cell_from(box.corner.y, cover->height); y < end && *cover->budget >= 0;
       y++) {
    const double centre = y + 0.5;
    gsize count = 0;

    for (guint i = 0; i < n_points; i++) {
      const WaylayVector a = points[i];
      const WaylayVector b = points[(i + 1) % n_points];

      if ((snap(a.y) <= centre) != (snap(b.y) <= centre))
        crossings[count++] =
            waylay_first_cell_from(a.x + (centre - a.y) / (b.y - a.y) * (b.x - a.x), cover->width);
    }
    qsort(crossings, count, sizeof *crossings, compare_ints);
    for (gsize i = 0; i + 1 < count; i += 2)
      add_strip(cover, y, crossings[i], crossings[i + 1]);
    *cover->budget -= n_points;
  }
}

static void
list_corners(const WaylayFrame *frame, WaylayVector corners[4])
{
  for (int i = 0; i < 4; i++)
    corners[i] = waylay_frame_point(frame, i == 1 || i == 2, i >= 2);
}

/* Makes the @side of a frame one cell long, about its middle. The nudge settles a tie for the cell
 * that lies under that middle. */
static void
widen(WaylayVector *corner, WaylayVector *side, WaylayVector other_side)
{
  const double length = length_of(other_side);
  const double sign = other_side.x - other_side.y >= 0 ? 1 : -1;
  const WaylayVector unit = {-sign * other_side.y / length, sign * other_side.x / length};

  corner->x += side->x / 2 - unit.x * (0.5 - NUDGE);
  corner->y += side->y / 2 - unit.y * (0.5 - NUDGE);
  *side = unit;
}

static gboolean
is_thin(WaylayVector side)
{
  return snap(length_of(side)) < 1;
}

static void
fill_box(Cover *cover, WaylayFrame frame)
{
  WaylayVector corners[4];

  if (is_thin(frame.across) && is_thin(frame.down)) {
    cover_point(cover, waylay_frame_point(&frame, 0.5, 0.5));
    return;
  }
  if (is_thin(frame.across))
    widen(&frame.corner, &frame.across, frame.down);
  else if (is_thin(frame.down))
    widen(&frame.corner, &frame.down, frame.across);
  list_corners(&frame, corners);
  fill_polygon(cover, corners, G_N_ELEMENTS(corners));
}

/* Whether an ellipse or capsule holds @point. */
static gboolean
holds(const WaylayShape *shape, WaylayVector point)
{
  const WaylayFrame *frame = &shape->frame;
  const WaylayVector offset = minus(point, waylay_frame_point(frame, 0.5, 0.5));
  const double area = cross(frame->across, frame->down);
  double across = fabs(2 * cross(offset, frame->down) / area); /* 1 at the edge */
  double down = fabs(2 * cross(frame->across, offset) / area);

  if (shape->kind == WAYLAY_SHAPE_CAPSULE) {
    const double aspect = length_of(frame->across) / length_of(frame->down);

    across = aspect > 1 ? fmax(1 - (1 - across) * aspect, 0) : across;
    down = aspect < 1 ? fmax(1 - (1 - down) / aspect, 0) : down;
  }
  return snap(across * across + down * down) <= 1;
}

static void
fill_rounded(Cover *cover, const WaylayShape *shape)
{
  WaylayVector corners[4];
  WaylayFrame box;
  int end;

  list_corners(&shape->frame, corners);
  box = bound(corners, G_N_ELEMENTS(corners));
  end = waylay_first_cell_from(box.corner.y + box.down.y + 1, cover->height);
  for (int y = waylay_first_cell_from(box.corner.y, cover->height); y < end && *cover->budget >= 0;
       y++) {
    int left = waylay_first_cell_from(box.corner.x, cover->width);
    int right = waylay_first_cell_from(box.corner.x + box.across.x + 1, cover->width);

    *cover->budget -= 1 + right - left;
    while (left < right && !holds(shape, (WaylayVector){left + 0.5, y + 0.5}))
      left++;
    while (left < right && !holds(shape, (WaylayVector){right - 0.5, y + 0.5}))
      right--;
    add_strip(cover, y, left, right);
  }
}

static void
stroke(Cover *cover, const WaylayVector *points, guint n_points, gboolean closed)
{
  for (guint i = 0; i + 1 < n_points + closed && *cover->budget >= 0; i++) {
    const WaylayVector from = points[i];

    fill_box(cover, (WaylayFrame){from, minus(points[(i + 1) % n_points], from), {0, 0}});
    if (i > 0 || closed)
      cover_point(cover, from); /* or a corner could be cut */
  }
}

static void
cover_polygon(Cover *cover, const WaylayVector *points, guint n_points)
{
  const WaylayFrame box = bound(points, n_points);
  double twice_area = 0;
  double perimeter = 0;

  if (snap(box.across.x) <= 1 || snap(box.down.y) <= 1) {
    fill_box(cover, box);
    return;
  }
  for (guint i = 0; i < n_points; i++) {
    twice_area += cross(minus(points[i], points[0]), minus(points[(i + 1) % n_points], points[0]));
    perimeter += length_of(minus(points[(i + 1) % n_points], points[i]));
  }
  fill_polygon(cover, points, n_points);
  /* A sliver, slanting or bent, would leave gaps. The ratio is its thickness. */
  if (fabs(twice_area) / perimeter < 0.5)
    stroke(cover, points, n_points, TRUE);
}

static int
compare_strips(gconstpointer a, gconstpointer b)
{
  const WaylayStrip *first = a;
  const WaylayStrip *second = b;

  return first->y != second->y ? first->y - second->y : first->left - second->left;
}

static void
merge_strips(GArray *strips)
{
  guint n_kept = 0;

  g_array_sort(strips, compare_strips);
  for (guint i = 0; i < strips->len; i++) {
    const WaylayStrip strip = g_array_index(strips, WaylayStrip, i);
    WaylayStrip *last = n_kept > 0 ? &g_array_index(strips, WaylayStrip, n_kept - 1) : NULL;

    if (last != NULL && last->y == strip.y && last->right >= strip.left)
      last->right = MAX(last->right, strip.right);
    else
      g_array_index(strips, WaylayStrip, n_kept++) = strip;
  }
  g_array_set_size(strips, n_kept);
}

GArray *
waylay_shape_cover(const WaylayShape *shape, int width, int height, gint64 *budget)
{
  Cover cover = {width, height, NULL, g_array_new(FALSE, FALSE, sizeof(WaylayStrip))};
  const WaylayFrame *frame = &shape->frame;
  const GArray *points = shape->points;

  cover.budget = budget;
  if (shape->kind == WAYLAY_SHAPE_POLYGON)
    cover_polygon(&cover, &g_array_index(points, WaylayVector, 0), points->len);
  else if (shape->kind == WAYLAY_SHAPE_POLYLINE)
    stroke(&cover, &g_array_index(points, WaylayVector, 0), points->len, FALSE);
  else if (shape->kind == WAYLAY_SHAPE_BOX ||
           snap(MIN(length_of(frame->across), length_of(frame->down))) <= 1)
    fill_box(&cover, *frame);
  else
    fill_rounded(&cover, shape);
  if (cover.strips->len == 0)
    cover_point(&cover, waylay_shape_centre(shape));
  merge_strips(cover.strips);
  return cover.strips;
}
