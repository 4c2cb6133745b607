/* The open list as a table. Pointing at a row points at its cell on the map, and the reverse. */
#include "app/panels/panels.h"
#include "search/open-list.h"
#include "search/route.h"

#include <glib/gi18n.h>

/* The table is filled afresh for every frame of play, so it holds only the head of a long list. */
#define MAX_ROWS 100

enum {
  COLUMN_CELL,
  COLUMN_G,
  COLUMN_H,
  COLUMN_F,
  COLUMN_WEIGHT
};

typedef struct {
  WaylayOpenCell entry;
  gboolean is_fresh; /* the present step has just opened or improved it */
} Row;

struct _WaylayOpenListPanel {
  WaylayPanel parent_instance;
  GtkLabel *heading;
  GtkTreeView *table;
  GtkListStore *rows;
  Row shown[MAX_ROWS + 1]; /* the last is for a cell further down that is pointed at */
  guint n_shown;
  gboolean is_filling;
  gboolean has_pointer;
};

G_DEFINE_FINAL_TYPE(WaylayOpenListPanel, waylay_open_list_panel, WAYLAY_TYPE_PANEL)

static WaylaySpot
get_spot(WaylayOpenListPanel *self, GtkTreePath *path)
{
  WaylaySearchSession *search = waylay_session_get_search(waylay_panel_get_session(self));

  return (WaylaySpot){waylay_search_session_get_focus(search),
                      self->shown[gtk_tree_path_get_indices(path)[0]].entry.cell};
}

static void
point_at(WaylayOpenListPanel *self, GtkTreePath *path)
{
  const WaylaySpot spot = path != NULL ? get_spot(self, path) : (WaylaySpot){0};

  waylay_session_point_at(waylay_panel_get_session(self), path != NULL ? &spot : NULL);
}

static void
on_row_activated(WaylayOpenListPanel *self, GtkTreePath *path)
{
  const WaylaySpot spot = get_spot(self, path);

  waylay_search_session_activate(waylay_session_get_search(waylay_panel_get_session(self)),
                                 spot.pane, spot.cell);
}

static void
on_cursor_changed(WaylayOpenListPanel *self)
{
  g_autoptr(GtkTreePath) path = NULL;

  if (self->is_filling || !gtk_widget_is_focus(GTK_WIDGET(self->table)))
    return;
  gtk_tree_view_get_cursor(self->table, &path, NULL);
  if (path != NULL)
    point_at(self, path);
}

