#include "io/file.h"

#include "core/bounds.h"
#include "core/error.h"
#include "io/replace.h"
#include "io/text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MAX_LINKS 40

gboolean
waylay_file_has_ending(const char *path, const char *ending)
{
  const char *dot = strrchr(path, '.');

  return dot != NULL && g_ascii_strcasecmp(dot, ending) == 0;
}

gboolean
waylay_error_at_file(const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name(path);

  g_prefix_error(error, _("%s: "), name);
  return FALSE;
}

static gboolean
fail_file(GError **error, GFileError code, const char *cause)
{
  g_set_error_literal(error, G_FILE_ERROR, (int)code, cause);
  return FALSE;
}

static gboolean
fail_with_errno(GError **error, int number)
{
  return fail_file(error, g_file_error_from_errno(number), g_strerror(number));
}

static gboolean
check_ordinary(const GStatBuf *status, GError **error)
{
  if (S_ISDIR(status->st_mode))
    return fail_file(error, G_FILE_ERROR_ISDIR, _("this is a folder, not a file"));
  if (!S_ISREG(status->st_mode))
    return fail_file(error, G_FILE_ERROR_INVAL, _("this is a device or a pipe, not a file"));
  return TRUE;
}

gboolean
waylay_file_check(const char *path, GError **error)
{
  GStatBuf status;

  if (g_stat(path, &status) != 0 || g_access(path, R_OK) != 0)
    return fail_with_errno(error, errno);
  if (!check_ordinary(&status, error))
    return FALSE;
  if (status.st_size == 0)
    return waylay_fail(error, WAYLAY_ERROR_INVALID, _("the file is empty"));
  if (status.st_size > (goffset)WAYLAY_MAX_FILE_MIB * 1024 * 1024)
    return waylay_fail(error, WAYLAY_ERROR_TOO_LARGE, _("the file is over the limit of %d MiB"),
                       WAYLAY_MAX_FILE_MIB);
  return TRUE;
}

char *
waylay_file_read_text(const char *path, GError **error)
{
  g_autofree char *text = NULL;
  gsize length = 0;

  if (!waylay_file_check(path, error) || !g_file_get_contents(path, &text, &length, error) ||
      !waylay_text_tidy(text, length, error))
    return NULL;
  return g_steal_pointer(&text);
}

/* Unlike realpath(), this also follows a link to a file that is yet to be written. */
static char *
follow_links(const char *path)
{
  char *current = g_strdup(path);

  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link(current, NULL);
    g_autofree char *folder = g_path_get_dirname(current);

    if (target == NULL)
      break;
    g_free(current);
    current = g_build_filename(g_path_is_absolute(target) ? "" : folder, target, NULL);
  }
  return current;
}

char *
waylay_file_locate(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *real = realpath(folder, NULL);
  g_autofree char *current = NULL;

  if (real != NULL)
    return g_build_filename(real, name, NULL);
  current = g_get_current_dir();
  return g_build_filename(g_path_is_absolute(path) ? "" : current, path, NULL);
}

char *
waylay_file_resolve(const char *path)
{
  g_autofree char *target = follow_links(path);

  return waylay_file_locate(target);
}

gboolean
waylay_file_is_same(const char *a, const char *b)
{
  g_autofree char *real_a = waylay_file_resolve(a);
  g_autofree char *real_b = waylay_file_resolve(b);
  GStatBuf status_a;
  GStatBuf status_b;

  if (g_stat(a, &status_a) == 0 && g_stat(b, &status_b) == 0)
    return status_a.st_dev == status_b.st_dev && status_a.st_ino == status_b.st_ino;
  return strcmp(real_a, real_b) == 0;
}

/* A rename asks only the folder's permission, so the file's own is checked here. */
static gboolean
check_replaceable(const char *path, const GStatBuf *status, GError **error)
{
  if (!check_ordinary(status, error))
    return FALSE;
  if ((status->st_mode & 0222) == 0 || faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0)
    return fail_file(error, G_FILE_ERROR_ACCES, _("the file is read-only"));
  return TRUE;
}

static gboolean
fail_writing(GError **error, int number)
{
  const GFileError code = g_file_error_from_errno(number);

  if (number == ENOENT)
    return fail_file(error, code, _("the folder does not exist"));
  if (number == ENOSPC)
    return fail_file(error, code, _("the disk is full"));
  if (number == EACCES || number == EPERM || number == EROFS)
    return fail_file(error, code, _("the folder is read-only"));
  return fail_with_errno(error, number);
}

gboolean
waylay_file_write(const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = follow_links(path);
  GStatBuf status;
  const gboolean exists = g_stat(target, &status) == 0;
  int failure;

  if (!exists && errno != ENOENT)
    return fail_with_errno(error, errno);
  if (exists && !check_replaceable(target, &status, error))
    return FALSE;
  failure = waylay_replace(target, exists ? &status : NULL, bytes);
  return failure == 0 || fail_writing(error, failure);
}
