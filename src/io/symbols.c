#include "io/symbols.h"

#include "core/error.h"
#include "io/text.h"

#include <glib/gi18n.h>

struct WaylaySymbols {
  GPtrArray *list;
  GHashTable *by_key;
};

static void
symbol_free(gpointer data)
{
  WaylaySymbol *symbol = data;

  g_free(symbol->name);
  g_free(symbol);
}

static char *
key_of(const char *name)
{
  return g_utf8_strlen(name, -1) > 1 ? g_utf8_casefold(name, -1) : g_strdup(name);
}

WaylaySymbols *
waylay_symbols_new(void)
{
  WaylaySymbols *symbols = g_new(WaylaySymbols, 1);

  symbols->list = g_ptr_array_new_with_free_func(symbol_free);
  symbols->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return symbols;
}

WaylaySymbols *
waylay_symbols_copy(const WaylaySymbols *symbols)
{
  WaylaySymbols *copy = waylay_symbols_new();

  for (guint i = 0; i < symbols->list->len; i++) {
    const WaylaySymbol *from = waylay_symbols_get(symbols, i);
    WaylaySymbol *to = waylay_symbols_set(copy, from->name, from->role);

    to->count = from->count;
    to->given = from->given;
  }
  return copy;
}

void
waylay_symbols_free(WaylaySymbols *symbols)
{
  g_hash_table_unref(symbols->by_key);
  g_ptr_array_unref(symbols->list);
  g_free(symbols);
}

guint
waylay_symbols_count(const WaylaySymbols *symbols)
{
  return symbols->list->len;
}

WaylaySymbol *
waylay_symbols_get(const WaylaySymbols *symbols, guint position)
{
  return g_ptr_array_index(symbols->list, position);
}

WaylaySymbol *
waylay_symbols_find(const WaylaySymbols *symbols, const char *name)
{
  g_autofree char *key = key_of(name);

  return g_hash_table_lookup(symbols->by_key, key);
}

WaylaySymbol *
waylay_symbols_set(WaylaySymbols *symbols, const char *name, WaylayRole role)
{
  WaylaySymbol *symbol = waylay_symbols_find(symbols, name);

  if (symbol == NULL) {
    symbol = g_new0(WaylaySymbol, 1);
    symbol->name = g_strdup(name);
    g_ptr_array_add(symbols->list, symbol);
    g_hash_table_insert(symbols->by_key, key_of(name), symbol);
  }
  symbol->role = role;
  return symbol;
}

/* No role has an equals sign in it, but a symbol may. */
gboolean
waylay_symbols_assign(WaylaySymbols *symbols, const char *assignment, GError **error)
{
  g_autofree char *name = g_utf8_make_valid(assignment, -1);
  g_autofree char *excerpt = waylay_text_excerpt(name, -1);
  char *sign = strrchr(name, '=');
  WaylayRole role;

  if (sign == NULL || sign == name)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("“%s” gives no role: write SYMBOL=ROLE"),
                       excerpt);
  *sign = '\0';
  role = waylay_role_parse(sign + 1, error);
  if (role == WAYLAY_NO_ROLE)
    return FALSE;
  waylay_symbols_set(symbols, *g_strstrip(name) != '\0' ? name : WAYLAY_SPACE_SYMBOL, role);
  return TRUE;
}

gboolean
waylay_symbols_equal(const WaylaySymbols *a, const WaylaySymbols *b)
{
  for (guint i = 0; i < a->list->len; i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(a, i);
    const WaylaySymbol *other = waylay_symbols_find(b, symbol->name);

    if (other == NULL || other->role != symbol->role)
      return FALSE;
  }
  return a->list->len == b->list->len;
}

gboolean
waylay_symbol_names_equal(const char *a, const char *b)
{
  g_autofree char *key_a = key_of(a);
  g_autofree char *key_b = key_of(b);

  return strcmp(key_a, key_b) == 0;
}
