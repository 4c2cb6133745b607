#include "app/files/saving.h"

#include "app/files/chooser.h"
#include "app/files/question.h"
#include "app/files/recent.h"

#include <glib/gi18n.h>

/* One pass through the steps below. Until it ends, it keeps the program from exiting. */
typedef struct {
  WaylayWindow *window;
  WaylaySequel sequel; /* may be NULL */
  GVariant *argument;
} Passage;

static Passage *
passage_new(WaylayWindow *window, WaylaySequel sequel, GVariant *argument)
{
  Passage *passage = g_new(Passage, 1);

  *passage = (Passage){g_object_ref(window), sequel,
                       argument != NULL ? g_variant_ref_sink(argument) : NULL};
  g_application_hold(g_application_get_default());
  return passage;
}

static void
passage_end(Passage *passage, gboolean succeeded)
{
  /* A window that was closed meanwhile has left its application. */
  if (succeeded && passage->sequel != NULL &&
      gtk_window_get_application(GTK_WINDOW(passage->window)) != NULL)
    passage->sequel(passage->window, passage->argument);
  g_clear_pointer(&passage->argument, g_variant_unref);
  g_object_unref(passage->window);
  g_free(passage);
  g_application_release(g_application_get_default());
}

static void
on_written(GObject *document, GAsyncResult *result, gpointer passage)
{
  const gboolean written = waylay_document_save_finish(WAYLAY_DOCUMENT(document), result);

  if (written)
    waylay_recent_note(WAYLAY_DOCUMENT(document));
  passage_end(passage, written);
}

static void
on_named(GObject *window, GAsyncResult *result, gpointer passage)
{
  g_autofree char *path = waylay_choose_finish(result);

  if (path == NULL)
    passage_end(passage, FALSE);
  else
    waylay_document_save_async(waylay_window_get_document(WAYLAY_WINDOW(window)), path, on_written,
                               passage);
}

/* Offers the formats that hold pieces, or else those that do not. */
static void
ask_for_name(Passage *passage, const char *title, gboolean with_pieces)
{
  WaylayFileType types[WAYLAY_N_FORMATS];
  guint n_types = 0;

  for (WaylayFormat format = 0; format < WAYLAY_N_FORMATS; format++) {
    const WaylayFormatInfo *info = waylay_format_info(format);

    if (info->holds_pieces == with_pieces)
      types[n_types++] = (WaylayFileType){info->ending, info->title};
  }
  /* The suffix keeps an export from being offered the name of the map that it came from. */
  waylay_choose_destination_async(passage->window, title, with_pieces ? "" : _("-export"), types,
                                  n_types, on_named, passage);
}

static void
save(Passage *passage)
{
  WaylayDocument *document = waylay_window_get_document(passage->window);

  if (waylay_document_is_scenario(document))
    waylay_document_save_async(document, waylay_document_get_path(document), on_written, passage);
  else
    ask_for_name(passage, _("Save Scenario"), TRUE);
}

static void
on_answered(Passage *passage, int response)
{
  if (response == GTK_RESPONSE_ACCEPT)
    save(passage);
  else
    passage_end(passage, response == GTK_RESPONSE_REJECT);
}

void
waylay_guard_edits(WaylayWindow *window, WaylaySequel sequel, GVariant *argument)
{
  WaylayDocument *document = waylay_window_get_document(window);
  Passage *passage = passage_new(window, sequel, argument);
  g_autofree char *text = NULL;
  GtkDialog *question;

  if (!waylay_document_is_modified(document)) {
    passage_end(passage, TRUE);
    return;
  }
  text = g_strdup_printf(_("Save the changes to “%s”?"), waylay_document_get_title(document));
  question = waylay_question_new(window, text, _("Unsaved changes will be lost."));
  waylay_question_add_destructive(question, _("_Discard"), GTK_RESPONSE_REJECT);
  gtk_dialog_add_button(question, _("_Save"), GTK_RESPONSE_ACCEPT);
  gtk_dialog_set_default_response(question, GTK_RESPONSE_ACCEPT);
  g_signal_connect_swapped(question, "response", G_CALLBACK(on_answered), passage);
  gtk_window_present(GTK_WINDOW(question));
}

void
waylay_save_scenario(WaylayWindow *window)
{
  save(passage_new(window, NULL, NULL));
}

void
waylay_save_scenario_as(WaylayWindow *window)
{
  ask_for_name(passage_new(window, NULL, NULL), _("Save Scenario"), TRUE);
}

void
waylay_export_map(WaylayWindow *window)
{
  ask_for_name(passage_new(window, NULL, NULL), _("Export Map"), FALSE);
}
