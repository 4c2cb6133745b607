/* The editor’s tools, and what they paint. */
#include "app/panels/panels.h"

#define DEFAULT_SLOW_COST 5

/* The buttons for wall, floor and slow ground stand in the order of their values. */
#define SLOW_GROUND (WAYLAY_FLOOR + 1)

struct _WaylayEditPanel {
  WaylayPanel parent_instance;
  GtkLabel *size_label;
  GtkContainer *tools;
  GtkContainer *grounds;
  GtkSpinButton *size;
  GtkSpinButton *cost;
};

G_DEFINE_FINAL_TYPE(WaylayEditPanel, waylay_edit_panel, WAYLAY_TYPE_PANEL)

static void
on_edited(WaylayEditPanel *self)
{
  const int ground = waylay_read_radio(self->grounds);
  const WaylayBrush brush = {
      .tool = waylay_read_radio(self->tools),
      .ground = ground == SLOW_GROUND ? gtk_spin_button_get_value_as_int(self->cost) : ground,
      .size = gtk_spin_button_get_value_as_int(self->size),
  };

  waylay_editor_set_brush(waylay_session_get_editor(waylay_panel_get_session(self)), brush);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayEditPanel *self = panel;
  const WaylayGrid *grid = waylay_session_get_level(session)->grid;
  const WaylayBrush brush = waylay_editor_get_brush(waylay_session_get_editor(session));

  waylay_take_text(self->size_label, g_strdup_printf("%d × %d", grid->width, grid->height));
  waylay_show_radio(self, self->tools, brush.tool);
  waylay_show_radio(self, self->grounds, MIN(brush.ground, SLOW_GROUND));
  waylay_show_number(self, self->size, brush.size);
  gtk_widget_set_sensitive(GTK_WIDGET(self->size), waylay_tool_has_size(brush.tool));
  gtk_widget_set_sensitive(GTK_WIDGET(self->cost), brush.ground >= SLOW_GROUND);
}

static void
waylay_edit_panel_class_init(WaylayEditPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "edit-panel", WAYLAY_IN(EDIT), refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayEditPanel, size_label);
  gtk_widget_class_bind_template_child(widget_class, WaylayEditPanel, tools);
  gtk_widget_class_bind_template_child(widget_class, WaylayEditPanel, grounds);
  gtk_widget_class_bind_template_child(widget_class, WaylayEditPanel, size);
  gtk_widget_class_bind_template_child(widget_class, WaylayEditPanel, cost);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void
waylay_edit_panel_init(WaylayEditPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  waylay_limit_number(self, self->size, 1, WAYLAY_MAX_BRUSH_SIZE);
  waylay_limit_number(self, self->cost, SLOW_GROUND, WAYLAY_MAX_GROUND_COST);
  waylay_show_number(self, self->cost, DEFAULT_SLOW_COST);
}
