/* The editor's tools, and the palette of what they paint and place. */
#include "app/panels/panels.h"
#include "app/preferences.h"
#include "session/edit/settings.h"
#include "session/edit/stops.h"

#include <glib/gi18n.h>

#define DEFAULT_SLOW_COST 5
#define SLOW_GROUND (WAYLAY_FLOOR + 1)
#define N_COLUMNS 5

typedef struct {
  WaylayLegendItem picture;
  const char *title;
  const char *summary; /* or NULL for that of its kind */
  gboolean is_piece;
  guint8 ground;
  WaylayEntityType piece;
  WaylayKind kind;
} Swatch;

#define GROUND(which) .ground = (which)
#define PIECE(type) .is_piece = TRUE, .piece = WAYLAY_ENTITY_##type
#define ENEMY(which) PIECE(ENEMY), .kind = WAYLAY_KIND_##which

static const Swatch swatches[] = {
    {WAYLAY_LEGEND_WALL, N_("Wall"), N_("Blocks walking and sight"), GROUND(WAYLAY_WALL)},
    {WAYLAY_LEGEND_FLOOR, N_("Floor"), N_("Plain ground"), GROUND(WAYLAY_FLOOR)},
    {WAYLAY_LEGEND_SLOW, N_("Slow"), N_("Ground that costs more to enter, and takes longer"),
     GROUND(SLOW_GROUND)},
    {WAYLAY_LEGEND_COVER, N_("Cover"), N_("Blocks sight, and hides whoever stands in it"),
     GROUND(WAYLAY_COVER)},
    {WAYLAY_LEGEND_WATER, N_("Water"), N_("Blocks walking, but not sight"), GROUND(WAYLAY_WATER)},
    {WAYLAY_LEGEND_HERO, N_("Hero"), N_("Where the hero starts"), PIECE(HERO)},
    {WAYLAY_LEGEND_TARGET, N_("Target"), N_("Where the hero must get to"), PIECE(TARGET)},
    {WAYLAY_LEGEND_KEY, N_("Key"), N_("Opens the doors of its lock"), PIECE(KEY)},
    {WAYLAY_LEGEND_DOOR, N_("Door"), N_("A wall to a hero without its key"), PIECE(DOOR)},
    {WAYLAY_LEGEND_LOOT, N_("Loot"), N_("The hero must fetch all of it"), PIECE(LOOT)},
    {WAYLAY_LEGEND_CHASER, N_("Chaser"), ENEMY(CHASER)},
    {WAYLAY_LEGEND_PATROL, N_("Patrol"), ENEMY(PATROL)},
    {WAYLAY_LEGEND_GUARD, N_("Guard"), ENEMY(GUARD)},
    {WAYLAY_LEGEND_CHARGER, N_("Charger"), ENEMY(CHARGER)},
};

#define N_SWATCHES G_N_ELEMENTS(swatches)

struct _WaylayEditPanel {
  WaylayPanel parent_instance;
  GtkLabel *size_label;
  GtkContainer *tools;
  GtkGrid *palette;
  GtkToggleButton *stealth;
  GtkStack *options; /* the numbers while painting, and otherwise a hint */
  GtkSpinButton *size;
  GtkSpinButton *cost;

  /* One group. The last is hidden, and stands for none. */
  GtkToggleButton *buttons[N_SWATCHES + 1];
  WaylayTool painter; /* the tool that a ground goes back to */
};

G_DEFINE_FINAL_TYPE(WaylayEditPanel, waylay_edit_panel, WAYLAY_TYPE_PANEL)

static WaylayEditor *
editor_of(WaylayEditPanel *self)
{
  return waylay_session_get_editor(waylay_panel_get_session(self));
}

static void
on_tool_chosen(WaylayEditPanel *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active(button))
    waylay_editor_set_tool(editor_of(self), waylay_read_radio(self->tools));
}

