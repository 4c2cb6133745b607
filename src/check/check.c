#include "check/check.h"

#include "check/find.h"
#include "core/error.h"
#include "io/editors/editors.h"
#include "io/file.h"
#include "io/load.h"
#include "solve/allowance.h"

#include <glib/gi18n.h>

/* One level to check. The first of a file also finds out what others there are. */
typedef struct {
  const WaylayFoundFile *file;
  guint file_order;
  guint level_order;
  char *level;
} Task;

typedef struct {
  const WaylayCheckOptions *options;
  WaylayCheckProgress *progress;
  GCancellable *cancellable;
  GThreadPool *pool;

  GMutex mutex; /* guards the rest */
  GCond all_done;
  guint n_pending;
  GPtrArray *results;
  GPtrArray *unused; /* the options that have applied to no file; NULL before the first */
} Check;

static void
push_task(Check *check, Task task)
{
  g_mutex_lock(&check->mutex);
  check->n_pending++;
  g_mutex_unlock(&check->mutex);
  g_thread_pool_push(check->pool, g_memdup2(&task, sizeof task), NULL);
}

static WaylayImportOptions *
dup_import_options(const Check *check, const char *level)
{
  WaylayImportOptions *options = check->options->import != NULL
                                     ? waylay_import_options_copy(check->options->import)
                                     : waylay_import_options_new();

  options->lenient = TRUE;
  if (level != NULL) {
    g_free(options->level);
    options->level = g_strdup(level);
  }
  return options;
}

static void
note_unused(Check *check, GPtrArray *unused)
{
  g_mutex_lock(&check->mutex);
  if (check->unused == NULL)
    check->unused = g_ptr_array_copy(unused, (GCopyFunc)(GCallback)g_strdup, NULL);
  for (guint i = check->unused->len; i-- > 0;)
    if (!g_ptr_array_find_with_equal_func(unused, check->unused->pdata[i], g_str_equal, NULL))
      g_ptr_array_remove_index(check->unused, i);
  g_mutex_unlock(&check->mutex);
}

static gboolean
check_not_invented(const WaylayLoaded *loaded, GError **error)
{
  const gboolean lacks_hero = (loaded->invented & WAYLAY_INVENTED_HERO) != 0;
  const gboolean lacks_target = (loaded->invented & WAYLAY_INVENTED_TARGET) != 0;

  if (lacks_hero && lacks_target)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the level places no hero and no target"));
  if (lacks_hero || lacks_target)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, "%s",
                       lacks_hero ? _("the level places no hero")
                                  : _("the level places no target"));
  return TRUE;
}

static gboolean
load_level(Check *check, const WaylayImportOptions *import, WaylayCheckResult *result,
           GError **error)
{
  const WaylayCheckOptions *options = check->options;
  g_autoptr(WaylayLoaded) loaded = waylay_load(result->path, import, error);

  if (loaded == NULL)
    return FALSE;
  note_unused(check, loaded->unused);
  g_free(result->level);
  result->level = g_strdup(loaded->level);
  result->dependencies = g_ptr_array_ref(loaded->dependencies);
  g_ptr_array_extend(result->notices, loaded->notices, (GCopyFunc)(GCallback)g_strdup, NULL);

  if (!waylay_loaded_check_playable(loaded, error) ||
      (options->adjust != NULL && !options->adjust(loaded, options->data, error)) ||
      !check_not_invented(loaded, error) || !waylay_check_memory(loaded->scenario->level, error))
    return FALSE;
  result->scenario = waylay_scenario_copy(loaded->scenario);
  if ((loaded->invented & WAYLAY_INVENTED_ENEMY) && loaded->scenario->level->n_enemies > 0)
    waylay_level_remove(waylay_scenario_edit_level(result->scenario),
                        loaded->scenario->level->enemies[0].id);
  return TRUE;
}

/* A result names its file already. */
static char *
dup_cause(const GError *error, const char *path)
{
  g_autoptr(GError) bare = g_error_new_literal(WAYLAY_ERROR, WAYLAY_ERROR_INVALID, "");
  const char *cause = error->message;

  waylay_error_at_file(path, &bare);
  if (g_str_has_prefix(cause, bare->message))
    cause += strlen(bare->message);
  return g_utf8_make_valid(cause, -1);
}

