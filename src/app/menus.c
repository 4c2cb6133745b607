#include "app/menus.h"

#include "session/document/examples.h"

#include <glib/gi18n.h>

#define SENTENCE_CHARS 44

static GtkWidget *
create_example(guint position, GtkWidget *popover)
{
  const WaylayExample *example = waylay_example_at(position);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "relief", GTK_RELIEF_NONE, NULL);
  GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", _(example->title), "xalign", 0.0, NULL);
  GtkWidget *sentence = g_object_new(GTK_TYPE_LABEL, "label", _(example->sentence), "xalign", 0.0,
                                     "wrap", TRUE, "max-width-chars", SENTENCE_CHARS, NULL);

  gtk_style_context_add_class(gtk_widget_get_style_context(button), "example");
  gtk_style_context_add_class(gtk_widget_get_style_context(sentence), "note");
  gtk_container_add(GTK_CONTAINER(lines), title);
  gtk_container_add(GTK_CONTAINER(lines), sentence);
  gtk_container_add(GTK_CONTAINER(button), lines);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", position);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.example");
  atk_object_set_description(gtk_widget_get_accessible(button), _(example->sentence));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_widget_hide), popover);
  return button;
}

/* A GMenu has no room for the sentences. Search mode lists its own examples. */
static GtkWidget *
create_examples(void)
{
  GtkWidget *popover = gtk_popover_new(NULL);
  GtkWidget *list =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin", 6, NULL);

  for (guint i = 0; i < waylay_n_examples(); i++)
    if (!waylay_example_at(i)->for_search)
      gtk_container_add(GTK_CONTAINER(list), create_example(i, popover));
  gtk_container_add(GTK_CONTAINER(popover), list);
  gtk_widget_show_all(list);
  return popover;
}

void
waylay_menus_install(GtkApplicationWindow *window, GtkMenuButton *main_button,
                     GtkMenuButton *examples_button)
{
  GMenu *menu =
      gtk_application_get_menu_by_id(GTK_APPLICATION(g_application_get_default()), "main-menu");
  g_autoptr(GPropertyAction) toggle = g_property_action_new("menu", main_button, "active");

  gtk_menu_button_set_menu_model(main_button, G_MENU_MODEL(menu));
  g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(toggle));
  gtk_menu_button_set_popover(examples_button, create_examples());
}
