#include "session/document/backup.h"

#include "core/error.h"
#include "core/notices.h"
#include "io/file.h"
#include "io/load.h"
#include "io/save.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_FILE "lock"
#define LEVEL_FILE "level.waylay" /* written last, so a folder with one is complete */
#define NOTE_FILE "origin.ini"
#define GROUP "Origin"

struct WaylayBackup {
  char *folder;
  GMutex mutex; /* over the folder's contents, and the members below */
  int lock;     /* -1 until the folder is made */
  gboolean is_discarded;
};

static char *
dup_root(void)
{
  return g_build_filename(g_get_user_state_dir(), "waylay", "recovery", NULL);
}

static WaylayBackup *
backup_new(const char *name)
{
  WaylayBackup *backup = g_atomic_rc_box_new0(WaylayBackup);
  g_autofree char *root = dup_root();

  backup->folder = g_build_filename(root, name, NULL);
  backup->lock = -1;
  g_mutex_init(&backup->mutex);
  return backup;
}

static void
backup_clear(gpointer data)
{
  WaylayBackup *backup = data;

  if (backup->lock >= 0)
    close(backup->lock);
  g_mutex_clear(&backup->mutex);
  g_free(backup->folder);
}

WaylayBackup *
waylay_backup_new(void)
{
  g_autofree char *name = g_uuid_string_random();

  return backup_new(name);
}

WaylayBackup *
waylay_backup_ref(WaylayBackup *backup)
{
  return g_atomic_rc_box_acquire(backup);
}

void
waylay_backup_unref(WaylayBackup *backup)
{
  g_atomic_rc_box_release_full(backup, backup_clear);
}

static char *
dup_path(const WaylayBackup *backup, const char *file)
{
  return g_build_filename(backup->folder, file, NULL);
}

/* A shared lock is for looking, so that two programs that start together both see an orphan. */
static gboolean
take_lock(WaylayBackup *backup, int open_flags, int kind)
{
  g_autofree char *path = dup_path(backup, LOCK_FILE);

  backup->lock = g_open(path, O_RDWR | O_CLOEXEC | open_flags, 0600);
  return backup->lock >= 0 && flock(backup->lock, kind | LOCK_NB) == 0;
}

/* An empty one if it is missing or damaged: the level is worth having without it. */
static GKeyFile *
read_note(const WaylayBackup *backup)
{
  g_autofree char *path = dup_path(backup, NOTE_FILE);
  GKeyFile *note = g_key_file_new();

  g_key_file_load_from_file(note, path, G_KEY_FILE_NONE, NULL);
  return note;
}

static char *
dup_title(GKeyFile *note)
{
  char *title = g_key_file_get_string(note, GROUP, "title", NULL);

  return title != NULL ? title : g_strdup(_("Untitled"));
}

static void
orphan_free(gpointer data)
{
  WaylayOrphan *orphan = data;

  g_free(orphan->name);
  g_free(orphan->title);
  g_free(orphan);
}

gboolean
waylay_backup_is_orphan(const char *name)
{
  g_autoptr(WaylayBackup) backup = backup_new(name);

  return take_lock(backup, 0, LOCK_SH);
}

static void
add_if_orphan(GPtrArray *orphans, const char *name)
{
  g_autoptr(WaylayBackup) backup = backup_new(name);
  g_autofree char *level = dup_path(backup, LEVEL_FILE);
  g_autoptr(GKeyFile) note = NULL;
  WaylayOrphan *orphan;
  GStatBuf status;

  if (g_stat(level, &status) != 0 || !waylay_backup_is_orphan(name))
    return;
  note = read_note(backup);
  orphan = g_new(WaylayOrphan, 1);
  *orphan = (WaylayOrphan){g_strdup(name), dup_title(note),
                           status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000};
  g_ptr_array_add(orphans, orphan);
}

static int
newest_first(gconstpointer a, gconstpointer b)
{
  const gint64 a_time = (*(WaylayOrphan *const *)a)->time;
  const gint64 b_time = (*(WaylayOrphan *const *)b)->time;

  return (a_time < b_time) - (a_time > b_time);
}

GPtrArray *
waylay_backup_list_orphans(void)
{
  GPtrArray *orphans = g_ptr_array_new_with_free_func(orphan_free);
  g_autofree char *root = dup_root();
  g_autoptr(GDir) dir = g_dir_open(root, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;)
    if (g_uuid_string_is_valid(name))
      add_if_orphan(orphans, name);
  g_ptr_array_sort(orphans, newest_first);
  return orphans;
}

WaylayBackup *
waylay_backup_claim(const char *name, GError **error)
{
  g_autoptr(WaylayBackup) backup = backup_new(name);

  if (g_uuid_string_is_valid(name) && take_lock(backup, 0, LOCK_EX))
    return g_steal_pointer(&backup);
  waylay_fail(error, WAYLAY_ERROR_INVALID,
              _("Another window has already recovered or discarded that level."));
  return NULL;
}

/* It is made again if something has cleared the state folder meanwhile. */
static gboolean
make_folder(WaylayBackup *backup, GError **error)
{
  g_autofree char *lock = dup_path(backup, LOCK_FILE);

  if (backup->lock >= 0 && g_file_test(lock, G_FILE_TEST_EXISTS))
    return TRUE;
  if (backup->lock >= 0)
    close(backup->lock);
  backup->lock = -1;
  if (g_mkdir_with_parents(backup->folder, 0700) == 0 && take_lock(backup, O_CREAT, LOCK_EX))
    return TRUE;
  g_set_error_literal(error, G_FILE_ERROR, (int)g_file_error_from_errno(errno), g_strerror(errno));
  return waylay_error_at_file(backup->folder, error);
}

