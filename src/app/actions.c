#include "app/actions.h"

static void
toggle_pause(WaylayWindow *window)
{
  WaylaySession *session = waylay_window_get_session(window);

  waylay_session_set_paused(session, !waylay_session_is_paused(session));
}

static void
step_forward(WaylayWindow *window)
{
  waylay_session_step(waylay_window_get_session(window), TRUE);
}

static void
step_back(WaylayWindow *window)
{
  waylay_session_step(waylay_window_get_session(window), FALSE);
}

static void
restart(WaylayWindow *window)
{
  waylay_session_rewind(waylay_window_get_session(window));
}

static void
reset(WaylayWindow *window)
{
  WaylaySession *session = waylay_window_get_session(window);

  /* Beside Replay and Step, it would be a trap if it threw the query away. */
  if (waylay_session_get_mode(session) == WAYLAY_MODE_SEARCH)
    waylay_session_seek(session, 0);
  else
    waylay_session_reset(session);
}

static void
add_enemy(WaylayWindow *window)
{
  waylay_session_add_enemy(waylay_window_get_session(window));
}

static void
remove_enemy(WaylayWindow *window)
{
  waylay_session_remove_enemy(waylay_window_get_session(window));
}

static void
undo(WaylayWindow *window)
{
  waylay_editor_go(waylay_session_get_editor(waylay_window_get_session(window)), FALSE);
}

static void
redo(WaylayWindow *window)
{
  waylay_editor_go(waylay_session_get_editor(waylay_window_get_session(window)), TRUE);
}

static void
zoom_in(WaylayWindow *window)
{
  waylay_map_view_zoom(waylay_window_get_map(window), TRUE);
}

static void
zoom_out(WaylayWindow *window)
{
  waylay_map_view_zoom(waylay_window_get_map(window), FALSE);
}

static void
zoom_fit(WaylayWindow *window)
{
  waylay_map_view_fit(waylay_window_get_map(window));
}

static void
focus_map(WaylayWindow *window)
{
  gtk_widget_grab_focus(GTK_WIDGET(waylay_window_get_map(window)));
}

static void
set_mode(G_GNUC_UNUSED GSimpleAction *action, GVariant *mode, gpointer window)
{
  waylay_session_set_mode(waylay_window_get_session(window),
                          CLAMP(g_variant_get_int32(mode), 0, WAYLAY_N_MODES - 1));
}

static void
set_steered(G_GNUC_UNUSED GSimpleAction *action, GVariant *steered, gpointer window)
{
  waylay_session_set_steered(waylay_window_get_session(window), g_variant_get_boolean(steered));
  focus_map(window);
}

static void
refresh(WaylayWindow *window)
{
  WaylaySession *session = waylay_window_get_session(window);
  WaylayEditor *editor = waylay_session_get_editor(session);
  const WaylayMode mode = waylay_session_get_mode(session);
  const gboolean plays = mode != WAYLAY_MODE_EDIT;
  const guint n_enemies = waylay_session_get_level(session)->n_enemies;
  const gboolean steered = waylay_chase_get_options(waylay_session_get_chase(session)).steered;

  waylay_actions_enable(window, "pause", plays && !steered);
  waylay_actions_enable(window, "step", plays);
  waylay_actions_enable(window, "step-back", plays);
  waylay_actions_enable(window, "restart", plays);
  waylay_actions_enable(window, "steer", mode == WAYLAY_MODE_CHASE);
  waylay_actions_enable(window, "remove-enemy", n_enemies > 0);
  waylay_actions_enable(window, "undo", !plays && waylay_editor_can_go(editor, FALSE));
  waylay_actions_enable(window, "redo", !plays && waylay_editor_can_go(editor, TRUE));
  g_simple_action_set_state(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), "steer")),
      g_variant_new_boolean(steered));
}

void
waylay_actions_install(WaylayWindow *window)
{
  static const WaylayPlainAction plain[] = {
      {"pause", toggle_pause},        {"step", step_forward}, {"step-back", step_back},
      {"restart", restart},           {"reset", reset},       {"add-enemy", add_enemy},
      {"remove-enemy", remove_enemy}, {"undo", undo},         {"redo", redo},
      {"zoom-in", zoom_in},           {"zoom-out", zoom_out}, {"zoom-fit", zoom_fit},
      {"focus-map", focus_map},
  };
  static const GActionEntry others[] = {
      {.name = "mode", .activate = set_mode, .parameter_type = "i"},
      {.name = "steer", .state = "false", .change_state = set_steered},
  };

  waylay_actions_add_plain(window, plain, G_N_ELEMENTS(plain));
  g_action_map_add_action_entries(G_ACTION_MAP(window), others, G_N_ELEMENTS(others), window);
  waylay_model_observe(waylay_window_get_session(window), window, G_CALLBACK(refresh));
  refresh(window);
}

void
waylay_actions_add_plain(WaylayWindow *window, const WaylayPlainAction *actions, guint n_actions)
{
  for (guint i = 0; i < n_actions; i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(actions[i].name, NULL);

    g_signal_connect_swapped(action, "activate", G_CALLBACK(actions[i].activate), window);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
  }
}

void
waylay_actions_enable(WaylayWindow *window, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(
      G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name)), enabled);
}
