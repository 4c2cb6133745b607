#include "core/language.h"

#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

static void
print_out(const char *text)
{
  (void)fputs(text, stdout);
}

static void
print_error(const char *text)
{
  (void)fputs(text, stderr);
}

void
waylay_language_init(void)
{
  const char *folder = g_getenv("WAYLAY_LOCALE_DIR");

  (void)setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, folder != NULL ? folder : WAYLAY_LOCALE_DIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);

  /* GLib's own would turn a Chinese file name into question marks in the C locale. */
  g_set_print_handler(print_out);
  g_set_printerr_handler(print_error);
}
