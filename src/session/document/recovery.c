#include "session/document/recovery.h"

#include "session/document/backup.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

struct _WaylayRecovery {
  GObject parent_instance;
  WaylayDocument *document;
  WaylayMessages *messages;
  gboolean is_stopped;

  WaylayBackup *backup;    /* NULL while there is nothing to lose */
  WaylayRevision revision; /* with the origin, what was last sent to the backup */
  WaylayOrigin *origin;
  guint timeout;
  gboolean is_writing;
  gboolean has_complained;
};

G_DEFINE_FINAL_TYPE(WaylayRecovery, waylay_recovery, G_TYPE_OBJECT)

/* A document on its way to a backup, or back. */
typedef struct {
  WaylayBackup *backup;
  WaylayScenario *scenario;
  WaylayOrigin *origin;
  char *title;
  WaylayRevision revision; /* the document's, when this began */
  GError *error;
} Transfer;

static void
transfer_free(gpointer data)
{
  Transfer *transfer = data;

  g_clear_pointer(&transfer->backup, waylay_backup_unref);
  g_clear_pointer(&transfer->scenario, waylay_scenario_free);
  g_clear_pointer(&transfer->origin, waylay_origin_unref);
  g_free(transfer->title);
  g_clear_error(&transfer->error);
  g_free(transfer);
}

/* Not through a WaylayWorker, whose threads give way to everything else. */
static void
start_transfer(WaylayRecovery *self, Transfer transfer, GTaskThreadFunc work,
               GAsyncReadyCallback done)
{
  g_autoptr(GTask) task = g_task_new(self, NULL, done, NULL);

  transfer.revision = waylay_document_get_revision(self->document);
  g_task_set_task_data(task, g_memdup2(&transfer, sizeof transfer), transfer_free);
  g_task_run_in_thread(task, work);
}

static void
discard_backup(WaylayRecovery *self)
{
  g_clear_handle_id(&self->timeout, g_source_remove);
  if (self->backup != NULL)
    waylay_backup_discard(self->backup);
  g_clear_pointer(&self->backup, waylay_backup_unref);
  g_clear_pointer(&self->origin, waylay_origin_unref);
  self->revision = WAYLAY_NO_REVISION;
}

static void
write_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                G_GNUC_UNUSED GCancellable *cancellable)
{
  Transfer *transfer = data;

  waylay_backup_write(transfer->backup, transfer->scenario, transfer->origin, transfer->title,
                      &transfer->error);
  g_task_return_boolean(task, TRUE);
}

static void
on_written(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
  WaylayRecovery *self = WAYLAY_RECOVERY(source);
  const Transfer *transfer = g_task_get_task_data(G_TASK(result));

  self->is_writing = FALSE;
  if (transfer->error != NULL && !self->has_complained)
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR,
                        _("No recovery copy can be kept, so save often. %s"),
                        transfer->error->message);
  self->has_complained = transfer->error != NULL;
}

static gboolean
write_backup(gpointer data)
{
  WaylayRecovery *self = data;
  WaylayOrigin *origin = waylay_document_get_origin(self->document);

  if (self->is_writing)
    return G_SOURCE_CONTINUE;
  if (self->backup == NULL)
    self->backup = waylay_backup_new();
  self->timeout = 0;
  self->is_writing = TRUE;
  self->revision = waylay_document_get_revision(self->document);
  g_clear_pointer(&self->origin, waylay_origin_unref);
  self->origin = origin != NULL ? waylay_origin_ref(origin) : NULL;

  start_transfer(
      self,
      (Transfer){.backup = waylay_backup_ref(self->backup),
                 .scenario = waylay_scenario_copy(waylay_document_get_scenario(self->document)),
                 .origin = origin != NULL ? waylay_origin_ref(origin) : NULL,
                 .title = g_strdup(waylay_document_get_title(self->document))},
      write_in_thread, on_written);
  return G_SOURCE_REMOVE;
}

