/* Giving a file new contents and changing nothing else: it keeps its owner, group, permissions,
 * access lists and hard links. If that fails, the old contents are left whole. */
#pragma once

#include <glib/gstdio.h>

/* @path is no symbolic link, and @old is its status, or NULL if it is yet to be made. Returns 0, or
 * the errno of what failed. */
int waylay_replace(const char *path, const GStatBuf *old, GBytes *bytes);
