#include "app/edit/entries.h"

#include "core/bounds.h"
#include "core/parse.h"

#include <glib/gi18n.h>

static gboolean
fail_at(GtkEntry *entry, GError **error)
{
  g_prefix_error(error, _("%s: "),
                 atk_object_get_name(gtk_widget_get_accessible(GTK_WIDGET(entry))));
  return FALSE;
}

gboolean
waylay_read_side(GtkEntry *entry, int *side, GError **error)
{
  return waylay_parse_int(gtk_entry_get_text(entry), 1, WAYLAY_MAX_SIDE, side, error) ||
         fail_at(entry, error);
}

gboolean
waylay_read_seed(GtkEntry *entry, guint32 *seed, GError **error)
{
  return waylay_parse_seed(gtk_entry_get_text(entry), seed, error) || fail_at(entry, error);
}