/* The wait is not started afresh by each change, so that steady work is still kept. */
static void
follow_document(WaylayRecovery *self)
{
  if (self->is_stopped || !waylay_document_is_modified(self->document))
    discard_backup(self);
  else if (self->timeout == 0 && (self->revision != waylay_document_get_revision(self->document) ||
                                  self->origin != waylay_document_get_origin(self->document)))
    self->timeout = g_timeout_add(WAYLAY_RECOVERY_DELAY_MS, write_backup, self);
}

void
waylay_recovery_stop(WaylayRecovery *self)
{
  self->is_stopped = TRUE;
  discard_backup(self);
}

static void
read_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
               G_GNUC_UNUSED GCancellable *cancellable)
{
  Transfer *transfer = data;

  transfer->scenario =
      waylay_backup_read(transfer->backup, &transfer->origin, &transfer->title, &transfer->error);
  g_task_return_boolean(task, TRUE);
}

/* Where the file can still be read, undoing the recovery goes back to what it holds. */
static void
adopt(WaylayRecovery *self, Transfer *transfer)
{
  WaylayDocument *document = self->document;

  if (transfer->origin != NULL) {
    waylay_document_replace(document, transfer->origin->scenario, transfer->origin, NULL);
    waylay_document_apply(document, transfer->scenario, _("Recover"));
  } else {
    waylay_document_replace(document, transfer->scenario, NULL, transfer->title);
    waylay_document_set_origin(document, NULL, WAYLAY_NO_REVISION);
  }
  /* The orphan becomes this document's backup, so the work is never without one. */
  discard_backup(self);
  self->backup = g_steal_pointer(&transfer->backup);
  follow_document(self);
  waylay_messages_say(self->messages, WAYLAY_MESSAGE_NOTICE, _("Recovered %s."), transfer->title);
}

static void
on_read(GObject *source, GAsyncResult *result, G_GNUC_UNUSED gpointer data)
{
  WaylayRecovery *self = WAYLAY_RECOVERY(source);
  Transfer *transfer = g_task_get_task_data(G_TASK(result));

  if (transfer->error != NULL)
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR, "%s", transfer->error->message);
  else if (transfer->revision != waylay_document_get_revision(self->document) &&
           waylay_document_has_edits(self->document))
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR,
                        _("The level was edited meanwhile, so it was not replaced."));
  else if (!self->is_stopped)
    adopt(self, transfer);
  g_clear_pointer(&transfer->backup, waylay_backup_unref);
  waylay_document_release(self->document);
}

void
waylay_recovery_restore(WaylayRecovery *self, const char *name)
{
  g_autoptr(GError) error = NULL;
  WaylayBackup *backup = waylay_backup_claim(name, &error);

  if (backup == NULL) {
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR, "%s", error->message);
    return;
  }
  waylay_document_hold(self->document);
  start_transfer(self, (Transfer){.backup = backup}, read_in_thread, on_read);
}

static void
waylay_recovery_finalize(GObject *object)
{
  WaylayRecovery *self = WAYLAY_RECOVERY(object);

  g_clear_handle_id(&self->timeout, g_source_remove);
  g_clear_pointer(&self->backup, waylay_backup_unref);
  g_clear_pointer(&self->origin, waylay_origin_unref);
  g_object_unref(self->document);
  g_object_unref(self->messages);
  G_OBJECT_CLASS(waylay_recovery_parent_class)->finalize(object);
}

static void
waylay_recovery_class_init(WaylayRecoveryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_recovery_finalize;
}

static void
waylay_recovery_init(G_GNUC_UNUSED WaylayRecovery *self)
{
}

WaylayRecovery *
waylay_recovery_new(WaylayDocument *document, WaylayMessages *messages)
{
  WaylayRecovery *self = g_object_new(WAYLAY_TYPE_RECOVERY, NULL);

  self->document = g_object_ref(document);
  self->messages = g_object_ref(messages);
  waylay_model_observe(document, self, G_CALLBACK(follow_document));
  return self;
}
