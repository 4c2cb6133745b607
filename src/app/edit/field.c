#include "app/edit/field.h"

#include "app/controls.h"
#include "core/parse.h"
#include "session/edit/settings.h"

#include <glib/gi18n.h>
#include <math.h>

struct WaylayField {
  const WaylayProperty *property;
  const GArray *ids;
  WaylayEditor *editor;
  GtkWidget *control;
  gboolean is_mixed;
  char *shown; /* in an entry, before the user typed */
};

/* Accessible names that scripts rely on. Any other property goes by its title. */
static const struct {
  const char *name;
  WaylayEntityType owner; /* if it is an entity's */
  const char *title;
} full_titles[] = {
    {"diagonal", .title = N_("Diagonal steps")},
    {"budget", .title = N_("Budget")},
    {"radius", .title = N_("Radius")},
    {"weight", .title = N_("Weight")},
    {"pace", WAYLAY_ENTITY_HERO, N_("Hero pace")},
    {"kind", WAYLAY_ENTITY_ENEMY, N_("Enemy kind")},
    {"heading", WAYLAY_ENTITY_ENEMY, N_("Enemy heading")},
    {"pace", WAYLAY_ENTITY_ENEMY, N_("Enemy pace")},
    {"sight", WAYLAY_ENTITY_ENEMY, N_("Enemy sight")},
    {"view", WAYLAY_ENTITY_ENEMY, N_("Enemy view")},
    {"patience", WAYLAY_ENTITY_ENEMY, N_("Enemy patience")},
    {"route", WAYLAY_ENTITY_ENEMY, N_("Route as text")},
};

const char *
waylay_property_get_full_title(const WaylayProperty *property)
{
  for (guint i = 0; i < G_N_ELEMENTS(full_titles); i++)
    if (g_str_equal(property->name, full_titles[i].name) &&
        (property->holder != WAYLAY_HOLDER_ENTITY ||
         waylay_property_belongs(property, WAYLAY_ID(full_titles[i].owner, 1))))
      return _(full_titles[i].title);
  return _(property->title);
}

static gboolean
counts(guint key)
{
  return key == GDK_KEY_Up || key == GDK_KEY_Down || key == GDK_KEY_Page_Up ||
         key == GDK_KEY_Page_Down || key == GDK_KEY_KP_Up || key == GDK_KEY_KP_Down;
}

static gboolean
on_spin_event(WaylayEditor *editor, const GdkEvent *event, GtkWidget *spin)
{
  if (event->type == GDK_BUTTON_PRESS) {
    /* Whatever had the focus finishes its own edit first. */
    gtk_widget_grab_focus(spin);
    waylay_editor_hold(editor);
  } else if (event->type == GDK_KEY_PRESS && counts(event->key.keyval)) {
    waylay_editor_hold(editor);
  } else if (event->type == GDK_BUTTON_RELEASE || event->type == GDK_KEY_RELEASE ||
             (event->type == GDK_FOCUS_CHANGE && !event->focus_change.in)) {
    waylay_editor_release(editor);
  }
  return GDK_EVENT_PROPAGATE;
}

void
waylay_hold_while_pressed(GtkSpinButton *spin, WaylayEditor *editor)
{
  g_signal_connect_object(spin, "event", G_CALLBACK(on_spin_event), editor, G_CONNECT_SWAPPED);
}

static gboolean
set(WaylayField *field, const char *text)
{
  return waylay_editor_set_property(field->editor, field->property, field->ids, text);
}

static void
on_counted(WaylayField *field, GtkSpinButton *spin)
{
  g_autofree char *text = g_strdup_printf("%d", gtk_spin_button_get_value_as_int(spin));

  set(field, text);
}

/* Typed text goes to the editor as it is, so that a bad number is refused with the reason, and any
 * number that is typed over a blank is set on every piece. */
static int
on_typed(WaylayField *field, double *value, GtkSpinButton *spin)
{
  const WaylayProperty *property = field->property;
  g_autofree char *text = g_strdup(gtk_entry_get_text(GTK_ENTRY(spin)));
  int number = gtk_spin_button_get_value_as_int(spin);
  const gboolean is_valid = waylay_parse_int(text, property->min, property->max, &number, NULL);

  if (*text != '\0' && (!is_valid || field->is_mixed))
    set(field, text);
  *value = is_valid ? number : gtk_spin_button_get_value(spin);
  return TRUE;
}

static gboolean
on_output(WaylayField *field, GtkEntry *spin)
{
  if (field->is_mixed)
    gtk_entry_set_text(spin, "");
  return field->is_mixed;
}

static GtkWidget *
make_spin(WaylayField *field)
{
  const WaylayProperty *property = field->property;
  /* A count that starts in the hundreds is of no use to step through in ones. */
  const double step =
      property->max > WAYLAY_MAX_RANGE ? pow(10, floor(log10(MAX(property->fallback, 1)))) : 1;
  GtkWidget *spin = gtk_spin_button_new(
      gtk_adjustment_new(property->fallback, property->min, property->max, step, 10 * step, 0), 0,
      0);

  g_object_set(spin, "width-chars", 3, "max-width-chars", 3, NULL);
  g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(on_counted), field);
  g_signal_connect_swapped(spin, "input", G_CALLBACK(on_typed), field);
  g_signal_connect_swapped(spin, "output", G_CALLBACK(on_output), field);
  return spin;
}

static void
on_chosen(WaylayField *field, GtkComboBox *combo)
{
  if (gtk_combo_box_get_active(combo) >= 0)
    set(field, field->property->names[gtk_combo_box_get_active(combo)]);
}

