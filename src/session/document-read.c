/* Every way in which a document gets a new level. */
#include "core/error.h"
#include "core/notices.h"
#include "core/opening.h"
#include "io/file.h"
#include "session/document-private.h"
#include "sim/kinds.h"

#include <glib/gi18n.h>

typedef enum {
  READ_OPEN,
  READ_RELOAD,
  READ_CHECK, /* a reload, unless there is nothing new or there are edits to lose */
} Purpose;

typedef struct {
  Purpose purpose;
  char *path; /* NULL to generate from the recipe */
  WaylayImageOptions options;
  WaylayRecipe recipe;
  guint n_saves; /* the document's, when this began */
  guint n_edits; /* likewise */

  WaylayLoaded *loaded;
  WaylayScenario *level;
  GPtrArray *placement_notices;
  GError *error;
} Reading;

static void
reading_free(gpointer data)
{
  Reading *reading = data;

  g_free(reading->path);
  g_clear_pointer(&reading->loaded, waylay_loaded_free);
  g_clear_pointer(&reading->level, waylay_scenario_free);
  g_clear_pointer(&reading->placement_notices, g_ptr_array_unref);
  g_clear_error(&reading->error);
  g_free(reading);
}

static void
read_file(gpointer data, G_GNUC_UNUSED GCancellable *cancellable)
{
  Reading *reading = data;
  WaylayLoaded *loaded = waylay_load(reading->path, &reading->options, &reading->error);

  reading->loaded = loaded;
  if (loaded == NULL)
    return;
  reading->placement_notices = waylay_notices_new();
  reading->level =
      loaded->scenario != NULL
          ? g_steal_pointer(&loaded->scenario)
          : waylay_opening_new_on(loaded->grid, reading->placement_notices, &reading->error);
  if (reading->level == NULL || !waylay_kinds_check(reading->level, &reading->error))
    waylay_file_blame(reading->path, &reading->error);
}

static void
take_over(WaylayDocument *self, const Reading *reading, const WaylayScenario *level)
{
  const WaylayLoaded *loaded = reading->loaded;

  self->format = loaded->format;
  self->image_options = reading->options;
  /* An image editor drops the mark that made an exported map open cell for cell. */
  self->image_options.native |=
      !loaded->fitted && MAX(loaded->grid->width, loaded->grid->height) > WAYLAY_FITTED_SIDE;
  waylay_document_adopt(self, level);
  waylay_messages_say_all(self->messages,
                          loaded->fitted ? WAYLAY_MESSAGE_FITTED : WAYLAY_MESSAGE_NOTICE,
                          loaded->notices);
}

static void
finish_opening(WaylayDocument *self, Reading *reading)
{
  GPtrArray *notices = reading->loaded->notices;

  g_ptr_array_extend_and_steal(notices, g_steal_pointer(&reading->placement_notices));
  if (reading->level->description != NULL)
    waylay_notices_add(notices, "%s", reading->level->description);
  waylay_document_set_origin(self, reading->path, NULL);
  take_over(self, reading, reading->level);
  g_signal_emit_by_name(self, "replaced");
}

/* The present pieces on the new map. Another reading of the same image scales them with it. */
static WaylayScenario *
keep_pieces(WaylayDocument *self, const Reading *reading)
{
  WaylayScenario *level = waylay_scenario_copy(self->level);
  const WaylayGrid *old = self->level->grid;
  WaylayGrid *grid = reading->loaded->grid;

  for (WaylayPiece piece = 0; reading->options.native != self->image_options.native &&
                              piece < waylay_scenario_n_pieces(level);
       piece++) {
    const WaylayCell cell = waylay_scenario_get_piece(level, piece);

    waylay_scenario_set_piece(
        level, piece,
        (WaylayCell){cell.x * grid->width / old->width, cell.y * grid->height / old->height});
  }
  waylay_scenario_set_grid(level, grid);
  waylay_rescue_pieces(level, reading->loaded->notices);
  return level;
}

static void
finish_reloading(WaylayDocument *self, const Reading *reading)
{
  const gboolean has_pieces = reading->loaded->format == WAYLAY_FORMAT_SCENARIO;
  g_autoptr(WaylayScenario) cast = waylay_scenario_copy(self->saved);
  g_autoptr(WaylayScenario) level = NULL;

  g_ptr_array_insert(reading->loaded->notices, 0, g_strdup_printf(_("Reloaded %s."), self->title));
  level = has_pieces ? waylay_scenario_copy(reading->level) : keep_pieces(self, reading);
  take_over(self, reading, level);
  if (!has_pieces) {
    /* Enemies that were added are still not in any file. */
    waylay_scenario_set_grid(cast, level->grid);
    waylay_scenario_free(self->saved);
    self->saved = g_steal_pointer(&cast);
    waylay_document_review(self);
  }
  g_signal_emit_by_name(self, has_pieces ? "replaced" : "reloaded");
}

