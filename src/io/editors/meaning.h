/* What a tile, an object or a layer means. It may go by several symbols, each of which may claim
 * that it is some ground or some piece; the claim with most authority stands. */
#pragma once

#include "io/import.h"

typedef enum {
  WAYLAY_BY_NOBODY,
  WAYLAY_BY_CONVENTION,
  WAYLAY_BY_FILE, /* its property "waylay" */
  WAYLAY_BY_USER,
} WaylayAuthority;

typedef struct {
  WaylayAuthority by;
  WaylayRole role; /* WAYLAY_ROLE_IGNORE shuts out lesser claims */
  gboolean may_patrol;
  const char *symbol; /* that made it; or NULL. It belongs to the import. */
} WaylayRoleClaim;

/* All zero, it means nothing. */
typedef struct {
  WaylayRoleClaim ground;
  WaylayRoleClaim piece;
} WaylayMeaning;

typedef enum {
  WAYLAY_SYMBOL_LAYER,
  WAYLAY_SYMBOL_PROPERTY,
  WAYLAY_SYMBOL_TILE,
  WAYLAY_SYMBOL_OBJECT,
  WAYLAY_SYMBOL_VALUE,
} WaylaySymbolKind;

/* One of the names that a thing goes by. */
typedef struct {
  WaylaySymbolKind kind;
  const char *text; /* NULL if it has no such name */
  gsize count;
  gboolean is_minor; /* it is listed among the file's symbols only if it has a role */
} WaylayName;

/* "layer:Walls". */
char *waylay_symbol_spell(WaylaySymbolKind kind, const char *text);

/* Adds the role that the file states, which may be NULL, for a thing whose main name is of @kind.
 * It comes before the names. */
gboolean waylay_meaning_state(WaylayMeaning *meaning, WaylaySymbolKind kind, const char *role,
                              GError **error);

/* Meets the symbol of @name. Among conventions the first name added wins, and among the user's
 * roles the last: so a class comes before an object's own name. */
void waylay_meaning_add(WaylayMeaning *meaning, WaylayImport *import, WaylayName name);

/* For a name that the file defines but this level may not use, so that it can still take a role. */
void waylay_meaning_admit(WaylayImport *import, WaylaySymbolKind kind, const char *text);

/* Fills in @meaning from that of the tile that it shows. */
void waylay_meaning_inherit(WaylayMeaning *meaning, const WaylayMeaning *tile);

/* The same from the layer that it lies in. Nothing in an ignored layer has a meaning. */
void waylay_meaning_enclose(WaylayMeaning *meaning, const WaylayMeaning *layer);

static inline gboolean
waylay_claim_holds(const WaylayRoleClaim *claim)
{
  return claim->by != WAYLAY_BY_NOBODY && claim->role != WAYLAY_ROLE_IGNORE;
}
