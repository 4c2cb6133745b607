/* Makes a scrolled column of controls behave: the wheel scrolls it rather than changing whatever
 * passes under the pointer, and it follows the focus and any expander that opens. */
#pragma once

#include <gtk/gtk.h>

void waylay_scrolling_install(GtkScrolledWindow *scroller);
