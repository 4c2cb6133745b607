/* The steps, each taken only if it is needed, from the bottom of this file to the top: whether to
 * save, whether to keep placed pieces, the name, writing, and whether to overwrite. */
#include "app/files/saving.h"

#include "app/files/chooser.h"
#include "app/files/question.h"
#include "app/files/recent.h"
#include "session/document/origin.h"

#include <glib/gi18n.h>

#define RESPONSE_SAVE_AS 1

/* One pass through the steps. Until it ends, it keeps the program from exiting. */
typedef struct {
  WaylayFileContext *context;
  gboolean needs_name;
  gboolean keeps_pieces;
  char *path;

  WaylayContinuation proceed; /* may be NULL */
  gpointer data;
  GDestroyNotify free;
} Request;

static void write_file(Request *request, gboolean overwrite);
static void ask_for_scenario_name(Request *request);

static Request *
request_new(WaylayFileContext *context, gboolean needs_name)
{
  Request *request = g_new0(Request, 1);

  request->context = context;
  request->needs_name =
      needs_name || !waylay_origin_is_scenario(waylay_document_get_origin(context->document));
  g_object_ref(context->window);
  g_application_hold(g_application_get_default());
  return request;
}

static void
request_end(Request *request, gboolean succeeded)
{
  GtkWindow *window = request->context->window;

  /* A window that was closed meanwhile has left its application. */
  if (succeeded && request->proceed != NULL && gtk_window_get_application(window) != NULL)
    request->proceed(request->context, request->data);
  if (request->free != NULL)
    request->free(request->data);
  g_free(request->path);
  g_free(request);
  g_object_unref(window);
  g_application_release(g_application_get_default());
}

static void
ask(Request *request, GtkDialog *question, void (*answered)(Request *request, int response))
{
  g_signal_connect_swapped(question, "response", G_CALLBACK(answered), request);
  gtk_window_present(GTK_WINDOW(question));
}

static void
on_overwrite_answered(Request *request, int response)
{
  if (response == GTK_RESPONSE_ACCEPT)
    write_file(request, TRUE);
  else if (response == RESPONSE_SAVE_AS)
    ask_for_scenario_name(request);
  else
    request_end(request, FALSE);
}

static void
ask_to_overwrite(Request *request)
{
  g_autofree char *text = g_strdup_printf(_("“%s” has changed on disk. Overwrite it?"),
                                          waylay_document_get_title(request->context->document));
  GtkDialog *question = waylay_question_new(request->context->window, text,
                                            _("The other program’s changes would be lost."));

  gtk_dialog_add_button(question, _("Save _As…"), RESPONSE_SAVE_AS);
  waylay_question_add_destructive(question, _("_Overwrite"), GTK_RESPONSE_ACCEPT);
  ask(request, question, on_overwrite_answered);
}

static void
on_written(GObject *writer, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  g_autoptr(GError) error = NULL;

  if (waylay_writer_save_finish(WAYLAY_WRITER(writer), result, &error))
    waylay_recent_note(request->context->document);
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG) &&
      gtk_window_get_application(request->context->window) != NULL)
    ask_to_overwrite(request);
  else
    request_end(request, error == NULL);
}

static void
write_file(Request *request, gboolean overwrite)
{
  WaylaySession *session = request->context->session;
  const WaylayLesson lesson = waylay_search_session_get_lesson(waylay_session_get_search(session));
  const gboolean is_lesson = waylay_session_get_mode(session) == WAYLAY_MODE_SEARCH;

  if (request->keeps_pieces && waylay_session_can_keep(session))
    waylay_session_keep(session);
  waylay_writer_save_async(waylay_session_get_writer(session), request->path,
                           is_lesson ? &lesson : NULL, overwrite, on_written, request);
}

static void
on_named(G_GNUC_UNUSED GObject *window, GAsyncResult *result, gpointer data)
{
  Request *request = data;

  g_free(request->path);
  request->path = waylay_choose_finish(result);
  if (request->path != NULL)
    write_file(request, FALSE);
  else
    request_end(request, FALSE);
}

