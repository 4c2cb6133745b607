/* The control for one row of the table of properties. */
#pragma once

#include "session/edit/editor.h"

#include <gtk/gtk.h>

typedef struct WaylayField WaylayField;

/* The control is for the caller to put in a container. What the user enters there is set on @ids,
 * which the field only borrows. */
WaylayField *waylay_field_new(const WaylayProperty *property, const GArray *ids);
void waylay_field_free(WaylayField *field);

void waylay_field_attach(WaylayField *field, WaylayEditor *editor);
GtkWidget *waylay_field_get_control(WaylayField *field);

/* Shows the value, or a blank where the pieces differ. Returns whether the property applies. */
gboolean waylay_field_refresh(WaylayField *field);

/* Translated: its name where nothing else says whose it is, such as "Hero pace". */
const char *waylay_property_get_full_title(const WaylayProperty *property);

/* Makes all that @spin counts through while a button or key is down one step of the history. */
void waylay_hold_while_pressed(GtkSpinButton *spin, WaylayEditor *editor);