static void
on_number_edited(WaylayEditPanel *self)
{
  WaylayBrush brush = waylay_editor_get_brush(editor_of(self));

  brush.size = gtk_spin_button_get_value_as_int(self->size);
  if (waylay_ground_is_slow(brush.ground))
    brush.ground = (guint8)gtk_spin_button_get_value_as_int(self->cost);
  waylay_editor_set_brush(editor_of(self), brush);
}

static void
on_swatch_chosen(WaylayEditPanel *self, GtkToggleButton *button)
{
  WaylayBrush brush = waylay_editor_get_brush(editor_of(self));
  const Swatch *swatch = swatches;

  if (!gtk_toggle_button_get_active(button))
    return;
  while (self->buttons[swatch - swatches] != button)
    swatch++;
  brush.tool = swatch->is_piece ? WAYLAY_TOOL_PLACE : self->painter;
  brush.piece = swatch->piece;
  brush.kind = swatch->kind;
  if (!swatch->is_piece)
    brush.ground = swatch->ground == SLOW_GROUND
                       ? (guint8)gtk_spin_button_get_value_as_int(self->cost)
                       : swatch->ground;
  waylay_editor_set_brush(editor_of(self), brush);
}

static void
on_stealth_toggled(WaylayEditPanel *self)
{
  g_autoptr(GArray) none = waylay_ids_new();

  waylay_editor_set_property(editor_of(self), waylay_property_find("stealth", WAYLAY_NO_ID), none,
                             gtk_toggle_button_get_active(self->stealth) ? "true" : "false");
}

static gboolean
is_in_hand(const Swatch *swatch, WaylayBrush brush)
{
  if (swatch->is_piece)
    return brush.tool == WAYLAY_TOOL_PLACE && brush.piece == swatch->piece &&
           (brush.piece != WAYLAY_ENTITY_ENEMY || brush.kind == swatch->kind);
  return waylay_tool_paints(brush.tool) &&
         swatch->ground == (waylay_ground_is_slow(brush.ground) ? SLOW_GROUND : brush.ground);
}

