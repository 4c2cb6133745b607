/* The base of everything that the window observes: an object with a "changed" signal, after which
 * any of its getters may give something new. */
#pragma once

#include <glib-object.h>

#define WAYLAY_TYPE_MODEL (waylay_model_get_type())
G_DECLARE_DERIVABLE_TYPE(WaylayModel, waylay_model, WAYLAY, MODEL, GObject)

struct _WaylayModelClass {
  GObjectClass parent_class;
};

void waylay_model_changed(gpointer model);

/* Calls @refresh with @observer after every change, for as long as both live. */
void waylay_model_observe(gpointer model, gpointer observer, GCallback refresh);

/* For a subclass's own signals that carry nothing. */
void waylay_model_class_add_signal(gpointer klass, const char *name);
