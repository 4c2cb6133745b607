/* A modal question that does not nest a main loop, so that play and screen readers carry on. */
#pragma once

#include <gtk/gtk.h>

/* Both texts are plain. The caller adds buttons, connects to "response" and shows it; it destroys
 * itself once answered. */
GtkDialog *waylay_question_new(gpointer parent, const char *question, const char *detail);

/* Adds the answer that loses something. */
void waylay_question_add_destructive(GtkDialog *dialog, const char *label, int response);
