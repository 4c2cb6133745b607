/* The selected pieces: their properties, and the stops of a route. */
#include "app/edit/field.h"
#include "app/edit/inspector.h"
#include "app/edit/options.h"
#include "app/panels/panels.h"
#include "session/edit/aiming.h"
#include "session/edit/pieces.h"
#include "session/edit/stops.h"

#include <glib/gi18n.h>

struct _WaylaySelectionPanel {
  WaylayPanel parent_instance;
  GtkLabel *title;
  GtkWidget *duplicate;
  GtkWidget *remove;
  WaylayInspector *inspector;
  GtkWidget *stops;
  GtkComboBox *stop;
  GtkWidget *remove_stop;
  GtkSpinButton *pause;
  GtkComboBox *facing;
  GtkLabel *warning;
};

G_DEFINE_FINAL_TYPE(WaylaySelectionPanel, waylay_selection_panel, WAYLAY_TYPE_PANEL)

/* Clockwise, as the combo box lists them. */
static const WaylayDirection facings[] = {
    WAYLAY_NO_FACING, WAYLAY_NORTH,      WAYLAY_NORTH_EAST, WAYLAY_EAST,       WAYLAY_SOUTH_EAST,
    WAYLAY_SOUTH,     WAYLAY_SOUTH_WEST, WAYLAY_WEST,       WAYLAY_NORTH_WEST,
};

static WaylayEditor *
editor_of(WaylaySelectionPanel *self)
{
  return waylay_session_get_editor(waylay_panel_get_session(self));
}

static void
on_duplicate(WaylaySelectionPanel *self)
{
  waylay_editor_duplicate_pieces(editor_of(self), NULL);
}

static void
on_delete(WaylaySelectionPanel *self)
{
  waylay_editor_delete_pieces(editor_of(self));
}

/* The first option stands for no stop. */
static void
on_stop_chosen(WaylaySelectionPanel *self)
{
  waylay_selection_set_stop(waylay_editor_get_selection(editor_of(self)),
                            MAX(gtk_combo_box_get_active(self->stop), 0) - 1);
}

static void
on_add_stop(WaylaySelectionPanel *self)
{
  const WaylayHandles handles = waylay_editor_get_handles(editor_of(self), NULL);

  waylay_editor_add_stop(editor_of(self), handles.eye.cell);
}

static void
on_remove_stop(WaylaySelectionPanel *self)
{
  waylay_editor_delete_stop(editor_of(self));
}

static void
on_pause_edited(WaylaySelectionPanel *self)
{
  waylay_editor_set_pause(editor_of(self), gtk_spin_button_get_value_as_int(self->pause));
}

static void
on_facing_chosen(WaylaySelectionPanel *self)
{
  waylay_editor_set_facing(editor_of(self),
                           facings[MAX(gtk_combo_box_get_active(self->facing), 0)]);
}

static void
list_stops(WaylaySelectionPanel *self, const WaylayRoute *route)
{
  const guint n_stops = route != NULL ? route->n_stops : 0;
  g_autofree char *summary =
      g_strdup_printf(ngettext("Route of %u stop", "Route of %u stops", n_stops), n_stops);

  waylay_show_option(self->stop, 0, route != NULL ? summary : _("No route: it walks its heading"),
                     TRUE);
  for (guint i = 0; i < n_stops; i++) {
    g_autofree char *text = g_strdup_printf(_("Stop %u of %u: (%d, %d)"), i + 1, n_stops,
                                            route->stops[i].cell.x, route->stops[i].cell.y);

    waylay_show_option(self->stop, (int)i + 1, text, TRUE);
  }
  waylay_trim_options(self, self->stop, n_stops + 1);
}

static void
show_route(WaylaySelectionPanel *self, const WaylayEntity *walker, int position)
{
  const int aimed = waylay_editor_get_aimed_stop(editor_of(self));
  const gboolean has_stop = aimed != WAYLAY_NO_STOP;
  const WaylayStop stop =
      has_stop ? walker->route->stops[aimed] : (WaylayStop){.facing = WAYLAY_NO_FACING};

  list_stops(self, walker->route);
  waylay_show_choice(self, self->stop, position + 1);
  waylay_show_number(self, self->pause, stop.pause);
  for (guint i = 0; i < G_N_ELEMENTS(facings); i++)
    if (facings[i] == stop.facing)
      waylay_show_choice(self, self->facing, (int)i);
  gtk_widget_set_sensitive(self->remove_stop, position != WAYLAY_NO_STOP);
  gtk_widget_set_sensitive(GTK_WIDGET(self->pause), has_stop);
  gtk_widget_set_sensitive(GTK_WIDGET(self->facing), has_stop);
}

