/* A table of symbols, each with a role: those found in a file, or those that a user gave roles to.
 *
 * A symbol is known by its name as --role spells it: "X", "-1", "space", "#1e3320", "layer:Walls".
 * Letter case matters only in a name of one character. */
#pragma once

#include "io/role.h"

#define WAYLAY_SPACE_SYMBOL "space"

typedef struct {
  char *name;
  WaylayRole role;
  gsize count;    /* of cells, pixels, tiles or objects */
  gboolean given; /* the role is the user's, not a convention's */
} WaylaySymbol;

typedef struct WaylaySymbols WaylaySymbols;

WaylaySymbols *waylay_symbols_new(void);
WaylaySymbols *waylay_symbols_copy(const WaylaySymbols *symbols);
void waylay_symbols_free(WaylaySymbols *symbols);

/* In the order in which they were added. */
guint waylay_symbols_count(const WaylaySymbols *symbols);
WaylaySymbol *waylay_symbols_get(const WaylaySymbols *symbols, guint position);

/* NULL if there is none. */
WaylaySymbol *waylay_symbols_find(const WaylaySymbols *symbols, const char *name);

/* Finds the symbol or adds it, and sets its role. */
WaylaySymbol *waylay_symbols_set(WaylaySymbols *symbols, const char *name, WaylayRole role);

/* The same from "SYMBOL=ROLE". */
gboolean waylay_symbols_assign(WaylaySymbols *symbols, const char *assignment, GError **error);

/* Whether they give the same roles to the same names. */
gboolean waylay_symbols_equal(const WaylaySymbols *a, const WaylaySymbols *b);

gboolean waylay_symbol_names_equal(const char *a, const char *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WaylaySymbols, waylay_symbols_free)
