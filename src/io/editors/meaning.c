#include "io/editors/meaning.h"

#include "io/editors/words.h"
#include "io/text.h"

char *
waylay_symbol_spell(WaylaySymbolKind kind, const char *text)
{
  static const char *const prefixes[] = {"layer:", "property:", "tile:", "object:", "value:"};

  return g_strchomp(g_strconcat(prefixes[kind], text + strspn(text, " "), NULL));
}

static gboolean
outranks(const WaylayRoleClaim *claim, const WaylayRoleClaim *held, WaylaySymbolKind kind)
{
  if (claim->by != held->by)
    return claim->by > held->by;
  /* A tile's properties have no order, and a wall stays a wall whatever else it is. */
  if (kind == WAYLAY_SYMBOL_PROPERTY)
    return claim->role == WAYLAY_ROLE_WALL;
  return claim->by == WAYLAY_BY_USER;
}

/* A layer or a property says one thing about a tile; any other name says all that it is. Returns
 * whether @claim was taken. */
static gboolean
offer(WaylayMeaning *meaning, WaylayRoleClaim claim, WaylaySymbolKind kind)
{
  const gboolean is_ground = waylay_role_is_ground(claim.role);
  const gboolean says_all = kind != WAYLAY_SYMBOL_LAYER && kind != WAYLAY_SYMBOL_PROPERTY;
  const WaylayRoleClaim denial = {.by = claim.by, .role = WAYLAY_ROLE_IGNORE};
  WaylayRoleClaim *own = is_ground ? &meaning->ground : &meaning->piece;
  WaylayRoleClaim *other = is_ground ? &meaning->piece : &meaning->ground;

  if (!outranks(&claim, own, kind) ||
      (kind == WAYLAY_SYMBOL_PROPERTY && claim.role == WAYLAY_ROLE_IGNORE))
    return FALSE;
  *own = claim;
  if (says_all && outranks(&denial, other, kind))
    *other = denial;
  return TRUE;
}

gboolean
waylay_meaning_state(WaylayMeaning *meaning, WaylaySymbolKind kind, const char *role,
                     GError **error)
{
  g_autofree char *excerpt = role != NULL ? waylay_text_excerpt(role, -1) : NULL;
  WaylayRoleClaim claim = {.by = WAYLAY_BY_FILE};

  if (role == NULL)
    return TRUE;
  claim.role = waylay_role_parse(excerpt, error);
  if (claim.role == WAYLAY_NO_ROLE)
    return FALSE;
  offer(meaning, claim, kind);
  return TRUE;
}

static WaylayRoleClaim
propose(const WaylayMeaning *meaning, WaylayName name)
{
  const WaylaySense sense = waylay_words_read(name.text, name.kind == WAYLAY_SYMBOL_LAYER);
  const gboolean is_main = !name.is_minor && name.kind != WAYLAY_SYMBOL_PROPERTY;

  if (is_main && meaning->ground.by == WAYLAY_BY_FILE && waylay_claim_holds(&meaning->ground))
    return meaning->ground;
  if (is_main && meaning->piece.by == WAYLAY_BY_FILE)
    return meaning->piece;
  if (sense.role != WAYLAY_NO_ROLE)
    return (WaylayRoleClaim){WAYLAY_BY_CONVENTION, sense.role, sense.may_patrol, NULL};
  /* Or the floor of a layer called "Collisions" would be wall. */
  if (name.kind == WAYLAY_SYMBOL_VALUE && g_ascii_strcasecmp(name.text, "floor") == 0)
    return (WaylayRoleClaim){.by = WAYLAY_BY_CONVENTION, .role = WAYLAY_ROLE_FLOOR};
  return (WaylayRoleClaim){.by = WAYLAY_BY_NOBODY, .role = WAYLAY_ROLE_IGNORE};
}

void
waylay_meaning_add(WaylayMeaning *meaning, WaylayImport *import, WaylayName name)
{
  g_autofree char *symbol = NULL;
  WaylayMeaning trial = *meaning;
  WaylayRoleClaim claim;
  WaylayRole given;

  if (name.text == NULL)
    return;
  symbol = waylay_symbol_spell(name.kind, name.text);
  given = waylay_import_get_given(import, symbol);
  claim = given != WAYLAY_NO_ROLE ? (WaylayRoleClaim){.by = WAYLAY_BY_USER, .role = given}
                                  : propose(meaning, name);
  if (name.is_minor && given == WAYLAY_NO_ROLE && !offer(&trial, claim, name.kind))
    return;
  waylay_import_meet(import, symbol, name.count, claim.role);
  claim.symbol = waylay_symbols_find(import->loaded->symbols, symbol)->name;
  offer(meaning, claim, name.kind);
}

void
waylay_meaning_admit(WaylayImport *import, WaylaySymbolKind kind, const char *text)
{
  g_autofree char *symbol = text != NULL ? waylay_symbol_spell(kind, text) : NULL;

  if (symbol != NULL && waylay_import_get_given(import, symbol) != WAYLAY_NO_ROLE)
    waylay_import_meet(import, symbol, 0, WAYLAY_ROLE_IGNORE);
}

void
waylay_meaning_inherit(WaylayMeaning *meaning, const WaylayMeaning *tile)
{
  if (tile->ground.by > meaning->ground.by)
    meaning->ground = tile->ground;
  if (tile->piece.by > meaning->piece.by)
    meaning->piece = tile->piece;
}

void
waylay_meaning_enclose(WaylayMeaning *meaning, const WaylayMeaning *layer)
{
  if (layer->piece.by != WAYLAY_BY_NOBODY && layer->piece.role == WAYLAY_ROLE_IGNORE)
    *meaning = (WaylayMeaning){layer->piece, layer->piece};
  else
    waylay_meaning_inherit(meaning, layer);
}
