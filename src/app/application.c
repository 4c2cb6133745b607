#include "app/application.h"

#include "app/files/chooser.h"
#include "app/preferences.h"
#include "app/window.h"
#include "config.h"
#include "core/error.h"
#include "core/parse.h"

#include <glib/gi18n.h>
#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/gdkwayland.h>
#endif

struct _WaylayApplication {
  GtkApplication parent_instance;
  GtkWindow *shortcuts;

  /* From the command line; each may be NULL. */
  GStrv files;
  char *trace;
  char *ends[2]; /* of the trace, as "X,Y" */
};

G_DEFINE_FINAL_TYPE(WaylayApplication, waylay_application, GTK_TYPE_APPLICATION)

/* None is a bare key, which an entry would need. ui/shortcuts.ui lists them for users. */
static const struct {
  const char *action;
  const char *keys[4];
} accelerators[] = {
    {"app.quit", {"<Primary>q"}},
    {"app.shortcuts", {"<Primary>question", "F1"}},
    {"win.close", {"<Primary>w"}},
    {"win.new", {"<Primary>n"}},
    {"win.open", {"<Primary>o"}},
    {"win.reload", {"F5"}},
    {"win.save", {"<Primary>s"}},
    {"win.save-as", {"<Primary><Shift>s"}},
    {"win.export", {"<Primary>e"}},
    {"win.export-picture", {"<Primary><Shift>e"}},
    {"win.undo", {"<Primary>z"}},
    {"win.redo", {"<Primary><Shift>z", "<Primary>y"}},
    {"win.keep", {"<Primary>k"}},
    {"win.pause", {"<Primary>p"}},
    {"win.step", {"<Alt>Right"}},
    {"win.step-back", {"<Alt>Left"}},
    {"win.restart", {"<Alt>Home"}},
    {"win.reset", {"<Primary>r"}},
    {"win.steer", {"<Primary>g"}},
    {"win.mode(0)", {"<Primary>1"}},
    {"win.mode(1)", {"<Primary>2"}},
    {"win.mode(2)", {"<Primary>3"}},
    {"win.zoom-in", {"<Primary>plus", "<Primary>equal", "<Primary>KP_Add"}},
    {"win.zoom-out", {"<Primary>minus", "<Primary>KP_Subtract"}},
    {"win.zoom-fit", {"<Primary>0", "<Primary>KP_0"}},
    {"win.backdrop", {"<Primary>b"}},
    {"win.focus-map", {"<Primary>m"}},
    {"win.present", {"F11"}},
    {"win.menu", {"F10"}},
};

static void
show_about(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, gpointer self)
{
  gtk_show_about_dialog(gtk_application_get_active_window(self), "version", WAYLAY_VERSION,
                        "logo-icon-name", WAYLAY_APP_ID, "license-type", GTK_LICENSE_MIT_X11,
                        "comments", _("See whether a level can be won, and how searches work"),
                        NULL);
}

/* It is only ever hidden: under a screen reader, destroying a GtkShortcutsWindow trips GTK up. */
static void
show_shortcuts(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
               gpointer data)
{
  WaylayApplication *self = data;

  if (self->shortcuts == NULL) {
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/waylay/Waylay/shortcuts.ui");

    self->shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    g_signal_connect(self->shortcuts, "delete-event", G_CALLBACK(gtk_widget_hide_on_delete), NULL);
  }
  gtk_window_set_transient_for(self->shortcuts, gtk_application_get_active_window(data));
  gtk_window_present(self->shortcuts);
}

/* Closing, unlike destroying, lets each window ask about its unsaved edits. */
static void
quit(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter, gpointer self)
{
  for (GList *link = gtk_application_get_windows(self); link != NULL; link = link->next)
    gtk_window_close(link->data);
}

