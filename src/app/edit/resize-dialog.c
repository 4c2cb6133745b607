#include "app/edit/resize-dialog.h"

#include "app/controls.h"
#include "app/edit/entries.h"
#include "session/edit/pieces.h"

#include <glib/gi18n.h>

struct _WaylayResizeDialog {
  GtkDialog parent_instance;
  GtkEntry *width;
  GtkEntry *height;
  GtkComboBox *anchor; /* three rows of three, in reading order */
  GtkLabel *problem;
  WaylayEditor *editor;
};

G_DEFINE_FINAL_TYPE(WaylayResizeDialog, waylay_resize_dialog, GTK_TYPE_DIALOG)

static gboolean
read_size(WaylayResizeDialog *self, int *width, int *height, GError **error)
{
  return waylay_read_side(self->width, width, error) &&
         waylay_read_side(self->height, height, error);
}

static void
on_edited(WaylayResizeDialog *self)
{
  g_autoptr(GError) error = NULL;
  int width;
  int height;

  read_size(self, &width, &height, &error);
  waylay_show_text(self->problem, error != NULL ? error->message : "");
  gtk_dialog_set_response_sensitive(GTK_DIALOG(self), GTK_RESPONSE_ACCEPT, error == NULL);
}

static void
waylay_resize_dialog_response(GtkDialog *dialog, int response)
{
  WaylayResizeDialog *self = WAYLAY_RESIZE_DIALOG(dialog);
  const WaylayGrid *grid = waylay_editor_get_level(self->editor)->grid;
  const int anchor = gtk_combo_box_get_active(self->anchor);
  int width;
  int height;

  if (response == GTK_RESPONSE_ACCEPT && read_size(self, &width, &height, NULL))
    waylay_editor_reframe(self->editor,
                          (WaylayCell){(grid->width - width) * (anchor % 3) / 2,
                                       (grid->height - height) * (anchor / 3) / 2},
                          width, height, _("Resize Map"));
  gtk_widget_destroy(GTK_WIDGET(dialog));
}

static void
waylay_resize_dialog_finalize(GObject *object)
{
  g_clear_object(&WAYLAY_RESIZE_DIALOG(object)->editor);
  G_OBJECT_CLASS(waylay_resize_dialog_parent_class)->finalize(object);
}

static void
waylay_resize_dialog_class_init(WaylayResizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = waylay_resize_dialog_finalize;
  GTK_DIALOG_CLASS(klass)->response = waylay_resize_dialog_response;
  gtk_widget_class_set_template_from_resource(widget_class, "/org/waylay/Waylay/resize-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, WaylayResizeDialog, width);
  gtk_widget_class_bind_template_child(widget_class, WaylayResizeDialog, height);
  gtk_widget_class_bind_template_child(widget_class, WaylayResizeDialog, anchor);
  gtk_widget_class_bind_template_child(widget_class, WaylayResizeDialog, problem);
  gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void
waylay_resize_dialog_init(WaylayResizeDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *
waylay_resize_dialog_new(GtkWindow *parent, WaylayEditor *editor)
{
  WaylayResizeDialog *self = g_object_new(waylay_resize_dialog_get_type(), "transient-for", parent,
                                          "use-header-bar", TRUE, NULL);
  const WaylayGrid *grid = waylay_editor_get_level(editor)->grid;
  g_autofree char *width = g_strdup_printf("%d", grid->width);
  g_autofree char *height = g_strdup_printf("%d", grid->height);

  self->editor = g_object_ref(editor);
  gtk_entry_set_text(self->width, width);
  gtk_entry_set_text(self->height, height);
  return GTK_WINDOW(self);
}
