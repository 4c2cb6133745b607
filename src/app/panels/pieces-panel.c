/* Where the pieces stand, and the entries that move the selected enemy. */
#include "app/panels/panels.h"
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
  const WaylayScenario *level = waylay_session_get_level(session);
  const WaylayCell *cell = &level->enemies[waylay_session_get_selected(session)].cell;

  fill_entry(self->x_entry, level->n_enemies > 0 ? &cell->x : NULL);
  fill_entry(self->y_entry, level->n_enemies > 0 ? &cell->y : NULL);
}

static void
attach(gpointer self, WaylaySession *session)
{
  g_signal_connect_swapped(session, "enemy-set", G_CALLBACK(on_enemy_set), self);
  on_enemy_set(self, session);
}

static void
show_piece(GtkLabel *label, const WaylayScene *scene, WaylayPiece piece)
{
  const WaylayCell cell = waylay_scene_get_piece(scene, piece);

  waylay_take_text(label, g_strdup_printf("(%d, %d)", cell.x, cell.y));
}

static char *
describe_enemy(const WaylayScene *scene)
{
  const guint enemy = scene->selected_enemy;
  g_autofree char *name = waylay_scenario_name_piece(scene->scenario, WAYLAY_PIECE_ENEMY(enemy));
  const char *state = scene->scenario->n_enemies > 0 ? waylay_scene_get_state(scene, enemy) : NULL;

  return g_strjoin(" · ", name, state, NULL);
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayPiecesPanel *self = panel;
  const WaylayScene scene = waylay_session_get_scene(session, 0);
  const WaylayPiece enemy = WAYLAY_PIECE_ENEMY(scene.selected_enemy);

  show_piece(self->hero, &scene, WAYLAY_PIECE_HERO);
  show_piece(self->target, &scene, WAYLAY_PIECE_TARGET);
  if (scene.scenario->n_enemies > 0)
    show_piece(self->enemy, &scene, enemy);
  else
    waylay_show_text(self->enemy, _("None"));
  waylay_take_text(self->enemy_caption, describe_enemy(&scene));
  gtk_widget_set_visible(self->entries, waylay_session_get_mode(session) != WAYLAY_MODE_SEARCH);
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
  gtk_widget_class_bind_template_callback(widget_class, update_enemy);
  gtk_widget_class_bind_template_callback(widget_class, on_entry_changed);
}

static void
waylay_pieces_panel_init(WaylayPiecesPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
