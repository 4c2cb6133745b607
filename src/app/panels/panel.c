#include "app/panels/panel.h"

typedef struct {
  WaylaySession *session;
  guint refresh_idle;
} WaylayPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(WaylayPanel, waylay_panel, GTK_TYPE_BOX)

static gboolean
refresh_now(gpointer self)
{
  WaylayPanelPrivate *priv = waylay_panel_get_instance_private(self);
  const WaylayPanelClass *klass = WAYLAY_PANEL_GET_CLASS(self);
  const guint needed = 1U << waylay_session_get_mode(priv->session) |
                       (waylay_session_is_presenting(priv->session) ? WAYLAY_ALSO_PRESENTING : 0);
  const gboolean is_wanted = (klass->modes & needed) == needed;

  priv->refresh_idle = 0;
  gtk_widget_set_visible(self, is_wanted);
  if (is_wanted)
    klass->refresh(self, priv->session);
  return G_SOURCE_REMOVE;
}

static void
queue_refresh(WaylayPanel *self)
{
  WaylayPanelPrivate *priv = waylay_panel_get_instance_private(self);

  if (priv->refresh_idle == 0)
    priv->refresh_idle = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh_now, self, NULL);
}

static void
waylay_panel_dispose(GObject *object)
{
  WaylayPanelPrivate *priv = waylay_panel_get_instance_private(WAYLAY_PANEL(object));

  G_OBJECT_CLASS(waylay_panel_parent_class)->dispose(object);
  if (priv->session != NULL)
    g_signal_handlers_disconnect_by_data(priv->session, object);
  g_clear_object(&priv->session);
  g_clear_handle_id(&priv->refresh_idle, g_source_remove);
}

static void
waylay_panel_class_init(WaylayPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = waylay_panel_dispose;
}

static void
waylay_panel_init(G_GNUC_UNUSED WaylayPanel *self)
{
}

void
waylay_panel_class_set_up(gpointer klass, const char *name, guint modes,
                          void (*refresh)(gpointer self, WaylaySession *session))
{
  g_autofree char *path = g_strdup_printf("/org/waylay/Waylay/%s.ui", name);

  gtk_widget_class_set_template_from_resource(klass, path);
  WAYLAY_PANEL_CLASS(klass)->modes = modes;
  WAYLAY_PANEL_CLASS(klass)->refresh = refresh;
}

static void
attach_within(GtkWidget *widget, gpointer session)
{
  if (WAYLAY_IS_PANEL(widget)) {
    WaylayPanelPrivate *priv = waylay_panel_get_instance_private(WAYLAY_PANEL(widget));

    priv->session = g_object_ref(session);
    waylay_model_observe(session, widget, G_CALLBACK(queue_refresh));
    if (WAYLAY_PANEL_GET_CLASS(widget)->attach != NULL)
      WAYLAY_PANEL_GET_CLASS(widget)->attach(widget, session);
    refresh_now(widget);
  } else if (GTK_IS_CONTAINER(widget)) {
    gtk_container_foreach(GTK_CONTAINER(widget), attach_within, session);
  }
}

void
waylay_panels_attach(GtkWidget *root, WaylaySession *session)
{
  attach_within(root, session);
}

WaylaySession *
waylay_panel_get_session(gpointer self)
{
  const WaylayPanelPrivate *priv = waylay_panel_get_instance_private(self);

  return priv->session;
}
