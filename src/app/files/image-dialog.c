#include "app/files/image-dialog.h"

#include "app/controls.h"
#include "app/files/preview.h"

#include <glib/gi18n.h>

struct _WaylayImageDialog {
  GtkDialog parent_instance;
  WaylayPreview *preview;
  GtkSpinButton *threshold;
  GtkToggleButton *invert;
  GtkToggleButton *native;
  GtkLabel *result;
  char *path;
};

G_DEFINE_FINAL_TYPE(WaylayImageDialog, waylay_image_dialog, GTK_TYPE_DIALOG)

static void
on_edited(WaylayImageDialog *self)
{
  const WaylayImageOptions options = waylay_image_dialog_get_options(self);

  waylay_preview_read_image(self->preview, self->path, &options);
}

static void
on_preview_ready(WaylayImageDialog *self)
{
  const WaylayGrid *grid = waylay_preview_get_grid(self->preview);

  if (grid == NULL)
    waylay_show_text(self->result, waylay_preview_get_error(self->preview)->message);
  else
    waylay_take_text(self->result, g_strdup_printf(_("%d × %d cells"), grid->width, grid->height));
  gtk_dialog_set_response_sensitive(GTK_DIALOG(self), GTK_RESPONSE_ACCEPT, grid != NULL);
}

static void
waylay_image_dialog_finalize(GObject *object)
{
  g_free(WAYLAY_IMAGE_DIALOG(object)->path);
  G_OBJECT_CLASS(waylay_image_dialog_parent_class)->finalize(object);
}

static void
waylay_image_dialog_class_init(WaylayImageDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = waylay_image_dialog_finalize;
  g_type_ensure(WAYLAY_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/waylay/Waylay/image-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, WaylayImageDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, WaylayImageDialog, threshold);
  gtk_widget_class_bind_template_child(widget_class, WaylayImageDialog, invert);
  gtk_widget_class_bind_template_child(widget_class, WaylayImageDialog, native);
  gtk_widget_class_bind_template_child(widget_class, WaylayImageDialog, result);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void
waylay_image_dialog_init(WaylayImageDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  waylay_limit_number(self, self->threshold, 0, G_MAXUINT8);
  g_signal_connect_swapped(self->preview, "ready", G_CALLBACK(on_preview_ready), self);
}

GtkWindow *
waylay_image_dialog_new(GtkWindow *parent, const char *path, const WaylayImageOptions *options)
{
  WaylayImageDialog *self = g_object_new(waylay_image_dialog_get_type(), "transient-for", parent,
                                         "use-header-bar", TRUE, NULL);

  self->path = g_strdup(path);
  waylay_show_number(self, self->threshold, options->threshold);
  gtk_toggle_button_set_active(self->invert, options->invert);
  gtk_toggle_button_set_active(self->native, options->native);
  on_edited(self);
  return GTK_WINDOW(self);
}

const char *
waylay_image_dialog_get_path(WaylayImageDialog *self)
{
  return self->path;
}

WaylayImageOptions
waylay_image_dialog_get_options(WaylayImageDialog *self)
{
  return (WaylayImageOptions){.threshold = gtk_spin_button_get_value_as_int(self->threshold),
                              .invert = gtk_toggle_button_get_active(self->invert),
                              .native = gtk_toggle_button_get_active(self->native)};
}
