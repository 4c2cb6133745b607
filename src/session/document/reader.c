#include "session/document/reader.h"

#include "core/error.h"
#include "core/notices.h"
#include "session/document/reading.h"
#include "session/document/reload.h"
#include "session/document/watch.h"
#include "session/worker.h"

#include <glib/gi18n.h>

struct _WaylayReader {
  WaylayModel parent_instance;
  WaylayDocument *document;
  WaylayMessages *messages;
  WaylayWorker *worker;
  gboolean holds_document;

  WaylayWatch *watch;
  WaylayOrigin *watched;
  WaylayDisplacement displacement;
  gboolean is_reloading;
  char *complaint; /* what was said of the document's file when it was broken or gone */

  char *ambiguous_path;
  WaylayImportOptions *ambiguous_options;
};

G_DEFINE_FINAL_TYPE(WaylayReader, waylay_reader, WAYLAY_TYPE_MODEL)

static void
say_notices(WaylayReader *self, const WaylayOrigin *origin, const GPtrArray *notices)
{
  const WaylayMessageKind kind =
      origin->format->takes != 0 ? WAYLAY_MESSAGE_IMPORTED : WAYLAY_MESSAGE_NOTICE;

  if (notices->len == 0)
    waylay_messages_clear(self->messages);
  else
    waylay_messages_say_all(self->messages, kind, notices);
}

static void
remember_complaint(WaylayReader *self)
{
  g_free(self->complaint);
  self->complaint = g_strdup(waylay_messages_get_text(self->messages));
}

static void
report_failure(WaylayReader *self, WaylayReading *reading)
{
  const gboolean is_ambiguous =
      g_error_matches(reading->error, WAYLAY_ERROR, WAYLAY_ERROR_AMBIGUOUS);

  if (is_ambiguous) {
    self->ambiguous_path = g_steal_pointer(&reading->path);
    self->ambiguous_options = g_steal_pointer(&reading->options);
  }
  waylay_messages_say(self->messages, is_ambiguous ? WAYLAY_MESSAGE_UNREAD : WAYLAY_MESSAGE_ERROR,
                      "%s", reading->error->message);
  if (reading->purpose != WAYLAY_READ_OPEN)
    remember_complaint(self);
  /* Nobody asked for a check, and the user is probably at work in another program. */
  if (is_ambiguous && reading->purpose != WAYLAY_READ_CHECK)
    g_signal_emit_by_name(self, "ambiguous");
}

static void
finish_opening(WaylayReader *self, const WaylayReading *reading)
{
  const WaylayScenario *scenario = reading->fresh->scenario;

  if (scenario->description != NULL)
    waylay_notices_add(reading->notices, "%s", scenario->description);
  waylay_document_replace(self->document, scenario, reading->fresh, NULL);
  say_notices(self, reading->fresh, reading->notices);
}

static void
finish_reloading(WaylayReader *self, const WaylayReading *reading)
{
  WaylayDocument *document = self->document;
  const gboolean had_edits = waylay_document_has_edits(document);
  const WaylayScenario *present = waylay_document_get_scenario(document);
  g_autoptr(WaylayScenario) merged = NULL;
  gboolean is_saved;

  g_ptr_array_insert(reading->notices, 0,
                     g_strdup_printf(_("Reloaded %s."), waylay_document_get_title(document)));
  merged = waylay_reload_merge(present, reading->origin, reading->fresh, &self->displacement,
                               reading->notices);
  /* Edits that outlive the reload are still in no file. */
  is_saved = !had_edits || waylay_scenario_equal(merged, reading->fresh->scenario);

  self->is_reloading = TRUE;
  waylay_document_apply(document, merged, _("Reload"));
  self->is_reloading = FALSE;
  waylay_document_set_origin(document, reading->fresh,
                             is_saved ? waylay_document_get_revision(document)
                                      : WAYLAY_NO_REVISION);
  say_notices(self, reading->fresh, reading->notices);
}

static void
finish_checking(WaylayReader *self, const WaylayReading *reading)
{
  const WaylayScenario *present = waylay_document_get_scenario(self->document);
  const WaylayOrigin *origin = reading->origin;
  WaylayOrigin *fresh = reading->fresh;

  if (g_strcmp0(self->complaint, waylay_messages_get_text(self->messages)) == 0)
    waylay_messages_clear(self->messages);
  if (!waylay_reload_is_news(origin, fresh))
    waylay_document_set_origin(self->document, fresh,
                               waylay_document_get_saved_point(self->document));
  else if (waylay_document_has_edits(self->document) &&
           waylay_reload_conflicts(present, origin, fresh))
    g_signal_emit_by_name(self, "outdated");
  else
    finish_reloading(self, reading);
}

