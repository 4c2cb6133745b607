#include "session/import/draft.h"

#include "io/colour.h"
#include "io/file.h"
#include "io/roles-file.h"
#include "session/worker.h"

#define TEXT_BYTES 20000

struct _WaylayDraft {
  WaylayModel parent_instance;
  WaylayWorker *worker;
  char *path;
  WaylayImportOptions *options;  /* the user's, and the guesses that stand in for them */
  WaylayImportOptions *settings; /* those over the roles files' */

  WaylayLoaded *loaded;
  GError *error;
  char *question;
  WaylayBackdrop *backdrop;
  char *text;
};

G_DEFINE_FINAL_TYPE(WaylayDraft, waylay_draft, WAYLAY_TYPE_MODEL)

typedef struct {
  char *path;
  WaylayImportOptions *options;
  WaylayBackdrop *backdrop; /* the last one, kept if it still fits */

  WaylayLoaded *loaded;
  GError *error;
  char *text;
} Job;

static void
job_free(gpointer data)
{
  Job *job = data;

  g_free(job->path);
  waylay_import_options_free(job->options);
  g_clear_pointer(&job->backdrop, waylay_backdrop_unref);
  g_clear_pointer(&job->loaded, waylay_loaded_free);
  g_clear_error(&job->error);
  g_free(job->text);
  g_free(job);
}

static char *
read_start_of_text(const char *path)
{
  g_autofree char *data = NULL;
  gsize size = 0;

  if (!waylay_file_check(path, NULL) || !g_file_get_contents(path, &data, &size, NULL))
    return NULL;
  return g_utf8_make_valid(data, (gssize)MIN(size, TEXT_BYTES));
}

static void
read_file(gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  const WaylayLoaded *loaded = job->loaded = waylay_load(job->path, job->options, &job->error);

  if (loaded == NULL || (job->backdrop != NULL &&
                         waylay_backdrop_fits(job->backdrop, waylay_loaded_get_grid(loaded))))
    return;
  g_clear_pointer(&job->backdrop, waylay_backdrop_unref);
  if (loaded->picture != NULL)
    job->backdrop =
        waylay_backdrop_new_for_picture(loaded->picture, waylay_loaded_get_grid(loaded));
  else if (loaded->art != NULL)
    job->backdrop = waylay_backdrop_new_for_art(loaded->art, NULL, cancellable);
  else if (loaded->format->takes & WAYLAY_OPTION_INVERT)
    job->text = read_start_of_text(job->path);
}

/* Makes the best guess the user's own, so that accepting it, or remembering it, settles the file.
 */
static void
adopt_guess(WaylayDraft *self)
{
  const WaylayImportOptions *guess = self->loaded->guess;

  for (guint i = 0; i < waylay_symbols_count(guess->roles); i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(guess->roles, i);

    waylay_symbols_set(self->options->roles, symbol->name, symbol->role);
  }
  waylay_import_options_fill_in(self->options, guess);
}

static void read_again(WaylayDraft *self);

static void
on_file_read(gpointer owner, gpointer data)
{
  WaylayDraft *self = owner;
  Job *job = data;
  g_autoptr(WaylayImportOptions) before = waylay_import_options_copy(self->options);

  g_clear_error(&self->error);
  self->error = g_steal_pointer(&job->error);
  if (job->loaded != NULL) {
    if (self->loaded != NULL)
      waylay_discard(&self->loaded, waylay_loaded_free);
    self->loaded = g_steal_pointer(&job->loaded);
    g_clear_pointer(&self->backdrop, waylay_backdrop_unref);
    self->backdrop = g_steal_pointer(&job->backdrop);
    if (self->text == NULL)
      self->text = g_steal_pointer(&job->text);
    if (self->question == NULL)
      self->question = g_strdup(self->loaded->question);

    waylay_import_options_free(self->settings);
    self->settings = waylay_import_options_copy(self->loaded->options);
    adopt_guess(self);
  }
  if (waylay_import_options_equal(before, self->options))
    waylay_model_changed(self);
  else
    read_again(self);
}

static void
read_again(WaylayDraft *self)
{
  static const WaylayJobType type = {read_file, on_file_read, job_free};
  Job *job = g_new0(Job, 1);

  job->path = g_strdup(self->path);
  job->options = waylay_import_options_copy(self->options);
  job->options->guess = job->options->lenient = job->options->backdrop = TRUE;
  job->backdrop = self->backdrop != NULL ? waylay_backdrop_ref(self->backdrop) : NULL;
  waylay_worker_submit(self->worker, &type, job);
  waylay_model_changed(self);
}

static void
waylay_draft_finalize(GObject *object)
{
  WaylayDraft *self = WAYLAY_DRAFT(object);

  waylay_worker_free(self->worker);
  g_free(self->path);
  waylay_import_options_free(self->options);
  waylay_import_options_free(self->settings);
  g_clear_pointer(&self->loaded, waylay_loaded_free);
  g_clear_error(&self->error);
  g_free(self->question);
  g_clear_pointer(&self->backdrop, waylay_backdrop_unref);
  g_free(self->text);
  G_OBJECT_CLASS(waylay_draft_parent_class)->finalize(object);
}

static void
waylay_draft_class_init(WaylayDraftClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = waylay_draft_finalize;
}

static void
waylay_draft_init(WaylayDraft *self)
{
  self->worker = waylay_worker_new(self);
}