static GtkWidget *
make_combo(WaylayField *field)
{
  GtkWidget *combo = gtk_combo_box_new();

  waylay_prepare_options(GTK_COMBO_BOX(combo));
  for (int i = 0; field->property->titles[i] != NULL; i++)
    waylay_show_option(GTK_COMBO_BOX(combo), i, _(field->property->titles[i]), TRUE);
  gtk_widget_set_focus_on_click(combo, FALSE);
  g_signal_connect_swapped(combo, "changed", G_CALLBACK(on_chosen), field);
  return combo;
}

static void
on_toggled(WaylayField *field, GtkToggleButton *check)
{
  set(field, gtk_toggle_button_get_active(check) ? "true" : "false");
}

static GtkWidget *
make_check(WaylayField *field)
{
  GtkWidget *check = gtk_check_button_new();

  g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_toggled), field);
  return check;
}

/* Refused text stays for mending until the focus leaves. */
static void
on_entered(WaylayField *field)
{
  const char *text = gtk_entry_get_text(GTK_ENTRY(field->control));

  if (field->shown != NULL && !g_str_equal(text, field->shown) && set(field, text))
    g_clear_pointer(&field->shown, g_free);
}

static gboolean
on_entry_left(WaylayField *field)
{
  on_entered(field);
  g_clear_pointer(&field->shown, g_free);
  waylay_field_refresh(field);
  return GDK_EVENT_PROPAGATE;
}

static GtkWidget *
make_entry(WaylayField *field)
{
  GtkWidget *entry = gtk_entry_new();

  gtk_entry_set_width_chars(GTK_ENTRY(entry), 3);
  if (field->property->type == WAYLAY_PROPERTY_ROUTE)
    gtk_entry_set_placeholder_text(GTK_ENTRY(entry), "12,3;18,3,4,south");
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_entered), field);
  g_signal_connect_swapped(entry, "focus-out-event", G_CALLBACK(on_entry_left), field);
  return entry;
}

WaylayField *
waylay_field_new(const WaylayProperty *property, const GArray *ids)
{
  static GtkWidget *(*const makers[])(WaylayField *) = {
      [WAYLAY_PROPERTY_NUMBER] = make_spin,  [WAYLAY_PROPERTY_CHOICE] = make_combo,
      [WAYLAY_PROPERTY_SWITCH] = make_check, [WAYLAY_PROPERTY_LOCK] = make_entry,
      [WAYLAY_PROPERTY_ROUTE] = make_entry,
  };
  WaylayField *field = g_new0(WaylayField, 1);

  field->property = property;
  field->ids = ids;
  field->control = g_object_ref_sink(makers[property->type](field));
  g_object_set(field->control, "visible", TRUE, "hexpand", TRUE, "tooltip-text",
               _(property->summary), NULL);
  atk_object_set_name(gtk_widget_get_accessible(field->control),
                      waylay_property_get_full_title(property));
  return field;
}

void
waylay_field_free(WaylayField *field)
{
  g_signal_handlers_disconnect_by_data(field->control, field);
  g_object_unref(field->control);
  g_clear_object(&field->editor);
  g_free(field->shown);
  g_free(field);
}

void
waylay_field_attach(WaylayField *field, WaylayEditor *editor)
{
  field->editor = g_object_ref(editor);
  if (GTK_IS_SPIN_BUTTON(field->control))
    waylay_hold_while_pressed(GTK_SPIN_BUTTON(field->control), editor);
}

GtkWidget *
waylay_field_get_control(WaylayField *field)
{
  return field->control;
}

static void
show_number(WaylayField *field, int value, gboolean was_mixed)
{
  g_autofree char *text = field->is_mixed ? g_strdup("") : g_strdup_printf("%d", value);
  GtkAdjustment *adjustment = gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(field->control));

  g_signal_handlers_block_by_func(field->control, on_counted, field);
  gtk_adjustment_set_value(adjustment, value);
  g_signal_handlers_unblock_by_func(field->control, on_counted, field);
  if (field->is_mixed != was_mixed)
    gtk_entry_set_text(GTK_ENTRY(field->control), text);
}

static void
show_switch(WaylayField *field, gboolean value)
{
  g_signal_handlers_block_by_func(field->control, on_toggled, field);
  g_object_set(field->control, "active", value, "inconsistent", field->is_mixed, NULL);
  g_signal_handlers_unblock_by_func(field->control, on_toggled, field);
}

/* Takes @text. */
static void
show_text(WaylayField *field, char *text)
{
  if (g_strcmp0(text, field->shown) != 0)
    gtk_entry_set_text(GTK_ENTRY(field->control), text);
  g_free(field->shown);
  field->shown = text;
}

gboolean
waylay_field_refresh(WaylayField *field)
{
  const WaylayProperty *property = field->property;
  const gboolean was_mixed = field->is_mixed;
  gconstpointer record = waylay_settings_survey(
      waylay_document_get_scenario(waylay_editor_get_document(field->editor)), property, field->ids,
      &field->is_mixed);

  if (record == NULL)
    field->is_mixed = was_mixed;
  else if (property->type == WAYLAY_PROPERTY_NUMBER)
    show_number(field, waylay_property_get(property, record), was_mixed);
  else if (property->type == WAYLAY_PROPERTY_CHOICE)
    waylay_show_choice(field, field->control,
                       field->is_mixed ? -1 : waylay_property_get(property, record));
  else if (property->type == WAYLAY_PROPERTY_SWITCH)
    show_switch(field, waylay_property_get(property, record));
  else
    show_text(field, field->is_mixed ? g_strdup("") : waylay_property_format(property, record));
  return record != NULL;
}