static void
check_level(Check *check, const Task *task)
{
  g_autoptr(WaylayImportOptions) import = dup_import_options(check, task->level);
  g_autoptr(WaylayCheckResult) result = waylay_check_result_new(task->file->path);
  g_autoptr(GError) error = task->file->error != NULL ? g_error_copy(task->file->error) : NULL;
  const gint64 start = g_get_monotonic_time();

  result->level = g_strdup(task->level);
  result->file_order = task->file_order;
  result->level_order = task->level_order;
  if (error == NULL && load_level(check, import, result, &error))
    waylay_judge(result, &check->options->criteria, check->options->topics, check->cancellable);
  else
    waylay_check_result_worsen(result, WAYLAY_STATUS_ERROR, dup_cause(error, result->path));
  result->seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
  if (g_cancellable_is_cancelled(check->cancellable))
    return;

  if (check->options->found != NULL)
    check->options->found(result, check->options->data);
  g_atomic_int_inc(&check->progress->n_levels_done);
  g_mutex_lock(&check->mutex);
  g_ptr_array_add(check->results, g_steal_pointer(&result));
  g_mutex_unlock(&check->mutex);
}

/* The names are asked for apart, so that a first level that is broken does not hide the others. */
static void
check_file(Check *check, Task *task)
{
  g_autoptr(WaylayImportOptions) import = dup_import_options(check, NULL);
  g_auto(GStrv) levels = NULL;

  g_atomic_int_inc(&check->progress->n_files_begun);
  if (!task->file->was_named && !waylay_is_level(task->file->path, import))
    return;
  if (import->level == NULL)
    levels = waylay_ldtk_list_levels(task->file->path);
  for (guint i = 0; levels != NULL && levels[i] != NULL; i++) {
    if (i == 0)
      task->level = g_strdup(levels[0]);
    else
      push_task(check, (Task){task->file, task->file_order, i, g_strdup(levels[i])});
  }
  check_level(check, task);
}

static void
run_task(gpointer data, gpointer check_data)
{
  Task *task = data;
  Check *check = check_data;

  if (!g_cancellable_is_cancelled(check->cancellable)) {
    if (task->level_order == 0)
      check_file(check, task);
    else
      check_level(check, task);
  }
  g_free(task->level);
  g_free(task);

  g_mutex_lock(&check->mutex);
  if (--check->n_pending == 0)
    g_cond_signal(&check->all_done);
  g_mutex_unlock(&check->mutex);
}

/* They are its own, so they have the priority of the thread that asks. */
static GThreadPool *
start_threads(Check *check, GError **error)
{
  GError *failure = NULL;
  GThreadPool *pool =
      g_thread_pool_new(run_task, check, (int)g_get_num_processors(), TRUE, &failure);

  if (failure == NULL)
    return pool;
  if (pool != NULL)
    g_thread_pool_free(pool, TRUE, TRUE);
  g_propagate_error(error, failure);
  return NULL;
}

/* Tasks add tasks, so the pool is only freed once none is left. */
static void
run_tasks(Check *check, const GPtrArray *files)
{
  g_mutex_init(&check->mutex);
  g_cond_init(&check->all_done);
  for (guint i = 0; i < files->len; i++)
    push_task(check, (Task){files->pdata[i], i, 0, NULL});

  g_mutex_lock(&check->mutex);
  while (check->n_pending > 0)
    g_cond_wait(&check->all_done, &check->mutex);
  g_mutex_unlock(&check->mutex);
  g_thread_pool_free(check->pool, FALSE, TRUE);
  g_cond_clear(&check->all_done);
  g_mutex_clear(&check->mutex);
}

char *
waylay_check_progress_describe(const WaylayCheckProgress *progress)
{
  return g_strdup_printf(
      _("Checking file %d of %d… levels done: %d"), g_atomic_int_get(&progress->n_files_begun),
      g_atomic_int_get(&progress->n_files), g_atomic_int_get(&progress->n_levels_done));
}

GPtrArray *
waylay_check(const char *const *paths, const WaylayCheckOptions *options,
             WaylayCheckProgress *progress, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) files = waylay_find_files(paths, cancellable);
  g_autoptr(GPtrArray) results = waylay_check_results_new();
  g_autoptr(GPtrArray) unused = NULL;
  WaylayCheckProgress unwatched = {0};
  Check check = {options, progress != NULL ? progress : &unwatched, cancellable,
                 .results = results};

  g_atomic_int_set(&check.progress->n_files, (int)files->len);
  check.pool = start_threads(&check, error);
  if (check.pool == NULL)
    return NULL;
  run_tasks(&check, files);
  unused = check.unused;
  if (g_cancellable_set_error_if_cancelled(cancellable, error))
    return NULL;
  if (unused != NULL && unused->len > 0) {
    waylay_fail(error, WAYLAY_ERROR_INVALID, _("%s applies to none of these levels"),
                (const char *)unused->pdata[0]);
    return NULL;
  }
  waylay_check_results_sort(results);
  return g_steal_pointer(&results);
}
