#include "io/editors/build.h"

#include "core/notices.h"
#include "io/editors/pieces.h"
#include "io/text.h"

#include <glib/gi18n.h>

#define MAX_NAMED 10 /* symbols in one sentence */
#define MAX_ADVISED 4

typedef struct {
  WaylayLayout *layout;
  WaylayImport *import;
  WaylayGrid *grid;
  WaylayPieces *pieces;
  gboolean has_stated_ground; /* the file itself says what its ground is */
} Builder;

/* A tile of a layer, with the meaning that it has there. */
typedef struct {
  const WaylayTileLayer *layer;
  const WaylayTile *tile;
  WaylayMeaning meaning;
  WaylayFrame frame;
} Square;

typedef gboolean (*Visit)(Builder *builder, const Square *square, GError **error);

static gboolean
visit_patch(Builder *builder, const WaylayTileLayer *layer, const WaylayTilePatch *patch,
            gboolean for_pieces, Visit visit, GError **error)
{
  Square square = {.layer = layer, .frame = {.across.x = layer->scale, .down.y = layer->scale}};
  const WaylayRoleClaim *claim = for_pieces ? &square.meaning.piece : &square.meaning.ground;

  for (int i = 0; i < patch->width * patch->height; i++) {
    const guint32 number = patch->tiles[i] & WAYLAY_TILE_NUMBER_MASK;
    int row;

    if (number == 0)
      continue;
    if (square.tile == NULL || square.tile->number != number) {
      square.tile = waylay_tiles_find(layer->tiles, number);
      square.meaning = square.tile->meaning;
      waylay_meaning_enclose(&square.meaning, &layer->meaning);
    }
    if (!waylay_claim_holds(claim))
      continue;
    row = i / patch->width;
    square.frame.corner.x = layer->origin.x + ((double)patch->x + i % patch->width) * layer->scale;
    square.frame.corner.y = layer->origin.y + ((double)patch->y + row) * layer->scale;
    if (!visit(builder, &square, error))
      return FALSE;
  }
  return TRUE;
}

/* Visits each tile that is a piece, or else each that is ground. */
static gboolean
visit_tiles(Builder *builder, gboolean for_pieces, Visit visit, GError **error)
{
  for (guint i = 0; i < builder->layout->layers->len; i++) {
    const WaylayTileLayer *layer = builder->layout->layers->pdata[i];

    for (guint k = 0; k < layer->patches->len; k++)
      if (!visit_patch(builder, layer, &g_array_index(layer->patches, WaylayTilePatch, k),
                       for_pieces, visit, error))
        return FALSE;
  }
  return TRUE;
}

/* What lies on top wins, as a bridge does over water, except that nothing covers a wall. */
static void
paint_strip(Builder *builder, WaylayStrip strip, const WaylayRoleClaim *ground)
{
  guint8 *row = waylay_grid_row(builder->grid, strip.y);

  for (int x = strip.left; x < strip.right; x++)
    if (row[x] != WAYLAY_WALL)
      row[x] = waylay_role_ground(ground->role);
  builder->has_stated_ground |= ground->by == WAYLAY_BY_FILE;
}

static gboolean
paint_square(Builder *builder, const Square *square, GError **error)
{
  const WaylayVector corner = square->frame.corner;
  const double side = square->layer->scale;
  const WaylayStrip columns = {
      .left = waylay_first_cell_from(corner.x, builder->grid->width),
      .right = waylay_first_cell_from(corner.x + side, builder->grid->width),
  };
  const int top = waylay_first_cell_from(corner.y, builder->grid->height);
  const int bottom = waylay_first_cell_from(corner.y + side, builder->grid->height);

  for (int y = top; y < bottom; y++)
    paint_strip(builder, (WaylayStrip){y, columns.left, columns.right}, &square->meaning.ground);
  return side <= 1 || waylay_layout_spend(builder->layout,
                                          (bottom - top) * (columns.right - columns.left), error);
}

