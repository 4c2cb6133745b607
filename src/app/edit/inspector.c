#include "app/edit/inspector.h"

#include "app/edit/field.h"

#include <glib/gi18n.h>

typedef struct {
  const WaylayProperty *property;
  WaylayField *field;
  GtkWidget *label;
} Row;

struct _WaylayInspector {
  GtkGrid parent_instance;
  GArray *rows;
  GArray *ids;
};

G_DEFINE_FINAL_TYPE(WaylayInspector, waylay_inspector, GTK_TYPE_GRID)

static gboolean
includes(WaylayInspection inspection, const WaylayProperty *property)
{
  if (inspection == WAYLAY_INSPECT_PIECES)
    return property->holder == WAYLAY_HOLDER_ENTITY && property->type != WAYLAY_PROPERTY_ROUTE;
  if (inspection == WAYLAY_INSPECT_ENEMY)
    return waylay_property_belongs(property, WAYLAY_ID(WAYLAY_ENTITY_ENEMY, 1));
  /* These two have a panel of their own. */
  if (g_str_equal(property->name, "strategy") || g_str_equal(property->name, "aim"))
    return FALSE;
  return property->holder != WAYLAY_HOLDER_ENTITY || waylay_property_belongs(property, WAYLAY_HERO);
}

/* A row holds two places, and a wide field takes both. */
static void
add_row(WaylayInspector *self, const WaylayProperty *property, const char *title, gboolean is_wide,
        int *place)
{
  Row row = {property, waylay_field_new(property, self->ids), gtk_label_new(title)};
  GtkWidget *control = waylay_field_get_control(row.field);

  if (is_wide)
    *place += *place % 2;
  g_object_set(row.label, "visible", TRUE, "xalign", 0.0, "mnemonic-widget", control, NULL);
  gtk_grid_attach(GTK_GRID(self), row.label, *place % 2 * 2, *place / 2, 1, 1);
  gtk_grid_attach(GTK_GRID(self), control, *place % 2 * 2 + 1, *place / 2, is_wide ? 3 : 1, 1);
  *place += is_wide ? 2 : 1;
  g_array_append_val(self->rows, row);
}

void
waylay_inspector_set_up(WaylayInspector *self, WaylayInspection inspection)
{
  const gboolean is_rules = inspection == WAYLAY_INSPECT_RULES;
  int places[WAYLAY_N_ENTITY_TYPES] = {0};

  WAYLAY_FOR_EACH_PROPERTY (property) {
    if (!includes(inspection, property))
      continue;
    add_row(self, property,
            is_rules && property->holder == WAYLAY_HOLDER_ENTITY
                ? waylay_property_get_full_title(property)
                : _(property->title),
            is_rules || !waylay_property_is_int(property),
            &places[is_rules ? 0 : g_bit_nth_lsf(property->entity_types, -1)]);
  }
}

void
waylay_inspector_attach(WaylayInspector *self, WaylayEditor *editor)
{
  for (guint i = 0; i < self->rows->len; i++)
    waylay_field_attach(g_array_index(self->rows, Row, i).field, editor);
}

void
waylay_show_in_place(gpointer widget, gboolean shown)
{
  gtk_widget_set_child_visible(widget, shown);
  gtk_widget_set_sensitive(widget, shown);
}

/* The piece whose sort has the places. */
static WaylayId
choose_leader(const WaylayId *ids, guint n_ids)
{
  for (guint i = 0; i < n_ids; i++)
    if (waylay_id_type(ids[i]) >= WAYLAY_ENTITY_ENEMY)
      return ids[i];
  return n_ids > 0 ? ids[0] : WAYLAY_NO_ID;
}

void
waylay_inspector_show(WaylayInspector *self, const WaylayId *ids, guint n_ids)
{
  const WaylayId leader = choose_leader(ids, n_ids);

  g_array_set_size(self->ids, 0);
  g_array_append_vals(self->ids, ids, n_ids);
  for (guint i = 0; i < self->rows->len; i++) {
    const Row *row = &g_array_index(self->rows, Row, i);
    const gboolean shown = (row->property->holder != WAYLAY_HOLDER_ENTITY ||
                            waylay_property_belongs(row->property, leader)) &&
                           waylay_field_refresh(row->field);

    waylay_show_in_place(row->label, shown);
    waylay_show_in_place(waylay_field_get_control(row->field), shown);
  }
}

static void
clear_row(gpointer row)
{
  waylay_field_free(((Row *)row)->field);
}

/* Before the controls go, since one that loses the focus would set its property. */
static void
waylay_inspector_destroy(GtkWidget *widget)
{
  WaylayInspector *self = WAYLAY_INSPECTOR(widget);

  g_clear_pointer(&self->rows, g_array_unref);
  g_clear_pointer(&self->ids, g_array_unref);
  GTK_WIDGET_CLASS(waylay_inspector_parent_class)->destroy(widget);
}

static void
waylay_inspector_class_init(WaylayInspectorClass *klass)
{
  GTK_WIDGET_CLASS(klass)->destroy = waylay_inspector_destroy;
}

static void
waylay_inspector_init(WaylayInspector *self)
{
  self->ids = waylay_ids_new();
  self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
  g_array_set_clear_func(self->rows, clear_row);
  g_object_set(self, "row-spacing", 4, "column-spacing", 6, NULL);
}
