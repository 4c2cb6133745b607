#include "session/edit/selection.h"

struct _WaylaySelection {
  WaylayModel parent_instance;
  WaylayDocument *document;
  GArray *ids;
  WaylayId enemy; /* the one last selected, even if it no longer is */
  int stop;
};

G_DEFINE_FINAL_TYPE(WaylaySelection, waylay_selection, WAYLAY_TYPE_MODEL)

static void
waylay_selection_finalize(GObject *object)
{
  WaylaySelection *self = WAYLAY_SELECTION(object);

  g_array_unref(self->ids);
  g_object_unref(self->document);
  G_OBJECT_CLASS(waylay_selection_parent_class)->finalize(object);
}

static void
waylay_selection_class_init(WaylaySelectionClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_selection_finalize;
}

static void
waylay_selection_init(WaylaySelection *self)
{
  self->ids = waylay_ids_new();
  self->stop = WAYLAY_NO_STOP;
}

static const WaylayEntity *
find(WaylaySelection *self, WaylayId id)
{
  return waylay_level_find(waylay_document_get_level(self->document), id);
}

static void
drop_missing(WaylaySelection *self)
{
  for (guint i = self->ids->len; i-- > 0;)
    if (find(self, g_array_index(self->ids, WaylayId, i)) == NULL)
      g_array_remove_index(self->ids, i);
}

static void
start_afresh(WaylaySelection *self)
{
  self->enemy = WAYLAY_NO_ID;
  waylay_selection_set(self, WAYLAY_NO_ID);
}

WaylaySelection *
waylay_selection_new(WaylayDocument *document)
{
  WaylaySelection *self = g_object_new(WAYLAY_TYPE_SELECTION, NULL);

  self->document = g_object_ref(document);
  g_signal_connect_object(document, "edited", G_CALLBACK(drop_missing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "replaced", G_CALLBACK(start_afresh), self, G_CONNECT_SWAPPED);
  return self;
}

const GArray *
waylay_selection_get_ids(WaylaySelection *self)
{
  return self->ids;
}

static int
compare_ids(gconstpointer a, gconstpointer b)
{
  return (int)*(const WaylayId *)a - (int)*(const WaylayId *)b;
}

gboolean
waylay_selection_contains(WaylaySelection *self, WaylayId id)
{
  return g_array_binary_search(self->ids, &id, compare_ids, NULL);
}

const WaylayEntity *
waylay_selection_get_sole(WaylaySelection *self)
{
  return self->ids->len == 1 ? find(self, g_array_index(self->ids, WaylayId, 0)) : NULL;
}

WaylayId
waylay_selection_get_enemy(WaylaySelection *self)
{
  const WaylayLevel *level = waylay_document_get_level(self->document);

  if (find(self, self->enemy) != NULL)
    return self->enemy;
  return level->n_enemies > 0 ? level->enemies[0].id : WAYLAY_NO_ID;
}

static void
add(WaylaySelection *self, WaylayId id)
{
  if (find(self, id) == NULL)
    return;
  g_array_append_val(self->ids, id);
  if (waylay_id_type(id) == WAYLAY_ENTITY_ENEMY)
    self->enemy = id;
}

static void
announce(WaylaySelection *self)
{
  g_array_sort(self->ids, compare_ids);
  self->stop = WAYLAY_NO_STOP;
  waylay_model_changed(self);
}

void
waylay_selection_set(WaylaySelection *self, WaylayId id)
{
  g_array_set_size(self->ids, 0);
  add(self, id);
  announce(self);
}

void
waylay_selection_set_all(WaylaySelection *self, const GArray *ids)
{
  g_array_set_size(self->ids, 0);
  for (guint i = 0; i < ids->len; i++)
    add(self, g_array_index(ids, WaylayId, i));
  announce(self);
}

void
waylay_selection_toggle(WaylaySelection *self, WaylayId id)
{
  guint position;

  if (g_array_binary_search(self->ids, &id, compare_ids, &position))
    g_array_remove_index(self->ids, position);
  else
    add(self, id);
  announce(self);
}

int
waylay_selection_get_stop(WaylaySelection *self)
{
  const WaylayEntity *sole = waylay_selection_get_sole(self);
  const WaylayRoute *route = sole != NULL ? waylay_entity_get_route(sole) : NULL;

  /* An undo may have shortened the route. */
  return route != NULL ? MIN(self->stop, (int)route->n_stops - 1) : WAYLAY_NO_STOP;
}

void
waylay_selection_set_stop(WaylaySelection *self, int stop)
{
  self->stop = stop;
  waylay_model_changed(self);
}
