#include "app/files/chooser.h"

#include "app/files/question.h"
#include "io/file.h"
#include "session/document/origin.h"

#include <glib/gi18n.h>

#define ENDING_KEY "waylay-ending"
#define TASK_KEY "waylay-task"

static WaylayDocument *
document_of(GtkFileChooser *chooser)
{
  return g_task_get_task_data(g_object_get_data(G_OBJECT(chooser), TASK_KEY));
}

static void
conclude(GtkFileChooser *chooser, char *path)
{
  g_autoptr(GTask) task = g_object_steal_data(G_OBJECT(chooser), TASK_KEY);

  gtk_widget_destroy(GTK_WIDGET(chooser));
  g_task_return_pointer(task, path, g_free);
}

static GtkFileChooser *
create_chooser(GTask *task, WaylayDocument *document, const char *title,
               GtkFileChooserAction action, const char *accept)
{
  GtkWindow *window = g_task_get_source_object(task);
  const char *path = waylay_document_get_path(document);
  g_autofree char *folder = path != NULL ? g_path_get_dirname(path) : g_get_current_dir();
  GtkWidget *dialog = gtk_file_chooser_dialog_new(
      title, window, action, _("_Cancel"), GTK_RESPONSE_CANCEL, accept, GTK_RESPONSE_ACCEPT, NULL);

  gtk_window_set_modal(GTK_WINDOW(dialog), TRUE);
  gtk_dialog_set_default_response(GTK_DIALOG(dialog), GTK_RESPONSE_ACCEPT);
  gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder);
  g_task_set_task_data(task, g_object_ref(document), g_object_unref);
  g_object_set_data(G_OBJECT(dialog), TASK_KEY, task);
  return GTK_FILE_CHOOSER(dialog);
}

static GtkFileFilter *
add_filter(GtkFileChooser *chooser, const char *name)
{
  GtkFileFilter *filter = gtk_file_filter_new();

  gtk_file_filter_set_name(filter, name);
  gtk_file_chooser_add_filter(chooser, filter);
  return filter;
}

static gboolean
has_ending(const GtkFileFilterInfo *info, gpointer ending)
{
  return waylay_file_has_ending(info->display_name, ending);
}

/* A pattern would miss MAP.CSV. */
static void
allow_ending(GtkFileFilter *filter, const char *ending)
{
  gtk_file_filter_add_custom(filter, GTK_FILE_FILTER_DISPLAY_NAME, has_ending, (gpointer)ending,
                             NULL);
}

static void
on_source_chosen(GtkFileChooser *chooser, int response)
{
  conclude(chooser,
           response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_filename(chooser) : NULL);
}

static GtkFileChooser *
create_source_chooser(GTask *task, WaylayDocument *document, const char *title)
{
  GtkFileChooser *chooser =
      create_chooser(task, document, title, GTK_FILE_CHOOSER_ACTION_OPEN, _("_Open"));

  g_signal_connect(chooser, "response", G_CALLBACK(on_source_chosen), NULL);
  return chooser;
}

void
waylay_choose_source_async(GtkWindow *window, WaylayDocument *document,
                           GAsyncReadyCallback callback, gpointer data)
{
  /* Any text file may hold a grid. These often do, though no format is named for them. */
  static const char *const other_endings[] = {".lay", ".py", ".js", ".java", ".c", ".cs"};
  GtkFileChooser *chooser = create_source_chooser(g_task_new(window, NULL, callback, data),
                                                  document, _("Open a Map or Scenario"));
  GtkFileFilter *maps = add_filter(chooser, _("Maps and scenarios"));

  gtk_file_filter_add_pixbuf_formats(maps);
  for (const WaylayFormat *const *format = waylay_formats; *format != NULL; format++)
    allow_ending(maps, (*format)->ending);
  for (guint i = 0; i < G_N_ELEMENTS(other_endings); i++)
    allow_ending(maps, other_endings[i]);
  gtk_file_filter_add_pattern(add_filter(chooser, _("All files")), "*");
  gtk_window_present(GTK_WINDOW(chooser));
}

void
waylay_choose_trace_async(GtkWindow *window, WaylayDocument *document, GAsyncReadyCallback callback,
                          gpointer data)
{
  gtk_window_present(GTK_WINDOW(create_source_chooser(g_task_new(window, NULL, callback, data),
                                                      document, _("Mark a Student’s Trace"))));
}

static const char *
ending_of(GtkFileFilter *filter)
{
  return g_object_get_data(G_OBJECT(filter), ENDING_KEY);
}

/* The ending on offer that @name has, or NULL. */
static const char *
find_ending(GtkFileChooser *chooser, const char *name)
{
  g_autoptr(GSList) filters = gtk_file_chooser_list_filters(chooser);

  for (const GSList *link = filters; link != NULL; link = link->next)
    if (waylay_file_has_ending(name, ending_of(link->data)))
      return ending_of(link->data);
  return NULL;
}

static void
on_type_changed(GtkFileChooser *chooser)
{
  g_autofree char *name = gtk_file_chooser_get_current_name(chooser);
  GtkFileFilter *filter = gtk_file_chooser_get_filter(chooser);
  const char *ending = find_ending(chooser, name);
  g_autofree char *renamed = NULL;

  if (filter == NULL || ending == NULL)
    return;
  name[strlen(name) - strlen(ending)] = '\0';
  renamed = g_strconcat(name, ending_of(filter), NULL);
  gtk_file_chooser_set_current_name(chooser, renamed);
}

