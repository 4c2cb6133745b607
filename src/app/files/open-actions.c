#include "app/files/open-actions.h"

#include "app/actions.h"
#include "app/edit/new-map-dialog.h"
#include "app/files/chooser.h"
#include "app/files/question.h"
#include "app/files/saving.h"
#include "app/import/import-dialog.h"
#include "session/document/origin.h"

#include <glib/gi18n.h>

#define ASKING_KEY "waylay-asking-to-reload"
#define IMPORTING_KEY "waylay-importing"

static void
open_now(WaylayFileContext *context, gpointer path)
{
  waylay_reader_open(context->reader, path);
}

/* Takes @path. */
static void
open_guarded(WaylayFileContext *context, char *path)
{
  waylay_guard_edits(context, open_now, path, g_free);
}

static void
open_path(G_GNUC_UNUSED GSimpleAction *action, GVariant *path, gpointer context)
{
  open_guarded(context, g_variant_dup_bytestring(path, NULL));
}

static void
on_source_chosen(G_GNUC_UNUSED GObject *window, GAsyncResult *result, gpointer context)
{
  char *path = waylay_choose_finish(result);

  if (path != NULL)
    open_guarded(context, path);
}

static void
choose_source(WaylayFileContext *context)
{
  waylay_choose_source_async(context->window, context->document, on_source_chosen, context);
}

static void
on_dropped(WaylayFileContext *context, G_GNUC_UNUSED GdkDragContext *drag, G_GNUC_UNUSED int x,
           G_GNUC_UNUSED int y, GtkSelectionData *data)
{
  g_auto(GStrv) uris = gtk_selection_data_get_uris(data);
  char *path = uris != NULL && g_strv_length(uris) == 1 ? waylay_path_from_uri(uris[0]) : NULL;

  if (path != NULL)
    open_guarded(context, path);
  else
    waylay_messages_say(waylay_session_get_messages(context->session), WAYLAY_MESSAGE_ERROR,
                        _("Drop one file from this computer."));
}

static void
open_example_now(WaylayFileContext *context, gpointer example)
{
  waylay_session_open_example(context->session, example);
}

static void
open_example(G_GNUC_UNUSED GSimpleAction *action, GVariant *position, gpointer context)
{
  const WaylayExample *example =
      waylay_example_at(g_variant_get_uint32(position) % waylay_n_examples());

  waylay_guard_edits(context, open_example_now, (gpointer)example, NULL);
}

static void
generate_now(WaylayFileContext *context, gpointer recipe)
{
  waylay_reader_generate(context->reader, recipe);
}

static void
on_new_map_answered(WaylayNewMapDialog *dialog, int response, WaylayFileContext *context)
{
  const WaylayRecipe recipe = waylay_new_map_dialog_get_recipe(dialog);

  gtk_widget_destroy(GTK_WIDGET(dialog));
  if (response == GTK_RESPONSE_ACCEPT)
    waylay_guard_edits(context, generate_now, g_memdup2(&recipe, sizeof recipe), g_free);
}

static void
new_map(WaylayFileContext *context)
{
  GtkWindow *dialog = waylay_new_map_dialog_new(context->window);

  g_signal_connect(dialog, "response", G_CALLBACK(on_new_map_answered), context);
  gtk_window_present(dialog);
}

typedef struct {
  char *path;
  WaylayImportOptions *options;
} Source;

static void
source_free(gpointer data)
{
  Source *source = data;

  g_free(source->path);
  waylay_import_options_free(source->options);
  g_free(source);
}

static void
import_now(WaylayFileContext *context, gpointer data)
{
  const Source *source = data;

  waylay_reader_import(context->reader, source->path, source->options);
}

/* Takes @options. */
static void
import_guarded(WaylayFileContext *context, const char *path, WaylayImportOptions *options)
{
  Source *source = g_new(Source, 1);

  *source = (Source){g_strdup(path), options};
  waylay_guard_edits(context, import_now, source, source_free);
}

static void
on_import_answered(GtkWindow *dialog, int response, WaylayFileContext *context)
{
  g_autofree char *path = g_object_steal_data(G_OBJECT(context->window), IMPORTING_KEY);
  g_autoptr(WaylayImportOptions) options =
      response == GTK_RESPONSE_ACCEPT ? waylay_import_dialog_dup_options(dialog) : NULL;

  gtk_widget_destroy(GTK_WIDGET(dialog));
  /* Another reading of the open level loses nothing, since it can be undone. */
  if (options != NULL && waylay_reader_has_open(context->reader, path, options))
    waylay_reader_import(context->reader, path, options);
  else if (options != NULL)
    import_guarded(context, path, g_steal_pointer(&options));
}