static gboolean
paint_ground(Builder *builder, GError **error)
{
  WaylayLayout *layout = builder->layout;

  if (!visit_tiles(builder, FALSE, paint_square, error))
    return FALSE;
  for (guint i = 0; i < layout->objects->len; i++) {
    const WaylayObject *object = layout->objects->pdata[i];
    g_autoptr(GArray) strips = NULL;

    if (!waylay_claim_holds(&object->meaning.ground) || waylay_claim_holds(&object->meaning.piece))
      continue;
    strips = waylay_shape_cover(&object->shape, layout->width, layout->height, &layout->budget);
    if (!waylay_layout_spend(layout, 0, error))
      return waylay_error_at_object(object, error);
    for (guint k = 0; k < strips->len; k++)
      paint_strip(builder, g_array_index(strips, WaylayStrip, k), &object->meaning.ground);
  }
  return TRUE;
}

/* A level without walls is taken as meant once somebody has said what the ground is. */
static gboolean
needs_question(const Builder *builder)
{
  const WaylaySymbols *symbols = builder->import->loaded->symbols;

  for (guint i = 0; i < waylay_symbols_count(symbols); i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(symbols, i);

    if (symbol->given && (symbol->role == WAYLAY_ROLE_WALL || symbol->role == WAYLAY_ROLE_FLOOR ||
                          symbol->role == WAYLAY_ROLE_WATER))
      return FALSE;
  }
  return !builder->has_stated_ground && waylay_grid_census(builder->grid).walls == 0;
}

/* Something that could be the walls. */
typedef struct {
  const char *symbol;
  WaylayMeaning *meaning;
  gsize count;
} Suspect;

static void
add_suspect(Builder *builder, GArray *suspects, Suspect suspect)
{
  const gsize n_cells = (gsize)builder->grid->width * (gsize)builder->grid->height;

  if (suspect.count > 0 && suspect.count < n_cells - n_cells / 8 &&
      suspect.meaning->ground.by == WAYLAY_BY_NOBODY &&
      suspect.meaning->piece.by == WAYLAY_BY_NOBODY)
    g_array_append_val(suspects, suspect);
}

static int
compare_suspects(gconstpointer a, gconstpointer b)
{
  const Suspect *first = a;
  const Suspect *second = b;

  return (first->count < second->count) - (first->count > second->count);
}

/* The layers that leave some room, the fullest first; or if there are none, the kinds of tile. */
static GArray *
list_suspects(Builder *builder)
{
  const GPtrArray *layers = builder->layout->layers;
  GArray *suspects = g_array_new(FALSE, FALSE, sizeof(Suspect));

  for (guint i = 0; i < layers->len; i++) {
    WaylayTileLayer *layer = layers->pdata[i];

    add_suspect(builder, suspects, (Suspect){layer->symbol, &layer->meaning, layer->count});
  }
  if (suspects->len == 0 && layers->len > 0) {
    g_autoptr(GPtrArray) tiles = waylay_tiles_list(((WaylayTileLayer *)layers->pdata[0])->tiles);

    for (guint i = 0; i < tiles->len; i++) {
      WaylayTile *tile = tiles->pdata[i];

      if (waylay_symbols_find(builder->import->loaded->symbols, tile->symbol) != NULL)
        add_suspect(builder, suspects, (Suspect){tile->symbol, &tile->meaning, tile->count});
    }
  }
  g_array_sort(suspects, compare_suspects);
  return suspects;
}

static void
advise(WaylayImport *import, const char *symbol, WaylayRole role, const char *condition)
{
  g_autofree char *name = waylay_text_make_printable(symbol);
  g_autofree char *flag = waylay_role_flag(name, role);

  waylay_import_advise(import, flag, condition);
}

static gboolean
ask_and_guess(Builder *builder, GError **error)
{
  WaylayImport *import = builder->import;
  WaylaySymbols *symbols = import->loaded->symbols;
  g_autoptr(GArray) suspects = list_suspects(builder);
  const Suspect *guess;

  waylay_import_ask(import, _("Nothing in this map is named as a wall."));
  for (guint i = 0; i < MIN(suspects->len, MAX_ADVISED); i++)
    advise(import, g_array_index(suspects, Suspect, i).symbol, WAYLAY_ROLE_WALL,
           _("if that is the walls"));
  if (waylay_symbols_count(symbols) > 0)
    advise(import, waylay_symbols_get(symbols, 0)->name, WAYLAY_ROLE_FLOOR,
           _("if the map has no walls"));
  if (suspects->len == 0)
    return TRUE;
  guess = &g_array_index(suspects, Suspect, 0);
  guess->meaning->ground = (WaylayRoleClaim){.by = WAYLAY_BY_CONVENTION, .role = WAYLAY_ROLE_WALL};
  waylay_symbols_set(symbols, guess->symbol, WAYLAY_ROLE_WALL);
  waylay_symbols_set(import->loaded->guess->roles, guess->symbol, WAYLAY_ROLE_WALL);
  return paint_ground(builder, error);
}