/* The selected enemy's comes first. NULL if every stop can be reached. */
static char *
warn(const WaylayLevel *level, const WaylayEntity *walker, const WaylayOverlays *overlays)
{
  const WaylayEntity *enemy = walker;
  int position = walker != NULL ? waylay_find_unreached_stop(walker, overlays) : WAYLAY_NO_STOP;
  g_autofree char *name = NULL;

  for (guint i = 0; position == WAYLAY_NO_STOP && i < level->n_enemies; i++) {
    enemy = &level->enemies[i];
    position = waylay_find_unreached_stop(enemy, overlays);
  }
  if (position == WAYLAY_NO_STOP)
    return NULL;
  if (enemy == walker)
    return g_strdup_printf(_("It cannot reach stop %d"), position + 1);
  name = waylay_level_name(level, enemy->id);
  return g_strdup_printf(_("%s cannot reach stop %d"), name, position + 1);
}

static void
show_warning(WaylaySelectionPanel *self, WaylaySession *session, const WaylayEntity *walker)
{
  const WaylayScene scene = waylay_view_get_scene(session, 0);
  g_autofree char *warning = warn(waylay_session_get_level(session), walker, scene.overlays);

  if (waylay_show_text(self->warning, warning != NULL ? warning : "") && warning != NULL)
    waylay_announce(self->warning, warning);
  waylay_show_tooltip(self->warning, warning);
}

static char *
name_selection(const WaylayLevel *level, WaylaySelection *selection)
{
  const GArray *ids = waylay_selection_get_ids(selection);
  const WaylayEntity *sole = waylay_selection_get_sole(selection);

  if (sole != NULL)
    return waylay_describe_piece(level, sole);
  return ids->len > 0 ? waylay_name_pieces(level, ids) : g_strdup(_("No selection"));
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylaySelectionPanel *self = panel;
  WaylaySelection *selection = waylay_editor_get_selection(editor_of(self));
  const GArray *ids = waylay_selection_get_ids(selection);
  const WaylayEntity *walker = waylay_editor_get_walker(editor_of(self));
  const gboolean has_dispensable =
      ids->len > 0 && g_array_index(ids, WaylayId, ids->len - 1) > WAYLAY_TARGET;

  if (waylay_take_text(self->title, name_selection(waylay_session_get_level(session), selection)))
    waylay_announce(self->title, gtk_label_get_text(self->title));
  gtk_widget_set_sensitive(self->duplicate, has_dispensable);
  gtk_widget_set_sensitive(self->remove, has_dispensable);
  waylay_inspector_show(self->inspector, (const WaylayId *)(gpointer)ids->data, ids->len);
  waylay_show_in_place(self->stops, walker != NULL);
  if (walker != NULL)
    show_route(self, walker, waylay_selection_get_stop(selection));
  show_warning(self, session, walker);
}

static void
attach(gpointer panel, WaylaySession *session)
{
  WaylaySelectionPanel *self = panel;

  waylay_inspector_attach(self->inspector, waylay_session_get_editor(session));
  waylay_hold_while_pressed(self->pause, waylay_session_get_editor(session));
}

static void
waylay_selection_panel_class_init(WaylaySelectionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(WAYLAY_TYPE_INSPECTOR);
  waylay_panel_class_set_up(klass, "selection-panel", WAYLAY_IN(EDIT), refresh);
  WAYLAY_PANEL_CLASS(klass)->attach = attach;
  gtk_widget_class_bind_template_child(widget_class, WaylaySelectionPanel, title);
  gtk_widget_class_bind_template_child(widget_class, WaylaySelectionPanel, duplicate);
  gtk_widget_class_bind_template_child(widget_class, WaylaySelectionPanel, remove);
  gtk_widget_class_bind_template_child(widget_class, WaylaySelectionPanel, inspector);
  gtk_widget_class_bind_template_child(widget_class, WaylaySelectionPanel, stops);
  gtk_widget_class_bind_template_child(widget_class, WaylaySelectionPanel, stop);
  gtk_widget_class_bind_template_child(widget_class, WaylaySelectionPanel, remove_stop);
  gtk_widget_class_bind_template_child(widget_class, WaylaySelectionPanel, pause);
  gtk_widget_class_bind_template_child(widget_class, WaylaySelectionPanel, facing);
  gtk_widget_class_bind_template_child(widget_class, WaylaySelectionPanel, warning);
  gtk_widget_class_bind_template_callback(widget_class, on_duplicate);
  gtk_widget_class_bind_template_callback(widget_class, on_delete);
  gtk_widget_class_bind_template_callback(widget_class, on_stop_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_add_stop);
  gtk_widget_class_bind_template_callback(widget_class, on_remove_stop);
  gtk_widget_class_bind_template_callback(widget_class, on_pause_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_facing_chosen);
}

static void
waylay_selection_panel_init(WaylaySelectionPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  waylay_inspector_set_up(self->inspector, WAYLAY_INSPECT_PIECES);
  waylay_limit_number(self, self->pause, 0, WAYLAY_MAX_PAUSE);
  waylay_prepare_options(self->stop);
  waylay_prepare_options(self->facing);
  waylay_show_option(self->facing, 0, _("As it came"), TRUE);
  for (guint i = 1; i < G_N_ELEMENTS(facings); i++)
    waylay_show_option(self->facing, (int)i, _(waylay_direction_titles[facings[i]]), TRUE);
}