/* "level 1.5" and "Mr. Smith" have none. */
static gboolean
has_any_ending(const char *path)
{
  return g_regex_match_simple("\\.[0-9]*[a-z][a-z0-9]*$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static char *
dup_destination(GtkFileChooser *chooser)
{
  g_autofree char *typed = gtk_file_chooser_get_filename(chooser);

  if (typed == NULL || has_any_ending(typed))
    return g_steal_pointer(&typed);
  return g_strconcat(typed, ending_of(gtk_file_chooser_get_filter(chooser)), NULL);
}

static void
on_replace_answered(GtkFileChooser *chooser, int response)
{
  if (response == GTK_RESPONSE_ACCEPT)
    conclude(chooser, dup_destination(chooser));
}

/* GTK's own question would be about the name as typed, before it has its ending. */
static void
ask_to_replace(GtkFileChooser *chooser, const char *path)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *text = g_strdup_printf(_("Replace “%s”?"), name);
  GtkDialog *question =
      waylay_question_new(chooser, text, _("A file of that name already exists."));

  waylay_question_add_destructive(question, _("_Replace"), GTK_RESPONSE_ACCEPT);
  g_signal_connect_swapped(question, "response", G_CALLBACK(on_replace_answered), chooser);
  gtk_window_present(GTK_WINDOW(question));
}

static void
refuse_ending(GtkFileChooser *chooser, const char *path)
{
  g_autoptr(GSList) filters = gtk_file_chooser_list_filters(chooser);
  g_autoptr(GString) endings = g_string_new(NULL);
  g_autofree char *text =
      g_strdup_printf(_("A %s file cannot be written here."), strrchr(path, '.'));
  g_autofree char *detail = NULL;

  for (const GSList *link = filters; link != NULL; link = link->next)
    g_string_append_printf(endings, "%s%s", link != filters ? ", " : "", ending_of(link->data));
  detail = g_strdup_printf(_("The name must end in one of: %s"), endings->str);
  waylay_show_refusal(chooser, text, detail);
}

static void
refuse_source(GtkFileChooser *chooser, const char *path)
{
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *text = g_strdup_printf(_("“%s” cannot be replaced."), name);

  waylay_show_refusal(chooser, text, _("The level was read from that file. Choose another name."));
}

static void
on_destination_chosen(GtkFileChooser *chooser, int response)
{
  g_autofree char *path = response == GTK_RESPONSE_ACCEPT ? dup_destination(chooser) : NULL;
  const WaylayOrigin *origin = waylay_document_get_origin(document_of(chooser));

  if (path != NULL && find_ending(chooser, path) == NULL)
    refuse_ending(chooser, path);
  else if (path == NULL || !g_file_test(path, G_FILE_TEST_EXISTS))
    conclude(chooser, g_steal_pointer(&path));
  else if (waylay_origin_check_destination(origin, path, NULL))
    ask_to_replace(chooser, path);
  else
    refuse_source(chooser, path);
}

static char *
suggest_name(WaylayDocument *document, const char *suffix, const char *ending)
{
  g_autofree char *stem = g_strdup(waylay_document_get_title(document));
  char *dot = strrchr(stem, '.');

  if (dot != NULL && waylay_document_get_path(document) != NULL)
    *dot = '\0';
  return g_strconcat(stem, suffix, ending, NULL);
}

void
waylay_choose_destination_async(GtkWindow *window, WaylayDocument *document, const char *title,
                                const char *suffix, const WaylayFileType *types, guint n_types,
                                GtkWidget *extra, GAsyncReadyCallback callback, gpointer data)
{
  GtkFileChooser *chooser = create_chooser(g_task_new(window, NULL, callback, data), document,
                                           title, GTK_FILE_CHOOSER_ACTION_SAVE, _("_Save"));
  g_autofree char *name = suggest_name(document, suffix, types[0].ending);

  for (guint i = 0; i < n_types; i++) {
    g_autofree char *label = g_strdup_printf("%s (%s)", _(types[i].title), types[i].ending);
    GtkFileFilter *filter = add_filter(chooser, label);

    allow_ending(filter, types[i].ending);
    g_object_set_data(G_OBJECT(filter), ENDING_KEY, (gpointer)types[i].ending);
  }
  if (extra != NULL)
    gtk_file_chooser_set_extra_widget(chooser, extra);
  gtk_file_chooser_set_current_name(chooser, name);
  g_signal_connect(chooser, "notify::filter", G_CALLBACK(on_type_changed), NULL);
  g_signal_connect(chooser, "response", G_CALLBACK(on_destination_chosen), NULL);
  gtk_window_present(GTK_WINDOW(chooser));
}

char *
waylay_choose_finish(GAsyncResult *result)
{
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

char *
waylay_path_from_uri(const char *uri)
{
  char *path = g_filename_from_uri(uri, NULL, NULL);
  g_autoptr(GFile) file = NULL;

  if (path != NULL)
    return path;
  /* A share that the desktop has mounted has a path too. */
  file = g_file_new_for_uri(uri);
  return g_file_get_path(file);
}
