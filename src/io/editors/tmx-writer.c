#include "io/editors/tmx-writer.h"

#include "core/notices.h"
#include "io/editors/fields.h"

#include <glib/gi18n.h>

#define TILE 16 /* pixels */

typedef struct {
  GString *text;
  GString *properties; /* of the element being written */
  guint next_id;
} Writer;

/* Tile i + 1 is ground i. */
static guint32
colour_of(guint8 ground)
{
  static const guint32 colours[WAYLAY_N_GROUNDS] = {
      [WAYLAY_WALL] = 0x3D3846FF,
      [WAYLAY_FLOOR] = 0xF6F5F4FF,
      [WAYLAY_COVER] = 0x8FC98AFF,
      [WAYLAY_WATER] = 0x99C1F1FF,
  };

  return waylay_ground_is_slow(ground) ? 0xF0E0C0FF - (ground - 2U) * 0x0C101400 : colours[ground];
}

/* Control characters other than these three cannot be in XML at all, nor can two noncharacters. */
static void
append_escaped(GString *text, const char *value)
{
  for (; *value != '\0'; value = g_utf8_next_char(value)) {
    const gunichar character = g_utf8_get_char(value);

    if (character < 0x80 && strchr("\t\n\r<>&\"", (int)character) != NULL)
      g_string_append_printf(text, "&#%u;", character);
    else if (character < ' ' || character == 0xFFFE || character == 0xFFFF)
      g_string_append_unichar(text, 0xFFFD);
    else
      g_string_append_unichar(text, character);
  }
}

static void
add_property(Writer *writer, const char *name, const char *type, const char *value)
{
  g_string_append_printf(writer->properties, "    <property name=\"%s\" type=\"%s\" value=\"", name,
                         type);
  append_escaped(writer->properties, value);
  g_string_append(writer->properties, "\"/>\n");
}

static void
add_number(Writer *writer, const char *name, const char *type, guint number)
{
  g_autofree char *value = g_strdup_printf("%u", number);

  add_property(writer, name, type, value);
}

static void
add_setting(Writer *writer, const WaylayProperty *property, gconstpointer record)
{
  g_autofree char *name = waylay_field_name(property);
  g_autofree char *value = waylay_property_format(property, record);
  const char *type = property->type == WAYLAY_PROPERTY_NUMBER ? "int" : "string";

  add_property(writer, name, property->type == WAYLAY_PROPERTY_SWITCH ? "bool" : type, value);
}

static void
flush_properties(Writer *writer)
{
  if (writer->properties->len > 0)
    g_string_append_printf(writer->text, "   <properties>\n%s   </properties>\n",
                           writer->properties->str);
  g_string_truncate(writer->properties, 0);
}

/* The rules are always there to be edited; the hero's options only if they are unusual. */
static void
write_rules(Writer *writer, const WaylayScenario *scenario)
{
  WAYLAY_FOR_EACH_PROPERTY (property) {
    gconstpointer record;

    if (!waylay_property_belongs(property, WAYLAY_NO_ID))
      continue;
    record = waylay_scenario_get_record(scenario, property, WAYLAY_NO_ID);
    if (property->holder == WAYLAY_HOLDER_LEVEL || !waylay_property_is_default(property, record))
      add_setting(writer, property, record);
  }
  if (scenario->description != NULL)
    add_property(writer, WAYLAY_FIELD_DESCRIPTION, "string", scenario->description);
  flush_properties(writer);
}

static gboolean
write_tileset(Writer *writer, GError **error)
{
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, TILE, TILE);

  g_string_append_printf(writer->text,
                         " <tileset firstgid=\"1\" name=\"Waylay\" tilewidth=\"%d\" "
                         "tileheight=\"%d\" tilecount=\"%d\" columns=\"0\">\n",
                         TILE, TILE, WAYLAY_N_GROUNDS);
  for (int ground = 0; ground < WAYLAY_N_GROUNDS; ground++) {
    g_autofree char *png = NULL;
    g_autofree char *encoded = NULL;
    gsize size = 0;

    gdk_pixbuf_fill(image, colour_of((guint8)ground));
    if (!gdk_pixbuf_save_to_buffer(image, &png, &size, "png", error, NULL))
      return FALSE;
    encoded = g_base64_encode((const guint8 *)png, size);
    g_string_append_printf(writer->text, "  <tile id=\"%d\">\n", ground);
    add_property(writer, WAYLAY_FIELD_ROLE, "string", waylay_role_name((WaylayRole)ground));
    flush_properties(writer);
    g_string_append_printf(writer->text,
                           "   <image format=\"png\" width=\"%d\" height=\"%d\">\n"
                           "    <data encoding=\"base64\">%s</data>\n   </image>\n  </tile>\n",
                           TILE, TILE, encoded);
  }
  g_string_append(writer->text, " </tileset>\n");
  return TRUE;
}

static void
write_ground(Writer *writer, const WaylayGrid *grid)
{
  GString *text = writer->text;

  g_string_append_printf(text,
                         " <layer id=\"1\" name=\"Ground\" width=\"%d\" height=\"%d\">\n"
                         "  <data encoding=\"csv\">\n",
                         grid->width, grid->height);
  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      const int gid = waylay_grid_row(grid, y)[x] + 1;

      if (gid >= 10)
        g_string_append_c(text, (char)('0' + gid / 10));
      g_string_append_c(text, (char)('0' + gid % 10));
      if (x + 1 < grid->width || y + 1 < grid->height)
        g_string_append_c(text, ',');
    }
    g_string_append_c(text, '\n');
  }
  g_string_append(text, "</data>\n </layer>\n");
}

