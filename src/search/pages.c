#include "search/pages.h"

/* What an allocator typically adds to a block. */
#define BLOCK_OVERHEAD 16

static gboolean
spend(gsize *allowance, gsize bytes)
{
  if (bytes > *allowance)
    return FALSE;
  *allowance -= bytes;
  return TRUE;
}

static gboolean
widen_directory(WaylayPages *pages, gsize n_pages, gsize *allowance)
{
  const gsize added = (n_pages - pages->n_pages) * sizeof *pages->pages;

  if (!spend(allowance, added))
    return FALSE;
  pages->pages = g_renew(guint8 *, pages->pages, n_pages);
  memset(pages->pages + pages->n_pages, 0, added);
  pages->n_pages = n_pages;
  return TRUE;
}

void
waylay_pages_clear(WaylayPages *pages)
{
  while (pages->n_pages > 0)
    g_free(pages->pages[--pages->n_pages]);
  g_clear_pointer(&pages->pages, g_free);
}

gpointer
waylay_pages_claim(WaylayPages *pages, gsize position, gsize *allowance)
{
  const gsize page = position / WAYLAY_PAGE_LENGTH;
  const gsize page_size = WAYLAY_PAGE_LENGTH * pages->item_size;

  if (page >= pages->n_pages && !widen_directory(pages, page + page / 2 + 1, allowance))
    return NULL;
  if (pages->pages[page] == NULL && spend(allowance, page_size + BLOCK_OVERHEAD))
    pages->pages[page] = g_malloc0(page_size);
  return waylay_pages_peek(pages, position);
}
