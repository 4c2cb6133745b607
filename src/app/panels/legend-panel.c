/* What the things on the map mean, drawn by the code that draws the map. Edit mode does without:
 * its palette has the same pictures. */
#include "app/panels/panels.h"
#include "app/preferences.h"

#define N_COLUMNS 3

struct _WaylayLegendPanel {
  WaylayPanel parent_instance;
  GtkGrid *grid;
  WaylayLegend shown;
};

G_DEFINE_FINAL_TYPE(WaylayLegendPanel, waylay_legend_panel, WAYLAY_TYPE_PANEL)

static gboolean
draw_sample(GtkWidget *sample, cairo_t *cr, gpointer item)
{
  const WaylayPalette palette = waylay_preferences_get_palette(sample);

  waylay_legend_draw_sample(cr, &palette, GPOINTER_TO_UINT(item));
  return GDK_EVENT_STOP;
}

static GtkWidget *
create_entry(WaylayLegendItem item)
{
  GtkWidget *entry = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5);
  GtkWidget *sample = gtk_drawing_area_new();
  GtkWidget *label = gtk_label_new(waylay_legend_label(item));

  gtk_widget_set_size_request(sample, WAYLAY_SAMPLE_WIDTH, WAYLAY_SAMPLE_HEIGHT);
  gtk_widget_set_valign(sample, GTK_ALIGN_CENTER);
  g_signal_connect(sample, "draw", G_CALLBACK(draw_sample), GUINT_TO_POINTER(item));
  gtk_container_add(GTK_CONTAINER(entry), sample);
  gtk_container_add(GTK_CONTAINER(entry), label);
  gtk_widget_show_all(entry);
  return entry;
}

static void
destroy_entry(GtkWidget *entry, G_GNUC_UNUSED gpointer data)
{
  gtk_widget_destroy(entry);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayLegendPanel *self = panel;
  const WaylayLegend legend = waylay_view_get_legend(session);
  int position = 0;

  if (legend == self->shown)
    return;
  self->shown = legend;
  gtk_container_foreach(GTK_CONTAINER(self->grid), destroy_entry, NULL);
  for (WaylayLegendItem item = 0; item < WAYLAY_N_LEGEND_ITEMS; item++) {
    if ((legend & WAYLAY_LEGEND_BIT(item)) == 0)
      continue;
    gtk_grid_attach(self->grid, create_entry(item), position % N_COLUMNS, position / N_COLUMNS, 1,
                    1);
    position++;
  }
}

static void
waylay_legend_panel_class_init(WaylayLegendPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "legend-panel",
                            WAYLAY_IN(CHASE) | WAYLAY_IN(SEARCH) | WAYLAY_ALSO_PRESENTING, refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayLegendPanel, grid);
}

static void
waylay_legend_panel_init(WaylayLegendPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