/* In a group of its own, so that one window's question does not hold up the others. */
static WaylayWindow *
open_window(GtkApplication *application)
{
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  WaylayWindow *window = waylay_window_new(application);

  gtk_window_group_add_window(group, GTK_WINDOW(window));
  gtk_window_present(GTK_WINDOW(window));
  return window;
}

static void
recover(G_GNUC_UNUSED GSimpleAction *action, GVariant *name, gpointer self)
{
  g_action_group_activate_action(G_ACTION_GROUP(open_window(self)), "recover", name);
}

static void
add_actions(GtkApplication *self)
{
  static const GActionEntry entries[] = {
      {.name = "about", .activate = show_about},
      {.name = "shortcuts", .activate = show_shortcuts},
      {.name = "quit", .activate = quit},
      {.name = "recover", .activate = recover, .parameter_type = "s"}};

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  for (guint i = 0; i < G_N_ELEMENTS(accelerators); i++)
    gtk_application_set_accels_for_action(self, accelerators[i].action, accelerators[i].keys);
}

/* The desktop matches each window to the desktop entry, and so finds its icon: on X11 by its class,
 * and on Wayland by its application id, for which GTK 3 gives the program's name. */
static void
identify_windows(void)
{
  gdk_set_program_class("Waylay");
#ifdef GDK_WINDOWING_WAYLAND
  if (GDK_IS_WAYLAND_DISPLAY(gdk_display_get_default()))
    g_set_prgname(WAYLAY_APP_ID);
#endif
}

static void
waylay_application_startup(GApplication *application)
{
  g_autoptr(GtkCssProvider) style = NULL;

  G_APPLICATION_CLASS(waylay_application_parent_class)->startup(application);
  g_set_application_name("Waylay");
  identify_windows();

  style = gtk_css_provider_new();
  gtk_css_provider_load_from_resource(style, "/org/waylay/Waylay/style.css");
  gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(style),
                                            GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  waylay_preferences_install(application);
  add_actions(GTK_APPLICATION(application));
}

/* A map.png in the working directory, or else beside the program; or NULL. */
static char *
find_start_map(void)
{
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program != NULL ? program : ".");
  g_autofree char *beside = g_build_filename(folder, "map.png", NULL);

  if (g_file_test("map.png", G_FILE_TEST_EXISTS))
    return g_strdup("map.png");
  return g_file_test(beside, G_FILE_TEST_EXISTS) ? g_steal_pointer(&beside) : NULL;
}

/* Called once, when the map has been read. */
static void
show_trace(WaylaySession *session)
{
  const WaylayApplication *self = WAYLAY_APPLICATION(g_application_get_default());
  const WaylayId pieces[] = {WAYLAY_HERO, WAYLAY_TARGET};

  g_signal_handlers_disconnect_by_func(waylay_session_get_document(session), show_trace, session);
  waylay_session_set_mode(session, WAYLAY_MODE_SEARCH);
  for (guint i = 0; i < G_N_ELEMENTS(pieces); i++) {
    WaylayCell cell;

    if (self->ends[i] != NULL && waylay_parse_cell(self->ends[i], &cell, NULL) &&
        !waylay_session_place(session, pieces[i], cell))
      return;
  }
  waylay_search_session_open_trace(waylay_session_get_search(session), self->trace);
}

static void
open_argument(WaylayApplication *self, const char *argument)
{
  WaylaySession *session = waylay_window_get_session(open_window(GTK_APPLICATION(self)));
  const gboolean is_uri =
      g_uri_peek_scheme(argument) != NULL && !g_file_test(argument, G_FILE_TEST_EXISTS);
  g_autofree char *path = is_uri ? waylay_path_from_uri(argument) : NULL;

  /* What has no path cannot be read, and the loader says so under its address. */
  waylay_reader_open(waylay_session_get_reader(session), path != NULL ? path : argument);
  if (self->trace != NULL)
    g_signal_connect_object(waylay_session_get_document(session), "replaced",
                            G_CALLBACK(show_trace), session, G_CONNECT_SWAPPED);
}

