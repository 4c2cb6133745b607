#include "session/model.h"

G_DEFINE_ABSTRACT_TYPE(WaylayModel, waylay_model, G_TYPE_OBJECT)

void
waylay_model_class_add_signal(gpointer klass, const char *name)
{
  g_signal_new(name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
waylay_model_class_init(WaylayModelClass *klass)
{
  waylay_model_class_add_signal(klass, "changed");
}

static void
waylay_model_init(G_GNUC_UNUSED WaylayModel *self)
{
}

void
waylay_model_changed(gpointer model)
{
  g_signal_emit_by_name(model, "changed");
}

void
waylay_model_observe(gpointer model, gpointer observer, GCallback refresh)
{
  g_signal_connect_object(model, "changed", refresh, observer, G_CONNECT_SWAPPED);
}