static gboolean
apply_rules(Builder *builder, GError **error)
{
  WaylayScenario *scenario = builder->import->loaded->scenario;
  WaylayFields *fields = builder->layout->fields;

  WAYLAY_FOR_EACH_PROPERTY (property) {
    g_autofree char *name = waylay_field_name(property);

    if (waylay_property_belongs(property, WAYLAY_NO_ID) &&
        !waylay_fields_apply(fields, name, property,
                             waylay_scenario_edit_record(scenario, property, WAYLAY_NO_ID), error))
      return FALSE;
  }
  scenario->description = g_strdup(waylay_fields_get(fields, WAYLAY_FIELD_DESCRIPTION));
  return TRUE;
}

static gboolean
place_square(Builder *builder, const Square *square, GError **error)
{
  const WaylayObject object = {
      .place = square->tile->symbol,
      .meaning = square->meaning,
      .shape = {.kind = WAYLAY_SHAPE_BOX, .frame = square->frame},
      .fields = square->tile->fields,
  };

  return waylay_pieces_place(builder->pieces, &object, error);
}

static gboolean
place_pieces(Builder *builder, GError **error)
{
  const GPtrArray *objects = builder->layout->objects;
  g_autoptr(WaylayPieces) pieces = waylay_pieces_new(builder->layout, builder->import);

  builder->pieces = pieces;
  if (!visit_tiles(builder, TRUE, place_square, error))
    return FALSE;
  for (guint i = 0; i < objects->len; i++)
    if (!waylay_pieces_place(pieces, objects->pdata[i], error))
      return FALSE;
  return waylay_pieces_finish(pieces, error);
}

static void
append_item(GString *list, guint *count, const char *item)
{
  if (++*count > MAX_NAMED + 1)
    return;
  if (list->len > 0)
    g_string_append(list, C_("list", ", "));
  g_string_append(list, *count > MAX_NAMED ? "…" : item);
}

/* One notice of what the conventions made of the names, and of the objects that they left out. */
static void
explain_assumptions(WaylayLoaded *loaded)
{
  g_autoptr(GString) assumed = g_string_new(NULL);
  g_autoptr(GString) left_out = g_string_new(NULL);
  guint n_assumed = 0;
  guint n_left_out = 0;

  for (guint i = 0; i < waylay_symbols_count(loaded->symbols); i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(loaded->symbols, i);
    g_autofree char *name = NULL;
    g_autofree char *item = NULL;

    if (symbol->given || symbol->count == 0)
      continue;
    name = waylay_text_excerpt(symbol->name, -1);
    item = g_strconcat(name, "=", waylay_role_name(symbol->role), NULL);
    if (symbol->role != WAYLAY_ROLE_IGNORE)
      append_item(assumed, &n_assumed, item);
    else if (g_str_has_prefix(symbol->name, "object:"))
      append_item(left_out, &n_left_out, name);
  }
  if (n_assumed > 0 && n_left_out > 0)
    waylay_notices_add(loaded->notices, _("Read by their names: %s. Left out: %s."), assumed->str,
                       left_out->str);
  else if (n_assumed > 0)
    waylay_notices_add(loaded->notices, _("Read by their names: %s."), assumed->str);
  else if (n_left_out > 0)
    waylay_notices_add(loaded->notices, _("Left out: %s."), left_out->str);
}

gboolean
waylay_layout_build(WaylayLayout *layout, WaylayImport *import, GError **error)
{
  g_autoptr(WaylayGrid) grid = waylay_grid_new(layout->width, layout->height);
  Builder builder = {.layout = layout, .import = import, .grid = grid};

  if (!paint_ground(&builder, error) ||
      (needs_question(&builder) && !ask_and_guess(&builder, error)))
    return FALSE;
  waylay_import_set_grid(import, grid);
  g_clear_pointer(&grid, waylay_grid_unref); /* so that the level may change it in place */
  if (!apply_rules(&builder, error) || !place_pieces(&builder, error))
    return FALSE;
  if (!builder.has_stated_ground && import->loaded->question == NULL)
    explain_assumptions(import->loaded);
  return TRUE;
}
