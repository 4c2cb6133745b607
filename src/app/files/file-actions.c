#include "app/files/file-actions.h"

#include "app/actions.h"
#include "app/files/chooser.h"
#include "app/files/image-dialog.h"
#include "app/files/new-map-dialog.h"
#include "app/files/question.h"
#include "app/files/saving.h"
#include "app/files/snapshot.h"

#include <glib/gi18n.h>

#define ASKING_KEY "waylay-asking-to-reload"

static void
open_path_now(WaylayWindow *window, GVariant *path)
{
  waylay_document_open(waylay_window_get_document(window), g_variant_get_bytestring(path));
}

static void
open_path(G_GNUC_UNUSED GSimpleAction *action, GVariant *path, gpointer window)
{
  waylay_guard_edits(window, open_path_now, path);
}

static void
on_source_chosen(GObject *window, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
  g_autofree char *path = waylay_choose_finish(result);

  if (path != NULL)
    waylay_guard_edits(WAYLAY_WINDOW(window), open_path_now, g_variant_new_bytestring(path));
}

static void
choose_source(WaylayWindow *window)
{
  waylay_choose_source_async(window, on_source_chosen, NULL);
}

static void
on_dropped(WaylayWindow *window, G_GNUC_UNUSED GdkDragContext *context, G_GNUC_UNUSED int x,
           G_GNUC_UNUSED int y, GtkSelectionData *data)
{
  g_auto(GStrv) uris = gtk_selection_data_get_uris(data);
  g_autoptr(GFile) file =
      uris != NULL && g_strv_length(uris) == 1 ? g_file_new_for_uri(uris[0]) : NULL;

  if (file != NULL && g_file_peek_path(file) != NULL)
    waylay_guard_edits(window, open_path_now, g_variant_new_bytestring(g_file_peek_path(file)));
  else
    waylay_messages_say(waylay_session_get_messages(waylay_window_get_session(window)),
                        WAYLAY_MESSAGE_ERROR, _("Drop one file from this computer."));
}

static void
open_example_now(WaylayWindow *window, GVariant *position)
{
  waylay_session_open_example(
      waylay_window_get_session(window),
      waylay_example_at(g_variant_get_uint32(position) % waylay_n_examples()));
}

static void
open_example(G_GNUC_UNUSED GSimpleAction *action, GVariant *position, gpointer window)
{
  waylay_guard_edits(window, open_example_now, position);
}

static void
generate_now(WaylayWindow *window, GVariant *packed)
{
  WaylayRecipe recipe;

  g_variant_get(packed, "(uiiud)", &recipe.generator, &recipe.width, &recipe.height, &recipe.seed,
                &recipe.density);
  waylay_document_generate(waylay_window_get_document(window), &recipe);
}

static void
on_new_map_answered(WaylayNewMapDialog *dialog, int response, WaylayWindow *window)
{
  const WaylayRecipe recipe = waylay_new_map_dialog_get_recipe(dialog);

  gtk_widget_destroy(GTK_WIDGET(dialog));
  if (response == GTK_RESPONSE_ACCEPT)
    waylay_guard_edits(window, generate_now,
                       g_variant_new("(uiiud)", recipe.generator, recipe.width, recipe.height,
                                     recipe.seed, recipe.density));
}

static void
new_map(WaylayWindow *window)
{
  GtkWindow *dialog = waylay_new_map_dialog_new(GTK_WINDOW(window));

  g_signal_connect(dialog, "response", G_CALLBACK(on_new_map_answered), window);
  gtk_window_present(dialog);
}

static void
read_image_now(WaylayWindow *window, GVariant *packed)
{
  WaylayImageOptions options;
  const char *path;

  g_variant_get(packed, "(^&ayibb)", &path, &options.threshold, &options.invert, &options.native);
  waylay_document_open_image(waylay_window_get_document(window), path, &options);
}

static void
read_image(WaylayWindow *window, const char *path, WaylayImageOptions options)
{
  waylay_guard_edits(
      window, read_image_now,
      g_variant_new("(^ayibb)", path, options.threshold, options.invert, options.native));
}

static void
read_native(WaylayWindow *window)
{
  WaylayDocument *document = waylay_window_get_document(window);
  WaylayImageOptions options = *waylay_document_get_image_options(document);

  options.native = TRUE;
  read_image(window, waylay_document_get_path(document), options);
}

static void
on_image_options_answered(WaylayImageDialog *dialog, int response, WaylayWindow *window)
{
  if (response == GTK_RESPONSE_ACCEPT)
    read_image(window, waylay_image_dialog_get_path(dialog),
               waylay_image_dialog_get_options(dialog));
  gtk_widget_destroy(GTK_WIDGET(dialog));
}