static void
show_active(WaylayEditPanel *self, GtkToggleButton *button, gboolean active)
{
  g_signal_handlers_block_matched(button, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  gtk_toggle_button_set_active(button, active);
  g_signal_handlers_unblock_matched(button, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
}

static const char *
choose_page(WaylayTool tool, const WaylayEntity *walker)
{
  if (waylay_tool_paints(tool))
    return "numbers";
  if (tool == WAYLAY_TOOL_ROUTE)
    return walker != NULL ? "route" : "choose";
  if (tool == WAYLAY_TOOL_CROP)
    return "crop";
  if (walker != NULL)
    return waylay_entity_has_trait(walker, WAYLAY_TRAIT_SEES) ? "aim" : "turn";
  return tool == WAYLAY_TOOL_PLACE ? "place" : "select";
}

static void
refresh(gpointer panel, WaylaySession *session)
{
  WaylayEditPanel *self = panel;
  const WaylayLevel *level = waylay_session_get_level(session);
  const WaylayBrush brush = waylay_editor_get_brush(editor_of(self));
  guint in_hand = 0;

  while (in_hand < N_SWATCHES && !is_in_hand(&swatches[in_hand], brush))
    in_hand++;
  if (waylay_tool_paints(brush.tool))
    self->painter = brush.tool;

  waylay_take_text(self->size_label,
                   g_strdup_printf("%d × %d", level->grid->width, level->grid->height));
  waylay_show_radio(self, self->tools, brush.tool);
  show_active(self, self->buttons[in_hand], TRUE);
  show_active(self, self->stealth, level->stealth);
  gtk_stack_set_visible_child_name(
      self->options, choose_page(brush.tool, waylay_editor_get_walker(editor_of(self))));
  waylay_show_number(self, self->size, brush.size);
  gtk_widget_set_sensitive(GTK_WIDGET(self->size), waylay_tool_has_size(brush.tool));
  gtk_widget_set_sensitive(GTK_WIDGET(self->cost),
                           waylay_tool_paints(brush.tool) && waylay_ground_is_slow(brush.ground));
}

static gboolean
draw_picture(GtkWidget *picture, cairo_t *cr, gpointer item)
{
  const WaylayPalette palette = waylay_preferences_get_palette(picture);

  waylay_legend_draw_sample(cr, &palette, GPOINTER_TO_UINT(item));
  return GDK_EVENT_STOP;
}

static GtkWidget *
make_button(const Swatch *swatch, GtkRadioButton *group)
{
  GtkWidget *picture =
      g_object_new(GTK_TYPE_DRAWING_AREA, "width-request", WAYLAY_SAMPLE_WIDTH, "height-request",
                   WAYLAY_SAMPLE_HEIGHT, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new(
      GTK_TYPE_RADIO_BUTTON, "group", group, "draw-indicator", FALSE, "relief", GTK_RELIEF_NONE,
      "focus-on-click", FALSE, "child", box, "tooltip-text",
      _(swatch->summary != NULL ? swatch->summary : waylay_kind_summaries[swatch->kind]), NULL);

  g_signal_connect(picture, "draw", G_CALLBACK(draw_picture), GUINT_TO_POINTER(swatch->picture));
  gtk_container_add(GTK_CONTAINER(box), picture);
  gtk_container_add(GTK_CONTAINER(box), gtk_label_new(_(swatch->title)));
  atk_object_set_name(gtk_widget_get_accessible(button),
                      swatch->picture == WAYLAY_LEGEND_SLOW ? _("Slow Ground") : _(swatch->title));
  gtk_widget_show_all(button);
  return button;
}

static void
waylay_edit_panel_class_init(WaylayEditPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  waylay_panel_class_set_up(klass, "edit-panel", WAYLAY_IN(EDIT), refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayEditPanel, size_label);
  gtk_widget_class_bind_template_child(widget_class, WaylayEditPanel, tools);
  gtk_widget_class_bind_template_child(widget_class, WaylayEditPanel, palette);
  gtk_widget_class_bind_template_child(widget_class, WaylayEditPanel, stealth);
  gtk_widget_class_bind_template_child(widget_class, WaylayEditPanel, options);
  gtk_widget_class_bind_template_child(widget_class, WaylayEditPanel, size);
  gtk_widget_class_bind_template_child(widget_class, WaylayEditPanel, cost);
  gtk_widget_class_bind_template_callback(widget_class, on_tool_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_number_edited);
  gtk_widget_class_bind_template_callback(widget_class, on_stealth_toggled);
}

static void
waylay_edit_panel_init(WaylayEditPanel *self)
{
  GtkWidget *none = gtk_radio_button_new(NULL);

  gtk_widget_init_template(GTK_WIDGET(self));
  self->painter = WAYLAY_TOOL_BRUSH;
  self->buttons[N_SWATCHES] = GTK_TOGGLE_BUTTON(none);
  atk_object_set_name(gtk_widget_get_accessible(none), _("None"));
  gtk_grid_attach(self->palette, none, 0, 0, 1, 1);
  for (int i = 0; i < (int)N_SWATCHES; i++) {
    GtkWidget *button = make_button(&swatches[i], GTK_RADIO_BUTTON(none));

    self->buttons[i] = GTK_TOGGLE_BUTTON(button);
    gtk_grid_attach(self->palette, button, i % N_COLUMNS, i / N_COLUMNS, 1, 1);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_swatch_chosen), self);
  }
  waylay_limit_number(self, self->size, 1, WAYLAY_MAX_BRUSH_SIZE);
  waylay_limit_number(self, self->cost, SLOW_GROUND, WAYLAY_MAX_GROUND_COST);
  waylay_show_number(self, self->cost, DEFAULT_SLOW_COST);
}
