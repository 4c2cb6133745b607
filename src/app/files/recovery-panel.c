/* Offers the newest level that a crash has left unsaved, and then the next. Without one, it takes
 * no room. */
#include "app/panels/panels.h"
#include "session/document/backup.h"

#include <glib/gi18n.h>

struct _WaylayRecoveryPanel {
  WaylayPanel parent_instance;
  GtkWidget *bar;
  GtkLabel *offer;

  GPtrArray *orphans; /* as found when the window opened, less those answered */
};

G_DEFINE_FINAL_TYPE(WaylayRecoveryPanel, waylay_recovery_panel, WAYLAY_TYPE_PANEL)

static char *
describe(const WaylayOrphan *orphan)
{
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(orphan->time / G_USEC_PER_SEC);
  g_autofree char *when = time != NULL ? g_date_time_format(time, "%F %R") : g_strdup("");

  /* Translators: a level's name, then a date and time. */
  return g_strdup_printf(_("“%s” had unsaved changes when Waylay stopped (%s)."), orphan->title,
                         when);
}

/* Another window may have answered for some. */
static void
show_next(WaylayRecoveryPanel *self)
{
  GPtrArray *orphans = self->orphans;

  while (orphans->len > 0 && !waylay_backup_is_orphan(((WaylayOrphan *)orphans->pdata[0])->name))
    g_ptr_array_remove_index(orphans, 0);
  gtk_widget_set_visible(self->bar, orphans->len > 0);
  if (orphans->len > 0)
    waylay_take_text(self->offer, describe(orphans->pdata[0]));
}

static void
discard(const WaylayOrphan *orphan)
{
  g_autoptr(WaylayBackup) backup = waylay_backup_claim(orphan->name, NULL);

  if (backup != NULL)
    waylay_backup_discard(backup);
}

/* Closing the bar leaves the level for another day. */
static void
on_response(WaylayRecoveryPanel *self, int response)
{
  GActionGroup *window = G_ACTION_GROUP(gtk_widget_get_toplevel(GTK_WIDGET(self)));
  const WaylayOrphan *orphan = self->orphans->len > 0 ? self->orphans->pdata[0] : NULL;

  if (orphan == NULL)
    return;
  if (response == GTK_RESPONSE_ACCEPT)
    g_action_group_activate_action(window, "recover", g_variant_new_string(orphan->name));
  else if (response == GTK_RESPONSE_REJECT)
    discard(orphan);
  g_ptr_array_remove_index(self->orphans, 0);
  show_next(self);
}

static void
attach(gpointer panel, G_GNUC_UNUSED WaylaySession *session)
{
  WaylayRecoveryPanel *self = panel;

  self->orphans = waylay_backup_list_orphans();
  g_signal_connect_object(gtk_widget_get_toplevel(panel), "notify::is-active",
                          G_CALLBACK(show_next), self, G_CONNECT_SWAPPED);
  show_next(self);
}

static void
refresh(G_GNUC_UNUSED gpointer panel, G_GNUC_UNUSED WaylaySession *session)
{
}

static void
waylay_recovery_panel_finalize(GObject *object)
{
  g_clear_pointer(&WAYLAY_RECOVERY_PANEL(object)->orphans, g_ptr_array_unref);
  G_OBJECT_CLASS(waylay_recovery_panel_parent_class)->finalize(object);
}

static void
waylay_recovery_panel_class_init(WaylayRecoveryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = waylay_recovery_panel_finalize;
  WAYLAY_PANEL_CLASS(klass)->attach = attach;
  waylay_panel_class_set_up(klass, "recovery-panel", WAYLAY_IN_EVERY_MODE, refresh);
  gtk_widget_class_bind_template_child(widget_class, WaylayRecoveryPanel, bar);
  gtk_widget_class_bind_template_child(widget_class, WaylayRecoveryPanel, offer);
  gtk_widget_class_bind_template_callback(widget_class, on_response);
}

static void
waylay_recovery_panel_init(WaylayRecoveryPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