/* The image that was just refused comes before the one that is open. */
static const char *
get_refused_image(WaylayWindow *window)
{
  WaylayMessages *messages = waylay_session_get_messages(waylay_window_get_session(window));

  return waylay_messages_get_kind(messages) == WAYLAY_MESSAGE_BAD_IMAGE
             ? waylay_document_get_refused_image(waylay_window_get_document(window))
             : NULL;
}

static void
choose_image_options(WaylayWindow *window)
{
  WaylayDocument *document = waylay_window_get_document(window);
  const WaylayImageOptions defaults = WAYLAY_IMAGE_OPTIONS_INIT;
  const char *refused = get_refused_image(window);
  GtkWindow *dialog = waylay_image_dialog_new(
      GTK_WINDOW(window), refused != NULL ? refused : waylay_document_get_path(document),
      refused != NULL ? &defaults : waylay_document_get_image_options(document));

  g_signal_connect(dialog, "response", G_CALLBACK(on_image_options_answered), window);
  gtk_window_present(dialog);
}

static void
reload_now(WaylayWindow *window, G_GNUC_UNUSED GVariant *argument)
{
  if (waylay_document_get_path(waylay_window_get_document(window)) != NULL)
    waylay_document_reload(waylay_window_get_document(window));
}

static void
reload(WaylayWindow *window)
{
  waylay_guard_edits(window, reload_now, NULL);
}

static void
on_reload_answered(WaylayWindow *window, int response)
{
  g_object_set_data(G_OBJECT(window), ASKING_KEY, NULL);
  if (response == GTK_RESPONSE_ACCEPT)
    reload_now(window, NULL);
}

static void
on_outdated(WaylayWindow *window, WaylayDocument *document)
{
  g_autofree char *text = g_strdup_printf(_("“%s” has changed on disk. Reload it?"),
                                          waylay_document_get_title(document));
  GtkDialog *question;

  if (g_object_get_data(G_OBJECT(window), ASKING_KEY) != NULL)
    return;
  question = waylay_question_new(window, text, _("Unsaved changes will be lost."));
  g_object_set_data(G_OBJECT(window), ASKING_KEY, question);
  waylay_question_add_destructive(question, _("_Reload"), GTK_RESPONSE_ACCEPT);
  g_signal_connect_swapped(question, "response", G_CALLBACK(on_reload_answered), window);
  gtk_window_present(GTK_WINDOW(question));
}

static void
close_now(WaylayWindow *window, G_GNUC_UNUSED GVariant *argument)
{
  waylay_window_discard(window);
}

static void
close_window(WaylayWindow *window)
{
  waylay_guard_edits(window, close_now, NULL);
}

static void
refresh(WaylayWindow *window)
{
  WaylayDocument *document = waylay_window_get_document(window);
  const gboolean is_image = waylay_document_get_image_options(document) != NULL;

  waylay_actions_enable(window, "reload", waylay_document_get_path(document) != NULL);
  waylay_actions_enable(window, "read-native", is_image);
  waylay_actions_enable(window, "image-options", is_image || get_refused_image(window) != NULL);
}

void
waylay_file_actions_install(WaylayWindow *window)
{
  static const WaylayPlainAction plain[] = {
      {"new", new_map},
      {"open", choose_source},
      {"reload", reload},
      {"read-native", read_native},
      {"image-options", choose_image_options},
      {"save", waylay_save_scenario},
      {"save-as", waylay_save_scenario_as},
      {"export", waylay_export_map},
      {"export-picture", waylay_export_picture},
      {"close", close_window},
  };
  static const GActionEntry others[] = {
      {.name = "open-path", .activate = open_path, .parameter_type = "ay"},
      {.name = "example", .activate = open_example, .parameter_type = "u"},
  };

  waylay_actions_add_plain(window, plain, G_N_ELEMENTS(plain));
  g_action_map_add_action_entries(G_ACTION_MAP(window), others, G_N_ELEMENTS(others), window);
  waylay_model_observe(waylay_window_get_session(window), window, G_CALLBACK(refresh));
  refresh(window);

  gtk_drag_dest_set(GTK_WIDGET(window), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets(GTK_WIDGET(window));
  g_signal_connect(window, "drag-data-received", G_CALLBACK(on_dropped), NULL);
  g_signal_connect_swapped(waylay_window_get_document(window), "outdated", G_CALLBACK(on_outdated),
                           window);
}
