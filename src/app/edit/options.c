#include "app/edit/options.h"

#include "app/controls.h"

#include <glib/gi18n.h>

void
waylay_trim_options(gpointer owner, GtkComboBox *combo, guint count)
{
  GtkTreeModel *options = gtk_combo_box_get_model(combo);
  GtkTreeIter iter;

  if (gtk_combo_box_get_active(combo) >= (int)count)
    waylay_show_choice(owner, combo, -1);
  while (gtk_tree_model_iter_nth_child(options, &iter, NULL, (int)count))
    gtk_list_store_remove(GTK_LIST_STORE(options), &iter);
}

char *
waylay_describe_piece(const WaylayLevel *level, const WaylayEntity *piece)
{
  g_autofree char *name = waylay_level_name(level, piece->id);

  if (waylay_id_type(piece->id) != WAYLAY_ENTITY_ENEMY)
    return g_steal_pointer(&name);
  return g_strjoin(" · ", name, _(waylay_kind_titles[piece->kind]), NULL);
}
