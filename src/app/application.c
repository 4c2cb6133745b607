#include "app/application.h"

#include "app/preferences.h"
#include "app/window.h"
#include "config.h"

#include <glib/gi18n.h>

struct _WaylayApplication {
  GtkApplication parent_instance;
  GtkWindow *shortcuts;
};

G_DEFINE_FINAL_TYPE(WaylayApplication, waylay_application, GTK_TYPE_APPLICATION)

/* None is a bare key, which an entry would need. ui/shortcuts.ui lists them for users. */
static const struct {
  const char *action;
  const char *keys[4];
} accelerators[] = {
    {"app.quit", {"<Primary>q", "<Primary>w"}},
    {"app.shortcuts", {"<Primary>question", "F1"}},
    {"win.new", {"<Primary>n"}},
    {"win.open", {"<Primary>o"}},
    {"win.reload", {"F5"}},
    {"win.save", {"<Primary>s"}},
    {"win.save-as", {"<Primary><Shift>s"}},
    {"win.export", {"<Primary>e"}},
    {"win.export-picture", {"<Primary><Shift>e"}},
    {"win.undo", {"<Primary>z"}},
    {"win.redo", {"<Primary><Shift>z", "<Primary>y"}},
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
    {"win.focus-map", {"<Primary>m"}},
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

static void
add_actions(GtkApplication *self)
{
  static const GActionEntry entries[] = {{.name = "about", .activate = show_about},
                                         {.name = "shortcuts", .activate = show_shortcuts},
                                         {.name = "quit", .activate = quit}};

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  for (guint i = 0; i < G_N_ELEMENTS(accelerators); i++)
    gtk_application_set_accels_for_action(self, accelerators[i].action, accelerators[i].keys);
}

static void
waylay_application_startup(GApplication *application)
{
  g_autoptr(GtkCssProvider) style = NULL;

  G_APPLICATION_CLASS(waylay_application_parent_class)->startup(application);
  g_set_application_name("Waylay");
  gdk_set_program_class("Waylay");

  style = gtk_css_provider_new();
  gtk_css_provider_load_from_resource(style, "/org/waylay/Waylay/style.css");
  gtk_style_context_add_provider_for_screen(gdk_screen_get_default(), GTK_STYLE_PROVIDER(style),
                                            GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  waylay_preferences_install(application);
  add_actions(GTK_APPLICATION(application));
}

static void
open_window(GApplication *application, const char *path)
{
  WaylayWindow *window = waylay_window_new(GTK_APPLICATION(application));

  if (path != NULL)
    waylay_document_open(waylay_window_get_document(window), path);
  gtk_window_present(GTK_WINDOW(window));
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

static void
waylay_application_activate(GApplication *application)
{
  g_autofree char *path = find_start_map();

  open_window(application, path);
}

static void
waylay_application_open(GApplication *application, GFile **files, int n_files,
                        G_GNUC_UNUSED const char *hint)
{
  for (int i = 0; i < n_files; i++) {
    g_autofree char *uri = g_file_get_uri(files[i]);

    /* What has no path cannot be read, and the loader says so under its address. */
    open_window(application, g_file_peek_path(files[i]) != NULL ? g_file_peek_path(files[i]) : uri);
  }
}

static int
waylay_application_handle_local_options(G_GNUC_UNUSED GApplication *application,
                                        GVariantDict *options)
{
  if (!g_variant_dict_contains(options, "version"))
    return -1;
  g_print("waylay %s\n", WAYLAY_VERSION);
  return EXIT_SUCCESS;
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
waylay_application_class_init(WaylayApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

  application_class->startup = waylay_application_startup;
  application_class->activate = waylay_application_activate;
  application_class->open = waylay_application_open;
  application_class->handle_local_options = waylay_application_handle_local_options;
  application_class->local_command_line = waylay_application_local_command_line;
}

static void
waylay_application_init(WaylayApplication *self)
{
  GApplication *application = G_APPLICATION(self);

  g_application_set_option_context_parameter_string(application, _("[FILE]"));
  g_application_set_option_context_summary(
      application, _("Opens a scenario or a map; without one, map.png or the opening scene."));
  g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                _("Print the version"), NULL);
}

/* Not unique, since each launch looks for map.png in its own working directory. */
GApplication *
waylay_application_new(void)
{
  return g_object_new(WAYLAY_TYPE_APPLICATION, "application-id", WAYLAY_APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, NULL);
}
