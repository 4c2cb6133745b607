#include "io/options.h"

#include "core/error.h"
#include "core/parse.h"
#include "io/colour.h"
#include "io/text.h"

#include <glib/gi18n.h>

WaylayImportOptions *
waylay_import_options_new(void)
{
  WaylayImportOptions *options = g_new0(WaylayImportOptions, 1);

  options->roles = waylay_symbols_new();
  options->invert = options->threshold = options->cells = WAYLAY_UNSET;
  return options;
}

WaylayImportOptions *
waylay_import_options_copy(const WaylayImportOptions *options)
{
  WaylayImportOptions *copy = g_memdup2(options, sizeof *options);

  copy->roles = waylay_symbols_copy(options->roles);
  copy->roles_file = g_strdup(options->roles_file);
  copy->level = g_strdup(options->level);
  return copy;
}

void
waylay_import_options_free(WaylayImportOptions *options)
{
  waylay_symbols_free(options->roles);
  g_free(options->roles_file);
  g_free(options->level);
  g_free(options);
}

gboolean
waylay_import_options_equal(const WaylayImportOptions *a, const WaylayImportOptions *b)
{
  return waylay_symbols_equal(a->roles, b->roles) && g_strcmp0(a->roles_file, b->roles_file) == 0 &&
         g_strcmp0(a->level, b->level) == 0 && a->invert == b->invert &&
         a->threshold == b->threshold && a->cells == b->cells &&
         a->keep_headings == b->keep_headings;
}

gboolean
waylay_import_options_outrank(const WaylayImportOptions *options, const char *symbol,
                              WaylayRole role)
{
  return (options->threshold != WAYLAY_UNSET || options->invert == TRUE) &&
         role <= WAYLAY_ROLE_FLOOR && waylay_rgb_parse(symbol, NULL);
}

void
waylay_import_options_fill_in(WaylayImportOptions *options, const WaylayImportOptions *lower)
{
  for (guint i = 0; i < waylay_symbols_count(lower->roles); i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(lower->roles, i);

    if (waylay_symbols_find(options->roles, symbol->name) == NULL &&
        !waylay_import_options_outrank(options, symbol->name, symbol->role))
      waylay_symbols_set(options->roles, symbol->name, symbol->role);
  }
  if (options->invert == WAYLAY_UNSET)
    options->invert = lower->invert;
  if (options->threshold == WAYLAY_UNSET)
    options->threshold = lower->threshold;
  if (options->cells == WAYLAY_UNSET)
    options->cells = lower->cells;
}

/* A number from @min to @max, or else @word, which stands for @meaning. */
static gboolean
parse_number_or_word(const char *text, int min, int max, const char *word, int meaning, int *value,
                     GError **error)
{
  g_autofree char *plain = waylay_parse_normalize(text);
  g_autofree char *excerpt = waylay_text_excerpt(plain, -1);

  if (g_ascii_strcasecmp(plain, word) == 0) {
    *value = meaning;
    return TRUE;
  }
  return waylay_parse_int(plain, min, max, value, NULL) ||
         waylay_fail(error, WAYLAY_ERROR_INVALID,
                     _("“%s” is not a whole number from %d to %d, or “%s”"), excerpt, min, max,
                     word);
}

gboolean
waylay_threshold_parse(const char *text, int *threshold, GError **error)
{
  return parse_number_or_word(text, 0, G_MAXUINT8, "auto", WAYLAY_THRESHOLD_AUTO, threshold, error);
}

gboolean
waylay_cells_parse(const char *text, int *cells, GError **error)
{
  return parse_number_or_word(text, 1, WAYLAY_MAX_SIDE, "native", WAYLAY_CELLS_NATIVE, cells,
                              error);
}

char *
waylay_threshold_format(int threshold)
{
  return threshold == WAYLAY_THRESHOLD_AUTO ? g_strdup("auto") : g_strdup_printf("%d", threshold);
}

char *
waylay_cells_format(int cells)
{
  return cells == WAYLAY_CELLS_NATIVE ? g_strdup("native") : g_strdup_printf("%d", cells);
}
