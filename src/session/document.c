#include "core/notices.h"
#include "core/opening.h"
#include "session/document-private.h"
#include "sim/kinds.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* An editor may write a file in several goes. */
#define SETTLE_MS 200

G_DEFINE_FINAL_TYPE(WaylayDocument, waylay_document, WAYLAY_TYPE_MODEL)

static void
stop_watching(WaylayDocument *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel(self->monitor);
  g_clear_object(&self->monitor);
  g_clear_handle_id(&self->settle_timeout, g_source_remove);
}

static void
waylay_document_finalize(GObject *object)
{
  WaylayDocument *self = WAYLAY_DOCUMENT(object);

  stop_watching(self);
  waylay_worker_free(self->reader);
  waylay_scenario_free(self->level);
  waylay_scenario_free(self->saved);
  g_free(self->title);
  g_free(self->path);
  g_free(self->refused_image);
  g_object_unref(self->messages);
  G_OBJECT_CLASS(waylay_document_parent_class)->finalize(object);
}

static void
waylay_document_class_init(WaylayDocumentClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_document_finalize;
  waylay_model_class_add_signal(klass, "replaced");
  waylay_model_class_add_signal(klass, "reloaded");
  waylay_model_class_add_signal(klass, "outdated");
}

static void
waylay_document_init(WaylayDocument *self)
{
  self->reader = waylay_worker_new(self);
  self->level = waylay_opening_new();
  self->saved = waylay_scenario_copy(self->level);
  self->title = g_strdup(_(waylay_example_at(0)->title));
}

WaylayDocument *
waylay_document_new(WaylayMessages *messages)
{
  WaylayDocument *self = g_object_new(WAYLAY_TYPE_DOCUMENT, NULL);

  self->messages = g_object_ref(messages);
  return self;
}

static gboolean
on_file_settled(gpointer data)
{
  WaylayDocument *self = data;

  if (waylay_document_is_busy(self))
    return G_SOURCE_CONTINUE;
  self->settle_timeout = 0;
  if (g_file_test(self->path, G_FILE_TEST_EXISTS))
    waylay_document_check_file(self);
  return G_SOURCE_REMOVE;
}

static void
on_file_changed(WaylayDocument *self)
{
  g_clear_handle_id(&self->settle_timeout, g_source_remove);
  self->settle_timeout = g_timeout_add(SETTLE_MS, on_file_settled, self);
}

/* The file behind any symbolic links, or just the absolute @path if there is none. */
static GFile *
resolve(const char *path)
{
  g_autofree char *real = realpath(path, NULL);

  return g_file_new_for_path(real != NULL ? real : path);
}

static void
start_watching(WaylayDocument *self)
{
  /* A monitor on a link would hear only of the link itself. */
  g_autoptr(GFile) file = resolve(self->path);

  self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_file_changed), self,
                            G_CONNECT_SWAPPED);
}

void
waylay_document_set_origin(WaylayDocument *self, const char *path, const char *title)
{
  stop_watching(self);
  g_free(self->title);
  g_free(self->path);
  self->is_arranged = FALSE;
  self->path = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
  self->title = path != NULL ? g_filename_display_basename(self->path) : g_strdup(title);
  if (path != NULL)
    start_watching(self);
}

gboolean
waylay_document_is_at(WaylayDocument *self, const char *path)
{
  g_autoptr(GFile) own = self->path != NULL ? resolve(self->path) : NULL;
  g_autoptr(GFile) other = resolve(path);

  return own != NULL && g_file_equal(own, other);
}

static gboolean
has_same_cast(const WaylayScenario *a, const WaylayScenario *b)
{
  if (a->n_enemies != b->n_enemies)
    return FALSE;
  for (guint i = 0; i < a->n_enemies; i++)
    if (waylay_kind_of(&a->enemies[i]) != waylay_kind_of(&b->enemies[i]))
      return FALSE;
  return TRUE;
}

void
waylay_document_review(WaylayDocument *self)
{
  if (waylay_document_is_scenario(self) || self->is_arranged)
    self->modified = !waylay_scenario_equal(self->level, self->saved);
  else
    self->modified = !has_same_cast(self->level, self->saved) ||
                     !waylay_grid_equal(self->level->grid, self->saved->grid);
  waylay_model_changed(self);
}

static void
replace(WaylayScenario **slot, const WaylayScenario *scenario)
{
  WaylayScenario *copy = waylay_scenario_copy(scenario);

  waylay_scenario_free(*slot);
  *slot = copy;
}

void
waylay_document_adopt(WaylayDocument *self, const WaylayScenario *level)
{
  self->generation++;
  g_clear_pointer(&self->refused_image, g_free);
  replace(&self->saved, level);
  waylay_document_set_level(self, level);
}

const WaylayScenario *
waylay_document_get_level(WaylayDocument *self)
{
  return self->level;
}

void
waylay_document_set_level(WaylayDocument *self, const WaylayScenario *level)
{
  replace(&self->level, level);
  waylay_document_review(self);
  self->n_edits += self->modified;
}

void
waylay_document_note_arranging(WaylayDocument *self)
{
  self->is_arranged = TRUE;
}

WaylayGrid *
waylay_document_begin_edit(WaylayDocument *self)
{
  waylay_grid_unshare(&self->level->grid);
  return self->level->grid;
}

void
waylay_document_end_edit(WaylayDocument *self)
{
  g_autoptr(GPtrArray) notices = waylay_notices_new();

  waylay_rescue_pieces(self->level, notices);
  if (notices->len > 0)
    waylay_messages_say_all(self->messages, WAYLAY_MESSAGE_NOTICE, notices);
  waylay_document_review(self);
  self->n_edits += self->modified;
}

const char *
waylay_document_get_title(WaylayDocument *self)
{
  return self->title;
}

const char *
waylay_document_get_path(WaylayDocument *self)
{
  return self->path;
}

gboolean
waylay_document_is_scenario(WaylayDocument *self)
{
  return self->path != NULL && self->format == WAYLAY_FORMAT_SCENARIO;
}

const WaylayImageOptions *
waylay_document_get_image_options(WaylayDocument *self)
{
  return self->path != NULL && self->format == WAYLAY_FORMAT_IMAGE ? &self->image_options : NULL;
}

const char *
waylay_document_get_refused_image(WaylayDocument *self)
{
  return self->refused_image;
}

gboolean
waylay_document_is_modified(WaylayDocument *self)
{
  return self->modified;
}

gboolean
waylay_document_is_busy(WaylayDocument *self)
{
  return waylay_worker_is_busy(self->reader) || !g_queue_is_empty(&self->writes);
}
