/* Modal dialogs that do not nest a main loop, so that play and screen readers carry on. Their texts
 * are plain, and they destroy themselves once answered. */
#pragma once

#include <gtk/gtk.h>

/* It has Cancel. The caller adds the other buttons, connects to "response" and shows it. */
GtkDialog *waylay_question_new(gpointer parent, const char *question, const char *detail);

/* Adds the answer that loses something. */
void waylay_question_add_destructive(GtkDialog *dialog, const char *label, int response);

/* Shows why something cannot be done. */
void waylay_show_refusal(gpointer parent, const char *refusal, const char *detail);
