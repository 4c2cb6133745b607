#include "app/import/symbol-row.h"

#include "app/controls.h"
#include "io/colour.h"
#include "io/text.h"
#include "render/palette.h"
#include "session/model.h"

#include <glib/gi18n.h>

struct _WaylaySymbolRow {
  GtkBox parent_instance;
  GtkWidget *swatch;
  GtkLabel *name;
  GtkLabel *count;
  GtkComboBoxText *role;
  char *symbol;
  WaylayRgb colour;
};

G_DEFINE_FINAL_TYPE(WaylaySymbolRow, waylay_symbol_row, GTK_TYPE_BOX)

/* The common roles come first, and the eight costs last. */
static WaylayRole
role_at(int position)
{
  const int n_others = WAYLAY_N_ROLES - WAYLAY_ROLE_COVER;

  if (position <= WAYLAY_ROLE_FLOOR)
    return (WaylayRole)position;
  position -= WAYLAY_ROLE_FLOOR + 1;
  return (WaylayRole)(position < n_others ? WAYLAY_ROLE_COVER + position
                                          : WAYLAY_ROLE_FLOOR + 1 + position - n_others);
}

static gboolean
on_draw_swatch(WaylaySymbolRow *self, cairo_t *cr, GtkWidget *swatch)
{
  cairo_rectangle(cr, 0.5, 0.5, gtk_widget_get_allocated_width(swatch) - 1,
                  gtk_widget_get_allocated_height(swatch) - 1);
  waylay_set_colour(cr, self->colour, 1);
  cairo_fill_preserve(cr);
  cairo_set_source_rgb(cr, 0.5, 0.5, 0.5);
  cairo_set_line_width(cr, 1);
  cairo_stroke(cr);
  return GDK_EVENT_STOP;
}

static void
on_role_changed(WaylaySymbolRow *self)
{
  g_signal_emit_by_name(self, "chosen");
}

/* The wheel scrolls the list, and never changes the role that happens to pass under the pointer. */
static gboolean
on_role_scrolled(WaylaySymbolRow *self, GdkEvent *event)
{
  gtk_propagate_event(GTK_WIDGET(self), event);
  return GDK_EVENT_STOP;
}

static void
waylay_symbol_row_finalize(GObject *object)
{
  g_free(WAYLAY_SYMBOL_ROW(object)->symbol);
  G_OBJECT_CLASS(waylay_symbol_row_parent_class)->finalize(object);
}

static void
waylay_symbol_row_class_init(WaylaySymbolRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = waylay_symbol_row_finalize;
  waylay_model_class_add_signal(klass, "chosen");
  gtk_widget_class_set_template_from_resource(widget_class, "/org/waylay/Waylay/symbol-row.ui");
  gtk_widget_class_bind_template_child(widget_class, WaylaySymbolRow, swatch);
  gtk_widget_class_bind_template_child(widget_class, WaylaySymbolRow, name);
  gtk_widget_class_bind_template_child(widget_class, WaylaySymbolRow, count);
  gtk_widget_class_bind_template_child(widget_class, WaylaySymbolRow, role);
  gtk_widget_class_bind_template_callback(widget_class, on_draw_swatch);
  gtk_widget_class_bind_template_callback(widget_class, on_role_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_role_scrolled);
}

static void
waylay_symbol_row_init(WaylaySymbolRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int position = 0; position < WAYLAY_N_ROLES; position++) {
    g_autofree char *title = waylay_role_title(role_at(position));

    gtk_combo_box_text_append(self->role, waylay_role_name(role_at(position)), title);
  }
}

WaylaySymbolRow *
waylay_symbol_row_new(const char *symbol)
{
  WaylaySymbolRow *self = g_object_new(waylay_symbol_row_get_type(), NULL);
  g_autofree char *name = waylay_text_make_printable(symbol);
  g_autofree char *spoken = g_strdup_printf(_("Role of %s"), name);

  self->symbol = g_strdup(symbol);
  gtk_label_set_text(self->name, name);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->name), name);
  gtk_widget_set_visible(self->swatch, waylay_rgb_parse(symbol, &self->colour));
  atk_object_set_name(gtk_widget_get_accessible(GTK_WIDGET(self->role)), spoken);
  return self;
}

const char *
waylay_symbol_row_get_symbol(WaylaySymbolRow *self)
{
  return self->symbol;
}

WaylayRole
waylay_symbol_row_get_role(WaylaySymbolRow *self)
{
  return role_at(gtk_combo_box_get_active(GTK_COMBO_BOX(self->role)));
}

void
waylay_symbol_row_show(WaylaySymbolRow *self, gsize count, WaylayRole role)
{
  waylay_take_text(self->count, g_strdup_printf("%" G_GSIZE_FORMAT, count));
  g_signal_handlers_block_by_func(self->role, on_role_changed, self);
  gtk_combo_box_set_active_id(GTK_COMBO_BOX(self->role), waylay_role_name(role));
  g_signal_handlers_unblock_by_func(self->role, on_role_changed, self);
}

void
waylay_symbol_row_focus(WaylaySymbolRow *self)
{
  gtk_widget_grab_focus(GTK_WIDGET(self->role));
}