static void
ask_for_name(Request *request, const char *title, const char *suffix, const WaylayFileType *types,
             guint n_types)
{
  waylay_choose_destination_async(request->context->window, request->context->document, title,
                                  suffix, types, n_types, NULL, on_named, request);
}

static void
ask_for_scenario_name(Request *request)
{
  const WaylayFileType type = {waylay_format_scenario.ending, waylay_format_scenario.title};

  ask_for_name(request, _("Save Scenario"), "", &type, 1);
}

static void
find_name(Request *request)
{
  if (request->needs_name) {
    ask_for_scenario_name(request);
    return;
  }
  request->path = g_strdup(waylay_document_get_path(request->context->document));
  write_file(request, FALSE);
}

static void
on_keep_answered(Request *request, int response)
{
  request->keeps_pieces = response == GTK_RESPONSE_ACCEPT;
  if (response == GTK_RESPONSE_ACCEPT || response == GTK_RESPONSE_REJECT)
    find_name(request);
  else
    request_end(request, FALSE);
}

static void
save(Request *request)
{
  GtkDialog *question;

  if (!waylay_session_can_keep(request->context->session)) {
    find_name(request);
    return;
  }
  question = waylay_question_new(
      request->context->window, _("Keep the pieces that you placed?"),
      _("The run differs from the level. Keep saves those pieces where you put them."));
  gtk_dialog_add_button(question, _("Save _Without"), GTK_RESPONSE_REJECT);
  gtk_dialog_add_button(question, _("_Keep"), GTK_RESPONSE_ACCEPT);
  gtk_dialog_set_default_response(question, GTK_RESPONSE_ACCEPT);
  ask(request, question, on_keep_answered);
}

static void
on_save_answered(Request *request, int response)
{
  if (response == GTK_RESPONSE_ACCEPT)
    save(request);
  else
    request_end(request, response == GTK_RESPONSE_REJECT);
}

void
waylay_guard_edits(WaylayFileContext *context, WaylayContinuation proceed, gpointer data,
                   GDestroyNotify free)
{
  Request *request = request_new(context, FALSE);
  g_autofree char *text = NULL;
  GtkDialog *question;

  request->proceed = proceed;
  request->data = data;
  request->free = free;
  waylay_reader_check_presence(context->reader);
  if (!waylay_document_is_modified(context->document)) {
    request_end(request, TRUE);
    return;
  }
  text =
      g_strdup_printf(_("Save the changes to “%s”?"), waylay_document_get_title(context->document));
  question = waylay_question_new(context->window, text, _("Unsaved changes will be lost."));
  waylay_question_add_destructive(question, _("_Discard"), GTK_RESPONSE_REJECT);
  gtk_dialog_add_button(question, _("_Save"), GTK_RESPONSE_ACCEPT);
  gtk_dialog_set_default_response(question, GTK_RESPONSE_ACCEPT);
  ask(request, question, on_save_answered);
}

void
waylay_save_scenario(WaylayFileContext *context)
{
  save(request_new(context, FALSE));
}

void
waylay_save_scenario_as(WaylayFileContext *context)
{
  save(request_new(context, TRUE));
}

void
waylay_export_map(WaylayFileContext *context)
{
  g_autoptr(GArray) types = g_array_new(FALSE, FALSE, sizeof(WaylayFileType));

  for (const WaylayFormat *const *format = waylay_formats; *format != NULL; format++) {
    const WaylayFileType type = {(*format)->ending, (*format)->title};

    /* The first is the one offered. */
    if (*format == &waylay_format_image)
      g_array_prepend_val(types, type);
    else if ((*format)->write != NULL && *format != &waylay_format_scenario)
      g_array_append_val(types, type);
  }
  /* The suffix keeps an export from being offered the name of the map that it came from. */
  ask_for_name(request_new(context, TRUE), _("Export Map"), _("-export"),
               &g_array_index(types, WaylayFileType, 0), types->len);
}
