#include "app/actions.h"

void
waylay_actions_add_plain(gpointer window, const WaylayPlainAction *actions, guint n_actions,
                         gpointer data)
{
  for (guint i = 0; i < n_actions; i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);

    g_signal_connect_swapped(action, "activate", actions[i].activate, data);
    g_action_map_add_action(window, G_ACTION(action));
  }
}

void
waylay_actions_enable(gpointer window, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(window, name)), enabled);
}
