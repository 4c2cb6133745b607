#include "app/files/recent.h"

#define MAX_LISTED 10
#define MAX_NAME_CHARS 48

/* The file chooser adds whatever is saved, pictures too, under the program's name but no group. */
#define GROUP "waylay-levels"

void
waylay_recent_note(WaylayDocument *document)
{
  const char *path = waylay_document_get_path(document);
  g_autofree char *uri = path != NULL ? g_filename_to_uri(path, NULL, NULL) : NULL;
  g_autofree char *type = path != NULL ? g_content_type_guess(path, NULL, 0, NULL) : NULL;
  const GtkRecentData data = {.mime_type = type,
                              .app_name = (char *)g_get_application_name(),
                              .app_exec = (char *)"waylay %u",
                              .groups = (char *[]){(char *)GROUP, NULL}};

  /* GTK does not make the list's folder, which a new account lacks. */
  if (uri != NULL && g_mkdir_with_parents(g_get_user_data_dir(), 0700) == 0)
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int
newest_first(gconstpointer a, gconstpointer b)
{
  const time_t a_time = gtk_recent_info_get_modified((GtkRecentInfo *)a);
  const time_t b_time = gtk_recent_info_get_modified((GtkRecentInfo *)b);

  return (a_time < b_time) - (a_time > b_time);
}

/* Many levels are called map.png, so the folder is named too. */
static char *
label_for(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *folder_name = g_filename_display_basename(folder);
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *both = g_strjoin(" – ", name, folder_name, NULL);
  g_autofree char *short_enough =
      g_utf8_substring(both, 0, MIN(g_utf8_strlen(both, -1), MAX_NAME_CHARS));
  GString *label = g_string_new(short_enough);

  g_string_replace(label, "_", "__", 0); /* one alone would mark a mnemonic */
  return g_string_free(label, FALSE);
}

static void
refresh_menu(GtkMenuButton *button)
{
  GMenu *menu = G_MENU(gtk_menu_button_get_menu_model(button));
  g_autolist(GtkRecentInfo) files =
      g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), newest_first);
  guint n_listed = 0;

  g_menu_remove_all(menu);
  for (const GList *link = files; link != NULL && n_listed < MAX_LISTED; link = link->next) {
    g_autofree char *path = g_filename_from_uri(gtk_recent_info_get_uri(link->data), NULL, NULL);

    if (path != NULL && gtk_recent_info_has_group(link->data, GROUP) &&
        gtk_recent_info_exists(link->data)) {
      g_autofree char *label = label_for(path);
      g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);

      g_menu_item_set_action_and_target_value(item, "win.open-path",
                                              g_variant_new_bytestring(path));
      g_menu_append_item(menu, item);
      n_listed++;
    }
  }
  gtk_widget_set_sensitive(GTK_WIDGET(button), n_listed > 0);
}

void
waylay_recent_install(WaylayDocument *document, GtkMenuButton *button)
{
  g_autoptr(GMenu) menu = g_menu_new();

  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
  refresh_menu(button);
  g_signal_connect_object(gtk_recent_manager_get_default(), "changed", G_CALLBACK(refresh_menu),
                          button, G_CONNECT_SWAPPED);
  g_signal_connect(document, "replaced", G_CALLBACK(waylay_recent_note), NULL);
}
