#include "app/explain/check-dialog.h"

#include "app/controls.h"
#include "session/explain/folder-check.h"

#include <glib/gi18n.h>

enum {
  COLUMN_ICON,
  COLUMN_STATUS,
  COLUMN_NAME,
  COLUMN_ACCOUNT,
  COLUMN_TOOLTIP,
  COLUMN_RESULT, /* borrowed from the check */
};

#define WAYLAY_TYPE_CHECK_DIALOG (waylay_check_dialog_get_type())
G_DECLARE_FINAL_TYPE(WaylayCheckDialog, waylay_check_dialog, WAYLAY, CHECK_DIALOG, GtkDialog)

struct _WaylayCheckDialog {
  GtkDialog parent_instance;
  GtkListStore *rows;
  GtkTreeView *table;
  GtkLabel *folder;
  GtkLabel *tally;
  GtkWidget *open_button;
  WaylayFolderCheck *check;
};

G_DEFINE_FINAL_TYPE(WaylayCheckDialog, waylay_check_dialog, GTK_TYPE_DIALOG)

static const WaylayCheckResult *
get_result(WaylayCheckDialog *self, GtkTreeIter *row)
{
  gpointer result = NULL;

  gtk_tree_model_get(GTK_TREE_MODEL(self->rows), row, COLUMN_RESULT, &result, -1);
  return result;
}

static void
insert_row(WaylayCheckDialog *self, int position, const WaylayCheckResult *result)
{
  static const char *const icons[WAYLAY_N_STATUSES] = {
      [WAYLAY_STATUS_PASS] = "object-select-symbolic",
      [WAYLAY_STATUS_UNKNOWN] = "dialog-question-symbolic",
      [WAYLAY_STATUS_FAIL] = "action-unavailable-symbolic",
      [WAYLAY_STATUS_ERROR] = "dialog-warning-symbolic",
  };
  g_autofree char *name =
      waylay_check_result_dup_name(result, waylay_folder_check_get_folder(self->check));
  g_autofree char *account = waylay_check_result_dup_account(result);
  g_autofree char *tooltip = g_markup_printf_escaped("%s\n%s", name, account);

  gtk_list_store_insert_with_values(self->rows, NULL, position, COLUMN_ICON, icons[result->status],
                                    COLUMN_STATUS, _(waylay_status_titles[result->status]),
                                    COLUMN_NAME, name, COLUMN_ACCOUNT, account, COLUMN_TOOLTIP,
                                    tooltip, COLUMN_RESULT, result, -1);
}

/* Results only arrive, so the rows that are there, and the selection, can stay. */
static void
refresh(WaylayCheckDialog *self)
{
  const GPtrArray *results = waylay_folder_check_get_results(self->check);

  for (guint i = 0; i < results->len; i++) {
    GtkTreeIter row;

    if (!gtk_tree_model_iter_nth_child(GTK_TREE_MODEL(self->rows), &row, NULL, (int)i) ||
        get_result(self, &row) != results->pdata[i])
      insert_row(self, (int)i, results->pdata[i]);
  }
  if (waylay_take_text(self->tally, waylay_folder_check_describe(self->check)) &&
      !waylay_folder_check_is_busy(self->check))
    waylay_announce(self->tally, gtk_label_get_text(self->tally));
}

static void
on_selection_changed(WaylayCheckDialog *self, GtkTreeSelection *selection)
{
  if (self->check != NULL)
    gtk_widget_set_sensitive(self->open_button,
                             gtk_tree_selection_get_selected(selection, NULL, NULL));
}

static void
on_open(WaylayCheckDialog *self)
{
  GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(self));
  const WaylayCheckResult *result;
  GtkTreeIter row;

  if (!gtk_tree_selection_get_selected(gtk_tree_view_get_selection(self->table), NULL, &row))
    return;
  result = get_result(self, &row);
  g_action_group_activate_action(
      G_ACTION_GROUP(window), "open-level",
      g_variant_new("(^ays)", result->path, result->level != NULL ? result->level : ""));
}

static void
on_again_clicked(WaylayCheckDialog *self)
{
  gtk_list_store_clear(self->rows);
  waylay_folder_check_restart(self->check);
}

static void
waylay_check_dialog_dispose(GObject *object)
{
  g_clear_object(&WAYLAY_CHECK_DIALOG(object)->check);
  G_OBJECT_CLASS(waylay_check_dialog_parent_class)->dispose(object);
}

static void
waylay_check_dialog_class_init(WaylayCheckDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = waylay_check_dialog_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, "/org/waylay/Waylay/check-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, WaylayCheckDialog, rows);
  gtk_widget_class_bind_template_child(widget_class, WaylayCheckDialog, table);
  gtk_widget_class_bind_template_child(widget_class, WaylayCheckDialog, folder);
  gtk_widget_class_bind_template_child(widget_class, WaylayCheckDialog, tally);
  gtk_widget_class_bind_template_child(widget_class, WaylayCheckDialog, open_button);
  gtk_widget_class_bind_template_callback(widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_open);
  gtk_widget_class_bind_template_callback(widget_class, on_again_clicked);
  gtk_widget_class_bind_template_callback(widget_class, gtk_window_close);
}

static void
waylay_check_dialog_init(WaylayCheckDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect(self, "response", G_CALLBACK(gtk_widget_destroy), NULL);
}

static void
show_dialog(GtkWindow *window, const char *folder)
{
  WaylayCheckDialog *self = g_object_new(WAYLAY_TYPE_CHECK_DIALOG, "transient-for", window, NULL);

  waylay_take_text(self->folder, g_filename_display_name(folder));
  self->check = waylay_folder_check_new(folder);
  waylay_model_observe(self->check, self, G_CALLBACK(refresh));
  refresh(self);
  gtk_window_present(GTK_WINDOW(self));
}

static void
on_folder_chosen(GtkNativeDialog *chooser, int response, GtkWindow *window)
{
  g_autofree char *folder = gtk_file_chooser_get_filename(GTK_FILE_CHOOSER(chooser));

  if (response == GTK_RESPONSE_ACCEPT && folder != NULL)
    show_dialog(window, folder);
  g_object_set_data(G_OBJECT(window), "folder-chooser", NULL);
}

static void
choose_folder(GtkWindow *window, WaylayDocument *document)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
      _("Check Folder"), window, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("C_heck"), NULL);
  const char *path = waylay_document_get_path(document);
  g_autofree char *folder = path != NULL ? g_path_get_dirname(path) : g_get_current_dir();

  gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(chooser), folder);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
  g_object_set_data_full(G_OBJECT(window), "folder-chooser", chooser, g_object_unref);
  g_signal_connect(chooser, "response", G_CALLBACK(on_folder_chosen), window);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void
on_check_folder(GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, gpointer window)
{
  choose_folder(window, g_object_get_data(G_OBJECT(action), "document"));
}

void
waylay_check_actions_install(GtkApplicationWindow *window, WaylaySession *session)
{
  g_autoptr(GSimpleAction) action = g_simple_action_new("check-folder", NULL);

  g_object_set_data(G_OBJECT(action), "document", waylay_session_get_document(session));
  g_signal_connect(action, "activate", G_CALLBACK(on_check_folder), window);
  g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}
