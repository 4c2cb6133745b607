#include "app/import/import-dialog.h"

#include "app/controls.h"
#include "app/import/original-view.h"
#include "app/import/symbol-list.h"
#include "app/preferences.h"
#include "core/notices.h"
#include "io/roles-file.h"
#include "render/draw.h"

#include <glib/gi18n.h>

struct _WaylayImportDialog {
  GtkDialog parent_instance;
  GtkLabel *question;
  GtkWidget *original_pane;
  GtkStack *originals;
  WaylayOriginalView *picture;
  GtkTextBuffer *text;
  GtkWidget *preview;
  GtkLabel *result;
  GtkBox *symbols;
  GtkLabel *hint;
  GtkWidget *picture_settings;
  GtkSpinButton *threshold;
  GtkToggleButton *automatic;
  GtkSpinButton *cells;
  GtkToggleButton *native;
  GtkToggleButton *invert;
  GtkWidget *remember;
  GtkLabel *remembered;

  WaylayDraft *draft;
  char *picked; /* the colour whose row is to get the focus, once it has one */
};

G_DEFINE_FINAL_TYPE(WaylayImportDialog, waylay_import_dialog, GTK_TYPE_DIALOG)

static void
show_switch(WaylayImportDialog *self, GtkToggleButton *button, gboolean on)
{
  g_signal_handlers_block_matched(button, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  gtk_toggle_button_set_active(button, on);
  g_signal_handlers_unblock_matched(button, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
}

static void
show_settings(WaylayImportDialog *self, const WaylayLoaded *loaded)
{
  const WaylayImportOptions *settings = waylay_draft_get_settings(self->draft);
  const WaylayGrid *grid = waylay_loaded_get_grid(loaded);
  const gboolean automatic = settings->threshold == WAYLAY_THRESHOLD_AUTO;
  const gboolean native = settings->cells == WAYLAY_CELLS_NATIVE;

  gtk_widget_set_visible(self->picture_settings, loaded->picture != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->invert), loaded->format->takes & WAYLAY_OPTION_INVERT);
  show_switch(self, self->invert, settings->invert == TRUE);
  show_switch(self, self->automatic, automatic);
  show_switch(self, self->native, native);
  gtk_widget_set_sensitive(GTK_WIDGET(self->threshold), !automatic);
  gtk_widget_set_sensitive(GTK_WIDGET(self->cells), !native);
  if (!automatic)
    waylay_show_number(self, self->threshold,
                       settings->threshold >= 0 ? settings->threshold : WAYLAY_DEFAULT_THRESHOLD);
  waylay_show_number(self, self->cells,
                     settings->cells > 0 ? settings->cells : MAX(grid->width, grid->height));
}

static void
show_original(WaylayImportDialog *self)
{
  const char *text = waylay_draft_get_text(self->draft);

  if (text != NULL && gtk_text_buffer_get_char_count(self->text) == 0)
    gtk_text_buffer_set_text(self->text, text, -1);
  gtk_stack_set_visible_child_name(self->originals, text != NULL ? "text" : "picture");
  gtk_widget_set_visible(self->original_pane,
                         text != NULL || waylay_draft_get_backdrop(self->draft) != NULL);
}

static void
show_symbols(WaylayImportDialog *self, const WaylayLoaded *loaded)
{
  const guint n_left_out = waylay_symbol_list_show(self->symbols, self->draft);

  if (n_left_out > 0)
    waylay_take_text(
        self->hint,
        g_strdup_printf(ngettext("%u more symbol can get its role in %s.",
                                 "%u more symbols can get their roles in %s.", n_left_out),
                        n_left_out, WAYLAY_ROLES_FILE));
  gtk_widget_set_visible(GTK_WIDGET(self->hint), n_left_out > 0 || loaded->picture != NULL);
  if (self->picked != NULL && waylay_symbol_list_focus(self->symbols, self->picked))
    g_clear_pointer(&self->picked, g_free);
}

/* Returns whether there is a level to import. */
static gboolean
show_result(WaylayImportDialog *self, const WaylayLoaded *loaded)
{
  const GError *failure = waylay_draft_get_error(self->draft);
  g_autoptr(GPtrArray) lines = waylay_notices_new();
  g_autoptr(GError) error = NULL;

  if (failure != NULL || !waylay_loaded_check_playable(loaded, &error)) {
    waylay_show_text(self->result, (failure != NULL ? failure : error)->message);
    return FALSE;
  }
  waylay_notices_add(lines, _("%d × %d cells"), waylay_loaded_get_grid(loaded)->width,
                     waylay_loaded_get_grid(loaded)->height);
  waylay_loaded_explain_invented(loaded, WAYLAY_INVENTED_ALL, lines);
  for (guint i = 0; i < loaded->notices->len; i++)
    g_ptr_array_add(lines, g_strdup(loaded->notices->pdata[i]));
  waylay_take_text(self->result, g_strjoinv("\n", (GStrv)lines->pdata));
  return TRUE;
}

static void
refresh(WaylayImportDialog *self)
{
  const WaylayLoaded *loaded = waylay_draft_get_loaded(self->draft);
  const char *question = waylay_draft_get_question(self->draft);
  gboolean ready;

  if (waylay_draft_is_busy(self->draft))
    return;
  ready = show_result(self, loaded);
  gtk_dialog_set_response_sensitive(GTK_DIALOG(self), GTK_RESPONSE_ACCEPT, ready);
  gtk_widget_set_sensitive(self->remember, ready);
  gtk_widget_queue_draw(self->preview);
  if (loaded == NULL)
    return;
  if (question != NULL)
    waylay_show_text(self->question, question);
  show_original(self);
  show_settings(self, loaded);
  show_symbols(self, loaded);
}

static gboolean
on_draw_preview(WaylayImportDialog *self, cairo_t *cr, GtkWidget *widget)
{
  const WaylayLoaded *loaded = waylay_draft_get_loaded(self->draft);

  if (loaded != NULL && waylay_draft_get_error(self->draft) == NULL) {
    const WaylayPalette palette = waylay_preferences_get_palette(widget);
    const WaylayViewport viewport = waylay_import_viewport(widget, self->draft);
    const WaylayScene scene = {.level = loaded->scenario->level,
                               .hide_pieces = waylay_loaded_is_bare(loaded)};
    const WaylayCanvas canvas = {cr, &scene, &viewport, &palette};

    waylay_scene_draw_edge(&canvas);
    waylay_scene_draw(&canvas);
  }
  return GDK_EVENT_STOP;
}

static void
on_picked(WaylayImportDialog *self, const char *symbol)
{
  g_free(self->picked);
  self->picked = g_strdup(symbol);
  refresh(self);
}

static void
on_threshold_changed(WaylayImportDialog *self)
{
  waylay_draft_set_threshold(self->draft, gtk_toggle_button_get_active(self->automatic)
                                              ? WAYLAY_THRESHOLD_AUTO
                                              : gtk_spin_button_get_value_as_int(self->threshold));
}

static void
on_cells_changed(WaylayImportDialog *self)
{
  waylay_draft_set_cells(self->draft, gtk_spin_button_get_value_as_int(self->cells));
}

static void
on_native_toggled(WaylayImportDialog *self)
{
  waylay_draft_set_cells(self->draft, gtk_toggle_button_get_active(self->native)
                                          ? WAYLAY_CELLS_NATIVE
                                          : WAYLAY_FITTED_SIDE);
}

static void
on_invert_toggled(WaylayImportDialog *self)
{
  waylay_draft_set_invert(self->draft, gtk_toggle_button_get_active(self->invert));
}

static void
on_reset(WaylayImportDialog *self)
{
  waylay_draft_reset(self->draft);
}

static void
on_remember(WaylayImportDialog *self)
{
  g_autoptr(GError) error = NULL;

  if (waylay_draft_remember(self->draft, &error))
    waylay_take_text(self->remembered, g_strdup_printf(_("Saved in %s."), WAYLAY_ROLES_FILE));
  else
    waylay_show_text(self->remembered, error->message);
  waylay_announce(self, gtk_label_get_text(self->remembered));
}

/* What was saved is out of date once anything else changes. */
static void
on_draft_changed(WaylayImportDialog *self)
{
  if (waylay_draft_is_busy(self->draft))
    waylay_show_text(self->remembered, "");
  refresh(self);
}

static void
waylay_import_dialog_dispose(GObject *object)
{
  WaylayImportDialog *self = WAYLAY_IMPORT_DIALOG(object);

  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data(self->draft, self);
  G_OBJECT_CLASS(waylay_import_dialog_parent_class)->dispose(object);
}

static void
waylay_import_dialog_finalize(GObject *object)
{
  WaylayImportDialog *self = WAYLAY_IMPORT_DIALOG(object);

  g_clear_object(&self->draft);
  g_free(self->picked);
  G_OBJECT_CLASS(waylay_import_dialog_parent_class)->finalize(object);
}

static void
waylay_import_dialog_class_init(WaylayImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = waylay_import_dialog_dispose;
  G_OBJECT_CLASS(klass)->finalize = waylay_import_dialog_finalize;
  g_type_ensure(WAYLAY_TYPE_ORIGINAL_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, "/org/waylay/Waylay/import-dialog.ui");
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, question);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, original_pane);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, originals);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, picture);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, text);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, result);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, symbols);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, hint);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, picture_settings);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, threshold);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, automatic);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, cells);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, native);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, invert);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, remember);
  gtk_widget_class_bind_template_child(widget_class, WaylayImportDialog, remembered);
  gtk_widget_class_bind_template_callback(widget_class, on_draw_preview);
  gtk_widget_class_bind_template_callback(widget_class, on_picked);
  gtk_widget_class_bind_template_callback(widget_class, on_threshold_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_cells_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_native_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_invert_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_reset);
  gtk_widget_class_bind_template_callback(widget_class, on_remember);
}

