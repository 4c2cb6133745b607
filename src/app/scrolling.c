#include "app/scrolling.h"

static gboolean
pass_scroll_on(GtkWidget *control)
{
  if (!gtk_widget_has_focus(control))
    g_signal_stop_emission_by_name(control, "scroll-event");
  return GDK_EVENT_PROPAGATE;
}

/* Runs once, when the expander has been given its new height. */
static void
reveal(GtkWidget *expander, const GtkAllocation *allocation, GtkScrolledWindow *scroller)
{
  g_signal_handlers_disconnect_by_func(expander, reveal, scroller);
  gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(scroller), allocation->y,
                            allocation->y + allocation->height);
}

static void
on_expanded(GtkExpander *expander, G_GNUC_UNUSED GParamSpec *property, GtkScrolledWindow *scroller)
{
  if (gtk_expander_get_expanded(expander))
    g_signal_connect_after(expander, "size-allocate", G_CALLBACK(reveal), scroller);
}

static void
prepare(GtkWidget *widget, gpointer scroller)
{
  if (GTK_IS_EXPANDER(widget)) {
    g_signal_connect(widget, "notify::expanded", G_CALLBACK(on_expanded), scroller);
    /* GTK would let Tab reach the controls of one that is shut. */
    g_object_bind_property(widget, "expanded", gtk_bin_get_child(GTK_BIN(widget)), "visible",
                           G_BINDING_SYNC_CREATE);
  }
  if (GTK_IS_SPIN_BUTTON(widget) || GTK_IS_COMBO_BOX(widget) || GTK_IS_RANGE(widget))
    g_signal_connect(widget, "scroll-event", G_CALLBACK(pass_scroll_on), NULL);
  else if (GTK_IS_CONTAINER(widget))
    gtk_container_foreach(GTK_CONTAINER(widget), prepare, scroller);
}

void
waylay_scrolling_install(GtkScrolledWindow *scroller)
{
  GtkWidget *column = gtk_bin_get_child(GTK_BIN(gtk_bin_get_child(GTK_BIN(scroller))));

  gtk_container_set_focus_vadjustment(GTK_CONTAINER(column),
                                      gtk_scrolled_window_get_vadjustment(scroller));
  prepare(column, scroller);
}
