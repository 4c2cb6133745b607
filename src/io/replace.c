/* The contents go to a draft beside the file, which is then renamed over it. GLib's functions for
 * this lose the owner, or overwrite a linked file with no way back. */
#include "io/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#define MAX_ATTRIBUTE_SIZE 65536

/* Makes @bytes the whole of the file, on the disk. */
static int
fill(int file, GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data(bytes, &size);

  for (gsize done = 0; done < size;) {
    const gssize count = pwrite(file, data + done, size - done, (off_t)done);

    if (count < 0 && errno != EINTR)
      return errno;
    done += (gsize)MAX(count, 0);
  }
  if (ftruncate(file, (off_t)size) != 0)
    return errno;
  return fsync(file) == 0 || errno == EINVAL ? 0 : errno;
}

/* Access lists are among these. Some belong to the system, which may refuse them. */
static void
copy_attributes(G_GNUC_UNUSED const char *path, G_GNUC_UNUSED int draft)
{
#ifdef __linux__
  g_autofree char *names = g_malloc(MAX_ATTRIBUTE_SIZE);
  g_autofree char *value = g_malloc(MAX_ATTRIBUTE_SIZE);
  const gssize length = listxattr(path, names, MAX_ATTRIBUTE_SIZE);

  for (gssize next = 0; next < length; next += (gssize)strlen(names + next) + 1) {
    const gssize size = getxattr(path, names + next, value, MAX_ATTRIBUTE_SIZE);

    if (size >= 0)
      fsetxattr(draft, names + next, value, (gsize)size, 0);
  }
#endif
}

/* Whether @draft could be made to pass for the file at @path. */
static gboolean
take_identity(int draft, const char *path, const GStatBuf *old)
{
  GStatBuf own;

  if (old->st_nlink > 1 || fstat(draft, &own) != 0)
    return FALSE;
  if ((own.st_uid != old->st_uid || own.st_gid != old->st_gid) &&
      fchown(draft, old->st_uid, old->st_gid) != 0)
    return FALSE;
  copy_attributes(path, draft);
  return fchmod(draft, old->st_mode & 07777) == 0;
}

/* For a file that a rename would part from its other names or from its owner. The draft has shown
 * that there is room, and holds the new contents should the power fail meanwhile. */
static int
overwrite(const char *path, GBytes *bytes)
{
  g_autoptr(GBytes) before = NULL;
  char *contents = NULL;
  gsize size = 0;
  int failure;
  int file;

  if (!g_file_get_contents(path, &contents, &size, NULL))
    return EIO;
  before = g_bytes_new_take(contents, size);
  file = g_open(path, O_WRONLY | O_CLOEXEC, 0);
  if (file < 0)
    return errno;
  failure = fill(file, bytes);
  if (failure != 0)
    fill(file, before);
  close(file);
  return failure;
}

int
waylay_replace(const char *path, const GStatBuf *old, GBytes *bytes)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *draft_path = g_build_filename(folder, ".waylay-XXXXXX", NULL);
  const int draft = g_mkstemp_full(draft_path, O_WRONLY | O_CLOEXEC, old != NULL ? 0600 : 0666);
  gboolean can_rename;
  int failure;

  if (draft < 0)
    return errno;
  failure = fill(draft, bytes);
  can_rename = failure == 0 && (old == NULL || take_identity(draft, path, old));
  close(draft);

  if (can_rename && g_rename(draft_path, path) == 0)
    return 0;
  if (failure == 0)
    failure = can_rename ? errno : overwrite(path, bytes);
  g_unlink(draft_path);
  return failure;
}
