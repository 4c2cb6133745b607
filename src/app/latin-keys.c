#include "app/latin-keys.h"

/* X11 and Wayland number keys alike. */
#define HOME_ROW_KEYCODE 38

static const struct {
  guint first_keycode;
  const char *letters;
} qwerty[] = {{24, "qwertyuiop"}, {HOME_ROW_KEYCODE, "asdfghjkl"}, {52, "zxcvbnm"}};

static guint
look_up(GdkKeymap *keymap, guint keycode, int group)
{
  return gdk_keymap_lookup_key(keymap, &(GdkKeymapKey){keycode, group, 0});
}

static gboolean
is_latin(GdkKeymap *keymap, int group)
{
  return g_unichar_get_script(gdk_keyval_to_unicode(look_up(keymap, HOME_ROW_KEYCODE, group))) ==
         G_UNICODE_SCRIPT_LATIN;
}

/* 0 if there is no such letter. */
static guint
find_letter(GdkKeymap *keymap, guint keycode)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int n_keys = 0;

  gdk_keymap_get_entries_for_keycode(keymap, keycode, &keys, &keyvals, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i].level == 0 && is_latin(keymap, keys[i].group))
      return keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z ? keyvals[i] : 0;

  for (guint row = 0; row < G_N_ELEMENTS(qwerty); row++)
    if (keycode - qwerty[row].first_keycode < strlen(qwerty[row].letters))
      return (guint)qwerty[row].letters[keycode - qwerty[row].first_keycode];
  return 0;
}

guint
waylay_latin_keyval(const GdkEventKey *event)
{
  GdkKeymap *keymap = gdk_keymap_get_for_display(gdk_window_get_display(event->window));
  const guint letter =
      is_latin(keymap, event->group) ? 0 : find_letter(keymap, event->hardware_keycode);

  return letter != 0 ? letter : gdk_keyval_to_lower(event->keyval);
}

gboolean
waylay_activate_latin_accelerator(GtkWindow *window, const GdkEventKey *event)
{
  GtkApplication *application = gtk_window_get_application(window);
  const guint keyval = waylay_latin_keyval(event);
  g_autofree char *accelerator = NULL;
  g_auto(GStrv) actions = NULL;
  g_autoptr(GVariant) target = NULL;
  g_autofree char *name = NULL;

  if (application == NULL || keyval == gdk_keyval_to_lower(event->keyval))
    return FALSE;
  accelerator = gtk_accelerator_name(keyval, event->state & gtk_accelerator_get_default_mod_mask());
  actions = gtk_application_get_actions_for_accel(application, accelerator);
  if (actions[0] == NULL || !g_action_parse_detailed_name(actions[0], &name, &target, NULL))
    return FALSE;
  g_action_group_activate_action(g_str_has_prefix(name, "app.") ? G_ACTION_GROUP(application)
                                                                : G_ACTION_GROUP(window),
                                 strchr(name, '.') + 1, target);
  return TRUE;
}
