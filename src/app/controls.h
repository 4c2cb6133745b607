/* Putting the session's values into controls. A control that already shows its value is left
 * alone, so typing is not disturbed, and @owner's handlers do not hear of a change. */
#pragma once

#include <gtk/gtk.h>

/* Plain text, never markup. Returns whether it differs from what was there. */
gboolean waylay_show_text(GtkLabel *label, const char *text);

/* The same, freeing @text. */
gboolean waylay_take_text(GtkLabel *label, char *text);

void waylay_show_label(gpointer button, const char *text);
void waylay_show_icon(GtkImage *image, const char *name);
void waylay_show_tooltip(gpointer widget, const char *text);
void waylay_show_number(gpointer owner, GtkSpinButton *spin, double value);
void waylay_show_position(gpointer owner, GtkRange *range, double value);
void waylay_show_choice(gpointer owner, gpointer combo, int position);
void waylay_show_class(gpointer widget, const char *style_class, gboolean shown);

/* For a box that holds one group of radio buttons. */
void waylay_show_radio(gpointer owner, GtkContainer *box, int position);
int waylay_read_radio(GtkContainer *box);

/* Sets the texts of a table's row, adding the row if it is the next. The last column is the row's
 * tooltip. Frees the NULL-terminated @texts. */
void waylay_take_row(GtkListStore *rows, int row, GStrv texts);

/* Highlights one row of a table. */
void waylay_show_row(GtkTreeView *table, int row);

/* Lets @spin count from @min to @max. */
void waylay_limit_number(gpointer owner, GtkSpinButton *spin, int min, int max);

/* For a combo box whose options change, and can be disabled. An option is added if it is the next.
 */
void waylay_prepare_options(GtkComboBox *combo);
void waylay_show_option(GtkComboBox *combo, int position, const char *text, gboolean enabled);

/* Has a screen reader speak @text. */
void waylay_announce(gpointer widget, const char *text);