static void
finish_checking(WaylayDocument *self, const Reading *reading)
{
  const gboolean whole = waylay_document_is_scenario(self);

  if (whole ? waylay_scenario_equal(reading->level, self->saved)
            : waylay_grid_equal(reading->level->grid, self->saved->grid))
    return;
  if (whole ? self->modified : !waylay_grid_equal(self->level->grid, self->saved->grid))
    g_signal_emit_by_name(self, "outdated");
  else
    finish_reloading(self, reading);
}

static void
report_failure(WaylayDocument *self, const Reading *reading)
{
  const gboolean is_bad_image = g_error_matches(reading->error, WAYLAY_ERROR, WAYLAY_ERROR_COLOURS);

  g_free(self->refused_image);
  self->refused_image = is_bad_image ? g_strdup(reading->path) : NULL;
  waylay_messages_say(self->messages,
                      is_bad_image ? WAYLAY_MESSAGE_BAD_IMAGE : WAYLAY_MESSAGE_ERROR, "%s",
                      reading->error->message);
}

/* The user was asked only about the edits made before @reading began. */
static gboolean
spares_new_edits(WaylayDocument *self, const Reading *reading)
{
  if (reading->purpose == READ_CHECK || reading->n_edits == self->n_edits || !self->modified)
    return FALSE;
  waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR,
                      _("The level was edited meanwhile, so it was not replaced."));
  return TRUE;
}

static void
finish_reading(WaylayDocument *self, Reading *reading)
{
  if (reading->error != NULL)
    report_failure(self, reading);
  else if (reading->purpose == READ_OPEN)
    finish_opening(self, reading);
  else if (reading->purpose == READ_RELOAD)
    finish_reloading(self, reading);
  else
    finish_checking(self, reading);
}

static void
on_file_read(gpointer owner, gpointer data)
{
  WaylayDocument *self = owner;
  Reading *reading = data;

  /* After a save, what was read is no longer what the document's file holds. */
  if ((reading->purpose == READ_OPEN || reading->n_saves == self->n_saves) &&
      !spares_new_edits(self, reading))
    finish_reading(self, reading);
  waylay_model_changed(self);
}

static void
start_reading(WaylayDocument *self, Purpose purpose, const char *path, WaylayImageOptions options)
{
  static const WaylayJobType type = {read_file, on_file_read, reading_free};
  Reading *reading = g_new(Reading, 1);

  *reading = (Reading){.purpose = purpose,
                       .path = g_strdup(path),
                       .options = options,
                       .n_saves = self->n_saves,
                       .n_edits = self->n_edits};
  waylay_worker_submit(self->reader, &type, reading);
  waylay_model_changed(self);
}

void
waylay_document_open(WaylayDocument *self, const char *path)
{
  start_reading(self, READ_OPEN, path, (WaylayImageOptions)WAYLAY_IMAGE_OPTIONS_INIT);
}

void
waylay_document_open_image(WaylayDocument *self, const char *path,
                           const WaylayImageOptions *options)
{
  start_reading(self, waylay_document_is_at(self, path) ? READ_RELOAD : READ_OPEN, path, *options);
}

void
waylay_document_reload(WaylayDocument *self)
{
  g_return_if_fail(self->path != NULL);

  start_reading(self, READ_RELOAD, self->path, self->image_options);
}

void
waylay_document_check_file(WaylayDocument *self)
{
  start_reading(self, READ_CHECK, self->path, self->image_options);
}

/* Takes a level that has no file, or reports why there is none. */
static void
adopt_unsaved(WaylayDocument *self, const WaylayScenario *level, const GError *error,
              const char *title, const char *note)
{
  if (level == NULL) {
    waylay_messages_say(self->messages, WAYLAY_MESSAGE_ERROR, "%s", error->message);
    waylay_model_changed(self);
    return;
  }
  waylay_document_set_origin(self, NULL, title);
  waylay_document_adopt(self, level);
  waylay_messages_say(self->messages, WAYLAY_MESSAGE_NOTICE, "%s", note);
  g_signal_emit_by_name(self, "replaced");
}

static void
generate(gpointer data, G_GNUC_UNUSED GCancellable *cancellable)
{
  Reading *reading = data;

  reading->level = waylay_generate(&reading->recipe, &reading->error);
}

static void
on_generated(gpointer owner, gpointer data)
{
  const Reading *reading = data;

  if (spares_new_edits(owner, reading))
    waylay_model_changed(owner);
  else
    adopt_unsaved(owner, reading->level, reading->error, _("Untitled"), "");
}

void
waylay_document_generate(WaylayDocument *self, const WaylayRecipe *recipe)
{
  static const WaylayJobType type = {generate, on_generated, reading_free};
  Reading *reading = g_new0(Reading, 1);

  reading->recipe = *recipe;
  reading->n_edits = self->n_edits;
  waylay_worker_submit(self->reader, &type, reading);
  waylay_model_changed(self);
}

void
waylay_document_open_example(WaylayDocument *self, const WaylayExample *example)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(WaylayScenario) level = waylay_example_load(example, &error);

  waylay_worker_cancel(self->reader);
  adopt_unsaved(self, level, error, _(example->title), _(example->sentence));
}
