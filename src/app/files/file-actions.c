#include "app/files/file-actions.h"

#include "app/actions.h"
#include "app/files/open-actions.h"
#include "app/files/recent.h"
#include "app/files/saving.h"

#include <glib/gi18n.h>

#define CONTEXT_KEY "waylay-file-context"
#define COOKIE_KEY "waylay-inhibit-cookie"

static void
context_free(gpointer data)
{
  WaylayFileContext *context = data;

  g_object_unref(context->recovery);
  g_object_unref(context->session);
  g_free(context);
}

static void
inhibit_logout(GtkWindow *window, gboolean inhibited)
{
  GtkApplication *application = GTK_APPLICATION(g_application_get_default());
  guint cookie = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(window), COOKIE_KEY));

  if (inhibited && cookie == 0) {
    cookie = gtk_application_inhibit(application, window, GTK_APPLICATION_INHIBIT_LOGOUT,
                                     _("A level has unsaved changes"));
  } else if (!inhibited && cookie != 0) {
    gtk_application_uninhibit(application, cookie);
    cookie = 0;
  }
  g_object_set_data(G_OBJECT(window), COOKIE_KEY, GUINT_TO_POINTER(cookie));
}

static void
on_modified_changed(WaylayFileContext *context)
{
  inhibit_logout(context->window, waylay_document_is_modified(context->document));
}

static void
on_destroy(WaylayFileContext *context)
{
  inhibit_logout(context->window, FALSE);
  g_signal_handlers_disconnect_by_data(context->session, context);
  g_signal_handlers_disconnect_by_data(context->document, context);
  g_signal_handlers_disconnect_by_data(context->reader, context);
}

static void
close_now(WaylayFileContext *context, G_GNUC_UNUSED gpointer data)
{
  waylay_recovery_stop(context->recovery);
  gtk_widget_destroy(GTK_WIDGET(context->window));
}

static void
close_window(WaylayFileContext *context)
{
  waylay_guard_edits(context, close_now, NULL, NULL);
}

/* Unsaved work, recovered or not, is left where it is: the application opens another window. */
static void
recover(G_GNUC_UNUSED GSimpleAction *action, GVariant *name, gpointer data)
{
  WaylayFileContext *context = data;

  if (waylay_document_is_modified(context->document) || waylay_document_is_busy(context->document))
    g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "recover", name);
  else
    waylay_recovery_restore(context->recovery, g_variant_get_string(name, NULL));
}

void
waylay_file_actions_install(GtkApplicationWindow *window, WaylaySession *session,
                            GtkMenuButton *recent_button)
{
  static const WaylayPlainAction plain[] = {
      {"save", G_CALLBACK(waylay_save_scenario)},
      {"save-as", G_CALLBACK(waylay_save_scenario_as)},
      {"export", G_CALLBACK(waylay_export_map)},
      {"close", G_CALLBACK(close_window)},
  };
  static const GActionEntry recovering = {
      .name = "recover", .activate = recover, .parameter_type = "s"};
  WaylayDocument *document = waylay_session_get_document(session);
  WaylayFileContext *context = g_new(WaylayFileContext, 1);

  *context = (WaylayFileContext){
      GTK_WINDOW(window), g_object_ref(session), document, waylay_session_get_reader(session),
      waylay_recovery_new(document, waylay_session_get_messages(session))};
  g_object_set_data_full(G_OBJECT(window), CONTEXT_KEY, context, context_free);
  g_signal_connect_swapped(window, "destroy", G_CALLBACK(on_destroy), context);
  g_signal_connect_swapped(document, "notify::modified", G_CALLBACK(on_modified_changed), context);

  waylay_actions_add_plain(window, plain, G_N_ELEMENTS(plain), context);
  g_action_map_add_action_entries(G_ACTION_MAP(window), &recovering, 1, context);
  waylay_open_actions_install(context);
  waylay_recent_install(document, recent_button);
}
