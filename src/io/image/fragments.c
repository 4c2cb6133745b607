/* Connected components by runs of pixels and union-find, with each run cut at the cells' edges. */
#include "io/image/fragments.h"

#define MAX_LABELS (6 << 20)

typedef struct {
  int start;
  int end;
  guint32 label;
} Run;

typedef struct {
  guint32 parent;
  WaylayFragment fragment;
} Label;

typedef struct {
  guint32 a;
  guint32 b;
} Link;

typedef struct {
  const WaylayPixels *picture;
  WaylayFragments *graph;
  int *edges;      /* the first pixel of each column of cells, and the width */
  Link *last_link; /* across each of those edges, so that a long border makes only one */
  GArray *labels;
  GArray *links;
  Run *above;
  Run *runs;
  int n_above;
  int n_runs;
} Scan;

static Label *
label_at(const Scan *scan, guint32 label)
{
  return &g_array_index(scan->labels, Label, label);
}

static guint32
find_root(const Scan *scan, guint32 label)
{
  while (label_at(scan, label)->parent != label)
    label = label_at(scan, label)->parent = label_at(scan, label_at(scan, label)->parent)->parent;
  return label;
}

/* The lower label stays the root, so roots can be numbered in one pass. */
static guint32
unite(const Scan *scan, guint32 a, guint32 b)
{
  a = find_root(scan, a);
  b = find_root(scan, b);
  return label_at(scan, MAX(a, b))->parent = MIN(a, b);
}

static void
add_link(Scan *scan, guint32 a, guint32 b)
{
  const Link link = {a, b};

  g_array_append_val(scan->links, link);
}

/* Labels @run by the runs above it from @first on, which are of another cell if @new_cells. */
static void
label_run(Scan *scan, Run *run, int first, gboolean new_cells, WaylayFragment fragment)
{
  for (int i = first; !new_cells && i < scan->n_above && scan->above[i].start < run->end; i++)
    run->label = i == first ? scan->above[i].label : unite(scan, run->label, scan->above[i].label);
  if (run->label == WAYLAY_NO_FRAGMENT) {
    const Label label = {run->label = scan->labels->len, fragment};

    g_array_append_val(scan->labels, label);
  }
  for (int i = first; new_cells && i < scan->n_above && scan->above[i].start < run->end; i++)
    add_link(scan, scan->above[i].label, run->label);
  label_at(scan, run->label)->fragment.area += (guint32)(run->end - run->start);
}

static void
link_across(Scan *scan, int column)
{
  const Run *run = &scan->runs[scan->n_runs - 1];
  Link *last = &scan->last_link[column];

  if (scan->n_runs < 2 || run[-1].end != run->start ||
      (last->a == run[-1].label && last->b == run->label))
    return;
  *last = (Link){run[-1].label, run->label};
  add_link(scan, last->a, last->b);
}

static int
skip_pixels(const guint8 *sorts, int x, int end, gboolean blocked)
{
  return (int)waylay_sorts_skip(sorts, (gsize)x, (gsize)end, WAYLAY_PIXEL_BLOCKED, blocked);
}

static void
scan_row(Scan *scan, int y, int row, gboolean new_cells)
{
  const guint8 *sorts = waylay_pixels_sorts(scan->picture, y);
  Run *spare = scan->above;
  int first = 0;

  scan->above = scan->runs;
  scan->n_above = scan->n_runs;
  scan->runs = spare;
  scan->n_runs = 0;
  for (int column = 0; column < scan->graph->columns; column++) {
    const int end = scan->edges[column + 1];

    for (int x = scan->edges[column]; (x = skip_pixels(sorts, x, end, TRUE)) < end;) {
      const WaylayFragment fragment = {.cell = (guint32)(row * scan->graph->columns + column),
                                       .ground = waylay_sort_ground(sorts[x])};
      Run *run = &scan->runs[scan->n_runs++];

      *run = (Run){x, skip_pixels(sorts, x, end, FALSE), WAYLAY_NO_FRAGMENT};
      while (first < scan->n_above && scan->above[first].end <= x)
        first++;
      label_run(scan, run, first, new_cells, fragment);
      link_across(scan, column);
      x = run->end;
    }
  }
}

static guint32
label_under(const Scan *scan, int x)
{
  int low = 0;
  int high = scan->n_runs;

  while (low < high) {
    const int middle = (low + high) / 2;

    if (scan->runs[middle].end <= x)
      low = middle + 1;
    else
      high = middle;
  }
  return low < scan->n_runs && scan->runs[low].start <= x ? scan->runs[low].label
                                                          : WAYLAY_NO_FRAGMENT;
}