static void
waylay_application_activate(GApplication *application)
{
  WaylayApplication *self = WAYLAY_APPLICATION(application);
  g_autofree char *start_map = self->files == NULL ? find_start_map() : NULL;

  if (start_map != NULL)
    open_argument(self, start_map);
  else if (self->files == NULL)
    open_window(GTK_APPLICATION(self));
  for (GStrv file = self->files; file != NULL && *file != NULL; file++)
    open_argument(self, *file);
}

static gboolean
check_arguments(const WaylayApplication *self, GError **error)
{
  if (self->trace != NULL && (self->files == NULL || g_strv_length(self->files) != 1))
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("--trace needs one map"));
  for (guint i = 0; i < G_N_ELEMENTS(self->ends); i++) {
    WaylayCell cell;

    if (self->ends[i] != NULL && self->trace == NULL)
      return waylay_fail(error, WAYLAY_ERROR_INVALID, _("--from and --to go with --trace"));
    if (self->ends[i] != NULL && !waylay_parse_cell(self->ends[i], &cell, error))
      return FALSE;
  }
  return TRUE;
}

static int
waylay_application_handle_local_options(GApplication *application, GVariantDict *options)
{
  g_autoptr(GError) error = NULL;

  if (g_variant_dict_contains(options, "version")) {
    g_print("waylay %s\n", WAYLAY_VERSION);
    return EXIT_SUCCESS;
  }
  if (check_arguments(WAYLAY_APPLICATION(application), &error))
    return -1;
  g_printerr("%s\n", error->message);
  return EXIT_FAILURE;
}

/* GApplication fails with 1 on bad usage, where waylay-cli gives 2. */
static gboolean
waylay_application_local_command_line(GApplication *application, char ***arguments, int *status)
{
  const gboolean handled = G_APPLICATION_CLASS(waylay_application_parent_class)
                               ->local_command_line(application, arguments, status);

  if (*status == EXIT_FAILURE)
    *status = 2;
  return handled;
}

static void
waylay_application_finalize(GObject *object)
{
  WaylayApplication *self = WAYLAY_APPLICATION(object);

  g_strfreev(self->files);
  g_free(self->trace);
  g_free(self->ends[0]);
  g_free(self->ends[1]);
  G_OBJECT_CLASS(waylay_application_parent_class)->finalize(object);
}

static void
waylay_application_class_init(WaylayApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = waylay_application_finalize;
  application_class->startup = waylay_application_startup;
  application_class->activate = waylay_application_activate;
  application_class->handle_local_options = waylay_application_handle_local_options;
  application_class->local_command_line = waylay_application_local_command_line;
}

/* The files are not left to GApplication, which tidies each path as text: with ".." after a link,
 * that names another file. */
static void
waylay_application_init(WaylayApplication *self)
{
  GApplication *application = G_APPLICATION(self);
  const GOptionEntry options[] = {
      {"trace", 0, 0, G_OPTION_ARG_FILENAME, &self->trace,
       _("Show the cells that a program expanded beside Waylay’s own search"), _("TRACE")},
      {"from", 0, 0, G_OPTION_ARG_FILENAME, &self->ends[0], _("Where that search starts"), "X,Y"},
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &self->ends[1], _("Where that search ends"), "X,Y"},
      {"version", 0, 0, G_OPTION_ARG_NONE, NULL, _("Print the version"), NULL},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->files, NULL, _("[FILE]")},
      G_OPTION_ENTRY_NULL,
  };

  g_application_set_option_context_summary(
      application, _("Opens a scenario or a map; without one, map.png or the opening scene."));
  g_application_add_main_option_entries(application, options);
}

/* Not unique, since each launch looks for map.png in its own working directory. */
GApplication *
waylay_application_new(void)
{
  return g_object_new(WAYLAY_TYPE_APPLICATION, "application-id", WAYLAY_APP_ID, "flags",
                      G_APPLICATION_NON_UNIQUE, NULL);
}