static void
forget_ambiguity(WaylayReader *self)
{
  g_clear_pointer(&self->ambiguous_path, g_free);
  g_clear_pointer(&self->ambiguous_options, waylay_import_options_free);
}

static void
finish_reading(WaylayReader *self, WaylayReading *reading)
{
  forget_ambiguity(self);
  if (reading->error != NULL) {
    report_failure(self, reading);
  } else if (reading->generated != NULL) {
    waylay_document_replace(self->document, reading->generated, NULL, _("Untitled"));
    waylay_messages_clear(self->messages);
  } else if (reading->purpose == WAYLAY_READ_OPEN) {
    finish_opening(self, reading);
  } else if (reading->purpose == WAYLAY_READ_RELOAD) {
    finish_reloading(self, reading);
  } else {
    finish_checking(self, reading);
  }
}

/* Whether what was read still answers the question that was asked. */
static gboolean
still_applies(WaylayReader *self, const WaylayReading *reading)
{
  WaylayDocument *document = self->document;

  if (reading->purpose != WAYLAY_READ_OPEN &&
      reading->origin != waylay_document_get_origin(document))
    return FALSE;
  /* The file may have been caught in the middle of a write, perhaps the document's own. */
  if (reading->purpose == WAYLAY_READ_CHECK)
    return !waylay_watch_is_stirred(self->watch) && !waylay_document_is_busy(document);
  /* The user was asked only about the edits made before this began. */
  if (reading->revision == waylay_document_get_revision(document) ||
      !waylay_document_has_edits(document))
    return TRUE;
  waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR,
                      _("The level was edited meanwhile, so it was not replaced."));
  return FALSE;
}

static void
update_hold(WaylayReader *self)
{
  if (self->holds_document == waylay_worker_is_busy(self->worker))
    return;
  self->holds_document = !self->holds_document;
  if (self->holds_document)
    waylay_document_hold(self->document);
  else
    waylay_document_release(self->document);
}

static void
on_read(gpointer owner, gpointer data)
{
  WaylayReader *self = owner;
  WaylayReading *reading = data;

  update_hold(self);
  if (still_applies(self, reading))
    finish_reading(self, reading);
  else if (reading->purpose == WAYLAY_READ_CHECK)
    waylay_watch_stir(self->watch);
  /* A file that is only now being watched may have changed since it was read. */
  if (reading->purpose == WAYLAY_READ_OPEN &&
      waylay_watch_changed_since(self->watch, reading->time))
    waylay_watch_stir(self->watch);
  waylay_model_changed(self);
}

/* Takes what @request holds. */
static void
submit(WaylayReader *self, WaylayReading request)
{
  static const WaylayJobType type = {waylay_reading_run, on_read, waylay_reading_free};
  WaylayOrigin *origin = waylay_document_get_origin(self->document);

  request.origin = origin != NULL ? waylay_origin_ref(origin) : NULL;
  request.revision = waylay_document_get_revision(self->document);
  request.time = g_get_real_time();
  request.notices = waylay_notices_new();
  waylay_worker_submit(self->worker, &type, g_memdup2(&request, sizeof request));
  update_hold(self);
}

static void
read_file(WaylayReader *self, WaylayPurpose purpose, const char *path,
          const WaylayImportOptions *options)
{
  submit(self, (WaylayReading){.purpose = purpose,
                               .path = g_strdup(path),
                               .options = waylay_import_options_copy(options)});
}

void
waylay_reader_open(WaylayReader *self, const char *path)
{
  g_autoptr(WaylayImportOptions) options = waylay_import_options_new();

  read_file(self, WAYLAY_READ_OPEN, path, options);
}

gboolean
waylay_reader_has_open(WaylayReader *self, const char *path, const WaylayImportOptions *options)
{
  const WaylayOrigin *origin = waylay_document_get_origin(self->document);

  return waylay_origin_is_at(origin, path) &&
         g_strcmp0(options->level, origin->options->level) == 0;
}