/* One value if the stops agree, and otherwise a list. Nothing if it is @usual. */
static void
add_per_stop(Writer *writer, const char *name, const char *type, GStrv values, const char *usual)
{
  g_autofree char *list = g_strjoinv(",", values);

  for (GStrv value = values; *value != NULL; value++) {
    if (!g_str_equal(*value, values[0])) {
      add_property(writer, name, "string", list);
      return;
    }
  }
  if (g_strcmp0(values[0], usual) != 0)
    add_property(writer, name, type, values[0]);
}

/* A polygon, since a route is a loop. One stop is a point. */
static void
write_route(Writer *writer, const WaylayRoute *route)
{
  const WaylayCell first = route->stops[0].cell;
  g_auto(GStrv) pauses = g_new0(char *, route->n_stops + 1);
  g_auto(GStrv) facings = g_new0(char *, route->n_stops + 1);
  g_autoptr(GString) points = g_string_new(NULL);

  for (guint i = 0; i < route->n_stops; i++) {
    const WaylayStop *stop = &route->stops[i];

    pauses[i] = g_strdup_printf("%d", stop->pause);
    facings[i] =
        g_strdup(stop->facing != WAYLAY_NO_FACING ? waylay_direction_names[stop->facing] : "-");
    g_string_append_printf(points, "%s%d,%d", i > 0 ? " " : "", (stop->cell.x - first.x) * TILE,
                           (stop->cell.y - first.y) * TILE);
  }
  g_string_append_printf(writer->text, "  <object id=\"%u\" type=\"route\" x=\"%d\" y=\"%d\">\n",
                         writer->next_id++, first.x * TILE + TILE / 2, first.y * TILE + TILE / 2);
  add_per_stop(writer, "pause", "int", pauses, "0");
  add_per_stop(writer, WAYLAY_FIELD_FACING, "string", facings, "-");
  flush_properties(writer);
  if (route->n_stops > 1)
    g_string_append_printf(writer->text, "   <polygon points=\"%s\"/>\n", points->str);
  else
    g_string_append(writer->text, "   <point/>\n");
  g_string_append(writer->text, "  </object>\n");
}

static void
write_entity(Writer *writer, const WaylayEntity *entity, gboolean follows_on)
{
  const WaylayEntityType type = waylay_id_type(entity->id);
  g_autofree char *class =
      g_ascii_strdown(type == WAYLAY_ENTITY_ENEMY ? waylay_kind_names[entity->kind]
                                                  : waylay_entity_type_titles[type],
                      -1);

  g_string_append_printf(writer->text, "  <object id=\"%u\" name=\"%s", writer->next_id++,
                         waylay_entity_type_titles[type]);
  if (type >= WAYLAY_ENTITY_ENEMY)
    g_string_append_printf(writer->text, " %u", waylay_id_number(entity->id));
  g_string_append_printf(writer->text,
                         "\" type=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">\n", class,
                         entity->cell.x * TILE, entity->cell.y * TILE, TILE, TILE);
  WAYLAY_FOR_EACH_PROPERTY (property) {
    if (!waylay_property_belongs(property, entity->id) || property->names == waylay_kind_names ||
        property->type == WAYLAY_PROPERTY_ROUTE)
      continue;
    if (waylay_property_applies(property, entity) || !waylay_property_is_default(property, entity))
      add_setting(writer, property, entity);
  }
  if (entity->route != NULL)
    add_number(writer, "route", "object", writer->next_id);
  if (!follows_on)
    add_number(writer, WAYLAY_FIELD_NUMBER, "int", waylay_id_number(entity->id));
  flush_properties(writer);
  g_string_append(writer->text, "  </object>\n");
  if (entity->route != NULL)
    write_route(writer, entity->route);
}

static void
write_pieces(Writer *writer, const WaylayLevel *level)
{
  g_string_append(writer->text, " <objectgroup id=\"2\" name=\"Pieces\" color=\"#e01b24\">\n");
  for (guint i = 0; i < level->n_entities; i++) {
    const WaylayId id = level->entities[i].id;

    write_entity(writer, &level->entities[i],
                 waylay_id_number(id) == 1 || level->entities[i - 1].id == id - 1);
  }
  g_string_append(writer->text, " </objectgroup>\n");
}

GBytes *
waylay_tmx_write(const WaylayFormat *format G_GNUC_UNUSED, const WaylayScenario *scenario,
                 GPtrArray *notices, GError **error)
{
  const WaylayLevel *level = scenario->level;
  g_autoptr(GString) text = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  g_autoptr(GString) properties = g_string_new(NULL);
  Writer writer = {.text = text, .properties = properties, .next_id = 1};
  guint n_objects = level->n_entities;

  for (guint i = 0; i < level->n_enemies; i++)
    n_objects += level->enemies[i].route != NULL;
  g_string_append_printf(
      text,
      "<map version=\"1.8\" orientation=\"orthogonal\" "
      "renderorder=\"right-down\" width=\"%d\" height=\"%d\" tilewidth=\"%d\" "
      "tileheight=\"%d\" infinite=\"0\" nextlayerid=\"3\" nextobjectid=\"%u\">\n",
      level->grid->width, level->grid->height, TILE, TILE, n_objects + 1);
  if (scenario->lesson != NULL)
    waylay_notices_add(notices, _("A Tiled map holds no lesson, so that was left out."));
  write_rules(&writer, scenario);
  if (!write_tileset(&writer, error))
    return NULL;
  write_ground(&writer, level->grid);
  write_pieces(&writer, level);
  g_string_append(text, "</map>\n");
  return g_string_free_to_bytes(g_steal_pointer(&text));
}