static void
waylay_import_dialog_init(WaylayImportDialog *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  waylay_limit_number(self, self->threshold, 0, G_MAXUINT8);
  waylay_show_number(self, self->threshold, WAYLAY_DEFAULT_THRESHOLD);
  waylay_limit_number(self, self->cells, 1, WAYLAY_MAX_SIDE);
  gtk_container_set_focus_vadjustment(GTK_CONTAINER(self->symbols),
                                      gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(
                                          gtk_widget_get_parent(GTK_WIDGET(self->symbols)))));
  gtk_dialog_set_response_sensitive(GTK_DIALOG(self), GTK_RESPONSE_ACCEPT, FALSE);
}

GtkWindow *
waylay_import_dialog_new(GtkWindow *parent, const char *path, const WaylayImportOptions *options)
{
  WaylayImportDialog *self = g_object_new(waylay_import_dialog_get_type(), "transient-for", parent,
                                          "use-header-bar", TRUE, NULL);
  g_autofree char *name = g_filename_display_basename(path);

  gtk_header_bar_set_subtitle(GTK_HEADER_BAR(gtk_dialog_get_header_bar(GTK_DIALOG(self))), name);
  self->draft = waylay_draft_new(path, options);
  waylay_original_view_attach(self->picture, self->draft);
  waylay_model_observe(self->draft, self, G_CALLBACK(on_draft_changed));
  return GTK_WINDOW(self);
}

WaylayImportOptions *
waylay_import_dialog_dup_options(GtkWindow *dialog)
{
  return waylay_draft_dup_options(WAYLAY_IMPORT_DIALOG(dialog)->draft);
}
