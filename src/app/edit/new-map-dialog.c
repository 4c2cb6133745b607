#include "app/edit/new-map-dialog.h"

#include "app/controls.h"
#include "app/edit/entries.h"
#include "app/edit/preview.h"

struct _WaylayNewMapDialog {
  GtkDialog parent_instance;
  WaylayPreview *preview;
  GtkComboBox *generator;
  GtkEntry *width;
  GtkEntry *height;
  GtkEntry *seed;
  GtkSpinButton *density;
  GtkLabel *problem;
  WaylayRecipe recipe;
  gboolean is_sized; /* by the user */
};

G_DEFINE_FINAL_TYPE(WaylayNewMapDialog, waylay_new_map_dialog, GTK_TYPE_DIALOG)

static void
on_edited(WaylayNewMapDialog *self)
{
  WaylayRecipe recipe = {.generator = gtk_combo_box_get_active(self->generator),
                         .density = gtk_spin_button_get_value(self->density) / 100};
  g_autoptr(GError) error = NULL;

  if (waylay_read_side(self->width, &recipe.width, &error) &&
      waylay_read_side(self->height, &recipe.height, &error) &&
      waylay_read_seed(self->seed, &recipe.seed, &error)) {
    self->recipe = recipe;
    waylay_preview_generate(self->preview, &recipe);
  }
  waylay_show_text(self->problem, error != NULL ? error->message : "");
  gtk_dialog_set_response_sensitive(GTK_DIALOG(self), GTK_RESPONSE_ACCEPT, error == NULL);
}

static void
on_size_typed(WaylayNewMapDialog *self)
{
  self->is_sized = TRUE;
  on_edited(self);
}

/* A heist of the usual size would have more guards than anyone wants to start with. */
static void
suggest_size(WaylayNewMapDialog *self, WaylayGenerator generator)
{
  const gboolean is_heist = generator == WAYLAY_GENERATOR_HEIST;

  gtk_entry_set_text(self->width, is_heist ? "41" : "100");
  gtk_entry_set_text(self->height, is_heist ? "31" : "100");
  self->is_sized = FALSE;
}

static void
on_generator_changed(WaylayNewMapDialog *self)
{
  const WaylayGenerator generator = gtk_combo_box_get_active(self->generator);

  waylay_show_number(self, self->density, 100 * waylay_generator_default_density(generator));
  gtk_widget_set_sensitive(GTK_WIDGET(self->density), generator != WAYLAY_GENERATOR_BLANK);
  gtk_widget_set_sensitive(GTK_WIDGET(self->seed), generator != WAYLAY_GENERATOR_BLANK);
  if (!self->is_sized)
    suggest_size(self, generator);
  on_edited(self);
}

static void
waylay_new_map_dialog_class_init(WaylayNewMapDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(WAYLAY_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/waylay/Waylay/new-map-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, WaylayNewMapDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, WaylayNewMapDialog, generator);
  gtk_widget_class_bind_template_child(widget_class, WaylayNewMapDialog, width);
  gtk_widget_class_bind_template_child(widget_class, WaylayNewMapDialog, height);
  gtk_widget_class_bind_template_child(widget_class, WaylayNewMapDialog, seed);
  gtk_widget_class_bind_template_child(widget_class, WaylayNewMapDialog, density);
  gtk_widget_class_bind_template_child(widget_class, WaylayNewMapDialog, problem);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_size_typed);
  gtk_widget_class_bind_template_callback(widget_class, on_generator_changed);
}

static void
waylay_new_map_dialog_init(WaylayNewMapDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  waylay_limit_number(self, self->density, 0, 100);
  gtk_combo_box_set_active(self->generator, WAYLAY_GENERATOR_BLANK);
}

GtkWindow *
waylay_new_map_dialog_new(GtkWindow *parent)
{
  return g_object_new(waylay_new_map_dialog_get_type(), "transient-for", parent, "use-header-bar",
                      TRUE, NULL);
}

WaylayRecipe
waylay_new_map_dialog_get_recipe(WaylayNewMapDialog *self)
{
  return self->recipe;
}
