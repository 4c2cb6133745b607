#include "app/explain/suggestion-row.h"

#include "app/controls.h"
#include "explain/words.h"
#include "session/model.h"

struct _WaylaySuggestionRow {
  GtkEventBox parent_instance;
  GtkLabel *change;
  GtkLabel *effect;
  GtkWidget *apply_button;
  WaylaySuggestion *suggestion;
  gboolean is_pointed_at;
};

G_DEFINE_FINAL_TYPE(WaylaySuggestionRow, waylay_suggestion_row, GTK_TYPE_EVENT_BOX)

static void
on_attention(WaylaySuggestionRow *self)
{
  g_signal_emit_by_name(self, "attention");
}

static gboolean
on_crossing(WaylaySuggestionRow *self, const GdkEventCrossing *event)
{
  self->is_pointed_at = event->type == GDK_ENTER_NOTIFY;
  on_attention(self);
  return GDK_EVENT_PROPAGATE;
}

static void
on_unmap(WaylaySuggestionRow *self)
{
  self->is_pointed_at = FALSE;
  on_attention(self);
}

static void
on_apply_clicked(WaylaySuggestionRow *self)
{
  g_signal_emit_by_name(self, "apply");
}

void
waylay_suggestion_row_show(WaylaySuggestionRow *self, WaylaySuggestion *suggestion,
                           const WaylayLevel *level, WaylayTopics topic, gboolean can_apply)
{
  if (suggestion == self->suggestion)
    return;
  g_clear_pointer(&self->suggestion, waylay_suggestion_unref);
  if (suggestion != NULL) {
    self->suggestion = waylay_suggestion_ref(suggestion);
    waylay_take_text(self->change, waylay_describe_change(&suggestion->change, level));
    waylay_take_text(self->effect, waylay_describe_effect(suggestion, topic));
    atk_object_set_description(gtk_widget_get_accessible(self->apply_button),
                               gtk_label_get_text(self->change));
    gtk_widget_set_sensitive(self->apply_button, can_apply);
  }
  gtk_widget_set_visible(GTK_WIDGET(self), suggestion != NULL);
}

WaylaySuggestion *
waylay_suggestion_row_get(WaylaySuggestionRow *self)
{
  return self->suggestion;
}

gboolean
waylay_suggestion_row_is_pointed_at(WaylaySuggestionRow *self)
{
  return self->is_pointed_at;
}

gboolean
waylay_suggestion_row_has_focus(WaylaySuggestionRow *self)
{
  return gtk_widget_get_mapped(GTK_WIDGET(self)) && gtk_widget_has_focus(self->apply_button);
}

static void
waylay_suggestion_row_finalize(GObject *object)
{
  g_clear_pointer(&WAYLAY_SUGGESTION_ROW(object)->suggestion, waylay_suggestion_unref);
  G_OBJECT_CLASS(waylay_suggestion_row_parent_class)->finalize(object);
}

static void
waylay_suggestion_row_class_init(WaylaySuggestionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = waylay_suggestion_row_finalize;
  waylay_model_class_add_signal(klass, "apply");
  waylay_model_class_add_signal(klass, "attention");
  gtk_widget_class_set_template_from_resource(widget_class, "/org/waylay/Waylay/suggestion-row.ui");
  gtk_widget_class_bind_template_child(widget_class, WaylaySuggestionRow, change);
  gtk_widget_class_bind_template_child(widget_class, WaylaySuggestionRow, effect);
  gtk_widget_class_bind_template_child(widget_class, WaylaySuggestionRow, apply_button);
  gtk_widget_class_bind_template_callback(widget_class, on_attention);
  gtk_widget_class_bind_template_callback(widget_class, on_crossing);
  gtk_widget_class_bind_template_callback(widget_class, on_unmap);
  gtk_widget_class_bind_template_callback(widget_class, on_apply_clicked);
}

static void
waylay_suggestion_row_init(WaylaySuggestionRow *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
