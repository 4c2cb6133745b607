#include "search/reserve.h"

#include <errno.h>
#include <sys/mman.h>

#define HUGE_PAGE_BYTES ((gsize)2 << 20)

static gpointer
map(gsize size)
{
  return mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1,
              0);
}

gboolean
waylay_can_reserve(gsize size)
{
  gpointer memory = size > 0 ? map(size) : NULL;

  if (memory != NULL && memory != MAP_FAILED)
    munmap(memory, size);
  return memory != MAP_FAILED;
}

gpointer
waylay_reserve(gsize size)
{
  guint8 *memory;

  if (size <= HUGE_PAGE_BYTES)
    return g_malloc0(size);

  memory = map(size);
  if (memory == MAP_FAILED)
    g_error("failed to reserve %" G_GSIZE_FORMAT " bytes: %s", size, g_strerror(errno));
#ifdef MADV_HUGEPAGE
  /* With small pages, finding the page takes longer than reading from it. The start is left out so
   * that a table which stays small does not pay for clearing a huge one. */
  madvise(memory + HUGE_PAGE_BYTES, size - HUGE_PAGE_BYTES, MADV_HUGEPAGE);
#endif
  return memory;
}

void
waylay_release(gpointer memory, gsize size)
{
  if (size <= HUGE_PAGE_BYTES)
    g_free(memory);
  else
    munmap(memory, size);
}
