#include "app/play-actions.h"

#include "app/actions.h"
#include "session/playback.h"

static void
step_forward(WaylaySession *session)
{
  waylay_playback_step(session, TRUE);
}

static void
step_back(WaylaySession *session)
{
  waylay_playback_step(session, FALSE);
}

/* A search goes back to its first step too. */
static void
reset(WaylaySession *session)
{
  const gboolean searches = waylay_session_get_mode(session) == WAYLAY_MODE_SEARCH;

  if (!searches || waylay_session_run_differs(session))
    waylay_session_reset(session);
  if (searches)
    waylay_playback_seek(session, 0);
}

static void
undo(WaylaySession *session)
{
  waylay_editor_release(waylay_session_get_editor(session));
  waylay_messages_clear(waylay_session_get_messages(session));
  waylay_document_undo(waylay_session_get_document(session));
}

static void
redo(WaylaySession *session)
{
  waylay_editor_release(waylay_session_get_editor(session));
  waylay_messages_clear(waylay_session_get_messages(session));
  waylay_document_redo(waylay_session_get_document(session));
}

static void
zoom_in(WaylayMapView *map)
{
  waylay_map_view_zoom(map, TRUE);
}

static void
zoom_out(WaylayMapView *map)
{
  waylay_map_view_zoom(map, FALSE);
}

static void
set_mode(G_GNUC_UNUSED GSimpleAction *action, GVariant *mode, gpointer session)
{
  waylay_session_set_mode(session, CLAMP(g_variant_get_int32(mode), 0, WAYLAY_N_MODES - 1));
}

static void
set_steered(G_GNUC_UNUSED GSimpleAction *action, GVariant *steered, gpointer session)
{
  waylay_session_set_steered(session, g_variant_get_boolean(steered));
}

static void
refresh(GActionMap *window, WaylaySession *session)
{
  WaylayDocument *document = waylay_session_get_document(session);
  const WaylayMode mode = waylay_session_get_mode(session);
  const gboolean steered = waylay_session_is_steered(session);

  waylay_actions_enable(window, "pause",
                        mode == WAYLAY_MODE_EDIT ? waylay_playback_get_span(session).last > 0
                                                 : !steered);
  waylay_actions_enable(window, "steer", mode == WAYLAY_MODE_CHASE);
  waylay_actions_enable(window, "keep", waylay_session_can_keep(session));
  waylay_actions_enable(window, "undo", waylay_document_get_undo_label(document) != NULL);
  waylay_actions_enable(window, "redo", waylay_document_get_redo_label(document) != NULL);
  g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(window, "steer")),
                            g_variant_new_boolean(steered));
}

static void
add_switch(GActionMap *window, const char *name, WaylaySession *session, const char *property)
{
  g_autoptr(GPropertyAction) action = g_property_action_new(name, session, property);

  g_action_map_add_action(window, G_ACTION(action));
}

void
waylay_play_actions_install(GtkApplicationWindow *window, WaylaySession *session,
                            WaylayMapView *map)
{
  static const WaylayPlainAction for_session[] = {
      {"pause", G_CALLBACK(waylay_playback_toggle)},
      {"step", G_CALLBACK(step_forward)},
      {"step-back", G_CALLBACK(step_back)},
      {"restart", G_CALLBACK(waylay_playback_rewind)},
      {"reset", G_CALLBACK(reset)},
      {"keep", G_CALLBACK(waylay_session_keep)},
      {"undo", G_CALLBACK(undo)},
      {"redo", G_CALLBACK(redo)},
  };
  static const WaylayPlainAction for_map[] = {
      {"zoom-in", G_CALLBACK(zoom_in)},
      {"zoom-out", G_CALLBACK(zoom_out)},
      {"zoom-fit", G_CALLBACK(waylay_map_view_fit)},
      {"focus-map", G_CALLBACK(gtk_widget_grab_focus)},
  };
  static const GActionEntry with_values[] = {
      {.name = "mode", .activate = set_mode, .parameter_type = "i"},
      {.name = "steer", .state = "false", .change_state = set_steered},
  };
  GActionMap *actions = G_ACTION_MAP(window);

  waylay_actions_add_plain(window, for_session, G_N_ELEMENTS(for_session), session);
  waylay_actions_add_plain(window, for_map, G_N_ELEMENTS(for_map), map);
  g_action_map_add_action_entries(actions, with_values, G_N_ELEMENTS(with_values), session);
  add_switch(actions, "present", session, "presenting");
  add_switch(actions, "backdrop", session, "backdrop-shown");
  g_signal_connect_object(g_action_map_lookup_action(actions, "steer"), "change-state",
                          G_CALLBACK(gtk_widget_grab_focus), map, G_CONNECT_SWAPPED);
  waylay_model_observe(session, window, G_CALLBACK(refresh));
  refresh(actions, session);
}