static gboolean
on_motion(WaylayOpenListPanel *self, const GdkEvent *event)
{
  g_autoptr(GtkTreePath) path = NULL;
  double x;
  double y;

  if (gdk_event_get_window(event) == gtk_tree_view_get_bin_window(self->table) &&
      gdk_event_get_coords(event, &x, &y))
    gtk_tree_view_get_path_at_pos(self->table, (int)x, (int)y, &path, NULL, NULL, NULL);
  self->has_pointer = TRUE;
  point_at(self, path);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_leave(WaylayOpenListPanel *self)
{
  self->has_pointer = FALSE;
  point_at(self, NULL);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
is_fresh(const WaylaySearchView *view, WaylayCell cell)
{
  const WaylayExpansion *expansion = &view->expansion;

  for (guint i = 0; i < expansion->n_neighbours - view->n_pending; i++)
    if (waylay_cell_equal(expansion->neighbours[i].cell, cell))
      return waylay_neighbour_is_changed(&expansion->neighbours[i]);
  return FALSE;
}

static gboolean
rows_look_alike(const Row *a, const Row *b)
{
  return waylay_cell_equal(a->entry.cell, b->entry.cell) && a->entry.g == b->entry.g &&
         a->entry.h == b->entry.h && a->entry.f == b->entry.f && a->is_fresh == b->is_fresh;
}

static void
write_row(WaylayOpenListPanel *self, guint position, const Row *row)
{
  g_autofree char *cell = g_strdup_printf("(%d, %d)", row->entry.cell.x, row->entry.cell.y);
  g_autofree char *g = waylay_format_cost(row->entry.g, 2);
  g_autofree char *h = waylay_format_cost(row->entry.h, 2);
  g_autofree char *f = waylay_format_cost(row->entry.f, 2);
  GtkTreeIter iter;

  if (!gtk_tree_model_iter_nth_child(GTK_TREE_MODEL(self->rows), &iter, NULL, (int)position))
    gtk_list_store_append(self->rows, &iter);
  gtk_list_store_set(self->rows, &iter, COLUMN_CELL, cell, COLUMN_G, g, COLUMN_H, h, COLUMN_F, f,
                     COLUMN_WEIGHT, row->is_fresh ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL, -1);
  self->shown[position] = *row;
}

/* Returns the position of the row for @pointed, or -1. */
static int
fill(WaylayOpenListPanel *self, const WaylaySearchView *view, const GArray *open,
     const WaylaySpot *pointed)
{
  int found = -1;
  guint n_rows = 0;
  GtkTreeIter iter;

  for (guint i = 0; i < open->len && (n_rows < MAX_ROWS || found < 0); i++) {
    Row row = {.entry = g_array_index(open, WaylayOpenCell, i)};

    if (found < 0 && pointed != NULL && waylay_cell_equal(row.entry.cell, pointed->cell))
      found = (int)n_rows;
    else if (n_rows >= MAX_ROWS)
      continue;
    row.is_fresh = is_fresh(view, row.entry.cell);
    if (n_rows >= self->n_shown || !rows_look_alike(&row, &self->shown[n_rows]))
      write_row(self, n_rows, &row);
    n_rows++;
  }
  while (gtk_tree_model_iter_nth_child(GTK_TREE_MODEL(self->rows), &iter, NULL, (int)n_rows))
    gtk_list_store_remove(self->rows, &iter);
  self->n_shown = n_rows;
  return found;
}

/* Unless the user is moving about in the table, it shows that row, or else its head. */
static void
highlight(WaylayOpenListPanel *self, int position)
{
  GtkTreeSelection *selection = gtk_tree_view_get_selection(self->table);
  g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices(MAX(position, 0), -1);

  if (position >= 0)
    gtk_tree_selection_select_path(selection, path);
  else
    gtk_tree_selection_unselect_all(selection);
  if (self->n_shown > 0 && !self->has_pointer)
    gtk_tree_view_scroll_to_cell(self->table, path, NULL, FALSE, 0, 0);
}

static int
compare_in_reading_order(gconstpointer first, gconstpointer second)
{
  const WaylayCell a = ((const WaylayOpenCell *)first)->cell;
  const WaylayCell b = ((const WaylayOpenCell *)second)->cell;

  return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static char *
describe_list(WaylaySearchSession *search, guint length, gboolean is_ranked)
{
  const WaylaySearchResult *result =
      waylay_search_session_get_result(search, waylay_search_session_get_focus(search));
  g_autofree char *title = NULL;
  g_autofree char *heading = g_strdup_printf(
      is_ranked ? _("Open list (%u), next first") : _("Open list (%u), in reading order"), length);

  if (result == NULL || waylay_search_session_get_n_panes(search) == 1)
    return g_steal_pointer(&heading);
  title = waylay_search_result_dup_title(result);
  return g_strdup_printf(_("%s: %s"), title, heading);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayOpenListPanel *self = panel;
  WaylaySearchSession *search = waylay_session_get_search(session);
  const WaylaySearchView view =
      waylay_search_session_get_view(search, waylay_search_session_get_focus(search));
  const WaylayNeighbour *pending =
      view.expansion.neighbours + view.expansion.n_neighbours - view.n_pending;
  /* Its order would give away what the class is asked to predict. */
  const gboolean is_ranked = waylay_search_session_get_tool(search) != WAYLAY_SEARCH_TOOL_PREDICT;
  g_autoptr(GArray) open = view.trace != NULL
                               ? waylay_open_list_at(view.trace, view.step, pending, view.n_pending)
                               : g_array_new(FALSE, FALSE, sizeof(WaylayOpenCell));

  if (!is_ranked)
    g_array_sort(open, compare_in_reading_order);
  waylay_take_text(self->heading, describe_list(search, open->len, is_ranked));
  self->is_filling = TRUE;
  highlight(self, fill(self, &view, open, waylay_session_get_pointed(session)));
  self->is_filling = FALSE;
}

static void
waylay_open_list_panel_class_init(WaylayOpenListPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "open-list-panel", WAYLAY_IN(SEARCH) | WAYLAY_ALSO_PRESENTING,
                            refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayOpenListPanel, heading);
  gtk_widget_class_bind_template_child(widget_class, WaylayOpenListPanel, table);
  gtk_widget_class_bind_template_child(widget_class, WaylayOpenListPanel, rows);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_cursor_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_motion);
  gtk_widget_class_bind_template_callback(widget_class, on_leave);
}

static void
waylay_open_list_panel_init(WaylayOpenListPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
