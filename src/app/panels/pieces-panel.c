/* Where the pieces stand, what the hero holds, and the entries that move the selected enemy. */
#include "app/panels/panels.h"
#include "app/preferences.h"
#include "core/error.h"
#include "core/parse.h"

#include <glib/gi18n.h>

struct _WaylayPiecesPanel {
  WaylayPanel parent_instance;
  GtkLabel *hero;
  GtkLabel *target;
  GtkLabel *enemy;
  GtkLabel *enemy_caption;
  GtkWidget *entries;
  GtkEntry *x_entry;
  GtkEntry *y_entry;
  GtkWidget *holdings;
  GtkWidget *emblems;
  GtkLabel *held;
};

G_DEFINE_FINAL_TYPE(WaylayPiecesPanel, waylay_pieces_panel, WAYLAY_TYPE_PANEL)

/* A GtkSpinButton would clamp or zero what it cannot use, rather than refuse it. */
static gboolean
read_coordinate(WaylayPiecesPanel *self, GtkEntry *entry, int n_cells, int *value)
{
  g_autoptr(GError) error = NULL;

  if (waylay_parse_int(gtk_entry_get_text(entry), 0, n_cells - 1, value, &error))
    return TRUE;
  if (waylay_parse_int(gtk_entry_get_text(entry), G_MININT, G_MAXINT, value, NULL)) {
    g_clear_error(&error);
    waylay_fail(&error, WAYLAY_ERROR_INVALID, _("%d is off the map: use 0 to %d"), *value,
                n_cells - 1);
  }
  waylay_messages_say(
      waylay_session_get_messages(waylay_panel_get_session(self)), WAYLAY_MESSAGE_ERROR,
      entry == self->x_entry ? _("Enemy X: %s.") : _("Enemy Y: %s."), error->message);
  waylay_show_class(entry, GTK_STYLE_CLASS_ERROR, TRUE);
  return FALSE;
}

static void
mark_entries(WaylayPiecesPanel *self, gboolean refused)
{
  waylay_show_class(self->x_entry, GTK_STYLE_CLASS_ERROR, refused);
  waylay_show_class(self->y_entry, GTK_STYLE_CLASS_ERROR, refused);
}

static void
update_enemy(WaylayPiecesPanel *self)
{
  WaylaySession *session = waylay_panel_get_session(self);
  const WaylayGrid *grid = waylay_session_get_level(session)->grid;
  WaylayCell cell;

  if (read_coordinate(self, self->x_entry, grid->width, &cell.x) &&
      read_coordinate(self, self->y_entry, grid->height, &cell.y))
    mark_entries(self, !waylay_session_place_enemy(session, cell));
}

static void
on_entry_changed(WaylayPiecesPanel *self)
{
  mark_entries(self, FALSE);
}

static void
fill_entry(GtkEntry *entry, const int *value)
{
  g_autofree char *text = value != NULL ? g_strdup_printf("%d", *value) : g_strdup("");

  gtk_entry_set_text(entry, text);
}

/* The entries follow placements rather than ticks, or nobody could type in them during play. */
static void
on_enemy_set(WaylayPiecesPanel *self, WaylaySession *session)
{
  const WaylayEntity *enemy = waylay_level_find(waylay_session_get_start(session)->level,
                                                waylay_session_get_enemy(session));

  fill_entry(self->x_entry, enemy != NULL ? &enemy->cell.x : NULL);
  fill_entry(self->y_entry, enemy != NULL ? &enemy->cell.y : NULL);
}

static void
attach(gpointer self, WaylaySession *session)
{
  g_signal_connect_swapped(session, "enemy-set", G_CALLBACK(on_enemy_set), self);
  on_enemy_set(self, session);
}

static void
show_piece(GtkLabel *label, const WaylayScene *scene, WaylayId id)
{
  const WaylayCell cell = waylay_scene_locate(scene, id);

  waylay_take_text(label, g_strdup_printf("(%d, %d)", cell.x, cell.y));
}

static void
show_enemy(WaylayPiecesPanel *self, const WaylayScene *scene)
{
  const int enemy = waylay_level_enemy_index(scene->level, scene->selected_enemy);
  g_autofree char *name = NULL;

  if (enemy < 0) {
    waylay_show_text(self->enemy_caption, _("Enemy"));
    waylay_show_text(self->enemy, _("None"));
    return;
  }
  name = waylay_level_name(scene->level, scene->selected_enemy);
  waylay_take_text(self->enemy_caption,
                   g_strjoin(" · ", name, waylay_scene_get_state(scene, (guint)enemy), NULL));
  show_piece(self->enemy, scene, scene->selected_enemy);
}