/* The file for the Import dialog, or NULL. One that was just refused comes before the open one. */
static const char *
find_importable(WaylayFileContext *context, const WaylayImportOptions **options)
{
  const WaylayOrigin *origin = waylay_document_get_origin(context->document);
  const char *ambiguous = waylay_reader_get_ambiguous(context->reader, options);
  WaylayMessages *messages = waylay_session_get_messages(context->session);

  if (ambiguous != NULL && waylay_messages_get_kind(messages) == WAYLAY_MESSAGE_UNREAD)
    return ambiguous;
  if (origin == NULL || origin->format->takes == 0)
    return NULL;
  *options = origin->options;
  return origin->path;
}

static void
show_import_dialog(WaylayFileContext *context)
{
  const WaylayImportOptions *options = NULL;
  const char *path = find_importable(context, &options);
  GtkWindow *dialog;

  if (path == NULL || g_object_get_data(G_OBJECT(context->window), IMPORTING_KEY) != NULL)
    return;
  g_object_set_data_full(G_OBJECT(context->window), IMPORTING_KEY, g_strdup(path), g_free);
  dialog = waylay_import_dialog_new(context->window, path, options);
  g_signal_connect(dialog, "response", G_CALLBACK(on_import_answered), context);
  gtk_window_present(dialog);
}

/* An empty name is the first level. Another level of the open file is read with the same roles. */
static void
open_level(G_GNUC_UNUSED GSimpleAction *action, GVariant *path_and_name, gpointer data)
{
  WaylayFileContext *context = data;
  const WaylayOrigin *origin = waylay_document_get_origin(context->document);
  WaylayImportOptions *options;
  const char *path;
  const char *name;

  g_variant_get(path_and_name, "(^&ay&s)", &path, &name);
  options = waylay_origin_is_at(origin, path) ? waylay_import_options_copy(origin->options)
                                              : waylay_import_options_new();
  g_free(options->level);
  options->level = *name != '\0' ? g_strdup(name) : NULL;
  import_guarded(context, path, options);
}

static void
reload_now(WaylayFileContext *context, G_GNUC_UNUSED gpointer data)
{
  waylay_reader_reload(context->reader);
}

static void
reload(WaylayFileContext *context)
{
  waylay_guard_edits(context, reload_now, NULL, NULL);
}

static void
on_reload_answered(WaylayFileContext *context, int response)
{
  g_object_set_data(G_OBJECT(context->window), ASKING_KEY, NULL);
  if (response == GTK_RESPONSE_ACCEPT)
    waylay_reader_reload(context->reader);
}

static void
on_outdated(WaylayFileContext *context)
{
  g_autofree char *text = g_strdup_printf(_("“%s” has changed on disk. Reload it?"),
                                          waylay_document_get_title(context->document));
  GtkDialog *question;

  if (g_object_get_data(G_OBJECT(context->window), ASKING_KEY) != NULL)
    return;
  question = waylay_question_new(context->window, text,
                                 _("Reloading replaces your unsaved changes. It can be undone."));
  g_object_set_data(G_OBJECT(context->window), ASKING_KEY, question);
  waylay_question_add_destructive(question, _("_Reload"), GTK_RESPONSE_ACCEPT);
  g_signal_connect_swapped(question, "response", G_CALLBACK(on_reload_answered), context);
  gtk_window_present(GTK_WINDOW(question));
}

static void
refresh(WaylayFileContext *context)
{
  const WaylayImportOptions *options = NULL;

  waylay_actions_enable(context->window, "reload",
                        waylay_document_get_path(context->document) != NULL);
  waylay_actions_enable(context->window, "import", find_importable(context, &options) != NULL);
}

void
waylay_open_actions_install(WaylayFileContext *context)
{
  static const WaylayPlainAction plain[] = {
      {"new", G_CALLBACK(new_map)},
      {"open", G_CALLBACK(choose_source)},
      {"reload", G_CALLBACK(reload)},
      {"import", G_CALLBACK(show_import_dialog)},
  };
  static const GActionEntry others[] = {
      {.name = "open-path", .activate = open_path, .parameter_type = "ay"},
      {.name = "example", .activate = open_example, .parameter_type = "u"},
      {.name = "open-level", .activate = open_level, .parameter_type = "(ays)"},
  };
  GtkWidget *window = GTK_WIDGET(context->window);

  waylay_actions_add_plain(window, plain, G_N_ELEMENTS(plain), context);
  g_action_map_add_action_entries(G_ACTION_MAP(window), others, G_N_ELEMENTS(others), context);
  g_signal_connect_swapped(context->session, "changed", G_CALLBACK(refresh), context);
  refresh(context);

  gtk_drag_dest_set(window, GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets(window);
  g_signal_connect_swapped(window, "drag-data-received", G_CALLBACK(on_dropped), context);
  g_signal_connect_swapped(context->reader, "outdated", G_CALLBACK(on_outdated), context);
  g_signal_connect_swapped(context->reader, "ambiguous", G_CALLBACK(show_import_dialog), context);
}
