#include "session/document/document.h"

#include "core/opening.h"
#include "session/document/examples.h"
#include "session/document/origin.h"
#include "session/document/undo-stack.h"

#include <glib/gi18n.h>

struct _WaylayDocument {
  WaylayModel parent_instance;
  WaylayUndoState present;
  WaylayUndoStack *history;

  /* The open step. Its label is NULL until it has changed something. */
  gconstpointer gesture;
  WaylayUndoState before;
  char *label;

  WaylayRevision first_revision; /* of this level */
  WaylayRevision last_revision;
  WaylayRevision saved_point;

  WaylayOrigin *origin;
  gboolean has_lost_file;
  char *title;
  guint n_holds;
};

G_DEFINE_FINAL_TYPE(WaylayDocument, waylay_document, WAYLAY_TYPE_MODEL)

typedef enum {
  PROP_TITLE = 1,
  PROP_UNDO_LABEL,
  PROP_REDO_LABEL,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_MODIFIED,
  PROP_BUSY,
} Property;

static GParamSpec *properties[PROP_BUSY + 1];

/* Emits @signal unless it is NULL, notifies a range of properties, and emits "changed". */
static void
announce(WaylayDocument *self, Property first, Property last, const char *signal)
{
  if (signal != NULL)
    g_signal_emit_by_name(self, signal);
  for (Property property = first; property <= last; property++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
  waylay_model_changed(self);
}

static void
announce_step(WaylayDocument *self, const char *signal)
{
  announce(self, PROP_UNDO_LABEL, PROP_MODIFIED, signal);
}

static void
forget_step(WaylayDocument *self)
{
  self->gesture = NULL;
  g_clear_pointer(&self->before.scenario, waylay_scenario_free);
  g_clear_pointer(&self->label, g_free);
}

/* A step that has come back to where it began leaves no trace. */
static void
end_step(WaylayDocument *self)
{
  if (self->gesture == NULL)
    return;
  if (self->label == NULL || waylay_scenario_equal(self->before.scenario, self->present.scenario)) {
    self->present.revision = self->before.revision;
  } else {
    waylay_undo_stack_push(self->history, self->before, self->present.scenario, self->label);
    self->before.scenario = NULL;
  }
  forget_step(self);
}

static void
begin_step(WaylayDocument *self, gconstpointer gesture)
{
  if (self->gesture == gesture)
    return;
  end_step(self);
  self->gesture = gesture;
  self->before =
      (WaylayUndoState){waylay_scenario_copy(self->present.scenario), self->present.revision};
}

/* Comments belong to the file and not to a state, so the latest go with the present one. */
static void
share_comments(WaylayScenario *scenario, GHashTable *comments)
{
  if (comments != NULL)
    g_hash_table_ref(comments);
  g_clear_pointer(&scenario->comments, g_hash_table_unref);
  scenario->comments = comments;
}

/* @scenario may be the present one. */
static void
take_scenario(WaylayDocument *self, const WaylayScenario *scenario)
{
  WaylayScenario *copy = waylay_scenario_copy(scenario);

  g_clear_pointer(&self->present.scenario, waylay_scenario_free);
  self->present = (WaylayUndoState){copy, ++self->last_revision};
}

static void
take_change(WaylayDocument *self, const WaylayScenario *changed, const char *label)
{
  char *old_label = self->label;

  take_scenario(self, changed);
  self->label = g_strdup(label);
  g_free(old_label);
}

void
waylay_document_apply(WaylayDocument *self, const WaylayScenario *changed, const char *label)
{
  end_step(self);
  if (waylay_scenario_equal(changed, self->present.scenario)) {
    share_comments(self->present.scenario, changed->comments);
    announce_step(self, NULL);
    return;
  }
  begin_step(self, self);
  take_change(self, changed, label);
  end_step(self);
  announce_step(self, "edited");
}

void
waylay_document_merge(WaylayDocument *self, const WaylayScenario *changed, const char *label,
                      gconstpointer gesture)
{
  g_return_if_fail(gesture != NULL);

  if (changed != self->present.scenario && waylay_scenario_equal(changed, self->present.scenario))
    return;
  begin_step(self, gesture);
  take_change(self, changed, label);
  announce_step(self, "edited");
}

WaylayScenario *
waylay_document_lend(WaylayDocument *self, gconstpointer gesture)
{
  g_return_val_if_fail(gesture != NULL, NULL);

  begin_step(self, gesture);
  return self->present.scenario;
}

void
waylay_document_finish(WaylayDocument *self, gconstpointer gesture)
{
  if (gesture == NULL || self->gesture != gesture)
    return;
  end_step(self);
  announce_step(self, NULL);
}

void
waylay_document_abandon(WaylayDocument *self, gconstpointer gesture)
{
  const WaylayUndoState left = self->present;

  if (gesture == NULL || self->gesture != gesture)
    return;
  self->present = self->before;
  self->before = left;
  forget_step(self);
  announce_step(self, "edited");
}

static void
go(WaylayDocument *self, gboolean forward)
{
  g_autoptr(GHashTable) comments = NULL;

  end_step(self);
  if (waylay_undo_stack_get_label(self->history, forward) == NULL) {
    announce_step(self, NULL);
    return;
  }
  comments = g_steal_pointer(&self->present.scenario->comments);
  waylay_undo_stack_go(self->history, forward, &self->present);
  share_comments(self->present.scenario, comments);
  announce_step(self, "edited");
}

void
waylay_document_undo(WaylayDocument *self)
{
  go(self, FALSE);
}

void
waylay_document_redo(WaylayDocument *self)
{
  go(self, TRUE);
}

const char *
waylay_document_get_undo_label(WaylayDocument *self)
{
  return self->label != NULL ? self->label : waylay_undo_stack_get_label(self->history, FALSE);
}

const char *
waylay_document_get_redo_label(WaylayDocument *self)
{
  return self->label != NULL ? NULL : waylay_undo_stack_get_label(self->history, TRUE);
}

/* Without an @origin, @title names it. */
static void
take_origin(WaylayDocument *self, WaylayOrigin *origin, const char *title)
{
  WaylayOrigin *old_origin = self->origin;
  char *old_title = self->title;

  self->origin = origin != NULL ? waylay_origin_ref(origin) : NULL;
  self->title = origin != NULL ? g_filename_display_basename(origin->path) : g_strdup(title);
  self->has_lost_file = FALSE;
  g_clear_pointer(&old_origin, waylay_origin_unref);
  g_free(old_title);
}

void
waylay_document_replace(WaylayDocument *self, const WaylayScenario *scenario, WaylayOrigin *origin,
                        const char *title)
{
  take_scenario(self, scenario);
  self->first_revision = self->saved_point = self->present.revision;
  forget_step(self);
  g_clear_pointer(&self->history, waylay_undo_stack_free);
  self->history = waylay_undo_stack_new((gsize)WAYLAY_UNDO_MIB << 20);
  take_origin(self, origin, title);
  announce(self, PROP_TITLE, PROP_MODIFIED, "replaced");
}

const WaylayScenario *
waylay_document_get_scenario(WaylayDocument *self)
{
  return self->present.scenario;
}

const WaylayLevel *
waylay_document_get_level(WaylayDocument *self)
{
  return self->present.scenario->level;
}

gboolean
waylay_document_has_edits(WaylayDocument *self)
{
  return self->present.revision != self->saved_point;
}

gboolean
waylay_document_is_modified(WaylayDocument *self)
{
  return self->has_lost_file || waylay_document_has_edits(self);
}

const char *
waylay_document_get_title(WaylayDocument *self)
{
  return self->title;
}

const char *
waylay_document_get_path(WaylayDocument *self)
{
  return self->origin != NULL ? self->origin->path : NULL;
}

WaylayOrigin *
waylay_document_get_origin(WaylayDocument *self)
{
  return self->origin;
}

void
waylay_document_set_origin(WaylayDocument *self, WaylayOrigin *origin, WaylayRevision saved_point)
{
  take_origin(self, origin, self->title);
  self->saved_point = saved_point;
  announce(self, PROP_TITLE, PROP_MODIFIED, NULL);
}

gboolean
waylay_document_lose_file(WaylayDocument *self)
{
  if (self->has_lost_file)
    return FALSE;
  self->has_lost_file = TRUE;
  announce(self, PROP_MODIFIED, PROP_MODIFIED, NULL);
  return TRUE;
}

WaylayRevision
waylay_document_get_revision(WaylayDocument *self)
{
  return self->present.revision;
}

WaylayRevision
waylay_document_pin_revision(WaylayDocument *self)
{
  waylay_document_finish(self, self->gesture);
  return self->present.revision;
}

gboolean
waylay_document_has_had(WaylayDocument *self, WaylayRevision revision)
{
  return revision >= self->first_revision;
}

WaylayRevision
waylay_document_get_saved_point(WaylayDocument *self)
{
  return self->saved_point;
}

gboolean
waylay_document_is_busy(WaylayDocument *self)
{
  return self->n_holds > 0;
}

void
waylay_document_hold(WaylayDocument *self)
{
  if (self->n_holds++ == 0)
    announce(self, PROP_BUSY, PROP_BUSY, NULL);
}

void
waylay_document_release(WaylayDocument *self)
{
  if (--self->n_holds == 0)
    announce(self, PROP_BUSY, PROP_BUSY, NULL);
}

static void
waylay_document_get_property(GObject *object, guint id, GValue *value,
                             G_GNUC_UNUSED GParamSpec *pspec)
{
  WaylayDocument *self = WAYLAY_DOCUMENT(object);

  switch ((Property)id) {
  case PROP_TITLE:
    g_value_set_string(value, self->title);
    break;
  case PROP_UNDO_LABEL:
    g_value_set_string(value, waylay_document_get_undo_label(self));
    break;
  case PROP_REDO_LABEL:
    g_value_set_string(value, waylay_document_get_redo_label(self));
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean(value, waylay_document_get_undo_label(self) != NULL);
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean(value, waylay_document_get_redo_label(self) != NULL);
    break;
  case PROP_MODIFIED:
    g_value_set_boolean(value, waylay_document_is_modified(self));
    break;
  case PROP_BUSY:
    g_value_set_boolean(value, waylay_document_is_busy(self));
    break;
  }
}

static void
waylay_document_finalize(GObject *object)
{
  WaylayDocument *self = WAYLAY_DOCUMENT(object);

  forget_step(self);
  waylay_scenario_free(self->present.scenario);
  waylay_undo_stack_free(self->history);
  g_clear_pointer(&self->origin, waylay_origin_unref);
  g_free(self->title);
  G_OBJECT_CLASS(waylay_document_parent_class)->finalize(object);
}

static void
waylay_document_class_init(WaylayDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = waylay_document_get_property;
  object_class->finalize = waylay_document_finalize;

  properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
  properties[PROP_UNDO_LABEL] = g_param_spec_string("undo-label", NULL, NULL, NULL, flags);
  properties[PROP_REDO_LABEL] = g_param_spec_string("redo-label", NULL, NULL, NULL, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean("modified", NULL, NULL, FALSE, flags);
  properties[PROP_BUSY] = g_param_spec_boolean("busy", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, G_N_ELEMENTS(properties), properties);

  waylay_model_class_add_signal(klass, "replaced");
  waylay_model_class_add_signal(klass, "edited");
}

static void
waylay_document_init(G_GNUC_UNUSED WaylayDocument *self)
{
}

WaylayDocument *
waylay_document_new(void)
{
  WaylayDocument *self = g_object_new(WAYLAY_TYPE_DOCUMENT, NULL);
  g_autoptr(WaylayScenario) opening = waylay_opening_new();

  waylay_document_replace(self, opening, NULL, _(waylay_example_at(0)->title));
  return self;
}