WaylayDraft *
waylay_draft_new(const char *path, const WaylayImportOptions *options)
{
  WaylayDraft *self = g_object_new(WAYLAY_TYPE_DRAFT, NULL);

  self->path = g_strdup(path);
  self->options =
      options != NULL ? waylay_import_options_copy(options) : waylay_import_options_new();
  self->settings = waylay_import_options_copy(self->options);
  read_again(self);
  return self;
}

gboolean
waylay_draft_is_busy(WaylayDraft *self)
{
  return waylay_worker_is_busy(self->worker);
}

const WaylayLoaded *
waylay_draft_get_loaded(WaylayDraft *self)
{
  return self->loaded;
}

const GError *
waylay_draft_get_error(WaylayDraft *self)
{
  return self->error;
}

const char *
waylay_draft_get_question(WaylayDraft *self)
{
  return self->question;
}

const WaylayBackdrop *
waylay_draft_get_backdrop(WaylayDraft *self)
{
  return self->backdrop;
}

const char *
waylay_draft_get_text(WaylayDraft *self)
{
  return self->text;
}

const WaylayImportOptions *
waylay_draft_get_settings(WaylayDraft *self)
{
  return self->settings;
}

WaylayImportOptions *
waylay_draft_dup_options(WaylayDraft *self)
{
  WaylayImportOptions *options = waylay_import_options_copy(self->options);

  options->lenient = TRUE;
  options->guess = self->loaded != NULL && self->loaded->question != NULL;
  return options;
}

void
waylay_draft_set_role(WaylayDraft *self, const char *symbol, WaylayRole role)
{
  waylay_symbols_set(self->options->roles, symbol, role);
  waylay_symbols_set(self->settings->roles, symbol, role);
  read_again(self);
}

/* Drops the colours of wall and floor, which would leave the threshold nothing to decide. */
static void
sort_by_brightness(WaylayDraft *self)
{
  g_autoptr(WaylayImportOptions) before = waylay_import_options_copy(self->options);

  waylay_symbols_free(self->options->roles);
  self->options->roles = waylay_symbols_new();
  waylay_import_options_fill_in(self->options, before);
  read_again(self);
}

void
waylay_draft_set_threshold(WaylayDraft *self, int threshold)
{
  self->options->threshold = self->settings->threshold = threshold;
  sort_by_brightness(self);
}

static void
swap_walls_and_floor(WaylaySymbols *roles)
{
  for (guint i = 0; i < waylay_symbols_count(roles); i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(roles, i);

    if (symbol->role == WAYLAY_ROLE_WALL || symbol->role == WAYLAY_ROLE_FLOOR)
      waylay_symbols_set(roles, symbol->name,
                         symbol->role == WAYLAY_ROLE_WALL ? WAYLAY_ROLE_FLOOR : WAYLAY_ROLE_WALL);
  }
}

/* The reader leaves alone the roles that the user gave, so those are swapped here. */
void
waylay_draft_set_invert(WaylayDraft *self, gboolean invert)
{
  if (invert != (self->settings->invert == TRUE))
    swap_walls_and_floor(self->options->roles);
  self->options->invert = self->settings->invert = invert;
  read_again(self);
}

void
waylay_draft_set_cells(WaylayDraft *self, int cells)
{
  self->options->cells = self->settings->cells = cells;
  read_again(self);
}

void
waylay_draft_reset(WaylayDraft *self)
{
  g_autoptr(WaylayImportOptions) before = self->options;

  self->options = waylay_import_options_new();
  self->options->level = g_steal_pointer(&before->level);
  read_again(self);
}

static WaylayRgb
colour_at(GdkPixbuf *picture, double x, double y)
{
  const int width = gdk_pixbuf_get_width(picture);
  const int height = gdk_pixbuf_get_height(picture);
  const int channels = gdk_pixbuf_get_n_channels(picture);
  const gsize column = (gsize)CLAMP((int)(x * width), 0, width - 1);
  const gsize row = (gsize)CLAMP((int)(y * height), 0, height - 1);

  return waylay_rgb_of_pixel(gdk_pixbuf_read_pixels(picture) +
                                 row * (gsize)gdk_pixbuf_get_rowstride(picture) +
                                 column * (gsize)channels,
                             channels);
}

char *
waylay_draft_pick_colour(WaylayDraft *self, double x, double y)
{
  const WaylaySymbol *nearest = NULL;
  int least = G_MAXINT;
  WaylayRgb picked;
  char *name;

  if (self->loaded == NULL || self->loaded->picture == NULL)
    return NULL;
  picked = colour_at(self->loaded->picture, x, y);
  for (guint i = 0; i < waylay_symbols_count(self->loaded->symbols); i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(self->loaded->symbols, i);
    WaylayRgb colour;

    if (waylay_rgb_parse(symbol->name, &colour) && waylay_rgb_distance(colour, picked) < least) {
      least = waylay_rgb_distance(colour, picked);
      nearest = symbol;
    }
  }
  /* Half as far as for the reader, since a user who picks a colour means to tell it apart. */
  if (nearest != NULL && least <= WAYLAY_SAME_COLOUR / 4)
    return g_strdup(nearest->name);
  name = waylay_rgb_format(picked);
  waylay_draft_set_role(
      self, name,
      nearest != NULL && waylay_role_is_ground(nearest->role) ? nearest->role : WAYLAY_ROLE_FLOOR);
  return name;
}

gboolean
waylay_draft_remember(WaylayDraft *self, GError **error)
{
  g_return_val_if_fail(self->loaded != NULL, FALSE);

  if (!waylay_roles_file_remember(self->path, self->loaded->format, self->options, error))
    return FALSE;
  waylay_draft_reset(self);
  return TRUE;
}