/* One key for each lock that the hero can open. Returns the count of its loot. */
static guint
list_holdings(const WaylayScene *scene, GPtrArray *keys)
{
  const WaylayLevel *level = scene->level;
  WaylayHeld held = scene->moment != NULL ? scene->moment->world.held : 0;
  guint n_loot = 0;

  for (guint i = 0; held != 0 && i < level->n_keys; i++) {
    const WaylayHeld bit = waylay_held_bit(level, &level->keys[i]);

    if ((held & bit) != 0)
      g_ptr_array_add(keys, (gpointer)&level->keys[i]);
    held &= ~bit;
  }
  for (guint i = 0; i < level->n_loot; i++)
    n_loot += (held & WAYLAY_HELD_LOOT(i)) != 0;
  return n_loot;
}

static gboolean
draw_emblems(WaylayPiecesPanel *self, cairo_t *cr)
{
  const WaylayScene scene = waylay_view_get_scene(waylay_panel_get_session(self), 0);
  const WaylayPalette palette = waylay_preferences_get_palette(self->emblems);
  g_autoptr(GPtrArray) keys = g_ptr_array_new();

  list_holdings(&scene, keys);
  for (guint i = 0; i < keys->len; i++) {
    waylay_legend_draw_item(cr, &palette, scene.level, keys->pdata[i]);
    cairo_translate(cr, WAYLAY_SAMPLE_WIDTH, 0);
  }
  return GDK_EVENT_STOP;
}

static void
show_holdings(WaylayPiecesPanel *self, const WaylayScene *scene)
{
  g_autoptr(GPtrArray) keys = g_ptr_array_new();
  g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
  const guint n_loot = list_holdings(scene, keys);

  for (guint i = 0; i < keys->len; i++) {
    const char *lock = ((const WaylayEntity *)keys->pdata[i])->lock;

    g_ptr_array_add(words, waylay_lock_equal(lock, WAYLAY_DEFAULT_LOCK)
                               ? g_strdup(_("the key"))
                               : g_strdup_printf(_("%s key"), waylay_lock_title(lock)));
  }
  if (scene->level->n_loot > 0)
    g_ptr_array_add(words, g_strdup_printf(_("%u of %u loot"), n_loot, scene->level->n_loot));
  else if (keys->len == 0)
    g_ptr_array_add(words, g_strdup(_("nothing")));
  g_ptr_array_add(words, NULL);

  if (waylay_take_text(self->held, g_strjoinv(" · ", (GStrv)words->pdata)))
    waylay_show_tooltip(self->held, gtk_label_get_text(self->held));
  gtk_widget_set_size_request(self->emblems, (int)keys->len * WAYLAY_SAMPLE_WIDTH,
                              WAYLAY_SAMPLE_HEIGHT);
  gtk_widget_queue_draw(self->emblems);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayPiecesPanel *self = panel;
  const WaylayMode mode = waylay_session_get_mode(session);
  const WaylayScene scene = waylay_view_get_scene(session, 0);
  const gboolean has_items =
      mode == WAYLAY_MODE_CHASE && scene.level->n_keys + scene.level->n_loot > 0;

  show_piece(self->hero, &scene, WAYLAY_HERO);
  show_piece(self->target, &scene, WAYLAY_TARGET);
  show_enemy(self, &scene);
  gtk_widget_set_visible(self->entries, mode != WAYLAY_MODE_SEARCH);
  gtk_widget_set_visible(self->holdings, has_items);
  if (has_items)
    show_holdings(self, &scene);
}

static void
waylay_pieces_panel_class_init(WaylayPiecesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "pieces-panel", WAYLAY_IN_EVERY_MODE, refresh);
  WAYLAY_PANEL_CLASS(klass)->attach = attach;
  gtk_widget_class_bind_template_child(widget_class, WaylayPiecesPanel, hero);
  gtk_widget_class_bind_template_child(widget_class, WaylayPiecesPanel, target);
  gtk_widget_class_bind_template_child(widget_class, WaylayPiecesPanel, enemy);
  gtk_widget_class_bind_template_child(widget_class, WaylayPiecesPanel, enemy_caption);
  gtk_widget_class_bind_template_child(widget_class, WaylayPiecesPanel, entries);
  gtk_widget_class_bind_template_child(widget_class, WaylayPiecesPanel, x_entry);
  gtk_widget_class_bind_template_child(widget_class, WaylayPiecesPanel, y_entry);
  gtk_widget_class_bind_template_child(widget_class, WaylayPiecesPanel, holdings);
  gtk_widget_class_bind_template_child(widget_class, WaylayPiecesPanel, emblems);
  gtk_widget_class_bind_template_child(widget_class, WaylayPiecesPanel, held);
  gtk_widget_class_bind_template_callback(widget_class, draw_emblems);
  gtk_widget_class_bind_template_callback(widget_class, update_enemy);
  gtk_widget_class_bind_template_callback(widget_class, on_entry_changed);
}

static void
waylay_pieces_panel_init(WaylayPiecesPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