static void
note_options(GKeyFile *note, const WaylayImportOptions *options)
{
  const guint n_roles = waylay_symbols_count(options->roles);
  g_auto(GStrv) roles = g_new0(char *, n_roles + 1);

  for (guint i = 0; i < n_roles; i++) {
    const WaylaySymbol *symbol = waylay_symbols_get(options->roles, i);

    roles[i] = g_strconcat(symbol->name, "=", waylay_role_name(symbol->role), NULL);
  }
  g_key_file_set_string_list(note, GROUP, "roles", (const char *const *)roles, n_roles);
  g_key_file_set_integer(note, GROUP, "invert", options->invert);
  g_key_file_set_integer(note, GROUP, "threshold", options->threshold);
  g_key_file_set_integer(note, GROUP, "cells", options->cells);
  if (options->level != NULL)
    g_key_file_set_string(note, GROUP, "level", options->level);
}

static int
get_option(GKeyFile *note, const char *key, int min, int max)
{
  g_autoptr(GError) error = NULL;
  const int value = g_key_file_get_integer(note, GROUP, key, &error);

  return error == NULL && value >= min && value <= max ? value : WAYLAY_UNSET;
}

static WaylayImportOptions *
read_options(GKeyFile *note)
{
  WaylayImportOptions *options = waylay_import_options_new();
  g_auto(GStrv) roles = g_key_file_get_string_list(note, GROUP, "roles", NULL, NULL);

  for (GStrv role = roles; role != NULL && *role != NULL; role++)
    waylay_symbols_assign(options->roles, *role, NULL);
  options->invert = get_option(note, "invert", FALSE, TRUE);
  options->threshold = get_option(note, "threshold", WAYLAY_THRESHOLD_AUTO, G_MAXUINT8);
  options->cells = get_option(note, "cells", WAYLAY_CELLS_NATIVE, WAYLAY_MAX_SIDE);
  options->level = g_key_file_get_string(note, GROUP, "level", NULL);
  return options;
}

static GBytes *
compose_note(const WaylayOrigin *origin, const char *title)
{
  g_autoptr(GKeyFile) note = g_key_file_new();
  /* A path need not be UTF-8, but its URI is. */
  g_autofree char *uri = origin != NULL ? g_filename_to_uri(origin->path, NULL, NULL) : NULL;
  gsize size = 0;
  char *text;

  g_key_file_set_string(note, GROUP, "title", title);
  if (uri != NULL) {
    g_key_file_set_string(note, GROUP, "uri", uri);
    note_options(note, origin->options);
  }
  if (waylay_origin_is_scenario(origin))
    g_key_file_set_string(note, GROUP, "checksum", origin->checksum);
  text = g_key_file_to_data(note, &size, NULL);
  return g_bytes_new_take(text, size);
}

gboolean
waylay_backup_write(WaylayBackup *backup, const WaylayScenario *scenario,
                    const WaylayOrigin *origin, const char *title, GError **error)
{
  g_autofree char *note_path = dup_path(backup, NOTE_FILE);
  g_autofree char *level_path = dup_path(backup, LEVEL_FILE);
  g_autoptr(GBytes) note = compose_note(origin, title);
  gboolean written;

  g_mutex_lock(&backup->mutex);
  written = backup->is_discarded ||
            (make_folder(backup, error) && waylay_save_bytes(note_path, note, error) &&
             waylay_save(level_path, scenario, FALSE, NULL, error));
  g_mutex_unlock(&backup->mutex);
  return written;
}

static WaylayOrigin *
read_origin(GKeyFile *note)
{
  g_autofree char *uri = g_key_file_get_string(note, GROUP, "uri", NULL);
  g_autofree char *path = uri != NULL ? g_filename_from_uri(uri, NULL, NULL) : NULL;
  g_autofree char *checksum = g_key_file_get_string(note, GROUP, "checksum", NULL);
  g_autoptr(WaylayImportOptions) options = read_options(note);
  g_autoptr(GPtrArray) notices = waylay_notices_new();
  WaylayOrigin *origin =
      path != NULL ? waylay_origin_read(path, options, NULL, notices, NULL, NULL) : NULL;

  if (waylay_origin_is_scenario(origin) && checksum != NULL) {
    g_free(origin->checksum);
    origin->checksum = g_steal_pointer(&checksum);
  }
  return origin;
}

WaylayScenario *
waylay_backup_read(WaylayBackup *backup, WaylayOrigin **origin, char **title, GError **error)
{
  g_autofree char *path = dup_path(backup, LEVEL_FILE);
  g_autoptr(WaylayLoaded) loaded = waylay_load(path, NULL, error);
  g_autoptr(GKeyFile) note = read_note(backup);

  if (loaded == NULL)
    return NULL;
  *origin = read_origin(note);
  *title = dup_title(note);
  return g_steal_pointer(&loaded->scenario);
}

/* A crash may have left a draft in it too. */
static void
remove_folder(const WaylayBackup *backup)
{
  g_autofree char *level = dup_path(backup, LEVEL_FILE);
  g_autoptr(GDir) dir = g_dir_open(backup->folder, 0, NULL);

  g_unlink(level);
  for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
    g_autofree char *path = dup_path(backup, name);

    g_unlink(path);
  }
  g_rmdir(backup->folder);
}

void
waylay_backup_discard(WaylayBackup *backup)
{
  g_mutex_lock(&backup->mutex);
  backup->is_discarded = TRUE;
  remove_folder(backup);
  g_mutex_unlock(&backup->mutex);
}