static gboolean
scan_picture(Scan *scan, const WaylayCell *anchors)
{
  const WaylayPixels *picture = scan->picture;
  WaylayFragments *graph = scan->graph;
  int row = -1;

  for (int x = picture->width - 1; x >= 0; x--)
    scan->edges[waylay_under_centre(x, picture->width, graph->columns)] = x;
  scan->edges[graph->columns] = picture->width;

  for (int y = 0; y < picture->height && scan->labels->len <= MAX_LABELS; y++) {
    const int before = row;

    row = waylay_under_centre(y, picture->height, graph->rows);
    scan_row(scan, y, row, row != before);
    for (int x = 0;
         y == waylay_under_centre(row, graph->rows, picture->height) && x < graph->columns; x++)
      graph->centres[row * graph->columns + x] =
          label_under(scan, waylay_under_centre(x, graph->columns, picture->width));
    for (guint i = 0; i < graph->n_anchors; i++)
      if (anchors[i].y == y)
        graph->anchors[i] = label_under(scan, anchors[i].x);
  }
  return scan->labels->len <= MAX_LABELS;
}

/* Makes a fragment of each root, and leaves the number of its fragment in each label's parent. */
static void
number_fragments(const Scan *scan)
{
  WaylayFragments *graph = scan->graph;

  graph->fragments = g_new0(WaylayFragment, scan->labels->len + 1);
  for (guint32 i = 0; i < scan->labels->len; i++) {
    Label *label = label_at(scan, i);

    if (label->parent == i) {
      label->parent = graph->n_fragments++;
      graph->fragments[label->parent] = label->fragment;
    } else {
      label->parent = label_at(scan, label->parent)->parent;
      graph->fragments[label->parent].area += label->fragment.area;
    }
  }
}

static void
renumber(const Scan *scan, guint32 *labels, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (labels[i] != WAYLAY_NO_FRAGMENT)
      labels[i] = label_at(scan, labels[i])->parent;
}

/* A counting sort: each fragment's links are filled in from their end back to their start. */
static void
index_links(const Scan *scan)
{
  WaylayFragments *graph = scan->graph;
  guint32 *ends = (guint32 *)scan->links->data;
  const gsize n_ends = 2 * (gsize)scan->links->len;

  renumber(scan, ends, n_ends);
  for (gsize i = 0; i < n_ends; i++)
    graph->fragments[ends[i]].first_link++;
  for (guint32 i = 0; i < graph->n_fragments; i++)
    graph->fragments[i + 1].first_link += graph->fragments[i].first_link;
  graph->links = g_new(guint32, n_ends + 1);
  for (gsize i = 0; i < n_ends; i++)
    graph->links[--graph->fragments[ends[i]].first_link] = ends[i ^ 1];
}

WaylayFragments *
waylay_fragments_new(const WaylayPixels *picture, int columns, int rows, const WaylayCell *anchors,
                     guint n_anchors)
{
  const gsize n_cells = (gsize)columns * (gsize)rows;
  g_autoptr(WaylayFragments) graph = g_new0(WaylayFragments, 1);
  g_autofree int *edges = g_new0(int, columns + 1);
  g_autofree Link *last_links = g_new0(Link, columns);
  g_autofree Run *runs = g_new0(Run, 2 * (gsize)picture->width);
  g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(Label));
  g_autoptr(GArray) links = g_array_new(FALSE, FALSE, sizeof(Link));
  Scan scan = {picture, graph, edges, last_links, labels, links, runs, runs + picture->width, 0, 0};

  graph->columns = columns;
  graph->rows = rows;
  graph->cell_area = (double)waylay_pixels_count(picture) / (double)n_cells;
  graph->centres = g_new0(guint32, n_cells);
  graph->anchors = g_new0(guint32, n_anchors);
  graph->n_anchors = n_anchors;
  if (!scan_picture(&scan, anchors))
    return NULL;
  number_fragments(&scan);
  renumber(&scan, graph->centres, n_cells);
  renumber(&scan, graph->anchors, n_anchors);
  index_links(&scan);
  return g_steal_pointer(&graph);
}

void
waylay_fragments_free(WaylayFragments *graph)
{
  g_free(graph->fragments);
  g_free(graph->links);
  g_free(graph->centres);
  g_free(graph->anchors);
  g_free(graph);
}