void
waylay_reader_import(WaylayReader *self, const char *path, const WaylayImportOptions *options)
{
  const gboolean is_open = waylay_reader_has_open(self, path, options);

  read_file(self, is_open ? WAYLAY_READ_RELOAD : WAYLAY_READ_OPEN, path, options);
}

void
waylay_reader_generate(WaylayReader *self, const WaylayRecipe *recipe)
{
  submit(self, (WaylayReading){.purpose = WAYLAY_READ_OPEN, .recipe = *recipe});
}

void
waylay_reader_open_example(WaylayReader *self, const WaylayExample *example)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayScenario) scenario = waylay_example_load(example, &error);

  waylay_worker_cancel(self->worker);
  update_hold(self);
  if (scenario == NULL) {
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR, "%s", error->message);
    return;
  }
  waylay_document_replace(self->document, scenario, NULL, _(example->title));
  waylay_messages_say(self->messages, WAYLAY_MESSAGE_NOTICE, "%s", _(example->sentence));
}

void
waylay_reader_reload(WaylayReader *self)
{
  if (self->watched != NULL)
    read_file(self, WAYLAY_READ_RELOAD, self->watched->path, self->watched->options);
}

gboolean
waylay_reader_is_reloading(WaylayReader *self)
{
  return self->is_reloading;
}

gboolean
waylay_reader_check_presence(WaylayReader *self)
{
  if (self->watched == NULL)
    return FALSE;
  if (g_file_test(self->watched->path, G_FILE_TEST_EXISTS))
    return TRUE;
  if (waylay_document_lose_file(self->document)) {
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR,
                        _("%s has been deleted or moved. Save the level to keep it."),
                        waylay_document_get_title(self->document));
    remember_complaint(self);
  }
  return FALSE;
}

gboolean
waylay_reader_check(WaylayReader *self)
{
  if (waylay_document_is_busy(self->document))
    return FALSE;
  if (waylay_reader_check_presence(self))
    read_file(self, WAYLAY_READ_CHECK, self->watched->path, self->watched->options);
  return TRUE;
}

const char *
waylay_reader_get_ambiguous(WaylayReader *self, const WaylayImportOptions **options)
{
  *options = self->ambiguous_options;
  return self->ambiguous_path;
}

static void
follow_origin(WaylayReader *self)
{
  WaylayOrigin *origin = waylay_document_get_origin(self->document);

  if (origin == self->watched)
    return;
  g_clear_pointer(&self->watched, waylay_origin_unref);
  self->watched = origin != NULL ? waylay_origin_ref(origin) : NULL;
  waylay_watch_set_files(self->watch, waylay_document_get_path(self->document),
                         origin != NULL ? origin->dependencies : NULL);
}

static void
on_replaced(WaylayReader *self)
{
  waylay_displacement_clear(&self->displacement);
  forget_ambiguity(self);
}

static void
waylay_reader_finalize(GObject *object)
{
  WaylayReader *self = WAYLAY_READER(object);

  waylay_worker_free(self->worker);
  waylay_watch_free(self->watch);
  waylay_displacement_clear(&self->displacement);
  forget_ambiguity(self);
  g_free(self->complaint);
  g_clear_pointer(&self->watched, waylay_origin_unref);
  g_object_unref(self->document);
  g_object_unref(self->messages);
  G_OBJECT_CLASS(waylay_reader_parent_class)->finalize(object);
}

static void
waylay_reader_class_init(WaylayReaderClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_reader_finalize;
  waylay_model_class_add_signal(klass, "outdated");
  waylay_model_class_add_signal(klass, "ambiguous");
}

static void
waylay_reader_init(WaylayReader *self)
{
  self->worker = waylay_worker_new(self);
  self->watch = waylay_watch_new((WaylaySettledFunc)waylay_reader_check, self);
}

WaylayReader *
waylay_reader_new(WaylayDocument *document, WaylayMessages *messages)
{
  WaylayReader *self = g_object_new(WAYLAY_TYPE_READER, NULL);

  self->document = g_object_ref(document);
  self->messages = g_object_ref(messages);
  waylay_model_observe(document, self, G_CALLBACK(follow_origin));
  g_signal_connect_object(document, "replaced", G_CALLBACK(on_replaced), self, G_CONNECT_SWAPPED);
  return self;
}
